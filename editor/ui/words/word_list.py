"""The list of words, with their clues and where each stands."""

from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QSize,
    Qt,
)
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from editor.edits import entries
from editor.model.colours import word_colour
from editor.model.phrases import quoted
from editor.model.puzzle import Entry
from editor.ui.document import Document
from editor.ui.widgets.controls import tip
from editor.ui.widgets.icons import coloured_icon, selectable_icon
from editor.ui.widgets.inputs import LineEdit
from editor.ui.words.commands import WordCommands
from editor.ui.words.compass import arrow_icon

WORD, CLUE, PLACE = range(3)
_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class _Model(QAbstractTableModel):
    def __init__(self, document: Document, parent: QTableView) -> None:
        super().__init__(parent)
        self._document = document
        self.entries: tuple[Entry, ...] = ()

    def refresh(self) -> None:
        """Only what changed: a reset would close an editor and lose the scroll position."""
        old, new = self.entries, self._document.shown.entries
        if len(new) > len(old):
            self.beginInsertRows(_ROOT, len(old), len(new) - 1)
            self.entries = new
            self.endInsertRows()
        elif len(new) < len(old):
            self.beginRemoveRows(_ROOT, len(new), len(old) - 1)
            self.entries = new
            self.endRemoveRows()
        self.entries = new
        changed = [row for row, (a, b) in enumerate(zip(old, new, strict=False)) if a != b]
        if changed:
            self.dataChanged.emit(self.index(changed[0], WORD), self.index(changed[-1], PLACE))

    def rowCount(self, parent: _Index = _ROOT, /) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: _Index = _ROOT, /) -> int:
        return 3

    def headerData(self, section: int, orientation: Qt.Orientation, /, role: int = 0) -> Any:
        is_title = role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return ("Word", "Clue", "Place")[section] if is_title else None

    def flags(self, index: _Index, /) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags if index.column() == PLACE else flags | Qt.ItemFlag.ItemIsEditable

    def data(self, index: _Index, /, role: int = 0) -> Any:
        entry, column = self.entries[index.row()], index.column()
        if role in (_Role.DisplayRole, _Role.EditRole):
            return (entry.text, entry.clue, _state(entry))[column]
        if role == _Role.DecorationRole:
            return _icon(entry, index.row(), column)
        if role == _Role.ForegroundRole and column == PLACE and not entry.placement:
            return QGuiApplication.palette().brightText()
        if role in (_Role.ToolTipRole, _Role.AccessibleTextRole):
            going = f"Going {entry.placement.direction.phrase}. " if entry.placement else ""
            word = entry.text + " (a bonus word)" * entry.bonus
            text = (word, entry.clue or "Double-click to add a clue", going + _state(entry))[column]
            return tip(text) if role == _Role.ToolTipRole else text
        return None

    def setData(self, index: _Index, value: Any, /, role: int = 0) -> bool:
        row, word = index.row(), quoted(self.entries[index.row()].text, 30)
        if index.column() == CLUE:
            self._document.perform(
                f"Change the clue for {word}", lambda p, _: entries.set_clue(p, row, value)
            )
        elif value != self.entries[row].text:
            self._document.perform(
                f"Rename {word}", lambda p, rng: entries.rename(p, row, value, rng)
            )
        return True


def _state(entry: Entry) -> str:
    return "not placed" if not entry.placement else "pinned" if entry.pinned else ""


def _icon(entry: Entry, row: int, column: int) -> QIcon | None:
    if column == WORD:
        shape = "star" if entry.bonus else "circle"
        return coloured_icon(shape if entry.placement else f"{shape}-outline", word_colour(row))
    return (
        selectable_icon(arrow_icon(entry.placement.direction))
        if column == PLACE and entry.placement
        else None
    )


class _Delegate(QStyledItemDelegate):
    def setEditorData(self, editor: QWidget, index: _Index, /) -> None:
        """Typing survives a refresh of its row."""
        if not (isinstance(editor, QLineEdit) and editor.isModified()):
            super().setEditorData(editor, index)

    def createEditor(
        self, parent: QWidget, option: QStyleOptionViewItem, index: _Index, /
    ) -> QWidget:
        return LineEdit(parent)


class WordTable(QTableView):
    def __init__(self, document: Document, commands: WordCommands) -> None:
        super().__init__()
        self._document, self._menu = document, commands.menu
        self._model = _Model(document, self)
        self._following = False
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName("Word list")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(
            QTableView.EditTrigger.DoubleClicked | QTableView.EditTrigger.AnyKeyPressed
        )
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setIconSize(QSize(15, 15))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setSectionResizeMode(CLUE, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(WORD, self.fontMetrics().horizontalAdvance("Massachusetts") + 36)
        header.resizeSection(PLACE, self.fontMetrics().horizontalAdvance("not placed") + 14)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.addAction(commands.delete)
        commands.edit_requested.connect(self._edit)
        self.selectionModel().selectionChanged.connect(self._selected)
        document.changed.connect(self._refresh)
        self._refresh()

    def _row(self) -> int | None:
        return next((index.row() for index in self.selectionModel().selectedRows()), None)

    def _selected(self) -> None:
        if not self._following:
            self._document.select(self._row())

    def _refresh(self) -> None:
        self._following = True
        had = len(self._model.entries)
        self._model.refresh()
        if len(self._model.entries) == had + 1:
            self.scrollToBottom()
        row = self._document.selection
        if row is None:
            self.clearSelection()
        elif row != self._row():
            flags = QItemSelectionModel.SelectionFlag
            index = self._model.index(row, max(self.currentIndex().column(), WORD))
            self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)
        self._following = False

    def _edit(self, clue: bool) -> None:
        if (row := self._row()) is not None:
            index = self._model.index(row, CLUE if clue else WORD)
            self.setFocus()
            self.setCurrentIndex(index)
            self.edit(index)

    def _show_menu(self, position: QPoint) -> None:
        if self._row() is not None:
            self._menu.popup(self.viewport().mapToGlobal(position))

    def paintEvent(self, event: QPaintEvent, /) -> None:
        super().paintEvent(event)
        if not self._model.entries:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                text = "Type a word on the left,\nor add a list or a theme below."
                painter.drawText(self.viewport().rect(), flags, text)
