"""A puzzle for each group, in the design of the open one."""

from dataclasses import replace

from editor.edits.ages import AGES, for_age
from editor.edits.checking.checks import errors
from editor.edits.grid_shape import apply_drawing
from editor.edits.packs.making import making_report, new_pack, with_more
from editor.edits.refill import new_puzzle
from editor.model.group import Group
from editor.model.job import finish
from editor.model.mask import Mask
from editor.model.puzzle import Entry
from editor.model.rules import Rules
from editor.model.sheet import Sheet
from tests.builders import scattered


def group(title, words):
    return Group(title, tuple(map(Entry, words.split())))


FEW, LONG = group("Few", "cat dog hen"), group("Long", "hippopotamus rhinoceros chimpanzee")


def test_each_keeps_the_design_and_grows_only_if_it_must(rng):
    sheet = Sheet(case="lower", pictures=True)
    like = scattered(["old"], Mask.full(8, 8), rules=Rules("easy"), sheet=sheet, message="secret")
    few, long = finish(new_pack(like, [FEW, LONG], "Term", None, rng)).puzzles
    assert (few.title, few.rows, few.entries[0].picture) == ("Few", 8, "cat")
    assert long.rows >= len("hippopotamus")
    for puzzle in (few, long):
        assert (puzzle.sheet, puzzle.rules, puzzle.message) == (sheet, like.rules, "")
        assert len(puzzle.answers) == 3
        assert not errors(puzzle)


def test_from_an_empty_window_each_grid_suits_its_words(rng):
    few, long = finish(new_pack(new_puzzle(rng), [FEW, LONG], "", None, rng)).puzzles
    assert few.rows < 10 < long.rows
    assert not errors(few) + errors(long)


def test_an_age_does_not_inherit_the_drawing_that_an_age_gave_the_open_puzzle(rng):
    like = finish(for_age(scattered(["said", "was"]), AGES[0], rng))
    (made,) = finish(new_pack(like, [FEW], "", AGES[3], rng)).puzzles
    assert (like.artwork.drawing, made.artwork, made.sheet.style) == ("owl", None, Sheet.style)


def test_a_drawing_holds_every_puzzle(rng):
    like = apply_drawing(new_puzzle(rng), "owl", rng)
    pack = finish(new_pack(like, [FEW, LONG], "", None, rng))
    assert [(p.artwork.drawing, p.waiting) for p in pack.puzzles] == [("owl", [])] * 2


def test_an_open_puzzle_leads_the_pack_and_a_saved_one_is_kept_and_reported(rng):
    mine, saved = scattered(["mine"]), new_puzzle(rng)
    saved = replace(saved, title="Saved", entries=(Entry("waiting"),))
    groups = [FEW, Group("Saved", saved.entries, saved=saved)]
    pack = finish(with_more(mine, mine, groups, None, rng))
    assert (pack.puzzles[0], pack.puzzles[2]) == (mine, saved)
    report = making_report(pack.puzzles[1:])
    assert report.is_problem
    assert "In “Saved”: “waiting” is not placed." in report.text
