import random

import pytest

from editor.edits.arranging import place_all
from editor.export.edition import Edition
from editor.export.handouts import make_handouts
from editor.model.direction import Direction
from editor.model.errors import UserError
from editor.model.job import finish
from tests import naive
from tests.authoring import DIAMOND, SPACE, done, listed, made, put


def copies_of(puzzle, copies, pupils=()):
    return finish(make_handouts([puzzle], Edition(copies, tuple(pupils)), random.Random(0)))


def test_every_copy_is_complete_clean_and_different_with_pins_and_shape_kept():
    puzzle = put(listed("ruby opal gem", DIAMOND, "wow"), "diamond", 3, 0, "E")
    puzzle = done(place_all(puzzle, random.Random(0)))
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
