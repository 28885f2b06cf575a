"""Words and clues to look over before adding them."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import (
    QLineEdit,
    QSpinBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from editor.model.letters import Letters, tidy_text
from editor.model.limits import MAX_WORD_CHARACTERS
from editor.model.puzzle import Entry
from editor.model.rules import Rules
from editor.model.spelling import spell_word, untiled
from editor.model.translation import tr, tr_later

WORD, HIDDEN, CLUE = range(3)
HIDDEN_TITLE = tr_later("In the grid")
HIDDEN_TIP = tr_later(
    "Double-click to change what is hidden. A hyphen splits a tile, as in “mis-hap”."
)
_Index = QModelIndex | QPersistentModelIndex
_DEFAULT_RULES = Rules()


def cells_text(cells: Letters) -> str:
    """CHIEN; or SH·EE·P, where there are tiles to tell apart."""
    return "".join(cells) if untiled(cells) == cells else "·".join(cells)


def needs_hidden_column(entries: Sequence[Entry], rules: Rules) -> bool:
    """Most lists are hidden just as they are written, and their authors never see the column."""
    return bool(entries and rules.tiles) or any(entry.hidden for entry in entries)


class _HiddenEditor(QStyledItemDelegate):
    """Edits the hidden part as text, though the column shows it as cells."""

    edited = Signal(int, str)

    def createEditor(
        self, parent: QWidget, option: QStyleOptionViewItem, index: _Index, /
    ) -> QWidget:
        return QLineEdit(parent, maxLength=MAX_WORD_CHARACTERS)

    def setEditorData(self, editor: QWidget, index: _Index, /) -> None:
        editor.setProperty("text", index.data(Qt.ItemDataRole.UserRole))

    def setModelData(self, editor: QWidget, model: object, index: _Index, /) -> None:
        self.edited.emit(index.row(), tidy_text(editor.property("text")))


class EntryTable(QTreeWidget):
    """If it is editable, its owner acts on `hidden_edited` and shows the entries again."""

    hidden_edited = Signal(int, str)  # the row, and its new hidden part; empty for the usual one

    def __init__(self, editable: bool = False) -> None:
        super().__init__()
        self._editable = editable
        self.setHeaderLabels([tr("Word"), tr(HIDDEN_TITLE), tr("Clue")])
        self.setAccessibleName(tr("Preview"))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.setColumnWidth(WORD, 150)
        self.setColumnWidth(HIDDEN, 130)
        self.hideColumn(HIDDEN)
        if editable:
            editor = _HiddenEditor(self)
            self.setItemDelegateForColumn(HIDDEN, editor)
            # Queued, because showing the entries again deletes the row that is being edited.
            editor.edited.connect(self.hidden_edited, Qt.ConnectionType.QueuedConnection)
            self.itemActivated.connect(self._edit)

    def show_entries(self, entries: Sequence[Entry], rules: Rules = _DEFAULT_RULES) -> None:
        scrolled = self.verticalScrollBar().value()
        is_needed = needs_hidden_column(entries, rules)
        self.clear()
        self.setColumnHidden(HIDDEN, not is_needed)
        self.addTopLevelItems([self._item(entry, rules, is_needed) for entry in entries])
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled if self._editable else 0)

    def _item(self, entry: Entry, rules: Rules, with_cells: bool) -> QTreeWidgetItem:
        cells = cells_text(spell_word(entry.sought, rules)) if with_cells else ""
        item = QTreeWidgetItem([entry.text, cells, entry.clue])
        if self._editable:
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            item.setData(HIDDEN, Qt.ItemDataRole.UserRole, entry.sought)
            item.setToolTip(HIDDEN, tr(HIDDEN_TIP))
        return item

    def _edit(self, item: QTreeWidgetItem) -> None:
        self.showColumn(HIDDEN)
        self.editItem(item, HIDDEN)


class UseCount(QSpinBox):
    """“Use 12 of these 40”."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("How many words to use"))
        self.setToolTip(tr("Fewer than all are drawn at random"))
        self.setRange(0, 0)
        self.offer(0)

    def offer(self, total: int) -> None:
        wanted = total if self.value() == self.maximum() else self.value()
        self.setRange(min(1, total), total)
        text = tr("Use {number} of these {total}", number="\n", total=total)
        prefix, _, suffix = text.partition("\n")
        self.setPrefix(prefix)
        self.setSuffix(suffix)
        self.setValue(wanted)
        self.setEnabled(total > 1)
