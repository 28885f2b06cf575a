import random

import pytest

from editor.edits import grid_shape
from editor.edits.auto_size import comfortable_size, grow, smallest_size, snug_size
from editor.model.job import finish, within
from editor.shapes.stencil_to_mask import fit, stencil_of
from tests import naive
from tests.authoring import DIAMOND, SPACE, done, listed, made, placements, put

PETS = "cat dog rabbit hamster mouse"


def in_diamond(puzzle):
    return grid_shape.apply_stencil(puzzle, stencil_of(DIAMOND), random.Random(0))


@pytest.mark.parametrize("start", [listed, made])
@pytest.mark.parametrize("size", [3, 7, 20])
def test_fit_grid_finds_the_smallest_square_from_any_start(rng, start, size):
    after = done(smallest_size(start(PETS, size), rng))
    assert naive.shortcomings(after) == []
    assert (after.rows, after.cols) == (7, 7)


def test_fit_grid_packs_tightly_and_keeps_a_rectangles_proportions(rng):
    after = done(smallest_size(listed("cow pig hen yak owl bat", (10, 20)), rng))
    assert naive.shortcomings(after) == []
    assert (after.rows, after.cols) == (3, 6)


def test_fit_grid_keeps_a_shape_recognisable(rng):
    after = done(smallest_size(in_diamond(listed("cat dog", 21)), rng))
    assert naive.shortcomings(after) == []
    assert after.mask == DIAMOND


def test_fit_grid_keeps_pinned_words_and_fixed_letters_as_they_lie_together(rng):
    before = put(put(listed(PETS, 20), "rabbit", 10, 9, "E"), "cat", 12, 9, "S")
    after = done(smallest_size(done(grid_shape.fix_letter(before, (11, 9), "q", rng)), rng))
    assert naive.shortcomings(after) == []
    assert after.rows <= 8
    rabbit = placements(after)["rabbit"]
    assert placements(after)["cat"] == rabbit.shifted(2, 0)._replace(
        direction=placements(before)["cat"].direction
    )
    assert after.fixed_letters == {(rabbit.row + 1, rabbit.col): "Q"}


@pytest.mark.parametrize("edit", [smallest_size, snug_size, comfortable_size, grow])
def test_stopping_at_once_loses_no_word(rng, edit):
    after = finish(within(0, edit(made(SPACE, 20), rng)))
    assert naive.shortcomings(after) == []


def test_growing_a_rectangle_leaves_its_words_alone(rng):
    before = made(f"{PETS} salamander", (4, 8))
    after = done(grow(before, rng))
    assert naive.shortcomings(after) == []
    assert (after.rows, after.cols) == (6, 10)
    assert placements(before).items() < placements(after).items()


def test_growing_a_shape_draws_it_again_round_its_pinned_word(rng):
    after = done(grow(put(in_diamond(listed(SPACE, 7)), "gravity", 3, 0, "E"), rng))
    assert naive.shortcomings(after) == []
    assert after.mask == fit(after.stencil, after.rows, after.cols)
    assert after.entries[-1].pinned
    assert after.rows <= 13


@pytest.mark.parametrize("edit", [smallest_size, snug_size, comfortable_size, grow])
def test_a_word_that_no_grid_could_hold_does_not_swell_the_grid(rng, edit):
    after = done(edit(listed(f"{PETS} {'ab' * 26}", 5), rng))
    assert (after.rows, after.waiting) == (7, [5])


def test_a_thin_grid_at_full_length_can_still_be_made_large_enough(rng):
    words = [f"{n * 7919 % 100_000:05}" for n in range(1, 41)]
    after = done(comfortable_size(listed(words, (3, 50), crossings="none"), rng))
    assert naive.shortcomings(after) == []


@pytest.mark.parametrize("crossings", ["none", "some"])
@pytest.mark.parametrize("message", ["well done", "pets need love", "a friend for life too"])
def test_a_size_is_found_for_an_exact_fit(rng, message, crossings):
    before = listed(f"{PETS} fish", 15, message, exact_message=True, crossings=crossings)
    after = done(comfortable_size(before, rng))
    assert naive.shortcomings(after) == []


@pytest.mark.parametrize("start", [listed, made])
@pytest.mark.parametrize("size", [3, 4, 15])
def test_fit_grid_leaves_infants_some_filler(rng, start, size):
    after = done(snug_size(start("cat dog pig hen", size), rng))
    assert naive.shortcomings(after) == []
    assert (after.rows, after.cols) == (5, 5)
    assert done(snug_size(after, rng)) == after


@pytest.mark.parametrize("directions", ["across", "all"])
def test_fit_grid_shrinks_a_drawing_and_leaves_filler(rng, directions):
    before = grid_shape.apply_drawing(listed(PETS, directions=directions), "pig", rng, side=22)
    after = done(snug_size(before, rng))
    assert naive.shortcomings(after) == []
    assert after.artwork.drawing == "pig"
    assert after.artwork.width < before.artwork.width
    assert 0.3 <= len(after.leftover) / len(after.letters) < 0.7
