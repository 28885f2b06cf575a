import random
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from editor.art.scenery import artwork_placed
from editor.edits import grid_shape
from editor.edits.auto_size import grow, smallest_size
from editor.edits.refill import new_puzzle
from editor.edits.turning import shift
from editor.export.edition import LEVELS, Edition
from editor.export.handouts import make_handouts
from editor.files.puzzle_file import decode, encode
from editor.model.artwork import Asset
from editor.model.errors import UserError
from editor.model.job import finish
from editor.model.puzzle import Entry
from editor.model.rules import Rules
from editor.shapes.drawing_fit import fit_drawing
from editor.shapes.stencil_to_mask import stencil_of
from tests import naive
from tests.builders import mask_of

RNG = random.Random
FARM = "cow pig hen duck goat horse sheep tractor"
DIAMOND = stencil_of(mask_of("..#.. .###. ##### .###. ..#.."))


def drawn(words=FARM, name="pig", **rules):
    entries = tuple(map(Entry, words.split()))
    puzzle = replace(new_puzzle(RNG(0)), entries=entries, rules=Rules(**rules))
    return grid_shape.apply_drawing(puzzle, name, RNG(0))


def is_fitted(puzzle):
    return (puzzle.mask, puzzle.artwork) == fit_drawing("pig", puzzle.rows, puzzle.cols)


def cells_in_the_picture(puzzle):
    """Where the letters lie, measured from the artwork's own corner."""
    art = puzzle.artwork
    return {(round(row - art.top, 2), round(col - art.left, 2)) for row, col in puzzle.letters}


def black_then_white():
    image, stored = Image.new("RGB", (2, 2), "white"), BytesIO()
    image.paste("black", (0, 0, 1, 2))
    image.save(stored, "PNG")
    return Asset("image/png", stored.getvalue())


@pytest.mark.parametrize("name", ["pig", "rocket", "butterfly", "snowman"])
@pytest.mark.parametrize("directions", ["across", "all"])
def test_a_drawing_takes_a_size_that_holds_the_words_with_room_to_spare(name, directions):
    puzzle = drawn(FARM, name, directions=directions)
    assert not puzzle.waiting
    assert not naive.shortcomings(puzzle)
    assert 1.5 < len(puzzle.letters) / len(FARM.replace(" ", "")) < 3.5
    assert len(drawn("cat dog", name).letters) < len(puzzle.letters)


def test_a_word_too_long_for_any_grid_does_not_make_a_drawing_huge():
    puzzle = drawn(f"{FARM} {'ab' * 30}")
    assert (puzzle.waiting, puzzle.mask) == ([8], drawn().mask)


def test_a_pinned_word_stays_pinned_in_another_drawing():
    pig = drawn()
    pig = replace(pig, entries=(*pig.entries[:-1], pig.entries[-1]._replace(pinned=True)))
    apple = grid_shape.apply_drawing(pig, "apple", RNG(0))
    assert not apple.waiting
    assert apple.entries[-1].pinned
    assert apple.entries[-1].placement.direction == pig.entries[-1].placement.direction


def test_every_change_of_size_fits_the_drawing_again():
    larger = grid_shape.resize(drawn(), 20, 24, RNG(0))
    grown, smaller = finish(grow(drawn(), RNG(0))), finish(smallest_size(larger, RNG(0)))
    assert all(map(is_fitted, (larger, grown, smaller)))
    assert len(smaller.letters) < len(grown.letters) < len(larger.letters)
    with pytest.raises(UserError, match="no room for letters at 3 × 3"):
        grid_shape.resize(larger, 3, 3, RNG(0))


def test_painting_keeps_the_drawing_and_shifting_carries_it():
    pig = drawn()
    pig = grid_shape.paint(pig, [min(pig.letters)], False, RNG(0))
    assert pig.artwork == drawn().artwork
    taller = grid_shape.change_side(pig, "top", 1, RNG(0))
    nudged = shift(taller, "top", RNG(0))
    for moved in taller, nudged, grid_shape.trim(taller, RNG(0)):
        assert cells_in_the_picture(moved) == cells_in_the_picture(pig)


def test_a_flipped_drawing_is_saved_and_resized_facing_its_new_way():
    pig = drawn()
    flipped = grid_shape.flip(pig, True, RNG(0))
    before, after = artwork_placed(pig.artwork), artwork_placed(flipped.artwork)
    [(x0, y0)], [(x1, y1)] = (each.art.figures[0].contours[0][0] for each in (before, after))
    across = before.x + x0 * before.scale + after.x + x1 * after.scale
    assert (across, y1) == pytest.approx((pig.cols, y0), abs=0.01)
    assert decode(encode(flipped), "pig.json") == flipped
    assert is_fitted(grid_shape.flip(grid_shape.resize(flipped, 14, 17, RNG(0)), True, RNG(0)))


def test_another_shape_or_a_reset_removes_the_drawing():
    pig = drawn()
    assert not grid_shape.apply_stencil(pig, DIAMOND, RNG(0)).artwork
    assert not grid_shape.invert(pig, RNG(0)).artwork
    assert not any(grid_shape.set_all(pig, on, RNG(0)).artwork for on in (True, False))
    assert not grid_shape.reshape(pig, pig.mask, RNG(0), (30, 0)).artwork


def test_class_sets_and_levels_keep_the_drawing():
    pig = drawn()
    sets = (finish(make_handouts([pig], each, RNG(0))) for each in (Edition(3), LEVELS))
    handouts = [handout for made in sets for handout in made.handouts]
    assert [is_fitted(handout.puzzle) for handout in handouts] == [True] * 6


def test_clip_art_is_faint_and_follows_its_shape():
    picture = black_then_white()
    small = grid_shape.apply_stencil(new_puzzle(RNG(0)), DIAMOND, RNG(0), 9, picture)
    large = grid_shape.resize(small, 15, 21, RNG(0))
    placed = artwork_placed(large.artwork)
    assert (placed.x, placed.y, placed.scale * placed.art.width) == (3, 0, 15)
    assert placed.opacity < 0.3
    mirrored = artwork_placed(grid_shape.flip(large, True, RNG(0)).artwork).art.bitmap
    assert Image.open(BytesIO(mirrored.data)).getpixel((1, 0)) == (0, 0, 0)


def test_clip_art_behind_a_rectangle_changes_no_letter_and_grows_with_it():
    plain = new_puzzle(RNG(0))
    shown = grid_shape.show_clip_art(plain, black_then_white())
    assert shown.grid == plain.grid
    assert grid_shape.resize(shown, 20, 20, RNG(0)).artwork.width == 20
