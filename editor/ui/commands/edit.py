"""Undo, Redo and Paste."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication, QKeySequence

from editor.ui.document import Document
from editor.ui.widgets.controls import action, literal, tip

_Key = QKeySequence.StandardKey


class EditCommands(QObject):
    """The Edit menu's actions. Undo and Redo name the step that they would change."""

    def __init__(
        self,
        document: Document,
        use_for: Callable[[QMimeData], Callable[[], None] | None],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._document, self._use_for = document, use_for
        self.undo = action(self, "&Undo", document.undo, "Undo", _Key.Undo, "undo")
        self.redo = action(self, "&Redo", document.redo, "Redo", "Ctrl+Y; Ctrl+Shift+Z", "redo")
        self.paste = action(
            self,
            "Pas&te a List or Picture",
            self._paste,
            "Add the words, or use the picture as a shape",
            _Key.Paste,
        )
        self.undo.setIconText("Undo")
        self.redo.setIconText("Redo")
        document.changed.connect(self._refresh)
        document.search.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        document = self._document
        for command, step in ((self.undo, document.undo_label), (self.redo, document.redo_label)):
            text = f"{command.iconText()} {step or ''}".strip()
            command.setEnabled(step is not None)
            command.setText(f"&{literal(text)}")
            command.setToolTip(tip(text))

    def _paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data and (use := self._use_for(data)):
            use()
        else:
            self._document.notices.warn(
                "There is no list or picture on the clipboard. Copy one first."
            )
