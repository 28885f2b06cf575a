"""The page styles' borders: small shapes set along a band at the edge of the page."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import cycle, pairwise

from editor.art.figures import BLACK, WHITE, Art, Figure
from editor.art.paths import Contour, Point, box, circle, moved, polygon, polyline, spokes

BAND = 18.0  # points
_MIDDLE = BAND / 2
_PEN = 0.8
_ORIGIN = (0.0, 0.0)
_BRIGHT = ("#ff8787", "#ffd43b", "#8ce99a", "#74c0fc", "#d0a2f7")

_Motif = tuple[Figure, ...]  # about the origin, and no wider than the band


@lru_cache(maxsize=32)
def border(style: str, width: float, height: float, colour: bool) -> Art | None:
    """Without colour every shape is a black line round white, which any copier can print."""
    if style not in _BORDERS:
        return None
    figures = tuple(_BORDERS[style](width, height))
    if not colour:
        figures = tuple(each._replace(colour=BLACK, fill=each.fill and WHITE) for each in figures)
    return Art(width, height, figures)


def _sunshine(width: float, height: float) -> Iterator[Figure]:
    scallops = (_filled(circle(_ORIGIN, 8.4), colour) for colour in ("#ffd43b", "#ffa94d"))
    yield from _round_page(width, height, 16.8, *scallops)
    inside = box(_MIDDLE + 1, _MIDDLE + 1, width - BAND - 2, height - BAND - 2, 4)
    yield Figure((inside,), 1.2, fill=WHITE)


def _meadow(width: float, height: float) -> Iterator[Figure]:
    yield _thread(width, height, "#37b24d")
    above, below = _turned(_leaf("#8ce99a"), 0.9, 0.7, (1, -4)), _leaf("#69db7c")
    pair = (*above, *_turned(below, 2.24, 0.7, (1, 4)))
    flowers = (_flower(colour) for colour in ("#faa2c1", WHITE, "#d0bfff"))
    yield from _round_page(width, height, 24, *(s for f in flowers for s in (f, pair)), turn=True)


def _ocean(width: float, height: float) -> Iterator[Figure]:
    count = round(width / 30)
    step = (width - 2) / count
    for top, down in ((0.0, 1), (height, -1)):
        crests: list[tuple[Point, ...]] = [((1, top + down),), ((1, top + down * 8),)]
        for left in (1 + index * step for index in range(count)):
            low, high = top + down * 19, top + down * 8
            crests.append(((left + step / 4, low), (left + 3 * step / 4, low), (left + step, high)))
        wave = (*crests, ((width - 1, top + down),), crests[0])
        yield Figure((wave,), _PEN, fill="#a5d8ff")
    bubbles = cycle(((6, -2), (3, 4), (4.5, -1), (2, -4), (3.5, 3)))
    for x in (_MIDDLE, width - _MIDDLE):
        for (_, y), _ in _along((x, 32), (x, height - 12), 21):
            radius, aside = next(bubbles)
            yield Figure((circle((x + aside, y), radius),), _PEN, fill="#d0ebff")


def _space(width: float, height: float) -> Iterator[Figure]:
    dot = _filled(circle(_ORIGIN, 1.6), "#748ffc")
    sparkle = _filled(spokes(_ORIGIN, [6.5, 1.8] * 4), "#d0bfff")
    planet = (
        *_filled(circle(_ORIGIN, 5.2), "#ffa94d"),
        Figure((moved(box(-8.6, -1.2, 17.2, 2.4, 1.2), _ORIGIN, 1, -0.4),), 0.7, fill="#ffec99"),
    )
    star = _star("#ffd43b")
    yield from _round_page(width, height, 17, star, dot, sparkle, dot, planet, dot, sparkle, dot)


def _party(width: float, height: float) -> Iterator[Figure]:
    colours, count = cycle(_BRIGHT), round(width / 21)
    step = (width - 2) / count
    for left in (1 + index * step for index in range(count)):
        flag = polygon((left, 1), (left + step, 1), (left + step / 2, BAND + 1))
        yield Figure((flag,), _PEN, fill=next(colours))
    confetti = cycle((circle(_ORIGIN, 3.2), box(-5.5, -2, 11, 4, 1), spokes(_ORIGIN, [5] * 3)))
    corners = [(_MIDDLE, 34), (_MIDDLE, height - _MIDDLE)]
    corners += [(width - x, y) for x, y in reversed(corners)]
    places = (place for start, end in pairwise(corners) for place, _ in _along(start, end, 21))
    for index, (x, y) in enumerate([*places, corners[-1]]):
        aside = 2.5 * (-1) ** index
        piece = moved(next(confetti), (x + aside, y + aside), 1, 1.3 * index)
        yield Figure((piece,), 0.7, fill=next(colours))


def _winter(width: float, height: float) -> Iterator[Figure]:
    arm = (polyline(_ORIGIN, (0, -8.2)), polyline((-2.5, -7), (0, -4.6), (2.5, -7)))
    arms = tuple(moved(line, _ORIGIN, 1, k * math.tau / 6) for k in range(6) for line in arm)
    flake = (Figure(arms, 1.1, "#339af0"),)
    ball = _filled(circle(_ORIGIN, 2.4), "#d0ebff")
    yield from _round_page(width, height, 17, flake, ball, _turned(flake, 0.52, 0.7), ball)


def _autumn(width: float, height: float) -> Iterator[Figure]:
    colours = ("#ff922b", "#ffd43b", "#f06548", "#c0ca33", "#c98b4f")
    turns = (0.9, 2.3, -0.7, 1.9, 3.9)
    leaves = (_turned(_leaf(colour), turn) for colour, turn in zip(colours, turns, strict=True))
    yield from _round_page(width, height, 22, *leaves)


def _notebook(width: float, height: float) -> Iterator[Figure]:
    yield Figure((box(8, 4, width - 9, height - 5, 8),), _PEN, fill="#a5d8ff")
    yield Figure((box(5, 1, width - 10, height - 6, 8),), 1.2, fill=WHITE)
    for (_, y), _ in _along((0, 24), (0, height - 4), 24):
        yield Figure((circle((14, y), 3.2),), _PEN, fill="#dee2e6")
        yield Figure((box(0.6, y - 1.7, 14.6, 3.4, 1.7),), _PEN, fill="#adb5bd")


def _colouring(width: float, height: float) -> Iterator[Figure]:
    half = (((0, 7.6),), ((-13, -1.5), (-6.5, -11.5), (0, -4)))
    heart = _filled((*half, ((6.5, -11.5), (13, -1.5), (0, 7.6))), WHITE)
    ring = _filled(circle(_ORIGIN, 5.5), WHITE)
    yield from _round_page(width, height, 22, _star(WHITE), ring, heart, _flower(WHITE))


_BORDERS: dict[str, Callable[[float, float], Iterator[Figure]]] = {
    "sunshine": _sunshine,
    "meadow": _meadow,
    "ocean": _ocean,
    "space": _space,
    "party": _party,
    "winter": _winter,
    "autumn": _autumn,
    "notebook": _notebook,
    "colouring": _colouring,
}


def _round_page(
    width: float, height: float, spacing: float, *shapes: _Motif, turn: bool = False
) -> Iterator[Figure]:
    """The shapes in turn, clockwise from a corner. With `turn` they follow the band's direction."""
    right, bottom = width - _MIDDLE, height - _MIDDLE
    corners = [(_MIDDLE, _MIDDLE), (right, _MIDDLE), (right, bottom), (_MIDDLE, bottom)]
    sides = pairwise([*corners, corners[0]])
    places = (place for start, end in sides for place in _along(start, end, spacing))
    for (at, angle), shape in zip(places, cycle(shapes)):
        yield from _turned(shape, angle if turn else 0, at=at)


