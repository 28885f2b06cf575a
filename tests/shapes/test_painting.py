from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from editor.model.mask import Mask
from editor.shapes.painting import ellipse, flood, line, mirrored, rectangle
from tests.builders import mask_of

cells = st.tuples(st.integers(-3, 52), st.integers(-3, 52))


@given(cells, cells)
def test_a_line_joins_its_ends_with_one_cell_a_step(a, b):
    drawn = line(a, b)
    axis = int(abs(a[1] - b[1]) > abs(a[0] - b[0]))
    path = sorted(drawn, key=lambda cell: cell[axis])
    assert {path[0], path[-1]} == {a, b}
    assert len(path) == abs(a[axis] - b[axis]) + 1
    assert all(abs(p[1 - axis] - q[1 - axis]) <= 1 for p, q in pairwise(path))
    assert drawn == line(b, a)


def test_a_rectangle_takes_any_two_opposite_corners():
    assert rectangle((1, 0), (0, 2)) == rectangle((0, 0), (1, 2)) == mask_of("### ###").open


@given(cells, cells)
def test_an_ellipse_is_symmetric_and_touches_each_side_of_its_box(a, b):
    drawn = ellipse(a, b)
    rows, cols = zip(*drawn, strict=True)
    assert {min(rows), max(rows)} == {a[0], b[0]}
    assert {min(cols), max(cols)} == {a[1], b[1]}
    assert drawn == {(a[0] + b[0] - row, col) for row, col in drawn}
    assert drawn == {(row, a[1] + b[1] - col) for row, col in drawn}


def test_small_circles_are_round():
    assert ellipse((0, 0), (2, 2)) == mask_of(".#. ### .#.").open
    assert ellipse((0, 0), (4, 4)) == mask_of(".###. ##### ##### ##### .###.").open


def test_a_flood_stops_at_corners_and_at_the_edge():
    mask = mask_of("##. ..# ..#")
    assert flood(mask, (0, 0)) == {(0, 0), (0, 1)}
    assert flood(mask, (2, 0)) == {(1, 0), (1, 1), (2, 0), (2, 1)}
    assert flood(mask, (3, 0)) == set()


def test_mirrors_keep_the_original_and_combine():
    mask = Mask.full(4, 5)
    assert mirrored([(0, 1)], mask, False, False) == {(0, 1)}
    assert mirrored([(0, 1)], mask, True, False) == {(0, 1), (0, 3)}
    assert mirrored([(0, 1)], mask, True, True) == {(0, 1), (0, 3), (3, 1), (3, 3)}
