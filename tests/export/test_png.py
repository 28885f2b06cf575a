import pytest
from PySide6.QtGui import QImage

from editor.model.mask import Mask
from editor.model.puzzle import Puzzle
from editor.writers.png import page_images, png_bytes
from tests.builders import scattered
from tests.export.reading import grid_picture, pdf_of, restyled


def test_pages_are_black_on_white_at_the_resolution_asked_for(space):
    pupil, key = page_images(pdf_of(restyled(space, paper="letter")), 100)
    saved = QImage.fromData(png_bytes(pupil))
    assert (saved.width(), saved.height()) == (850, 1100)
    assert saved.dotsPerMeterX() == pytest.approx(3937, abs=1)
    assert saved.pixel(0, 0) == 0xFFFFFFFF
    assert 0xFF000000 in {saved.pixel(x, y) for x in range(850) for y in range(300, 330)}
    assert key != pupil


def test_the_grids_picture_has_its_proportions_and_no_answers(qapp):
    puzzle = scattered(["horse"], Mask.full(8, 20))
    image = grid_picture(puzzle)
    assert image.width() / image.height() == pytest.approx(2.5, abs=0.1)
    assert image == grid_picture(Puzzle(puzzle.grid))
    assert image != grid_picture(scattered(["sheep"], Mask.full(8, 20)))
