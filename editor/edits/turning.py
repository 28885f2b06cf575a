"""Flipping, rotating and shifting the whole puzzle. No word ever loses its place to these."""

import random
from dataclasses import replace
from enum import Enum

from editor.edits.arranging import place_round
from editor.edits.checking.checks import errors
from editor.edits.entries import lift, with_entry
from editor.edits.grid_shape import Side, change_side, reshape
from editor.edits.outcome import Outcome, Refusal, Remedy, Report
from editor.edits.refill import grid_of, tidy
from editor.model.direction import BY_STEP, DIRECTIONS
from editor.model.job import Job, then
from editor.model.limits import MAX_SIDE
from editor.model.mask import Cell, Mask
from editor.model.phrases import named
from editor.model.puzzle import Answer, Placement, Puzzle
from editor.model.translation import tr, tr_count
from editor.shapes.ink import transposed_stencil
from editor.shapes.refitting import flipped_artwork, transposed_artwork
from editor.shapes.stencil_to_mask import is_rectangle

STEPS: dict[Side, Cell] = {"left": (0, -1), "top": (-1, 0), "bottom": (1, 0), "right": (0, 1)}


class Turn(Enum):
    """Whether rows and columns swap, and whether the flip that follows is left to right."""

    FLIP_LEFT_RIGHT = (False, True)
    FLIP_TOP_BOTTOM = (False, False)
    CLOCKWISE = (True, True)
    ANTICLOCKWISE = (True, False)


def turn(puzzle: Puzzle, way: Turn, rng: random.Random) -> Puzzle:
    """Every word goes with its cells, even if the rules forbid the way that it then runs: the
    opposite turn must bring it back. `turn_report` tells the author of those words.

    The hidden message is written again, as it must still be read from the top.
    """
    swaps, left_right = way.value
    rows, cols = (puzzle.cols, puzzle.rows) if swaps else (puzzle.rows, puzzle.cols)

    def to(cell: Cell) -> Cell:
        row, col = cell[::-1] if swaps else cell
        return (row, cols - 1 - col) if left_right else (rows - 1 - row, col)

    def turned(placement: Placement) -> Placement:
        (row, col), (next_row, next_col) = map(to, placement.cells(2))
        return Placement(row, col, BY_STEP[next_row - row, next_col - col])

    mask = Mask(rows, cols, frozenset(map(to, puzzle.letters)))
    kept = (puzzle.letters.keys() - puzzle.message_cells.keys()) | puzzle.fixed
    stencil, artwork = puzzle.stencil, puzzle.artwork
    if swaps:
        stencil = stencil and transposed_stencil(stencil)
        artwork = artwork and transposed_artwork(artwork)
    draft = replace(
        puzzle,
        grid=grid_of(mask, {to(cell): puzzle.letters[cell] for cell in kept}),
        entries=tuple(
            entry._replace(placement=entry.placement and turned(entry.placement))
            for entry in puzzle.entries
        ),
        fixed=frozenset(map(to, puzzle.fixed)),
        stencil=stencil and stencil.flipped(left_right),
        artwork=artwork and flipped_artwork(artwork, mask, left_right),
    )
    return tidy(draft, draft, rng)


def turn_report(puzzle: Puzzle) -> Report | None:
    """What the author should hear after a turn, if anything."""
    if astray := [answer.entry.text for answer in _astray(puzzle)]:
        text = tr_count(
            "{words} now runs in a direction that the rules do not allow.",
            "{words} now run in directions that the rules do not allow.",
            len(astray),
            words=named(astray, 3),
        )
        obey = Remedy(tr("Keep to the rules"), keep_to_the_rules)
        return Report(text, True, (obey, Remedy(tr("Allow these directions"), _allow_in_use)))
    # A word may now spell a blocked one forwards, or a fixed letter lie in the message's way.
    in_the_grid = (check for check in errors(puzzle) if check.cells)
    return next((Report(check.text, True, check.fixes) for check in in_the_grid), None)


def _astray(puzzle: Puzzle) -> list[Answer]:
    allowed = puzzle.directions
    return [answer for answer in puzzle.answers if answer.placement.direction not in allowed]


def _allow_in_use(puzzle: Puzzle, _: random.Random) -> Puzzle:
    wanted = {*puzzle.directions, *(answer.placement.direction for answer in puzzle.answers)}
    directions = tuple(direction for direction in DIRECTIONS if direction in wanted)
    return replace(puzzle, rules=replace(puzzle.rules, directions=directions))


def keep_to_the_rules(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    """Each word that runs a forbidden way is reversed in its own cells if that will do, and
    otherwise gets a new place. It keeps its pin, and no other word moves."""
    astray = _astray(puzzle)
    draft = lifted = lift(puzzle, [answer.index for answer in astray], rng)
    homeless = []
    for answer in astray:
        back = Placement(*answer.cells[-1], answer.placement.direction.opposite)
        if back.direction in puzzle.directions and not draft.fit(answer.letters, back).conflicts:
            draft = with_entry(draft, answer.index, answer.entry._replace(placement=back))
        else:
            homeless.append(answer.index)

    def pinned_as_before(result: Puzzle) -> Puzzle:
        entries = tuple(
            new._replace(pinned=old.pinned and bool(new.placement))
            for old, new in zip(puzzle.entries, result.entries, strict=True)
        )
        return replace(result, entries=entries)

    return then(place_round(tidy(lifted, draft, rng), homeless, rng), pinned_as_before)


def shift(puzzle: Puzzle, towards: Side, rng: random.Random) -> Outcome:
    """By one cell. A shape goes with its words; in a plain rectangle only the words move."""
    down, right = step = STEPS[towards]
    mask = puzzle.mask
    moving = puzzle.covered.keys() | puzzle.fixed if is_rectangle(puzzle) else mask.open
    moved = frozenset((row + down, col + right) for row, col in moving)
    if not all(map(mask.holds, moved)):
        return _at_the_edge(puzzle, towards)
    if not is_rectangle(puzzle):
        mask = mask._replace(open=moved)
    return replace(reshape(puzzle, mask, rng, step), stencil=puzzle.stencil)


def _at_the_edge(puzzle: Puzzle, towards: Side) -> Refusal:
    down, right = STEPS[towards]
    text = (
        tr("A word or a fixed letter is at that edge of the grid, so nothing moved.")
        if is_rectangle(puzzle)
        else tr("The shape is at that edge of the grid, so nothing moved.")
    )
    if (puzzle.rows if down else puzzle.cols) == MAX_SIDE:
        return Refusal(text)
    behind = next(side for side, step in STEPS.items() if step == (-down, -right))

    def grow(current: Puzzle, rng: random.Random) -> Outcome:
        grown = change_side(current, behind, 1, rng)
        return replace(grown, stencil=current.stencil) if isinstance(grown, Puzzle) else grown

    label = tr("Add a row, and shift") if down else tr("Add a column, and shift")
    return Refusal(text, (Remedy(label, grow),))
