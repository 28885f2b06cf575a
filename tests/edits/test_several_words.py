from dataclasses import replace

import pytest

from editor.edits import several_words
from editor.edits.list_view import Order, WordFilter, in_order, matching
from editor.edits.moving_together import fits_together, move_together, slide_together
from editor.model.puzzle import Entry
from tests import naive
from tests.authoring import done, listed, put
from tests.builders import at, drawn


@pytest.fixture(scope="module")
def farm():
    puzzle = listed("", 8)
    for word in ("goat", 0, 0, "E"), ("gull", 0, 0, "S"), ("hen", 1, 1, "S"):
        puzzle = put(puzzle, *word, pinned=False)
    return puzzle


def test_crossing_words_move_as_one_or_not_at_all(farm, rng):
    moved = move_together(farm, [0, 1], (4, 2), rng)
    assert moved.entries == (
        at("goat", 4, 2, "E", pinned=True),
        at("gull", 4, 2, "S", pinned=True),
        farm.entries[2],
    )
    assert not naive.shortcomings(moved)
    assert fits_together(farm, [0, 1], (0, 1))[1].conflicts == {(1, 1), (2, 1), (3, 1)}
    assert move_together(farm, [0, 1], (0, 1), rng).reason.startswith("“gull” would")
    assert slide_together(farm, [0, 1], (0, 1), rng).entries[0].placement.col == 2
    assert "nothing moved" in slide_together(farm, [0, 1], (-1, 0), rng).reason


def test_shuffling_some_moves_no_other_and_no_pinned_word(farm, rng):
    farm = several_words.pin(farm, [1], True)
    shuffled = done(several_words.shuffle_words(farm, [0, 1], rng))
    assert shuffled.entries[1:] == farm.entries[1:]
    assert shuffled.entries[0].placement not in (None, farm.entries[0].placement)
    (unpin,) = several_words.shuffle_words(farm, [1], rng).remedies
    assert not done(unpin.edit(farm, rng)).entries[1].pinned


LIST = drawn(
    "ZOO QQQ QQQ",
    at("zoo", 0, 0, "E", pinned=True, clue="Animals live here"),
    Entry("Éclair", "A cake", bonus=True),
    Entry("10 green"),
    Entry("9 lives", "Cats have them"),
)


@pytest.mark.parametrize(
    ("order", "rows"),
    [
        (Order.TYPED, [0, 1, 2, 3]),
        (Order.WORD, [3, 2, 1, 0]),
        (Order.LENGTH, [0, 1, 3, 2]),
        (Order.CLUE, [2, 1, 0, 3]),
        (Order.PLACE, [1, 2, 3, 0]),
    ],
)
def test_sorting(order, rows):
    assert in_order(LIST, order) == rows


def test_filtering_ignores_case_and_accents_and_looks_in_clues():
    assert [matching(LIST, query) for query in (" ECL", "live", "[")] == [{1}, {0, 3}, set()]
    assert [matching(LIST, "", kind) for kind in WordFilter][1:] == [{1, 2, 3}, {0}, {1}, {2}]
    assert matching(replace(LIST, entries=LIST.entries[:3]), "live", WordFilter.NOT_PLACED) == set()
