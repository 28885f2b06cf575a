"""The list of words, with their clues and where each stands."""

import random
from collections.abc import Callable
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
from PySide6.QtGui import QGuiApplication, QIcon, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from editor.edits import entries
from editor.edits.outcome import Outcome
from editor.edits.rehoming import rehoming
from editor.model.colours import word_colour
from editor.model.phrases import quoted
from editor.model.puzzle import Entry, Puzzle
from editor.ui.document import Document
from editor.ui.pictures.choosing import choose_picture
from editor.ui.pictures.column import PictureColumn
from editor.ui.widgets.controls import tip
from editor.ui.widgets.icons import coloured_icon, selectable_icon
from editor.ui.widgets.inputs import LineEdit
from editor.ui.words.commands import WordCommands
from editor.ui.words.compass import arrow_icon
from editor.ui.words.entry_table import HIDDEN_TIP, HIDDEN_TITLE, cells_text, needs_hidden_column

WORD, CLUE, PLACE, HIDDEN, PICTURE = range(5)
_TITLES = ("Word", "Clue", "Place", HIDDEN_TITLE, "")
_ORDER = (PICTURE, WORD, HIDDEN, CLUE, PLACE)  # on screen
_STEPS = {
    WORD: "Rename {word}",
    CLUE: "Change the clue for {word}",
    HIDDEN: "Change what is hidden for {word}",
}
_WORD_SHARE, _HIDDEN_SHARE = 0.43, 0.33
_CHOOSING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class _Model(QAbstractTableModel):
    """A row for each entry of the puzzle on show."""

    def __init__(self, document: Document, parent: QTableView) -> None:
        super().__init__(parent)
        self._document = document
        self.entries: tuple[Entry, ...] = ()
        self._puzzle: Puzzle = document.shown

    def refresh(self) -> None:
        """Only what changed: a reset would close an editor and lose the scroll position."""
        old, new = self.entries, self._document.shown.entries
        is_respelt = self._puzzle.rules != self._document.shown.rules
        self._puzzle = self._document.shown
        if len(new) > len(old):
            self.beginInsertRows(_ROOT, len(old), len(new) - 1)
            self.entries = new
            self.endInsertRows()
        elif len(new) < len(old):
            self.beginRemoveRows(_ROOT, len(new), len(old) - 1)
            self.entries = new
            self.endRemoveRows()
        self.entries = new
        pairs = enumerate(zip(old, new, strict=False))
        changed = [row for row, (before, after) in pairs if is_respelt or before != after]
        if changed:
            self.dataChanged.emit(self.index(changed[0], WORD), self.index(changed[-1], PICTURE))

    def rowCount(self, parent: _Index = _ROOT, /) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: _Index = _ROOT, /) -> int:
        return len(_TITLES)

    def headerData(self, section: int, orientation: Qt.Orientation, /, role: int = 0) -> Any:
        is_title = role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return _TITLES[section] if is_title else None

    def flags(self, index: _Index, /) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags if index.column() in (PICTURE, PLACE) else flags | Qt.ItemFlag.ItemIsEditable

    def data(self, index: _Index, /, role: int = 0) -> Any:
        entry, column = self.entries[index.row()], index.column()
        if column == HIDDEN:
            cells = cells_text(self._puzzle.spell_entry(entry))
            by_role: dict[int, str] = {
                _Role.DisplayRole: cells,
                _Role.EditRole: entry.sought,
                _Role.ToolTipRole: tip(f"{cells}. {HIDDEN_TIP}"),
            }
            return by_role.get(role)
        if role in (_Role.DisplayRole, _Role.EditRole):
            return {WORD: entry.text, CLUE: entry.clue, PLACE: _state(entry)}.get(column)
        if role == _Role.DecorationRole:
            return _icon(entry, index.row(), column)
        if role == _Role.ForegroundRole and column == PLACE and not entry.placement:
            return QGuiApplication.palette().brightText()
        if role in (_Role.ToolTipRole, _Role.AccessibleTextRole):
            text = _described(entry, column)
            return tip(text) if role == _Role.ToolTipRole else text
        return None

    def setData(self, index: _Index, value: Any, /, role: int = 0) -> bool:
        if value != self.data(index, _Role.EditRole):
            word = quoted(self.entries[index.row()].text, 30)
            edit = _edit_of(index.row(), index.column(), value)
            self._document.perform(
                _STEPS[index.column()].format(word=word),
                rehoming(edit) if index.column() == HIDDEN else edit,
            )
        return True


