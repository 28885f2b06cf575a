"""The real window and print dialog, into a CUPS server whose printers are files."""

import gc
import os
import sys
import tempfile
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import repeat
from pathlib import Path

import numpy as np
import pdfplumber
import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QSpinBox

from editor.export.request import preview_pdf
from editor.model.job import Progress, finish
from editor.model.pack import Pack
from editor.model.sheet import Sheet
from editor.ui.worksheet.printing import prepare
from editor.writers.png import page_images
from tests.builders import at, drawn
from tests.cups import Cups, point_at
from tests.export.likeness import difference, illustrated, pixels

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs CUPS")
DPI = 40
SMALL = drawn("COWL BLMR NVLB DRMV", at("cow", 0, 0, "E"), sheet=Sheet(paper="a4"))


@pytest.fixture(scope="module")
def server():
    if not Path("/usr/sbin/cupsd").exists() and os.environ.get("REQUIRE_CUPS") != "1":
        pytest.skip("CUPS is not installed")
    # Not under pytest's own folder, which the server's filters may not enter.
    with tempfile.TemporaryDirectory() as folder:
        cups = Cups(Path(folder))
        try:
            cups.add_queues()
            yield cups
        finally:
            cups.stop()


@pytest.fixture
def cups(server, monkeypatch):
    monkeypatch.setenv("CUPS_SERVER", server.socket)
    point_at(server.socket)
    return server


@pytest.fixture
def sheet(teacher):
    teacher.show(SMALL)
    teacher.go_to("Worksheet")
    return teacher


def set_sheet(teacher, **options):
    teacher.show(replace(teacher.puzzle, sheet=replace(teacher.puzzle.sheet, **options)))
    teacher.go_to("Worksheet")


def will_print(teacher, queue, *clicks, **values):
    """The controls go by Qt's own names for them."""

    def fill_in(dialog):
        printers = dialog.findChild(QComboBox, "printers")
        assert printers.findText(queue) >= 0
        printers.setCurrentText(queue)
        for name in clicks:
            dialog.findChild(QAbstractButton, name).click()
        for name, value in values.items():
            if box := dialog.findChild(QSpinBox, name):
                box.setValue(value)
            elif choice := dialog.findChild(QComboBox, name):
                choice.setCurrentText(value)
            else:
                dialog.findChild(QLineEdit, name).setText(value)
        dialog.accept()

    teacher.in_dialog(fill_in)


def pictures(pdf, dpi=DPI):
    return [pixels(image) for image in page_images(pdf, dpi)]


@cache
def puzzle_and_key():
    return dict(zip("PK", pictures(finish(preview_pdf(SMALL))), strict=True))


def spelt(printed):
    """Each printed page by the name of the PDF's page that it looks like, or "-" if blank."""
    known = puzzle_and_key()
    return "".join(
        "-" if page.min() == 255 else min(known, key=lambda name: difference(known[name], page))
        for page in pictures(printed)
    )


@pytest.mark.parametrize(
    ("two_sided", "queue", "clicks", "values", "expected"),
    [
        (False, "copier", ["duplexLong"], {"copies": 2}, "P-K-P-K-"),
        (False, "thrifty", ["reverse", "collate"], {"copies": 2}, "K-K-P-P-"),
        (False, "thrifty", ["pagesRadioButton"], {"pagesLineEdit": "1,2"}, "P-K"),
        (False, "simplex", ["reverse"], {"copies": 2}, "KPKP"),
        (False, "simplex", ["collate"], {"copies": 2}, "PPKK"),
        (False, "simplex", ["printRange"], {"from": 2, "to": 2}, "K"),
        (True, "copier", [], {}, "P-K"),
        (True, "copier", ["pagesRadioButton"], {"pagesLineEdit": "1,3"}, "P-K"),
        (True, "copier", ["noDuplex"], {}, "PK"),
        (True, "simplex", [], {}, "PK"),
        (True, "simplex", [], {"pageSetCombo": "Odd Pages"}, "PK"),
    ],
)
def test_what_the_printer_gets(cups, teacher, two_sided, queue, clicks, values, expected):
    teacher.show(replace(SMALL, sheet=replace(SMALL.sheet, two_sided=two_sided)))
    will_print(teacher, queue, *clicks, **values)
    teacher.menu("Print…")
    teacher.wait_to_see("Sent ")
    assert spelt(cups.printed(queue)).rstrip("-") == expected.rstrip("-")
    if not values.get("pageSetCombo"):
        assert f"Sent {len(expected.replace('-', ''))} page" in teacher.text


