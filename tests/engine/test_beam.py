import random
from dataclasses import replace

import pytest

from editor.edits.refill import tidy
from editor.engine.beam import Beam
from editor.engine.layout import Layout
from editor.engine.placing import pinned_words
from tests import naive
from tests.authoring import DIAMOND, SPACE, listed, placements, put


def after_beam(puzzle, width):
    rng = random.Random(0)
    layout = Layout(puzzle, pinned_words(puzzle), dict.fromkeys(puzzle.waiting))
    list(Beam(layout, width, rng).run())
    places = layout.placements(layout.board.slots)
    entries = tuple(
        entry._replace(placement=places.get(index, entry.placement))
        for index, entry in enumerate(puzzle.entries)
    )
    return tidy(puzzle, replace(puzzle, entries=entries), rng)


def test_a_knot_in_which_every_letter_is_crossed_is_found():
    square = "lack iron mere bake limb area cork knee"
    puzzle = after_beam(listed(square, 4, directions="easy"), 60)
    assert naive.shortcomings(puzzle) == []


@pytest.mark.parametrize(
    ("size", "rules"), [(8, {}), (8, {"crossings": "none"}), (DIAMOND, {"directions": "easy"})]
)
def test_what_fits_is_clean_and_leaves_pinned_words_alone(size, rules):
    before = put(listed(SPACE, size, **rules), "sun", 3, 2, "E")
    after = after_beam(before, 10)
    assert naive.faults(after) == []
    assert placements(before).items() <= placements(after).items()


def test_words_that_shut_each_other_out_are_left_waiting():
    assert naive.faults(after_beam(listed("planet galaxy rocket", (2, 6)), 5)) == []
