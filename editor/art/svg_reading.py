"""An SVG's shapes as figures. It is enough for flat pictures: no gradients, masks or text."""

from collections.abc import Iterator
from io import StringIO
from typing import Any

from editor.art.figures import Figure
from editor.art.paths import Contour, Point


def layers(svg: str) -> dict[str, list[Figure]]:
    """The figures of each outermost group by its id, in the order of painting."""
    import svgelements

    found: dict[str, list[Figure]] = {}
    for top in svgelements.SVG.parse(StringIO(svg), reify=True):
        inner = top.select() if isinstance(top, svgelements.Group) else [top]
        shapes = (each for each in inner if isinstance(each, svgelements.Shape))
        found.setdefault(top.id or "", []).extend(filter(None, map(_figure, shapes)))
    return found


def _figure(shape: Any) -> Figure | None:
    import svgelements

    fill, stroke = (_colour(each) for each in (shape.fill, shape.stroke))
    path = svgelements.Path(shape)
    path.reify()
    path.approximate_arcs_with_cubics(0.25)
    contours = tuple(contour for contour in _contours(path) if len(contour) > 1)
    if not contours or not (fill or stroke):
        return None
    figure = Figure(contours, fill=fill, even_odd=shape.values.get("fill-rule") == "evenodd")
    return figure._replace(line=path.stroke_width, colour=stroke) if stroke else figure


def _colour(paint: Any) -> str | None:
    return None if paint is None or paint.value is None or not paint.alpha else str(paint.hexrgb)


def _contours(path: Any) -> Iterator[Contour]:
    import svgelements

    steps: list[tuple[Point, ...]] = []
    for segment in path:
        if isinstance(segment, svgelements.Move):
            yield tuple(steps)
            steps = []
        points = [segment.end]
        if isinstance(segment, svgelements.CubicBezier):
            points = [segment.control1, segment.control2, segment.end]
        elif isinstance(segment, svgelements.QuadraticBezier):
            pulled = (end + (segment.control - end) * (2 / 3) for end in (segment.start, points[0]))
            points = [*pulled, segment.end]
        steps.append(tuple((round(point.x, 3), round(point.y, 3)) for point in points))
    yield tuple(steps)
