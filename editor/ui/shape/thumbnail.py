from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from editor.model.mask import Mask


def thumbnail(mask: Mask, side: int, ratio: float, colour: QColor) -> QPixmap:
    """The mask's actual cells, in a square of that side."""
    pixels = round(side * ratio)
    cell = max(1, pixels // max(mask.rows, mask.cols))
    left, top = (pixels - cell * mask.cols) // 2, (pixels - cell * mask.rows) // 2
    tile = cell - (cell >= 4)
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRects(
            [QRect(left + c * cell, top + r * cell, tile, tile) for r, c in mask.open]
        )
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
