import random
from dataclasses import replace

import pytest

from editor.edits.grid_shape import fix_letter
from editor.engine.placing import Obstacle, Survey, fewest_cells, find_place
from editor.model.direction import DIRECTIONS
from editor.model.puzzle import Entry
from tests import naive
from tests.authoring import cluttered, done, listed, made


def test_a_word_has_no_place_only_when_brute_force_finds_none():
    met = set()
    for seed in range(60, 120):
        puzzle, text, rng = cluttered(seed)
        draft = replace(puzzle, entries=(*puzzle.entries, Entry(text)))
        index, word = len(puzzle.entries), puzzle.spell(text)
        directions = tuple(d for d in DIRECTIONS if rng.random() < 0.3) or DIRECTIONS
        open_places = naive.places(draft, word, directions)
        assert find_place(draft, index, directions, rng) in (open_places or [None])

        survey, longest = Survey(draft, directions), naive.longest_line(draft, directions)
        expected = Obstacle.TOO_LONG if len(word) > longest else Obstacle.PINNED
        if naive.places(draft, word, directions, only_pinned=True):
            expected = Obstacle.NONE if open_places else Obstacle.CROWDED
        assert (survey.obstacle(index), survey.longest_line) == (expected, longest)
        assert set(survey.open_directions(index)) == {place.direction for place in open_places}
        met.add(expected)
    assert met == set(Obstacle)


def test_every_place_can_come_up_even_at_the_end_of_a_line():
    puzzle, rng = listed("cat", (3, 4)), random.Random(0)
    found = {find_place(puzzle, 0, DIRECTIONS, rng) for _ in range(600)}
    assert found == set(naive.places(puzzle, puzzle.words[0], DIRECTIONS))


@pytest.mark.parametrize("seed", range(10))
def test_a_place_that_would_spell_a_blocked_word_is_passed_over(seed):
    rng = random.Random(seed)
    puzzle = listed("sun", (3, 5), directions=(DIRECTIONS[2],))
    for row in (0, 1):
        for col, letter in enumerate("AS"):
            puzzle = done(fix_letter(puzzle, (row, col), letter, rng))
    place = find_place(puzzle, 0, puzzle.directions, rng)
    assert (place.row, place.col) not in {(0, 2), (1, 2)}


@pytest.mark.parametrize("directions", ["easy", "all"])
@pytest.mark.parametrize("crossings", ["none", "most"])
def test_no_real_layout_beats_the_fewest_cells(directions, crossings):
    puzzle = made("tea ten net eat ant tan", 6, directions=directions, crossings=crossings)
    assert 0 < fewest_cells(puzzle, range(6)) <= len(puzzle.covered)
