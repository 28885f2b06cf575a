"""A centre view that fits its contents to the window, times a zoom."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QScrollArea

_STEPS = (0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 4.0)


class ZoomingArea(QScrollArea):
    """The base of the grid and the preview, which draw themselves in `refresh`."""

    zoomed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.zoom = 1.0
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFrameShape(QFrame.Shape.NoFrame)

    def refresh(self) -> None:
        raise NotImplementedError

    def zoom_by(self, steps: int) -> None:
        """0 fits the window again."""
        index = _STEPS.index(self.zoom) + steps if steps else _STEPS.index(1.0)
        bars = (self.horizontalScrollBar(), self.verticalScrollBar())
        middles = [(b.value() + b.pageStep() / 2) / (b.maximum() + b.pageStep()) for b in bars]
        self.zoom = _STEPS[min(max(index, 0), len(_STEPS) - 1)]
        self.refresh()
        for bar, middle in zip(bars, middles, strict=True):
            bar.setValue(round(middle * (bar.maximum() + bar.pageStep()) - bar.pageStep() / 2))
        self.zoomed.emit()

    def wheelEvent(self, event: QWheelEvent, /) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.angleDelta().y():
            self.zoom_by(1 if event.angleDelta().y() > 0 else -1)
        else:
            super().wheelEvent(event)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        super().resizeEvent(event)
        self.refresh()

    def showEvent(self, event: QShowEvent, /) -> None:
        super().showEvent(event)
        self.refresh()
