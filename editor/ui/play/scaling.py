from PySide6.QtCore import QEvent
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QLabel, QWidget


class ScalingPanel(QWidget):
    """Its labels keep their proportions to its font, which grows for a whiteboard."""

    def __init__(self) -> None:
        super().__init__()
        self._scales: dict[QLabel, tuple[float, bool]] = {}

    def sized(self, text: QLabel, scale: float, bold: bool = False) -> QLabel:
        self._scales[text] = scale, bold
        self._rescale()
        return text

    def _rescale(self) -> None:
        for widget, (scale, bold) in self._scales.items():
            font = QFont(self.font())
            font.setPointSizeF(font.pointSizeF() * scale)
            font.setBold(bold)
            widget.setFont(font)

    def changeEvent(self, event: QEvent, /) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._rescale()
