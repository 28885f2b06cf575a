"""Pages drawn on a printer as lines and curves.

Qt cannot call back a job that it has begun: the pages so far would print. So every page is first
prepared, which can be cancelled, and the printer hears of the job only when it is whole.
"""

from PySide6.QtCore import QCoreApplication, QEventLoop
from PySide6.QtGui import QPageLayout, QPageRanges, QPainter
from PySide6.QtPrintSupport import QPrintEngine, QPrinter, QPrinterInfo

from editor.model.errors import UserError
from editor.model.job import Job, Progress, in_one_step, relay
from editor.model.translation import tr, tr_later
from editor.writers.content import Batch
from editor.writers.page.blocks import Block
from editor.writers.page.print_order import PrintOrder
from editor.writers.page.worksheet import each_page
from editor.writers.printer_page import DOTS_PER_INCH, PageMarker, PrintMark, paint_marks

# Where Qt keeps the options that it will pass to CUPS: names and values in turn.
_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)
_FAILED = tr_later(
    "The pages could not be printed. Check the printer, or export a PDF and print that."
)

Sides = list[list[PrintMark]]  # of paper, in the order of printing; a blank one has no marks


def is_held_up(printer: QPrinter) -> bool:
    """Whether it is paused or has a fault, so that a job would wait in its queue."""
    return not printer.outputFileName() and (
        QPrinterInfo.printerInfo(printer.printerName()).state() == QPrinter.PrinterState.Error
    )


def prepare(batch: Batch, printer: QPrinter) -> Job[Sides]:
    order = _take_order(printer, batch.two_sided)
    pages: list[Block] = []
    # A pack's page numbers count the blank backs, so it has them only if it needs them.
    two_sided = order.two_sided or batch.two_sided
    laying_out = each_page(batch._replace(two_sided=two_sided), in_one_step(pages.append))
    # Laying out fills the first half of the progress bar.
    yield from relay(laying_out, lambda step: Progress(step.done, 2 * step.total))
    sides = order.sides(pages)
    if not sides:
        raise UserError(
            tr("Those page numbers have nothing to print. Choose others, or print all.")
        )
    marker = PageMarker(printer.pageLayout().fullRect(QPageLayout.Unit.Point).size())
    marks: dict[Block, list[PrintMark]] = {}
    wanted = dict.fromkeys(filter(None, sides))
    for page in wanted:
        marks[page] = marker.marks(page)
        yield Progress(len(wanted) + len(marks), 2 * len(wanted))
    # The last blank back is needed only to keep it clear of the copy that the system adds.
    while sides[-1] is None and printer.copyCount() == 1:
        sides.pop()
    return [marks[side] if side else [] for side in sides]


def send(sides: Sides, printer: QPrinter) -> None:
    printer.setFullPage(True)  # the pages have their own margins
    painter = QPainter()
    if not painter.begin(printer):
        raise UserError(tr(_FAILED))
    try:
        painter.scale(printer.logicalDpiX() / DOTS_PER_INCH, printer.logicalDpiY() / DOTS_PER_INCH)
        for number, side in enumerate(sides):
            if number and not printer.newPage():
                raise UserError(tr(_FAILED))
            paint_marks(painter, side)
            # The window is kept drawn, but nothing may cut the job short now.
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    finally:
        ended = painter.end()
    if not ended:
        raise UserError(tr(_FAILED))


def _take_order(printer: QPrinter, sheet_is_two_sided: bool) -> PrintOrder:
    """What is taken from the printer's settings is cleared there, so that it is not done twice."""
    engine = printer.printEngine()
    words = engine.property(_CUPS_OPTIONS) or []
    cups = dict(zip(words[::2], words[1::2], strict=True))
    # Qt leaves a list such as "1,3" to CUPS, which would count and drop the blank backs too.
    listed = cups.pop("page-ranges", "")
    engine.setProperty(_CUPS_OPTIONS, [word for option in cups.items() for word in option])
    ranges = QPageRanges.fromString(listed) if listed else printer.pageRanges()
    # A file may yet be printed on both sides, and so may odd pages that are fed in again.
    turned_later = bool(printer.outputFileName()) or cups.get("page-set") in ("odd", "even")
    is_duplex = printer.duplex() != QPrinter.DuplexMode.DuplexNone
    two_sided = is_duplex or (sheet_is_two_sided and turned_later)
    copies, collate = printer.copyCount(), printer.collateCopies()
    # The system repeats pages, not leaves, so it cannot leave two-sided copies uncollated.
    if printer.supportsMultipleCopies() and (collate or not two_sided):
        copies = 1
    else:
        printer.setCopyCount(1)
    return PrintOrder(
        lambda number: ranges.isEmpty() or ranges.contains(number),
        numbers_blanks=sheet_is_two_sided,
        two_sided=two_sided,
        reverse=printer.pageOrder() == QPrinter.PageOrder.LastPageFirst,
        copies=copies,
        collate=collate,
        pages_per_side=int(cups.get("number-up", 1)),
    )
