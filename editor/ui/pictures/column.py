"""The word table's column of pictures."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex
from PySide6.QtGui import QHelpEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QToolTip,
)

from editor.ui.document import Document
from editor.ui.pictures.choosing import PictureDrops, choose_picture
from editor.ui.widgets.controls import tip

_Index = QModelIndex | QPersistentModelIndex
_SIDE = 30


class PictureColumn(QStyledItemDelegate):
    """Takes over an empty column, and hides it unless the sheet shows pictures."""

    def __init__(self, table: QTableView, column: int, document: Document) -> None:
        super().__init__(table)
        self._table, self._column, self._document = table, column, document
        self._text_height = table.verticalHeader().defaultSectionSize()
        table.setItemDelegateForColumn(column, self)
        table.horizontalHeader().resizeSection(column, _SIDE + 4)
        table.clicked.connect(self._choose)
        PictureDrops(table, document)
        document.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        is_shown = self._document.shown.sheet.shows_pictures
        height = max(self._text_height, _SIDE) if is_shown else self._text_height
        self._table.setColumnHidden(self._column, not is_shown)
        if height != self._table.verticalHeader().defaultSectionSize():
            self._table.verticalHeader().setDefaultSectionSize(height)

    def _choose(self, index: QModelIndex) -> None:
        if index.column() == self._column:
            choose_picture(self._table, self._document, index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index, /) -> None:
        from editor.ui.pictures.thumbnails import thumbnail

        super().paint(painter, option, index)
        picture = self._document.shown.entries[index.row()].picture
        thumbnail(picture).paint(painter, option.rect.adjusted(1, 1, -1, -1))

    def helpEvent(
        self,
        event: QHelpEvent,
        view: QAbstractItemView,
        option: QStyleOptionViewItem,
        index: _Index,
        /,
    ) -> bool:
        from editor.ui.pictures.thumbnails import described

        entry = self._document.shown.entries[index.row()]
        QToolTip.showText(event.globalPos(), tip(described(entry)), view)
        return True
