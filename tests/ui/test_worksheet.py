import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.builders import scattered
from tests.export.reading import page_texts


@pytest.fixture
def sheet(teacher):
    teacher.add("planet", "comet", "orbit")
    teacher.go_to("Worksheet")
    return teacher


def previewed(teacher):
    preview = teacher.window.workspace.view
    teacher.wait_until(lambda: preview.shown is teacher.puzzle)
    return page_texts(preview.pdf)


def pages(source):
    return page_texts(source.read_bytes())


def test_the_preview_is_the_pdf_that_is_exported(sheet, tmp_path):
    sheet.type("Space & <b>time</b>")
    sheet.click("Answer key")
    sheet.choose("Key", "Left out")
    sheet.click("Wording")
    sheet.fill_in("Name line", "Nom")
    (page,) = previewed(sheet)
    assert "Space&<b>time</b>" in page
    assert "Nom" in page
    sheet.will_choose(tmp_path / "out.pdf")
    sheet.click("Export PDF…")
    sheet.wait_for_work()
    assert (tmp_path / "out.pdf").read_bytes() == sheet.window.workspace.view.pdf


def test_a_separate_key_asks_before_replacing_a_file(sheet, tmp_path):
    (tmp_path / "Unit 3.2-key.pdf").write_text("old")
    sheet.click("Answer key")
    sheet.choose("Key", "In a separate")
    sheet.will_choose(tmp_path / "Unit 3.2")
    sheet.will_answer("Replace")
    sheet.click("Export PDF…")
    sheet.wait_to_see("Saved")
    assert len(pages(tmp_path / "Unit 3.2.pdf")) == 1
    assert "Answerkey" in pages(tmp_path / "Unit 3.2-key.pdf")[0]


def test_large_print_that_cannot_be_had_says_what_would_help(sheet):
    sheet.go_to("Words")
    sheet.find("Columns").setValue(30)
    sheet.go_to("Worksheet")
    sheet.click("Large print")
    sheet.wait_to_see("use a grid of at most")


def test_export_asks_first_when_there_are_errors(teacher, tmp_path):
    teacher.add("comet", "supercalifragilistic")
    teacher.click("Keep it for later")
    teacher.will_answer("Go Back and Fix")
    teacher.click("Export PDF")
    assert "not placed: “supercalifragilistic”" in teacher.questions[0]
    teacher.will_answer("Export Anyway")
    teacher.will_choose(tmp_path / "out.pdf")
    teacher.click("Export PDF")
    teacher.wait_to_see("Saved")
    assert "supercali" not in pages(tmp_path / "out.pdf")[0]


def test_a_character_that_no_font_has_is_named_before_export(sheet):
    sheet.type("Odd \U000f0123")
    sheet.click("Export PDF…")
    assert "U+F0123" in sheet.text


def test_a_cancelled_export_leaves_no_file(sheet, tmp_path):
    (tmp_path / "out").mkdir()
    sheet.click("A layout for each pupil")
    sheet.find("How many different copies").setValue(200)
    sheet.will_choose(tmp_path / "out" / "set.pdf")
    sheet.click("Export PDF…")
    sheet.click("Cancel")
    sheet.wait_for_work()
    assert not list((tmp_path / "out").iterdir())


def test_a_set_that_cannot_differ_says_which_copies_failed(teacher, tmp_path):
    teacher.put("comet", (0, 0))
    teacher.go_to("Worksheet")
    teacher.click("A layout for each pupil")
    teacher.will_choose(tmp_path / "set.pdf")
    teacher.will_answer("Cancel")
    teacher.click("Export PDF…")
    teacher.wait_to_see("Copies 2–30 could not be made")
    assert not (tmp_path / "set.pdf").exists()


def test_pictures_and_the_web_page(sheet, tmp_path):
    sheet.menu("Copy Grid")
    assert QApplication.clipboard().image().width() > 1000
    for kind, name in (("Picture", "out.png"), ("Web Page", "out.html")):
        sheet.choose("File", kind)
        sheet.will_choose(tmp_path / name)
        sheet.click(f"Export {kind}…")
        sheet.wait_to_see(f"Saved “{name}”")
    assert (tmp_path / "out-key.png").read_bytes().startswith(b"\x89PNG")
    assert "planet" in (tmp_path / "out.html").read_text(encoding="utf-8")


def test_a_long_lists_later_pages_are_drawn_as_they_are_scrolled_to(teacher, monkeypatch):
    monkeypatch.setattr("editor.ui.worksheet.preview._LONG_LIST", 1)
    teacher.show(scattered(["comet", "orbit"]))
    teacher.go_to("Worksheet")
    preview = teacher.find("Worksheet preview")
    teacher.wait_until(lambda: preview.shown)
    preview.zoom_by(5)
    preview.verticalScrollBar().setValue(0)
    preview.refresh()
    QTest.qWait(50)
    assert len(preview.pages.images) == 1
    preview.verticalScrollBar().setValue(preview.verticalScrollBar().maximum())
    teacher.wait_until(lambda: len(preview.pages.images) == 2)
