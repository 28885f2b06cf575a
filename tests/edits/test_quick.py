import random
from dataclasses import replace

import pytest

from editor.art.drawings import drawing_named
from editor.art.picture_matching import matched
from editor.art.styles import style_named
from editor.edits.grid_shape import apply_stencil
from editor.edits.quick import DIFFICULTIES, ready_for_theme, themed_puzzle, usual_difficulty
from editor.edits.refill import new_puzzle
from editor.files.themes import theme_named, themes
from editor.model.direction import Direction
from editor.model.job import finish
from editor.shapes.gallery import shape_named, stencil
from editor.shapes.stencil_to_mask import drawing_in
from tests import naive
from tests.builders import scattered


def quick(name, rng, puzzle=None, difficulty=None):
    theme = theme_named(name)
    level = difficulty or usual_difficulty(theme)
    return finish(themed_puzzle(puzzle or new_puzzle(rng), theme, level, rng))


def test_every_theme_has_a_look_that_exists():
    for theme in themes():
        assert style_named(theme.style).is_decorated, theme.name
        assert not theme.drawing or drawing_named(theme.drawing)


def test_every_word_of_a_picture_theme_has_its_own_picture():
    pictured = [theme for theme in themes() if theme.name.startswith("pictures-")]
    assert len(pictured) >= 10
    for theme in pictured:
        found = matched([entry.text for entry in theme.entries], theme.language, theme.title)
        assert len(set(found) - {None}) == len(theme.entries), theme.name


def test_every_theme_gives_a_finished_puzzle(rng):
    for number, theme in enumerate(themes()):
        level = usual_difficulty(theme) if theme.alphabet else DIFFICULTIES[number % 4]
        puzzle = quick(theme.name, rng, difficulty=level)
        assert naive.shortcomings(puzzle) == [], theme.name
        assert len(set(puzzle.words)) == level.words
        assert (puzzle.rules.directions, puzzle.rules.tiles) == (level.directions, theme.tiles)


@pytest.mark.parametrize("seed", range(5))
def test_a_beginner_s_puzzle_of_short_words_is_small(seed):
    puzzle = quick("three-letter-words", random.Random(seed), difficulty=DIFFICULTIES[0])
    assert naive.shortcomings(puzzle) == []
    assert max(puzzle.rows, puzzle.cols) <= 6


def test_an_infants_theme_gives_an_infant_sheet(rng):
    puzzle = quick("pictures-farm", rng)
    assert (puzzle.sheet.case, puzzle.sheet.style) == ("lower", "meadow")
    assert puzzle.artwork.drawing == "barn"
    assert {entry.placement.direction for entry in puzzle.entries} == {Direction.E}
    assert all(entry.picture for entry in puzzle.entries)


def test_one_theme_leaves_nothing_behind_in_the_next(rng):
    first = quick("phonics-5", rng, quick("pictures-farm", rng))
    assert drawing_in(first) == theme_named("phonics-5").drawing
    second = quick("space", rng, first)
    assert (second.artwork.drawing, second.rules.tiles) == ("rocket", ())
    assert (second.sheet.case, second.sheet.pictures) == ("typed", False)


def test_the_author_s_own_shape_and_labels_stay(rng):
    heart = apply_stencil(new_puzzle(rng), stencil(shape_named("heart")), rng)
    puzzle = quick("farm", rng, replace(heart, sheet=replace(heart.sheet, footer="Class 2")))
    assert (puzzle.stencil, puzzle.artwork, puzzle.sheet.footer) == (heart.stencil, None, "Class 2")
    assert naive.shortcomings(puzzle) == []


def test_only_an_empty_puzzle_takes_a_theme_s_tiles(rng):
    theme, begun = theme_named("phonics-5"), scattered(["shop"])
    assert ready_for_theme(new_puzzle(rng), theme, rng).rules.tiles == theme.tiles
    assert ready_for_theme(begun, theme, rng) is begun
