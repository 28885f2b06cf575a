import random

import pytest

from editor.edits.grid_shape import resize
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


@pytest.mark.parametrize(("row", "hidden"), [("LECHIENQ", "le chien"), ("QQCHIENQ", "chien")])
def test_a_grid_may_hide_a_word_with_or_without_its_article(row, hidden):
    entries = [Entry("le chien (m)", hidden="le chien")]
    solution = solve(drawn(f"{row} QQQQQQQQ QQQQQQQQ").grid, entries)
    assert (solution.missing, solution.puzzle.entries[0].sought) == ([], hidden)


def test_a_list_printed_in_two_columns_is_all_words():
    grid = drawn("CATQ DOGQ HENQ FOXQ").grid
    both = solve(grid, [Entry("cat", "dog"), Entry("hen", "fox")]).puzzle.entries
    assert [(e.text, e.clue) for e in both] == [("cat", ""), ("dog", ""), ("hen", ""), ("fox", "")]
    clued = solve(grid, [Entry("cat", "gato"), Entry("hen", "gallina")]).puzzle.entries
    assert [e.clue for e in clued] == ["gato", "gallina"]


def test_a_grid_with_tiles_brings_them_to_the_puzzle():
    solution = solve((("SH", "I", "P"), tuple("QQQ"), tuple("QQQ")), [Entry("ship")])
    assert (solution.missing, solution.puzzle.rules.tiles) == ([], ("SH",))


@pytest.mark.parametrize("seed", range(5))
def test_enlarging_an_imported_grid_keeps_its_letters(seed):
    rng = random.Random(seed)
    rows = ["CATDOGNIÑO", *("".join(rng.choices("CATDOGSX", k=10)) for _ in range(9))]
    puzzle = solved(" ".join(rows), "cat dog niño").puzzle
    assert resize(puzzle, 12, 13, rng).letters.items() >= puzzle.letters.items()
