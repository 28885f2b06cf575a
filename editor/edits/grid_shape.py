"""Changes to the grid's size and shape. Words that still fit stay; the others wait again."""

import math
import random
from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from typing import Literal

from editor.art.stencil_box import shape_box
from editor.edits import reasons
from editor.edits.arranging import place_words
from editor.edits.outcome import Outcome, Refusal
from editor.edits.refill import grid_of, tidy
from editor.model.artwork import Artwork, Asset
from editor.model.errors import UserError
from editor.model.grid_size import is_allowed_size
from editor.model.job import Job, finish, stoppable
from editor.model.limits import MAX_SIDE, MAX_WORD_CHARACTERS, MIN_SIDE
from editor.model.mask import Cell, Mask, Stencil
from editor.model.puzzle import Puzzle
from editor.model.translation import tr
from editor.shapes.drawing_fit import drawing_size, fit_drawing, smallest_side
from editor.shapes.refitting import flipped_artwork, moved_artwork, refit_drawing, refitted_artwork
from editor.shapes.stencil_to_mask import drawing_in, fit, natural_size

Side = Literal["top", "bottom", "left", "right"]
_NEARLY_FULL = 0.9
COMFORTABLE_DENSITY = 0.6  # the share of open cells that the words' letters fill
_USUAL_LETTERS = 55  # ten words, for a puzzle that has none yet
_PATIENCE = 600  # at one size of a drawing; the next size up is easier


def reshape(puzzle: Puzzle, mask: Mask, rng: random.Random, shift: Cell = (0, 0)) -> Puzzle:
    """Give the puzzle this mask, carrying its letters, words and artwork along by `shift`.

    The stencil no longer describes the cells, so it goes. A caller that knows better puts it back.
    """
    if mask == puzzle.mask and shift == (0, 0):
        return puzzle
    down, right = shift
    kept = (puzzle.letters.keys() - puzzle.message_cells.keys()) | puzzle.fixed
    letters = {(row + down, col + right): puzzle.letters[row, col] for row, col in kept}
    entries = tuple(
        entry._replace(placement=entry.placement.shifted(down, right)) if entry.placement else entry
        for entry in puzzle.entries
    )
    fixed = mask.open & _shifted(puzzle.fixed, shift)
    artwork = puzzle.artwork and moved_artwork(puzzle.artwork, shift, mask)
    grid = grid_of(mask, letters)
    draft = replace(puzzle, grid=grid, entries=entries, fixed=fixed, stencil=None, artwork=artwork)
    # A grid that only gains cells keeps every letter, as it may be an imported one.
    only_grows = _shifted(puzzle.mask.open, shift) <= mask.open
    return tidy(draft, draft, rng, keep=frozenset(letters if only_grows else ()))


def _shifted(cells: Iterable[Cell], shift: Cell) -> frozenset[Cell]:
    return frozenset((row + shift[0], col + shift[1]) for row, col in cells)


def paint(puzzle: Puzzle, cells: Iterable[Cell], enable: bool, rng: random.Random) -> Puzzle:
    mask = puzzle.mask
    touched = frozenset(filter(mask.holds, cells))
    opened = mask.open | touched if enable else mask.open - touched
    return reshape(puzzle, mask._replace(open=opened), rng)


def apply_stencil(
    puzzle: Puzzle,
    stencil: Stencil,
    rng: random.Random,
    side: int | None = None,
    clip_art: Asset | None = None,
) -> Puzzle:
    """With that many cells on its longer side; left out, at the grid's size, or at the least at
    which the shape can be recognised. `clip_art` is the picture that was traced, cut to the
    stencil's box, to show behind the letters."""
    if side:
        mask = fit(stencil, *natural_size(stencil, side))
    else:
        mask = stencil_mask(stencil, *size_for_shapes(puzzle))
    artwork = Artwork(*shape_box(mask, stencil), clip_art=clip_art) if clip_art else None
    reshaped = reshape(puzzle, mask, rng, _centring(puzzle, mask))
    return replace(reshaped, stencil=stencil, artwork=artwork)


def show_clip_art(puzzle: Puzzle, clip_art: Asset) -> Puzzle:
    """Behind the grid as it is, in place of any drawing."""
    mask = puzzle.mask if puzzle.letters else Mask.full(puzzle.rows, puzzle.cols)
    return replace(puzzle, artwork=Artwork(*shape_box(mask, puzzle.stencil), clip_art=clip_art))


def apply_drawing(puzzle: Puzzle, name: str, rng: random.Random, side: int | None = None) -> Puzzle:
    """`placed_in_drawing`, run to its end."""
    return finish(placed_in_drawing(puzzle, name, rng, side))


