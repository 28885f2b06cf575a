"""The words' pictures at a glance, under the switch that turns them on."""

import math
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QListView, QWidget

from editor.art.pictures import is_known
from editor.model.phrases import named
from editor.model.puzzle import Entry
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.pictures.choosing import PictureDrops, choose_picture
from editor.ui.pictures.thumbnails import described, thumbnail
from editor.ui.widgets.controls import column, label, show_as_thumbnails, tip

_TILE = 38
_MOST_ROWS = 3
_Role = Qt.ItemDataRole


class _Words(QStringListModel):
    """A row for each word, shown as the word's picture."""

    entries: tuple[Entry, ...] = ()

    def show_entries(self, entries: tuple[Entry, ...]) -> None:
        self.entries = entries
        if len(entries) != self.rowCount():
            self.setStringList([""] * len(entries))

    def data(self, index: QModelIndex | QPersistentModelIndex, /, role: int = 0) -> Any:
        entry = self.entries[index.row()]
        if role == _Role.DecorationRole:
            return thumbnail(entry.picture)
        if role == _Role.ToolTipRole:
            return tip(described(entry))
        return described(entry) if role == _Role.AccessibleTextRole else None


class PictureStrip(QWidget):
    """Hidden unless the sheet shows pictures. A click on one opens the picker."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._words = document, _Words(self)
        self.tiles = QListView()
        self.tiles.setModel(self._words)
        self.tiles.setAccessibleName(tr("The words' pictures"))
        show_as_thumbnails(self.tiles, _TILE - 6)
        self.tiles.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.tiles.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.tiles.setGridSize(QSize(_TILE, _TILE))
        self.tiles.setFrameShape(QFrame.Shape.NoFrame)
        self.tiles.viewport().setAutoFillBackground(False)
        self.tiles.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.note = label("", wrap=True, faint=True)
        self.setLayout(column(self.tiles, self.note, spacing=2))
        self.tiles.clicked.connect(self._choose)
        PictureDrops(self.tiles, document)
        document.changed.connect(self._refresh)
        self.hide()
        self._refresh()

    def _choose(self, index: QModelIndex) -> None:
        choose_picture(self, self._document, index.row())

    def _refresh(self) -> None:
        puzzle = self._document.shown
        entries = puzzle.entries if puzzle.sheet.shows_pictures else ()
        self._words.show_entries(entries)
        without = [entry.text for entry in entries if not is_known(entry.picture)]
        self.note.setText(
            tr("No picture for {words}. Click a gap to choose one.", words=named(without))
            if without
            else tr("Click a picture to change it.")
        )
        self.tiles.viewport().update()
        self._fit_rows()
        self.setVisible(bool(entries))

    def _fit_rows(self) -> None:
        # Qt keeps room for a scroll bar, whether or not one shows.
        room = self.width() - self.tiles.verticalScrollBar().sizeHint().width() - 1
        rows = math.ceil(len(self._words.entries) / max(1, room // _TILE))
        self.tiles.setFixedHeight(min(rows, _MOST_ROWS) * _TILE + 2)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self._fit_rows()

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        current = self.tiles.currentIndex()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and current.isValid():
            self._choose(current)
        else:
            super().keyPressEvent(event)
