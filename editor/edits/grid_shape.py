"""Changes to the grid's size and shape. Words that still fit stay; the others wait again."""

import math
import random
from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from typing import Literal

from editor.edits import reasons
from editor.edits.outcome import Outcome, Refusal
from editor.edits.refill import grid_of, tidy
from editor.model.limits import MAX_SIDE, MAX_WORD_CHARACTERS, MIN_SIDE
from editor.model.mask import Cell, Mask, Stencil
from editor.model.puzzle import Puzzle
from editor.shapes.stencil_to_mask import fit, natural_size

Side = Literal["top", "bottom", "left", "right"]
_NEARLY_FULL = 0.9


def reshape(
    puzzle: Puzzle,
    mask: Mask,
    rng: random.Random,
    shift: Cell = (0, 0),
    stencil: Stencil | None = None,
) -> Puzzle:
    """Give the puzzle this mask, carrying its letters and words along by `shift`."""
    if mask == puzzle.mask and shift == (0, 0):
        return replace(puzzle, stencil=stencil or puzzle.stencil)
    down, right = shift
    kept = (puzzle.letters.keys() - puzzle.message_cells.keys()) | puzzle.fixed
    letters = {(row + down, col + right): puzzle.letters[row, col] for row, col in kept}
    entries = tuple(
        replace(entry, placement=entry.placement.shifted(down, right)) if entry.placement else entry
        for entry in puzzle.entries
    )
    fixed = mask.open & _shifted(puzzle.fixed, shift)
    draft = replace(
        puzzle, grid=grid_of(mask, letters), entries=entries, fixed=fixed, stencil=stencil
    )
    return tidy(draft, draft, rng)


def _shifted(cells: Iterable[Cell], shift: Cell) -> frozenset[Cell]:
    return frozenset((row + shift[0], col + shift[1]) for row, col in cells)


def paint(puzzle: Puzzle, cells: Iterable[Cell], enable: bool, rng: random.Random) -> Puzzle:
    mask = puzzle.mask
    touched = frozenset(filter(mask.holds, cells))
    opened = mask.open | touched if enable else mask.open - touched
    return reshape(puzzle, replace(mask, open=opened), rng)


def apply_stencil(
    puzzle: Puzzle, stencil: Stencil, rng: random.Random, side: int | None = None
) -> Puzzle:
    """With that many cells on its longer side; left out, at the grid's size, or at the least at
    which the shape can be recognised."""
    if side:
        mask = fit(stencil, *natural_size(stencil, side))
    else:
        mask = stencil_mask(stencil, *size_for_shapes(puzzle))
    return reshape(puzzle, mask, rng, _centring(puzzle, mask), stencil)


def size_for_shapes(puzzle: Puzzle) -> tuple[int, int]:
    """The grid's size, unless the last shape set it: the 11 x 29 of "MOM" suits no other."""
    size = puzzle.rows, puzzle.cols
    if puzzle.stencil and size == natural_size(puzzle.stencil, max(size)):
        side = max(round(math.sqrt(puzzle.rows * puzzle.cols)), min(max(size), 15))
        return side, side
    return size


def stencil_mask(stencil: Stencil, rows: int, cols: int) -> Mask:
    least_rows, least_cols = natural_size(stencil, stencil.min_size)
    return fit(stencil, max(rows, least_rows), max(cols, least_cols))


def resize(puzzle: Puzzle, rows: int, cols: int, rng: random.Random) -> Puzzle:
    """A shape from an outline is drawn again. Otherwise the bottom and the right side move."""
    if puzzle.stencil:
        mask = fit(puzzle.stencil, rows, cols)
        return reshape(puzzle, mask, rng, _centring(puzzle, mask), puzzle.stencil)
    return _reframe(puzzle, rows, cols, (0, 0), rng)


def _reframe(puzzle: Puzzle, rows: int, cols: int, shift: Cell, rng: random.Random) -> Puzzle:
    """New cells are open on what is more or less a rectangle. Round a shape they would spoil it."""
    opened = Mask.full(rows, cols).open
    old = Mask.full(puzzle.rows, puzzle.cols).open
    if len(puzzle.letters) >= _NEARLY_FULL * len(old):
        opened -= _shifted(old - puzzle.mask.open, shift)
    else:
        opened &= _shifted(puzzle.mask.open, shift)
    return reshape(puzzle, Mask(rows, cols, opened), rng, shift)


