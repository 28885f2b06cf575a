"""A list of puzzles, each shown as its printed page."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from editor.export.thumbnail import thumbnail
from editor.model.errors import UserError
from editor.model.job import Job, Progress
from editor.model.puzzle import Puzzle
from editor.ui.runner import BackgroundRunner
from editor.ui.widgets.controls import show_as_thumbnails
from editor.ui.widgets.icons import icon, untinted_icon

_DELAY_MS = 60
_AFTER_AN_EDIT_MS = 1500  # setting a page again waits for a pause
_BLANK_PAGE = 0.707  # as wide as A4, for its height
_BADGE = 22


class SheetItem(QListWidgetItem):
    """One puzzle. Its last picture stays until the next is ready."""

    def __init__(self) -> None:
        super().__init__()
        self.puzzle: Puzzle | None = None
        self.pictured: Puzzle | None = None
        self.page: QImage | None = None
        self.has_error = False


class SheetList(QListWidget):
    """Sets the pages that are in view, a few milliseconds at a time."""

    def __init__(self, side: int, width: int, lines: int) -> None:
        super().__init__()
        self._side, self._width, self._lines = side, width, lines
        self._has_pictures = True
        show_as_thumbnails(self, side)
        self.setWordWrap(lines > 1)
        self._runner = BackgroundRunner(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._runner.start("", self._drawing(), lambda _: None))
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.valueChanged.connect(lambda: self.draw_soon())

    @property
    def tiles(self) -> list[SheetItem]:
        rows = map(self.item, range(self.count()))
        return [item for item in rows if isinstance(item, SheetItem)]

    @property
    def tile_size(self) -> QSize:
        text = self._lines * self.fontMetrics().height()
        return QSize(self._width, text + (self._side + 8 if self._has_pictures else 6))

    def show_pictures(self, are_wanted: bool) -> None:
        self._has_pictures = are_wanted
        for item in self.tiles:
            self.redraw(item)
        self.draw_soon()

    def add_sheet(self) -> SheetItem:
        item = SheetItem()
        self.addItem(item)
        self.redraw(item)
        self.draw_soon()
        return item

    def show_puzzles(self, puzzles: Sequence[Puzzle]) -> list[SheetItem]:
        """Gives the items that now hold another puzzle. One that only moved keeps its picture."""
        self._runner.cancel()
        is_same_length = len(puzzles) == self.count()
        pages = {id(item.pictured): item.page for item in self.tiles if item.pictured}
        for _ in range(len(puzzles), self.count()):
            self.takeItem(len(puzzles))
        for _ in range(self.count(), len(puzzles)):
            self.add_sheet()
        pairs = zip(self.tiles, puzzles, strict=True)
        changes = [(item, puzzle) for item, puzzle in pairs if item.puzzle is not puzzle]
        is_an_edit = is_same_length and len(changes) == 1
        for item, puzzle in changes:
            item.puzzle = puzzle
            if not is_an_edit:
                item.page = pages.get(id(puzzle))
                item.pictured = puzzle if item.page else None
                self.redraw(item)
        self.draw_soon(_AFTER_AN_EDIT_MS if is_an_edit else _DELAY_MS)
        return [item for item, _ in changes]

    def draw_soon(self, delay: int = _DELAY_MS) -> None:
        self._runner.cancel()
        self._timer.start(delay)

    def _drawing(self) -> Job[None]:
        view = self.viewport().rect()
        for item in self.tiles if self._has_pictures and self.isVisible() else ():
            puzzle = item.puzzle
            if (
                puzzle
                and puzzle is not item.pictured
                and self.visualItemRect(item).intersects(view)
            ):
                try:
                    pixels = round((self._side - 2) * self.devicePixelRatio())
                    item.page = yield from thumbnail(puzzle, pixels)
                except UserError:
                    item.page, item.has_error = None, True  # Checks says why
                item.pictured = puzzle
                self.redraw(item)
                yield Progress(0, 1)

    def redraw(self, item: SheetItem) -> None:
        item.setSizeHint(self.tile_size)
        item.setIcon(self._picture(item) if self._has_pictures else QIcon())

    def _picture(self, item: SheetItem) -> QIcon:
        ratio, side = self.devicePixelRatio(), self._side
        pixmap = QPixmap(QSize(side, side) * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        paper = QRectF(0, 0, (side - 2) * _BLANK_PAGE, side - 2)
        if item.page:
            paper.setSize(item.page.size().toSizeF() / ratio)
        paper.moveTo((side - paper.width()) // 2, (side - paper.height()) // 2)
        with QPainter(pixmap) as painter:
            painter.fillRect(paper, Qt.GlobalColor.white)
            if item.page:
                painter.drawImage(paper, item.page)
            painter.setPen(self.palette().dark().color())
            painter.drawRect(paper.adjusted(-1, -1, 0, 0))
            if item.has_error:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(self.palette().base())
                painter.drawEllipse(side - _BADGE, 0, _BADGE, _BADGE)
                icon("alert-circle").paint(painter, side - _BADGE, 0, _BADGE, _BADGE)
        return untinted_icon(pixmap)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        super().resizeEvent(event)
        self.draw_soon()

    def showEvent(self, event: QEvent, /) -> None:
        self.draw_soon()
