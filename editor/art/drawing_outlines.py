"""The outlines that a drawing's parts can have, and the geometry that moves and trims them."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from editor.art.paths import Contour, Point, box, circle, mapped, polygon

Move = Callable[[Point], Point]
_Step = tuple[Point, ...]

_CHORD = 2.0  # the longest straight piece of a flattened curve, in a drawing about 100 wide
_QUARTERS = [step for step in circle((0, 0), 1) if len(step) == 3]
_UNIT_CIRCLE = ((_QUARTERS[-1][-1],), *_QUARTERS)


def mirrored(point: Point) -> Point:
    return -point[0], point[1]


def placing(x: float, y: float, scale: float = 1, degrees: float = 0) -> Move:
    """Scale, turn clockwise, and put the origin at x and y. A negative scale faces left."""
    cos, sin = (abs(scale) * part(math.radians(degrees)) for part in (math.cos, math.sin))
    flip = math.copysign(1, scale)
    return lambda p: (x + flip * p[0] * cos - p[1] * sin, y + flip * p[0] * sin + p[1] * cos)


def turning(x: float, y: float, degrees: float) -> Move:
    place = placing(x, y, 1, degrees)
    return lambda p: place((p[0] - x, p[1] - y))


def path(data: str) -> tuple[Contour, ...]:
    """SVG path data with the capital commands M, L, H, V, C, Q and Z.

    A general SVG reader takes too long over a gallery of a hundred drawings.
    """
    contours: list[list[_Step]] = []
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        numbers = [float(number) for number in text.split()]
        if command == "M":
            contours.append([(point,) for point in _points(numbers)])
        else:
            contours[-1].extend(_steps(command, numbers, contours[-1]))
    return tuple(map(tuple, contours))


def _steps(command: str, numbers: list[float], before: list[_Step]) -> list[_Step]:
    x, y = before[-1][-1]
    match command, len(numbers):
        case "Z", 0:
            return [before[0]]
        case "H", 1:
            return [((numbers[0], y),)]
        case "V", 1:
            return [((x, numbers[0]),)]
        case "L", _:
            return [(point,) for point in _points(numbers)]
        case "Q", 4:
            return [_bend((x, y), *_points(numbers))]
        case "C", 6:
            return [tuple(_points(numbers))]
    raise ValueError(f"{command} with {len(numbers)} numbers is no path command")


def _points(numbers: Sequence[float]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _bend(start: Point, control: Point, end: Point) -> _Step:
    return _between(start, control, 2 / 3), _between(end, control, 2 / 3), end


def _oval(x: float, y: float, across: float, down: float, degrees: float = 0) -> Contour:
    place = placing(x, y, 1, degrees)
    return mapped(_UNIT_CIRCLE, lambda p: place((p[0] * across, p[1] * down)))


def _box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Contour:
    return box(left, top, right - left, bottom - top, radius)


def _rounded_polygon(radius: float, *numbers: float) -> Contour:
    corners = _points(numbers)
    steps: list[_Step] = []
    for index, corner in enumerate(corners):
        start, end = (
            _between(corner, other, min(0.5, radius / math.dist(corner, other)))
            for other in (corners[index - 1], corners[(index + 1) % len(corners)])
        )
        steps += [(start,), _bend(start, corner, end)]
    return (*steps, steps[0])


def _star(x: float, y: float, outer: float, inner: float, tips: float, blunt: float) -> Contour:
    corners = (
        placing(x, y, 1, 180 * k / tips)((0, -(inner if k % 2 else outer)))
        for k in range(2 * int(tips))
    )
    return _rounded_polygon(blunt, *(number for corner in corners for number in corner))


def _puff(x: float, y: float, across: float, down: float, bumps: float) -> Contour:
    angles = (math.tau * (k + 0.5) / bumps for k in range(int(bumps)))
    dips = [(x + across * math.sin(angle), y - down * math.cos(angle)) for angle in angles]
    steps: list[_Step] = [(dips[0],)]
    for (x0, y0), (x1, y1) in pairwise([*dips, dips[0]]):
        out_x, out_y = (y1 - y0) * 0.45, (x0 - x1) * 0.45
        first = _between((x0 + out_x, y0 + out_y), (x1 + out_x, y1 + out_y), 0.1)
        second = _between((x0 + out_x, y0 + out_y), (x1 + out_x, y1 + out_y), 0.9)
        steps.append((first, second, (x1, y1)))
    return tuple(steps)


OUTLINES: dict[str, Callable[..., Contour]] = {
    "circle": lambda x, y, radius: _oval(x, y, radius, radius),
    "oval": _oval,
    "box": _box,
    "poly": _rounded_polygon,
    "star": _star,
    "puff": _puff,
}


def with_other_half(half: Contour) -> Contour:
    """Carried on through its own reflection, back to where it began."""
    back = [(*step[-2::-1], before[-1]) for before, step in pairwise(half)]
    return (*half, *mapped(((half[-1][-1],), *reversed(back)), mirrored), half[0])


def flattened(contour: Contour, chord: float = _CHORD) -> list[Point]:
    points: list[Point] = []
    for step in contour:
        points.extend(step if len(step) == 1 else _along_curve(chord, points[-1], *step))
    return points


def _along_curve(chord: float, a: Point, b: Point, c: Point, d: Point) -> Iterator[Point]:
    pieces = 3 + int((math.dist(a, b) + math.dist(b, c) + math.dist(c, d)) / chord)
    for piece in range(1, pieces + 1):
        t = piece / pieces
        ka, kb, kc, kd = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        yield (
            ka * a[0] + kb * b[0] + kc * c[0] + kd * d[0],
            ka * a[1] + kb * b[1] + kc * c[1] + kd * d[1],
        )


def overlap(contour: Contour, window: Contour) -> Contour:
    """What a convex, clockwise window shows of a closed contour (Sutherland–Hodgman)."""
    points = flattened(contour)
    for (x0, y0), (x1, y1) in pairwise(flattened(window)):
        depths = [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in points]
        kept = []
        for index, depth in enumerate(depths):
            before = depths[index - 1]
            if (before < -1e-9) != (depth < -1e-9):
                kept.append(_between(points[index - 1], points[index], before / (before - depth)))
            if depth >= -1e-9:
                kept.append(points[index])
        points = kept
    return polygon(*points)
