"""The boxes in which a word or a clue is changed, in the list."""

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QLineEdit,
    QPlainTextEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from editor.ui.document import Document
from editor.ui.widgets.inputs import LineEdit, is_window_shortcut
from editor.ui.words.word_model import CLUE, edit_of

_Index = QModelIndex | QPersistentModelIndex
_CLUE_LINES = 4


class _ClueBox(QPlainTextEdit):
    """Wraps, so that a whole sentence can be read while it is typed. Enter ends it."""

    entered = Signal()

    def event(self, event: QEvent, /) -> bool:
        is_offer = event.type() == QEvent.Type.ShortcutOverride
        if is_offer and isinstance(event, QKeyEvent) and is_window_shortcut(self, event):
            event.ignore()
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class CellEditors(QStyledItemDelegate):
    """Makes the boxes, and tells the document what is typed, for the recovery copy."""

    def __init__(self, document: Document, table: QTableView) -> None:
        super().__init__(table)
        self._document, self._table = document, table

    def createEditor(
        self, parent: QWidget, option: QStyleOptionViewItem, index: _Index, /
    ) -> QWidget:
        row, column = index.row(), index.column()

        def typed(text: str) -> None:
            self._document.set_typing(edit_of(row, column, text))

        if column != CLUE:
            line = LineEdit(parent)
            line.textEdited.connect(typed)
            return line
        box = _ClueBox(parent, tabChangesFocus=True)
        box.textChanged.connect(lambda: typed(box.toPlainText()))
        box.entered.connect(lambda: self.commitData.emit(box))
        box.entered.connect(lambda: self.closeEditor.emit(box))
        return box

    def setEditorData(self, editor: QWidget, index: _Index, /) -> None:
        """Typing survives a refresh of its row."""
        if isinstance(editor, QLineEdit):
            is_typed_in = editor.isModified()
        else:
            is_typed_in = isinstance(editor, _ClueBox) and editor.document().isModified()
        if not is_typed_in:
            super().setEditorData(editor, index)
            if isinstance(editor, _ClueBox):
                editor.selectAll()

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: _Index, /
    ) -> None:
        """A clue's box reaches to the edge of the list, and over the rows below or above."""
        if index.column() != CLUE:
            super().updateEditorGeometry(editor, option, index)
            return
        cell, room = option.rect, self._table.viewport().rect()
        width = max(room.right() - cell.left() + 1, room.width() * 2 // 3)
        height = max(cell.height(), (_CLUE_LINES + 1) * editor.fontMetrics().lineSpacing())
        top = max(0, min(cell.top(), room.height() - height))
        editor.setGeometry(QRect(room.width() - width, top, width, height) & room)
