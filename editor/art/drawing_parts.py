"""Reads the parts of a drawing, one a line, in the notation of docs/drawings.md."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from editor.art import drawing_outlines as outlines
from editor.art.figures import BLACK, WHITE, Figure
from editor.art.paths import Contour, mapped
from editor.model.resources import RESOURCES

LINE, FINE_LINE = 0.8, 0.5  # in a drawing about 100 wide

# Each option, with the count of numbers that follow it.
_OPTIONS = {
    **dict.fromkeys(["letters", "flat", "fine", "both", "whole", "inside"], 0),
    "tube": 1,
    "repeat": 3,
    "around": 3,
}
_Options = dict[str, list[float]]


class DrawingPart(NamedTuple):
    """A figure, and what it means for the letters and for the form to colour in."""

    figure: Figure
    holds_letters: bool = False
    is_shading: bool = False  # colour with no outline, which line art leaves out

    @property
    def is_visible(self) -> bool:
        """An invisible part is there only to keep letters away."""
        return bool(self.figure.fill or self.figure.line)

    def moved(self, move: outlines.Move, scale: float = 1) -> "DrawingPart":
        """Outlines keep their weight at any scale, but a tube grows with its drawing."""
        figure = self.figure
        contours = tuple(mapped(contour, move) for contour in figure.contours)
        edges = 2 * LINE if figure.colour == BLACK else 0
        line = (figure.line - edges) * scale + edges if figure.line > edges else figure.line
        return self._replace(figure=figure._replace(contours=contours, line=line))


@cache
def data_file(name: str) -> dict[str, Any]:
    path = RESOURCES / "drawings" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def colour_named(name: str) -> str:
    return str(data_file("house-style")["colours"][name])


@cache
def read_parts(text: str) -> tuple[DrawingPart, ...]:
    """In the order of painting."""
    parts: list[DrawingPart] = []
    surface: Contour = ()  # what "inside" trims to
    for line in filter(None, map(str.strip, text.splitlines())):
        try:
            options, (first, *rest) = _options(line.split())
            if first == "use":
                new = _shared(rest[0], *map(float, rest[1:]))
            elif first == "clear":
                new = [DrawingPart(Figure(_contours(rest, options)))]
            else:
                contours = _contours(rest, options)
                if "inside" in options:
                    contours = (outlines.overlap(surface, contours[0]),)
                else:
                    surface = contours[0]
                new = _painted(contours, first, options)
            parts.extend(_copies(new, options))
        except (LookupError, TypeError, ValueError) as error:
            raise ValueError(f"This part of a drawing makes no sense: {line}") from error
    return tuple(parts)


def _options(words: list[str]) -> tuple[_Options, list[str]]:
    options = {}
    while words[0] in _OPTIONS:
        end = 1 + _OPTIONS[words[0]]
        options[words[0]] = [float(number) for number in words[1:end]]
        words = words[end:]
    return options, words


def _shared(
    name: str, x: float, y: float, scale: float = 1, degrees: float = 0
) -> list[DrawingPart]:
    place = outlines.placing(x, y, scale, degrees)
    parts = read_parts(data_file("house-style")["shared"][name])
    return [part.moved(place, abs(scale)) for part in parts]


def _contours(words: list[str], options: _Options) -> tuple[Contour, ...]:
    if words[0] in outlines.OUTLINES:
        return (outlines.OUTLINES[words[0]](*map(float, words[1:])),)
    contours = outlines.path(" ".join(words))
    return tuple(map(outlines.with_other_half, contours)) if "whole" in options else contours


def _painted(
    contours: tuple[Contour, ...], colour_name: str, options: _Options
) -> list[DrawingPart]:
    colour = None if colour_name == "line" else colour_named(colour_name)
    flat = "flat" in options
    is_shading = flat and colour not in (BLACK, WHITE)
    if "tube" in options and colour:
        (width,) = options["tube"]
        core = DrawingPart(Figure(contours, width, colour), is_shading=is_shading)
        return [core] if flat else [DrawingPart(Figure(contours, width + 2 * LINE)), core]
    line = 0 if flat else FINE_LINE if "fine" in options else LINE
    return [DrawingPart(Figure(contours, line, fill=colour), "letters" in options, is_shading)]


def _copies(parts: list[DrawingPart], options: _Options) -> Iterator[DrawingPart]:
    if "repeat" in options:
        count, across, down = options["repeat"]
        moves = [outlines.placing(k * across, k * down) for k in range(int(count))]
        parts = [part.moved(move) for move in moves for part in parts]
    if "around" in options:
        count, x, y = options["around"]
        moves = [outlines.turning(x, y, 360 * k / count) for k in range(int(count))]
        parts = [part.moved(move) for move in moves for part in parts]
    yield from parts
    if "both" in options:
        yield from (part.moved(outlines.mirrored) for part in parts)
