"""One thing begun while another is half done."""

import gc
import random
import string

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QProgressBar, QWidgetItem

from editor.files.puzzle_file import load_puzzle
from editor.files.recovery import RecoveryCopy, abandoned
from editor.model.job import Progress
from tests.builders import scattered
from tests.teacher import Teacher


@pytest.fixture
def path(teacher, tmp_path):
    teacher.add("comet")
    teacher.will_choose(tmp_path / "space.json")
    teacher.press("Ctrl+S")
    return tmp_path / "space.json"


def start_a_clue(teacher):
    teacher.click_row("Word list", 0)
    teacher.press("Shift+F2")
    teacher.type("It has a tail")


def test_a_clue_still_being_typed_is_saved(teacher, path):
    start_a_clue(teacher)
    teacher.press("Ctrl+S")
    assert load_puzzle(path).entries[0].clue == "It has a tail"
    assert teacher.find("Word list").hasFocus()


def test_a_clue_still_being_typed_counts_as_a_change_when_closing(teacher, path):
    start_a_clue(teacher)
    teacher.will_answer("Save")
    assert teacher.window.close()
    assert load_puzzle(path).entries[0].clue == "It has a tail"


def test_a_size_still_being_typed_is_saved_and_can_be_undone_from_its_box(teacher, path):
    teacher.fill_in("Rows", "20")
    teacher.press("Ctrl+S")
    assert load_puzzle(path).rows == 20
    teacher.press("Ctrl+Z")
    assert teacher.puzzle.rows == 15


def test_a_list_is_in_the_puzzle_while_its_search_runs(teacher):
    rng = random.Random(0)
    words = ["".join(rng.choices(string.ascii_lowercase, k=7)) for _ in range(45)]
    teacher.in_dialog(lambda _: teacher.click("Add 45 Words"))
    teacher.paste("\n".join(words))
    teacher.wait_until(lambda: teacher.grid.canvas.scene.capsules)
    assert (len(teacher.puzzle.entries), teacher.window.isWindowModified()) == (45, True)
    teacher.wait_to_see("will be checked")
    start_a_clue(teacher)
    teacher.click("Stop")
    teacher.press("Ctrl+1")
    assert teacher.puzzle.answers
    assert teacher.puzzle.entries[0].clue == "It has a tail"


def test_adding_and_placing_a_list_is_one_step_and_spares_a_half_typed_word(teacher):
    teacher.type("valentine")
    teacher.in_dialog(lambda _: teacher.press("Ctrl+Return"))
    teacher.paste("love\nheart")
    teacher.wait_to_see("2 of 2 words placed")
    assert [entry.text for entry in teacher.puzzle.entries] == ["love", "heart"]
    assert teacher.find("Word").text() == "valentine"
    teacher.click("Undo")
    assert not teacher.puzzle.entries


def test_a_quick_puzzle_is_never_saved_over_the_open_file(teacher, path, tmp_path):
    teacher.in_dialog(lambda _: teacher.click("Quick Puzzle"))
    teacher.press("Ctrl+T")
    teacher.wait_for_work()
    teacher.will_choose(tmp_path / "quick.json")
    teacher.press("Ctrl+S")
    assert [entry.text for entry in load_puzzle(path).entries] == ["comet"]


def test_a_theme_replaces_the_last_languages_filler(teacher):
    teacher.click("More rules")
    teacher.choose("Language", "Russian")
    teacher.in_dialog(lambda _: (teacher.type("space"), teacher.click("Add to My Puzzle")))
    teacher.click("Themes…")
    teacher.wait_for_work()
    assert all(letter.isascii() for letter in teacher.puzzle.letters.values())


def test_a_failure_is_seen_on_the_play_tab(teacher):
    teacher.go_to("Play")
    teacher.click("Export PDF")
    assert "no words in it yet" in teacher.text


def test_a_running_export_is_not_dropped_silently(teacher, tmp_path):
    teacher.show(scattered(["comet", "orbit"]))
    teacher.go_to("Worksheet")
    teacher.window.exports.runner.start("Waiting", (Progress(0, 1) for _ in range(10**9)), id)
    teacher.click("Export PDF…")
    assert "An export is under way" in teacher.text
    teacher.will_answer("Cancel")
    assert not teacher.window.close()
    teacher.click("Cancel")


def test_a_change_to_the_whole_work_is_never_dropped_silently_nor_left_out_of_an_export(teacher):
    def begin():
        endless = (Progress(1, 4) for _ in range(10**9))
        teacher.document.perform_on_work("New Pack", lambda *_: endless)

    teacher.show(scattered(["comet", "orbit"]))
    begin()
    teacher.click("Export PDF")
    assert "“New Pack” is under way" in teacher.text
    assert "25%" in [bar.text() for bar in teacher.window.findChildren(QProgressBar)]
    teacher.click_cell((0, 0))
    assert "“New Pack” was stopped, and changed nothing." in teacher.text
    begin()
    teacher.fill_in("Title", "A")
    assert "“New Pack” was stopped, and changed nothing." in teacher.text


def test_the_wheel_scrolls_without_editing(teacher):
    for name in ("Directions", "Rows"):
        before, here = teacher.puzzle, QPointF(5, 5)
        keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
        QApplication.sendEvent(
            teacher.find(name), QWheelEvent(here, here, QPoint(), QPoint(0, -120), *keys, False)
        )
        assert teacher.puzzle == before


def test_restored_work_saves_to_its_file_without_a_false_alarm(teacher, path, tmp_path):
    teacher.add("orbit")
    teacher.window.autosave.write()
    teacher.window.autosave.copy.release()
    teacher.window.hide()
    teacher.look_away()
    later = Teacher(tmp_path)
    later.will_answer("Restore")
    later.window.autosave.offer_back()
    later.settle()
    later.press("Ctrl+S")
    later.leave()
    assert len(load_puzzle(path).entries) == 2


def test_an_empty_lock_left_by_a_power_cut_hides_nothing(qapp, tmp_path):
    copy = RecoveryCopy(tmp_path)
    copy.write(scattered(["comet"]), None)
    copy.release()
    copy.path.with_suffix(".lock").touch()
    assert [found.path for found in abandoned(tmp_path)] == [copy.path]


def test_a_sentence_that_quotes_hebrew_still_reads_left_to_right(teacher):
    teacher.add("ספר", "ספר")
    assert "\u200e“ספר”\u200e is already" in teacher.text


def test_a_problem_and_its_remedy_outlast_a_new_title_and_a_save(teacher, path):
    teacher.go_to("Shape")
    teacher.click_cell(teacher.place_of("comet")[0])
    teacher.go_to("Words")
    teacher.fill_in("Title", "Space")
    teacher.press("Ctrl+S")
    teacher.click("Place it again")
    teacher.wait_for_work()
    assert teacher.puzzle.answers


def test_a_rename_refused_on_saving_is_still_explained(teacher, path):
    teacher.add("moon")
    teacher.click_row("Word list", 0)
    teacher.press("F2")
    teacher.type("moon")
    teacher.press("Ctrl+S")
    assert "already in the list" in teacher.text


def test_tabbing_past_controls_that_come_and_go_leaves_no_stale_wrappers(teacher):
    teacher.add("supercalifragilistic")
    teacher.tab_to("Keep it for later")
    teacher.press("Return")
    gc.collect()
    assert not [each for each in gc.get_objects() if type(each) is QWidgetItem]
