"""What the author chose stays chosen."""

import random

import pytest

from editor.export.edition import Edition
from editor.export.handouts import make_handouts
from editor.model.direction import DIRECTIONS, Direction
from editor.model.job import finish
from tests import naive
from tests.authoring import SPACE, made, placements

FARM = ["horse", "sheep", "goat", "duck", "barn", "field", "tractor", "farmer", "goose", "lamb"]
RANDOM = "Any allowed direction, at random"


def ways(puzzle):
    return {answer.placement.direction for answer in puzzle.answers}


def test_a_sheet_built_across_stays_across_on_every_copy(teacher):
    teacher.click("Going right")
    assert teacher.find("Directions").currentText() == "Across only"
    teacher.add(*FARM)
    teacher.in_dialog(lambda _: teacher.press("Ctrl+Return"))
    teacher.paste("straw\npony")
    teacher.wait_to_see("12 of 12 words placed")
    for command in ("Shuffle", "Fit Grid to Words"):
        assert ways(teacher.puzzle) == {Direction.E}
        teacher.menu(command)
        teacher.wait_for_work()
    copies = finish(make_handouts([teacher.puzzle], Edition(4), random.Random(0))).handouts
    assert [ways(copy.puzzle) for copy in copies] == [{Direction.E}] * 4


def test_a_second_arrow_joins_the_first_and_moves_no_word(teacher):
    teacher.click("Going right")
    teacher.add("horse")
    before = placements(teacher.puzzle)
    teacher.click("Going up-left")
    teacher.click("Going down")
    teacher.add("sheep")
    teacher.click(RANDOM)
    assert teacher.find("Directions").currentText().startswith("Easy")
    assert before.items() < placements(teacher.puzzle).items()
    assert not any(entry.pinned for entry in teacher.puzzle.entries)


def test_one_word_picked_on_a_mixed_sheet_narrows_nothing(teacher):
    teacher.show(made(SPACE, 15))
    teacher.click("Going right")
    teacher.add("horse")
    assert teacher.puzzle.directions == DIRECTIONS
    assert teacher.puzzle.entries[-1].placement.direction is Direction.E


def test_the_compass_follows_the_presets_and_undo(teacher):
    teacher.click("Going up")
    teacher.choose("Directions", "Easy")
    assert teacher.find(RANDOM).isChecked()
    teacher.choose("Directions", "Across only")
    assert teacher.find("Going right").isChecked()
    teacher.click(RANDOM)
    assert teacher.puzzle.rules.directions == "easy"
    teacher.click("Undo")
    assert teacher.find("Going right").isChecked()


def test_across_only_runs_leftwards_in_hebrew(teacher):
    teacher.choose("Directions", "Across only")
    teacher.add("שלום", "חתול")
    assert ways(teacher.puzzle) == {Direction.W}
    assert teacher.find("Going left").isChecked()


def test_easier_directions_move_the_words_in_the_same_step(teacher):
    before = made(SPACE, 15)
    teacher.show(before)
    teacher.choose("Directions", "Easy")
    teacher.wait_for_work()
    assert not naive.shortcomings(teacher.puzzle)
    assert ways(teacher.puzzle) <= {Direction.E, Direction.S}
    assert "have new places" in teacher.text
    teacher.click("Undo")
    assert teacher.puzzle == before


def test_a_lost_word_is_named_until_it_is_dealt_with(teacher):
    teacher.put("cat", (0, 0))
    teacher.put("dog", (2, 0))
    teacher.go_to("Shape")
    teacher.click_cell((0, 0))
    teacher.click_cell((9, 9))
    assert "“cat” no longer fits" in teacher.text
    teacher.click_cell((2, 0))
    teacher.go_to("Play")
    assert "no longer fit" not in teacher.text
    teacher.go_to("Words")
    assert "“cat” and “dog” no longer fit" in teacher.text
    teacher.click_row("Word list", 0)
    teacher.menu("Delete Word")
    teacher.click("Place it again")
    teacher.wait_for_work()
    teacher.click_row("Word list", 0)
    teacher.menu("Take Off the Grid")
    assert "no longer fit" not in teacher.text


def test_new_keeps_the_size_and_directions(teacher):
    teacher.find("Rows").setValue(8)
    teacher.choose("Directions", "Easy")
    teacher.will_answer("Don’t Save")
    teacher.press("Ctrl+N")
    puzzle = teacher.puzzle
    assert (puzzle.rows, puzzle.cols, puzzle.rules.directions) == (8, 15, "easy")


def test_a_typed_word_is_turned_with_no_letter_typed(teacher):
    teacher.type("rabbit")
    teacher.hover((2, 2))
    teacher.press("Ctrl+R")
    assert "Ctrl+R turns it" in teacher.text
    teacher.click_cell((2, 2))
    assert teacher.place_of("rabbit") == tuple((2 + k, 2 + k) for k in range(6))


def test_r_in_the_list_turns_the_word_and_does_not_rename_it(teacher):
    teacher.put("comet", (7, 5))
    teacher.click_row("Word list", 0)
    teacher.press("R")
    assert teacher.place_of("comet") == tuple((5 + k, 5 + k) for k in range(5))
    assert teacher.find("Word list").hasFocus()


@pytest.mark.parametrize("failure", ["supercalifragilistic", "comet"])
def test_a_drag_works_after_a_word_fails_to_place(teacher, failure):
    teacher.put("comet", (0, 0))
    teacher.add(failure)
    teacher.drag((0, 2), (3, 2))
    assert teacher.place_of("comet")[0] == (3, 0)
    assert teacher.find("Word").text() == failure
    teacher.press("Ctrl+R")
    assert ways(teacher.puzzle) == {Direction.SE}


