"""What the pointer and the keys do in the grid. Each tab has its own tool."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from editor.model.mask import Cell
from editor.ui.grid.scene import Scene

ARROW_STEPS: dict[int, Cell] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


@dataclass(frozen=True)
class Point:
    """In cells, whole at a cell's centre. It may lie off the grid during a drag."""

    row: float
    col: float
    extends: bool = False  # Ctrl or Shift is held, as for adding to a selection

    @property
    def cell(self) -> Cell:
        return math.floor(self.row + 0.5), math.floor(self.col + 0.5)


class Tool(QObject):
    """The keyboard's cursor is a pointer too: arrows `move` it, and Space or Enter `activate`."""

    changed = Signal()
    revealed = Signal(object)  # a cell that should be scrolled into view
    menu_wanted = Signal(QMenu, object)  # and the cells beside which it should open
    uses_right_button = False  # otherwise that button opens the tool's menu

    def scene(self) -> Scene:
        raise NotImplementedError

    def status(self) -> str:
        """What the pointer would do here."""
        raise NotImplementedError

    def pointer_shape(self) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor

    def move(self, point: Point | None) -> None:
        """None when the pointer has left the grid."""
        raise NotImplementedError

    def press(self, point: Point, other_button: bool = False) -> None:
        raise NotImplementedError

    def release(self, point: Point) -> None:
        raise NotImplementedError

    def activate(self, cell: Cell) -> None:
        self.press(Point(*cell))
        self.release(Point(*cell))

    def key(self, event: QKeyEvent, cell: Cell) -> bool:
        """True if the tool used the key."""
        return False

    def type_text(self, text: str, cell: Cell) -> bool:
        return False

    def cancel(self) -> bool:
        """Escape: drop whatever is half done. False if nothing was."""
        raise NotImplementedError

    def menu(self, cell: Cell) -> QMenu | None:
        return None
