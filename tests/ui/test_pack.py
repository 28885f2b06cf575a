from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from editor.files.pack_file import load_work, save_work
from editor.model.pack import Pack, Place
from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from editor.ui.words.checks_panel import CheckRow
from tests.authoring import made

STRIP = "Puzzles in this pack"


@pytest.fixture(scope="module")
def pack():
    lists = {"Rivers": "otter heron", "Bread": "flour yeast", "Music": "violin cello"}
    return Pack(tuple(replace(made(w.split(), 8), title=t) for t, w in lists.items()), "Term")


def titles(teacher):
    shown = [item.text() for item in teacher.find(STRIP).tiles]
    assert shown == [puzzle.title for puzzle in teacher.document.work.puzzles]
    return " ".join(shown)


def test_open_edit_reorder_duplicate_remove_undo_and_save(teacher, pack, tmp_path):
    assert teacher.window.strip is None
    teacher.show(pack)
    teacher.click_row(STRIP, 1)
    teacher.add("crust")
    teacher.fill_in("Title", "Baking")
    teacher.press("Ctrl+PgDown")
    teacher.fill_in("Title", "Band")
    assert titles(teacher) == "Rivers Baking Band"

    strip = teacher.find(STRIP)
    start, end = (strip.visualItemRect(strip.item(n)).center() for n in (2, 0))
    QTest.mousePress(strip.viewport(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(strip.viewport(), end)
    QTest.mouseRelease(strip.viewport(), Qt.MouseButton.LeftButton, pos=end)
    teacher.menu("Duplicate This Puzzle")
    assert (titles(teacher), teacher.document.place) == ("Band Band Rivers Baking", Place(1))
    teacher.click_row(STRIP, 2)
    teacher.press("Delete")
    assert titles(teacher) == "Band Band Baking"
    assert "Removed “Rivers”" in teacher.text

    teacher.window.autosave.write()
    assert teacher.window.autosave.copy.read()[0] == teacher.document.work
    teacher.will_choose(tmp_path / "term.json")
    teacher.press("Ctrl+S")
    assert load_work(tmp_path / "term.json") == teacher.document.work

    teacher.press(*["Ctrl+Z"] * 5)
    assert titles(teacher) == "Rivers Bread Music"
    assert teacher.puzzle.title == "Bread", "undo goes to the puzzle that it changes"
    teacher.press("Ctrl+Z")
    assert teacher.document.work == pack
    teacher.wait_until(lambda: all(item.page for item in strip.tiles))


def test_checks_lead_to_the_puzzle_at_fault_and_a_style_reaches_all(teacher, pack):
    first, second, third = pack.puzzles
    faulty = replace(third, entries=(*third.entries, Entry("oboe")))
    teacher.show(
        replace(pack, puzzles=(replace(first, sheet=Sheet(style="party")), second, faulty))
    )
    teacher.in_dialog(lambda _: teacher.click("Apply to All"))
    teacher.click("Apply to All…")
    teacher.wait_to_see("Changed 2 puzzles.")
    assert {puzzle.sheet.style for puzzle in teacher.document.work.puzzles} == {"party"}

    # The strip first, as a row from before the change may still be showing.
    strip = teacher.find(STRIP)
    teacher.wait_until(lambda: [item.has_error for item in strip.tiles] == [False, False, True])
    teacher.wait_to_see("Puzzle 3, “Music”: “oboe” is not placed.")
    rows = teacher.window.findChildren(CheckRow)
    (row,) = (each for each in rows if each.isVisible() and each.check.is_error)
    QTest.mouseClick(row, Qt.MouseButton.LeftButton)
    assert (teacher.document.place, teacher.document.selection) == (Place(2), 2)


def test_a_note_that_a_level_shares_with_its_core_is_listed_once(teacher, pack):
    core = replace(made(["rain", "train"], 8), title="Weather")
    levelled = replace(core, challenge=core, levels_from=core)
    teacher.show(replace(pack, puzzles=(pack.puzzles[0], levelled)))
    teacher.wait_to_see("Puzzle 2, “Weather”: “rain” can also be read inside “train”.")
    assert sum(row.isVisible() for row in teacher.window.findChildren(CheckRow)) == 1


def test_recent_puzzles_are_found_by_a_word_and_lend_their_design(teacher, pack, tmp_path):
    party = replace(made(["piñata", "cake"], 9), sheet=Sheet(style="party"), message="hi")
    for name, work in {"a.json": party, "b.json": pack}.items():
        save_work(work, tmp_path / name)
        teacher.profile.remember_file(tmp_path / name)
    teacher.profile.remember_file(tmp_path / "gone.json")

    def choose(query, button):
        def search(dialog):
            teacher.wait_to_see("1 recent file has been moved")
            teacher.type(query)
            (shown,) = [item for item in dialog.sheets.tiles if not item.isHidden()]
            teacher.wait_until(lambda: shown.page)
            teacher.click(button)

        teacher.in_dialog(search)
        teacher.menu("Recent Puzzles…")

    choose("YEAST", "Open")
    assert (teacher.document.work, teacher.puzzle.title) == (pack, "Bread")
    choose("pinata", "Same Again with New Words")
    new = teacher.document.work
    assert (new.sheet, new.rules, new.mask) == (party.sheet, party.rules, party.mask)
    assert (new.entries, new.message, teacher.document.file) == ((), "", None)
