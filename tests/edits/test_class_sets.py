import random
from dataclasses import replace

import pytest

from editor.edits.arranging import place_all
from editor.edits.class_sets import class_set, levels
from editor.edits.entries import set_clue
from editor.model.direction import Direction
from editor.model.errors import UserError
from editor.model.job import finish
from tests import naive
from tests.authoring import DIAMOND, SAMPLES, SPACE, done, listed, made, placements, put
from tests.builders import at, drawn


def copies_of(puzzle, copies, pupils=()):
    return finish(class_set(puzzle, copies, random.Random(0), pupils))


def levels_of(puzzle):
    made_set = finish(levels(puzzle, random.Random(0)))
    return {handout.level: handout.puzzle for handout in made_set.handouts}, made_set.shortfall


def ways(puzzle):
    return {place.direction.value for place in placements(puzzle).values()}


def test_every_copy_is_complete_clean_and_different_with_pins_and_shape_kept():
    puzzle = put(listed("ruby opal gem", DIAMOND, "wow"), "diamond", 3, 0, "E")
    result = copies_of(puzzle, 10, ["Amy", "Ben"])
    assert result.shortfall == ""
    assert [(h.number, h.pupil) for h in result.handouts[:3]] == [(1, "Amy"), (2, "Ben"), (3, "")]
    assert len({handout.puzzle.entries for handout in result.handouts}) == 10
    for handout in result.handouts:
        assert naive.shortcomings(handout.puzzle) == []
        assert (handout.puzzle.mask, handout.puzzle.entries[-1]) == (DIAMOND, puzzle.entries[-1])


def test_the_first_copy_is_the_puzzle_on_screen():
    puzzle = made(SPACE)
    assert copies_of(puzzle, 2).handouts[0].puzzle == puzzle


def test_copies_that_cannot_be_made_are_named():
    result = copies_of(made("cat", 3, directions=(Direction.E,)), 20)
    assert len(result.handouts) <= 3
    assert "–20 could not be made" in result.shortfall
    pinned = copies_of(put(listed(""), "cat", 0, 0, "E"), 2)
    assert pinned.shortfall.startswith("Copy 2 could not be made")
    assert "Unpin" in pinned.shortfall


@pytest.mark.parametrize(
    ("copies", "pupils", "says"),
    [
        (0, [], "1 to 200"),
        (201, [], "1 to 200"),
        (1, "AB", "2 names"),
        (1, ["blah " * 40], "too long for a name"),
    ],
)
def test_a_set_that_makes_no_sense_is_refused(copies, pupils, says):
    with pytest.raises(UserError, match=says):
        copies_of(made("cat"), copies, pupils)


def test_three_levels():
    puzzle = set_clue(
        done(place_all(put(listed(SPACE, 16), "comet", 15, 15, "W"), random.Random(0))),
        0,
        "It has a tail",
    )
    sheets, shortfall = levels_of(puzzle)
    support, core, challenge = sheets.values()
    assert (core, shortfall) == (puzzle, "")
    assert naive.shortcomings(support) == naive.shortcomings(challenge) == []
    assert (ways(support), support.sheet.mark_first_letters) == ({"E", "S"}, True)
    assert (len(ways(challenge)), challenge.rules.filler) == (8, "decoys")
    assert (support.sheet.list_mode, challenge.sheet.list_mode) == ("words", "clues")


def test_support_reads_forwards_in_hebrew_and_is_never_harder_than_core():
    assert ways(levels_of(made(SAMPLES["he"]))[0]["support"]) == {"W", "S"}
    assert ways(levels_of(made(SPACE, directions=(Direction.E,)))[0]["support"]) == {"E"}


def test_challenge_keeps_a_single_direction():
    challenge = levels_of(made(SPACE, directions="across"))[0]["challenge"]
    assert (ways(challenge), challenge.rules.filler) == ({"E"}, "decoys")


def test_challenge_has_nothing_backwards_on_an_easy_sheet_with_pictures():
    puzzle = made(SPACE, directions="easy")
    pictured = replace(puzzle, sheet=replace(puzzle.sheet, pictures=True))
    assert levels_of(pictured)[0]["challenge"].rules.directions == "medium"
    assert levels_of(puzzle)[0]["challenge"].rules.directions == "all"


def test_a_level_that_cannot_be_made_is_named():
    # The fixed letter leaves room for the word only backwards.
    puzzle = drawn("... TAC ...", at("cat", 1, 2, "W"), fixed=frozenset({(1, 0)}))
    sheets, shortfall = levels_of(puzzle)
    assert list(sheets) == ["core", "challenge"]
    assert shortfall.startswith("The support sheet could not be made")
