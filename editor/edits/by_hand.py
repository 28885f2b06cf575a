"""Putting a word exactly where the author says. Such words are pinned."""

import random
from collections.abc import Sequence

from editor.edits import reasons
from editor.edits.entries import objection, with_entry, with_waiting
from editor.edits.outcome import Outcome, Refusal
from editor.edits.refill import tidy
from editor.model.direction import BY_STEP
from editor.model.mask import Cell
from editor.model.puzzle import Answer, Entry, Placement, Puzzle


def start_of(cells: Sequence[Cell]) -> Placement:
    """The placement that runs through these cells, of which there are two or more."""
    (row, col), (next_row, next_col) = cells[:2]
    return Placement(row, col, BY_STEP[next_row - row, next_col - col])


def put_word(puzzle: Puzzle, text: str, placement: Placement, rng: random.Random) -> Outcome:
    found = with_waiting(puzzle, text)
    if isinstance(found, Refusal):
        return found
    return _put(puzzle, *found, placement, rng)


def put_entry(puzzle: Puzzle, entry: Entry, placement: Placement, rng: random.Random) -> Outcome:
    """One of the list's own entries, or a new one just as it is, with its clue."""
    if entry in puzzle.entries:
        return move_word(puzzle, puzzle.entries.index(entry), placement, rng)
    index = len(puzzle.entries)
    draft = with_entry(puzzle, index, entry)
    return objection(puzzle, entry) or _put(puzzle, draft, index, placement, rng)


def move_word(puzzle: Puzzle, index: int, placement: Placement, rng: random.Random) -> Outcome:
    return _put(puzzle, puzzle, index, placement, rng)


def _put(
    before: Puzzle, draft: Puzzle, index: int, placement: Placement, rng: random.Random
) -> Outcome:
    entry = draft.entries[index]
    fit = draft.fit(draft.words[index], placement, moving=index)
    if fit.conflicts:
        return Refusal(reasons.conflict(draft, index, fit))
    entry = entry._replace(placement=placement, pinned=True)
    return tidy(before, with_entry(draft, index, entry), rng)


def reverse_word(puzzle: Puzzle, answer: Answer, rng: random.Random) -> Outcome:
    """In the same cells."""
    placement = Placement(*answer.cells[-1], answer.placement.direction.opposite)
    return move_word(puzzle, answer.index, placement, rng)


def rotate_word(puzzle: Puzzle, answer: Answer, turn: int, rng: random.Random) -> Outcome:
    """To the next direction that fits, clockwise if `turn` is 1 and the other way if -1. It turns
    about its middle, or about the nearest letter to it that works."""
    length = len(answer.cells)
    pivots = sorted(range(length), key=lambda k: abs(k - (length - 1) // 2))
    for eighths in range(1, 8):
        direction = answer.placement.direction.turned(eighths * turn)
        for k in pivots:
            row, col = answer.cells[k]
            start = Placement(row - k * direction.row_step, col - k * direction.col_step, direction)
            if not puzzle.fit(answer.letters, start, answer.index).conflicts:
                return move_word(puzzle, answer.index, start, rng)
    return Refusal(reasons.cannot_turn(answer.entry.text))
