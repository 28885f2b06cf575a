import random

from editor.edits import grid_shape, reasons
from editor.edits.place_word import place_word
from editor.export.edition import Edition
from editor.export.handouts import make_handouts
from editor.model.direction import Direction
from editor.model.job import finish
from tests.authoring import done, listed, made, put


def test_the_pinned_word_in_the_way_is_named():
    puzzle = listed("", (3, 6), directions="across")
    puzzle = grid_shape.paint(puzzle, [(0, 3), (2, 3)], False, random.Random(0))
    puzzle = put(put(puzzle, "hen", 0, 0, "E"), "cow", 1, 0, "E")
    refusal = place_word(puzzle, "rabbit", None, random.Random(0))
    assert refusal.reason == "“rabbit” cannot fit going right: the pinned word “cow” is in the way."


def test_several_pinned_words_in_the_way_are_named():
    puzzle = listed("", (4, 4), directions=(Direction.S,))
    for row, word in enumerate(["lamb", "foxy", "pigs", "duck"]):
        puzzle = put(puzzle, word, row, 0, "E")
    refusal = place_word(puzzle, "hip", None, random.Random(0))
    assert refusal.reason.endswith("the pinned words “lamb” and “foxy” are in the way.")


def test_a_message_that_keeps_a_word_out_is_named():
    puzzle = put(listed("fish lamb", (3, 4), "hi", directions="across"), "fish", 0, 0, "E", False)
    assert "The hidden message is in the way of “lamb”" in reasons.left_out(puzzle, [1])
    full = made("fish lamb goat duck", (3, 4), "hi", patience=50, directions="across")
    assert "message" not in reasons.left_out(full, full.waiting)


def test_a_message_that_spoils_a_class_set_is_named():
    puzzle = done(made("cat dog hen", 4, "well done", patience=50))
    shortfall = finish(make_handouts([puzzle], Edition(2), random.Random(0))).shortfall
    assert "The hidden message is in the way" in shortfall
