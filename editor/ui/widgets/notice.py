"""A message beside its cause, with one-click ways forward."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton

from editor.ui.widgets.controls import button, column, icon_label, label, row
from editor.ui.widgets.icons import set_icon
from editor.ui.widgets.scrolling import bring_into_view

_MOST_FOR_BUTTONS = 0.55  # of the width; any more and they go under the text
_NEWS = """NoticeView { background: palette(light); border: 1px solid palette(highlight);
    border-radius: 8px; }"""
_PROBLEM = """NoticeView { background: rgba(250, 175, 20, 50); border: 1px solid #d9930a;
    border-radius: 8px; }"""


@dataclass(frozen=True)
class Offer:
    """A button on a notice."""

    label: str
    accept: Callable[[], object]


@dataclass(frozen=True)
class Notice:
    """A message shown beside its cause, with buttons that act on it."""

    text: str
    is_problem: bool = False
    offers: tuple[Offer, ...] = ()


class NoticeView(QFrame):
    """Hidden while it has nothing to say. A narrow one has its buttons underneath."""

    def __init__(self, narrow: bool) -> None:
        super().__init__()
        self.notice: Notice | None = None
        self.text = label("", wrap=True)
        self.buttons: list[QPushButton] = []
        self._icon = icon_label()
        self._offers = column(spacing=4) if narrow else row()
        message = row(self._icon, self.text, stretch=self.text)
        self._is_narrow = narrow
        self._parts = row(message, self._offers, stretch=message)
        self.setLayout(self._parts)
        self.setContentsMargins(8, 6, 8, 6)
        self.hide()

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self._arrange()

    def _arrange(self) -> None:
        needed = sum(each.sizeHint().width() for each in self.buttons)
        is_stacked = self._is_narrow or needed > self.width() * _MOST_FOR_BUTTONS
        ways = QBoxLayout.Direction
        self._parts.setDirection(ways.TopToBottom if is_stacked else ways.LeftToRight)

    def show_notice(self, notice: Notice | None) -> None:
        if notice is None and self.notice is None:
            return
        self.notice = notice
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        self.buttons = []
        self.text.setText(notice.text if notice else "")
        if notice:
            self.setStyleSheet(_PROBLEM if notice.is_problem else _NEWS)
            set_icon(self._icon, "alert-circle" if notice.is_problem else "information-outline")
            self.buttons = [button(offer.label, offer.accept) for offer in notice.offers]
            for new in self.buttons:
                self._offers.addWidget(new)
        self._arrange()
        self.setVisible(notice is not None)
        # In a short window a problem would be out of sight, and after it the box to type in.
        if notice and notice.is_problem:
            bring_into_view(self)
        elif not notice and (panel := self.parentWidget()) and (focused := panel.focusWidget()):
            bring_into_view(focused)
