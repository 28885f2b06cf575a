"""The one-click ways out that the checks and a search's report offer."""

import random
from collections.abc import Collection
from dataclasses import replace

from editor.edits.arranging import place_again, place_all, shuffle
from editor.edits.auto_size import can_grow, comfortable_size, grow, may_fit_exactly
from editor.edits.entries import delete
from editor.edits.grid_shape import set_all
from editor.edits.outcome import Remedy
from editor.edits.refill import refilled, tidy
from editor.engine.placing import Survey, fewest_cells
from editor.model.direction import DIRECTIONS, Direction
from editor.model.job import Job
from editor.model.limits import MAX_SIDE
from editor.model.mask import Cell
from editor.model.puzzle import Answer, Puzzle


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
SPREAD = Remedy("Spread the words out", shuffle)
NEW_FILLER = Remedy("New Filler", refilled)


def obey_directions(puzzle: Puzzle) -> Remedy:
    count = len(astray(puzzle))
    return Remedy("Move it" if count == 1 else f"Move all {count}", _obey_directions)


def astray(puzzle: Puzzle) -> list[int]:
    """The unpinned words that run in a direction that is not allowed."""
    allowed = puzzle.directions
    return [
        answer.index
        for answer in puzzle.answers
        if answer.placement.direction not in allowed and not answer.entry.pinned
    ]


def more_room(any_way: Survey, words: Collection[int]) -> tuple[Remedy, ...]:
    """Those that could help one of the waiting words. The survey is of all eight directions."""
    puzzle = any_way.puzzle
    if not puzzle.letters:
        return (Remedy("Enable every cell", lambda p, rng: place_all(set_all(p, True, rng), rng)),)
    could_grow = can_grow(puzzle) and any(len(puzzle.words[word]) <= MAX_SIDE for word in words)
    could_turn = puzzle.directions != DIRECTIONS and any(map(any_way.could_fit, words))
    return (GROW,) * could_grow + (MORE_DIRECTIONS,) * could_turn


def remove(word: int) -> Remedy:
    return Remedy("Delete it", lambda puzzle, rng: delete(puzzle, [word], rng))


def message_room(puzzle: Puzzle) -> tuple[Remedy, ...]:
    """For a hidden message that has too few leftover cells, or too many for an exact fit."""
    for_words = len(puzzle.letters) - len(puzzle.spell(puzzle.message))
    fewest = fewest_cells(puzzle, range(len(puzzle.entries)))
    loose = sum(len(w) for e, w in zip(puzzle.entries, puzzle.words, strict=True) if not e.pinned)
    most = loose + len({cell for a in puzzle.answers if a.entry.pinned for cell in a.cells})
    rearrange = (REARRANGE,) * bool(loose and fewest <= for_words <= most)
    if not puzzle.rules.exact_message:
        return rearrange + (GROW,) * can_grow(puzzle)
    resize = (Remedy("Resize", comfortable_size),) * may_fit_exactly(puzzle)
    if puzzle.spare_cells < 0:
        return rearrange + (resize or (GROW,) * can_grow(puzzle))
    return (*rearrange, *resize, Remedy("Allow spare cells", _allow_spare_cells))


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
    if puzzle.message_cells.keys() & cells and any(not a.entry.pinned for a in puzzle.answers):
        return (REARRANGE,)
    # A letter changes only when every word that uses its cell has gone.
    sharing = [
        [a for a in puzzle.answers if cell in a.cells] for cell in cells if cell not in puzzle.fixed
    ]
    if not any(sharing):
        return (release(cells),) if puzzle.fixed.intersection(cells) else ()
    movers = min(filter(None, sharing), key=_upheaval)
    label = "Move a pinned word" if any(a.entry.pinned for a in movers) else "Move a word"
    return (Remedy(label, lambda p, rng: place_again(p, [a.index for a in movers], rng)),)


def _upheaval(answers: list[Answer]) -> tuple[int, int]:
    return sum(a.entry.pinned for a in answers), sum(len(a.cells) for a in answers)
