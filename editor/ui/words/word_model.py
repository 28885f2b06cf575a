"""What each cell of the word list says, and the edit that typing in it makes."""

import random
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QGuiApplication, QIcon

from editor.edits import entries
from editor.edits.outcome import Outcome
from editor.edits.rehoming import rehoming
from editor.model.colours import word_colour
from editor.model.phrases import quoted
from editor.model.puzzle import Entry, Puzzle
from editor.model.translation import tr, tr_in, tr_later
from editor.ui.document import Document
from editor.ui.widgets.controls import tip
from editor.ui.widgets.icons import coloured_icon, selectable_icon
from editor.ui.words.compass import arrow_icon
from editor.ui.words.entry_table import HIDDEN_TIP, HIDDEN_TITLE, cells_text

COLUMNS = WORD, CLUE, PLACE, HIDDEN, PICTURE = range(5)
_STEPS = {
    WORD: tr_later("Rename {word}"),
    CLUE: tr_later("Change the clue for {word}"),
    HIDDEN: tr_later("Change what is hidden for {word}"),
}
_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class WordModel(QAbstractTableModel):
    """A row for each entry of the puzzle on show, in the order typed. Only the table sorts."""

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.titles = (
            tr("Word"),
            tr("Clue"),
            tr_in("a word’s position", "Place"),
            tr(HIDDEN_TITLE),
            "",
        )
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
        return len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, /, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == _Role.ToolTipRole and section != PICTURE:
            return tr(
                "Click to sort the list on screen. A third click goes back to the order typed."
            )
        return self.titles[section] if role == _Role.DisplayRole else None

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
                _Role.ToolTipRole: tip(f"{cells}. {tr(HIDDEN_TIP)}"),
            }
            return by_role.get(role)
        if role in (_Role.DisplayRole, _Role.EditRole):
            return {WORD: entry.text, CLUE: entry.clue, PLACE: state_text(entry)}.get(column)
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
            edit = edit_of(index.row(), index.column(), value)
            self._document.perform(
                tr(_STEPS[index.column()], word=word),
                rehoming(edit) if index.column() == HIDDEN else edit,
            )
        return True


def edit_of(row: int, column: int, text: str) -> Callable[[Puzzle, random.Random], Outcome]:
    if column == CLUE:
        return lambda puzzle, _: entries.set_clue(puzzle, row, text)
    change = entries.set_hidden if column == HIDDEN else entries.rename
    return lambda puzzle, rng: change(puzzle, row, text, rng)


def state_text(entry: Entry) -> str:
    return tr("not placed") if not entry.placement else tr("pinned") if entry.pinned else ""


def _described(entry: Entry, column: int) -> str:
    if column == PICTURE:
        return tr("Picture. Press Space to choose one.")
    if column == WORD:
        return tr("{word} (a bonus word)", word=entry.text) if entry.bonus else entry.text
    if column == CLUE:
        return entry.clue or tr("Double-click to add a clue")
    if not entry.placement:
        return tr("Not placed")
    going = entry.placement.direction.phrase
    if entry.pinned:
        return tr("Going {direction}, and pinned", direction=going)
    return tr("Going {direction}", direction=going)


def _icon(entry: Entry, row: int, column: int) -> QIcon | None:
    if column == WORD:
        shape = "star" if entry.bonus else "circle"
        return coloured_icon(shape if entry.placement else f"{shape}-outline", word_colour(row))
    return (
        selectable_icon(arrow_icon(entry.placement.direction))
        if column == PLACE and entry.placement
        else None
    )
