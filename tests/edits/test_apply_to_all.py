from dataclasses import fields, replace

import pytest

from editor.edits.ages import AGES, age_of, for_age
from editor.edits.checking.checks import errors
from editor.edits.grid_shape import apply_drawing
from editor.edits.packs.apply_to_all import AGE, ASPECTS, SHAPE, applied_to_all, differing
from editor.edits.packs.making import blank_like, in_design
from editor.edits.refill import new_puzzle
from editor.model.direction import Direction
from editor.model.errors import UserError
from editor.model.group import Group
from editor.model.job import finish
from editor.model.mask import Mask
from editor.model.pack import Pack
from editor.model.puzzle import Entry
from editor.model.rules import Rules
from editor.model.sheet import Sheet

NAMED = {aspect.name: aspect for aspect in ASPECTS}
LISTS = ("otter heron trout willow", "flour yeast dough crust", "résumé resume violin cello")


@pytest.fixture
def puzzles(rng):
    design = blank_like(new_puzzle(rng, Mask.full(9, 9)), rng)
    groups = [Group(f"Week {n}", tuple(map(Entry, each.split()))) for n, each in enumerate(LISTS)]
    return [finish(in_design(design, group, rng)) for group in groups]


def applied(puzzles, rng, *aspects):
    return finish(applied_to_all(Pack(tuple(puzzles)), 0, aspects, rng)).puzzles


def test_every_option_belongs_to_one_aspect():
    assert sorted(name for a in ASPECTS for name in a.sheet) == sorted(
        f.name for f in fields(Sheet)
    )
    rules = [name for aspect in ASPECTS for name in aspect.rules]
    assert sorted([*rules, "exact_message"]) == sorted(field.name for field in fields(Rules))


def test_only_the_chosen_aspect_is_copied_and_nothing_moves(puzzles, rng):
    puzzles[0] = replace(puzzles[0], sheet=Sheet(style="party", landscape=True))
    assert [a.name for a in ASPECTS if differing(puzzles, puzzles[0], a) and a is not SHAPE] == [
        "Page style",
        "Paper and layout",
    ]
    after = applied(puzzles, rng, NAMED["Page style"])
    assert after[0] is puzzles[0]
    assert after[1] == replace(puzzles[1], sheet=Sheet(style="party"))


def test_a_rule_moves_only_the_words_that_break_it(puzzles, rng):
    puzzles[0] = replace(puzzles[0], rules=Rules(directions="easy"))
    after = applied(puzzles, rng, NAMED["Directions"])
    for old, new in zip(puzzles[1:], after[1:], strict=True):
        assert not errors(new)
        for before, now in zip(old.entries, new.entries, strict=True):
            assert now.placement.direction in (Direction.E, Direction.S)
            assert now == before or before.placement.direction not in (Direction.E, Direction.S)


def test_an_age_and_a_drawing_reach_every_puzzle_with_every_word(puzzles, rng):
    puzzles[0] = apply_drawing(finish(for_age(puzzles[0], AGES[2], rng)), "apple", rng)
    for puzzle in applied(puzzles[:2], rng, AGE, SHAPE):
        assert (age_of(puzzle), puzzle.artwork.drawing) == (AGES[2], "apple")
        assert not errors(puzzle)


def test_a_list_of_clues_is_not_forced_on_words_that_have_none(puzzles, rng):
    puzzles[0] = replace(puzzles[0], sheet=Sheet(list_mode="clues", word_bank=True))
    sheet = applied(puzzles, rng, NAMED["Kind of list"])[1].sheet
    assert (sheet.list_mode, sheet.word_bank) == ("words", True)


def test_a_rule_that_one_puzzle_refuses_names_it(puzzles, rng):
    puzzles[0] = replace(puzzles[0], rules=Rules(drop_accents=True))
    with pytest.raises(UserError, match=r"“Week 2”.*would be the same in the grid"):
        applied(puzzles, rng, NAMED["Language and spelling"])
