"""Hidden parts and sums in the word list, its previews and the Play tab."""

import random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Rules
from editor.model.sheet import Sheet
from editor.ui.importing.sums_dialog import SumsDialog
from editor.ui.words import entry_table
from editor.ui.words.word_model import HIDDEN
from tests.authoring import made
from tests.builders import at


def test_the_hidden_part_shows_only_once_there_is_one(teacher):
    table = teacher.find("Word list")
    teacher.add("cat")
    assert table.isColumnHidden(HIDDEN)
    teacher.add("le chien (m)")
    assert not table.isColumnHidden(HIDDEN)
    assert table.model().index(1, HIDDEN).data() == "CHIEN"


def test_a_tile_is_split_in_the_word_list_in_one_undo_step(teacher):
    before = made("mishap", tiles=("sh",))
    teacher.show(before)
    table = teacher.find("Word list")
    assert table.model().index(0, HIDDEN).data() == "M·I·SH·A·P"
    teacher.click_row("Word list", 0)
    table.edit_hidden()
    teacher.type("mis-hap")
    teacher.press("Return")
    teacher.wait_for_work()
    assert teacher.reads(*teacher.place_of("mishap")) == "MISHAP"
    assert table.model().index(0, HIDDEN).data() == "MISHAP"
    teacher.document.undo()
    assert teacher.puzzle == before


def test_the_preview_hands_on_an_edited_part(qtbot):
    table = entry_table.EntryTable(editable=True)
    qtbot.addWidget(table)
    table.show_entries([Entry("cat"), Entry("beau/belle", hidden="beau")])
    table.show()
    assert table.topLevelItem(1).text(entry_table.HIDDEN) == "BEAU"
    table.itemActivated.emit(table.topLevelItem(1), entry_table.HIDDEN)
    editor = table.indexWidget(table.model().index(1, entry_table.HIDDEN))
    assert editor.text() == "beau"
    editor.setText("belle")
    with qtbot.waitSignal(table.hidden_edited) as edited:
        QTest.keyClick(editor, Qt.Key.Key_Return)
    assert edited.args == [1, "belle"]


def test_the_sums_dialog_previews_what_it_will_add(qtbot):
    dialog = SumsDialog(None, random.Random(0))
    qtbot.addWidget(dialog)
    assert not dialog.make_button.isEnabled()
    dialog.tables[7].click()
    assert [entry.text for entry in dialog.chosen] == [str(7 * n) for n in range(2, 13)]
    assert "one-digit answer, such as 1 × 7" in dialog.note.text()
    dialog.kind.setCurrentIndex(1)
    dialog.total.setValue(100)
    assert (dialog.title, dialog.table.topLevelItemCount()) == ("Adding to 100", 12)


def test_pasted_sums_get_a_small_grid_and_their_settings_in_one_undo_step(teacher):
    before = teacher.puzzle
    teacher.in_dialog(lambda _: teacher.click("Add 3 Words"))
    teacher.paste("7 x 8 =\n12 x 12 =\n9 x 8 =")
    teacher.wait_to_see("3 of 3")
    teacher.wait_for_work()
    puzzle = teacher.puzzle
    assert (puzzle.sheet.list_mode, puzzle.rules.directions) == ("clues", "easy")
    assert puzzle.rows < before.rows
    teacher.click("Undo")
    assert teacher.puzzle == before


def lines(teacher):
    words = teacher.find("Words to find")
    return [list(row.line) for row in words.painter.rows]


def test_play_marks_the_hidden_part_and_takes_tiles_and_signs(teacher):
    grid = (("CH", "A", "T"), ("-", "1", "2"), ("Z", "Q", "Z"))
    words = at("le chat (m)", 0, 0, "E", hidden="chat"), at("-12", 1, 0, "E", clue="3 - 15")
    sheet = Sheet(list_mode="clues", list_order="typed")
    teacher.show(Puzzle(grid, words, rules=Rules(tiles=("ch",)), sheet=sheet))
    teacher.go_to("Play")
    assert lines(teacher) == [["le ", "chat", " (m)"], ["3 - 15 =", "", ""]]
    assert not teacher.find("Words to find").grab().isNull()
    teacher.drag((0, 0), (0, 2))
    teacher.drag((1, 0), (1, 2))
    assert "You found every word" in teacher.text
    assert lines(teacher)[1] == ["3 - 15 = -12", "", ""]
