import json
import math
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from editor.model.direction import Direction
from editor.model.puzzle import Entry
from editor.ui.grid.scene import Mark
from tests import naive
from tests.builders import at, drawn, scattered


def across(row, start, length):
    return tuple((row, start + k) for k in range(length))


def test_success_clears_the_box_and_keeps_the_focus_and_direction(teacher):
    teacher.click("Going up-left")
    for word in ("o’clock", "nin\u0303o"):
        teacher.type(word)
        teacher.click("Place Word")
    box = teacher.find("Word")
    assert (box.text(), box.hasFocus()) == ("", True)
    assert [a.placement.direction for a in teacher.puzzle.answers] == [Direction.NW] * 2
    assert teacher.reads(*teacher.place_of("o’clock")) == "OCLOCK"
    assert teacher.reads(*teacher.place_of("niño")) == "NIÑO"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Moon", "already in the list"),
        (" ", "Type a word"),
        ("a", "one letter"),
        ("?!", "no letters"),
    ],
)
def test_what_is_no_new_word_is_explained(teacher, text, reason):
    teacher.add("moon")
    before = teacher.puzzle
    teacher.add(text)
    assert reason in teacher.text
    assert (teacher.puzzle, teacher.find("Word").text()) == (before, text)


@pytest.mark.parametrize(
    ("remedy", "direction"),
    [
        ("Place it going down", Direction.S),
        ("Grow the grid", Direction.E),
        ("Keep it for later", None),
    ],
)
def test_a_failure_gives_the_reason_and_remedies(teacher, remedy, direction):
    teacher.find("Columns").setValue(8)
    teacher.click("Going right")
    teacher.add("caterpillar")
    assert "needs 11 cells; the longest line going right has 8" in teacher.text
    assert not teacher.puzzle.entries
    teacher.click(remedy)
    (entry,) = teacher.puzzle.entries
    assert (entry.placement and entry.placement.direction) is direction
    assert teacher.find("Word").text() == ""


def test_make_room_moves_an_unpinned_word(teacher):
    teacher.show(drawn("CAT QQQ QQQ", at("cat", 0, 0, "E")))
    teacher.click("Going down")
    teacher.add("dog")
    assert "other words are in the way" in teacher.text
    teacher.click("Make room")
    teacher.wait_for_work()
    assert not naive.shortcomings(teacher.puzzle)
    assert teacher.puzzle.entries[1].placement.direction is Direction.S


def test_the_ghost_marks_crossings_and_conflicts(teacher):
    teacher.put("cat", (3, 3))
    teacher.click("Going down")
    teacher.type("bat")
    teacher.hover((2, 4))
    assert teacher.reads((2, 4), (3, 4), (4, 4)) == "BAT"
    assert (teacher.marked(Mark.CROSSING), teacher.marked(Mark.CONFLICT)) == ({(3, 4)}, set())
    teacher.hover((2, 3))
    assert teacher.marked(Mark.CONFLICT) == {(3, 3)}
    teacher.click_cell((2, 3))
    assert "its letters clash with “cat”" in teacher.text
    teacher.click_cell((2, 4))
    assert teacher.place_of("bat") == ((2, 4), (3, 4), (4, 4))
    assert teacher.puzzle.entries[1].pinned


def test_a_whole_drag_is_one_labelled_undo_step(teacher):
    teacher.put("comet", (0, 0))
    before = teacher.puzzle
    teacher.drag((0, 2), (1, 3), (4, 4), (6, 7))
    assert teacher.place_of("comet") == across(6, 5, 5)
    assert teacher.window.editing.undo.text() == "&Undo Move “comet”"
    teacher.click("Undo")
    assert teacher.puzzle == before


def test_a_drag_that_cannot_land_or_is_escaped_changes_nothing(teacher):
    teacher.put("comet", (0, 0))
    before = teacher.puzzle
    teacher.drag((0, 0), (0, 13))
    assert "run off the grid" in teacher.text
    teacher.hold((0, 0), (5, 5))
    teacher.press("Esc")
    teacher.let_go((5, 5))
    assert teacher.puzzle == before


def test_rotate_reverse_slide_unpin_and_delete(teacher):
    teacher.put("comet", (7, 5))
    teacher.click_cell((7, 6))
    teacher.press("R")
    assert teacher.place_of("comet") == tuple((5 + k, 5 + k) for k in range(5))
    teacher.menu("Rotate Anticlockwise")
    teacher.press("B", "Shift+Up")
    assert teacher.place_of("comet") == across(6, 5, 5)[::-1]
    teacher.menu("Pinned")
    assert not teacher.puzzle.entries[0].pinned
    teacher.press("Del")
    assert not teacher.puzzle.entries


