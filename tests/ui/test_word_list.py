from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from editor.edits.entries import set_clue
from editor.ui.words.word_model import CLUE, WORD
from tests.authoring import listed, put
from tests.teacher import LEFT

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def farm():
    puzzle = listed("", 10)
    for row, word in enumerate(["pig", "cow", "sheep", "duck", "goat"]):
        puzzle = put(puzzle, word, row, 0, "E", pinned=False)
    return puzzle


def click(table, row, keys):
    spot = table.visualRect(table.model().index(row, WORD)).center()
    QTest.mouseClick(table.viewport(), LEFT, keys, spot)


def on_screen(table):
    rows = map(table.verticalHeader().logicalIndex, range(table.model().rowCount()))
    return [table.model().index(row, WORD).data() for row in rows if not table.isRowHidden(row)]


def test_several_words_are_changed_in_one_step_each(teacher):
    teacher.show(farm())
    document, table = teacher.document, teacher.find("Word list")
    teacher.click_row("Word list", 0)
    click(table, 2, CTRL)
    teacher.press("Ctrl+K")
    assert document.undo_label == "Pin 2 words"
    table.customContextMenuRequested.emit(QPoint(20, 20))
    menu = teacher.window.words.menu
    offered = {command.text().replace("&", ""): command for command in menu.actions()}
    assert offered.keys() >= {"Pinned", "Move", "Shuffle Selected", "Delete Words", "Unpin All"}
    assert "Rename" not in offered
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(offered["Bonus Words"]).center())
    teacher.press("Alt+Right")
    changed = [(e.pinned, e.bonus, e.placement.col) for e in teacher.puzzle.entries[:3]]
    assert changed == [(True, True, 1), (False, False, 0), (True, True, 1)]
    teacher.menu("Unpin All")
    before = teacher.puzzle
    teacher.press("Ctrl+F5")
    teacher.wait_for_work()
    pairs = enumerate(zip(before.entries, teacher.puzzle.entries, strict=True))
    assert [row for row, (old, new) in pairs if old != new] == [0, 2]
    assert "2 words have new places." in teacher.text
    teacher.menu("Take Off the Grid")
    teacher.menu("Place Them")
    teacher.wait_for_work()
    assert not teacher.puzzle.waiting
    teacher.click_row("Word list", 3)
    teacher.press("Shift+Down", "Del")
    assert on_screen(table) == ["pig", "cow", "sheep"]
    assert (document.selected, document.history.count()) == ((), 8)


def test_sorting_and_filtering_only_change_the_view_and_hidden_words_are_safe(teacher):
    teacher.show(farm())
    table, typed = teacher.find("Word list"), ["pig", "cow", "sheep", "duck", "goat"]
    boxes = [
        box.accessibleName() for box in teacher.window.findChildren(QLineEdit) if box.isVisible()
    ]
    assert "Find in the list" not in boxes
    for wanted in sorted(typed), sorted(typed, reverse=True), typed, sorted(typed):
        QTest.mouseClick(table.horizontalHeader().viewport(), LEFT, pos=QPoint(20, 8))
        assert on_screen(table) == wanted
    assert not teacher.document.selected
    teacher.click_row("Word list", 3)
    click(table, 0, SHIFT)
    assert teacher.document.selected == (0, 3, 4)
    teacher.press("Ctrl+F")
    teacher.type("O")
    assert (on_screen(table), teacher.document.selected) == (["cow", "goat"], (4,))
    assert "Showing 2 of 5 words" in teacher.text
    teacher.press("Down", "Shift+Down")
    assert teacher.document.selected == (1, 4)
    assert teacher.document.history.count() == 0
    teacher.press("Esc", "Ctrl+A", "Del")
    assert [entry.text for entry in teacher.puzzle.entries] == ["pig", "sheep", "duck"]
    teacher.click_cell((2, 0))
    teacher.add("hen")
    assert on_screen(table) == ["hen", "sheep"]
    teacher.click("Show All")
    assert on_screen(table) == ["duck", "hen", "pig", "sheep"]


def test_a_long_clue_wraps_and_a_command_sees_it_half_typed(teacher):
    clue = "It gives us wool, and follows the others round the field"
    teacher.show(set_clue(farm(), 2, clue))
    table = teacher.find("Word list")
    assert table.columnWidth(CLUE) > table.viewport().width() / 2
    assert table.rowHeight(2) > table.rowHeight(1)
    teacher.click_row("Word list", 1)
    teacher.press("Shift+F2")
    teacher.type("It moos")
    assert teacher.document.with_typing().entries[1].clue == "It moos"
    teacher.press("Ctrl+K")
    assert (teacher.puzzle.entries[1].clue, teacher.puzzle.entries[1].pinned) == ("It moos", True)
