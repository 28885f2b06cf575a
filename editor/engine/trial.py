"""Tries waiting words among those that are down, moving nothing, and keeps only clean places."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from editor.engine.backwards import Reversals
from editor.engine.board import Board
from editor.engine.line_reader import BLOCKED, MILD
from editor.engine.scanner import Scanner
from editor.engine.tape import any_slot
from editor.model.blocked import Rudeness
from editor.model.direction import DIRECTIONS, Direction
from editor.model.letters import Letters
from editor.model.puzzle import Placement, Puzzle

_MOST_DIRTY = 12  # a word that spoils so many places in a row is taken to spoil all of that kind


class Opening(NamedTuple):
    """A clean place for a word."""

    placement: Placement
    crossings: int  # letters that are there already


class Trial:
    """A place is clean if the word there makes no rude word and no second copy, and leaves the
    hidden message whole. `words` are the `waiting` entries and then the `extra` words."""

    def __init__(
        self,
        puzzle: Puzzle,
        waiting: Iterable[int] = (),
        extra: Sequence[Letters] = (),
        lookalikes: Mapping[Letters, bool] | None = None,
    ) -> None:
        first = len(puzzle.entries)
        self.words = [*waiting, *range(first, first + len(extra))]
        self._placed = {answer.index for answer in puzzle.answers}
        self._board = Board(puzzle, self._placed, DIRECTIONS, extra)
        sought = [*sorted(self._placed), *self.words]
        self._scanner = Scanner(puzzle, self._placed, sought, extra, lookalikes)
        self._reversals = Reversals(puzzle, extra)
        spot = self._scanner.lines.spot
        self._covered = set(map(spot, puzzle.covered))
        has_message = bool(puzzle.spell(puzzle.message))
        self._spare = puzzle.spare_cells if has_message else len(puzzle.letters)
        self._message: list[int] = []  # its spots
        self._garbled = 0  # of those, how many hold a fixed letter that is wrong for it
        # Where the letters that are down already spell a word that is to be tried.
        self._copies: dict[int, list[int]] = {}
        self._take_stock()

    def slots(self, word: int, directions: Iterable[Direction]) -> int:
        """Those where its letters fit and it is not rude backwards. Not all of them are clean."""
        tape = self._board.tape
        ways = sum(tape.heading[direction] for direction in set(directions))
        slots = self._board.legal(word) & ways & self._reversals.slots(word, tape, Rudeness.NONE)
        # If the grid spells it already, any other place would make that a second copy.
        for spot in self._copies.get(word, ())[:2]:
            slots &= tape.covering(spot, len(self._board.words[word]))
        return slots

    def openings(
        self, word: int, slots: int, rng: random.Random, liked: int = 0
    ) -> Iterator[Opening]:
        """The clean ones among these slots: those that cross most first, of those the ones
        that touch no word end to end, and of those the `liked` ones."""
        board, apart = self._board, self._board.apart(word)
        for crossings, tier in reversed(list(enumerate(board.space.crossing(word, slots)))):
            for kind in (apart & liked, apart & ~liked, ~apart):
                for slot in self._clean_among(word, tier & slots & kind, rng):
                    yield Opening(board.tape.placement(slot), crossings)
            slots &= ~tier

    def best(
        self, word: int, directions: Iterable[Direction], rng: random.Random
    ) -> Opening | None:
        return next(self.openings(word, self.slots(word, directions), rng), None)

    def slots_along(self, start: Placement, count: int) -> int:
        """The slot of an open cell, and those that follow it on its line."""
        slot = self._board.tape.slot(start)
        return 0 if slot is None else ((1 << count) - 1) << slot

    def put(self, word: int, placement: Placement) -> None:
        """Keep a word in a clean place, so that those tried next must fit round it."""
        slot = self._board.tape.slot(placement)
        assert slot is not None  # the tape has every direction
        spots = self._board.spots(word, slot)
        self._board.put(word, slot)
        self._scanner.put(word, spots)
        self._placed.add(word)
        self._spare -= len(set(spots) - self._covered)
        self._covered.update(spots)
        self._take_stock()

    def _clean_among(self, word: int, slots: int, rng: random.Random) -> Iterator[int]:
        dirty = 0
        while slots and dirty < _MOST_DIRTY:
            slot = any_slot(slots, rng)
            slots ^= 1 << slot
            if self._is_clean(word, self._board.spots(word, slot)):
                dirty = 0
                yield slot
            else:
                dirty += 1

    def _is_clean(self, word: int, spots: list[int]) -> bool:
        new = set(spots) - self._covered
        if len(new) > self._spare:
            return False
        scanner = self._scanner
        scanner.put(word, spots)
        garbled = scanner.write_message()
        # A word in the message's way moves the rest of it along.
        message = list(scanner.message_spots)
        changed = new.union(message) if message != self._message else new
        is_clean = len(garbled) <= self._garbled and not any(
            fault.word in (word, BLOCKED, MILD) or fault.word in self._placed
            for fault in scanner.faults_through([*changed, *self._copies.get(word, ())])
        )
        scanner.erase_message()
        scanner.lift(word, spots)
        return is_clean

    def _take_stock(self) -> None:
        scanner = self._scanner
        self._garbled = len(scanner.write_message())
        self._message = list(scanner.message_spots)
        self._copies = {}
        for copy in scanner.copies(self.words):
            self._copies.setdefault(copy.word, []).append(copy.spots[0])
        scanner.erase_message()
