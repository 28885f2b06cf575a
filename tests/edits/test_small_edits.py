"""Edits by hand, to the list and to the shape: each changes what it says and nothing else."""

import random

import pytest

from editor.edits import by_hand, entries, grid_shape, settings
from editor.edits.turning import shift
from editor.model.direction import Direction
from editor.model.mask import Mask
from editor.model.puzzle import Entry, Placement
from editor.model.rules import Rules
from editor.shapes.stencil_to_mask import stencil_of
from tests import naive
from tests.authoring import (
    DIAMOND,
    SAMPLES,
    changed_cells,
    done,
    edited_at_random,
    listed,
    made,
    placements,
    put,
)

E, S = Direction.E, Direction.S
RNG = random.Random


@pytest.fixture
def farm():
    puzzle = put(listed("", 8), "horse", 1, 1, "E")
    return put(put(puzzle, "sheep", 1, 4, "S", pinned=False), "cow", 7, 5, "E", pinned=False)


@pytest.mark.parametrize(
    ("edit", "word"),
    [
        (lambda p: entries.delete(p, [1], RNG(1)), "sheep"),
        (lambda p: entries.lift(p, [0], RNG(1)), "horse"),
        (lambda p: entries.rename(p, 2, "cub", RNG(1)), "cow"),
        (lambda p: entries.rename(p, 2, "cattle", RNG(1)), "cow"),
        (lambda p: by_hand.move_word(p, 2, Placement(3, 0, S), RNG(1)), "cow"),
        (lambda p: by_hand.reverse_word(p, p.answers[2], RNG(1)), "cow"),
        (lambda p: by_hand.rotate_word(p, p.answers[2], -1, RNG(1)), "cow"),
        (lambda p: grid_shape.paint(p, [(3, 4)], False, RNG(1)), "sheep"),
        (lambda p: grid_shape.resize(p, 7, 9, RNG(1)), "cow"),
        (lambda p: grid_shape.fix_letter(p, (1, 1), "q", RNG(1)), "horse"),
        (lambda p: entries.add_entries(p, [Entry("duck")], RNG(1)), None),
        (lambda p: grid_shape.paint(p, [(0, 0)], False, RNG(1)), None),
        (lambda p: grid_shape.change_side(p, "right", 1, RNG(1)), None),
        (lambda p: settings.set_rules(p, Rules((S,), "none"), RNG(1)), None),
    ],
)
def test_an_edit_touches_only_its_own_word(farm, edit, word):
    after = done(edit(farm))
    assert naive.broken(after) == []
    moved = dict(placements(farm).items() - placements(after).items())
    assert list(moved) == [word] * bool(word)
    own = {cell for answer in farm.answers if answer.entry.text == word for cell in answer.cells}
    untidied = {**farm.letters, **{cell: after.letters.get(cell) for cell in own}, **after.covered}
    rude = naive.find_all(untidied, naive.blocked_words() | naive.blocked_words(mild=True))
    own |= {cell for _, cells in rude for cell in cells}
    assert changed_cells(farm, after) <= own | (after.covered.keys() - farm.covered.keys())


def test_a_word_taken_out_no_longer_reads(farm):
    after = entries.delete(farm, [0], RNG(1))
    assert naive.find_all(after.letters, ["HORSE"]) == []


@pytest.mark.parametrize("code", SAMPLES)
def test_no_run_of_edits_breaks_a_puzzle_or_leaves_a_fault_in_the_filler(code):
    for puzzle in edited_at_random(code, seed=len(SAMPLES[code]), steps=25):
        assert naive.broken(puzzle) == []
        written = puzzle.covered.keys() | puzzle.message_cells.keys() | puzzle.fixed
        faults = naive.second_copies(puzzle) + naive.rude_words(puzzle)
        assert puzzle.rules.filler == "words" or all(written >= set(c) for _, c in faults)


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        (Placement(0, 6, E), "run off the grid"),
        (Placement(-1, 0, S), "run off the grid"),
        (Placement(4, 0, E), "touch a disabled cell"),
        (Placement(0, 2, S), "clash with “horse”"),
        (Placement(6, 0, E), "clashes with a fixed letter"),
    ],
)
def test_a_word_put_where_it_cannot_go_is_told_why(farm, place, cause):
    farm = grid_shape.fix_letter(
        grid_shape.paint(farm, [(4, 1)], False, RNG(0)), (6, 0), "z", RNG(0)
    )
    assert cause in by_hand.put_word(farm, "duck", place, RNG(0)).reason


