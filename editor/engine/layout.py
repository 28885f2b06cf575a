"""A board together with its proofreader, so that a search only ever keeps clean layouts."""

from collections.abc import Collection, Mapping

from editor.engine.board import Board
from editor.engine.scanner import Scanner
from editor.engine.tape import each_slot
from editor.model.direction import DIRECTIONS, Direction
from editor.model.puzzle import Placement, Puzzle

# The words to lay out, each with the one direction that it must take, if it has one.
Wanted = Mapping[int, Direction | None]


class Layout:
    def __init__(self, puzzle: Puzzle, locked: Collection[int], wanted: Wanted) -> None:
        allowed = puzzle.directions
        needed = {*allowed, *wanted.values()}
        self.board = board = Board(puzzle, locked, tuple(d for d in DIRECTIONS if d in needed))
        self.scanner = Scanner(puzzle, locked, [*sorted(locked), *wanted])
        heading = board.tape.heading
        anyway = sum(heading[direction] for direction in allowed)
        # Where each word could go if only the locked words were down.
        self.reach = {
            word: board.legal(word) & (heading[direction] if direction else anyway)
            for word, direction in wanted.items()
        }
        self._unbanned = self.reach.copy()
        self._scanned: dict[int, int] = {}

    def legal(self, word: int) -> int:
        return self.board.legal(word) & self._unbanned[word]

    def lift_bans(self) -> None:
        """A slot is only bad beside certain neighbours, and those move on."""
        self._unbanned = self.reach.copy()

    def evict_culprits(self) -> list[int]:
        """Lift words until the answers spell nothing that they should not, and ban each from the
        slot where it did. Faults made by locked words alone cannot be helped."""
        board, evicted = self.board, []
        near = self.sync()
        while near:
            faults, near = self.scanner.faults(near), []
            for fault in faults:
                owners = [board.owners[spot] for spot in fault.spots]
                movable = [bits for bits in owners if bits < board.anchor]
                if movable and all(movable):  # not yet broken by an earlier eviction
                    word = min(each_slot(min(movable, key=int.bit_count)), key=self._length)
                    self._unbanned[word] &= ~(1 << board.slots[word])
                    board.lift(word)
                    evicted.append(word)
                    near += fault.spots
            near += self.sync()
        return evicted

    def _length(self, word: int) -> int:
        return len(self.board.words[word])

    def sync(self) -> list[int]:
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
