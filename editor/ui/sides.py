"""A tab's two side panels round its centre, at the widths that the author gave them."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QButtonGroup,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QToolButton,
    QWidget,
)

from editor.files.preferences import Centre
from editor.ui.profile import Profile
from editor.ui.widgets import theme
from editor.ui.widgets.controls import column, holder, literal, row
from editor.ui.widgets.scrolling import Scroller, Squeezable

LEFT, RIGHT = range(2)
# In average characters, as are the next two. The tabs that share the grid keep it in one place.
_USUAL_WIDTHS: dict[Centre, tuple[int, int]] = {"grid": (44, 58), "pages": (50, 44)}
_NARROW_WINDOW, _NARROW_SIDE = 140, 42
_SMALLEST = QSize(520, 200)
_USUAL_SHARE = 0.3  # of the window, at most
_WHITEBOARD_SHARES = (0.17, 0.27)  # of the window, at least
_WHITEBOARD_UNIT = 900  # pixels of width for each time that the type grows by its own size
_MOST_SHARE = 0.4  # for a side that was widened in a larger window


class _Side(QWidget):
    """Shows one tab's panel. Unlike in a QStackedWidget, the hidden ones ask for no room."""

    def __init__(self) -> None:
        super().__init__()
        self._pages: dict[QWidget, QWidget] = {}
        self._layout = column(spacing=0)
        self.setLayout(self._layout)

    def show_panel(self, panel: QWidget) -> None:
        if panel not in self._pages:
            scrolls = isinstance(panel, QScrollArea)
            self._pages[panel] = panel if scrolls else Scroller(Squeezable(column(panel)))
            self._layout.addWidget(self._pages[panel])
        for other, page in self._pages.items():
            if other is not panel:
                page.hide()
        self._pages[panel].show()


class Sides(QSplitter):
    """A narrow window has room for one side only, with a switch between the two."""

    def __init__(self, centre: QWidget, profile: Profile) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._profile = profile
        self._centre: Centre = "grid"
        self._is_narrow = False
        self._grid_shape: float | None = None  # its width over its height, on a whiteboard
        self._sides = (_Side(), _Side())
        self._choices = QButtonGroup(self)
        buttons = [self._choice(side) for side in (LEFT, RIGHT)]
        self._switch = holder(row(*buttons, spacing=4))
        self._switch.setContentsMargins(10, 6, 10, 0)
        self._switch.setStyleSheet(theme.CHOICE_BUTTON)
        self._switch.hide()
        self._columns = (column(self._switch, self._sides[LEFT], spacing=0), column(spacing=0))
        self._columns[RIGHT].addWidget(self._sides[RIGHT])
        self._holders = (holder(self._columns[LEFT]), holder(self._columns[RIGHT]))
        for each in self._holders:
            theme.dress(each)
        for part in (self._holders[LEFT], centre, self._holders[RIGHT]):
            self.addWidget(part)
        self.setStretchFactor(1, 1)
        for index in (1, 2):
            self.handle(index).setStyleSheet(
                "QSplitterHandle { background: palette(midlight); }"
                "QSplitterHandle:hover { background: palette(highlight); }"
            )
        self.splitterMoved.connect(self._keep_widths)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)

    def _choice(self, side: int) -> QToolButton:
        button = QToolButton()
        button.setCheckable(True)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.clicked.connect(lambda: self.reveal(side))
        self._choices.addButton(button, side)
        return button

    def show_panels(
        self, panels: tuple[QWidget, QWidget], names: tuple[str, str], centre: Centre
    ) -> None:
        self._centre = centre
        for side in (LEFT, RIGHT):
            self._sides[side].show_panel(panels[side])
            self._choices.button(side).setText(literal(names[side]))
        self._share_width()

    def reveal(self, side: int) -> None:
        self._choices.button(side).setChecked(True)
        self._sides[1 - side].setVisible(not self._is_narrow)
        self._sides[side].show()

    def set_whiteboard(self, grid_shape: float | None) -> None:
        self._grid_shape = grid_shape
        self._share_width()

    def minimumSizeHint(self) -> QSize:
        """Not the sum of its parts, or the window could never become narrow enough to drop one."""
        return _SMALLEST

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        super().resizeEvent(event)
        is_narrow = self.width() < _NARROW_WINDOW * self._character
        if is_narrow != self._is_narrow:
            self._is_narrow = is_narrow
            self._columns[LEFT if is_narrow else RIGHT].addWidget(self._sides[RIGHT])
            self._switch.setVisible(is_narrow)
            self._holders[RIGHT].setVisible(not is_narrow)
            self.reveal(max(self._choices.checkedId(), LEFT))
        self._share_width()

    @property
    def _character(self) -> float:
        return self.fontMetrics().horizontalAdvance("abcdefghijklmnopqrstuvwxyz") / 26

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        """A command may send the keyboard to the side that is out of sight."""
        for side in (LEFT, RIGHT):
            if new and self._sides[side].isHidden() and self._sides[side].isAncestorOf(new):
                self.reveal(side)

    def _keep_widths(self) -> None:
        if not (self._is_narrow or self._grid_shape):
            left, _, right = self.sizes()
            kept = self._profile.preferences.panel_widths
            self._profile.remember(panel_widths=kept | {self._centre: (left, right)})

    def _share_width(self) -> None:
        """On a whiteboard the sides take what the grid leaves, and their text grows to suit."""
        usual = [round(self._character * width) for width in _USUAL_WIDTHS[self._centre]]
        modest = [min(width, round(self.width() * _USUAL_SHARE)) for width in usual]
        widths = list(self._profile.preferences.panel_widths.get(self._centre, modest))
        font = QFont()
        if self._is_narrow:
            widths = [round(self._character * _NARROW_SIDE), 0]
        elif self._grid_shape:
            least = [round(self.width() * share) for share in _WHITEBOARD_SHARES]
            spare = self.width() - least[LEFT] - round(self.height() * self._grid_shape)
            widths = [least[LEFT], max(least[RIGHT], spare)]
            font.setPointSizeF(self.font().pointSizeF() * self.width() / _WHITEBOARD_UNIT)
        for side in self._sides:
            side.setFont(font)
        left, right = (min(width, round(self.width() * _MOST_SHARE)) for width in widths)
        self.setSizes([left, self.width() - left - right - 2 * self.handleWidth(), right])
