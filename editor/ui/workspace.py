"""The middle of the window: the current tab's two sides round its centre."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from editor.ui.document import Document
from editor.ui.grid.tool import Tool
from editor.ui.grid.view import GridView
from editor.ui.message_bar import MessageBar
from editor.ui.runner import Runner
from editor.ui.tab import Tab
from editor.ui.widgets import theme
from editor.ui.widgets.controls import column, row
from editor.ui.widgets.focus import next_stop, tab_stops
from editor.ui.widgets.zoom import ZoomingArea

WORDS, SHAPE, WORKSHEET, PLAY = range(4)
_TITLES = ("Words", "Shape", "Worksheet", "Play")
_LEFT, _RIGHT = 44, 52  # in widths of an average character


class Workspace(QWidget):
    """Holds the tabs, and the one grid that all but the Worksheet tab share."""

    view_changed = Signal()  # the tab or its zoom

    def __init__(
        self, document: Document, exporting: Runner, builders: list[Callable[[], Tab]]
    ) -> None:
        super().__init__()
        self._builders, self._runners = builders, (document.search, exporting)
        self._notices = document.notices
        self._tabs: dict[int, Tab] = {}  # built when first shown, so that the window opens quickly
        self._current: Tab | None = None
        self._whiteboard = False
        self.bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.bar.setStyleSheet(theme.TABS)
        for number, title in enumerate(_TITLES):
            self.bar.addTab(title)
            self.bar.setTabToolTip(number, f"{title} (Ctrl+{number + 1})")
        self.grid = GridView()
        self.grid.zoomed.connect(self.view_changed)
        self._left, self._centre, self._right = QStackedWidget(), QStackedWidget(), QStackedWidget()
        self._centre.addWidget(self.grid)
        self.strip = MessageBar(document, exporting)
        self._banners, self._strips = column(spacing=0), column(spacing=0)
        middle = column(self._banners, self._centre, self.strip, stretch=self._centre, spacing=0)
        sides = row(self._left, middle, self._right, stretch=middle, spacing=0)
        self.setLayout(column(sides, self._strips, stretch=sides, spacing=0))
        self.bar.currentChanged.connect(self._show)
        self._size_sides()

    @property
    def view(self) -> ZoomingArea:
        current = self._centre.currentWidget()
        return current if isinstance(current, ZoomingArea) else self.grid

    def add_banner(self, banner: QWidget) -> None:
        """Above the grid or the preview, in every tab. It shows and hides itself."""
        self._banners.addWidget(banner)

    def add_strip(self, strip: QWidget) -> None:
        """Across the foot of the window, in every tab. It shows and hides itself."""
        self._strips.addWidget(strip)

    def show_tab(self, number: int) -> None:
        if self._current is None:
            self._show(number)
        self.bar.setCurrentIndex(number)
        if self.bar.hasFocus():
            self.focus_first()

    def _show(self, number: int) -> None:
        if number not in self._tabs:
            tab = self._tabs[number] = self._builders[number]()
            self._left.addWidget(tab.left)
            self._right.addWidget(tab.right)
            if isinstance(tab.centre, ZoomingArea):
                self._centre.addWidget(tab.centre)
                tab.centre.zoomed.connect(self.view_changed)
        tab, steering_by_keys = self._tabs[number], self.bar.hasFocus()
        if self._current:
            self._current.shown(False)
        self._current = tab
        tab.shown(True)
        self._left.setCurrentWidget(tab.left)
        self._right.setCurrentWidget(tab.right)
        if isinstance(tab.centre, Tool):
            self.grid.set_tool(tab.centre)
        self._centre.setCurrentWidget(self.grid if isinstance(tab.centre, Tool) else tab.centre)
        self.strip.reserve.setVisible(number != PLAY)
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
        self._whiteboard = on
        self._size_sides()

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self._size_sides()

    def _size_sides(self) -> None:
        """On a whiteboard the sides take what the grid leaves, and their text grows to suit."""
        unit = self.fontMetrics().horizontalAdvance("abcdefghijklmnopqrstuvwxyz") / 26
        grow = 1.0
        if self._whiteboard:
            scene = self.grid.canvas.scene
            spare = self.width() - self.height() * scene.cols / max(scene.rows, 1)
            grow = max(1.0, min(spare / (unit * (_LEFT + _RIGHT)), self.width() / 1000))
        for side, width in ((self._left, _LEFT), (self._right, _RIGHT)):
            side.setFixedWidth(round(unit * width * grow))
            font = QFont()
            if self._whiteboard:
                font.setPointSizeF(self.font().pointSizeF() * grow * 1.4)
            side.setFont(font)
