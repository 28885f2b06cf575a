"""The puzzles that a pack will have, each with a tick and a title to edit."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from editor.model.group import Group
from editor.model.letters import tidy_text
from editor.model.limits import MAX_LABEL_CHARACTERS
from editor.model.translation import grouped, tr
from editor.ui.widgets.controls import tip

TITLE, COUNT, WORDS = range(3)
_MOST_WORDS_SHOWN = 60
_TITLE_WIDTHS = (14, 40)  # the least and the most, in characters


class GroupTable(QTreeWidget):
    """A group keeps its tick and its typed title when the groups are shown again."""

    ticked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._groups: list[Group] = []
        self._keys: list[tuple[str, int]] = []  # a title as read, and how many like it came before
        self._titles: dict[tuple[str, int], str] = {}
        self._left_out: set[tuple[str, int]] = set()
        self.setHeaderLabels([tr("Title"), "", tr("Words")])
        self.setAccessibleName(tr("Puzzles"))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.header().setSectionResizeMode(COUNT, QHeaderView.ResizeMode.ResizeToContents)
        self.itemActivated.connect(lambda item: self.editItem(item, TITLE))
        self.itemChanged.connect(self._note)

    @property
    def chosen(self) -> list[Group]:
        return [
            replace(group, title=self._titles.get(key, group.title))
            for key, group in zip(self._keys, self._groups, strict=True)
            if key not in self._left_out
        ]

    def show_groups(self, groups: Sequence[Group]) -> None:
        titles = [group.title for group in groups]
        self._groups = list(groups)
        self._keys = [(title, titles[:k].count(title)) for k, title in enumerate(titles)]
        self.clear()
        self.addTopLevelItems(list(map(self._item, self._keys, groups)))
        least, most = (self.fontMetrics().averageCharWidth() * n for n in _TITLE_WIDTHS)
        self.setColumnWidth(TITLE, max(least, min(self.sizeHintForColumn(TITLE) + 12, most)))

    def _item(self, key: tuple[str, int], group: Group) -> QTreeWidgetItem:
        words = ", ".join(entry.text for entry in group.entries[:_MOST_WORDS_SHOWN])
        title = self._titles.get(key, group.title)
        item = QTreeWidgetItem([title, grouped(len(group.entries)), words])
        item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable | Qt.ItemFlag.ItemIsUserCheckable)
        states = Qt.CheckState
        item.setCheckState(TITLE, states.Unchecked if key in self._left_out else states.Checked)
        item.setTextAlignment(COUNT, Qt.AlignmentFlag.AlignCenter)
        item.setToolTip(WORDS, tip(words))
        return item

    def _note(self, item: QTreeWidgetItem) -> None:
        key = self._keys[self.indexOfTopLevelItem(item)]
        self._titles[key] = tidy_text(item.text(TITLE))[:MAX_LABEL_CHARACTERS]
        if item.checkState(TITLE) == Qt.CheckState.Checked:
            self._left_out.discard(key)
        else:
            self._left_out.add(key)
        self.ticked.emit()
