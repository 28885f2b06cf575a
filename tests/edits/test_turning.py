import random
from dataclasses import replace

import pytest

from editor.art.scenery import artwork_placed
from editor.edits import grid_shape
from editor.edits.checking.checks import errors
from editor.edits.turning import Turn, shift, turn, turn_report
from editor.files.puzzle_file import load_puzzle, save_puzzle
from editor.model.mask import Stencil
from editor.shapes.stencil_to_mask import sizes
from tests import naive
from tests.authoring import DIAMOND, done, listed, made, placements, put
from tests.builders import at, drawn

RNG = random.Random
BACK = dict(zip(Turn, [*list(Turn)[:2], Turn.ANTICLOCKWISE, Turn.CLOCKWISE], strict=True))


@pytest.mark.parametrize(
    ("way", "picture", "place", "fixed"),
    [
        (Turn.FLIP_LEFT_RIGHT, ".TAC QQQQ ZQQQ", (0, 3, "W"), (2, 0)),
        (Turn.FLIP_TOP_BOTTOM, "QQQZ QQQQ CAT.", (2, 0, "E"), (0, 3)),
        (Turn.CLOCKWISE, "QQC QQA QQT ZQ.", (0, 2, "S"), (3, 0)),
        (Turn.ANTICLOCKWISE, ".QZ TQQ AQQ CQQ", (3, 0, "N"), (0, 2)),
    ],
)
def test_letters_words_pins_and_fixed_letters_all_turn(way, picture, place, fixed, rng):
    start = drawn("CAT. QQQQ QQQZ", at("cat", 0, 0, "E", pinned=True), fixed=frozenset({(2, 3)}))
    wanted = drawn(picture, at("cat", *place, pinned=True), fixed=frozenset({fixed}))
    assert turn(start, way, rng) == wanted


@pytest.mark.parametrize("way", Turn)
@pytest.mark.parametrize("words", ["comet orbit venus moon", "שלום חתול ספרים"])
def test_the_message_still_reads_and_the_opposite_turn_restores_the_words(words, way, rng):
    start = made(words, (7, 9), message=words.split()[0][::-1][:3] + words[-2:], patience=50)
    turned = turn(start, way, rng)
    assert turned.message_reads
    assert not naive.shortcomings(turned)
    assert turn(turned, BACK[way], rng).entries == start.entries


def test_a_stencil_turns_with_its_cells(rng):
    ell = Stencil("L", 4, ((0, 1), (0, 1), (0, 4)))
    turned = turn(replace(listed("", 4), stencil=ell), Turn.CLOCKWISE, rng)
    assert turned.stencil == Stencil("L", 3, ((0, 3), (0, 1), (0, 1), (0, 1)))


def test_a_rotated_drawing_lies_round_its_cells_and_is_saved_and_resized_so(tmp_path, rng):
    def first_point(puzzle):
        placed = artwork_placed(puzzle.artwork)
        x, y = placed.art.figures[0].contours[0][0][-1]
        return placed.x + x * placed.scale, placed.y + y * placed.scale

    pig = turn(grid_shape.apply_drawing(listed(""), "pig", rng), Turn.FLIP_LEFT_RIGHT, rng)
    turned, (x, y) = turn(pig, Turn.CLOCKWISE, rng), first_point(pig)
    assert first_point(turned) == pytest.approx((pig.rows - y, x), abs=0.01)
    save_puzzle(turned, tmp_path / "pig.json")
    assert load_puzzle(tmp_path / "pig.json").artwork == turned.artwork
    larger = turn(grid_shape.resize(pig, 12, 16, rng), Turn.CLOCKWISE, rng)
    assert grid_shape.resize(turned, 16, 12, rng).mask == larger.mask
    assert sizes(turned)[0].rows == sizes(pig)[0].cols


def test_forbidden_directions_are_named_with_two_ways_out(rng):
    start = put(listed("", 8, directions="medium"), "horse", 0, 0, "E")
    start = put(put(start, "sheep", 2, 0, "SE", pinned=False), "goat", 3, 7, "S", pinned=False)
    assert turn_report(start) is None
    flipped = turn(start, Turn.FLIP_LEFT_RIGHT, rng)
    report = turn_report(flipped)
    assert report.text.startswith("“horse” and “sheep” now run in directions that the rules do not")
    obeyed, allowed = (done(remedy.edit(flipped, rng)) for remedy in report.remedies)
    assert obeyed.entries[0] == at("horse", 0, 3, "E", pinned=True)
    assert (obeyed.rules, obeyed.entries[2]) == (start.rules, flipped.entries[2])
    assert allowed.entries == flipped.entries
    assert not errors(obeyed)
    assert "“PEE” reads forwards" in turn_report(allowed).text


def test_a_word_that_cannot_be_reversed_gets_a_new_place_and_keeps_its_pin(rng):
    turned = turn(put(listed("", 6, directions="across"), "horse", 0, 0, "E"), Turn.CLOCKWISE, rng)
    (horse,) = done(turn_report(turned).remedies[0].edit(turned, rng)).entries
    assert (horse.placement.direction.value, horse.pinned) == ("E", True)


def test_a_fixed_letter_that_lands_in_the_message_is_reported(rng):
    start = done(grid_shape.fix_letter(listed("", 5, message="hello"), (4, 0), "z", rng))
    assert "hidden message" in turn_report(turn(start, Turn.FLIP_TOP_BOTTOM, rng)).text


def test_a_rectangle_stays_whole_as_its_words_shift_and_none_falls_off(rng):
    start = put(listed("", 5), "goat", 0, 0, "E")
    moved = shift(start, "right", rng)
    assert (moved.mask, moved.entries) == (start.mask, (at("goat", 0, 1, "E", pinned=True),))
    (grow,) = shift(moved, "right", rng).remedies
    wider = done(grow.edit(moved, rng))
    assert (wider.cols, placements(wider)["goat"].col, wider.mask.is_full) == (6, 2, True)


def test_a_shape_is_never_cut_by_the_edge(rng):
    assert "The shape is at that edge" in shift(listed("", DIAMOND), "top", rng).reason
