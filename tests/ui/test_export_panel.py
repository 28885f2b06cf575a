"""The choices that hand a puzzle or a pack out."""

from dataclasses import replace

import docx
import pytest

from editor.model.mask import Mask
from editor.model.pack import Pack, Place
from editor.model.puzzle import Entry
from tests.builders import scattered
from tests.export.reading import page_texts

WEEKS = tuple(
    scattered(words.split(), Mask.full(7, 7), title=f"Week {number}")
    for number, words in enumerate(["comet lunar", "horse goat", "violin harp"], 1)
)


def exported(teacher, path, button="Export PDF…"):
    teacher.will_choose(path)
    teacher.click(button)
    teacher.wait_to_see(f"Saved “{path.stem}")


def test_a_single_puzzle_has_no_pack_options_and_its_sets_can_be_word_files(teacher, tmp_path):
    teacher.show(WEEKS[0])
    teacher.menu("Class Set…")
    for name in "The whole pack", "Cover and pages":
        with pytest.raises(AssertionError, match="in sight"):
            teacher.find(name)
    teacher.choose("File", "Word")
    teacher.find("Class list").setPlainText("Ann\nBo")
    exported(teacher, tmp_path / "set.docx", "Export Word…")
    texts = [each.text for each in docx.Document(tmp_path / "set.docx").paragraphs]
    assert "Answer key 2 · Bo" in texts
    teacher.click("Three levels")
    exported(teacher, tmp_path / "levels.pdf", "Export PDF")  # the toolbar follows what is in sight
    assert len(page_texts((tmp_path / "levels.pdf").read_bytes())) == 6


def test_a_pack_is_seen_and_exported_whole_apart_or_a_sheet_at_a_time(teacher, tmp_path):
    teacher.document.reset(Pack(WEEKS), None)
    teacher.go_to("Worksheet")
    preview = teacher.window.workspace.view
    teacher.click("Cover and pages")
    teacher.fill_in("Pack’s title", "Spring")
    teacher.click("Cover")
    teacher.click("Contents")
    teacher.choose("Keys", "4")
    teacher.wait_until(lambda: preview.shown is teacher.document.work)
    exported(teacher, tmp_path / "whole.pdf")
    assert (tmp_path / "whole.pdf").read_bytes() == preview.pdf
    cover, contents, *others = page_texts(preview.pdf)
    assert "Spring" in cover
    assert contents.startswith("ContentsWeek13Week24Week35Answerkey6")
    assert len(others) == 4

    teacher.document.visit(Place(1))
    teacher.wait_until(lambda: preview.shown is teacher.puzzle)
    teacher.click("A file for each puzzle")
    exported(teacher, tmp_path / "each.pdf")
    assert len(list(tmp_path.glob("each-0?-Week ?.pdf"))) == 3
    teacher.click("This sheet only")
    exported(teacher, tmp_path / "one.pdf", "Export PDF")  # the toolbar follows this choice too
    assert (tmp_path / "one.pdf").read_bytes() == (tmp_path / "each-02-Week 2.pdf").read_bytes()

    teacher.press("Ctrl+Z")
    assert teacher.document.work.book.keys_per_page == 1


def test_an_error_in_a_pack_names_its_puzzle_and_goes_to_it(teacher):
    faulty = replace(WEEKS[2], entries=(*WEEKS[2].entries, Entry("double bassoon")))
    teacher.document.reset(Pack((*WEEKS[:2], faulty)), None)
    teacher.will_answer("Go Back and Fix")
    teacher.click("Export PDF")
    assert "Puzzle 3, “Week 3”:" in teacher.questions[0]
    assert teacher.puzzle.title == "Week 3"
