"""Help while setting, in the real window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget

from editor.model.direction import Direction
from editor.model.puzzle import Placement
from editor.ui.grid.scene import Mark, Outline
from tests import naive
from tests.authoring import listed, made, placements, put
from tests.builders import at, drawn
from tests.teacher import LEFT

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def outlined(teacher, outline):
    return {(c.first, c.last) for c in teacher.grid.canvas.scene.capsules if c.outline is outline}


def drag_holding(teacher, key, first, last):
    QTest.mousePress(teacher.grid.viewport(), LEFT, key, teacher._at(first))
    teacher.let_go(last)


def choose_from_menu(text):
    menu = QApplication.activePopupWidget()
    item = next(item for item in menu.actions() if item.text().startswith(f"{text}\t"))
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(item).center())


def test_a_words_places_are_shown_stepped_through_and_made(teacher):
    teacher.show(put(listed("", size=(4, 6), directions="easy"), "garden", 1, 0, "E"))
    teacher.fill_in("Word", "bell")
    assert outlined(teacher, Outline.BEST_PLACE) == {((0, 4), (3, 4))}
    assert (len(teacher.grid.canvas.scene.starts), teacher.marked(Mark.CROSSING)) == (10, {(1, 4)})
    room = [teacher.find(f"Going {way}").has_room for way in ("down", "left", "up", "down-right")]
    assert room == [True, True, False, False]
    teacher.press("Down", "F3", "Up")
    assert outlined(teacher, Outline.DASHED) == {((0, 4), (3, 4))}
    teacher.press("Return")
    assert placements(teacher.puzzle)["bell"] == Placement(0, 4, Direction.S)
    assert not teacher.grid.canvas.scene.starts
    assert teacher.find("Going down").has_room is None

    teacher.click_cell((3, 4))
    teacher.press("F3", "Return")
    assert placements(teacher.puzzle)["bell"].direction is Direction.E
    assert teacher.document.undo_label == "Move “bell”"

    teacher.show(drawn("CAT QQQ QQQ", at("cat", 0, 0, "E")))
    teacher.click("Going down")
    teacher.type("dog")
    teacher.wait_to_see("It fits if 1 word moves: “cat”.")
    assert teacher.marked(Mark.SPOTLIGHT) == {(0, 0), (0, 1), (0, 2)}
    teacher.type("s")  # the advice was for another word
    assert "It fits" not in teacher.text
    teacher.press("Backspace")
    teacher.wait_to_see("It fits")
    teacher.click("Make room")
    assert (len(teacher.puzzle.answers), naive.faults(teacher.puzzle)) == (2, [])


def test_lines_offer_words_and_several_words_move_together(teacher):
    teacher.show(put(listed("cow sheep goat horse", size=9), "sheep", 0, 0, "E"))
    teacher.drag((8, 0), (8, 3))
    choose_from_menu("goat")
    drag_holding(teacher, SHIFT, (0, 1), (2, 1))  # from a letter of a placed word
    choose_from_menu("hen")
    assert teacher.place_of("hen") == ((0, 1), (1, 1), (2, 1))
    teacher.settle()
    teacher.grid.setFocus()
    teacher.press("Down", "Down", "Down", "Down", *["Shift+Right"] * 4, "Return")
    choose_from_menu("horse")
    assert teacher.place_of("horse") == tuple((4, col) for col in range(1, 6))

    teacher.drag((6, 0), (6, 3))
    assert QApplication.activePopupWidget()
    teacher.document.undo()
    assert not QApplication.activePopupWidget()

    teacher.click_cell((0, 0))
    drag_holding(teacher, CTRL, (2, 1), (2, 1))
    assert len(outlined(teacher, Outline.SELECTED)) == 2
    teacher.hold((0, 3), (3, 5))
    assert len(outlined(teacher, Outline.DASHED)) == 2
    teacher.let_go((3, 5))
    teacher.press("Shift+Right")
    assert [teacher.place_of(word)[0] for word in ("sheep", "hen")] == [(3, 3), (3, 4)]
    drag_holding(teacher, CTRL, (5, 4), (5, 4))
    assert outlined(teacher, Outline.SELECTED) == {((3, 3), (3, 7))}


def test_fill_the_gaps_adds_the_words_it_showed_and_the_views_change_nothing(teacher):
    before = made("cow sheep goat", size=8)
    teacher.show(before)

    def fill(dialog):
        found = dialog.findChild(QListWidget)
        teacher.choose("Words from", "A list of my own")
        teacher.fill_in("Word list", "tractor, hippopotamus, barn, mud, cow")
        teacher.click("As bonus words")
        teacher.wait_to_see("3 words fit")
        (mud,) = found.findItems("mud", Qt.MatchFlag.MatchExactly)
        mud.setCheckState(Qt.CheckState.Unchecked)
        teacher.wait_to_see("2 words fit")
        teacher.click("Add These Words")

    teacher.in_dialog(fill)
    teacher.menu("Fill the Gaps…")
    after = teacher.puzzle
    assert {entry.text for entry in after.entries if entry.bonus} == {"tractor", "barn"}
    assert placements(before).items() < placements(after).items()

    teacher.press("Ctrl+Shift+H")
    teacher.menu("Row and Column Numbers")
    assert {cell for cell in after.letters if teacher.reads(cell)} == after.covered.keys()
    boxes = teacher.grid.numbers.boxes()
    assert [number for number, _ in boxes] == [*range(1, 9)] * 2
    assert abs(boxes[2][1].center().y() - teacher._at((2, 0)).y()) <= 1
    assert abs(boxes[-1][1].center().x() - teacher._at((0, 7)).x()) <= 1
    teacher.menu("Pupil’s View")
    assert all(map(teacher.reads, after.letters))
    teacher.menu("Pupil’s View")
    teacher.document.undo()
    assert teacher.puzzle == before


def test_an_offer_to_make_room_leaves_the_word_in_view_in_a_short_window(teacher, qtbot):
    teacher.window.resize(677, 380)
    teacher.show(drawn("CAT QQQ QQQ", at("cat", 0, 0, "E")))
    teacher.click("Going down")
    teacher.type("dog")
    teacher.wait_to_see("It fits")
    qtbot.wait(120)  # for the panel to scroll
    line = teacher.find("Word")
    assert line.visibleRegion().boundingRect() == line.rect()
