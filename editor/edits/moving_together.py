"""Moving several placed words as one piece. Like any word put by hand, they are then pinned."""

import random
from collections.abc import Collection
from dataclasses import replace

from editor.edits.outcome import Outcome, Refusal
from editor.edits.refill import lifted, tidy
from editor.model.mask import Cell
from editor.model.phrases import named
from editor.model.puzzle import Answer, Fit, Puzzle
from editor.model.translation import tr_count


def fits_together(puzzle: Puzzle, words: Collection[int], shift: Cell) -> dict[int, Fit]:
    """How each placed one of these words would lie, that many rows down and columns right."""
    return _fits(puzzle, _without(puzzle, words), words, shift)


def move_together(
    puzzle: Puzzle, words: Collection[int], shift: Cell, rng: random.Random
) -> Outcome:
    """All of them or none. No other word moves, and one that is not placed is left as it is."""
    fits = fits_together(puzzle, words, shift)
    if stuck := [puzzle.entries[index].text for index, fit in fits.items() if fit.conflicts]:
        return Refusal(
            tr_count(
                "{words} would leave the shape or run into another letter, so nothing moved. "
                "Try another place, or select the word in its way too.",
                "{words} would leave the shape or run into other letters, so nothing moved. "
                "Try another place, or select the words in their way too.",
                len(stuck),
                words=named(stuck),
            )
        )
    entries = tuple(
        entry._replace(placement=entry.placement.shifted(*shift), pinned=True)
        if entry.placement and index in fits
        else entry
        for index, entry in enumerate(puzzle.entries)
    )
    return tidy(puzzle, replace(puzzle, entries=entries), rng)


def slide_together(
    puzzle: Puzzle, words: Collection[int], step: Cell, rng: random.Random
) -> Outcome:
    """To the next place that way where they all fit, hopping over what is in the way."""
    others = _without(puzzle, words)
    for distance in range(1, max(puzzle.rows, puzzle.cols)):
        shift = step[0] * distance, step[1] * distance
        if not any(fit.conflicts for fit in _fits(puzzle, others, words, shift).values()):
            return move_together(puzzle, words, shift, rng)
    return move_together(puzzle, words, step, rng)


def _without(puzzle: Puzzle, words: Collection[int]) -> dict[Cell, str]:
    """The letters that stay where they are."""
    entries = tuple(lifted(e) if i in words else e for i, e in enumerate(puzzle.entries))
    return {**replace(puzzle, entries=entries).covered, **puzzle.fixed_letters}


def _fits(
    puzzle: Puzzle, taken: dict[Cell, str], words: Collection[int], shift: Cell
) -> dict[int, Fit]:
    return {
        answer.index: _fit(puzzle, taken, answer, shift)
        for answer in puzzle.answers
        if answer.index in words
    }


def _fit(puzzle: Puzzle, taken: dict[Cell, str], answer: Answer, shift: Cell) -> Fit:
    cells = answer.placement.shifted(*shift).cells(len(answer.letters))
    crossings = {
        c for c, letter in zip(cells, answer.letters, strict=True) if taken.get(c) == letter
    }
    conflicts = {cell for cell in cells if cell in taken or cell not in puzzle.letters}
    return Fit(cells, answer.letters, frozenset(crossings), frozenset(conflicts - crossings))