def test_a_word_put_by_hand_crosses_on_equal_letters_and_is_pinned(farm):
    place = Placement(0, 2, S)
    assert farm.fit(tuple("GOAT"), place).crossings == {(1, 2)}
    assert by_hand.put_word(farm, "goat", place, RNG(0)).entries[-1] == Entry(
        "goat", "", place, True
    )


def test_eight_turns_bring_a_word_home():
    start = puzzle = put(listed("", 9), "horse", 4, 2, "E")
    seen = []
    for _ in range(8):
        puzzle = by_hand.rotate_word(puzzle, puzzle.answers[0], 1, RNG(0))
        seen.append(puzzle.entries[0].placement.direction.value)
    assert seen == ["SE", "S", "SW", "W", "NW", "N", "NE", "E"]
    assert puzzle.entries == start.entries


def test_adding_a_repeat_only_gives_it_a_clue(farm):
    after = entries.add_entries(farm, [Entry("Cow", "It moos"), Entry("COW", "Later")], RNG(0))
    assert after.entries == (*farm.entries[:2], farm.entries[2]._replace(clue="It moos"))


def test_renaming_refuses_a_repeat_but_allows_another_case(farm):
    assert "already in the list" in entries.rename(farm, 2, "Horse", RNG(0)).reason
    assert entries.rename(farm, 2, "COW", RNG(0)).grid == farm.grid


def test_dropping_accents_keeps_places_and_the_list_but_never_merges_words():
    before = made("élève forêt")
    after = settings.set_rules(before, Rules(drop_accents=True), RNG(0))
    assert after.entries == before.entries
    assert "".join(after.letters.values()).isascii()
    refusal = settings.set_rules(made("côte cote"), Rules(drop_accents=True), RNG(0))
    assert "“côte” and “cote” would be the same" in refusal.reason


def test_a_newly_blocked_word_leaves_the_filler(farm):
    text = "".join(farm.grid[0][:3])
    after = settings.set_rules(farm, Rules(own_blocked=(text.lower(),)), RNG(0))
    assert naive.find_all(after.letters, [text]) == []
    assert len(changed_cells(farm, after)) <= 2


@pytest.mark.parametrize("side", ["top", "bottom", "left", "right"])
def test_adding_and_removing_a_side_gives_the_same_puzzle(farm, side):
    larger = grid_shape.change_side(farm, side, 1, RNG(0))
    assert larger.mask.is_full
    assert grid_shape.change_side(larger, side, -1, RNG(0)) == farm
    assert "3 to 50" in grid_shape.change_side(listed("", 3), side, -1, RNG(0)).reason


def test_nudge_and_trim_carry_words_and_fixed_letters_along():
    start = grid_shape.fix_letter(
        put(listed("", DIAMOND), "diamond", 3, 0, "E"), (0, 3), "q", RNG(0)
    )
    nudged = grid_shape.resize(start, 10, 10, RNG(0))
    for side in "bottom", "bottom", "right":
        nudged = shift(nudged, side, RNG(0))
    assert nudged.entries[0].placement == Placement(5, 1, E)
    assert grid_shape.trim(nudged, RNG(0)) == start


def test_flip_and_invert_change_the_shape(farm):
    notched = grid_shape.paint(farm, [(0, 0)], False, RNG(0))
    assert grid_shape.flip(notched, True, RNG(0)).grid[0][7] is None
    assert grid_shape.flip(notched, False, RNG(0)).grid[7][0] is None
    assert grid_shape.invert(notched, RNG(0)).mask == Mask(8, 8, frozenset({(0, 0)}))


def test_a_shape_keeps_the_words_that_still_fit_and_is_redrawn_at_another_size():
    before = put(put(listed("", 7), "diamond", 3, 0, "E"), "top", 0, 0, "E")
    after = grid_shape.apply_stencil(before, stencil_of(DIAMOND), RNG(0))
    assert (after.mask, list(placements(after))) == (DIAMOND, ["diamond"])
    larger = grid_shape.resize(after, 15, 15, RNG(0))
    assert {(0, 7), (7, 0), (14, 7), (7, 14)} <= larger.mask.open
    assert grid_shape.paint(larger, [(0, 0)], True, RNG(0)).stencil is None


def test_a_fixed_letter_is_one_letter_and_can_be_let_go(farm):
    assert "one letter" in grid_shape.fix_letter(farm, (0, 0), "ab", RNG(0)).reason
    fixed = grid_shape.fix_letter(farm, (0, 0), "n\u0303", RNG(0))
    assert fixed.fixed_letters == {(0, 0): "Ñ"}
    assert not grid_shape.fix_letter(fixed, (0, 0), "", RNG(0)).fixed
