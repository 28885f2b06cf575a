"""The system's print dialog, set to the sheet's paper and sides."""

from dataclasses import replace
from statistics import mode

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QAbstractButton, QComboBox, QWidget

from editor.export.paper import page_size
from editor.export.request import is_two_sided
from editor.model.pack import Work, puzzles_of
from editor.ui.widgets.dialogs import run_dialog


def has_printer() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


def choose_printer(window: QWidget, work: Work, name: str) -> QPrinter | None:
    """Set to the paper that most of a pack has. Its other pages are turned and fitted to it."""
    sheets = [puzzle.sheet for puzzle in puzzles_of(work)]
    sizes = [page_size(each) for each in sheets]
    sheet = replace(sheets[sizes.index(mode(sizes))], two_sided=is_two_sided(work))
    paper = QPageSize(QSizeF(*sorted(page_size(sheet))), QPageSize.Unit.Point)
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(name)
    printer.setPageSize(paper)
    turn, duplex = QPageLayout.Orientation, QPrinter.DuplexMode
    printer.setPageOrientation(turn.Landscape if sheet.landscape else turn.Portrait)
    if sheet.two_sided:
        printer.setDuplex(duplex.DuplexShortSide if sheet.landscape else duplex.DuplexLongSide)
    dialog = QPrintDialog(printer, window)
    if sheet.two_sided:
        _keep_two_sided(dialog, "duplexShort" if sheet.landscape else "duplexLong")
    if sheet.paper:  # otherwise it is only a guess from the locale, and the printer knows better
        _keep_paper(dialog, paper)
    return printer if run_dialog(dialog) else None


# On Linux the dialog is Qt's own, and loses two settings. Elsewhere it has none of these controls.


def _keep_two_sided(dialog: QPrintDialog, choice: str) -> None:
    """The setting is lost if the first printer shown has only one side."""
    printers = dialog.findChild(QComboBox, "printers")
    two_sides = dialog.findChild(QAbstractButton, choice)
    if printers and two_sides:
        printers.currentIndexChanged.connect(two_sides.click)


def _keep_paper(dialog: QPrintDialog, paper: QPageSize) -> None:
    """The dialog swaps it for the printer's usual paper, and shows that only in Properties."""
    properties_opened = False

    def restore() -> None:
        printer = dialog.printer()
        sizes = QPrinterInfo(printer).supportedPageSizes()
        if not properties_opened and any(map(paper.isEquivalentTo, sizes)):
            printer.setPageSize(paper)

    def note_opening() -> None:
        nonlocal properties_opened
        properties_opened = True

    if properties := dialog.findChild(QAbstractButton, "properties"):
        properties.clicked.connect(note_opening)
        dialog.accepted.connect(restore)
