"""The one-click ways out that the checks and a search's report offer."""

import random
from collections.abc import Collection
from dataclasses import replace

from editor.edits.arranging import place_again, place_all
from editor.edits.outcome import Remedy
from editor.edits.sizing import comfortable_size, grow
from editor.edits.tidy import refilled, tidy
from editor.model.direction import DIRECTIONS, Direction
from editor.model.job import Job
from editor.model.limits import MAX_SIDE
from editor.model.mask import Cell
from editor.model.puzzle import Puzzle


def _in_any_direction(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    return place_all(replace(puzzle, rules=replace(puzzle.rules, directions="all")), rng)


def _obey_directions(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    return place_again(puzzle, astray(puzzle), rng)


def _whole_alphabet(puzzle: Puzzle, rng: random.Random) -> Puzzle:
    return refilled(replace(puzzle, rules=replace(puzzle.rules, filler="alphabet")), rng)


def _allow_spare_cells(puzzle: Puzzle, _: random.Random) -> Puzzle:
    return replace(puzzle, rules=replace(puzzle.rules, exact_message=False))


PLACE_ALL = Remedy("Place All", place_all)
REARRANGE = Remedy("Rearrange words", place_all)
GROW = Remedy("Grow the grid", grow)
MORE_DIRECTIONS = Remedy("Allow all directions", _in_any_direction)
OBEY_DIRECTIONS = Remedy("Move such words", _obey_directions)
NEW_FILLER = Remedy("New Filler", refilled)


def astray(puzzle: Puzzle) -> list[int]:
    """The unpinned words that run in a direction that is not allowed."""
    allowed = puzzle.directions
    return [
        answer.index
        for answer in puzzle.answers
        if answer.placement.direction not in allowed and not answer.entry.pinned
    ]


def more_room(puzzle: Puzzle, word: int | None = None) -> tuple[Remedy, ...]:
    """Those that could help the word, or the whole list."""
    if word is not None and len(puzzle.words[word]) > MAX_SIDE:
        return ()
    can_grow = bool(puzzle.letters) and max(puzzle.rows, puzzle.cols) < MAX_SIDE
    within_reach = word is None or len(puzzle.words[word]) <= max(puzzle.rows, puzzle.cols)
    can_turn = within_reach and puzzle.directions != DIRECTIONS
    return (GROW,) * can_grow + (MORE_DIRECTIONS,) * can_turn


def exact_fit(puzzle: Puzzle) -> tuple[Remedy, ...]:
    crossings = sum(map(len, puzzle.words)) - len(puzzle.covered)
    search = REARRANGE if puzzle.spare_cells <= crossings else Remedy("Resize", comfortable_size)
    return search, Remedy("Allow spare cells", _allow_spare_cells)


def move(word: int) -> Remedy:
    return Remedy("Move it", lambda puzzle, rng: place_again(puzzle, [word], rng))


def allow(direction: Direction) -> Remedy:
    def edit(puzzle: Puzzle, _: random.Random) -> Puzzle:
        directions = (*puzzle.directions, direction)
        return replace(puzzle, rules=replace(puzzle.rules, directions=directions))

    return Remedy(f"Allow {direction.phrase}", edit)


def release(cells: Collection[Cell]) -> Remedy:
    def edit(puzzle: Puzzle, rng: random.Random) -> Puzzle:
        return tidy(puzzle, replace(puzzle, fixed=puzzle.fixed.difference(cells)), rng)

    return Remedy("Free the fixed letters", edit)


def break_up(puzzle: Puzzle, cells: tuple[Cell, ...]) -> tuple[Remedy, ...]:
    """The least change that stops these cells spelling what they do."""
    written = puzzle.covered.keys() | puzzle.message_cells.keys() | puzzle.fixed
    if not written.issuperset(cells):
        if puzzle.rules.filler == "words":
            return (Remedy("Fill from the whole alphabet", _whole_alphabet),)
        return (Remedy("Change the filler", lambda p, rng: tidy(p, p, rng)),)
    involved = [answer for answer in puzzle.answers if not set(answer.cells).isdisjoint(cells)]
    if puzzle.message_cells.keys() & cells or any(not a.entry.pinned for a in involved):
        return (REARRANGE,)
    if involved:
        shortest = min(involved, key=lambda answer: len(answer.cells))
        return (replace(move(shortest.index), label="Move a pinned word"),)
    return (release(cells),)
