"""A page worked out for a printer beforehand, so that painting it takes very little time.

Lengths are in whole dots. Qt writes any other number with many decimals, which would make a job
more than twice as large, and slow to send.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen

from editor.art.figures import Art, Figure, Placed
from editor.art.qt_painting import qt_path, qt_pen
from editor.writers.content import MARGIN
from editor.writers.page.blocks import Block, inks
from editor.writers.page.drawn_text import drawn_letters

DOTS_PER_INCH = 1200
_DOTS_PER_POINT = DOTS_PER_INCH / 72


class _QtFigure(NamedTuple):
    """A figure, as Qt paints it."""

    path: QPainterPath
    pen: QPen
    brush: QBrush


class _Bitmap(NamedTuple):
    """One of the author's pictures, as Qt paints it."""

    image: QImage
    box: QRectF
    is_lossless: bool


class PrintMark(NamedTuple):
    """Something to paint, and where."""

    x: int
    y: int
    opacity: float
    what: _QtFigure | _Bitmap
    is_turned: bool = False  # a quarter to the left, about the paper's top left corner


class PageMarker:
    """Turns one job's pages into marks. A picture or letter that they share is prepared once."""

    def __init__(self, paper: QSizeF) -> None:
        """`paper` is in points."""
        self._paper = paper
        self._picture = lru_cache(maxsize=None)(self._prepared)
        self._image = lru_cache(maxsize=None)(QImage.fromData)

    def marks(self, page: Block) -> list[PrintMark]:
        """As large as fits the paper, in the middle of it, and turned if it lies the other way."""
        across, down = self._paper.width(), self._paper.height()
        is_turned = (page.width > page.height) != (across > down)
        across, down = (down, across) if is_turned else (across, down)
        fit = min(across / (page.width + 2 * MARGIN), down / (page.height + 2 * MARGIN))
        left, top = (across / fit - page.width) / 2, (down / fit - page.height) / 2
        if not is_turned:
            return list(self._marks(page, left, top, fit * _DOTS_PER_POINT))
        marks = self._marks(page, left - across / fit, top, fit * _DOTS_PER_POINT)
        return [mark._replace(is_turned=True) for mark in marks]

    def _marks(self, page: Block, left: float, top: float, scale: float) -> Iterator[PrintMark]:
        for x, y, ink in inks(page, left, top):
            if isinstance(ink, Figure):
                yield PrintMark(round(x * scale), round(y * scale), 1, _shape(ink, scale))
                continue
            for placed in [ink] if isinstance(ink, Placed) else drawn_letters(ink):
                at = round((x + placed.x) * scale), round((y + placed.y) * scale)
                for part in self._picture(placed.art, placed.scale * scale):
                    yield PrintMark(*at, placed.opacity, part)

    def _prepared(self, art: Art, scale: float) -> list[_QtFigure | _Bitmap]:
        parts: list[_QtFigure | _Bitmap] = [_shape(figure, scale) for figure in art.figures]
        if art.bitmap:
            box = QRectF(0, 0, art.width * scale, art.height * scale)
            is_lossless = art.bitmap.media_type != "image/jpeg"
            parts.insert(0, _Bitmap(self._image(art.bitmap.data), box, is_lossless))
        return parts


def paint_marks(painter: QPainter, marks: list[PrintMark]) -> None:
    upright = painter.transform()
    painter.rotate(-90 if marks and marks[0].is_turned else 0)
    for x, y, opacity, what, _ in marks:
        painter.setOpacity(opacity)
        if isinstance(what, _QtFigure):
            painter.setPen(what.pen)
            painter.setBrush(what.brush)
            painter.drawPath(what.path.translated(x, y))
        else:
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering, what.is_lossless)
            painter.drawImage(what.box.translated(x, y), what.image)
    painter.setTransform(upright)


@lru_cache(maxsize=256)
def _shape(figure: Figure, scale: float) -> _QtFigure:
    contours = (
        tuple(tuple((round(x * scale), round(y * scale)) for x, y in step) for step in contour)
        for contour in figure.contours
    )
    pen = qt_pen(figure, scale) if figure.line else QPen(Qt.PenStyle.NoPen)
    brush = QBrush(QColor(figure.fill)) if figure.fill else QBrush()
    return _QtFigure(qt_path(contours, figure.even_odd), pen, brush)