def test_the_spelling_rules_apply_to_words_already_typed(teacher):
    teacher.add("le chien", "cœur")
    assert teacher.reads(*teacher.place_of("le chien")) == "CHIEN"
    teacher.click("More rules")
    teacher.click("Leave articles out (le, der, to)")
    teacher.click("Œ as OE, ß as SS, Ä as AE")
    teacher.fill_in("Tiles", "ch")
    teacher.press("Return")
    teacher.wait_for_work()
    assert teacher.puzzle.words == (("L", "E", "CH", "I", "E", "N"), tuple("COEUR"))
    assert not teacher.puzzle.waiting


def test_a_tile_that_is_refused_stays_in_its_box(teacher):
    teacher.click("More rules")
    teacher.fill_in("Tiles", "shchee")
    teacher.press("Return")
    assert "cannot go in one cell" in teacher.text
    assert (teacher.puzzle.rules.tiles, teacher.find("Tiles").text()) == ((), "shchee")
    teacher.click("New")
    assert teacher.find("Tiles").text() == ""


def test_a_second_sam_is_offered_an_initial(teacher):
    teacher.add("Sam", "Sam")
    teacher.click("Add as “Sam B”")
    assert [entry.text for entry in teacher.puzzle.entries] == ["Sam", "Sam B"]


def test_a_click_selects_a_word_after_another_fails_to_place(teacher):
    teacher.put("comet", (7, 5))
    teacher.add("supercalifragilistic")
    teacher.click_cell((7, 6))
    teacher.press("R")
    assert ways(teacher.puzzle) == {Direction.SE}
    assert teacher.find("Word").text() == "supercalifragilistic"


def test_an_option_that_was_undone_does_not_start_the_next_puzzle(teacher):
    teacher.go_to("Worksheet")
    teacher.click("Large print")
    teacher.click("Undo")
    assert not teacher.profile.new_puzzle(random.Random(0)).sheet.large_print
    teacher.click("Redo")
    assert teacher.profile.new_puzzle(random.Random(0)).sheet.large_print
    teacher.go_to("Words")
    teacher.click("More rules")
    teacher.choose("Language", "Spanish")
    assert teacher.find("Title").placeholderText() == "Sopa de letras"
    teacher.click("Undo")
    assert not teacher.profile.new_puzzle(random.Random(0)).rules.language


@pytest.mark.parametrize(
    ("arrow", "first", "second", "way"),
    [("right", "horse", "חתול", Direction.W), ("left", "חתול", "horse", Direction.E)],
)
def test_across_only_stays_forwards_in_the_next_puzzles_script(teacher, arrow, first, second, way):
    teacher.click(f"Going {arrow}")
    teacher.add(first)
    teacher.will_answer("Don’t Save")
    teacher.press("Ctrl+N")
    teacher.add(second)
    assert ways(teacher.puzzle) == {way}


def test_a_new_puzzle_after_a_restored_one_has_nothing_to_save(teacher):
    teacher.document.reset(made(SPACE, 15), None, modified=True)
    teacher.will_answer("Don’t Save")
    teacher.press("Ctrl+N")
    assert not teacher.window.isWindowModified()


def test_turning_the_first_word_by_hand_leaves_the_directions_alone(teacher):
    teacher.type("rabbit")
    teacher.hover((1, 1))
    teacher.hover((2, 2))
    teacher.press("Ctrl+R")
    teacher.click_cell((2, 2))
    teacher.type("fox")
    teacher.click_cell((12, 2))
    assert teacher.puzzle.directions == DIRECTIONS
    assert [a.placement.direction for a in teacher.puzzle.answers] == [Direction.SE, Direction.E]


@pytest.mark.parametrize("remedy", ["Keep it for later", "Place it going right"])
def test_an_arrow_that_no_word_took_is_not_lit(teacher, remedy):
    teacher.find("Rows").setValue(5)
    teacher.click("Going right")
    teacher.add("horse")
    teacher.click("Going down")
    teacher.add("tractor")
    teacher.click(remedy)
    assert len(teacher.puzzle.entries) == 2
    assert teacher.puzzle.directions == (Direction.E,)


def test_a_style_that_an_age_chose_does_not_start_the_next_puzzle(teacher):
    usual = teacher.puzzle.sheet.style
    teacher.add(*FARM[:4])
    teacher.go_to("Worksheet")
    teacher.click("4–5")
    teacher.wait_for_work()
    assert teacher.puzzle.sheet.style != usual
    following = teacher.profile.new_puzzle(random.Random(0)).sheet
    assert (following.style, following.case) == (usual, "lower")


def test_what_sums_chose_does_not_start_the_next_puzzle(teacher):
    teacher.in_dialog(lambda _: teacher.press("Ctrl+Return"))
    teacher.paste("7 x 8 =\n6 x 7 =\n9 x 9 =\n4 x 8 =")
    teacher.wait_to_see("4 of 4 words placed")
    assert teacher.puzzle.sheet.list_mode == "clues"
    teacher.will_answer("Don’t Save")
    teacher.press("Ctrl+N")
    puzzle = teacher.puzzle
    assert (puzzle.rows, puzzle.rules.directions, puzzle.sheet.list_mode) == (15, "all", "words")