def _edit_of(row: int, column: int, text: str) -> Callable[[Puzzle, random.Random], Outcome]:
    if column == CLUE:
        return lambda puzzle, _: entries.set_clue(puzzle, row, text)
    change = entries.set_hidden if column == HIDDEN else entries.rename
    return lambda puzzle, rng: change(puzzle, row, text, rng)


def _state(entry: Entry) -> str:
    return "not placed" if not entry.placement else "pinned" if entry.pinned else ""


def _described(entry: Entry, column: int) -> str:
    if column == PICTURE:
        return "Picture. Press Space to choose one."
    if column == WORD:
        return f"{entry.text} (a bonus word)" if entry.bonus else entry.text
    if column == CLUE:
        return entry.clue or "Double-click to add a clue"
    if not entry.placement:
        return "Not placed"
    going = entry.placement.direction.phrase
    return f"Going {going}, and pinned" if entry.pinned else f"Going {going}"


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
    """Edits a cell in the window's own kind of text box."""

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document

    def setEditorData(self, editor: QWidget, index: _Index, /) -> None:
        """Typing survives a refresh of its row."""
        if not (isinstance(editor, QLineEdit) and editor.isModified()):
            super().setEditorData(editor, index)

    def createEditor(
        self, parent: QWidget, option: QStyleOptionViewItem, index: _Index, /
    ) -> QWidget:
        editor, row, column = LineEdit(parent), index.row(), index.column()
        # So that what is being typed is in the recovery copy.
        editor.textEdited.connect(
            lambda text: self._document.set_typing(_edit_of(row, column, text))
        )
        return editor


class WordTable(QTableView):
    """The columns for pictures and hidden parts show only when the puzzle has some."""

    def __init__(self, document: Document, commands: WordCommands) -> None:
        super().__init__()
        self._document, self._menu = document, commands.menu
        self._model = _Model(document, self)
        self._following = False
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(document, self))
        self.setAccessibleName("Word list")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setIconSize(QSize(15, 15))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for position, column in enumerate(_ORDER):
            header.moveSection(header.visualIndex(column), position)
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(CLUE, QHeaderView.ResizeMode.Stretch)
        PictureColumn(self, PICTURE, document)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.addAction(commands.delete)
        commands.edit_requested.connect(lambda clue: self._edit(CLUE if clue else WORD))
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
        self._show_columns()
        row = self._document.selection
        if row is None:
            self.clearSelection()
        elif row != self._row():
            flags = QItemSelectionModel.SelectionFlag
            index = self._model.index(row, max(self.currentIndex().column(), WORD))
            self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)
        self._following = False

    def _show_columns(self) -> None:
        puzzle = self._document.shown
        is_editing = self.state() == self.State.EditingState
        is_in_use = is_editing and self.currentIndex().column() == HIDDEN
        is_needed = needs_hidden_column(puzzle.entries, puzzle.rules)
        self.setColumnHidden(HIDDEN, not (is_needed or is_in_use))
        self._share_width()

    def _share_width(self) -> None:
        """The clue takes what is left. With four columns, each gives up what it can spare."""
        measure = self.fontMetrics().horizontalAdvance
        word, place = measure("Massachusetts") + 36, measure("not placed") + 14
        if not self.isColumnHidden(HIDDEN):
            states = {_state(entry) for entry in self._model.entries}
            if "not placed" not in states:
                place = measure("pinned") + 30 if "pinned" in states else measure("Place") + 10
            room = self.viewport().width() - place - self.columnWidth(PICTURE)
            word = round(room * _WORD_SHARE)
            self.setColumnWidth(HIDDEN, round(room * _HIDDEN_SHARE))
        self.setColumnWidth(WORD, word)
        self.setColumnWidth(PLACE, place)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        super().resizeEvent(event)
        self._share_width()

    def closeEditor(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint, /) -> None:
        super().closeEditor(editor, hint)
        self._document.set_typing(None)
        self._show_columns()

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        index = self.currentIndex()
        if index.column() == PICTURE and event.key() in _CHOOSING_KEYS:
            choose_picture(self, self._document, index.row())
        else:
            super().keyPressEvent(event)

    def edit_hidden(self) -> None:
        self._edit(HIDDEN)

    def _edit(self, column: int) -> None:
        if (row := self._row()) is not None:
            index = self._model.index(row, column)
            self.showColumn(column)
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
