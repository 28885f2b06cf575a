"""The Play tab, as one pupil uses it."""

from dataclasses import replace
from itertools import count

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QTextLayout
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from editor.model.pack import Pack, Place
from editor.model.sheet import Sheet
from editor.ui.grid.scene import Mark, Outline
from editor.ui.play.pupil_widgets import PupilPanel
from tests.builders import at, drawn

PUZZLE = drawn(
    "TRAIN HIDOG OWLQZ ZQZQZ QZZQZ",
    at("train", 0, 0, "E", clue="It runs on rails"),
    at("dog", 1, 2, "E"),
    at("owl", 2, 0, "E", bonus=True),
    message="Hi",
)
CLUED = replace(PUZZLE, sheet=Sheet(list_mode="clues"))
MILLISECONDS = count(step=1000)
TRAIN, DOG = ((0, 0), (0, 4)), ((1, 2), (1, 4))


@pytest.fixture
def pupil(teacher):
    teacher.seconds = 0.0
    teacher.window.session.now = lambda: teacher.seconds
    teacher.show(PUZZLE)
    teacher.go_to("Play")
    return teacher


def listed(pupil):
    words = pupil.find("Words to find")
    return [words.item(row).text() for row in range(words.count())]


def tap(pupil, *cells):
    for cell in cells:
        pupil.click_cell(cell)


def hold_down(pupil, key):
    """One press, then repeats: one marked as such, and two as X11 sends them to a busy program."""
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    start = next(MILLISECONDS)
    steps = [(press, 0, False), (release, 1, True), (press, 1, True)]
    steps += [(kind, time, False) for time in (2, 3) for kind in (release, press)]
    for kind, time, is_repeat in [*steps, (release, 4, False)]:
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, "", is_repeat)
        event.setTimestamp(start + time)
        QApplication.sendEvent(pupil.window.windowHandle(), event)
    pupil.settle()


def test_a_game_by_dragging_and_one_by_stray_taps_and_letters_in_turn(pupil):
    assert listed(pupil) == ["dog", "train"]
    assert not pupil.grid.canvas.scene.capsules
    pupil.drag((4, 0), (4, 3))
    assert "Not that one" in pupil.text
    pupil.wait_until(lambda: not pupil.grid.canvas.scene.capsules)
    pupil.drag((2, 2), (2, 0))
    assert "Surprise" in pupil.text
    pupil.drag((0, 0), (1, 4))  # wobbly, but nearest to straight across
    assert pupil.find("Progress").text() == "1 of 2"
    pupil.seconds = 83
    tap(pupil, (1, 4), (1, 2))
    assert "You found every word in 1:23" in pupil.text
    assert {"★ 250", "Hi"} <= set(pupil.text.splitlines())
    assert len(pupil.grid.canvas.scene.capsules) == 3
    assert (pupil.puzzle, pupil.window.isWindowModified()) == (PUZZLE, False)

    pupil.click("Play again")
    tap(pupil, (4, 1), (4, 1), *TRAIN)
    assert "You found “train”" in pupil.text
    tap(pupil, (3, 3), (1, 2), (1, 3))
    assert "Not that one" not in pupil.text
    taken = pupil.grid.canvas.scene.capsules[-1]
    assert (taken.first, taken.last, taken.outline) == ((1, 2), (1, 3), Outline.SELECTED)
    tap(pupil, (1, 4))
    assert "You found every word" in pupil.text


def test_hints_come_in_steps_and_stay_and_each_is_charged_once(pupil):
    pupil.click_row("Words to find", 1)
    for length in (1, 2):
        pupil.click("Hint")
        assert pupil.marked(Mark.SPOTLIGHT) == {(0, col) for col in range(length)}
    pupil.click_row("Words to find", 0)
    pupil.click("Hint")
    pupil.click("Pause")
    assert not pupil.marked(Mark.SPOTLIGHT)
    pupil.click("Carry on")
    pupil.go_to("Words")
    pupil.go_to("Play")
    pupil.drag((4, 0), (4, 3))
    assert pupil.marked(Mark.SPOTLIGHT) == {(0, 0), (0, 1), (1, 2)}
    assert "“dog” starts at the D" in pupil.text
    pupil.click_row("Words to find", 1)
    assert "“train” goes right" in pupil.text
    pupil.drag(*TRAIN)
    assert "★ 50" in pupil.text
    assert pupil.marked(Mark.SPOTLIGHT) == {(1, 2)}


