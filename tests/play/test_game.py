import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from editor.model.mask import Mask
from editor.model.puzzle import Entry
from editor.play.game import Game, State
from editor.play.selection import snap
from tests.builders import at, drawn, scattered
from tests.play.table import GAMES, arguments_of, check, played


@pytest.mark.parametrize("name", GAMES)
def test_the_table_of_games(name):
    game = GAMES[name]
    check(game["steps"], played(*arguments_of(game)))


def test_a_word_that_is_not_placed_is_not_asked_for():
    game = Game(drawn("CAT DOG XXX", Entry("dog"), at("cat", 0, 0, "E")), lambda: 0)
    assert [item.word for item in game.items] == ["cat"]
    assert game.guess([(1, 0), (1, 1), (1, 2)]).index is None
    assert game.guess([(0, 0), (0, 1), (0, 2)]).index == 1


@given(
    st.lists(st.text("ab", min_size=2, max_size=4), min_size=1, max_size=8),
    st.randoms(use_true_random=False),
)
def test_following_the_hints_finishes_any_game_whatever_was_tried_first(words, rng):
    puzzle = scattered(words, Mask.full(5, 5), seed=rng.randrange(100))
    game = Game(puzzle, lambda: 0)
    for _ in range(10):
        start, end = rng.sample(sorted(puzzle.letters), 2)
        game.guess(snap(start, end, puzzle.mask))
    for _ in words:
        *_, last = [game.hint() for _ in range(3)]
        if last:
            game.guess(last.cells[:: rng.choice([1, -1])])
    assert game.state is State.FINISHED
    for index, cells in game.found.items():
        assert "".join(puzzle.letters[cell] for cell in cells) == words[index].upper()


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=5), st.booleans())
def test_no_stray_taps_keep_a_word_from_being_tapped_out(strays, by_its_ends):
    game = Game(drawn("XXXX XCAT XXXX XXXX", at("cat", 1, 1, "E")), lambda: 0)
    for cell in [*strays, (1, 1), *([] if by_its_ends else [(1, 2)]), (1, 3)]:
        game.tap(cell)
    assert game.state is State.FINISHED


@given(st.floats(-9, 9), st.floats(-9, 9))
def test_a_snapped_run_ends_at_the_nearest_cell_of_the_nearest_line(down, right):
    run = snap((20, 20), (20 + down, 20 + right), Mask.full(41, 41))
    row, col = run[-1][0] - 20, run[-1][1] - 20
    assert len(run) == max(abs(row), abs(col)) + 1
    if len(run) > 1:
        cosine = (row * down + col * right) / math.hypot(row, col) / math.hypot(down, right)
        assert cosine >= math.cos(math.pi / 8) - 1e-9
        line = [(row * k / (len(run) - 1), col * k / (len(run) - 1)) for k in range(20)]
        nearest = min(math.dist(cell, (down, right)) for cell in line)
        assert math.dist((row, col), (down, right)) == pytest.approx(nearest)
    else:
        assert math.hypot(down, right) < 0.8
