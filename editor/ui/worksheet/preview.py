"""The real PDF, following the options."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from editor.edits.outcome import Report
from editor.export.layout_notes import layout_notes
from editor.export.request import preview_pdf
from editor.export.warming import warm_up
from editor.model.job import PAUSE, Job
from editor.model.pack import Pack, Work, puzzle_at
from editor.model.puzzle import Puzzle
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.runner import BackgroundRunner
from editor.ui.widgets.zoom import ZoomingArea
from editor.writers.png import page_images, page_sizes

_GAP = 12
_FIRST_PAGES, _LAST_PAGES = 9, 3  # of more, those between are left out
_PACK_ACROSS = 3
_LEAST_DPI = 88
_WARM_UP_MS = 300  # after the first page is on show
_DELAY_MS = 30  # so that quick typing makes one PDF, not one a key
_LONG_LIST, _LONG_DELAY_MS = 200, 500  # its pages are slow to set, so they wait for a pause


class _Pages(QWidget):
    """The pages side by side, or the reason why there are none."""

    def __init__(self) -> None:
        super().__init__()
        self.images: list[QImage] = []
        self.problem = ""
        self.across = 1
        self.slot = QSize()  # holds any one page

    def paintEvent(self, event: QPaintEvent, /) -> None:
        with QPainter(self) as painter:
            painter.drawText(
                self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.problem
            )
            painter.setPen(self.palette().dark().color())
            for place, image in enumerate(self.images):
                size = image.deviceIndependentSize()
                row, col = divmod(place, self.across)
                left = _GAP + col * (self.slot.width() + _GAP)
                top = _GAP + row * (self.slot.height() + _GAP)
                painter.drawImage(left, top, image)
                painter.drawRect(QRectF(left - 1, top - 1, size.width() + 1, size.height() + 1))


class Preview(ZoomingArea):
    """Sets the page again shortly after each change, but only while it is on show."""

    notes_changed = Signal(list)
    subject_changed = Signal()  # from the open sheet to the whole pack, or back

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.pdf = b""
        self.shown: Work | None = None  # what the PDF shows
        self._pack_from: Puzzle | None = (
            None  # the puzzle that was open when the pack was asked for
        )
        self.pages = _Pages()
        self.setWidget(self.pages)
        self.setAccessibleName(tr("Worksheet preview"))
        self._runner = BackgroundRunner(self)
        self._painter = BackgroundRunner(self)
        self._wanted_pages: tuple[list[int], float] = ([], 1)  # their numbers, and the scale
        self._drawn = 0  # how many of those
        self.verticalScrollBar().valueChanged.connect(lambda: self._draw_the_rest())
        self._runner.failed.connect(self._refused)
        self._timer = QTimer(self, interval=_DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self._set_page)
        document.changed.connect(self._follow)
        warming = BackgroundRunner(self)
        QTimer.singleShot(
            _WARM_UP_MS, self, lambda: warming.start("", warm_up(document.puzzle), lambda _: None)
        )

    @property
    def is_of_pack(self) -> bool:
        return self._pack_from is not None

    @property
    def _is_long(self) -> bool:
        return len(self._document.puzzle.entries) > _LONG_LIST

    def show_pack(self, is_wanted: bool) -> None:
        """Its pages stay on show until a puzzle is changed or opened."""
        document = self._document
        self._pack_from = puzzle_at(document.work, document.place) if is_wanted else None
        self.subject_changed.emit()
        self._timer.start()

    def _follow(self) -> None:
        work = self._document.work
        is_same = (
            isinstance(work, Pack) and puzzle_at(work, self._document.place) is self._pack_from
        )
        if self.is_of_pack and not is_same:
            self.show_pack(False)
        if self._is_long:
            self._runner.cancel()
        self._timer.start(_LONG_DELAY_MS if self._is_long else _DELAY_MS)

    def _wanted(self) -> Work:
        return self._document.work if self.is_of_pack else self._document.puzzle

    def _set_page(self) -> None:
        work = self._wanted()
        if work is self.shown:
            self._runner.cancel()
        elif self.isVisible():
            self._runner.start("", self._setting(work), lambda made: self._show(work, *made))

    def _setting(self, work: Work) -> Job[tuple[bytes, list[Report]]]:
        pdf = yield from preview_pdf(work, None if self.is_of_pack else self._document.core)
        yield PAUSE
        notes = layout_notes(self._document.puzzle)
        if (count := len(page_sizes(pdf))) > _FIRST_PAGES + _LAST_PAGES:
            text = tr("The preview shows the first and the last of the {count} pages.", count=count)
            notes.append(Report(text, False))
        yield PAUSE
        return pdf, notes

    def _show(self, work: Work, pdf: bytes, notes: list[Report]) -> None:
        self.shown, self.pdf, self.pages.problem = work, pdf, ""
        self._render()
        self.notes_changed.emit(notes)

    def _refused(self, reason: str) -> None:
        self.shown, self.pdf, self.pages.problem = None, b"", reason
        self._render()
        self.notes_changed.emit([])

    def refresh(self) -> None:
        if self.shown is self._wanted():
            self._render()
        else:
            self._set_page()

    def _render(self) -> None:
        pages, room = self.pages, self.maximumViewportSize()
        self._painter.cancel()
        if not self.shown:
            pages.images = []
            pages.setFixedSize(room * 0.7)
            pages.update()
            return
        sizes = page_sizes(self.pdf)
        last = len(sizes) - _LAST_PAGES
        numbers = [at for at in range(len(sizes)) if at < _FIRST_PAGES or at >= last]
        width, height = (max(sizes[at][side] for at in numbers) for side in (0, 1))
        usable = room.width() - self.verticalScrollBar().sizeHint().width()

        def fitting(across: int) -> float:
            return min(
                ((usable - _GAP) / across - _GAP) / width, (room.height() - 2 * _GAP) / height
            )

        # The key goes beside the sheet unless that would make both much smaller.
        scale = fitting(2) if fitting(2) > 0.8 * fitting(1) else fitting(1)
        scale = max(
            (fitting(_PACK_ACROSS) if isinstance(self.shown, Pack) else scale) * self.zoom, 0.1
        )
        self._wanted_pages, self._drawn = (numbers, scale), 0 if self._is_long else 1
        at_once = _rendered(self.pdf, numbers[: self._drawn], scale, self.devicePixelRatio())
        is_same_size = pages.slot == QSize(int(width * scale), int(height * scale))
        pages.images = [
            *at_once,
            *(pages.images[self._drawn : len(numbers)] if is_same_size else ()),
        ]
        pages.slot = slot = QSize(int(width * scale), int(height * scale))
        pages.across = max(1, min(len(numbers), (usable - _GAP) // (slot.width() + _GAP)))
        down = -(-len(numbers) // pages.across)
        pages.setFixedSize(
            _GAP + pages.across * (slot.width() + _GAP), _GAP + down * (slot.height() + _GAP)
        )
        self._draw_the_rest()
        pages.update()

    def _draw_the_rest(self) -> None:
        """A long list's key is slow to draw, so its pages wait until they are scrolled to."""
        if self._painter.is_running or not self.shown:
            return
        pages, (numbers, scale) = self.pages, self._wanted_pages
        if self._is_long:
            bottom = self.verticalScrollBar().value() + self.viewport().height()
            numbers = numbers[: (bottom // (pages.slot.height() + _GAP) + 1) * pages.across]
            del pages.images[max(self._drawn, len(numbers)) :]
        if rest := numbers[self._drawn :]:
            images = _rendered(self.pdf, rest, scale, self.devicePixelRatio())
            self._painter.start("", self._adding(images), lambda _: self._draw_the_rest())

    def _adding(self, images: Iterator[QImage]) -> Job[None]:
        """Each page takes the place of its last picture, if it had one."""
        for image in images:
            self.pages.images[self._drawn : self._drawn + 1] = [image]
            self._drawn += 1
            self.pages.update()
            yield PAUSE


def _rendered(pdf: bytes, numbers: list[int], scale: float, ratio: float) -> Iterator[QImage]:
    """Drawn large and shrunk: at a screen's resolution every hairline would be a whole pixel."""
    dpi = max(_LEAST_DPI, round(72 * scale * ratio))
    for image in page_images(pdf, dpi, numbers):
        pixels = int(image.width() * 72 / dpi * scale * ratio)
        shrunk = image.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
        shrunk.setDevicePixelRatio(ratio)
        yield shrunk
