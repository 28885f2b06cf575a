"""From a stencil to a mask of any size, and back."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from editor.model.artwork import Artwork
from editor.model.errors import UserError
from editor.model.limits import MAX_SIDE, MIN_SIDE
from editor.model.mask import Cell, Mask, Stencil
from editor.model.puzzle import Puzzle
from editor.model.translation import tr
from editor.shapes.drawing_fit import drawing_size, smallest_side
from editor.shapes.ink import DETAIL, Ink
from editor.shapes.refitting import refit_drawing
from editor.shapes.sampling import sample, symmetry

_LARGE_SIDE = 26


def fit(stencil: Stencil, rows: int, cols: int) -> Mask:
    """As large as fits, centred, in its own proportions to the nearest cell. Never empty."""
    height, width = len(stencil.rows), stencil.width
    left_right, top_bottom = symmetry(stencil)
    tall, wide = height * cols / width, width * rows / height
    if round(tall) <= rows if width >= height else round(wide) > cols:
        down, across = _extent(tall, rows, top_bottom), cols
    else:
        down, across = rows, _extent(wide, cols, left_right)
    top, left = (rows - down) // 2, (cols - across) // 2
    cells = sample(stencil, down, across)
    return Mask(rows, cols, frozenset((top + row, left + col) for row, col in cells))


def natural_size(stencil: Stencil, side: int) -> tuple[int, int]:
    """Rows and columns in the stencil's proportions, with this many on the longer side."""
    return _in_proportion(len(stencil.rows), stencil.width, side)


def stencil_of(mask: Mask, name: str = "") -> Stencil:
    """Gives the same cells at the mask's own cropped size, and smooth slopes at larger ones."""
    if not mask.open:
        raise UserError(tr("The shape has no open cells. Paint some cells first."))
    rows, cols = zip(*mask.open, strict=True)
    down, across = range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1)
    side = max(len(down), len(across), MIN_SIDE)
    scale = 2 * round(DETAIL / side / 2)
    lines = [0] * (len(down) * scale)
    for (y, row), (x, col) in product(enumerate(down), enumerate(across)):
        for offset, line in enumerate(_tile(mask, (row, col), scale)):
            lines[y * scale + offset] |= line << x * scale
    width = len(across) * scale
    return Stencil(name, width, Ink(width, tuple(lines)).rows, side)


def sizes(puzzle: Puzzle) -> list[Mask]:
    """The puzzle's shape at every usable size, each with more open cells than the one before."""
    if puzzle.artwork and puzzle.artwork.drawing:
        return _drawing_sizes(puzzle.artwork)
    if puzzle.stencil:
        return list(_stencil_sizes(puzzle.stencil))
    if puzzle.mask.is_full:
        sides = range(MIN_SIDE, MAX_SIDE + 1)
        return [Mask.full(*_in_proportion(puzzle.rows, puzzle.cols, side)) for side in sides]
    return list(_stencil_sizes(stencil_of(puzzle.mask)))


def drawing_in(puzzle: Puzzle) -> str:
    """The name of the drawing that holds its grid; empty if none does."""
    return puzzle.artwork.drawing if puzzle.artwork else ""


def is_rectangle(puzzle: Puzzle) -> bool:
    """A plain one, which can take any proportions."""
    return puzzle.mask.is_full and not puzzle.stencil and not drawing_in(puzzle)


@lru_cache(maxsize=2)
def _stencil_sizes(stencil: Stencil) -> list[Mask]:
    sides = range(max(stencil.min_size, MIN_SIDE), MAX_SIDE + 1)
    return _growing(fit(stencil, *natural_size(stencil, side)) for side in sides)


def _drawing_sizes(artwork: Artwork) -> list[Mask]:
    name = artwork.drawing
    # Fitting a large drawing is slow, and there one side more or less makes little difference.
    sides = [*range(smallest_side(name), _LARGE_SIDE), *range(_LARGE_SIDE, MAX_SIDE + 1, 4)]
    upright = (drawing_size(name, side) for side in sides)
    turned = (size[::-1] if artwork.transposed else size for size in upright)
    return _growing(refit_drawing(artwork, *size)[0] for size in turned)


def _growing(masks: Iterable[Mask]) -> list[Mask]:
    kept: list[Mask] = []
    for mask in masks:
        if not kept or len(mask.open) > len(kept[-1].open):
            kept.append(mask)
    return kept


def _in_proportion(height: int, width: int, side: int) -> tuple[int, int]:
    side, longer = min(max(side, MIN_SIDE), MAX_SIDE), max(height, width)
    return max(round(height * side / longer), MIN_SIDE), max(round(width * side / longer), MIN_SIDE)


def _extent(exact: float, room: int, symmetric: bool) -> int:
    """The cells to use out of `room`. A symmetric shape needs equal margins."""
    choices = range(room, 0, -2 if symmetric else -1)
    return min(choices, key=lambda cells: abs(cells - exact))


def _tile(mask: Mask, cell: Cell, scale: int) -> list[int]:
    """One cell's lines of pixels, bevelled at each corner that is a step in a slope."""
    is_open = cell in mask.open

    def alike(down: int, right: int) -> bool:
        return ((cell[0] + down, cell[1] + right) in mask.open) == is_open

    lines = [(1 << scale) - 1 if is_open else 0] * scale
    for down, right in product((-1, 1), repeat=2):
        is_corner = not (alike(down, 0) or alike(0, right) or alike(down, right))
        if is_corner and (alike(down, -right) or alike(-down, right)):
            bevel = scale // 2 - is_open
            for depth in range(bevel):
                length = bevel - depth
                shift = 0 if right < 0 else scale - length
                lines[depth if down < 0 else -1 - depth] ^= (1 << length) - 1 << shift
    return lines
