"""Our own word pictures, for the nouns that OpenMoji lacks.

Each is a few steps in resources/pictures/sketches-*.toml. docs/pictures.md explains them.
"""

import cmath
import math
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files

from editor.art.figures import BLACK, WHITE, Art, Figure
from editor.art.openmoji import SIDE, openmoji
from editor.art.paths import Contour
from editor.art.svg_reading import layers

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
_MIDDLE = complex(SIDE / 2, SIDE / 2)


@cache
def sketch(name: str, colour: bool = True) -> Art:
    steps = [step.split() for step in _sketches()[name].split(";")]
    figures = [figure for step in steps for figure in _drawn(step, colour)]
    used = (_used(step[step.index("use") + 1], colour) for step in steps if "use" in step)
    return Art(SIDE, SIDE, tuple(figures), credit=max((art.credit for art in used), default=""))


def is_sketched(name: str) -> bool:
    return name in _sketches()


@cache
def _sketches() -> Mapping[str, str]:
    folder = files("editor.resources.pictures").iterdir()
    texts = (file.read_text(encoding="utf-8") for file in folder if "sketches" in file.name)
    return {name: steps for text in texts for name, steps in tomllib.loads(text).items()}


def _drawn(step: Sequence[str], colour: bool) -> list[Figure]:
    def paint(name: str) -> str:
        return _PAINTS[name] if colour or name == "black" else WHITE

    match step:
        case ["use", name]:
            return list(_used(name, colour).figures)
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


def _used(name: str, colour: bool) -> Art:
    """OpenMoji's picture with this code, or another sketch."""
    return sketch(name, colour) if is_sketched(name) else openmoji(name, colour)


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
