"""A place for one word, moving nothing else."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from math import ceil

from editor.engine.backwards import Reversals
from editor.engine.board import Board
from editor.engine.choosing import Spreader
from editor.engine.line_reader import MILD
from editor.engine.lookalikes import likely_accidents
from editor.engine.scanner import Scanner
from editor.model.blocked import Rudeness
from editor.model.direction import Direction
from editor.model.puzzle import Placement, Puzzle

_MOST_PLACES_PROOFREAD = 200


def find_place(
    puzzle: Puzzle, word: int, directions: tuple[Direction, ...], rng: random.Random
) -> Placement | None:
    """A random place for a waiting word; None only if there is no place at all.

    Untried places are drawn until one keeps the grid clean. Failing that, the least bad is used.
    """
    placed = {answer.index for answer in puzzle.answers}
    board = Board(puzzle, placed, directions)
    untried = board.legal(word)
    if not untried:
        return None
    spreader = Spreader(board, puzzle.answers, puzzle.rules.crossings, rng)
    scanner = Scanner(puzzle, placed, [*sorted(placed), word], lookalikes=likely_accidents(puzzle))
    reversals = Reversals(puzzle)
    polite = reversals.slots(word, board.tape, at_worst=Rudeness.NONE)
    harm: dict[int, tuple[int, int]] = {}
    while untried and len(harm) < _MOST_PLACES_PROOFREAD:
        slot = spreader.choose(word, untried & polite or untried)
        untried ^= 1 << slot
        errors, notes = _new_faults(scanner, word, board.spots(word, slot))
        exposed = reversals.exposed(word, board.tape.placement(slot).direction).rudeness
        harm[slot] = errors + (exposed is Rudeness.BLOCKED), notes + (exposed is Rudeness.MILD)
        if not any(harm[slot]):
            break
    return board.tape.placement(min(harm, key=harm.__getitem__))


def _new_faults(scanner: Scanner, word: int, spots: list[int]) -> tuple[int, int]:
    """How many errors the word would make here, and how many mildly rude words."""
    before = set(scanner.faults(spots, mild=True))
    scanner.put(word, spots)
    new = set(scanner.faults(spots, mild=True)) - before
    garbles_message = bool(scanner.message_trouble())
    scanner.lift(word, spots)
    mild = sum(fault.word == MILD for fault in new)
    return len(new) - mild + garbles_message, mild


class Obstacle(Enum):
    """Why a waiting word has no place."""

    NONE = auto()
    TOO_LONG = auto()  # for every line of the shape
    PINNED = auto()  # pinned words or fixed letters are in the way
    CROWDED = auto()  # only words that could move are in the way


@dataclass(frozen=True)
class Survey:
    """What stands between the waiting words and a place in these directions."""

    puzzle: Puzzle
    directions: tuple[Direction, ...]

    @cached_property
    def _as_it_is(self) -> Board:
        return Board(self.puzzle, {a.index for a in self.puzzle.answers}, self.directions)

    @cached_property
    def _pinned_only(self) -> Board:
        return Board(self.puzzle, pinned_words(self.puzzle), self.directions)

    @cached_property
    def longest_line(self) -> int:
        return self._as_it_is.tape.longest()

    def obstacle(self, word: int) -> Obstacle:
        if len(self.puzzle.words[word]) > self.longest_line:
            return Obstacle.TOO_LONG
        if self._as_it_is.legal(word):
            return Obstacle.NONE
        return Obstacle.CROWDED if self._pinned_only.legal(word) else Obstacle.PINNED

    def could_fit(self, word: int) -> bool:
        return self.obstacle(word) in (Obstacle.NONE, Obstacle.CROWDED)

    def open_directions(self, word: int) -> list[Direction]:
        slots = self._as_it_is.legal(word)
        return [d for d, heading in self._as_it_is.tape.heading.items() if heading & slots]


def pinned_words(puzzle: Puzzle) -> set[int]:
    return {answer.index for answer in puzzle.answers if answer.entry.pinned}


def fewest_cells(puzzle: Puzzle, words: Iterable[int]) -> int:
    """No layout of these words round the pinned ones can use fewer cells than this: a cell holds
    one letter, and serves one word along each line through it."""
    pinned = pinned_words(puzzle)
    counts = Counter(x for word in words if word not in pinned for x in puzzle.words[word])
    anchored = Counter(
        {
            cell: letter
            for answer in puzzle.answers
            if answer.index in pinned
            for cell, letter in zip(answer.cells, answer.letters, strict=True)
        }.values()
    )
    if puzzle.rules.crossings == "none":
        return counts.total() + anchored.total()
    axes = len({direction.axis for direction in puzzle.directions})
    return sum(max(anchored[x], ceil(counts[x] / axes)) for x in counts | anchored)