def _centring(puzzle: Puzzle, mask: Mask) -> Cell:
    # Halving each size, not their difference, so that growing by steps does not drift.
    return mask.rows // 2 - puzzle.rows // 2, mask.cols // 2 - puzzle.cols // 2


def rescaled(puzzle: Puzzle, mask: Mask, rng: random.Random) -> Puzzle | None:
    """In the same shape at another size; None if the pinned words and fixed letters cannot stay."""
    pinned = [cell for a in puzzle.answers if a.entry.pinned for cell in a.cells] + [*puzzle.fixed]
    usual = (0, 0) if puzzle.mask.is_full else _centring(puzzle, mask)
    shifts = product(range(-puzzle.rows, mask.rows), range(-puzzle.cols, mask.cols))
    nearest = sorted(shifts, key=lambda s: abs(s[0] - usual[0]) + abs(s[1] - usual[1]))
    for down, right in nearest:
        if all((row + down, col + right) in mask.open for row, col in pinned):
            return reshape(puzzle, mask, rng, (down, right), puzzle.stencil)
    return None


def change_side(puzzle: Puzzle, side: Side, change: int, rng: random.Random) -> Outcome:
    """Add a row or column on that side (1), or remove one (-1)."""
    rows = puzzle.rows + change * (side in ("top", "bottom"))
    cols = puzzle.cols + change * (side in ("left", "right"))
    if not (min(rows, cols) >= MIN_SIDE and max(rows, cols) <= MAX_SIDE):
        return Refusal(reasons.SIZE_LIMIT)
    return _reframe(puzzle, rows, cols, (change * (side == "top"), change * (side == "left")), rng)


def trim(puzzle: Puzzle, rng: random.Random) -> Puzzle:
    """Remove the rows and columns at the edges that have no open cell."""
    if not puzzle.letters:
        return puzzle
    (top, rows), (left, cols) = (_span([cell[k] for cell in puzzle.letters]) for k in (0, 1))
    shift = (-top, -left)
    mask = Mask(rows, cols, _shifted(puzzle.mask.open, shift))
    return reshape(puzzle, mask, rng, shift, puzzle.stencil)


def _span(positions: list[int]) -> tuple[int, int]:
    return min(positions), max(MIN_SIDE, max(positions) - min(positions) + 1)


def nudge(puzzle: Puzzle, shift: Cell, rng: random.Random) -> Puzzle:
    """The shape moves, and its words with it."""
    opened = frozenset(filter(puzzle.mask.holds, _shifted(puzzle.mask.open, shift)))
    whole = len(opened) == len(puzzle.letters)
    mask = replace(puzzle.mask, open=opened)
    return reshape(puzzle, mask, rng, shift, puzzle.stencil if whole else None)


def invert(puzzle: Puzzle, rng: random.Random) -> Puzzle:
    opened = Mask.full(puzzle.rows, puzzle.cols).open - puzzle.mask.open
    return reshape(puzzle, replace(puzzle.mask, open=opened), rng)


def set_all(puzzle: Puzzle, enable: bool, rng: random.Random) -> Puzzle:
    return paint(puzzle, Mask.full(puzzle.rows, puzzle.cols).open, enable, rng)


def flip(puzzle: Puzzle, left_right: bool, rng: random.Random) -> Puzzle:
    """The shape alone: mirrored words would run in directions that nobody chose."""
    last_row, last_col = puzzle.rows - 1, puzzle.cols - 1
    opened = frozenset(
        (row, last_col - col) if left_right else (last_row - row, col)
        for row, col in puzzle.letters
    )
    return reshape(puzzle, replace(puzzle.mask, open=opened), rng)


def fix_letter(puzzle: Puzzle, cell: Cell, text: str, rng: random.Random) -> Outcome:
    """Hold a cell to the letter typed, enabling it if need be; with no text, let it go."""
    if not text:
        return tidy(puzzle, replace(puzzle, fixed=puzzle.fixed - {cell}), rng)
    letters = puzzle.spell(text)
    if len(letters) != 1 or len(text) > MAX_WORD_CHARACTERS:
        return Refusal(reasons.NOT_ONE_LETTER)
    opened = paint(puzzle, [cell], True, rng)
    grid = grid_of(opened.mask, {**opened.letters, cell: letters[0]})
    return tidy(opened, replace(opened, grid=grid, fixed=opened.fixed | {cell}), rng)
