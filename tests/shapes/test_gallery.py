import re
import subprocess
import sys
from collections import Counter

import pytest

from editor.model.errors import UserError
from editor.shapes.gallery import catalogue, search, shape_named, stencil
from editor.shapes.stencil_to_mask import fit
from tests.shapes.measures import extent, is_left_right_symmetric, pieces_and_holes

pytestmark = pytest.mark.usefixtures("qapp")

CLASSICS = ["heart", "star", "circle", "diamond", "tree", "fish", "cat", "apple", "rocket"]
IN_SEVERAL_PARTS = {"paw print": 5, "star and crescent": 2, "question mark": 2}


def names(shapes):
    return [shape.name for shape in shapes]


def test_the_catalogue_is_large_and_plainly_named():
    assert len(set(names(catalogue()))) == len(catalogue()) >= 150
    assert all(re.fullmatch("[a-z]+( [a-z]+)*", name) for name in names(catalogue()))
    assert max(shape.min_size for shape in catalogue()) == 15
    assert min(Counter(shape.category for shape in catalogue()).values()) >= 12


@pytest.mark.parametrize("shape", catalogue(), ids=names(catalogue()))
def test_every_shape_fills_its_grid_with_no_stray_island(shape):
    for side in (shape.min_size, shape.min_size + 1, 25):
        mask = fit(stencil(shape), side, side)
        assert pieces_and_holes(mask)[0] == IN_SEVERAL_PARTS.get(shape.name, 1)
        assert max(extent(mask.open)) >= (
            0.7 * side if shape.lines else side - 2
        )  # lines hold no letters
        assert len(mask.open) >= side * side / 5
        assert is_left_right_symmetric(mask) or not shape.mirror


@pytest.mark.parametrize("name", CLASSICS)
def test_the_classics_are_roomy_in_the_usual_grid(name):
    shape = shape_named(name)
    assert shape.min_size <= 15
    assert len(fit(stencil(shape), 15, 15).open) >= (150 if name == "heart" else 110)


@pytest.mark.parametrize("name", ["circle", "shield", "umbrella"])
def test_symmetry_is_found_without_being_declared_and_never_invented(name):
    masks = [fit(stencil(shape_named(name)), side, side + 3) for side in range(15, 30)]
    assert {is_left_right_symmetric(mask) for mask in masks} == {name != "umbrella"}


def test_a_search_puts_names_before_keywords():
    assert names(search("CAT"))[:2] == ["cat", "sitting cat"]
    assert "paw print" in names(search("cats"))
    assert {"ghost", "pumpkin"} <= set(names(search("hallow")))
    assert names(search("food")) == [s.name for s in catalogue() if s.category == "food"]
    assert search("zzz") == []


@pytest.mark.parametrize("typed", ["Ice Cream", "ice-cream", " ICE_CREAM ", "icecream"])
def test_a_name_may_be_typed_any_way(typed):
    assert shape_named(typed).name == "ice cream"


@pytest.mark.parametrize(
    ("typed", "advice"), [("hart", "“heart”"), ("airplane", "“aeroplane”"), ("%s{}", "no shape")]
)
def test_an_unknown_name_suggests_near_ones(typed, advice):
    with pytest.raises(UserError, match=advice):
        shape_named(typed)


def test_names_need_no_qt_and_stencils_no_widgets():
    script = """
import sys
from editor.shapes import gallery
from editor.shapes import stencil_to_mask
dog = gallery.shape_named("dog")
assert "PySide6" not in sys.modules
from PySide6.QtGui import QGuiApplication
app = QGuiApplication([])
gallery.stencil(dog)
assert "PySide6.QtWidgets" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