def test_the_printed_page_is_the_pdf_as_lines_and_curves(cups, teacher):
    teacher.show(illustrated())
    teacher.go_to("Worksheet")
    will_print(teacher, "simplex")
    teacher.click("Print…")
    teacher.wait_to_see("Sent 2 pages to “simplex”")
    wanted, printed = finish(preview_pdf(teacher.puzzle)), cups.printed("simplex")
    for page, same in zip(pictures(wanted, 100), pictures(printed, 100), strict=True):
        assert difference(page, same) < 0.0001
    assert 30 * cups.spooled()[-1].stat().st_size < 10_000_000  # as for a class set


def test_cancel_at_the_last_moment_prints_nothing(cups, sheet, monkeypatch):
    def stalling(*arguments):
        yield from prepare(*arguments)
        stalled.append(True)
        yield from repeat(Progress(1, 1))

    stalled, before = [], cups.spooled()
    monkeypatch.setattr("editor.ui.worksheet.printing.prepare", stalling)
    will_print(sheet, "copier")
    sheet.click("Print…")
    sheet.wait_until(lambda: stalled)
    sheet.click("Cancel")
    sheet.wait_for_work()
    gc.collect()  # a job that had been begun would be sent when its painter went
    assert cups.spooled() == before


def test_a_landscape_sheet_is_turned_once_and_keeps_its_size(cups, sheet):
    set_sheet(sheet, landscape=True, paper="letter")
    will_print(sheet, "simplex")
    sheet.click("Print…")
    sheet.wait_to_see("Sent 2 pages")
    wanted = pictures(finish(preview_pdf(sheet.puzzle)))[0]
    printed = pictures(cups.printed("simplex"))[0]
    assert min(difference(wanted, np.rot90(printed, turns)) for turns in range(4)) < 0.001


def test_the_paper_chosen_in_properties_stands(cups, sheet):
    set_sheet(sheet, paper="letter")
    will_print(sheet, "simplex", "properties")
    sheet.in_dialog(lambda properties: properties.accept())  # which shows the printer's A4
    sheet.click("Print…")
    sheet.wait_to_see("Sent 2 pages")
    with pdfplumber.open(BytesIO(cups.printed("simplex"))) as pdf:
        assert round(pdf.pages[0].height) == 842


def test_a_paused_printer_is_named(cups, sheet):
    cups.run("/usr/sbin/cupsdisable", "simplex")
    will_print(sheet, "simplex")
    sheet.click("Print…")
    sheet.wait_to_see("Sent 2 pages")
    cups.run("/usr/sbin/cupsenable", "simplex")
    assert "“simplex”, but it is paused" in sheet.text


def test_pages_that_do_not_exist_print_nothing(cups, sheet):
    before = cups.spooled()
    will_print(sheet, "copier", "pagesRadioButton", pagesLineEdit="7-9")
    sheet.click("Print…")
    sheet.wait_to_see("nothing to print")
    assert cups.spooled() == before


def test_a_file_gets_its_paper_its_copies_and_its_blank_backs(cups, sheet, tmp_path):
    set_sheet(sheet, two_sided=True, paper="legal", landscape=True)
    will_print(sheet, "Print to File (PDF)", filename=str(tmp_path / "out.pdf"), copies=2)
    sheet.click("Print…")
    sheet.wait_to_see("Sent 4 pages to “out.pdf”")
    with pdfplumber.open(BytesIO((tmp_path / "out.pdf").read_bytes())) as pdf:
        assert {(round(page.width), round(page.height)) for page in pdf.pages} == {(1008, 612)}
        assert [bool(page.curves) for page in pdf.pages] == [True, False] * 3 + [True]


def test_with_no_printer_the_pdf_is_offered(sheet, tmp_path, monkeypatch):
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-server"))
    point_at(tmp_path / "no-server")
    sheet.click("Print…")
    assert "No printer was found" in sheet.text
    sheet.will_choose(tmp_path / "instead.pdf")
    (offer,) = sheet.document.notices.current.offers
    offer.accept()
    sheet.wait_to_see("Saved “instead.pdf”")


def test_a_packs_landscape_sheet_is_turned_to_lie_on_the_paper(cups, sheet):
    upright = replace(sheet.puzzle, sheet=Sheet(paper="a4", keys="none"))
    wide = replace(upright, sheet=replace(upright.sheet, landscape=True))
    sheet.document.reset(Pack((wide, upright, upright)), None)
    will_print(sheet, "simplex")
    sheet.click("Print…")
    sheet.wait_to_see("Sent 3 pages")
    first, *others = pictures(finish(preview_pdf(sheet.document.work)), 100)
    printed = pictures(cups.printed("simplex"), 100)
    for page, same in zip([np.rot90(first), *others], printed, strict=True):
        assert difference(page, same) < 0.0001
