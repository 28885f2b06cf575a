"""Which words are down, where, and which slots that leaves for another."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from editor.engine.space import Space
from editor.engine.tape import each_slot, tape_of
from editor.model.direction import Direction
from editor.model.letters import Letters
from editor.model.puzzle import Puzzle


class Board:
    """Words are known by their index in the puzzle. `locked` ones stay where the puzzle has them;
    the rest start off the board. `extra` words are numbered on from the puzzle's own."""

    def __init__(
        self,
        puzzle: Puzzle,
        locked: Collection[int],
        directions: tuple[Direction, ...],
        extra: Iterable[Letters] = (),
    ) -> None:
        self.tape = tape = tape_of(puzzle.mask, directions)
        numbers: defaultdict[str, int] = defaultdict(lambda: len(numbers))
        self.words = [[numbers[letter] for letter in word] for word in (*puzzle.words, *extra)]
        self.slots: dict[int, int] = {}  # of the words that can move
        self.anchor = 1 << len(self.words)
        self.owners = [0] * tape.lines.size  # a bit for each word in a spot, or `anchor`

        answers = [answer for answer in puzzle.answers if answer.index in locked]
        covered = {cell for answer in answers for cell in answer.cells}
        by_letter: defaultdict[str, int] = defaultdict(int)
        for cell in covered | puzzle.fixed:
            spot = tape.lines.spot(cell)
            self.owners[spot] = self.anchor
            by_letter[puzzle.letters[cell]] |= tape.bits[spot]
        empty = tape.open ^ sum(by_letter.values())
        holding = [by_letter[letter] for letter in numbers]
        self._locked_in_line = 0
        for answer in answers:
            way = answer.placement.direction
            for cell, direction in (answer.cells[0], way), (answer.cells[-1], way.opposite):
                if offsets := tape.offsets.get(direction):
                    run = (1 << len(answer.cells)) - 1
                    self._locked_in_line |= run << offsets[tape.lines.spot(cell)]
        may_cross = puzzle.rules.crossings != "none"
        if may_cross:
            free = tape.open ^ self._locked_in_line
        else:
            free = tape.open ^ sum(tape.bits[tape.lines.spot(cell)] for cell in covered)
        self.space = Space(tape, self.words, may_cross, empty, free, holding)

    def legal(self, word: int) -> int:
        return self.space.legal(word)

    def in_line(self) -> int:
        """The cells that a word uses, on the stretches of tape that run along that word."""
        if self.space.may_cross:
            return self.tape.open ^ self.space.free
        cells = self._locked_in_line
        for word, slot in self.slots.items():
            cells |= self.tape.footprint(slot, len(self.words[word]))[1]
        return cells

    def apart(self, word: int) -> int:
        """The slots in which the word would touch no other end to end."""
        in_line = self.in_line()
        return self.tape.everywhere & ~(in_line << 1 | in_line >> len(self.words[word]))

    def spots(self, word: int, slot: int) -> list[int]:
        return self.tape.spots[slot : slot + len(self.words[word])]

    def in_the_way(self, word: int, slot: int) -> set[int]:
        """The movable words that stop this one from taking the slot."""
        space, owners = self.space, 0
        for offset, letter in enumerate(self.words[word], slot):
            here = self.owners[self.tape.spots[offset]]
            if here and not (space.holding[letter] & space.free) >> offset & 1:
                owners |= here
        return set(each_slot(owners & ~self.anchor))

    def without(self, lifted: Iterable[int]) -> Space:
        """The space there would be if these words were taken up. The board does not change."""
        tape, owners, may_cross = self.tape, self.owners, self.space.may_cross
        staying, shared, emptied, freed = 2 * self.anchor - 1, [], 0, 0
        for word in lifted:
            slot, length, mine = self.slots[word], len(self.words[word]), 1 << word
            cells, along = tape.footprint(slot, length)
            staying ^= mine
            emptied |= cells
            freed |= along if may_cross else cells
            for spot in tape.spots[slot : slot + length]:
                if owners[spot] != mine:
                    shared.append(spot)
        kept = 0
        for spot in shared:
            if owners[spot] & staying:
                kept |= tape.bits[spot]
        return self.space.reopened(emptied ^ kept, freed)

    def put(self, word: int, slot: int) -> None:
        self.space.put(word, slot)
        self.slots[word] = slot
        self._toggle_owner(word, slot)

    def lift(self, words: Collection[int]) -> None:
        self.adopt(self.without(words), {word: self.slots[word] for word in words}, {})

    def adopt(self, space: Space, lifted: Mapping[int, int], put: Mapping[int, int]) -> None:
        """Take on a space in which words have left some slots and taken others."""
        self.space = space
        for word in lifted:
            del self.slots[word]
        self.slots.update(put)
        for word, slot in lifted.items() ^ put.items():
            self._toggle_owner(word, slot)

    def _toggle_owner(self, word: int, slot: int) -> None:
        owners, mine = self.owners, 1 << word
        for spot in self.spots(word, slot):
            owners[spot] ^= mine
