import random
from dataclasses import replace

import pytest

from editor.edits import entries, grid_shape
from editor.edits.checking.checks import checks, errors, spelling_notes
from editor.edits.settings import set_message
from editor.edits.several_words import mark_bonus
from editor.model.direction import Direction
from editor.model.job import finish
from editor.model.puzzle import Entry
from editor.model.rules import Rules
from tests import naive
from tests.authoring import SPACE, done, listed, made, put
from tests.builders import at, drawn

RNG = random.Random
PAD = " QQQQQQ" * 5


def rows(picture, *words, **fields):
    return drawn(picture + PAD, *words, **fields)


def with_rules(puzzle, **rules):
    return replace(puzzle, rules=replace(puzzle.rules, **rules))


SEA, SUN = at("seas", 0, 0, "E"), at("sun", 0, 3, "S")
ACROSS = at("tea", 0, 0, "E"), at("ssh", 0, 3, "E")
ERRORS = {
    "“moon” is not placed.": lambda: listed("moon"),
    "needs 11 cells; the longest line in any direction has 5": lambda: listed("caterpillar", 5),
    "longest line going right has 5": lambda: listed(
        "caterpillar", (11, 5), directions=(Direction.E,)
    ),
    "needs 52 cells": lambda: listed(["moon", "ab" * 26]),
    "in any direction has 0": lambda: grid_shape.set_all(listed("moon"), False, RNG(0)),
    "other words are in the way": lambda: put(listed("lambs", (3, 5)), "cow", 0, 2, "S", False),
    "the pinned word “cow” is in the way": lambda: put(listed("lambs", (3, 5)), "cow", 0, 2, "S"),
    "“cat” occurs twice: it can also be read from row 1, column 6": lambda: rows(
        "CATTAC", at("cat", 0, 0, "E")
    ),
    "“tat” occurs twice": lambda: rows("TATATQ", at("tat", 0, 0, "E"), rules=Rules(filler="words")),
    "“ass” can be read from row 1, column 2": lambda: rows("QASSQQ"),
    "“ass” can be read from row 1, column 3": lambda: rows("TEASSH", *ACROSS),
    "“ass” can be read": lambda: rows("TEASSH", *(e._replace(pinned=True) for e in ACROSS)),
    "blocked word “ass”": lambda: rows("ASSQQQ", fixed=frozenset({(0, 0), (0, 1), (0, 2)})),
    "The hidden message helps to spell it": lambda: rows("TEASSH", ACROSS[0], message="ssh"),
    "word “ass” can be": lambda: rows("TEASSH", *ACROSS, Entry("ab" * 26)),
    "“cat” runs left, which the rules do not allow": lambda: rows(
        "TACQQQ", at("cat", 0, 2, "W"), rules=Rules("easy")
    ),
    "needs 3 more leftover cells": lambda: made("cow pig", 3, "hooray"),
    "needs 1 more leftover cell.": lambda: with_rules(
        set_message(made("tea ten net", 4, crossings="none"), "hip hoora", RNG(0)), crossings="some"
    ),
    "its letters are not in the grid": lambda: rows("QQQQQQ", message="hello"),
    "a fixed letter is in its way": lambda: rows(
        "HELLQQ", message="hello", fixed=frozenset({(0, 4)})
    ),
    "not an exact fit: 70 cells left over": lambda: with_rules(
        made(SPACE, 12, "well done", crossings="none"), exact_message=True
    ),
    "not an exact fit": lambda: with_rules(
        made(SPACE, 9, "reach for the sky I", crossings="most"), exact_message=True
    ),
}
NOTES = {
    "“rain” overlaps “train” along the same line.": lambda: rows(
        "TRAINQ", at("train", 0, 0, "E"), at("rain", 0, 1, "E")
    ),
    "“sun” crosses “seas”, though crossings are off.": lambda: drawn(
        "SEASQQ QQQUQQ QQQNQQ" + PAD, SEA, SUN, rules=Rules(crossings="none")
    ),
    "“cat” runs left": lambda: rows(
        "TACQQQ", at("cat", 0, 2, "W", pinned=True), rules=Rules("easy")
    ),
}


def matching(puzzle, text):
    return [check for check in checks(puzzle) if text.lower() in check.text.lower()]


@pytest.mark.parametrize("text", ERRORS | NOTES)
def test_each_problem_is_named_and_each_of_its_fixes_fixes_it(text):
    puzzle = (ERRORS | NOTES)[text]()
    (check,) = matching(puzzle, text)
    assert check.is_error == (text in ERRORS)
    assert check.fixes
    for fix in check.fixes:
        after = done(fix.edit(puzzle, RNG(0)))
        assert matching(after, text) == [], fix.label
        assert naive.broken(after) == []
        assert len(errors(after)) == len(errors(puzzle)) - check.is_error, fix.label


def test_a_fix_that_moves_a_word_says_which():
    (loose,) = errors(rows("TEASSH", *ACROSS))
    (pinned,) = errors(rows("TEASSH", *(e._replace(pinned=True) for e in ACROSS)))
    assert (loose.fixes[0].label, pinned.fixes[0].label) == ("Move “tea”", "Move pinned “tea”")


def test_a_good_puzzle_has_no_checks():
    assert checks(made(SPACE, message="well done")) == []


def test_a_check_points_at_its_cells():
    (check,) = checks(rows("CATTAC", at("cat", 0, 0, "E")))
    assert (check.cells, check.word) == (((0, 5), (0, 4), (0, 3)), 0)
    assert str(check).startswith("error: ")


def test_a_word_inside_another_is_only_a_note_and_errors_come_first():
    puzzle = done(entries.add_entries(made("rain train"), [Entry("sun")], RNG(0)))
    assert list(map(str, checks(puzzle))) == [
        "error: “sun” is not placed.",
        "note: “rain” can also be read inside “train”.",
    ]


def test_a_bonus_word_beside_a_message_gets_a_note():
    (check,) = checks(mark_bonus(made("cat dog", message="woof"), [0], True))
    assert str(check).startswith("note: Pupils must find the bonus words")


def test_a_misspelling_can_be_corrected_or_kept_even_beside_a_borrowed_word():
    puzzle = made("recieve piñata colour party present candle")
    (note,) = finish(spelling_notes(puzzle))
    assert str(note) == "note: “recieve”: did you mean “receive”?"
    corrected, kept = (done(fix.edit(puzzle, RNG(0))) for fix in note.fixes)
    assert (corrected.entries[0].text, kept.entries[0].text) == ("receive", "recieve")
    assert finish(spelling_notes(corrected)) == finish(spelling_notes(kept)) == []


def test_numbers_that_are_bound_to_repeat_get_one_note_and_others_an_error():
    (note,) = checks(made([str(n) for n in range(10, 20)], 8, directions="easy"))
    assert not note.is_error
    assert "no filler can prevent it" in note.text
    assert errors(drawn("560 000 056", at("56", 0, 0, "E")))


def test_a_number_is_not_read_inside_another_against_the_rules():
    puzzle = drawn("340 000 430", at("34", 0, 0, "E"), at("43", 2, 0, "E"))
    assert len(checks(puzzle)) == 2
    assert checks(with_rules(puzzle, directions="easy")) == []
