"""Which cells of a grid a drawing leaves clear for letters, and where the drawing then lies."""

import math
from functools import cache, lru_cache
from itertools import product
from typing import TYPE_CHECKING

from editor.art.drawing_outlines import flattened
from editor.art.drawings import drawing_named, laid_out
from editor.model.artwork import Artwork
from editor.model.limits import MAX_SIDE, MIN_SIDE
from editor.model.mask import Cell, Mask, check_size
from editor.shapes.painting import regions

if TYPE_CHECKING:
    from PIL.Image import Image

_PIXELS = 12  # along a cell
_CLEARANCE = 5.7  # pixels from the middle of a letter to anything drawn
_SPARE = 0.7  # cells by which the area for letters is larger than the grid
_OFF_CENTRE = 0.012  # the share of its cells that a grid must gain to lie a pixel to one side
_LEAST_ISLAND = 12
_LEAST_USEFUL = 30  # cells: five short words


@lru_cache(maxsize=512)
def fit_drawing(name: str, rows: int, cols: int) -> tuple[Mask, Artwork]:
    """The drawing as large as the grid can fill. Far below `smallest_side`, no cell is open."""
    check_size(rows, cols)
    drawing = drawing_named(name)
    left, top, right, bottom = _letter_area(name)
    cell = max((right - left) / (cols + _SPARE), (bottom - top) / (rows + _SPARE))
    # The canvas is the grid with a cell of margin, centred on the area for letters.
    x = (left + right - (cols + 2) * cell) / 2
    y = (top + bottom - (rows + 2) * cell) / 2
    canvas = _PixelBits(name, rows, cols, x, y, _PIXELS / cell)
    across, down = canvas.best_shift()
    islands = regions(canvas.open_cells(across, down))
    cells = frozenset(cell for island in islands if len(island) >= _LEAST_ISLAND for cell in island)
    width, height, _ = laid_out(drawing)
    artwork = Artwork(
        left=round(-x / cell - 1 - across / _PIXELS, 3),
        top=round(-y / cell - 1 - down / _PIXELS, 3),
        width=round(width / cell, 3),
        height=round(height / cell, 3),
        drawing=drawing.name,
    )
    return Mask(rows, cols, cells), artwork


def drawing_size(name: str, side: int) -> tuple[int, int]:
    """The rows and columns that suit a drawing, with `side` cells along the longer."""
    left, top, right, bottom = _letter_area(name)
    cell = max(right - left, bottom - top) / (side + _SPARE)
    rows, cols = (
        max(MIN_SIDE, math.ceil(length / cell - _SPARE - 1e-6))
        for length in (bottom - top, right - left)
    )
    return rows, cols


@cache
def smallest_side(name: str) -> int:
    """The least `side` for `drawing_size` at which a drawing holds a few short words."""
    return next(
        side
        for side in range(math.isqrt(_LEAST_USEFUL), MAX_SIDE)
        if len(fit_drawing(name, *drawing_size(name, side))[0].open) >= _LEAST_USEFUL
    )


@cache
def _letter_area(name: str) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of what can be seen of the parts that hold letters."""
    width, height, _ = laid_out(drawing_named(name))
    scale = 3
    image = _painted(name, (round(width * scale), round(height * scale)), 0, 0, scale)
    left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
    return left / scale, top / scale, right / scale, bottom / scale


# A drawing is painted at many sizes in a row, in search of the one that suits.
_flattened = lru_cache(maxsize=256)(flattened)


def _painted(name: str, size: tuple[int, int], left: float, top: float, scale: float) -> "Image":
    """White wherever a letter may stand."""
    from PIL import Image, ImageDraw

    image = Image.new("1", size)
    pen = ImageDraw.Draw(image)
    for figure, holds_letters, _ in laid_out(drawing_named(name))[2]:
        width = math.ceil(figure.line * scale) | 1  # only an odd width lies evenly on its line
        for contour in figure.contours:
            points = [
                (round((x - left) * scale), round((y - top) * scale))
                for x, y in _flattened(contour)
            ]
            if figure.fill or not figure.line:
                pen.polygon(points, fill=int(holds_letters))
            if figure.line:
                pen.line(points, fill=0, width=width)
            if figure.line and width > 3:
                for x, y in points:
                    pen.ellipse((x - width / 2, y - width / 2, x + width / 2, y + width / 2), 0)
    return image


class _PixelBits:
    """A drawing's pixels as the bits of one integer, so that one shift moves them all."""

    def __init__(self, name: str, rows: int, cols: int, x: float, y: float, scale: float) -> None:
        self._rows, self._cols = rows, cols
        self._stride = math.ceil((cols + 2) * _PIXELS / 8) * 8
        image = _painted(name, (self._stride, (rows + 2) * _PIXELS), x, y, scale)
        self._clear = int.from_bytes(image.tobytes("raw", "1;R"), "little")
        self._roomy = self._clear
        reach = range(-int(_CLEARANCE), int(_CLEARANCE) + 1)
        for across, down in product(reach, reach):
            if math.hypot(across, down) <= _CLEARANCE:
                self._roomy &= self._seen_from(self._clear, across, down)
        first_row = sum(1 << self._bit((0, col)) for col in range(cols))
        self._middles = sum(first_row << row * _PIXELS * self._stride for row in range(rows))

    def best_shift(self) -> tuple[int, int]:
        """How many pixels right and down to move the grid so that most letters fit."""

        def worth(shift: tuple[int, int]) -> tuple[float, int]:
            cells = _without_strays(self._roomy_middles(*shift))
            return cells.bit_count() * (1 - _OFF_CENTRE * abs(shift[0])), -abs(shift[1])

        reach = range(-_PIXELS // 2, _PIXELS // 2 + 1)
        return max(product(reach, reach), key=worth)

    def open_cells(self, across: int, down: int) -> set[Cell]:
        cells = self._roomy_middles(across, down)
        # Neighbours in a row or column leave no room for a line between them. Diagonal ones do.
        for side in (-1, 1):
            parted = cells & self._seen_from(cells, side * _PIXELS, _PIXELS)
            way = -1
            for step in range(_PIXELS):
                for lower in (step, step + 1):  # a staircase cannot slip through a thin line
                    way &= self._seen_from(self._clear, across + side * step, down + lower)
            cells &= ~(parted & ~way)
        cells = _without_strays(cells)
        grid = product(range(self._rows), range(self._cols))
        digits = f"{cells:b}"[::-1]
        return {cell for cell in grid if digits.startswith("1", self._bit(cell))}

    def _roomy_middles(self, across: int, down: int) -> int:
        return self._seen_from(self._roomy, across, down) & self._middles

    def _seen_from(self, bits: int, across: int, down: int) -> int:
        """Each pixel takes the value of the one that far right and down from it."""
        distance = down * self._stride + across
        return bits >> distance if distance >= 0 else bits << -distance

    def _bit(self, cell: Cell) -> int:
        y, x = (index * _PIXELS + _PIXELS * 3 // 2 for index in cell)
        return y * self._stride + x


def _without_strays(cells: int) -> int:
    """One or two letters by themselves in a row look like a mistake."""
    flanked = cells & cells << _PIXELS & cells >> _PIXELS
    return flanked | flanked << _PIXELS | flanked >> _PIXELS
