"""The PDF's pages, drawn on a printer."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from editor.export.paper import page_size
from editor.model.errors import UserError
from editor.model.job import Job, Progress
from editor.model.sheet import Sheet
from editor.ui.widgets.dialogs import run_dialog
from editor.writers.png import page_images

_DPI = 300
_FAILED = "The pages could not be printed. Check the printer, or export a PDF and print that."


def choose_printer(window: QWidget, sheet: Sheet, name: str) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(name)
    printer.setPageSize(QPageSize(QSizeF(*sorted(page_size(sheet))), QPageSize.Unit.Point))
    turn = QPageLayout.Orientation
    printer.setPageOrientation(turn.Landscape if sheet.landscape else turn.Portrait)
    return printer if run_dialog(QPrintDialog(printer, window)) else None


def print_pdf(pdf: bytes, printer: QPrinter, expected: int) -> Job[int]:
    """Gives the number of pages sent."""
    printer.setFullPage(True)  # the PDF has its own margins
    painter, ranges, sent = QPainter(), printer.pageRanges(), 0
    if not painter.begin(printer):
        raise UserError(_FAILED)
    try:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        paper = printer.paperRect(QPrinter.Unit.DevicePixel)
        for number, image in enumerate(page_images(pdf, _DPI), 1):
            if ranges.isEmpty() or ranges.contains(number):
                if sent and not printer.newPage():
                    raise UserError(_FAILED)
                scale = min(paper.width() / image.width(), paper.height() / image.height())
                target = QRectF(0, 0, image.width() * scale, image.height() * scale)
                target.moveCenter(paper.center())
                painter.drawImage(target, image)
                sent += 1
            yield Progress(min(number, expected), expected)
    except GeneratorExit:
        printer.abort()
        raise
    finally:
        ended = painter.end()
    if not ended:
        raise UserError(_FAILED)
    return sent
