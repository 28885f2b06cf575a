"""Input controls that sit well in a window with shortcuts and scrolling panels."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)


def is_window_shortcut(widget: QWidget, key: QKeyEvent) -> bool:
    """A text box would take Undo for itself, and on X11 also Ctrl+E, Ctrl+K and Ctrl+U."""
    pressed = QKeySequence(key.keyCombination())
    is_taken = any(pressed in command.shortcuts() for command in widget.window().actions())
    return is_taken and not key.matches(QKeySequence.StandardKey.Paste)


def _offered_key(event: QEvent) -> QKeyEvent | None:
    is_offer = event.type() == QEvent.Type.ShortcutOverride
    return event if is_offer and isinstance(event, QKeyEvent) else None


def finish_typing() -> None:
    """Commit a half-typed clue or size, so that a command acts on all that the author can see."""
    widget = QApplication.focusWidget()
    if isinstance(widget, QLineEdit | QAbstractSpinBox | QPlainTextEdit):
        parent = widget.parentWidget()
        widget.clearFocus()
        # An editor in a list has now closed, and the list takes the focus back.
        (widget if widget.isVisible() or not parent else parent).setFocus()


class LineEdit(QLineEdit):
    """Leaves the window's shortcuts to the window."""

    def leaves_to_window(self, key: QKeyEvent) -> bool:
        return is_window_shortcut(self, key)

    def event(self, event: QEvent, /) -> bool:
        if (key := _offered_key(event)) and self.leaves_to_window(key):
            event.ignore()
            return False
        return super().event(event)


class SpinBox(QSpinBox):
    """Leaves the window's shortcuts to the window, and the wheel to the panel."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def event(self, event: QEvent, /) -> bool:
        if (key := _offered_key(event)) and is_window_shortcut(self, key):
            event.ignore()
            return False
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent, /) -> None:
        event.ignore()  # scrolling a panel must not edit the puzzle


class ComboBox(QComboBox):
    """Leaves the wheel to the panel. However narrow it is, its list shows each choice whole."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def showPopup(self) -> None:
        view = self.view()
        view.setMinimumWidth(
            view.sizeHintForColumn(0) + view.verticalScrollBar().sizeHint().width()
        )
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent, /) -> None:
        event.ignore()
