"""Undo, Redo and Paste."""

import re
from collections.abc import Callable

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication, QKeySequence

from editor.model.translation import tr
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
        self.undo = action(self, "", document.undo, "", _Key.Undo, "undo")
        self.redo = action(self, "", document.redo, "", "Ctrl+Y; Ctrl+Shift+Z", "redo")
        self.paste = action(
            self,
            tr("Pas&te a List or Picture"),
            self._paste,
            tr("Add the words, or use the picture as a shape"),
            _Key.Paste,
        )
        self.undo.setIconText(tr("Undo"))
        self.redo.setIconText(tr("Redo"))
        document.changed.connect(self._refresh)
        document.search.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        undone, redone = self._document.undo_label, self._document.redo_label
        for command, step, text in (
            (self.undo, undone, tr("&Undo {step}", step=literal(undone or ""))),
            (self.redo, redone, tr("&Redo {step}", step=literal(redone or ""))),
        ):
            command.setEnabled(step is not None)
            command.setText(text if step else text.rstrip(" :\N{NO-BREAK SPACE}"))
            command.setToolTip(tip(re.sub("&(.)", r"\1", command.text())))

    def _paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data and (use := self._use_for(data)):
            use()
        else:
            self._document.notices.warn(
                tr("There is no list or picture on the clipboard. Copy one first.")
            )
