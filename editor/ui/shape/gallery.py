"""The right side of the Shape tab: the drawings, the silhouettes and the author's own shapes."""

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
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListView, QMenu, QWidget

from editor.art import drawings
from editor.art.drawings import Drawing
from editor.edits.grid_shape import size_for_shapes, stencil_mask
from editor.files.my_shapes import delete_shape, load_shapes
from editor.model.errors import UserError
from editor.model.mask import Stencil
from editor.model.phrases import quoted
from editor.model.translation import tr, tr_count, tr_in, tr_later
from editor.shapes import gallery
from editor.shapes.gallery import Shape
from editor.shapes.stencil_to_mask import drawing_in
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.shape.commands import ShapeCommands
from editor.ui.shape.thumbnail import drawing_thumbnail, stencil_thumbnail
from editor.ui.widgets.controls import (
    button_for,
    column,
    combo,
    heading,
    label,
    row,
    show_as_thumbnails,
    tip,
)
from editor.ui.widgets.dialogs import confirm
from editor.ui.widgets.icons import untinted_icon
from editor.ui.widgets.inputs import LineEdit

MINE, DRAWINGS, SILHOUETTES = tr_later("My shapes"), tr_later("Drawings"), tr_later("Silhouettes")
_THUMBNAIL, _NARROWEST_TILE, _TILE_MARGIN = 76, 86, 4
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Item = Drawing | Shape | Stencil  # a stencil is one of the author's own
# The drawings' categories that belong under one of the silhouettes', so that the list stays short.
_SHARED_SUBJECTS = {
    **dict.fromkeys(("Farm", "Pets", "Wild animals", "Woods and ponds", "Sea"), "Animals"),
    **dict.fromkeys(("Festivals", "Weather and outdoors"), "Seasons and holidays"),
    "Space": "Science and space",
    "School and home": "School",
}


