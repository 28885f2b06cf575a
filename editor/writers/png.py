"""Pictures, all rendered from the PDF so that they cannot differ from the printed page."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtPdf import QPdfDocument

from editor.model.job import Job, Progress, finish
from editor.writers import pdf
from editor.writers.content import Batch, SheetContent
from editor.writers.page.extent import extent_of
from editor.writers.page.grid_art import pupil_grid

_PAGE_DPI = 200
_POINTS_PER_INCH = 72
_INCHES_PER_METRE = 39.3701
# A pasted grid fits between a document's margins, and prints sharply.
_GRID_SIDE, _GRID_CELL, _GRID_MARGIN, _GRID_DPI = 440.0, 32.0, 4.0, 300


def write(batch: Batch) -> Job[list[bytes]]:
    (pages,) = yield from pdf.write(batch)
    files, expected = [], len(batch.sheets)
    for image in page_images(pages, _PAGE_DPI):
        files.append(png_bytes(image))
        yield Progress(min(len(files), expected), expected)
    return files


def page_images(pages: bytes, dpi: int, numbers: Sequence[int] | None = None) -> Iterator[QImage]:
    """Each page on white, or those numbered from 0, rendered only when it is asked for."""
    with _opened(pages) as document:
        for page in range(document.pageCount()) if numbers is None else numbers:
            size = (document.pagePointSize(page) * (dpi / _POINTS_PER_INCH)).toSize()
            yield _on_white(document.render(page, size), dpi)


def page_sizes(pages: bytes) -> list[tuple[float, float]]:
    with _opened(pages) as document:
        sizes = map(document.pagePointSize, range(document.pageCount()))
        return [(size.width(), size.height()) for size in sizes]


@contextmanager
def _opened(pages: bytes) -> Iterator[QPdfDocument]:
    source = QBuffer()
    source.setData(QByteArray(pages))
    source.open(QIODevice.OpenModeFlag.ReadOnly)
    document = QPdfDocument()
    document.load(source)
    try:
        yield document
    finally:
        document.close()  # before its source goes


def png_bytes(image: QImage) -> bytes:
    target = QBuffer()
    target.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(target, b"png").write(image)
    return bytes(target.data().data())


def grid_image(sheet: SheetContent) -> QImage:
    """The pupil's grid alone."""
    cell = min(extent_of(sheet.grid.frame).cell_within(_GRID_SIDE, _GRID_SIDE), _GRID_CELL)
    page = pdf.Pdf("", sheet.language, sheet.look.font)
    finish(page.add_page(pupil_grid(sheet.grid, sheet.look, cell), _GRID_MARGIN))
    (image,) = page_images(page.finished(), _GRID_DPI)
    return image


def _on_white(page: QImage, dpi: int) -> QImage:
    image = QImage(page.size(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, page)
    image.setDotsPerMeterX(round(dpi * _INCHES_PER_METRE))
    image.setDotsPerMeterY(round(dpi * _INCHES_PER_METRE))
    return image
