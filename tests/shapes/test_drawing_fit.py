"""Letters inside drawings, checked against what Qt paints and not against the fitter's pixels."""

import random

import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from editor.art.drawings import drawing_art, drawings
from editor.art.figures import Placed
from editor.art.qt_painting import paint_placed
from editor.model.errors import UserError
from editor.shapes.drawing_fit import drawing_size, fit_drawing, smallest_side
from tests.benchmarks.contact_sheet import WORDS, letter_points, smallest_puzzle

NAMES = [drawing.name for drawing in drawings()]
CELL = 20  # pixels
LETTER_REACH = 0.38  # of a cell, from its middle: about as far as the corners of a capital W
PALE = 185  # the least brightness under a letter, of 255


def painted(name, mask, artwork):
    """The grid's part of the drawing, on black so that a letter outside it is caught too."""
    art = drawing_art(name)
    image = QImage(mask.cols * CELL, mask.rows * CELL, QImage.Format.Format_RGBX8888)
    image.fill(Qt.GlobalColor.black)
    assert artwork.width / artwork.height == pytest.approx(art.width / art.height, rel=0.001)
    with QPainter(image) as painter:
        scale = artwork.width * CELL / art.width
        paint_placed(painter, Placed(art, artwork.left * CELL, artwork.top * CELL, scale))
    return Image.frombytes("RGBA", image.size().toTuple(), bytes(image.constBits())).convert("L")


def letters_and_ways_between(mask):
    image = Image.new("1", (mask.cols * CELL, mask.rows * CELL))
    pen, reach = ImageDraw.Draw(image), LETTER_REACH * CELL
    for row, col in mask.open:
        x, y = (col + 0.5) * CELL, (row + 0.5) * CELL
        pen.ellipse((x - reach, y - reach, x + reach - 1, y + reach - 1), fill=1)
        for down, across in ((0, 1), (1, -1), (1, 0), (1, 1)):
            if (row + down, col + across) in mask.open:
                pen.line((x, y, x + across * CELL, y + down * CELL), fill=1)
    return image


@pytest.mark.parametrize("name", NAMES)
def test_letters_and_words_lie_on_pale_ground_and_touch_no_line(qapp, name):
    sizes = [drawing_size(name, smallest_side(name))]
    if name in NAMES[::3]:
        sizes.append(random.Random(name).choices(range(11, 21), k=2))
    for size in sizes:
        mask, artwork = fit_drawing(name, *size)
        shades = painted(name, mask, artwork).histogram(letters_and_ways_between(mask))
        assert sum(shades[PALE:]) > 0
        assert sum(shades[:PALE]) == 0, size
        for row, col in mask.open:
            runs = ({(row, start + k) for k in range(3)} for start in range(col - 2, col + 1))
            assert any(run <= mask.open for run in runs)


@pytest.mark.parametrize("name", NAMES)
def test_ten_words_fit_across_and_down_in_large_letters(name):
    puzzle = smallest_puzzle(name)
    columns = zip(*puzzle.grid, strict=True)
    text = " ".join("".join(letter or " " for letter in line) for line in (*puzzle.grid, *columns))
    assert all(word in text for word in WORDS.upper().split())
    assert letter_points(puzzle.artwork) >= 16


def test_a_size_has_the_side_asked_for_and_the_drawing_fills_it():
    for name in ("pig", "stocking", "bus"):
        for side in (10, 17, 50):
            mask, artwork = fit_drawing(name, *drawing_size(name, side))
            assert max(mask.rows, mask.cols) == side
            assert len(mask.open) > mask.rows * mask.cols / 2
            assert artwork.drawing == name


def test_a_grid_too_small_for_a_drawing_has_no_open_cell():
    assert not fit_drawing("pig", 3, 50)[0].open


@pytest.mark.parametrize("arguments", [("pig", 2, 10), ("pig", 10, 51), ("gryphon", 10, 10)])
def test_a_bad_size_or_name_is_refused(arguments):
    with pytest.raises(UserError):
        fit_drawing(*arguments)
