"""The middle of the window: the current tab's two sides round its centre."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QStackedWidget, QTabBar, QWidget

from editor.model.translation import tr, tr_in
from editor.ui.document import Document
from editor.ui.grid.tool import Tool
from editor.ui.grid.view import GridView
from editor.ui.message_bar import MessageBar
from editor.ui.profile import Profile
from editor.ui.runner import Runner
from editor.ui.sides import LEFT, RIGHT, Sides
from editor.ui.tab import Tab
from editor.ui.widgets.controls import column, holder, native_keys
from editor.ui.widgets.focus import next_stop, tab_stops
from editor.ui.widgets.theme import dress_when_shown
from editor.ui.widgets.zoom import ZoomingArea

WORDS, SHAPE, WORKSHEET, PLAY = range(4)
_NARROWEST_DESK = 240
_SHORT = 28  # lines of text; a window with fewer keeps no room for a message


def _names() -> list[tuple[str, str, str]]:
    """Of each tab, and of its two sides."""
    return [
        (tr_in("tab", "Words"), tr("Add words"), tr("Word list")),
        (tr_in("tab", "Shape"), tr("Tools"), tr("Gallery")),
        (tr_in("tab", "Worksheet"), tr("Design"), tr("Hand out")),
        (tr_in("tab", "Play"), tr("Game"), tr("To find")),
    ]


class Workspace(QWidget):
    """Holds the tabs, and the one grid that all but the Worksheet tab share."""

    view_changed = Signal()  # the tab or its zoom

    def __init__(
        self,
        document: Document,
        profile: Profile,
        exporting: Runner,
        builders: list[Callable[[], Tab]],
    ) -> None:
        super().__init__()
        self._builders, self._runners = builders, (document.search, exporting)
        self._notices = document.notices
        self._tabs: dict[int, Tab] = {}  # built when first shown, so that the window opens quickly
        self._current: Tab | None = None
        self.bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        for number, (title, *_) in enumerate(_names()):
            self.bar.addTab(title)
            self.bar.setTabToolTip(number, f"{title} ({native_keys(f'Ctrl+{number + 1}')})")
        self.grid = GridView()
        self.grid.zoomed.connect(self.view_changed)
        self._centre = QStackedWidget()
        self._centre.addWidget(self.grid)
        self._stage = QGridLayout()  # the centre, and a card that may lie on it
        self._stage.addWidget(self._centre, 0, 0)
        self._stage.setContentsMargins(8, 8, 8, 0)
        self.strip = MessageBar(document, exporting)
        self._banners, self._strips = column(spacing=0), column(spacing=0)
        self._extras = (holder(self._banners), holder(self._strips))
        self._extras[1].setObjectName("strips")
        desk = holder(
            column(self._extras[0], self._stage, self.strip, stretch=self._stage, spacing=0)
        )
        desk.setMinimumWidth(_NARROWEST_DESK)  # so that no message or card pushes a side away
        desk.setBackgroundRole(QPalette.ColorRole.AlternateBase)
        desk.setAutoFillBackground(True)
        self.sides = Sides(desk, profile)
        self.setLayout(column(self.sides, self._extras[1], stretch=self.sides, spacing=0))
        self.bar.currentChanged.connect(self._show)

    @property
    def view(self) -> ZoomingArea:
        current = self._centre.currentWidget()
        return current if isinstance(current, ZoomingArea) else self.grid

    def add_banner(self, banner: QWidget) -> None:
        """Above the grid or the preview, in every tab. It shows and hides itself."""
        dress_when_shown(self._extras[0], banner)
        self._banners.addWidget(banner)

    def add_strip(self, strip: QWidget) -> None:
        """Across the foot of the window, in every tab. It shows and hides itself."""
        dress_when_shown(self._extras[1], strip)
        self._strips.addWidget(strip)

    def show_tab(self, number: int) -> None:
        if self._current is None:
            self._show(number)
        self.bar.setCurrentIndex(number)
        if self.bar.hasFocus():
            self.focus_first()

    def show_right_side(self, number: int) -> None:
        """Of that tab, even in a window that has room for one side only."""
        self.show_tab(number)
        self.sides.reveal(RIGHT)

    def _build(self, number: int) -> None:
        tab = self._tabs[number] = self._builders[number]()
        if isinstance(tab.centre, ZoomingArea):
            self._centre.addWidget(tab.centre)
            tab.centre.zoomed.connect(self.view_changed)
        if tab.card:
            self._stage.addWidget(tab.card, 0, 0, Qt.AlignmentFlag.AlignCenter)
            self.grid.installEventFilter(tab.card)

    def _show(self, number: int) -> None:
        if number not in self._tabs:
            self._build(number)
        tab, steering_by_keys = self._tabs[number], self.bar.hasFocus()
        if self._current:
            self._current.shown(False)
        self._current = tab
        tab.shown(True)
        _, left, right = _names()[number]
        self.sides.show_panels(
            (tab.left, tab.right),
            (left, right),
            "grid" if isinstance(tab.centre, Tool) else "pages",
        )
        self.sides.reveal(RIGHT if number in (SHAPE, PLAY) else LEFT)
        if isinstance(tab.centre, Tool):
            self.grid.set_tool(tab.centre)
        self._centre.setCurrentWidget(self.grid if isinstance(tab.centre, Tool) else tab.centre)
        self._keep_room_for_a_message()
        if number == PLAY:
            self._notices.show(None)
        elif not self._notices.offers_a_remedy:
            self._notices.clear()
        if not steering_by_keys:
            self.focus_first()
        self.view_changed.emit()

    def focus_first(self) -> None:
        if self._current:
            (self._current.first_focus or self.view).setFocus(Qt.FocusReason.OtherFocusReason)

    def cancel(self) -> bool:
        """Escape stops long work, or else what is half done in the grid. False if nothing was."""
        for runner in self._runners:
            if runner.is_running:
                runner.stop()
                return True
        return bool(self.grid.tool and self.grid.tool.cancel())

    def move_focus(self, current: QWidget | None, forwards: bool) -> None:
        stops = [*tab_stops(self.bar), *tab_stops(self)]
        if target := next_stop(stops, current, forwards):
            reasons = Qt.FocusReason
            target.setFocus(reasons.TabFocusReason if forwards else reasons.BacktabFocusReason)
        else:  # the control that had the focus has gone, as a remedy's button does
            self.focus_first()

    def set_whiteboard(self, on: bool) -> None:
        scene = self.grid.canvas.scene
        self.sides.set_whiteboard(max(scene.cols, 1) / max(scene.rows, 1) if on else None)
        for part in self._extras:
            part.setVisible(not on)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self._keep_room_for_a_message()

    def _keep_room_for_a_message(self) -> None:
        is_short = self.height() < _SHORT * self.fontMetrics().height()
        self.strip.reserve.setVisible(not is_short and self.bar.currentIndex() != PLAY)
