"""A table with a name on each row, and a tick box under each level."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from editor.model.handout import level_name
from editor.model.sheet import Level

_Flag = Qt.ItemFlag
_LEAST_CHARACTERS = 13  # of a name


class TickTable(QTableWidget):
    """It reports each click, and shows only what it is then told to."""

    ticked = Signal(int, str, bool)  # the row, the level, and whether it is now ticked

    def __init__(self, name: str, first_heading: str, levels: Sequence[Level]) -> None:
        super().__init__(0, 1 + len(levels))
        self._levels = levels
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels([first_heading, *map(level_name, levels)])
        self.verticalHeader().hide()
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.itemChanged.connect(self._report)

    def minimumSizeHint(self) -> QSize:
        """Wide enough that no tick box is out of sight."""
        header = self.horizontalHeader()
        ticks = sum(header.sectionSizeHint(column) for column in range(1, self.columnCount()))
        names = _LEAST_CHARACTERS * self.fontMetrics().averageCharWidth()
        return QSize(ticks + names, super().minimumSizeHint().height())

    def show_rows(self, rows: Sequence[tuple[str, Collection[Level]]]) -> None:
        self.blockSignals(True)
        self.setRowCount(len(rows))
        for at, (name, ticks) in enumerate(rows):
            self._item(at, 0, _Flag.ItemIsEnabled).setText(name)
            for column, level in enumerate(self._levels, 1):
                box = self._item(at, column, _Flag.ItemIsEnabled | _Flag.ItemIsUserCheckable)
                box.setData(Qt.ItemDataRole.AccessibleTextRole, f"{name}, {level_name(level)}")
                state = Qt.CheckState.Checked if level in ticks else Qt.CheckState.Unchecked
                box.setCheckState(state)
        self.blockSignals(False)

    def _item(self, row: int, column: int, flags: Qt.ItemFlag) -> QTableWidgetItem:
        """Kept where there is one, as it may be the box that is being clicked."""
        item = self.item(row, column)
        if item is None:
            item = QTableWidgetItem()
            item.setFlags(flags)
            self.setItem(row, column, item)
        return item

    def _report(self, item: QTableWidgetItem) -> None:
        is_ticked = item.checkState() == Qt.CheckState.Checked
        self.ticked.emit(item.row(), self._levels[item.column() - 1], is_ticked)
