"""Figures and pictures on a Qt painter, for the window."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from editor.art.figures import Figure, Placed
from editor.art.paths import Contour


def paint_placed(painter: QPainter, placed: Placed) -> None:
    art = placed.art
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.setOpacity(painter.opacity() * placed.opacity)
    painter.translate(placed.x, placed.y)
    painter.scale(placed.scale, placed.scale)
    if art.bitmap:
        painter.drawImage(QRectF(0, 0, art.width, art.height), _decoded(art.bitmap.data))
    for figure in art.figures:
        paint_figure(painter, figure)
    painter.restore()


def paint_figure(painter: QPainter, figure: Figure) -> None:
    path = qt_path(figure.contours, figure.even_odd)
    if figure.fill:
        painter.fillPath(path, QColor(figure.fill))
    if figure.line:
        painter.strokePath(path, qt_pen(figure))


def qt_pen(figure: Figure, scale: float = 1) -> QPen:
    pen = QPen(QColor(figure.colour), figure.line * scale)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if figure.dash:
        pen.setDashPattern([figure.dash / figure.line] * 2)
    return pen


def qt_path(contours: Iterable[Contour], even_odd: bool = False) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.OddEvenFill if even_odd else Qt.FillRule.WindingFill)
    for start, *steps in contours:
        path.moveTo(*start[0])
        for step in steps:
            if len(step) == 1:
                path.lineTo(*step[0])
            else:
                path.cubicTo(*step[0], *step[1], *step[2])
    return path


@lru_cache(maxsize=64)
def _decoded(data: bytes) -> QImage:
    return QImage.fromData(data)
