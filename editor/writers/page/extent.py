"""How much room a grid takes, and how large its letters are."""

from functools import lru_cache
from typing import NamedTuple

from editor.art.paths import Point
from editor.model.mask import Cell
from editor.writers.content import Frame, Look

LARGE_PRINT = 24.0  # points
RIM = 1.0  # room for the half of the outline that lies outside the cells
NUMBERS = 0.75  # cells of room for the rows' and columns' numbers
# A letter's size, as a share of its cell.
_PLAIN_LETTER, _LETTER, _LARGE_LETTER, _TIGHT_LETTER = 0.62, 0.66, 0.74, 0.78


class Extent(NamedTuple):
    """The box round the open cells and all that is drawn with them, measured in cells."""

    top: float
    left: float
    rows: float
    cols: float

    def cell_within(self, width: float, height: float) -> float:
        return min((width - 2 * RIM) / self.cols, (height - 2 * RIM) / self.rows)

    def size(self, cell: float) -> tuple[float, float]:
        return self.cols * cell + 2 * RIM, self.rows * cell + 2 * RIM

    def point(self, row: float, col: float, cell: float) -> Point:
        return RIM + (col - self.left) * cell, RIM + (row - self.top) * cell

    def centre(self, at: Cell, cell: float) -> Point:
        return self.point(at[0] + 0.5, at[1] + 0.5, cell)


@lru_cache(maxsize=16)
def extent_of(frame: Frame) -> Extent:
    points: list[Point] = [(col + side, row + side) for row, col in frame.cells for side in (0, 1)]
    points += [point for contour in frame.outline for step in contour for point in step]
    if placed := frame.artwork:
        width, height = placed.art.width * placed.scale, placed.art.height * placed.scale
        points += [(placed.x, placed.y), (placed.x + width, placed.y + height)]
    xs, ys = zip(*points, strict=True)
    numbers = NUMBERS if frame.numbered else 0
    top, left = min(ys) - numbers, min(xs) - numbers
    return Extent(top, left, max(ys) - top, max(xs) - left)


def wanted_letter_size(look: Look) -> float | None:
    """The size that the grid keeps even if its list has to go overleaf."""
    return look.letter_size or (LARGE_PRINT if look.large_print else None)


def letter_size(look: Look, cell: float) -> float:
    """On the pupil's page. Letters are set closer where that reaches the size that is wanted."""
    closest = _TIGHT_LETTER * cell
    if look.letter_size:
        return min(look.letter_size, closest)
    share = _LARGE_LETTER if look.large_print else _LETTER
    usual = (share if look.style.fills_page else _PLAIN_LETTER) * cell
    return max(usual, min(LARGE_PRINT, closest)) if look.large_print else usual


def usual_cell(letters: float) -> float:
    return letters / _PLAIN_LETTER


def tightest_cell(letters: float) -> float:
    return letters / _TIGHT_LETTER + 0.01  # rounding must not leave the letters short
