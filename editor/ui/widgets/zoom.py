"""A centre view that fits its contents to the window, times a zoom."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QScrollArea

from editor.ui.widgets.control_styles import SCROLL_BARS

_STEPS = (0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 4.0)
_NOTCH, _ZOOM_A_NOTCH = 120, 1.25  # a mouse wheel's, in Qt's eighths of a degree


class ZoomingArea(QScrollArea):
    """The base of the grid and the preview, which draw themselves in `refresh`."""

    zoomed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.zoom = 1.0
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFrameShape(QFrame.Shape.NoFrame)
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.setStyleSheet(SCROLL_BARS)

    def refresh(self) -> None:
        raise NotImplementedError

    def zoom_by(self, steps: int) -> None:
        """To the next round figure above (1) or below (-1). 0 fits the window again."""
        if steps > 0:
            self._zoom_to(next((step for step in _STEPS if step > self.zoom), self.zoom))
        elif steps < 0:
            self._zoom_to(next((step for step in _STEPS[::-1] if step < self.zoom), self.zoom))
        else:
            self._zoom_to(1.0)

    def _zoom_to(self, zoom: float) -> None:
        bars = (self.horizontalScrollBar(), self.verticalScrollBar())
        middles = [(b.value() + b.pageStep() / 2) / (b.maximum() + b.pageStep()) for b in bars]
        self.zoom = round(min(max(zoom, _STEPS[0]), _STEPS[-1]), 6)
        self.refresh()
        for bar, middle in zip(bars, middles, strict=True):
            bar.setValue(round(middle * (bar.maximum() + bar.pageStep()) - bar.pageStep() / 2))
        self.zoomed.emit()

    def wheelEvent(self, event: QWheelEvent, /) -> None:
        """A touchpad sends many small parts of a notch, so the zoom goes by their size."""
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.angleDelta().y():
            self._zoom_to(self.zoom * _ZOOM_A_NOTCH ** (event.angleDelta().y() / _NOTCH))
        else:
            super().wheelEvent(event)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        super().resizeEvent(event)
        self.refresh()

    def showEvent(self, event: QShowEvent, /) -> None:
        super().showEvent(event)
        self.refresh()
