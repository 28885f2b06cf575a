from dataclasses import replace

import pytest

from editor.edits.checking.checks import errors
from editor.edits.grid_shape import fix_letter, set_all
from editor.edits.outcome import Refusal
from editor.edits.place_word import place_word
from editor.model.direction import DIRECTIONS, Direction
from editor.model.puzzle import Entry
from tests import naive
from tests.authoring import (
    DIAMOND,
    SPACE,
    changed_cells,
    cluttered,
    done,
    listed,
    made,
    placements,
    put,
)


def remedy(refusal, label):
    return next(remedy for remedy in refusal.remedies if remedy.label == label).edit


def test_it_fails_only_with_no_place_and_then_the_reason_and_remedies_are_true():
    labels = set()
    for seed in range(70):
        puzzle, text, rng = cluttered(seed)
        direction = rng.choice([None, *DIRECTIONS])
        ways, word = (direction,) if direction else puzzle.directions, puzzle.spell(text)
        outcome = place_word(puzzle, text, direction, rng)
        if open_places := naive.places(puzzle, word, ways):
            assert placements(outcome)[text] in open_places
            assert placements(puzzle).items() < placements(outcome).items()
            assert naive.broken(outcome) == []
            continue
        longest = naive.longest_line(puzzle, ways)
        if len(word) > longest:
            assert f"needs {len(word)} cells" in outcome.reason
            assert outcome.reason.endswith(f"has {longest}.")
        elif naive.places(puzzle, word, ways, only_pinned=True):
            assert "other words are in the way" in outcome.reason
        else:
            assert "pinned word" in outcome.reason or "fixed letters" in outcome.reason
        turns = any(remedy.label.startswith("Place it going") for remedy in outcome.remedies)
        assert turns == bool(naive.places(puzzle, word, DIRECTIONS))
        for offered in outcome.remedies:
            labels.add(offered.label.split()[0])
            # Making room may find that nothing will do, and redrawing a shape is slow.
            if offered.label != "Make room" and (offered.label != "Grow the grid" or seed < 20):
                after = done(offered.edit(puzzle, rng))
                assert naive.broken(after) == []
                assert after.entries[-1].text == text
                assert (text in placements(after)) == (offered.label != "Keep it for later")
    assert labels == {"Place", "Make", "Grow", "Keep"}


def test_placing_words_keeps_the_grid_clean_and_the_filler_still(rng):
    puzzle, rerolled = listed("", 15), 0
    for text in f"{SPACE} rain train sun sunflower was saw level".split():
        after = done(place_word(puzzle, text, None, rng))
        rerolled += len(changed_cells(puzzle, after) - set(after.answers[-1].cells))
        assert naive.shortcomings(after) == []
        puzzle = after
    assert rerolled <= 5


def test_the_list_keeps_the_word_as_typed(rng):
    after = place_word(listed(""), "  ice \u00a0cream ", Direction.E, rng)
    assert (after.entries[0].text, after.entries[0].pinned) == ("ice cream", False)
    assert "ICECREAM" in "".join(after.letters.values())


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Moon", "“Moon” is already in the list, as “moon”."),
        ("  ", "Type a word first."),
        ("a", "only one letter"),
        ("?!", "has no letters"),
        ("a" * 201, "limit of 200 characters"),
    ],
)
def test_what_is_no_new_word_is_explained(rng, text, reason):
    assert reason in place_word(made("moon"), text, None, rng).reason


def test_the_thousand_and_first_word_is_refused(rng):
    full = replace(listed(""), entries=tuple(Entry(f"w{n}") for n in range(1000)))
    assert "1,000 words" in place_word(full, "moon", None, rng).reason


def test_typing_a_waiting_word_places_that_entry(rng):
    after = place_word(listed("moon"), "MOON", None, rng)
    assert list(placements(after)) == ["moon"] == [entry.text for entry in after.entries]


def test_the_reason_names_the_direction_and_the_longest_line(rng):
    refusal = place_word(listed("", (12, 8)), "caterpillar", Direction.E, rng)
    assert refusal.reason == "“caterpillar” needs 11 cells; the longest line going right has 8."
    assert refusal.remedies[0].label == "Place it going down"


def test_a_direction_chosen_against_the_rules_is_no_error(rng):
    after = place_word(listed("", directions="easy"), "moon", Direction.W, rng)
    assert after.entries[0].pinned
    assert errors(after) == []


@pytest.mark.parametrize("direction", [Direction.E, Direction.W])
def test_make_room_moves_little_and_never_a_pinned_word(rng, direction):
    puzzle = put(listed("", 5, directions="easy"), "quiz", 0, 0, "E")
    for row, text in enumerate(["cow", "pig", "hen", "yak"], 1):
        puzzle = put(puzzle, text, row, 0, "E", pinned=False)
    after = done(remedy(place_word(puzzle, "lambs", direction, rng), "Make room")(puzzle, rng))
    assert naive.shortcomings(after) == []
    assert placements(after)["lambs"].direction is direction
    moved = dict(placements(puzzle).items() - placements(after).items())
    assert len(moved) in (1, 2)
    assert "quiz" not in moved


def test_make_room_is_not_offered_when_the_letters_outnumber_the_cells(rng):
    refusal = place_word(made("cow pig hen", 3), "yak", None, rng)
    assert [remedy.label for remedy in refusal.remedies] == ["Grow the grid", "Keep it for later"]


@pytest.mark.parametrize(("size", "grown"), [((8, 8), (11, 11)), ((3, 50), (11, 50))])
def test_growing_takes_the_smallest_size_and_moves_nothing(rng, size, grown):
    puzzle = done(fix_letter(made("cat dog", size), (2, 7), "Q", rng))
    refusal = place_word(puzzle, "caterpillar", Direction.S, rng)
    after = remedy(refusal, "Grow the grid")(puzzle, rng)
    assert (after.rows, after.cols) == grown
    assert placements(puzzle).items() < placements(after).items()
    assert after.fixed_letters == {(2, 7): "Q"}


def test_growing_keeps_a_shape_and_its_pinned_word(rng):
    puzzle = put(listed("", DIAMOND), "diamond", 3, 0, "E")
    after = remedy(place_word(puzzle, "caterpillar", None, rng), "Grow the grid")(puzzle, rng)
    assert naive.shortcomings(after) == []
    assert after.entries[0].pinned
    assert after.grid[0][0] is None


def test_growing_is_not_offered_where_it_cannot_help(rng):
    for puzzle, text in [(listed(""), "ab" * 26), (set_all(listed(""), False, rng), "moon")]:
        refusal = place_word(puzzle, text, None, rng)
        assert isinstance(refusal, Refusal)
        assert [remedy.label for remedy in refusal.remedies] == ["Keep it for later"]
