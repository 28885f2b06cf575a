import pytest

from editor.edits.import_grid import solve
from editor.model.puzzle import Entry
from tests import naive
from tests.authoring import DIAMOND, SAMPLES, made, placements
from tests.builders import drawn


def solved(grid, words, language=""):
    grid = drawn(grid).grid if isinstance(grid, str) else grid
    solution = solve(grid, list(map(Entry, words.split())), language)
    assert solution.puzzle.grid == grid
    assert naive.broken(solution.puzzle) == []
    return solution


@pytest.mark.parametrize("code", SAMPLES)
def test_a_made_puzzle_is_solved_afresh(code):
    puzzle = made(SAMPLES[code], language=code)
    solution = solved(puzzle.grid, SAMPLES[code], code)
    assert (solution.missing, solution.repeated) == ([], [])
    assert solution.puzzle.covered == puzzle.covered
    assert solution.leftover_letters == naive.leftover_text(puzzle)


def test_a_shaped_puzzle_gives_up_its_message():
    puzzle = made("ruby opal jade", DIAMOND, "all that shines", exact_message=True)
    assert solved(puzzle.grid, "ruby opal jade").leftover_letters == "ALLTHATSHINES"


@pytest.mark.parametrize("seed", range(5))
def test_each_of_a_word_family_is_given_its_own_place(seed):
    words = "rain train sun sunflower was saw level"
    puzzle = made(words, 10, seed=seed)
    solution = solved(puzzle.grid, words)
    assert solution.repeated == []
    assert solution.puzzle.covered == puzzle.covered


def test_the_missing_and_the_repeated_are_reported():
    solution = solved("CAT ODX TAC", "cat cot dog")
    assert solution.summary == "Found 2 of 3 words. Missing: “dog”. Found more than once: “cat”."


def test_a_word_found_only_inside_another_is_still_found():
    assert len(placements(solved("TRAIN QQQQQ QQQQQ", "rain train").puzzle)) == 2


@pytest.mark.parametrize(
    ("row", "word"),
    [("ÉLÈVES", "élèves"), ("ELEVES", "élèves"), ("PIÑATA", "piñata"), ("PINATA", "piñata")],
)
def test_a_grid_may_be_printed_with_or_without_accents(row, word):
    assert solved(f"{row} QQQQQQ QQQQQQ", word).missing == []