def _along(start: Point, end: Point, spacing: float) -> Iterator[tuple[Point, float]]:
    """An even number of places, so that shapes that alternate have the same one in each corner."""
    (x0, y0), (x1, y1) = start, end
    count = 2 * max(round(math.dist(start, end) / spacing / 2), 1)
    for step in range(count):
        share = step / count
        yield (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share), math.atan2(y1 - y0, x1 - x0)


def _turned(shape: _Motif, angle: float, scale: float = 1, at: Point = _ORIGIN) -> _Motif:
    return tuple(
        figure._replace(contours=tuple(moved(each, at, scale, angle) for each in figure.contours))
        for figure in shape
    )


def _filled(contour: Contour, colour: str) -> _Motif:
    return (Figure((contour,), _PEN, fill=colour),)


def _star(colour: str) -> _Motif:
    return _filled(spokes((0, 0.6), [8.6, 4] * 5), colour)


def _leaf(colour: str) -> _Motif:
    blade = (((0, -9),), ((7, -4), (6.5, 4), (0, 6.5)), ((-6.5, 4), (-7, -4), (0, -9)))
    return (*_filled(blade, colour), Figure((polyline((0, -4), (0, 9)),), 0.7))


def _flower(colour: str) -> _Motif:
    petals = (moved(circle((0, -4.9), 3.5), _ORIGIN, 1, k * math.tau / 5) for k in range(5))
    middle = _filled(circle(_ORIGIN, 2.8), "#ffd43b")
    return (*(Figure((petal,), 0.7, fill=colour) for petal in petals), *middle)


def _thread(width: float, height: float, colour: str) -> Figure:
    return Figure((box(_MIDDLE, _MIDDLE, width - BAND, height - BAND, 2),), 1.2, colour)
