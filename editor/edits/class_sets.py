"""A class set: copies of one puzzle, each laid out differently."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from editor.edits.arranging import shuffle, without_loose_words
from editor.edits.checking.checks import errors
from editor.edits.settings import set_message
from editor.model.direction import DIRECTIONS
from editor.model.errors import UserError
from editor.model.handout import Handout, Pupil
from editor.model.job import Job, Progress, as_part
from editor.model.limits import MAX_COPIES
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_count

_LONGEST_NAME = 100
_PATIENCE = 20_000
_TRIES = 20  # a small grid has few layouts, so the same ones come up again
_FLAWED_TRIES = 4
_FAILURES_IN_A_ROW = 3  # then the set stops, as the other copies would fail too


class HandoutSet(NamedTuple):
    """The sheets that could be made."""

    handouts: list[Handout]
    shortfall: str = ""  # which could not be made, and what to do
    notes: tuple[str, ...] = ()  # worth telling the author once the sheets are out


def check_class(copies: int, pupils: Sequence[str]) -> None:
    if not 1 <= copies <= MAX_COPIES:
        raise UserError(
            tr(
                "A class set has 1 to {most} copies. Ask for a number within that limit.",
                most=MAX_COPIES,
            )
        )
    if len(pupils) > copies:
        raise UserError(
            tr_count(
                "The class list has {names} names, but the set has only {count} copy. "
                "Make a copy for each pupil.",
                "The class list has {names} names, but the set has only {count} copies. "
                "Make a copy for each pupil.",
                copies,
                names=len(pupils),
            )
        )
    if too_long := next((name for name in pupils if len(name) > _LONGEST_NAME), None):
        raise UserError(
            tr("{name} is too long for a name. Put one name on each line.", name=quoted(too_long))
        )


def class_set(puzzle: Puzzle, seats: dict[int, Pupil], rng: random.Random) -> Job[HandoutSet]:
    """A copy for each number, complete, clean and different. The first is the puzzle itself."""
    handouts: list[Handout] = []
    seen: set[tuple[object, ...]] = set()
    failed: list[int] = []
    in_a_row = 0
    for done, (number, pupil) in enumerate(seats.items()):
        progress = Progress(done, len(seats))
        copy = None
        if not done and not errors(puzzle):
            copy = puzzle
        elif in_a_row < _FAILURES_IN_A_ROW:
            copy = yield from fresh_layout(puzzle, rng, progress, seen)
        if copy:
            seen.add(copy.entries)
            handouts.append(Handout(copy.uncached(), number, pupil.name, pupil.level))
        else:
            failed.append(number)
        in_a_row = 0 if copy else in_a_row + 1
        yield progress
    if not failed:
        return HandoutSet(handouts)
    problem = tr_count(
        "Copy {numbers} could not be made complete, clean and different.",
        "Copies {numbers} could not be made complete, clean and different.",
        len(failed),
        numbers=_ranges(failed),
    )
    advice = yield from _advice(puzzle, rng, Progress(len(seats), len(seats)), seen)
    return HandoutSet(handouts, f"{problem} {advice}")


def _advice(
    puzzle: Puzzle, rng: random.Random, progress: Progress, seen: set[tuple[object, ...]]
) -> Job[str]:
    """For a puzzle that could not be laid out again."""
    if all(entry.pinned for entry in puzzle.entries):
        return tr("Every word is pinned, so no two copies can differ. Unpin some.")
    if puzzle.message:
        plain = set_message(puzzle, "", rng)
        if (yield from fresh_layout(plain, rng, progress, seen)):
            return tr("The hidden message is in the way. Shorten or reword it, or grow the grid.")
    if puzzle.directions == DIRECTIONS:
        return tr("Grow the grid.")
    return tr("Grow the grid, or allow more directions.")


def _ranges(numbers: list[int]) -> str:
    starts = [n for n in numbers if n - 1 not in numbers]
    ends = [n for n in numbers if n + 1 not in numbers]
    return ", ".join(f"{a}" if a == b else f"{a}–{b}" for a, b in zip(starts, ends, strict=True))


def fresh_layout(
    puzzle: Puzzle, rng: random.Random, progress: Progress, seen: set[tuple[object, ...]]
) -> Job[Puzzle | None]:
    """Complete and clean, with its entries not among those `seen`."""
    bare = without_loose_words(puzzle)
    flawed = 0
    for _ in range(_TRIES):
        patience = min(_PATIENCE, 500 * len(puzzle.entries))
        copy = yield from as_part(shuffle(bare, rng, patience), progress)
        if copy.waiting:
            break  # a whole search left words out, so more tries would only waste time
        if copy.entries not in seen:
            if not errors(copy):
                return copy
            flawed += 1
            if flawed == _FLAWED_TRIES:
                break
    return None


def without_waiting(puzzle: Puzzle) -> Puzzle:
    """For an author who chose to print in spite of words that are not placed."""
    return replace(puzzle, entries=tuple(answer.entry for answer in puzzle.answers))