def test_the_list_and_the_grid_share_one_selection(teacher):
    teacher.put("cat", (0, 0))
    teacher.put("dog", (4, 0))
    teacher.click_cell((4, 1))
    assert [i.row() for i in teacher.find("Word list").selectionModel().selectedRows()] == [1]
    teacher.click_row("Word list", 0)
    outlined = max(teacher.grid.canvas.scene.capsules, key=lambda capsule: capsule.outline)
    assert outlined.first == (0, 0)


def test_renaming_and_clues_in_the_list(teacher):
    teacher.put("cat", (0, 0))
    teacher.click_row("Word list", 0)
    teacher.press("F2")
    teacher.type("cattle")
    teacher.press("Return", "Shift+F2")
    teacher.type("Cows")
    teacher.press("Return")
    assert teacher.puzzle.entries == (at("cattle", 0, 0, "E", clue="Cows", pinned=True),)
    assert teacher.reads(*across(0, 0, 6)) == "CATTLE"


def test_undo_works_from_the_word_box_and_typing_is_one_step(teacher):
    teacher.add("comet")
    teacher.press("Ctrl+Z")
    assert not teacher.puzzle.entries
    teacher.fill_in("Title", "Outer space")
    assert teacher.puzzle.title == "Outer space"
    teacher.press("Ctrl+Z")
    assert (teacher.find("Title").text(), teacher.window.isWindowModified()) == ("", False)


def test_shrinking_returns_only_the_cut_word(teacher):
    teacher.put("cat", (0, 0))
    teacher.put("dog", (14, 0))
    before = teacher.puzzle
    teacher.find("Rows").setValue(14)
    assert "“dog” no longer fits" in teacher.text
    assert teacher.puzzle.grid == before.grid[:14]
    assert teacher.find("Word list").model().index(1, 2).data() == "not placed"


def test_a_long_search_stays_live_and_stop_keeps_its_best(teacher, monkeypatch):
    monkeypatch.setattr("editor.ui.document.SEARCH_SECONDS", math.inf)  # only Stop ends it early
    cases = json.loads((Path(__file__).parent.parent / "benchmarks" / "cases.json").read_text())
    words = [Entry(word) for word in cases[-1]["words"]]
    teacher.show(drawn(" ".join(["Q" * 13] * 13), *words))
    teacher.click("Place All")
    teacher.wait_until(lambda: len(teacher.grid.canvas.scene.capsules) > 20)
    assert not teacher.puzzle.answers
    teacher.click("Stop")
    assert 20 < len(teacher.puzzle.answers) < len(words)
    assert not naive.faults(teacher.puzzle)
    assert "No place was found in time" in teacher.text
    assert teacher.find("Keep trying").isEnabled()
    assert teacher.find("Grow the grid").isEnabled()
    assert teacher.document.history.count() == 1


def test_a_check_shows_its_cells_and_fixes_itself(teacher):
    teacher.show(drawn("CATQ QQQQ QCAT", at("cat", 0, 0, "E")))
    teacher.wait_to_see("occurs twice")
    teacher.click("Error: “cat” occurs twice: it can also be read from row 3, column 2.")
    assert teacher.marked(Mark.SPOTLIGHT) == set(across(2, 1, 3))
    teacher.click("Change the filler")
    teacher.wait_to_see("Ready to print")
    assert not naive.shortcomings(teacher.puzzle)


@pytest.mark.parametrize(
    ("fix", "text"), [("Correct it", "receive"), ("Keep my spelling", "recieve")]
)
def test_a_likely_misspelling_is_a_note(teacher, fix, text):
    teacher.add("recieve", "because", "friend")
    teacher.wait_to_see("did you mean “receive”?")
    teacher.click(fix)
    teacher.wait_until(lambda: "did you mean" not in teacher.text)
    assert teacher.puzzle.entries[0].text == text


def test_narrowing_the_directions_moves_the_words(teacher):
    teacher.show(scattered(["planet", "comet", "orbit", "rocket"]))
    teacher.choose("Directions", "Choose")
    for direction in Direction:
        teacher.click(f"Allow {direction.phrase}")
        teacher.wait_for_work()
    assert "at least one direction" in teacher.text
    assert teacher.puzzle.directions == (Direction.NW,)
    teacher.choose("Directions", "Easy")
    teacher.wait_for_work()
    assert {a.placement.direction for a in teacher.puzzle.answers} <= {Direction.E, Direction.S}


def test_the_authors_text_stays_text(teacher):
    teacher.add("<b>R&D</b> %s", "<b>R&D</b> %s")
    teacher.fill_in("Title", "[*] <i>")
    teacher.press("Ctrl+Z")
    assert "R&&D" in teacher.window.editing.undo.text()
    assert "&lt;b&gt;R&amp;D" in teacher.window.editing.undo.toolTip()
    tooltip = teacher.find("Word list").model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert "&lt;b&gt;" in tooltip
    teacher.add("<b>R&D</b> %s")
    shown = [label for label in teacher.window.findChildren(QLabel) if "<b>" in label.text()]
    assert {label.textFormat() for label in shown} == {Qt.TextFormat.PlainText}
