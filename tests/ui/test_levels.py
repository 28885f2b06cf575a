"""Levels and classes in the real window."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from editor.edits.levels.making import with_levels
from editor.files.pack_file import load_work
from editor.model.pack import Pack, Place
from editor.model.puzzle import Entry
from tests.authoring import done, made
from tests.export.reading import page_texts

WORDS = "tractor pig chicken cow sheep"


def tick(teacher, table_name, row, column):
    table = teacher.find(table_name)
    table.setFocus()
    table.setCurrentCell(row, column)
    QTest.keyClick(table, Qt.Key.Key_Space)
    teacher.wait_for_work()


def words_of(puzzle):
    return " ".join(entry.text for entry in puzzle.entries)


def test_levels_are_seen_changed_kept_in_step_and_removed(teacher):
    def add_tractor(dialog):
        teacher.wait_to_see("Leaves out “tractor” and “chicken”.")
        teacher.wait_until(lambda: not dialog.pages["support"].paper.image.isNull())
        tick(teacher, "Words in each level", 0, 1)
        teacher.wait_to_see("Leaves out “chicken”.")
        teacher.click("Change Support")

    document = teacher.document
    teacher.show(made(WORDS, 9))
    teacher.in_dialog(add_tractor)
    teacher.menu("Three Levels…")
    assert "changing the support level" in teacher.text
    teacher.add("hen")
    teacher.wait_for_work()
    teacher.click("Back to Core")
    assert (words_of(teacher.puzzle), "support level" in teacher.text) == (WORDS, False)

    teacher.fill_in("Title", "Farm")
    document.visit(Place(0, "support"))
    teacher.settle()
    assert "lacks your latest changes" in teacher.text
    teacher.click("Update")
    teacher.wait_for_work()
    assert (teacher.puzzle.title, words_of(teacher.puzzle)) == ("Farm", "tractor pig cow sheep hen")

    before = document.work
    teacher.in_dialog(lambda _: teacher.click("Remove Levels"))
    teacher.click("All Three…")
    assert document.work == before.without_levels
    document.undo()
    assert document.work == before


def test_checks_name_an_error_in_a_single_puzzles_level(teacher, rng):
    core = done(with_levels(made("pig cow hen", 6), rng))
    faulty = replace(core.support, entries=(*core.support.entries, Entry("ox")))
    teacher.show(replace(core, support=faulty))
    teacher.wait_to_see("At the support level: “ox” is not placed.")
    # Behind its core, it is checked as it will be once it has caught up.
    faulty = replace(core.support, entries=(*core.support.entries, Entry("yak")))
    teacher.show(replace(core, support=faulty, title="Farm"))
    teacher.wait_to_see("At the support level: “yak” is not placed.")


def test_pupils_get_their_levels_and_their_names_are_kept_only_if_asked(teacher, tmp_path):
    def give_levels(_):
        tick(teacher, "Pupils", 1, 3)
        teacher.click("Use 3 Names")

    def name_the_class(_):
        teacher.fill_in("Name of the class", "4B")
        teacher.click("Remember")

    def files_with_names():
        teacher.profile.flush()
        files = (path for path in tmp_path.rglob("*") if path.is_file() and path != sheets)
        return [path.name for path in files if b"Zebedee" in path.read_bytes()]

    sheets, saved = tmp_path / "class.pdf", tmp_path / "farm.json"
    teacher.show(Pack((made(WORDS, 9),)))
    teacher.go_to("Worksheet")
    teacher.click("A layout for each pupil")
    teacher.find("Class list").setFocus()
    teacher.paste("Zebedee, support\nBen\nCal")
    teacher.in_dialog(give_levels)
    teacher.click("Give Levels…")
    teacher.find("Class list").appendPlainText("Di")
    assert "4 names: 1 support, 2 core, 1 challenge." in teacher.text
    teacher.in_dialog(lambda _: (teacher.wait_to_see("Leaves out"), teacher.click("Done")))
    teacher.click("See the Levels…")
    teacher.will_choose(sheets)
    teacher.click("Export PDF…")
    teacher.wait_to_see("Support leaves out “tractor” and “chicken”.")
    zebedee, ben, cal, *_ = page_texts(sheets.read_bytes())
    assert ("Zebedee" in zebedee, "tractor" in zebedee, "pig" in zebedee) == (True, False, True)
    assert ("Unscramble" in ben, "tractor" in cal) == (True, True)

    assert teacher.window.autosave.write()
    assert files_with_names() == []
    teacher.will_choose(saved)
    teacher.menu("Save")
    assert words_of(load_work(saved).puzzles[0].support) == "pig cow sheep"
    teacher.in_dialog(name_the_class)
    teacher.click("Remember This Class…")
    assert files_with_names() == ["classes.json"]
    teacher.find("Class list").clear()
    teacher.choose("Remembered classes", "4B")
    assert "4 names: 1 support, 2 core, 1 challenge." in teacher.text
    teacher.click("Forget")
    assert files_with_names() == []
