"""A board together with its proofreader, and the slots that each word is allowed."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property

from editor.engine.backwards import Reversals, forwards
from editor.engine.board import Board
from editor.engine.filler import SMALL_ALPHABET, letter_shares
from editor.engine.hemming import hemmed_in
from editor.engine.line_reader import MILD
from editor.engine.scanner import Scanner, Sighting
from editor.engine.tape import each_slot
from editor.model.blocked import Rudeness
from editor.model.direction import DIRECTIONS, Direction
from editor.model.letters import Letters
from editor.model.limits import MAX_SIDE
from editor.model.puzzle import Placement, Puzzle

# The words to lay out, each with the one direction that it must take, if it has one.
Wanted = Mapping[int, Direction | None]
Move = tuple[int, int]  # a word and a slot

_DENSEST = 1.4  # letters to a cell, which real words hardly ever reach
_MOST_CELLS_TRIED = 400  # trying filler in more would stall the window


class Layout:
    """The state of a search: where the words are, and where each may go."""

    def __init__(
        self,
        puzzle: Puzzle,
        locked: Collection[int],
        wanted: Wanted,
        lookalikes: Mapping[Letters, bool] | None = None,
    ) -> None:
        allowed = puzzle.directions
        needed = {*allowed, *wanted.values()}
        self.board = board = Board(puzzle, locked, tuple(d for d in DIRECTIONS if d in needed))
        self.scanner = Scanner(puzzle, locked, [*sorted(locked), *wanted], lookalikes=lookalikes)
        self.length = [len(word) for word in puzzle.words]
        heading = board.tape.heading
        anyway = sum(heading[direction] for direction in allowed)
        reversals, can_turn = Reversals(puzzle), not set(allowed).isdisjoint(forwards(puzzle))
        self.reach: dict[int, int] = {}  # where each could go if only the locked words were down
        self.preferred: dict[int, int] = {}  # of those slots, where it is not even mildly rude
        for word, direction in wanted.items():
            slots = board.legal(word) & (heading[direction] if direction else anyway)
            # A word that the author wants backwards goes so, for the checks to point out.
            if can_turn and not direction:
                slots &= reversals.slots(word, board.tape, at_worst=Rudeness.MILD)
            self.reach[word] = slots
            self.preferred[word] = slots & reversals.slots(word, board.tape, Rudeness.NONE) or slots
        self.unbanned = self.reach.copy()
        self.words = [word for word in wanted if self.reach[word]]
        # Where the author last saw each word.
        self.homes = self.slots_of(
            {a.index: a.placement for a in puzzle.answers if self.reach.get(a.index)}
        )
        # No layout is likely to hold every word, so the aim is to hold as many as can be.
        most_letters = _DENSEST if board.space.may_cross else 1
        letters = sum(self.length[word] for word in [*locked, *self.words])
        self.is_overfull = letters > most_letters * len(puzzle.letters)
        self._puzzle = puzzle
        self._scanned: dict[int, int] = {}

    def legal(self, word: int) -> int:
        return self.board.legal(word) & self.unbanned[word]

    def waiting(self) -> list[int]:
        slots = self.board.slots
        return [word for word in self.words if word not in slots]

    def strays(self) -> list[int]:
        """The words that are not at home."""
        slots = self.board.slots
        return [word for word, home in self.homes.items() if slots.get(word) != home]

    def lift_bans(self) -> None:
        """A slot is only bad beside certain neighbours, and those move on."""
        self.unbanned = self.reach.copy()

    def evict_culprits(self) -> list[int]:
        """Lift words until the answers spell nothing that they should not, and ban each from the
        slot where it did. Faults made by locked words alone cannot be helped."""
        board, evicted = self.board, []
        near = self._sync()
        while near:
            faults, near = list(self.scanner.faults(near)), []
            for fault in faults:
                owners = [board.owners[spot] for spot in fault.spots]
                movable = [bits for bits in owners if bits < board.anchor]
                if movable and all(movable):  # not yet broken by an earlier eviction
                    word = min(each_slot(min(movable, key=self._upheaval)), key=self._attachment)
                    evicted.append(word)
                    self._ban(word)
                    board.lift([word])
                    near += fault.spots
            near += self._sync()
        return evicted

    def objects_to(self, left: Iterable[Move], taken: Iterable[Move], mild: bool = False) -> bool:
        """Whether words that have just moved make a fault. One that does is banned."""
        board, owners = self.board, self.board.owners
        self._sync()
        movers = {spot: word for word, slot in taken for spot in board.spots(word, slot)}
        # Crossing words may still spell what was innocent inside the word that has gone.
        bared = [spot for word, slot in left for spot in board.spots(word, slot) if owners[spot]]
        for fault in self.scanner.faults([*movers, *bared], mild):
            if fault.word == MILD and movers.keys().isdisjoint(fault.spots):
                continue
            if any(owners[spot] < board.anchor for spot in fault.spots):
                if culprits := [movers[spot] for spot in fault.spots if spot in movers]:
                    self._ban(min(culprits, key=self._attachment))
                return True
        return False

    def mild_faults(self) -> list[Sighting]:
        self._sync()
        return [fault for fault in self.scanner.faults(mild=True) if fault.word == MILD]

    def restore(self, slots: Mapping[int, int]) -> None:
        """Go back to an earlier layout, with no slot banned."""
        board = self.board
        board.lift([word for word, _ in board.slots.items() - slots.items()])
        for word in slots.keys() - board.slots.keys():
            board.put(word, slots[word])
        self.lift_bans()

    def message_trouble(self, mild: bool = False) -> list[Sequence[int]]:
        self._sync()
        return self.scanner.message_trouble(mild)

    def hemmed_in(self) -> list[Sequence[int]]:
        empty = [spot for spot in self.board.tape.open_spots if not self.board.owners[spot]]
        if len(self._filler) > SMALL_ALPHABET or len(empty) > _MOST_CELLS_TRIED:
            return []
        self._sync()
        return hemmed_in(self.scanner, empty, self._filler)

    @cached_property
    def _filler(self) -> list[str]:
        return list(letter_shares(self._puzzle))

    def _ban(self, word: int) -> None:
        self.unbanned[word] &= ~(1 << self.board.slots[word])

    def _upheaval(self, owners: int) -> int:
        return sum(map(self._attachment, each_slot(owners)))

    def _attachment(self, word: int) -> int:
        """Short words are the easiest to place again, and those at home should stay there."""
        at_home = self.homes.get(word) == self.board.slots[word]
        return self.length[word] + MAX_SIDE * at_home

    def _sync(self) -> list[int]:
        """Bring the scanner up to date with the board. Gives the spots that changed hands."""
        board, touched = self.board, []
        for word, slot in sorted(self._scanned.items() - board.slots.items()):
            spots = board.spots(word, slot)
            self.scanner.lift(word, spots)
            touched += spots
        for word, slot in sorted(board.slots.items() - self._scanned.items()):
            spots = board.spots(word, slot)
            self.scanner.put(word, spots)
            touched += spots
        self._scanned = board.slots.copy()
        return touched

    def slots_of(self, placements: Mapping[int, Placement]) -> dict[int, int]:
        slots = {word: self.board.tape.slot(place) for word, place in placements.items()}
        return {word: slot for word, slot in slots.items() if slot is not None}

    def placements(self, slots: Mapping[int, int]) -> dict[int, Placement]:
        return {word: self.board.tape.placement(slot) for word, slot in slots.items()}
