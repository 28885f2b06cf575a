"""The real PDF, following the options."""

from itertools import islice

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from editor.export.layout_notes import layout_notes
from editor.export.paper import page_size
from editor.export.request import preview_pdf
from editor.export.warming import warm_up
from editor.model.puzzle import Puzzle
from editor.ui.document import Document
from editor.ui.runner import Runner
from editor.ui.widgets.zoom import ZoomingArea
from editor.writers.png import page_images

_GAP = 12
_MOST_PAGES = 12
_LEAST_DPI = 88
_WARM_UP_MS = 300  # after the first page is on show
_DELAY_MS = 30  # so that quick typing makes one PDF, not one a key


class _Pages(QWidget):
    """The pages side by side, or the reason why there are none."""

    def __init__(self) -> None:
        super().__init__()
        self.images: list[QImage] = []
        self.problem = ""
        self.across = 1

    def paintEvent(self, event: QPaintEvent, /) -> None:
        with QPainter(self) as painter:
            painter.drawText(
                self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.problem
            )
            painter.setPen(self.palette().dark().color())
            for place, image in enumerate(self.images):
                size = image.deviceIndependentSize()
                row, col = divmod(place, self.across)
                left, top = (
                    _GAP + col * (round(size.width()) + _GAP),
                    _GAP + row * (round(size.height()) + _GAP),
                )
                painter.drawImage(left, top, image)
                painter.drawRect(QRectF(left - 1, top - 1, size.width() + 1, size.height() + 1))


class Preview(ZoomingArea):
    """Sets the page again shortly after each change, but only while it is on show."""

    notes_changed = Signal(list)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.pdf = b""
        self.puzzle: Puzzle | None = None  # the one that the PDF shows
        self.pages = _Pages()
        self.setWidget(self.pages)
        self.setAccessibleName("Worksheet preview")
        self._runner = Runner(self)
        self._runner.failed.connect(self._refused)
        self._timer = QTimer(self, interval=_DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self._set_page)
        document.changed.connect(self._timer.start)
        warming = Runner(self)
        QTimer.singleShot(
            _WARM_UP_MS, self, lambda: warming.start("", warm_up(document.puzzle), lambda _: None)
        )

    def _set_page(self) -> None:
        puzzle = self._document.puzzle
        if self.isVisible() and puzzle is not self.puzzle:
            self._runner.start("", preview_pdf(puzzle), lambda pdf: self._show(puzzle, pdf))

    def _show(self, puzzle: Puzzle, pdf: bytes) -> None:
        self.puzzle, self.pdf, self.pages.problem = puzzle, pdf, ""
        self._render()
        self.notes_changed.emit(layout_notes(puzzle))

    def _refused(self, reason: str) -> None:
        self.puzzle, self.pdf, self.pages.problem = None, b"", reason
        self._render()
        self.notes_changed.emit([])

    def refresh(self) -> None:
        if self.puzzle is self._document.puzzle:
            self._render()
        else:
            self._set_page()

    def _render(self) -> None:
        pages, room = self.pages, self.maximumViewportSize()
        if not self.puzzle:
            pages.images = []
            pages.setFixedSize(room * 0.7)
            pages.update()
            return
        width, height = page_size(self.puzzle.sheet)
        usable = room.width() - self.verticalScrollBar().sizeHint().width()
        whole = min((usable - 2 * _GAP) / width, (room.height() - 2 * _GAP) / height)
        paired = (usable - 3 * _GAP) / (2 * width)
        # The key goes beside the sheet unless that would make both much smaller.
        scale = (min(whole, paired) if paired > 0.8 * whole else whole) * self.zoom
        pages.images = _rendered(self.pdf, width, scale, self.devicePixelRatio())
        size = pages.images[0].deviceIndependentSize().toSize()
        pages.across = max(1, min(len(pages.images), (usable - _GAP) // (size.width() + _GAP)))
        down = -(-len(pages.images) // pages.across)
        pages.setFixedSize(
            _GAP + pages.across * (size.width() + _GAP), _GAP + down * (size.height() + _GAP)
        )
        pages.update()


def _rendered(pdf: bytes, page_width: float, scale: float, ratio: float) -> list[QImage]:
    """Drawn large and shrunk: at a screen's resolution every hairline would be a whole pixel."""
    dpi, images = max(_LEAST_DPI, round(72 * scale * ratio)), []
    for image in islice(page_images(pdf, dpi), _MOST_PAGES):
        pixels = max(50, int(page_width * scale * ratio))
        images.append(image.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation))
        images[-1].setDevicePixelRatio(ratio)
    return images
