"""Small pictures in whichever corners a grid leaves empty."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from editor.art.figures import Art, Placed, fitted
from editor.art.paths import Contour, Point
from editor.writers.content import Frame
from editor.writers.page.extent import extent_of

_SIDES = (76.0, 66.0, 56.0)
_CLEARANCE = 8.0
_STEPS = 8  # along each line or curve


@lru_cache(maxsize=8)
def corner_pictures(
    pictures: tuple[Art, ...], frame: Frame, cell: float, width: float, height: float
) -> tuple[Placed, ...]:
    """For an area with the grid in its middle: the top corners first."""
    if not pictures or frame.numbered:
        return ()
    grid_width, grid_height = extent_of(frame).size(cell)
    left, top = extent_of(frame).point(0, 0, cell)
    left, top = left + (width - grid_width) / 2, top + (height - grid_height) / 2
    inked = [(left + x * cell, top + y * cell) for x, y in _inked(frame)]
    placed = []
    for art, (right, down) in zip(pictures, ((0, 0), (1, 0), (0, 1), (1, 1)), strict=False):
        for side in _SIDES:
            x, y = right * (width - side), down * (height - side)
            if 2 * side < min(width, height) and _is_clear(x, y, side, inked):
                placed.append(fitted(art, x, y, side, side))
                break
    return tuple(placed)


def _is_clear(left: float, top: float, side: float, inked: list[Point]) -> bool:
    near, far = -_CLEARANCE, side + _CLEARANCE
    return not any(near < x - left < far and near < y - top < far for x, y in inked)


def _inked(frame: Frame) -> Iterator[Point]:
    """Points, in cells, all over the letters and along every line."""
    for row, col in frame.cells:
        yield from ((col + x, row + y) for x in (0, 0.5, 1) for y in (0, 0.5, 1))
    yield from _along(frame.outline)


def _along(contours: Iterable[Contour]) -> Iterator[Point]:
    for contour in contours:
        for before, step in pairwise(contour):
            for count in range(_STEPS):
                yield _part_way([before[-1], *step], count / _STEPS)


def _part_way(points: list[Point], share: float) -> Point:
    """Along a line or a Bézier curve, by De Casteljau's rule."""
    while len(points) > 1:
        points = [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise(points)
        ]
    return points[0]
