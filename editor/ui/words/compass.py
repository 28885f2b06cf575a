"""Eight directions round Random."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QToolButton, QWidget

from editor.model.direction import BY_STEP, DIRECTIONS, Direction
from editor.model.translation import tr
from editor.ui.grid.tool import ARROW_STEPS
from editor.ui.widgets import theme
from editor.ui.widgets.icons import set_icon

_ARROWS = {
    Direction.N: "up",
    Direction.NE: "top-right",
    Direction.E: "right",
    Direction.SE: "bottom-right",
    Direction.S: "down",
    Direction.SW: "bottom-left",
    Direction.W: "left",
    Direction.NW: "top-left",
}


def arrow_icon(direction: Direction) -> str:
    return f"arrow-{_ARROWS[direction]}"


def _name(direction: Direction | None) -> str:
    if direction is None:
        return tr("Any allowed direction, at random")
    return tr("Going {direction}", direction=direction.phrase)


class _CompassButton(QToolButton):
    """One of the nine buttons. While a word is in hand, it shows whether that can go its way."""

    has_room: bool | None = None

    def paintEvent(self, event: QPaintEvent, /) -> None:
        super().paintEvent(event)
        if self.has_room is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            if self.has_room:
                painter.setBrush(self.palette().link())
                painter.drawEllipse(QPointF(self.width() - 9, 9), 3, 3)
            else:
                painter.setBrush(theme.translucent(self.palette().window().color(), 190))
                painter.drawRoundedRect(self.rect().adjusted(2, 2, -2, -2), 4, 4)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        event.ignore()  # the compass handles the arrow keys itself


class Compass(QWidget):
    """One stop for Tab; the arrow keys move round it."""

    picked = Signal(object)  # a direction, or None for Random
    clicked = Signal()
    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.direction: Direction | None = None
        self.buttons: dict[Direction | None, _CompassButton] = {}
        self.setStyleSheet(theme.CHOICE_BUTTON)
        group, layout = QButtonGroup(self), QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        for step, direction in sorted({**BY_STEP, (0, 0): None}.items(), key=lambda item: item[0]):
            point = self.buttons[direction] = _CompassButton()
            point.setCheckable(True)
            point.setFixedHeight(self.fontMetrics().height() + 14)
            point.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            point.setIconSize(QSize(20, 20))
            if direction:
                set_icon(point, arrow_icon(direction))
            else:
                point.setText(tr("Random"))
            name = _name(direction)
            point.setAccessibleName(name)
            point.setToolTip(name)
            point.clicked.connect(lambda _=False, picked=direction: self._click(picked))
            group.addButton(point)
            layout.addWidget(point, step[0] + 1, step[1] + 1)

    def show_state(self, direction: Direction | None, allowed: tuple[Direction, ...]) -> None:
        self.direction = direction
        self.buttons[direction].setChecked(True)
        for other, point in self.buttons.items():
            point.setFocusPolicy(
                Qt.FocusPolicy.TabFocus if other == direction else Qt.FocusPolicy.NoFocus
            )
            is_lit = other is None or other in allowed
            point.setAccessibleDescription("" if is_lit else tr("Not used in this puzzle"))
            style = "" if is_lit else theme.UNLIT_BUTTON
            if point.styleSheet() != style:
                point.setStyleSheet(style)

    def show_room(self, possible: Collection[Direction] | None) -> None:
        """The ways that the word in hand can go; None when there is no such word."""
        for direction in DIRECTIONS:
            point = self.buttons[direction]
            has_room = None if possible is None else direction in possible
            if has_room != point.has_room:
                point.has_room = has_room
                way = direction.phrase
                tips = {
                    None: _name(direction),
                    True: tr("The word fits going {direction}", direction=way),
                    False: tr("The word has no place going {direction}", direction=way),
                }
                point.setToolTip(tips[has_room])
                point.update()

    def _click(self, direction: Direction | None) -> None:
        self.picked.emit(direction)
        self.clicked.emit()

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in ARROW_STEPS:
            down, right = ARROW_STEPS[event.key()]
            row, col = (
                (self.direction.row_step, self.direction.col_step) if self.direction else (0, 0)
            )
            step = max(-1, min(row + down, 1)), max(-1, min(col + right, 1))
            self.picked.emit(BY_STEP.get(step))
            self.buttons[self.direction].setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            event.ignore()