def test_by_keyboard_a_press_counts_once_and_the_focus_is_always_seen(pupil):
    hold_down(pupil, Qt.Key.Key_H)
    assert pupil.marked(Mark.SPOTLIGHT) == {(1, 2)}
    pupil.tab_to("Hint")
    hold_down(pupil, Qt.Key.Key_Return)
    assert pupil.marked(Mark.SPOTLIGHT) == {(1, 2), (1, 3)}
    pupil.press("Ctrl+Shift+P", "Ctrl+1", "Ctrl+4")
    carry_on = pupil.window.focusWidget()
    assert carry_on.text() == "Carry on"
    ringed = carry_on.grab().toImage()
    pupil.press("Tab")
    assert carry_on.grab().toImage() != ringed
    pupil.press("Shift+Tab")
    hold_down(pupil, Qt.Key.Key_Return)
    assert pupil.marked(Mark.CURSOR) == {(0, 0)}
    assert not pupil.grid.canvas.scene.capsules
    pupil.press("Space", *["Right"] * 4, "Space", "Down", "Return", "Left", "Left")
    hold_down(pupil, Qt.Key.Key_Return)
    assert "You found every word" in pupil.text
    assert pupil.window.focusWidget().text() == "Go back"
    pupil.press("Return")
    assert pupil.marked(Mark.CURSOR) == {(1, 2)}


def test_the_countdown_waits_at_its_full_time_pauses_and_shows_what_was_missed(pupil):
    pupil.tab_to("Clock counts")
    pupil.press("Down")
    assert pupil.find("Clock counts").hasFocus()
    pupil.seconds = -50
    assert {"5:00", "Ready?"} <= set(pupil.text.splitlines())
    pupil.seconds = 0
    pupil.click("Start")
    pupil.seconds = 60
    pupil.wait_to_see("4:00")
    pupil.click("Pause")
    assert pupil.reads(*PUZZLE.letters) == ""
    pupil.seconds = 1000
    tap(pupil, (4, 4))
    pupil.drag(*DOG)
    pupil.seconds = 1240
    pupil.wait_to_see("Time is up. You found 1 of 2")
    dashed = [c for c in pupil.grid.canvas.scene.capsules if c.outline is Outline.DASHED]
    assert [(c.first, c.last) for c in dashed] == [TRAIN]
    pupil.click("Play again")
    assert "5:00" in pupil.text


def test_a_clue_puzzle_starts_clean_when_played_again(pupil):
    pupil.show(CLUED)
    fresh = pupil.text, listed(pupil), pupil.grid.canvas.scene.letters
    assert listed(pupil) == ["dog", "It runs on rails"]
    pupil.click("Hint")
    pupil.drag(*TRAIN)
    assert listed(pupil) == ["dog", "train – It runs on rails"]
    pupil.drag((2, 0), (2, 2))
    pupil.drag(*DOG)
    pupil.click("Play again")
    assert (pupil.text, listed(pupil), pupil.grid.canvas.scene.letters) == fresh
    assert not pupil.grid.canvas.scene.capsules
    assert not pupil.marked(Mark.SPOTLIGHT)

    pupil.click("Play Another")
    assert len(listed(pupil)) >= 6
    assert pupil.puzzle == CLUED
    pupil.click("Play My Puzzle")
    assert listed(pupil) == fresh[1]
    assert pupil.grid.hasFocus()


def test_each_puzzle_of_a_pack_keeps_its_own_game(pupil):
    pupil.show(Pack((PUZZLE, PUZZLE, CLUED)))
    pupil.drag(*DOG)
    pupil.document.visit(Place(1))
    assert pupil.find("Progress").text() == "0 of 2"
    pupil.drag(*DOG)
    pupil.document.visit(Place(0))
    assert pupil.find("Progress").text() == "1 of 2"
    pupil.document.visit(Place(1))
    pupil.click("Carry on")
    pupil.drag(*TRAIN)
    pupil.click("Next puzzle")
    assert pupil.document.place == Place(2)
    assert listed(pupil) == ["dog", "It runs on rails"]
    pupil.drag(*DOG)
    pupil.drag(*TRAIN)
    with pytest.raises(AssertionError, match="in sight"):
        pupil.find("Next puzzle")


def left_edges(text, *parts):
    """Where Qt draws each part, in a line that would otherwise run from the left."""
    layout = QTextLayout("\u200e" + text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return [line.cursorToX(text.rindex(part) + 2)[0] for part in parts]


def test_hebrew_and_arabic_hints_read_in_order_with_no_english_round_them(pupil):
    for grid, word in (("כלב אאא", "כלב"), ("كلب ممم", "كلب")):
        entry = at(word, 0, 0, "E", clue="It barks (10 times)!")
        pupil.show(drawn(grid, entry, sheet=Sheet(list_mode="clues")))
        pupil.press("H")
        hint = next(line for line in pupil.text.splitlines() if "barks" in line)
        opening, *_, closing = hint.split()
        places = left_edges(hint, closing, "It", "times", opening[2:])
        assert places == sorted(places)
        pupil.drag((0, 0), (0, 2))
        said = [
            part.text()
            for panel in pupil.window.findChildren(PupilPanel)
            for part in panel.findChildren(QLabel) + panel.findChildren(QAbstractButton)
        ]
        assert len(said) > 15
        assert not [text for text in said if any(c.isascii() and c.isalpha() for c in text)]
        assert pupil.find("Play Another").isEnabled()  # the teacher's, in the window's language
