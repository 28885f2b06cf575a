"""The dialog in which the author chooses one word's picture."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSize,
    QStandardPaths,
    QStringListModel,
    Qt,
)
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QLineEdit,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from editor.art.pictures import search, with_neighbours
from editor.model.artwork import Asset
from editor.model.errors import UserError
from editor.model.phrases import quoted
from editor.model.puzzle import Entry
from editor.model.translation import tr, tr_later
from editor.shapes import PICTURE_SUFFIXES
from editor.ui.pictures.own import asset_from_file, asset_from_mime, holds_picture
from editor.ui.pictures.thumbnails import thumbnail
from editor.ui.widgets.controls import button, column, label, row, show_as_thumbnails
from editor.ui.widgets.dialogs import lay_out, run_dialog

_HINT = tr_later("You can also drop a picture of your own here.")
_Role = Qt.ItemDataRole


class _Names(QStringListModel):
    """Draws a picture only when the view scrolls to it."""

    def data(self, index: QModelIndex | QPersistentModelIndex, /, role: int = 0) -> Any:
        if role == _Role.DecorationRole:
            return thumbnail(super().data(index, _Role.DisplayRole))
        return super().data(index, _Role.DisplayRole if role == _Role.ToolTipRole else role)


class PicturePicker(QDialog):
    """Once accepted, `picture` is a built-in picture's name, the author's own, or "" for none."""

    def __init__(self, parent: QWidget, entry: Entry, language: str) -> None:
        super().__init__(parent)
        self._language, self._present = language, entry.picture
        self._outright: str | Asset | None = None  # chosen by a button, not from the list
        self.search = QLineEdit(entry.sought, clearButtonEnabled=True)
        self.search.setPlaceholderText(tr("Search, such as “boat” or “farm”"))
        self.search.setAccessibleName(tr("Search pictures"))
        self.search.setAcceptDrops(False)
        self.search.installEventFilter(self)
        self._names = _Names(self)
        self.list = _picture_list(self._names)
        self.note = label(tr(_HINT), wrap=True)
        own = row(
            button(tr("Open My Own…"), self._open, tr("Use a picture file")),
            button(tr("Paste"), self._paste, tr("Use the picture that you copied")),
            button(
                tr("No Picture"), partial(self._take, lambda: ""), tr("Leave this word without one")
            ),
            None,
        )
        content = column(self.search, self.list, self.note, own, stretch=self.list)
        self.use = lay_out(
            self, tr("Picture for {word}", word=quoted(entry.text, 30)), content, tr("Use Picture")
        )
        self.setAcceptDrops(True)
        self.resize(690, 520)
        self.search.textChanged.connect(self._search)
        self.list.activated.connect(self.accept)
        self.list.selectionModel().selectionChanged.connect(self._selected)
        self.search.selectAll()
        self._search()

    @property
    def picture(self) -> str | Asset:
        if self._outright is not None:
            return self._outright
        return str(self.list.currentIndex().data())

    def _search(self) -> None:
        query = self.search.text()
        found = search(query, self._language)
        self._names.setStringList(with_neighbours(found) if found else search(""))
        if found and query.strip():
            row = next((n for n, name in enumerate(found) if name == self._present), 0)
            self.list.setCurrentIndex(self._names.index(row))
        missing = tr(
            "No picture is called {name}. Try another word, or use your own.",
            name=quoted(query, 30),
        )
        self.note.setText(tr(_HINT) if found else missing)
        self._selected()

    def _selected(self) -> None:
        self.use.setEnabled(bool(self.list.selectedIndexes()))

    def _open(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in PICTURE_SUFFIXES)
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        pictures, every = tr("Pictures"), tr("All files")
        dialog = QFileDialog(
            self, tr("Open a Picture"), folder, f"{pictures} ({patterns});;{every} (*)"
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        if run_dialog(dialog):
            self._take(partial(asset_from_file, Path(dialog.selectedFiles()[0])))

    def _paste(self) -> None:
        self._take(partial(asset_from_mime, QGuiApplication.clipboard().mimeData()))

    def _take(self, read: Callable[[], str | Asset]) -> None:
        try:
            self._outright = read()
        except UserError as error:
            self.note.setText(str(error))
        else:
            self.accept()

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        """In the search box, Down goes to the pictures and Paste takes a copied picture."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() == Qt.Key.Key_Down:
            self.list.setFocus()
            return True
        is_paste = event.matches(QKeySequence.StandardKey.Paste)
        if is_paste and holds_picture(QGuiApplication.clipboard().mimeData()):
            self._paste()
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent, /) -> None:
        event.setAccepted(holds_picture(event.mimeData()))

    def dropEvent(self, event: QDropEvent, /) -> None:
        self._take(partial(asset_from_mime, event.mimeData()))


def _picture_list(names: _Names) -> QListView:
    view = QListView()
    view.setModel(names)
    view.setAccessibleName(tr("Pictures"))
    show_as_thumbnails(view, 64)
    view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
    view.setItemDelegate(_Tiles(view))
    view.setSpacing(3)
    return view


class _Tiles(QStyledItemDelegate):
    """Every tile is one size, whatever the length of its name."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex, /
    ) -> QSize:
        return QSize(99, 72 + option.fontMetrics.height())
