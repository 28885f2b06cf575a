"""The buttons that hand a puzzle out."""

import docx
import pytest

from editor.export.formats import FORMATS, PDF


@pytest.fixture
def sheet(teacher):
    teacher.add("planet")
    teacher.go_to("Worksheet")
    return teacher


def test_every_format_has_a_button_and_those_that_hold_sets_are_offered_for_them(sheet):
    assert all(sheet.find(f"{each.name}…") for each in FORMATS if each is not PDF)
    box = sheet.find("Export sets as")
    offered = [box.itemText(index) for index in range(box.count())]
    assert offered == [each.name for each in FORMATS if each.holds_sets]


def test_a_named_class_set_and_the_levels_can_be_word_files(sheet, tmp_path):
    sheet.choose("Export sets as", "Word")
    sheet.find("Class list").setPlainText("Ann\nBo")
    for button, name in (("Export Set…", "set.docx"), ("Export Levels…", "levels.docx")):
        sheet.will_choose(tmp_path / name)
        sheet.click(button)
        sheet.wait_to_see(f"Saved “{name}”")
    texts = [each.text for each in docx.Document(tmp_path / "set.docx").paragraphs]
    assert "Answer key 2 · Bo" in texts
    assert len(docx.Document(tmp_path / "levels.docx").sections) == 6
