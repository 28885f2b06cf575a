"""What a picture would look like without its subject: plain paper, however unevenly lit."""

from itertools import product
from math import sqrt

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from editor.shapes.raster import paper

_SAMPLES = 20  # along each side
_POINTS = list(product(range(_SAMPLES), repeat=2))
_FROM_EDGE = [sorted(min(n, _SAMPLES - 1 - n) for n in point) for point in _POINTS]
# How far from the estimate a sample may be and still count as paper, in each round.
_TOLERANCES = (30, 20, 20, 12)

Channel = list[float]


def backdrop(image: QImage) -> QImage:
    """A smooth surface, fitted first to the corners and then to all that agrees with them."""
    right, bottom, last = image.width() - 1, image.height() - 1, _SAMPLES - 1
    colours = [image.pixelColor(x * right // last, y * bottom // last) for x, y in _POINTS]
    seen = [[c.red() for c in colours], [c.green() for c in colours], [c.blue() for c in colours]]
    start = _paper_colour(colours)
    fitted = [[float(level)] * len(_POINTS) for level in (start.red(), start.green(), start.blue())]

    for tolerance in _TOLERANCES:
        plain = [
            i
            for i in range(len(_POINTS))
            if all(abs(a[i] - b[i]) <= tolerance for a, b in zip(seen, fitted, strict=True))
        ]
        surfaces = _surfaces(plain)
        fitted = [_nearest(channel, surfaces, plain) for channel in seen]

    coarse, result = paper(_SAMPLES, _SAMPLES), paper(image.width(), image.height())
    for (x, y), *levels in zip(_POINTS, *fitted, strict=True):
        coarse.setPixelColor(x, y, QColor(*(min(max(round(level), 0), 255) for level in levels)))
    with QPainter(result) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(result.rect()), coarse, QRectF(0.5, 0.5, last, last))
    return result


def _paper_colour(colours: list[QColor]) -> QColor:
    """That of most of the corners; or white, which closely cropped clip art shows little of."""
    corners = [
        c for c, (near, far) in zip(colours, _FROM_EDGE, strict=True) if near == 0 and far < 3
    ]
    corners.sort(key=QColor.lightness)
    pale = corners[-len(corners) // 5]
    return pale if pale.lightness() > 250 else corners[len(corners) // 2]


def _surfaces(plain: list[int]) -> list[Channel]:
    """Level, sloping and domed surfaces, made orthonormal over the plain samples."""
    surfaces: list[Channel] = []
    for across, down in ((0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2)):
        term = [x**across * y**down for x, y in _POINTS]
        rest = [a - b for a, b in zip(term, _nearest(term, surfaces, plain), strict=True)]
        length = sqrt(sum(rest[i] ** 2 for i in plain))
        if length > 1e-6:
            surfaces.append([value / length for value in rest])
    return surfaces


def _nearest(values: list[int], surfaces: list[Channel], plain: list[int]) -> Channel:
    """The least-squares mixture of the surfaces."""
    mixture = [0.0] * len(values)
    for surface in surfaces:
        weight = sum(values[i] * surface[i] for i in plain)
        mixture = [old + weight * value for old, value in zip(mixture, surface, strict=True)]
    return mixture
