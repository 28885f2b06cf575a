"""A notice that may name a hundred words."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea

from editor.ui.widgets.notice import Notice, NoticeView

_MOST_LINES = 7


class LongNotice(QScrollArea):
    """As tall as its text, up to a few lines. Past that it scrolls."""

    def __init__(self) -> None:
        super().__init__()
        self._view = NoticeView(narrow=False)
        self.setWidget(self._view)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()

    def show_notice(self, notice: Notice | None) -> None:
        self._view.show_notice(notice)
        self.setVisible(notice is not None)
        self._fit()

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        tallest = (_MOST_LINES + 1) * self.fontMetrics().lineSpacing()
        self.setFixedHeight(max(0, min(self._view.heightForWidth(self.width()), tallest)))
        # When first shown, the text would keep the height that it had before this.
        if layout := self._view.layout():
            layout.invalidate()
