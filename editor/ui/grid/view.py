"""The grid, scaled to the window, passing the pointer and the keys to a tool."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QMargins, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleEvent,
    QContextMenuEvent,
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QMenu

from editor.model.mask import Cell
from editor.model.translation import tr
from editor.ui.grid.canvas import Canvas
from editor.ui.grid.numbers import Numbers
from editor.ui.grid.painting import cell_rect
from editor.ui.grid.scene import Mark
from editor.ui.grid.tool import ARROW_STEPS, Point, Tool
from editor.ui.widgets import theme
from editor.ui.widgets.controls import label
from editor.ui.widgets.zoom import ZoomingArea

_MARGIN = 2
_MENU_GAP = 8
_EXTENDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
_SMALLEST_CELL, _LARGEST_FITTED_CELL = 8, 240
_ACTIVATING = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_Reason = Qt.FocusReason
_BY_KEYBOARD = (_Reason.TabFocusReason, _Reason.BacktabFocusReason, _Reason.ShortcutFocusReason)


class GridView(ZoomingArea):
    """The canvas, in an area that scrolls and zooms."""

    status_changed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas()
        self.setWidget(self.canvas)
        self.canvas.setAutoFillBackground(False)
        self.canvas.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.viewport().setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.setAccessibleName(tr("Grid"))
        self.numbers = Numbers(self.canvas, self.viewport())
        self.announcement = label("", wrap=True)
        self.announcement.setParent(self.viewport())
        self.announcement.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.announcement.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.announcement.setStyleSheet(theme.ANNOUNCEMENT)
        self.tool: Tool | None = None
        self.cursor_cell: Cell = (0, 0)
        self._shows_cursor = False  # only to someone who is using the keyboard

    def set_tool(self, tool: Tool) -> None:
        if self.tool:
            self.tool.changed.disconnect(self.refresh)
            self.tool.revealed.disconnect(self._reveal)
            self.tool.menu_wanted.disconnect(self._open_beside)
            self.tool.move(None)
        self.tool = tool
        tool.changed.connect(self.refresh)
        tool.revealed.connect(self._reveal)
        tool.menu_wanted.connect(self._open_beside)
        self.refresh()

    def show_numbers(self, on: bool) -> None:
        self.numbers.setVisible(on)
        self.refresh()

    def _reveal(self, cell: Cell) -> None:
        if widget := self.canvas.cells.get(cell):
            self.ensureWidgetVisible(widget, 0, 0)

    def _open_beside(self, menu: QMenu, cells: Sequence[Cell]) -> None:
        """Clear of the cells, so that what the menu previews in them can be seen."""
        first, last = (cell_rect(cell, self.canvas.side) for cell in (cells[0], cells[-1]))
        box = first.united(last).translated(self.canvas.mapToGlobal(self.canvas.origin))
        beside = QRect(box.topRight() + QPoint(_MENU_GAP, 0), menu.sizeHint())
        if beside.right() > self.screen().availableGeometry().right():
            beside.moveRight(box.left() - _MENU_GAP)
        menu.popup(beside.topLeft())

    def scrollContentsBy(self, dx: int, dy: int, /) -> None:
        super().scrollContentsBy(dx, dy)
        self.numbers.follow()

    def refresh(self) -> None:
        if not self.tool or not self.isVisible():
            return
        scene = self.tool.scene()
        row, col = self.cursor_cell
        self.cursor_cell = (min(row, scene.rows - 1), min(col, scene.cols - 1))
        if self._shows_cursor and self.hasFocus():
            scene = replace(scene, marks=scene.marks | {(self.cursor_cell, Mark.CURSOR)})
        room = self.maximumViewportSize().shrunkBy(QMargins(*[_MARGIN + self.numbers.gutter] * 4))
        fitted = min(scene.backdrop.side_within(room), _LARGEST_FITTED_CELL)
        self.canvas.show_scene(scene, max(_SMALLEST_CELL, round(fitted * self.zoom)))
        self.numbers.follow()
        self._announce(scene.announcement)
        self.viewport().setCursor(self.tool.pointer_shape())
        self.status_changed.emit(self.tool.status())

    def _announce(self, text: str) -> None:
        card, room = self.announcement, self.viewport().rect()
        card.setVisible(bool(text))
        if text:
            font = card.font()
            font.setPixelSize(max(16, room.width() // 26))
            card.setFont(font)
            card.setText(text)
            width = room.width() * 3 // 4
            card.resize(width, card.heightForWidth(width))
            card.move(room.center() - card.rect().center())

    def _point(self, position: QPointF) -> Point:
        inside = position - QPointF(self.canvas.pos() + self.canvas.origin)
        return Point(inside.y() / self.canvas.side - 0.5, inside.x() / self.canvas.side - 0.5)

    def _holds(self, cell: Cell) -> bool:
        return cell in self.canvas.cells

    def mousePressEvent(self, event: QMouseEvent, /) -> None:
        is_right = event.button() == Qt.MouseButton.RightButton
        is_wanted = event.button() == Qt.MouseButton.LeftButton or is_right
        if self.tool and is_wanted and (self.tool.uses_right_button or not is_right):
            point = self._point(event.position())
            self._shows_cursor = False
            self.cursor_cell = point.cell if self._holds(point.cell) else self.cursor_cell
            self.tool.press(replace(point, extends=bool(event.modifiers() & _EXTENDING)), is_right)

    def mouseDoubleClickEvent(self, event: QMouseEvent, /) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent, /) -> None:
        if self.tool:
            point = self._point(event.position())
            self.tool.move(point if event.buttons() or self._holds(point.cell) else None)

    def mouseReleaseEvent(self, event: QMouseEvent, /) -> None:
        if self.tool and (
            self.tool.uses_right_button or event.button() == Qt.MouseButton.LeftButton
        ):
            self.tool.release(self._point(event.position()))

    def leaveEvent(self, event: QEvent, /) -> None:
        if self.tool:
            self.tool.move(None)

    def contextMenuEvent(self, event: QContextMenuEvent, /) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        cell = self._point(QPointF(event.pos())).cell if by_mouse else self.cursor_cell
        if self.tool and (menu := self.tool.menu(cell)):
            middle = self.canvas.origin + cell_rect(cell, self.canvas.side).center()
            menu.popup(self.canvas.mapToGlobal(middle))

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        tool = self.tool
        if not tool or tool.key(event, self.cursor_cell):
            return
        if event.key() in ARROW_STEPS:
            self._step(ARROW_STEPS[event.key()])
        elif event.key() in _ACTIVATING:
            self._step((0, 0))
            tool.activate(self.cursor_cell)
        elif not self._type(event.text()):
            event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent, /) -> None:
        """Accents from dead keys, and kana and Hangul, arrive this way."""
        self._type(event.commitString())

    def _type(self, text: str) -> bool:
        used = bool(
            text
            and text.isprintable()
            and self.tool
            and self.tool.type_text(text, self.cursor_cell)
        )
        if used:
            self._step((0, 1))
        return used

    def _step(self, step: Cell) -> None:
        cell = (self.cursor_cell[0] + step[0], self.cursor_cell[1] + step[1])
        self.cursor_cell = cell if self._holds(cell) else self.cursor_cell
        self._shows_cursor = True
        if self.tool:
            self.tool.move(Point(*self.cursor_cell))
        self.refresh()
        self._reveal(self.cursor_cell)
        if widget := self.canvas.cells.get(self.cursor_cell):
            QAccessible.updateAccessibility(QAccessibleEvent(widget, QAccessible.Event.Focus))

    def focusInEvent(self, event: QFocusEvent, /) -> None:
        if event.reason() in _BY_KEYBOARD:
            self._step((0, 0))

    def focusOutEvent(self, event: QFocusEvent, /) -> None:
        if self._shows_cursor and self.tool:
            self.tool.move(None)
            self.refresh()
