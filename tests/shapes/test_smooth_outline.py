import math
import random
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from editor.art.scenery import smooth_outline
from editor.art.stencil_box import shape_box
from editor.edits import grid_shape
from editor.edits.refill import grid_of, new_puzzle
from editor.edits.turning import shift
from editor.model.mask import Mask
from editor.model.puzzle import Puzzle
from editor.shapes.from_text import text_stencil
from editor.shapes.gallery import catalogue, shape_named, stencil
from editor.shapes.stencil_to_mask import fit, natural_size
from tests.builders import mask_of

pytestmark = pytest.mark.usefixtures("qapp")
RNG = random.Random


def shaped(mask, source=None):
    return Puzzle(grid_of(mask, dict.fromkeys(mask.open, "A")), stencil=source)


def silhouette(name, side=15):
    source = stencil(shape_named(name))
    return shaped(fit(source, side, side), source)


def loops(puzzle):
    return [[complex(*step[0]) for step in contour] for contour in smooth_outline(puzzle)]


def distance(point, start, end):
    along = ((point - start) / (end - start)).real if start != end else 0
    return abs(point - start - (end - start) * min(max(along, 0), 1))


def assert_holds_every_letter(puzzle):
    """Plain geometry that shares nothing with the outline's own."""
    assert all(loop[0] == loop[-1] for loop in loops(puzzle))
    lines = [pair for loop in loops(puzzle) for pair in pairwise(loop)]
    for row in range(puzzle.rows):
        y = row + 0.5
        near = [
            (a, b) for a, b in lines if min(a.imag, b.imag) - 0.5 < y < max(a.imag, b.imag) + 0.5
        ]
        crossings = [
            (a + (b - a) * (y - a.imag) / (b.imag - a.imag)).real
            for a, b in near
            if (a.imag > y) != (b.imag > y)
        ]
        for x in (col + 0.5 for col in range(puzzle.cols) if (row, col) in puzzle.letters):
            assert sum(crossing < x for crossing in crossings) % 2 == 1
            assert min((distance(complex(x, y), *line) for line in near), default=1) > 0.47


@pytest.mark.parametrize("shape", catalogue()[::9], ids=lambda shape: shape.name)
def test_a_silhouette_holds_every_letter_clear_of_its_line(shape):
    assert_holds_every_letter(silhouette(shape.name, RNG(shape.name).choice([4, 9, 15, 15, 22])))


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.sampled_from([0.1, 0.5, 0.9]), st.booleans())
def test_any_cells_are_held_even_with_a_stencil_that_is_not_theirs(seed, share, has_stencil):
    rng = RNG(seed)
    cells = {cell for cell in sorted(Mask.full(7, 9).open) if rng.random() < share} | {(3, 3)}
    source = stencil(rng.choice(catalogue())) if has_stencil else None
    assert_holds_every_letter(shaped(Mask(7, 9, frozenset(cells)), source))


@pytest.mark.parametrize(("is_painted", "tolerance"), [(False, 0.15), (True, 0.4)])
def test_a_circle_is_round(is_painted, tolerance):
    circle = silhouette("circle")
    [loop] = loops(shaped(circle.mask) if is_painted else circle)
    radii = [abs(point - complex(7.5, 7.5)) for point in loop]
    assert max(radii) - min(radii) < tolerance


def test_a_painted_slope_is_straight_and_a_painted_corner_stays():
    [loop] = loops(shaped(mask_of(" ".join("#" * k + "." * (9 - k) for k in range(1, 10)))))
    lines = list(pairwise(loop))
    offsets = [min(distance(complex(k, k), *line) for line in lines) for k in range(3, 7)]
    offsets += [min(distance(complex(k + 0.5, k + 0.5), *line) for line in lines) for k in (3, 4)]
    assert max(offsets) - min(offsets) < 0.03
    assert min(abs(point - 9j) for point in loop) < 0.3


def test_parts_too_thin_for_a_letter_still_show():
    jellyfish = silhouette("jellyfish")
    last_row = max(row for row, _ in jellyfish.letters)
    assert shape_box(jellyfish.mask, jellyfish.stencil) == (0, 0, 15, 15)
    assert max(point.imag for point in loops(jellyfish)[0]) > last_row + 4


def test_a_thin_loop_stays_closed():
    assert len(loops(silhouette("planet"))) == 1 + 3


def test_eyes_and_the_counters_of_letters_stay_open():
    assert len(loops(silhouette("fish"))) == 2
    source = text_stencil("BOB")
    word = shaped(fit(source, *natural_size(source, source.min_size)), source)
    assert len(loops(word)) == 3 + 5
    assert_holds_every_letter(word)


def test_the_line_follows_a_shape_that_is_moved_or_flipped():
    def span(puzzle):
        xs = [point.real for point in loops(puzzle)[0]]
        return min(xs), max(xs)

    giraffe = grid_shape.apply_stencil(new_puzzle(RNG(0)), stencil(shape_named("giraffe")), RNG(0))
    left, right = span(giraffe)
    assert span(shift(giraffe, "right", RNG(0))) == pytest.approx((left + 1, right + 1), abs=0.05)
    assert math.dist(span(grid_shape.flip(giraffe, True, RNG(0))), (15 - right, 15 - left)) < 0.2


def test_a_drawing_and_an_empty_grid_have_no_line():
    blank = new_puzzle(RNG(0))
    assert smooth_outline(grid_shape.apply_drawing(blank, "pig", RNG(0))) == ()
    assert smooth_outline(grid_shape.set_all(blank, False, RNG(0))) == ()
