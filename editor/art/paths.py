"""Lines and curves. As everywhere on a page, x runs right and y runs down."""

import math
from collections.abc import Callable, Iterator, Sequence, Set
from itertools import pairwise

from editor.model.mask import Cell

Point = tuple[float, float]
# A start point, then steps: one point for a line, three for a Bézier curve.
Contour = tuple[tuple[Point, ...], ...]

_KAPPA = 0.5523  # how far along its tangents a quarter circle's control points lie


def polyline(*points: Point) -> Contour:
    return tuple((point,) for point in points)


def polygon(*points: Point) -> Contour:
    return polyline(*points, points[0])


def rounded(corners: Sequence[Point], radius: float) -> Contour:
    """A closed figure of right angles, each rounded off."""
    steps: list[tuple[Point, ...]] = []
    for index, corner in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        pull = radius * (1 - _KAPPA)
        steps.append((_towards(corner, before, radius),))
        steps.append(
            (
                _towards(corner, before, pull),
                _towards(corner, after, pull),
                _towards(corner, after, radius),
            )
        )
    return (*steps, steps[0])


def box(x: float, y: float, width: float, height: float, radius: float) -> Contour:
    return rounded([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], radius)


def circle(centre: Point, radius: float) -> Contour:
    return box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius, radius)


def capsule(start: Point, end: Point, radius: float) -> Contour:
    (x0, y0), (x1, y1) = start, end
    angle = math.atan2(y1 - y0, x1 - x0)
    dx, dy = radius * math.cos(angle), radius * math.sin(angle)
    corners = [
        (x0 - dx + dy, y0 - dy - dx),
        (x1 + dx + dy, y1 + dy - dx),
        (x1 + dx - dy, y1 + dy + dx),
        (x0 - dx - dy, y0 - dy + dx),
    ]
    return rounded(corners, radius)


def spokes(centre: Point, radii: Sequence[float]) -> Contour:
    """A polygon with corners evenly round the centre, the first straight up."""
    turn = math.tau / len(radii)
    return polygon(
        *(
            (centre[0] + radius * math.sin(k * turn), centre[1] - radius * math.cos(k * turn))
            for k, radius in enumerate(radii)
        )
    )


def mapped(contour: Contour, move: Callable[[Point], Point]) -> Contour:
    return tuple(tuple(map(move, step)) for step in contour)


def moved(contour: Contour, origin: Point, scale: float = 1, turn: float = 0) -> Contour:
    """Enlarged and turned clockwise about its own origin, which then goes to the given one."""
    (left, top), cos, sin = origin, scale * math.cos(turn), scale * math.sin(turn)
    return tuple(
        [
            tuple([(left + x * cos - y * sin, top + x * sin + y * cos) for x, y in step])
            for step in contour
        ]
    )


def boundaries(cells: Set[Cell]) -> Iterator[list[Point]]:
    """The corners of each outer edge and each hole, with a cell one unit wide."""
    edges: set[_Edge] = set()
    for (x0, y0), (x1, y1) in pairwise([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]):  # clockwise
        down, right = x0 - x1, y1 - y0  # to the neighbour beyond this side
        edges.update(
            ((col + x0, row + y0), (col + x1, row + y1))
            for row, col in cells
            if (row + down, col + right) not in cells
        )
    following = {edge: _next_edge(edge, edges) for edge in sorted(edges)}
    while following:
        edge, corners = next(iter(following)), list[Point]()
        while edge in following:
            (x0, y0), corner = edge
            edge = following.pop(edge)
            if x0 != edge[1][0] and y0 != edge[1][1]:
                corners.append(corner)
        yield corners


_Edge = tuple[tuple[int, int], tuple[int, int]]


def _next_edge(edge: _Edge, edges: Set[_Edge]) -> _Edge:
    """Turning right first keeps apart two cells that touch only at a corner."""
    (x0, y0), (x, y) = edge
    dx, dy = x - x0, y - y0
    ahead = [(x - dy, y + dx), (x + dx, y + dy), (x + dy, y - dx)]
    return next(((x, y), end) for end in ahead if ((x, y), end) in edges)


def _towards(start: Point, goal: Point, distance: float) -> Point:
    share = distance / math.dist(start, goal)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share
