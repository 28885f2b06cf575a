"""Words and clues to look over before adding them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSpinBox, QTreeWidget, QTreeWidgetItem

from editor.model.puzzle import Entry


class EntryTable(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setHeaderLabels(["Word", "Clue"])
        self.setAccessibleName("Preview")
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setColumnWidth(0, 150)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self.clear()
        self.addTopLevelItems([QTreeWidgetItem([entry.text, entry.clue]) for entry in entries])


class UseCount(QSpinBox):
    """“Use 12 of these 40”."""

    def __init__(self) -> None:
        super().__init__()
        self.setPrefix("Use ")
        self.setAccessibleName("How many words to use")
        self.setToolTip("Fewer than all are drawn at random")
        self.setRange(0, 0)

    def offer(self, total: int) -> None:
        wanted = total if self.value() == self.maximum() else self.value()
        self.setRange(min(1, total), total)
        self.setSuffix(f" of these {total}")
        self.setValue(wanted)
        self.setEnabled(total > 1)