def placed_in_drawing(
    puzzle: Puzzle, name: str, rng: random.Random, side: int | None = None
) -> Job[Puzzle]:
    """The puzzle inside a drawing, with a place for each waiting or displaced word. With no side,
    at the smallest size that holds them comfortably, so that a few words get big letters.

    A pinned word that cannot keep its place is left for the author, who chose that place.
    """
    sides = [max(side, smallest_side(name))] if side else _comfortable_sides(puzzle, name)
    best: Puzzle | None = None
    for each in sides:
        drawn = _in_drawing(puzzle, name, *drawing_size(name, each), rng)
        words = [index for index in drawn.waiting if not puzzle.entries[index].pinned]
        search = place_words(drawn, dict.fromkeys(words), rng, _PATIENCE)
        attempt = (yield from stoppable(search, best or drawn)) if words else drawn
        if best is None or len(attempt.answers) > len(best.answers):
            best = attempt
        if all(len(attempt.words[index]) > max(sides) for index in attempt.waiting):
            break
    return best or puzzle


def _comfortable_sides(puzzle: Puzzle, name: str) -> range:
    """The first few that have room for every word, with some to spare for filler."""
    lengths = [len(word) for word in puzzle.words if len(word) <= MAX_SIDE]
    letters = sum(lengths) or _USUAL_LETTERS
    needed = max(letters / COMFORTABLE_DENSITY, letters + len(puzzle.spell(puzzle.message)))
    least = max(smallest_side(name), min(math.isqrt(int(needed)), MAX_SIDE), *lengths)
    sides = range(least, MAX_SIDE + 1)
    roomy = (s for s in sides if len(fit_drawing(name, *drawing_size(name, s))[0].open) >= needed)
    first = next(roomy, MAX_SIDE)
    return range(first, min(first + 8, MAX_SIDE) + 1)


def _in_drawing(puzzle: Puzzle, name: str, rows: int, cols: int, rng: random.Random) -> Puzzle:
    mask, artwork = fit_drawing(name, rows, cols)
    shift = _best_shift(puzzle, mask)
    return replace(reshape(puzzle, mask, rng, shift), stencil=None, artwork=artwork)


def size_for_shapes(puzzle: Puzzle) -> tuple[int, int]:
    """The grid's size, unless the last shape set it: the 11 x 29 of "MOM" suits no other."""
    size = puzzle.rows, puzzle.cols
    square = round(math.sqrt(puzzle.rows * puzzle.cols))
    if drawing_in(puzzle):  # its grid covers only the part that holds letters
        return max(square, 15), max(square, 15)
    if puzzle.stencil and size == natural_size(puzzle.stencil, max(size)):
        side = max(square, min(max(size), 15))
        return side, side
    return size


def stencil_mask(stencil: Stencil, rows: int, cols: int) -> Mask:
    least_rows, least_cols = natural_size(stencil, stencil.min_size)
    return fit(stencil, max(rows, least_rows), max(cols, least_cols))


def resize(puzzle: Puzzle, rows: int, cols: int, rng: random.Random) -> Puzzle:
    """A drawing or a stencil is fitted again. Otherwise the bottom and the right side move."""
    if puzzle.artwork and puzzle.artwork.drawing:
        mask = refit_drawing(puzzle.artwork, rows, cols)[0]
        if not mask.open:
            raise UserError(
                tr(
                    "The drawing has no room for letters at {rows} × {cols}. "
                    "Choose a larger size, or another shape.",
                    rows=rows,
                    cols=cols,
                )
            )
        return _refitted(puzzle, mask, rng, _best_shift(puzzle, mask))
    if puzzle.stencil:
        mask = fit(puzzle.stencil, rows, cols)
        return _refitted(puzzle, mask, rng, _best_shift(puzzle, mask))
    if puzzle.mask.is_full:
        return _refitted(puzzle, Mask.full(rows, cols), rng, (0, 0))
    return _reframe(puzzle, rows, cols, (0, 0), rng)


def _refitted(puzzle: Puzzle, mask: Mask, rng: random.Random, shift: Cell) -> Puzzle:
    """`mask` is the puzzle's own shape at another size."""
    artwork = puzzle.artwork and refitted_artwork(puzzle.artwork, mask, puzzle.stencil)
    return replace(reshape(puzzle, mask, rng, shift), stencil=puzzle.stencil, artwork=artwork)


def _reframe(puzzle: Puzzle, rows: int, cols: int, shift: Cell, rng: random.Random) -> Puzzle:
    """New cells are open on what is more or less a rectangle. Round a shape they would spoil it."""
    opened = Mask.full(rows, cols).open
    old = Mask.full(puzzle.rows, puzzle.cols).open
    if len(puzzle.letters) >= _NEARLY_FULL * len(old) and not drawing_in(puzzle):
        opened -= _shifted(old - puzzle.mask.open, shift)
    else:
        opened &= _shifted(puzzle.mask.open, shift)
    return reshape(puzzle, Mask(rows, cols, opened), rng, shift)


