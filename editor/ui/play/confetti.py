"""A short shower of paper over the grid, for a win."""

import math
import random

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from editor.model.colours import word_colour

_PIECES = 120
_FALL_MS = 3200


def prefers_stillness() -> bool:
    hints = QGuiApplication.styleHints()  # named, or PySide would drop it and its part too soon
    return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion


class Confetti(QWidget):
    def __init__(self, grid: QWidget) -> None:
        super().__init__(grid)
        self._grid = grid
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._fall = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_FALL_MS)
        self._fall.valueChanged.connect(lambda _: self.update())
        self._fall.finished.connect(self.hide)
        self.hide()

    def throw(self) -> None:
        if not prefers_stillness():
            self.setGeometry(self._grid.rect())
            self.show()
            self.raise_()
            self._fall.start()

    def clear(self) -> None:
        self._fall.stop()
        self.hide()

    def paintEvent(self, event: QPaintEvent, /) -> None:
        time, size = self._fall.currentValue(), self.height() / 45
        rng = random.Random(0)  # the same pieces in every frame
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for piece in range(_PIECES):
                across, above, spin = rng.random(), rng.random(), rng.uniform(-12, 12)
                painter.save()
                painter.translate(
                    across * self.width() + size * math.sin(spin * time),
                    (time * rng.uniform(2.1, 3) - above) * self.height() - size,
                )
                painter.rotate(math.degrees(spin * time))
                paper = QRectF(-size / 2, -size / 4, size, size / 2)
                painter.fillRect(paper, QColor(word_colour(piece)))
                painter.restore()
