import random
from dataclasses import replace

import pytest

from editor.edits import grid_shape
from editor.edits.arranging import place_all
from editor.edits.rehoming import rehome, rehoming
from editor.model.direction import Direction
from editor.model.puzzle import Puzzle
from tests.authoring import SPACE, done, listed, made, placements, put


def going(puzzle, directions):
    return replace(puzzle, rules=replace(puzzle.rules, directions=directions))


@pytest.mark.parametrize("seed", range(4))
def test_fewer_directions_move_only_the_words_that_break_them(seed):
    before = made(SPACE, 15, seed=seed)
    after = done(rehome(before, going(before, "across"), random.Random(seed)))
    assert not after.waiting
    assert {place.direction for place in placements(after).values()} == {Direction.E}
    across = {w: p for w, p in placements(before).items() if p.direction is Direction.E}
    assert across.items() <= placements(after).items()


def test_a_smaller_grid_keeps_every_word_but_a_pinned_one_that_is_cut_off():
    pinned = put(listed(SPACE, 15), "eclipse", 14, 0, "E")
    before = done(place_all(pinned, random.Random(0)))
    edit = rehoming(lambda puzzle, rng: grid_shape.resize(puzzle, 10, 10, rng))
    after = done(edit(before, random.Random(0)))
    assert [after.entries[index].text for index in after.waiting] == ["eclipse"]


def test_a_change_that_displaces_nothing_needs_no_search_and_places_no_waiting_word():
    edit = rehoming(lambda puzzle, rng: grid_shape.resize(puzzle, 10, 10, rng))
    after = edit(listed(SPACE), random.Random(0))
    assert isinstance(after, Puzzle)
    assert not after.answers


def test_stopping_at_once_keeps_the_change():
    before = made(SPACE, 15)
    progress = next(rehome(before, going(before, "across"), random.Random(0)))
    assert progress.best().rules.directions == "across"


def test_a_word_lost_to_one_size_comes_back_with_the_next():
    def resized(puzzle, side):
        edit = rehoming(lambda puzzle, rng: grid_shape.resize(puzzle, side, side, rng))
        return done(edit(puzzle, random.Random(0)))

    small = resized(made("cat hippopotamus"), 6)
    assert small.waiting == [1]
    assert not resized(small, 13).waiting


def test_a_pinned_word_keeps_its_pin_in_a_smaller_drawing_that_can_hold_it(rng):
    drawn = grid_shape.apply_drawing(listed([], 15), "apple", rng, side=18)
    row, col = max(cell for cell in drawn.letters if (cell[0], cell[1] + 2) in drawn.letters)
    after = grid_shape.resize(put(drawn, "pip", row, col, "E"), drawn.rows - 4, drawn.cols - 4, rng)
    assert after.entries[0].pinned