class _GalleryModel(QAbstractListModel):
    """A thumbnail is drawn only when it scrolls into view."""

    def __init__(self, view: QListView, document: Document) -> None:
        super().__init__(view)
        self._view, self._document = view, document
        self.shapes: list[_Item] = []
        self._icons: dict[_Item, QIcon] = {}

    def show(self, shapes: list[_Item]) -> None:
        if shapes != self.shapes:  # a reset would scroll back to the top
            self.beginResetModel()
            self.shapes = shapes
            self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT, /) -> int:
        return 0 if parent.isValid() else len(self.shapes)

    def data(self, index: _Index, /, role: int = 0) -> Any:
        shape = self.shapes[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return _caption(shape)
        if role == Qt.ItemDataRole.DecorationRole:
            if shape not in self._icons:
                self._icons[shape] = untinted_icon(self._thumbnail(shape))
            return self._icons[shape]
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(self._description(shape))
        if role == Qt.ItemDataRole.TextAlignmentRole:  # close under its own picture
            return Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        if role == Qt.ItemDataRole.SizeHintRole:  # a long caption gets the whole tile
            return self._view.gridSize() - QSize(1, 4)
        return None

    def _thumbnail(self, shape: _Item) -> QPixmap:
        ratio = self._view.devicePixelRatio()
        if isinstance(shape, Drawing):
            return drawing_thumbnail(shape.name, _THUMBNAIL, ratio)
        colour = self._view.palette().highlight().color()
        return stencil_thumbnail(_stencil(shape), _THUMBNAIL, ratio, colour)

    def _description(self, shape: _Item) -> str:
        if isinstance(shape, Drawing):
            return tr("{name}: a drawing, sized to hold your words", name=_caption(shape))
        mask = stencil_mask(_stencil(shape), *size_for_shapes(self._document.puzzle))
        return tr_count(
            "{name}: {count} cell in a grid of {rows} × {cols}",
            "{name}: {count} cells in a grid of {rows} × {cols}",
            len(mask.open),
            name=_caption(shape),
            rows=mask.rows,
            cols=mask.cols,
        )


def _caption(shape: _Item) -> str:
    return shape.name if isinstance(shape, Stencil) else tr_in("shape", shape.title)


def _stencil(shape: Shape | Stencil) -> Stencil:
    return gallery.stencil(shape) if isinstance(shape, Shape) else shape


def _categories(shape: _Item) -> tuple[str, ...]:
    if isinstance(shape, Stencil):
        return (MINE,)
    subject = _SHARED_SUBJECTS.get(shape.category, shape.category.capitalize())
    return DRAWINGS if isinstance(shape, Drawing) else SILHOUETTES, subject


class _Thumbnails(QListView):
    """Shares its width among the tiles, and lets the keyboard choose and delete."""

    chosen = Signal(QModelIndex)
    delete_wanted = Signal(QModelIndex)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        # Qt keeps room for the scroll bar, shown or not.
        bar = self.verticalScrollBar().sizeHint().width()
        room = max(self.maximumViewportSize().width() - bar - _TILE_MARGIN, _NARROWEST_TILE)
        height = _THUMBNAIL + 2 * self.fontMetrics().height() + 12
        self.setGridSize(QSize(room // (room // _NARROWEST_TILE), height))
        super().resizeEvent(event)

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
    """Thumbnails with a search box. One click applies one."""

    def __init__(self, document: Document, profile: Profile, commands: ShapeCommands) -> None:
        super().__init__()
        self._document, self._profile, self._commands = document, profile, commands
        self._mine: list[Stencil] = []
        self._suited: list[Drawing] = []
        self._subject: tuple[list[str], str] = [], ""  # the words and title that they suit
        self.search = LineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search shapes"))
        ready_made: list[_Item] = [*drawings.drawings(), *gallery.catalogue()]
        subjects = {_categories(shape)[1] for shape in ready_made}
        categories = [DRAWINGS, SILHOUETTES, MINE, *sorted(subjects, key=tr)]
        self.category = combo({"": tr("Everything")} | {name: tr(name) for name in categories})
        self.category.setMaxVisibleItems(self.category.count())
        self.category.setAccessibleName(tr("Category"))
        self.view = view = _Thumbnails()
        self.model = _GalleryModel(view, document)
        view.setModel(self.model)
        view.setAccessibleName(tr("Shapes"))
        show_as_thumbnails(view, _THUMBNAIL)
        view.setWordWrap(True)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.note = label("", wrap=True, faint=True)
        filters = row(self.search, self.category)
        filters.setStretch(0, 1)
        filters.setStretch(1, 1)
        self._save = button_for(commands.save_shape)
        sources = row(button_for(commands.from_text), button_for(commands.from_picture))
        self.setLayout(
            column(
                heading(tr("Pick a drawing or a shape")),
                filters,
                self.note,
                view,
                sources,
                self._save,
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
        document.changed.connect(self._follow_words)
        document.changed.connect(self._offer_saving)
        self._offer_saving()
        self.reload()

    def showEvent(self, event: QShowEvent, /) -> None:
        self._follow_words()

    def _offer_saving(self) -> None:
        puzzle = self._document.puzzle
        self._save.setVisible(not (puzzle.mask.is_full or drawing_in(puzzle)))

    def _follow_words(self) -> None:
        """Puts the drawings that suit the puzzle first."""
        puzzle = self._document.puzzle
        subject = [entry.text for entry in puzzle.entries], puzzle.title
        if self.isVisible() and subject != self._subject:
            self._subject, self._suited = subject, drawings.suited_drawings(*subject)
            self._filter()

    def reload(self) -> None:
        self._mine, damaged = load_shapes(self._profile.shapes_folder)
        if damaged:
            self._document.notices.warn(
                tr(
                    "A saved shape is damaged, and is left out. You can delete {path}.",
                    path=damaged[0],
                )
            )
        self._filter()

    def _filter(self) -> None:
        query, category = self.search.text().strip(), self.category.currentData()
        mine = [shape for shape in self._mine if query.casefold() in shape.name.casefold()]
        found: list[_Item]
        if query:
            found = [*mine, *drawings.search(query), *gallery.search(query)]
            found.sort(key=lambda shape: _caption(shape).casefold() != query.casefold())
        else:
            others = [each for each in drawings.drawings() if each not in self._suited]
            found = [*self._suited, *mine, *others, *gallery.catalogue()]
        self.model.show([shape for shape in found if category in ("", *_categories(shape))])
        if category == MINE and not self._mine:
            self.note.setText(tr("Paint a shape, then use Save to My Shapes."))
        else:
            self.note.setText(tr("No shape matches. Try another word, or make one from a picture."))
        self.note.setVisible(not self.model.shapes)

    def _apply(self, index: QModelIndex) -> None:
        if not index.isValid():
            return
        shape = self.model.shapes[index.row()]
        if isinstance(shape, Drawing):
            self._commands.apply_drawing(shape)
        else:
            self._commands.apply_stencil(_stencil(shape), _caption(shape))

    def _show_menu(self, position: QPoint) -> None:
        index = self.view.indexAt(position)
        if index.isValid() and isinstance(self.model.shapes[index.row()], Stencil):
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction(tr("Delete from My Shapes"), lambda: self._delete(index))
            menu.popup(self.view.viewport().mapToGlobal(position))

    def _delete(self, index: QModelIndex) -> None:
        shape = self.model.shapes[index.row()]
        question, detail = (
            tr("Delete {name} from My shapes?", name=quoted(shape.name)),
            tr("Puzzles that use it keep it."),
        )
        if isinstance(shape, Stencil) and confirm(self, question, detail, tr("Delete")):
            try:
                delete_shape(self._profile.shapes_folder, shape.name)
            except UserError as error:
                self._document.notices.warn(str(error))
            self.reload()
