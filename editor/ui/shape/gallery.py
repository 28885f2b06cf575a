"""The right side of the Shape tab: the ready-made shapes and the author's own."""

from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QListView, QMenu, QWidget

from editor.edits.grid_shape import size_for_shapes, stencil_mask
from editor.files.my_shapes import delete_shape, load_shapes
from editor.model.errors import UserError
from editor.model.mask import Stencil
from editor.model.phrases import counted, quoted
from editor.shapes import gallery
from editor.shapes.gallery import Shape
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.shape.commands import ShapeCommands
from editor.ui.shape.thumbnail import thumbnail
from editor.ui.widgets.controls import button_for, column, combo, heading, label, row, tip
from editor.ui.widgets.dialogs import CANCEL, ask
from editor.ui.widgets.inputs import LineEdit

MINE = "My shapes"
_THUMBNAIL = 76
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Model(QAbstractListModel):
    """A thumbnail is drawn only when it scrolls into view."""

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view
        self.shapes: list[Shape | Stencil] = []
        self._size = (0, 0)
        self._icons: dict[Shape | Stencil, QIcon] = {}

    def show(self, shapes: list[Shape | Stencil]) -> None:
        self.beginResetModel()
        self.shapes = shapes
        self.endResetModel()

    def set_size(self, rows: int, cols: int) -> None:
        if (rows, cols) != self._size:
            self._size, self._icons = (rows, cols), {}
            self._view.viewport().update()

    def stencil(self, index: _Index) -> Stencil:
        shape = self.shapes[index.row()]
        return gallery.stencil(shape) if isinstance(shape, Shape) else shape

    def rowCount(self, parent: _Index = _ROOT, /) -> int:
        return 0 if parent.isValid() else len(self.shapes)

    def data(self, index: _Index, /, role: int = 0) -> Any:
        shape = self.shapes[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return shape.name
        if role == Qt.ItemDataRole.DecorationRole:
            if shape not in self._icons:
                mask, view = stencil_mask(self.stencil(index), *self._size), self._view
                colour = view.palette().highlight().color()
                self._icons[shape] = QIcon(
                    thumbnail(mask, _THUMBNAIL, view.devicePixelRatio(), colour)
                )
            return self._icons[shape]
        if role == Qt.ItemDataRole.ToolTipRole:
            mask = stencil_mask(self.stencil(index), *self._size)
            grows = f". Grows the grid to {mask.rows} × {mask.cols}" * (
                (mask.rows, mask.cols) != self._size
            )
            return tip(f"{shape.name}: {counted(len(mask.open), 'cell')}{grows}")
        return None


class _Thumbnails(QListView):
    chosen = Signal(QModelIndex)
    delete_wanted = Signal(QModelIndex)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        index = self.currentIndex()
        if index.isValid() and event.key() in (
            Qt.Key.Key_Return,
            Qt.Key.Key_Enter,
            Qt.Key.Key_Space,
        ):
            self.chosen.emit(index)
        elif index.isValid() and event.key() == Qt.Key.Key_Delete:
            self.delete_wanted.emit(index)
        else:
            super().keyPressEvent(event)


class Gallery(QWidget):
    def __init__(self, document: Document, profile: Profile, commands: ShapeCommands) -> None:
        super().__init__()
        self._document, self._profile, self._commands = document, profile, commands
        self._mine: list[Stencil] = []
        self.search = LineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search shapes")
        categories = {name: name.capitalize() for name in gallery.categories()}
        self.category = combo({"": "All shapes", MINE: MINE} | categories)
        self.category.setAccessibleName("Category")
        self.view = view = _Thumbnails()
        self.model = _Model(view)
        view.setModel(self.model)
        view.setAccessibleName("Shapes")
        view.setViewMode(QListView.ViewMode.IconMode)
        view.setMovement(QListView.Movement.Static)
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setUniformItemSizes(True)
        view.setIconSize(QSize(_THUMBNAIL, _THUMBNAIL))
        view.setGridSize(QSize(_THUMBNAIL + 20, _THUMBNAIL + self.fontMetrics().height() + 16))
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.note = label("", wrap=True, faint=True)
        filters = row(self.search, self.category)
        filters.setStretch(0, 1)
        filters.setStretch(1, 1)
        sources = row(button_for(commands.from_text), button_for(commands.from_picture))
        self.setLayout(
            column(
                heading("Pick a shape"),
                filters,
                self.note,
                view,
                sources,
                button_for(commands.save_shape),
                margin=10,
            )
        )

        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(lambda: self._apply(self.model.index(0)))
        self.category.activated.connect(self._filter)
        view.clicked.connect(self._apply)
        view.chosen.connect(self._apply)
        view.delete_wanted.connect(self._delete)
        view.customContextMenuRequested.connect(self._show_menu)
        commands.shape_saved.connect(self.reload)
        document.changed.connect(self._follow_size)
        self._follow_size()
        self.reload()

    def _follow_size(self) -> None:
        self.model.set_size(*size_for_shapes(self._document.puzzle))

    def reload(self) -> None:
        self._mine, damaged = load_shapes(self._profile.shapes_folder)
        if damaged:
            self._document.warn(
                f"A saved shape is damaged, and is left out. You can delete {damaged[0]}."
            )
        self._filter()

    def _filter(self) -> None:
        query, category = self.search.text().strip(), self.category.currentData()
        mine = [shape for shape in self._mine if query.casefold() in shape.name.casefold()]
        self.model.show(
            [*(mine if category in ("", MINE) else ()), *gallery.search(query, category)]
        )
        if category == MINE and not self._mine:
            self.note.setText("Paint a shape, then use Save to My Shapes below.")
        else:
            self.note.setText("No shape matches. Try another word, or make one from a picture.")
        self.note.setVisible(not self.model.shapes)

    def _apply(self, index: QModelIndex) -> None:
        if index.isValid():
            self._commands.apply(self.model.stencil(index))

    def _show_menu(self, position: QPoint) -> None:
        index = self.view.indexAt(position)
        if index.isValid() and isinstance(self.model.shapes[index.row()], Stencil):
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction("Delete from My Shapes", lambda: self._delete(index))
            menu.popup(self.view.viewport().mapToGlobal(position))

    def _delete(self, index: QModelIndex) -> None:
        shape = self.model.shapes[index.row()]
        question, detail = (
            f"Delete {quoted(shape.name)} from My shapes?",
            "Puzzles that use it keep it.",
        )
        if isinstance(shape, Stencil) and ask(self, question, detail, ["Delete", CANCEL]) != CANCEL:
            try:
                delete_shape(self._profile.shapes_folder, shape.name)
            except UserError as error:
                self._document.warn(str(error))
            self.reload()
