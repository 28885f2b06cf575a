"""Small signs, drawn because fonts cannot be relied on to have them. Each sits on a line of
text of the given size."""

import math
from functools import lru_cache

from editor.art.figures import BLACK, Figure
from editor.art.paths import Point, box, circle, polygon, polyline, spokes
from editor.model.direction import Direction
from editor.model.sheet import Level
from editor.writers.page.blocks import Block
from editor.writers.page.typesetting import DROP, RISE


@lru_cache(maxsize=32)
def tick_box(size: float) -> Block:
    side, (x, y) = 0.8 * size, _centre(size)
    return _sign(size, Figure((box(x - side / 2, y - side / 2, side, side, 0.14 * size),), 0.8))


@lru_cache(maxsize=256)
def bullet(size: float, colour: str | None) -> Block:
    """With a colour, large enough to match with a word in the grid."""
    radius = (0.34 if colour else 0.13) * size
    return _sign(size, Figure((circle(_centre(size), radius),), fill=colour or BLACK))


def star(size: float, colour: str | None) -> Block:
    radii = [0.48 * size, 0.2 * size] * 5
    return _sign(size, Figure((spokes(_centre(size), radii),), fill=colour or BLACK))


@lru_cache(maxsize=32)
def ring(size: float) -> Block:
    """Large enough to hold a letter or two."""
    return _sign(size, Figure((circle(_centre(size), 0.56 * size),), 0.8))


def level_mark(level: Level, size: float) -> Block:
    """Shapes with no order among them, so that pupils cannot tell who has the easier sheet."""
    centre, radius = _centre(size), 0.4 * size
    outline = {
        "support": circle(centre, 0.8 * radius),
        "core": spokes(centre, [radius] * 3),
        "challenge": spokes(centre, [radius] * 4),
    }[level]
    return _sign(size, Figure((outline,), fill=BLACK))


@lru_cache(maxsize=32)
def arrow(direction: Direction, size: float) -> Block:
    x, y = _centre(size)
    unit = size / math.hypot(direction.col_step, direction.row_step)
    dx, dy = direction.col_step * unit, direction.row_step * unit

    def at(along: float, across: float = 0) -> Point:
        return x + along * dx - across * dy, y + along * dy + across * dx

    shaft = Figure((polyline(at(-0.44), at(0.15)),), 0.09 * size)
    head = Figure((polygon(at(0.5), at(0.1, 0.22), at(0.1, -0.22)),), fill=BLACK)
    return _sign(size, shaft, head)


def _centre(size: float) -> Point:
    return size / 2, (RISE - 0.35) * size


def _sign(size: float, *figures: Figure) -> Block:
    return Block(size, (RISE + DROP) * size, figures)
