"""Draws word pictures: OpenMoji's, our touches to them, and our own for the nouns that it lacks.

A sketch is a few steps in resources/pictures/sketches-*.toml. docs/pictures.md explains them.
"""

import cmath
import math
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

from editor.art.figures import BLACK, WHITE, Art, Figure
from editor.art.openmoji import CREDIT, SIDE, marked, openmoji, traced
from editor.art.paths import Contour, circle
from editor.art.svg_reading import layers
from editor.model.resources import RESOURCES

# OpenMoji's own colours, so that the two kinds of picture sit together.
_PAINTS = {
    "black": BLACK,
    "white": WHITE,
    "grey": "#d0cfce",
    "steel": "#9b9b9a",
    "slate": "#555555",
    "red": "#ea5a47",
    "crimson": "#d22f27",
    "pink": "#ffa7c0",
    "orange": "#f4aa41",
    "rust": "#e27022",
    "yellow": "#fcea2b",
    "gold": "#f1b31c",
    "lime": "#b1cc33",
    "green": "#5c9e31",
    "sky": "#92d3f5",
    "blue": "#61b2e4",
    "navy": "#1e50a0",
    "lilac": "#b399c8",
    "purple": "#8967aa",
    "cream": "#fadcbc",
    "sand": "#debb90",
    "tan": "#c19a65",
    "brown": "#a57939",
    "umber": "#6a462f",
}
_PENS = {"line": 2.0, "thin": 1.2}
_ELEMENTS = {
    "circle": '<circle cx="{}" cy="{}" r="{}"/>',
    "oval": '<ellipse cx="{}" cy="{}" rx="{}" ry="{}"/>',
    "box": '<rect x="{}" y="{}" width="{}" height="{}" rx="{}"/>',
}
_EYE = 1.4
_LEAST_SIDE = 50  # a smaller picture would be enlarged until its lines looked heavy
_MARGIN = 3
_MIDDLE = complex(SIDE / 2, SIDE / 2)


def word_picture(name: str, code: str, colour: bool) -> Art:
    """Our sketch of this name, or else OpenMoji's picture, cropped so that it fills its square."""
    steps = sketches().get(name, f"use {code}")
    figures = _all_drawn(steps, colour)
    points = [point for figure in figures for point in _extremes(figure)]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    side = max(max(xs) - min(xs), max(ys) - min(ys), _LEAST_SIDE) + 2 * _MARGIN
    shift = complex(side - max(xs) - min(xs), side - max(ys) - min(ys)) / 2
    centred = tuple(_moved(figures, lambda point: point + shift))
    return Art(side, side, centred, credit=CREDIT if _borrows(steps) else "")


def _borrows(steps: str) -> bool:
    used = re.findall(r"(?:use|trace|mark) ([^;]+)", steps)
    return any(name not in sketches() or _borrows(sketches()[name]) for name in used)


def _extremes(figure: Figure) -> Iterator[complex]:
    reach = complex(figure.line, figure.line) / 2
    for contour in figure.contours:
        for point in _along(contour):
            yield from (point - reach, point + reach)


def _along(contour: Contour) -> Iterator[complex]:
    """Each step's end, and points on each curve: its control points can lie far outside it."""
    here = 0j
    for step in contour:
        *controls, end = (complex(*point) for point in step)
        if controls:
            first, second = controls
            for t, u in (0.25, 0.75), (0.5, 0.5), (0.75, 0.25):
                yield u**3 * here + 3 * t * u * (u * first + t * second) + t**3 * end
        yield (here := end)


@cache
def sketches() -> Mapping[str, str]:
    folder = (RESOURCES / "pictures").iterdir()
    texts = (file.read_text(encoding="utf-8") for file in folder if "sketches" in file.name)
    return {name: steps for text in texts for name, steps in tomllib.loads(text).items()}


def _all_drawn(steps: str, colour: bool) -> list[Figure]:
    return [figure for step in steps.split(";") for figure in _drawn(step.split(), colour)]


def _drawn(step: Sequence[str], colour: bool) -> list[Figure]:
    def paint(name: str) -> str:
        return _PAINTS[name] if colour or name == "black" else WHITE

    match step:
        case ["use", *words] if (name := " ".join(words)) in sketches():
            return _all_drawn(sketches()[name], colour)
        case ["trace", code] if not colour:
            return traced(code)
        case ["mark", code] if not colour:
            return marked(code)
        case ["use" | "trace" | "mark", code]:
            return list(openmoji(code, colour).figures)
        case ["eye", x, y]:
            return [Figure((circle((float(x), float(y)), _EYE),), fill=BLACK)]
        case ["at", x, y, size, *rest]:
            scale, corner = float(size) / SIDE, complex(float(x), float(y))
            moved = _moved(_drawn(rest, colour), lambda point: corner + point * scale)
            # Lines shrink less than the picture, or they would fade beside the others.
            return [figure._replace(line=figure.line * math.sqrt(scale)) for figure in moved]
        case ["turn", degrees, *rest]:
            return _turned(_drawn(rest, colour), float(degrees))
        case ["round", count, *rest]:
            figures, times = _drawn(rest, colour), int(count)
            return [each for n in range(times) for each in _turned(figures, 360 * n / times)]
        case ["mirror", *rest]:
            figures = _drawn(rest, colour)
            return [*figures, *_moved(figures, lambda point: SIDE - point.conjugate())]
        case ["line" | "thin" as pen, *shape]:
            return [Figure(_contours(shape), _PENS[pen])]
        case ["flat", name, *shape]:
            return [Figure(_contours(shape), fill=paint(name))]
        case ["tube", name, width, *shape]:
            inside = Figure(_contours(shape), float(width), paint(name))
            return [Figure(inside.contours, inside.line + 2 * _PENS["line"]), inside]
        case _:
            return [Figure(_contours(step[1:]), _PENS["line"], fill=paint(step[0]))]


def _contours(shape: Sequence[str]) -> tuple[Contour, ...]:
    kind, *numbers = shape
    element = _ELEMENTS.get(kind, f'<path d="{" ".join(shape)}"/>').format(*numbers, 0)
    return layers(f"<svg>{element}</svg>")[""][0].contours


def _turned(figures: Sequence[Figure], degrees: float) -> list[Figure]:
    turn = cmath.rect(1, math.radians(degrees))
    return list(_moved(figures, lambda point: _MIDDLE + (point - _MIDDLE) * turn))


def _moved(figures: Sequence[Figure], move: Callable[[complex], complex]) -> Iterator[Figure]:
    def moved(contour: Contour) -> Contour:
        steps = ((move(complex(*point)) for point in step) for step in contour)
        return tuple(tuple((round(z.real, 2), round(z.imag, 2)) for z in step) for step in steps)

    return (figure._replace(contours=tuple(map(moved, figure.contours))) for figure in figures)
