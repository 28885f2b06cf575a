"""Row and column numbers, as the checks count them."""

import math

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from editor.ui.grid.canvas import Canvas


class Numbers(QWidget):
    """Lies over the grid's viewport, so that the numbers stay in sight as a zoomed grid scrolls."""

    def __init__(self, canvas: Canvas, viewport: QWidget) -> None:
        super().__init__(viewport)
        self._canvas, self._viewport = canvas, viewport
        self._drawn_for: object = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    @property
    def gutter(self) -> int:
        """The room that it needs beside the grid."""
        return 0 if self.isHidden() else self.fontMetrics().horizontalAdvance("50") + 6

    def follow(self) -> None:
        canvas = self._canvas
        layout = canvas.geometry(), canvas.side, canvas.origin, self._viewport.size()
        if layout != self._drawn_for:
            self._drawn_for = layout
            self.setGeometry(self._viewport.rect())
            self.update()

    def boxes(self) -> list[tuple[int, QRect]]:
        """Each number, and where it goes. Small cells have room for only some of them."""
        canvas, gutter = self._canvas, self.gutter
        side, first = canvas.side, canvas.pos() + canvas.origin
        left, top = max(canvas.x() - gutter, 0), max(canvas.y() - gutter, 0)
        every = math.ceil(gutter / side)
        rows, cols = (range(every, n + 1, every) for n in (canvas.scene.rows, canvas.scene.cols))
        span, inset = every * side, (every + 1) * side // 2
        return [
            *((n, QRect(left, first.y() + n * side - inset, gutter, span)) for n in rows),
            *((n, QRect(first.x() + n * side - inset, top, span, gutter)) for n in cols),
        ]

    def paintEvent(self, event: QPaintEvent, /) -> None:
        if not self._canvas.side:
            return
        with QPainter(self) as painter:
            painter.setPen(self.palette().placeholderText().color())
            for number, box in self.boxes():
                if box.intersects(self._canvas.geometry()):
                    painter.fillRect(box, self.palette().alternateBase())
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(number))
