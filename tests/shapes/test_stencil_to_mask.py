from dataclasses import replace
from itertools import groupby, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from editor.model.errors import UserError
from editor.model.mask import Mask, Stencil
from editor.shapes.stencil_to_mask import fit, natural_size, sizes, stencil_of
from tests.builders import drawn, mask_of, scattered
from tests.shapes.measures import cropped, extent, is_left_right_symmetric, pieces_and_holes

sides = st.integers(3, 50)


@st.composite
def masks(draw, most=12):
    rows, cols = draw(st.integers(3, most)), draw(st.integers(3, most))
    bits = draw(st.randoms()).getrandbits(rows * cols) or 1
    return Mask(rows, cols, frozenset(divmod(n, cols) for n in range(rows * cols) if bits >> n & 1))


def stencil_where(width, height, is_ink):
    def edges(y):
        spans = (list(xs) for ink, xs in groupby(range(width), lambda x: is_ink(x, y)) if ink)
        return tuple(edge for xs in spans for edge in (xs[0], xs[-1] + 1))

    return Stencil("", width, tuple(map(edges, range(height))))


def test_a_shape_is_centred_as_large_as_fits_in_its_own_proportions():
    bar = stencil_where(120, 40, lambda x, y: True)
    assert fit(bar, 4, 6) == mask_of("...... ###### ###### ......")
    assert fit(bar, 3, 13) == mask_of("..#########.. " * 3)


@given(masks(), sides, sides)
def test_any_stencil_gives_some_cells_and_all_on_the_grid(mask, rows, cols):
    fitted = fit(stencil_of(mask), rows, cols)
    assert (fitted.rows, fitted.cols) == (rows, cols)
    assert fitted.open
    assert all(map(fitted.holds, fitted.open))


@given(masks(), sides, sides)
def test_symmetry_survives_at_every_size(mask, rows, cols):
    cells = mask.open | {(row, mask.cols - 1 - col) for row, col in mask.open}
    assert is_left_right_symmetric(fit(stencil_of(mask._replace(open=cells)), rows, cols))
    on_its_side = Mask(mask.cols, mask.rows, frozenset((col, row) for row, col in cells))
    fitted = fit(stencil_of(on_its_side), rows, cols).open
    assert fitted == {(rows - 1 - row, col) for row, col in fitted}


@pytest.mark.parametrize("side", range(8, 20))
def test_a_hairline_still_joins_what_it_joined(side):
    weights = stencil_where(160, 60, lambda x, y: x < 50 or x >= 120 or y == 20)
    assert pieces_and_holes(fit(weights, side, side)) == (1, 0)


@pytest.mark.parametrize("side", range(8, 20))
def test_a_real_hole_and_a_real_dot_stay(side):
    def is_ink(x, y):
        return (y < 20 and 70 <= x < 90) or (y >= 50 and not (60 <= x < 100 and 85 <= y < 125))

    assert pieces_and_holes(fit(stencil_where(160, 160, is_ink), side, side)) == (2, 1)


def test_a_hole_that_falls_between_cells_stays():
    pierced = stencil_where(100, 100, lambda x, y: not (45 <= x < 55 and 45 <= y < 55))
    assert pieces_and_holes(fit(pierced, 10, 10)) == (1, 1)


def test_a_bay_with_a_narrow_mouth_does_not_become_a_pinhole():
    def is_ink(x, y):
        return not ((40 <= x < 50 and 20 <= y < 30) or (x == 44 and y < 20))

    assert fit(stencil_where(100, 100, is_ink), 10, 10).is_full


@given(masks(most=50))
def test_a_drawn_shape_comes_back_exactly_at_its_own_size(mask):
    stencil = stencil_of(mask)
    rows, cols = (max(side, 3) for side in extent(mask.open))
    assert stencil.min_size == max(rows, cols)
    assert natural_size(stencil, stencil.min_size) == (rows, cols)
    if (rows, cols) == extent(mask.open):
        assert fit(stencil, rows, cols).open == cropped(mask.open)


def test_enlarging_a_drawn_shape_smooths_slopes_and_keeps_square_corners():
    stairs = fit(stencil_of(mask_of("#.... ##... ###.. ####. #####")), 20, 20)
    widths = [sum(row == y for row, _ in stairs.open) for y in range(20)]
    assert all(below - above == 1 for above, below in pairwise(widths[3:17]))
    assert (19, 0) in stairs.open


def test_an_empty_shape_is_refused():
    with pytest.raises(UserError, match="no open cells"):
        stencil_of(mask_of("... ... ..."))


def test_a_natural_size_keeps_proportions_within_the_limits():
    bar = stencil_where(120, 40, lambda x, y: True)
    assert [natural_size(bar, side) for side in (1, 30, 99)] == [(3, 3), (10, 30), (17, 50)]


def test_a_rectangle_grows_in_its_own_proportions():
    found = sizes(scattered([], Mask.full(10, 20)))
    assert (found[0], found[-1]) == (Mask.full(3, 3), Mask.full(25, 50))
    assert Mask.full(10, 20) in found


def test_a_drawn_shape_grows_from_its_own_size():
    found = sizes(drawn("..... ..A.. .AAA. ..A.."))
    assert found[0] == mask_of(".#. ### .#.")
    assert all(len(a.open) < len(b.open) for a, b in pairwise(found))
    assert found[-1].rows >= 49


def test_a_stencil_grows_from_its_least_size():
    stencil = replace(stencil_where(120, 60, lambda x, y: x >= y), min_size=12)
    assert sizes(drawn("AAA AAA AAA", stencil=stencil))[0] == fit(stencil, 6, 12)
