"""The Play tab on a whiteboard, and in the smallest window."""

from dataclasses import replace
from string import ascii_lowercase

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QPushButton

from editor.art.qt_fonts import qt_family
from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from editor.play.terms import TEAM_COLOURS
from editor.ui.grid.scene import Outline
from editor.ui.play import confetti
from editor.ui.play.banner import Banner
from editor.ui.play.list_fitting import Wording, fit_list
from tests.builders import scattered
from tests.ui.test_play import DOG, PUZZLE, TRAIN, listed

CLUES = scattered(
    [Entry(f"{c}ox", clue=f"The thing in box {c} that we met last week") for c in ascii_lowercase],
    sheet=Sheet(list_mode="clues", font="atkinson"),
)


def rows_in_view(teacher):
    words = teacher.find("Words to find")
    boxes = (words.visualItemRect(words.item(row)) for row in range(words.count()))
    return [box for box in boxes if words.viewport().rect().contains(box)]


def test_26_clues_fill_a_whiteboard_and_those_left_lead_in_a_small_window(teacher):
    window, session = teacher.window, teacher.window.session
    teacher.show(CLUES)
    teacher.press("F11")
    assert window.isFullScreen()
    assert not window.menuBar().isVisible()
    for width, height, type_size in ((1920, 1080, 27), (1280, 800, 20)):
        window.resize(width, height)
        teacher.wait_until(lambda: len(rows_in_view(teacher)) == 26, seconds=2)
        painter = teacher.find("Words to find").painter
        assert painter.size >= type_size
        assert teacher.grid.canvas.side >= width / 43
    assert painter.wording.family == teacher.find("Hint").font().family() == qt_family("atkinson")
    before = rows_in_view(teacher)
    for answer in CLUES.answers[:20]:
        session.guess(answer.cells)
    assert rows_in_view(teacher) == before

    teacher.press("Esc")
    assert not window.isFullScreen()
    assert window.menuBar().isVisible()
    window.resize(677, 411)
    teacher.wait_until(lambda: len(rows_in_view(teacher)) < 26, seconds=2)
    assert listed(teacher)[:6] == [answer.entry.clue for answer in CLUES.answers[20:]]
    teacher.press("H")
    assert "starts at the U" in teacher.text
    teacher.menu("Show One")
    for answer in CLUES.answers[21:]:
        session.guess(answer.cells)
    teacher.settle()
    banner = window.findChild(Banner)
    assert window.width() == 677
    assert window.rect().contains(QRect(banner.mapTo(window, QPoint()), banner.size()))
    assert banner.headline.height() >= banner.headline.heightForWidth(banner.headline.width())


def test_short_words_take_columns_and_are_never_broken(qapp):
    def fit(*words):
        wording = Wording(tuple((word,) for word in words), qt_family("lexend"), has_pictures=False)
        return fit_list(wording, 500, 400, 12, 40)

    assert fit("cat", "dog").size == 40
    assert fit(*["cat"] * 30).column_width <= 250
    assert 12 < fit("pneumonoultramicroscopicsilico").size < 40
    assert fit(*["cat"] * 200).scrolls


def test_teams_take_turns_and_the_win_moves_only_for_those_who_allow_it(teacher, monkeypatch):
    teacher.show(PUZZLE)
    teacher.go_to("Play")
    shower = teacher.grid.findChild(confetti.Confetti)
    teacher.choose("Teams", "3 teams")
    teacher.click("Start")
    assert "Team 1, your turn!" in teacher.text
    teacher.click("Next team")
    teacher.drag(*DOG)
    assert "You found “dog”! Team 3, your turn!" in teacher.text
    assert "Team 1\n● 0\nTeam 2\n▲ 100\nTeam 3\n■ 0" in teacher.text
    assert teacher.grid.canvas.scene.capsules[0].colour == TEAM_COLOURS[1]
    teacher.click("Show all")
    assert "Team 2 wins!" in teacher.text
    assert teacher.window.findChild(Banner).trophy.isVisible()
    assert shower.isVisible()
    assert not shower.grab().isNull()

    monkeypatch.setattr(confetti, "prefers_stillness", lambda: True)
    teacher.click("Play again")
    teacher.click("Start")
    teacher.drag(*DOG)
    teacher.drag(*TRAIN)
    assert "It’s a draw!" in teacher.text
    assert teacher.window.findChild(Banner).trophy.isVisible()
    assert not shower.isVisible()
    teacher.go_to("Words")
    assert "draw!" not in teacher.text


def test_a_class_is_shown_one_word_or_all_and_cannot_wipe_its_game_by_a_slip(teacher):
    def buttons():
        return {
            each.text() for each in teacher.window.findChildren(QPushButton) if each.isVisible()
        }

    teacher.show(replace(PUZZLE, message=""))
    teacher.go_to("Play")
    assert not {"Show one", "Show all", "Next team"} & buttons()
    teacher.press("F11")
    teacher.window.resize(1280, 800)
    teacher.click_row("Words to find", 1)
    teacher.click("Show one")
    assert {"Here is “train”.", "★ 0"} <= set(teacher.text.splitlines())
    assert not {"Restart", "Play Another"} & buttons()
    teacher.tab_to("Show all")
    teacher.press("Return")
    shown = [(c.first, c.last, c.outline) for c in teacher.grid.canvas.scene.capsules]
    assert shown == [(*TRAIN, Outline.DASHED), (*DOG, Outline.DASHED)]
    assert not teacher.window.findChild(Banner).isVisible()
    assert teacher.grid.hasFocus()
    assert {"Play again", "Play Another"} <= buttons()
