"""A pack's puzzles along the foot of the window. A single puzzle has no strip."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QMenu, QPushButton, QWidget

from editor.model import listing
from editor.model.pack import Pack
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_count
from editor.ui.document import Document
from editor.ui.pack.checking import PackChecker
from editor.ui.pack.commands import PackCommands
from editor.ui.widgets.controls import (
    button_for,
    column,
    divider,
    fill_menu,
    holder,
    row,
    sentence,
    tip,
)
from editor.ui.widgets.sheet_list import SheetItem, SheetList

_SIDE, _TILE_WIDTH, _BAR = 62, 92, 4
_SHORT = 37  # lines of text; in a window with fewer, the strip has only titles


class _Row(SheetList):
    """One line of puzzles, which asks for a move or a removal and never makes one itself."""

    move_wanted = Signal(int)
    removal_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(_SIDE, _TILE_WIDTH, lines=1)
        self._held: int | None = None  # the puzzle under the pressed button
        self._target: int | None = None
        self.setWrapping(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setAccessibleName(tr("Puzzles in this pack"))

    def mouseMoveEvent(self, event: QMouseEvent, /) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and self._held is not None:
            x = round(event.position().x()) + self.horizontalOffset()
            self._target = max(0, min(x // self.tile_size.width(), self.count() - 1))
            self.scrollToItem(self.item(self._target))
            self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent, /) -> None:
        pressed = self.indexAt(event.position().toPoint())
        self._held = self._target = pressed.row() if pressed.isValid() else None
        if pressed.isValid():  # a click beside the puzzles must not leave none marked
            self.setCurrentIndex(pressed)

    def mouseReleaseEvent(self, event: QMouseEvent, /) -> None:
        held, target, self._held, self._target = self._held, self._target, None, None
        self.viewport().update()
        if target != held:
            self.move_wanted.emit(target)

    def paintEvent(self, event: QPaintEvent, /) -> None:
        """With a bar where a dragged puzzle will go."""
        super().paintEvent(event)
        if self._held is not None and self._target is not None and self._target != self._held:
            bar = self.visualItemRect(self.item(self._target))
            bar.moveLeft(bar.right() - _BAR if self._target > self._held else bar.left())
            bar.setWidth(_BAR)
            with QPainter(self.viewport()) as painter:
                painter.fillRect(bar, self.palette().highlight())

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.matches(QKeySequence.StandardKey.Delete):
            self.removal_wanted.emit()
        else:
            super().keyPressEvent(event)


class PackStrip(QWidget):
    """Click a thumbnail to open its puzzle, or drag it to move it."""

    def __init__(
        self, document: Document, commands: PackCommands, checker: PackChecker, window: QWidget
    ) -> None:
        super().__init__(window)
        self._document, self._commands, self._checker = document, commands, checker
        self._puzzles: tuple[Puzzle, ...] = ()
        self._is_short = False
        self._is_following = False
        self.sheets = _Row()
        self.sheets.currentRowChanged.connect(self._choose)
        self.sheets.move_wanted.connect(commands.move_to)
        self.sheets.removal_wanted.connect(commands.remove.trigger)
        self.sheets.customContextMenuRequested.connect(self._show_menu)
        self._menu = fill_menu(QMenu(self), commands.for_one)
        change = QPushButton(tr("Pack"))
        change.setToolTip(tr("Add, remove or move puzzles"))
        change.setMenu(fill_menu(QMenu(self), commands.menu))
        self._apply = button_for(commands.apply_to_all)
        buttons = holder(column(None, change, self._apply, None))
        layout = row(self.sheets, buttons, stretch=self.sheets, spacing=8)
        layout.setContentsMargins(8, 0, 12, 0)
        line = divider()
        line.setFixedHeight(1)
        self.setLayout(column(line, layout, spacing=3))
        document.changed.connect(self._follow)
        checker.changed.connect(self._describe_all)
        window.installEventFilter(self)
        self._fit(window)
        self._follow()

    def _follow(self) -> None:
        work, sheets = self._document.work, self.sheets
        puzzles = work.puzzles if isinstance(work, Pack) else ()
        self.setVisible(bool(puzzles))
        self._is_following = True
        if puzzles is not self._puzzles:
            self._puzzles = puzzles
            for item in sheets.show_puzzles(puzzles):
                self._describe(item, item.has_error)
        if puzzles and sheets.currentRow() != self._document.place.index:
            sheets.setCurrentRow(self._document.place.index)
        self._is_following = False

    def _choose(self, index: int) -> None:
        if index >= 0 and not self._is_following:
            self._commands.open(index)

    def _describe_all(self) -> None:
        found = self._checker.found
        faulty = {place.index for place, checks in found.items() if checks[0].is_error}
        for index, item in enumerate(self.sheets.tiles):
            if item.has_error != (index in faulty):
                self._describe(item, index in faulty)
                self.sheets.redraw(item)

    def _describe(self, item: SheetItem, has_error: bool) -> None:
        if not (puzzle := item.puzzle):
            return
        item.has_error = has_error
        title = listing.title(puzzle)
        item.setText(f"⚠ {title}" if has_error and self._is_short else title)
        about = tr_count(
            "Puzzle {number}: {title}, with {count} word",
            "Puzzle {number}: {title}, with {count} words",
            len(puzzle.entries),
            number=self.sheets.row(item) + 1,
            title=title,
        )
        if has_error:
            about = tr("{puzzle}. It has an error: see Checks.", puzzle=about)
        item.setToolTip(tip(sentence(about)))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, about)

    def _show_menu(self, point: QPoint) -> None:
        self._menu.popup(self.sheets.viewport().mapToGlobal(point))

    def eventFilter(self, window: QObject, event: QEvent, /) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(window, QWidget):
            self._fit(window)
        return False

    def _fit(self, window: QWidget) -> None:
        is_short = window.height() < _SHORT * self.fontMetrics().height()
        if is_short != self._is_short:
            self._is_short = is_short
            self.sheets.show_pictures(not is_short)
            for item in self.sheets.tiles:
                self._describe(item, item.has_error)
        self._apply.setVisible(not is_short)
        bar = self.sheets.horizontalScrollBar().sizeHint().height()
        self.sheets.setFixedHeight(self.sheets.tile_size.height() + bar)
