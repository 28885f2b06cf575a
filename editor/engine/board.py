"""Which slots a word can take, given the words already down."""

from collections import defaultdict
from collections.abc import Collection

from editor.engine.tape import WALL, tape_of
from editor.model.direction import Direction
from editor.model.puzzle import Puzzle

State = tuple[int, int, int, list[int], list[int], dict[int, int]]


class Board:
    """Words are known by their index in the puzzle. `locked` ones stay where the puzzle has them;
    the rest start off the board."""

    def __init__(
        self, puzzle: Puzzle, locked: Collection[int], directions: tuple[Direction, ...]
    ) -> None:
        self.tape = tape_of(puzzle.mask, directions)
        self.may_cross = puzzle.rules.crossings != "none"
        numbers: defaultdict[str, int] = defaultdict(lambda: len(numbers))
        self.words = [[numbers[letter] for letter in word] for word in puzzle.words]
        self._backwards = [word[::-1] for word in self.words]
        self.slots: dict[int, int] = {}  # of the words that can move
        self.empty = self.tape.open
        self.free = self.tape.open  # cells that no word uses along this line
        self.holding = [0] * (len(numbers) + len(puzzle.fixed))  # the cells with each letter
        self.anchor = 1 << len(self.words)
        self.owners = [0] * self.tape.lines.size  # a bit for each word in a spot, or `anchor`

        answers = [answer for answer in puzzle.answers if answer.index in locked]
        covered = {cell for answer in answers for cell in answer.cells}
        for cell in covered | puzzle.fixed:
            spot = self.tape.lines.spot(cell)
            self.owners[spot] = self.anchor
            self.empty ^= self.tape.bits[spot]
            self.holding[numbers[puzzle.letters[cell]]] |= self.tape.bits[spot]
        self.occupied = len(covered | puzzle.fixed)
        for answer in answers:
            for direction, offsets in self.tape.offsets.items():
                if direction.axis == answer.placement.direction.axis or not self.may_cross:
                    spots = self.tape.lines.spots(answer.placement, len(answer.letters))
                    self.free &= ~sum(1 << offsets[spot] for spot in spots)

    def legal(self, word: int) -> int:
        empty, free, holding = self.empty, self.free, self.holding
        slots = -1
        for letter in self._backwards[word]:
            slots = slots >> 1 & (empty | holding[letter] & free)
            if not slots:
                break
        return slots

    def crossing(self, word: int, slots: int) -> list[int]:
        """Of these slots, those with at least no crossing, at least one, and so on."""
        tiers = [slots]
        taken = ~self.empty
        for k in range(len(self.words[word])):
            here = slots & taken >> k
            if here:
                tiers.append(0)
                for count in range(len(tiers) - 1, 0, -1):
                    tiers[count] |= tiers[count - 1] & here
                if not tiers[-1]:
                    tiers.pop()
        return tiers

    def in_the_way(self, word: int, slot: int) -> int:
        """A bit for each movable word that stops the word from taking the slot."""
        owners = 0
        for offset, letter in enumerate(self.words[word], slot):
            here = self.owners[self.tape.spots[offset]]
            if here and not (self.holding[letter] & self.free) >> offset & 1:
                owners |= here
        return owners & ~self.anchor

    def elbow_room(self) -> float:
        """How many pairs of empty cells are neighbours, for each direction on the tape."""
        return (self.empty & self.empty >> 1).bit_count() / len(self.tape.heading)

    def spots(self, word: int, slot: int) -> list[int]:
        return self.tape.spots[slot : slot + len(self.words[word])]

    def put(self, word: int, slot: int) -> None:
        self.slots[word] = slot
        self.occupied += self._toggle(word, slot)

    def lift(self, word: int) -> None:
        self.occupied -= self._toggle(word, self.slots.pop(word))

    def _toggle(self, word: int, slot: int) -> int:
        """Put the word down or take it up; gives the number of cells that it has to itself."""
        letters, tape, owners, holding = self.words[word], self.tape, self.owners, self.holding
        bits, mine, empty, alone = tape.bits, 1 << word, self.empty, 0
        end = slot + len(letters)
        spots = tape.spots[slot:end]
        for k, spot in enumerate(spots):
            before = owners[spot]
            owners[spot] = before ^ mine
            if not before or before == mine:
                here = bits[spot]
                empty ^= here
                holding[letters[k]] ^= here
                alone += 1
        self.empty = empty
        if self.may_cross:
            run, facing = (1 << len(letters)) - 1, tape.facing[end - 1]
            self.free ^= run << slot if facing == WALL else run << slot | run << facing
        else:
            self.free ^= sum(bits[spot] for spot in spots)
        return alone

    def snapshot(self) -> State:
        lists = self.holding.copy(), self.owners.copy(), self.slots.copy()
        return self.empty, self.free, self.occupied, *lists

    def restore(self, state: State) -> None:
        """A snapshot can be restored only once."""
        self.empty, self.free, self.occupied, self.holding, self.owners, self.slots = state
