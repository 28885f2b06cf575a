"""Small pictures of shapes, for the gallery and the previews."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from editor.art.drawings import drawing_art
from editor.art.figures import fitted
from editor.art.qt_painting import paint_placed
from editor.model.mask import Stencil

_PAPER_MARGIN = 3


def drawing_thumbnail(name: str, side: int, ratio: float) -> QPixmap:
    """On white paper, as its black lines would be lost in a dark window."""
    pixmap, inside = _clear(side, ratio), side - 2 * _PAPER_MARGIN
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.white)
        painter.drawRoundedRect(QRectF(0, 0, side, side), 6, 6)
        art = drawing_art(name)
        paint_placed(painter, fitted(art, _PAPER_MARGIN, _PAPER_MARGIN, inside, inside))
    return pixmap


def stencil_thumbnail(stencil: Stencil, side: int, ratio: float, colour: QColor) -> QPixmap:
    longer = max(stencil.width, len(stencil.rows))
    left, top = (longer - stencil.width) // 2, (longer - len(stencil.rows)) // 2
    exact = _clear(longer, 1)
    with QPainter(exact) as painter:
        for y, row in enumerate(stencil.rows):
            for start, stop in zip(row[::2], row[1::2], strict=True):
                painter.fillRect(QRect(left + start, top + y, stop - start, 1), colour)
    pixmap = exact.scaledToWidth(round(side * ratio), Qt.TransformationMode.SmoothTransformation)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def _clear(side: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(side * ratio), round(side * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap
