"""Making a pack in the window."""

import openpyxl
from PySide6.QtCore import Qt

from editor.model.pack import Pack
from editor.ui.pack_making.dialog import PackDialog

WORDS = """rain night coat blue bird farm fork burn cloud coin chair near
train light road glue girl park corn turn sound soil stair year""".split()  # noqa: SIM905


def titles(teacher):
    return [puzzle.title for puzzle in teacher.document.work.puzzles]


def test_twelve_weeks_become_twelve_sheets_and_more_can_join_them(teacher):
    book = openpyxl.Workbook()
    for row in (["Autumn"], [f"Week {n}" for n in range(1, 13)], WORDS[:12], WORDS[12:]):
        book.active.append(row)
    book.save(teacher.folder / "term.xlsx")

    def open_and_make(dialog):
        teacher.will_choose(teacher.folder / "term.xlsx")
        teacher.click("Open Files…")
        teacher.click("Make 12 Puzzles")

    teacher.in_dialog(open_and_make)
    teacher.click("New Pack…")
    teacher.wait_for_work()
    pack = teacher.document.work
    assert (pack.title, titles(teacher)) == ("Autumn", [f"Week {n}" for n in range(1, 13)])
    assert [[a.entry.text for a in p.answers] for p in pack.puzzles][11] == ["near", "year"]
    assert "Made 12 puzzles, with every word placed." in teacher.text

    def tick_a_theme(picker):
        picker.list.item(0).setCheckState(Qt.CheckState.Checked)
        teacher.click("Add")

    def add_a_theme(dialog):
        dialog.sources.load([teacher.folder / "missing.txt"])
        assert "missing.txt" in teacher.text
        teacher.in_dialog(tick_a_theme)
        teacher.click("Themes…")
        teacher.click("Add 1 Puzzle")

    teacher.in_dialog(add_a_theme)
    teacher.window.imports.add_to_pack.trigger()
    teacher.wait_for_work()
    assert teacher.document.work.puzzles[:12] == pack.puzzles
    assert (teacher.document.place.index, len(teacher.puzzle.answers)) == (12, 12)
    teacher.document.undo()
    assert teacher.document.work == pack


def test_a_pasted_list_with_headings_offers_a_pack_whose_preview_can_be_edited(teacher):
    def edit_the_preview(dialog):
        first, second = map(dialog.table.topLevelItem, (0, 1))
        second.setCheckState(0, Qt.CheckState.Unchecked)
        first.setText(0, "<b>Long a")
        teacher.click("Split long lists. Most words in a puzzle:")  # which lists them afresh
        teacher.click("Make 2 Puzzles")

    def take_the_offer(dialog):
        assert "These are 3 lists: “Week 1”, “Week 2” and “Week 3”." in teacher.text
        teacher.in_dialog(edit_the_preview)
        teacher.click("Make a Pack…")

    teacher.in_dialog(take_the_offer)
    teacher.paste("Week 1\nrain\ntrain\nWeek 2\nnight\nlight\nWeek 3\ncoat\nroad")
    teacher.wait_until(lambda: isinstance(teacher.document.work, Pack))
    assert titles(teacher) == ["<b>Long a", "Week 3"]


def test_the_lists_are_still_there_if_the_question_about_saving_is_cancelled(teacher, monkeypatch):
    def paste_the_first_time(dialog):
        if not shown:
            dialog.focusWidget().insertPlainText("Week 1\nrain\ntrain\nWeek 2\nnight\nlight")
        dialog.sources.catch_up()
        shown.append([group.title for group in dialog.table.chosen])
        return PackDialog.DialogCode.Accepted

    shown = []
    monkeypatch.setattr(PackDialog, "exec", paste_the_first_time)
    teacher.add("comet")
    teacher.will_answer("Cancel")
    teacher.will_answer("Don’t Save")
    teacher.menu("New Pack…")
    teacher.wait_until(lambda: isinstance(teacher.document.work, Pack))
    assert shown == [titles(teacher)] * 2 == [["Week 1", "Week 2"]] * 2
