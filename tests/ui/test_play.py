from dataclasses import replace

import pytest

from editor.model.sheet import Sheet
from editor.ui.grid.scene import Mark, Outline
from tests.builders import at, drawn

PUZZLE = drawn(
    "TRAIN HIDOG OWLQZ ZQZQZ QZZQZ",
    at("train", 0, 0, "E", clue="It runs on rails"),
    at("dog", 1, 2, "E"),
    at("owl", 2, 0, "E", bonus=True),
    message="Hi",
)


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


def test_a_whole_game_by_mouse(pupil):
    assert listed(pupil) == ["dog", "train"]
    assert not pupil.grid.canvas.scene.capsules
    pupil.drag((4, 0), (4, 3))
    assert "Not that one" in pupil.text
    pupil.wait_until(lambda: not pupil.grid.canvas.scene.capsules)
    pupil.drag((2, 2), (2, 0))
    assert "Surprise" in pupil.text
    pupil.drag((0, 0), (1, 4))  # wobbly, but nearest to straight across
    assert pupil.find("Progress").text() == "1 of 2 found"
    pupil.seconds = 83
    pupil.click_cell((1, 4))
    pupil.click_cell((1, 2))
    assert "You found every word in 1:23" in pupil.text
    assert "Score 250" in pupil.text
    assert "Hi" in pupil.text.splitlines()
    assert len(pupil.grid.canvas.scene.capsules) == 3
    assert (pupil.puzzle, pupil.window.isWindowModified()) == (PUZZLE, False)


def test_a_whole_game_by_keyboard(pupil):
    pupil.press("Space", *["Right"] * 4, "Space", "Down", "Return", "Left", "Left", "Return")
    assert "You found every word" in pupil.text


def test_hints_come_in_steps_for_the_chosen_word(pupil):
    pupil.click_row("Words to find", 1)
    for length in (1, 2, 5):
        pupil.click("Hint")
        assert pupil.marked(Mark.SPOTLIGHT) == {(0, col) for col in range(length)}


def test_the_countdown_pauses_with_the_grid_hidden_and_then_shows_what_was_missed(pupil):
    pupil.choose("Clock counts", "Counts down")
    pupil.click_cell((2, 2))
    pupil.seconds = 60
    pupil.wait_to_see("4:00")
    pupil.click("Pause")
    assert pupil.reads(*PUZZLE.letters) == ""
    pupil.seconds = 1000
    pupil.click("Resume")
    pupil.drag((1, 2), (1, 4))
    pupil.seconds = 1240
    pupil.wait_to_see("Time is up. You found 1 of 2")
    dashed = [c for c in pupil.grid.canvas.scene.capsules if c.outline is Outline.DASHED]
    assert [(c.first, c.last) for c in dashed] == [((0, 0), (0, 4))]
    pupil.click("Restart")
    assert "5:00" in pupil.text


def test_the_list_follows_the_worksheet(pupil):
    pupil.show(replace(PUZZLE, sheet=Sheet(list_mode="clues")))
    assert listed(pupil) == ["dog", "It runs on rails"]
    pupil.drag((0, 0), (0, 4))
    assert listed(pupil) == ["dog", "train – It runs on rails"]


def test_play_another_leaves_the_puzzle_alone(pupil):
    pupil.click("Play Another")
    assert len(listed(pupil)) >= 6
    assert pupil.puzzle == PUZZLE
    pupil.click("Play My Puzzle")
    assert listed(pupil) == ["dog", "train"]


def test_full_screen_and_back(teacher):
    teacher.show(PUZZLE)
    teacher.press("F11")
    assert teacher.window.isFullScreen()
    assert not teacher.window.menuBar().isVisible()
    assert listed(teacher) == ["dog", "train"]
    teacher.press("Esc")
    assert not teacher.window.isFullScreen()
    assert teacher.window.menuBar().isVisible()
