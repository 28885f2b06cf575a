"""The pupil's list, in as many columns as let its type be largest."""

from PySide6.QtCore import QItemSelectionModel, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from editor.ui.play.list_fitting import Wording, fit_list
from editor.ui.play.word_rows import RowPainter, WordRow

_LARGEST = 1.9  # times the panel's type
_SELECT = QItemSelectionModel.SelectionFlag.ClearAndSelect


class WordColumns(QListWidget):
    """While all fit, every word keeps its place. In a list that scrolls, those left come first."""

    chose = Signal(object)  # an entry's index, or None

    def __init__(self) -> None:
        super().__init__()
        self.painter = RowPainter(self)
        self._rows: list[WordRow] = []
        self._chosen: int | None = None
        self.setItemDelegate(self.painter)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemSelectionChanged.connect(self._choose)

    def show_rows(self, rows: list[WordRow], family: str, chosen: int | None) -> None:
        self._rows, self._chosen = rows, chosen
        has_pictures = any(row.picture for row in rows)
        self.painter.wording = Wording(tuple(row.room_for for row in rows), family, has_pictures)
        self._lay_out()

    def _choose(self) -> None:
        chosen = [self.painter.rows[self.row(item)].index for item in self.selectedItems()]
        self.chose.emit(chosen[0] if chosen else None)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def _lay_out(self) -> None:
        with QSignalBlocker(self):
            for _ in range(len(self._rows), self.count()):
                self.takeItem(self.count() - 1)
            for _ in range(self.count(), len(self._rows)):
                self.addItem(QListWidgetItem())
            if self._rows:
                self._fill()
        self.viewport().update()

    def _fill(self) -> None:
        # Qt keeps room for a scroll bar each way, or wraps a row or a column too soon.
        bar = self.verticalScrollBar().sizeHint().width() + 2
        room, size = self.contentsRect().size(), self.fontInfo().pixelSize()
        usual = round(QGuiApplication.font().pointSizeF() * self.logicalDpiY() / 72)
        smallest, largest = max(usual, round(size * 0.75)), round(size * _LARGEST)
        fit = fit_list(
            self.painter.wording, room.width() - bar, room.height() - 2, smallest, largest
        )
        placed = list(zip(self._rows, fit.heights, strict=True))
        if fit.scrolls:
            placed.sort(key=lambda each: each[0].is_settled)
        self.painter.rows, self.painter.size = [row for row, _ in placed], fit.size
        self.setFlow(self.Flow.LeftToRight if fit.scrolls else self.Flow.TopToBottom)
        for place, (row, height) in enumerate(placed):
            item = self.item(place)
            item.setText("".join(row.line))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, row.spoken)
            item.setSizeHint(QSize(fit.column_width, height))
        self.doItemsLayout()
        order = [row.index for row in self.painter.rows]
        if self._chosen in order:
            self.setCurrentRow(order.index(self._chosen), _SELECT)
        else:
            self.clearSelection()
