"""One press of a key is one hint, one tap or one click, however long the key is held."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

_Key = Qt.Key
_ACTING = (_Key.Key_Space, _Key.Key_Return, _Key.Key_Enter, _Key.Key_H, _Key.Key_I)


class HeldKeys(QObject):
    """Drops the repeats of the keys that act, before they reach a shortcut or a control."""

    def __init__(self, grid: QWidget) -> None:
        super().__init__(grid)
        self._grid = grid
        self._released: tuple[int, int] | None = None  # which key, and when

    def watch(self, on: bool) -> None:
        if window := self._grid.window().windowHandle():
            (window.installEventFilter if on else window.removeEventFilter)(self)

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        if not (isinstance(event, QKeyEvent) and event.key() in _ACTING):
            return False
        moment = (event.key(), event.timestamp())
        if event.type() == QEvent.Type.KeyRelease:
            self._released = moment
            return False
        # X11 repeats a key as a release and a press at one instant, which Qt misses when busy.
        if event.isAutoRepeat() or moment == self._released:
            event.accept()  # so that no shortcut takes it
            return True
        return False
