"""From puzzles and an edition to the sheets that are handed out."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from editor.edits.checking.checks import errors
from editor.edits.class_sets import HandoutSet, class_set, without_waiting
from editor.edits.levels.making import are_stale, left_out, with_levels
from editor.export.edition import Edition
from editor.model.handout import Handout, level_name
from editor.model.job import Job, Progress, relay
from editor.model.pack import Place
from editor.model.phrases import named
from editor.model.puzzle import Puzzle
from editor.model.sheet import Level
from editor.model.translation import tr, tr_count

_MOST_SHORTFALLS = 5
_MOST_NAMED = 12


def originals(puzzles: Sequence[Puzzle], edition: Edition) -> list[tuple[Place, Puzzle]]:
    """The puzzles and saved levels that the sheets will come from, to be checked beforehand.

    Levels that must first be made or brought up to date are checked then.
    """
    used = {"core", *edition.levels_used}
    return [
        (Place(index, level), puzzle)
        for index, core in enumerate(puzzles)
        for level, puzzle in core.by_level.items()
        if level == "core" or (level in used and not are_stale(core))
    ]


def make_handouts(
    puzzles: Sequence[Puzzle], edition: Edition, rng: random.Random
) -> Job[HandoutSet]:
    """Puzzle by puzzle, and within each in the order of the class list."""
    if not edition.is_set:
        return HandoutSet([Handout(puzzle, index=at) for at, puzzle in enumerate(puzzles)])
    handouts: list[Handout] = []
    shortfalls = []
    for index, puzzle in enumerate(puzzles):
        job = _set_of(puzzle, edition, rng)
        made = yield from relay(job, partial(_overall, index, len(puzzles)))
        handouts += [replace(handout, index=index, core=puzzle) for handout in made.handouts]
        if made.shortfall and len(puzzles) > 1:
            shortfalls.append(
                tr("Puzzle {number}: {problem}", number=index + 1, problem=made.shortfall)
            )
        elif made.shortfall:
            shortfalls.append(made.shortfall)
    if (more := len(shortfalls) - _MOST_SHORTFALLS) > 0:
        shortfalls[_MOST_SHORTFALLS:] = [
            tr_count("{count} more puzzle falls short.", "{count} more puzzles fall short.", more)
        ]
    return HandoutSet(handouts, "\n".join(shortfalls), _notes(puzzles, edition, handouts))


def _overall(index: int, count: int, part: Progress) -> Progress:
    return Progress(100 * index + 100 * part.done // part.total, 100 * count)


def _set_of(core: Puzzle, edition: Edition, rng: random.Random) -> Job[HandoutSet]:
    used = edition.levels_used
    levelled = core
    if used != ["core"] and core.answers:
        levelled = yield from with_levels(core, rng, used)
    handouts: list[Handout] = []
    problems = []
    for level in used:
        if problem := _why_not(level, core, levelled):
            problems.append(problem)
            continue
        puzzle = without_waiting(levelled.by_level[level].without_levels)
        if edition.levels:
            handouts.append(Handout(puzzle, level=level))
            continue
        numbered = enumerate(edition.seats, 1)
        seats = {number: seat for number, seat in numbered if (seat.level or "core") == level}
        job = class_set(puzzle, seats, rng)
        made = yield from relay(job, partial(_among, len(handouts), edition.sheets_each))
        handouts += made.handouts
        if made.shortfall:
            problems.append(_about(level, made.shortfall) if edition.groups else made.shortfall)
    handouts.sort(key=lambda handout: handout.number or 0)
    return HandoutSet(handouts, " ".join(problems))


def _among(earlier: int, total: int, part: Progress) -> Progress:
    return Progress(earlier + part.done, total)


def _why_not(level: Level, core: Puzzle, levelled: Puzzle) -> str:
    """The author has already heard of any error in a level that is printed as it was saved."""
    puzzle = levelled.by_level.get(level)
    if puzzle is None:
        return _about(level, not_made(core))
    if level != "core" and are_stale(core) and (found := errors(puzzle)):
        return _about(level, found[0].text)
    return ""


def not_made(core: Puzzle) -> str:
    """Why a puzzle lacks a level that was asked for."""
    if core.message:
        return tr(
            "It could not be made complete and clean. Grow the grid, or shorten the hidden message."
        )
    return tr("It could not be made complete and clean. Grow the grid.")


def _about(level: Level, problem: str) -> str:
    return tr("{level} sheet: {problem}", level=level_name(level), problem=problem)


def _notes(puzzles: Sequence[Puzzle], edition: Edition, made: list[Handout]) -> tuple[str, ...]:
    notes = []
    if edition.levels_used != ["core"] and any(map(are_stale, puzzles)):
        notes.append(tr("The levels were brought up to date with your changes to the puzzle."))
    support = next((each.puzzle for each in made if each.level == "support"), None)
    if support and len(puzzles) == 1 and (words := left_out(puzzles[0], support)):
        notes.append(tr("Support leaves out {words}.", words=named(words, _MOST_NAMED)))
    return tuple(notes)