def _best_shift(puzzle: Puzzle, mask: Mask) -> Cell:
    return _shift_keeping_pins(puzzle, mask) or _centring(puzzle, mask)


def _centring(puzzle: Puzzle, mask: Mask) -> Cell:
    # Halving each size, not their difference, so that growing by steps does not drift.
    return mask.rows // 2 - puzzle.rows // 2, mask.cols // 2 - puzzle.cols // 2


def rescaled(puzzle: Puzzle, mask: Mask, rng: random.Random) -> Puzzle | None:
    """In the same shape at another size; None if the pinned words and fixed letters cannot stay."""
    shift = _shift_keeping_pins(puzzle, mask)
    return _refitted(puzzle, mask, rng, shift) if shift else None


def _shift_keeping_pins(puzzle: Puzzle, mask: Mask) -> Cell | None:
    """The nearest to the usual one that leaves every pinned word and fixed letter in the mask."""
    pinned = [cell for a in puzzle.answers if a.entry.pinned for cell in a.cells] + [*puzzle.fixed]
    usual = (0, 0) if puzzle.mask.is_full and mask.is_full else _centring(puzzle, mask)
    if not pinned:
        return usual
    shifts = product(range(-puzzle.rows, mask.rows), range(-puzzle.cols, mask.cols))
    for down, right in sorted(shifts, key=lambda s: abs(s[0] - usual[0]) + abs(s[1] - usual[1])):
        if all((row + down, col + right) in mask.open for row, col in pinned):
            return down, right
    return None


def change_side(puzzle: Puzzle, side: Side, change: int, rng: random.Random) -> Outcome:
    """Add a row or column on that side (1), or remove one (-1)."""
    rows = puzzle.rows + change * (side in ("top", "bottom"))
    cols = puzzle.cols + change * (side in ("left", "right"))
    if not is_allowed_size(rows, cols):
        return Refusal(
            tr("A grid has {least} to {most} rows and columns.", least=MIN_SIDE, most=MAX_SIDE)
        )
    return _reframe(puzzle, rows, cols, (change * (side == "top"), change * (side == "left")), rng)


def trim(puzzle: Puzzle, rng: random.Random) -> Puzzle:
    """Remove the rows and columns at the edges that have no open cell."""
    if not puzzle.letters:
        return puzzle
    (top, rows), (left, cols) = (_span([cell[k] for cell in puzzle.letters]) for k in (0, 1))
    shift = (-top, -left)
    mask = Mask(rows, cols, _shifted(puzzle.mask.open, shift))
    return replace(reshape(puzzle, mask, rng, shift), stencil=puzzle.stencil)


def _span(positions: list[int]) -> tuple[int, int]:
    return min(positions), max(MIN_SIDE, max(positions) - min(positions) + 1)


def invert(puzzle: Puzzle, rng: random.Random) -> Puzzle:
    opened = Mask.full(puzzle.rows, puzzle.cols).open - puzzle.mask.open
    return _afresh(puzzle, opened, rng)


def set_all(puzzle: Puzzle, enable: bool, rng: random.Random) -> Puzzle:
    return _afresh(puzzle, Mask.full(puzzle.rows, puzzle.cols).open if enable else frozenset(), rng)


def _afresh(puzzle: Puzzle, opened: frozenset[Cell], rng: random.Random) -> Puzzle:
    """With cells that have nothing to do with the artwork, so that goes."""
    reshaped = reshape(puzzle, puzzle.mask._replace(open=opened), rng)
    return replace(reshaped, stencil=None, artwork=None)


def flip(puzzle: Puzzle, left_right: bool, rng: random.Random) -> Puzzle:
    """The shape alone, with the words left as they lie. `turning.turn` takes them too."""
    stencil = puzzle.stencil and puzzle.stencil.flipped(left_right)
    artwork = puzzle.artwork and flipped_artwork(puzzle.artwork, puzzle.mask, left_right)
    flipped = reshape(puzzle, puzzle.mask.flipped(left_right), rng)
    return replace(flipped, stencil=stencil, artwork=artwork)


def fix_letter(puzzle: Puzzle, cell: Cell, text: str, rng: random.Random) -> Outcome:
    """Hold a cell to the letter typed, enabling it if need be; with no text, let it go."""
    if not text:
        return tidy(puzzle, replace(puzzle, fixed=puzzle.fixed - {cell}), rng)
    letters = puzzle.spell(text)
    if len(letters) != 1 or len(text) > MAX_WORD_CHARACTERS:
        return Refusal(tr(reasons.NOT_ONE_LETTER))
    opened = paint(puzzle, [cell], True, rng)
    grid = grid_of(opened.mask, {**opened.letters, cell: letters[0]})
    return tidy(opened, replace(opened, grid=grid, fixed=opened.fixed | {cell}), rng)
