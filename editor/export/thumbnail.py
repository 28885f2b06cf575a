"""A small picture of a puzzle's first page."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from editor.export.loading import load_for_page
from editor.model.job import Job, Progress
from editor.model.puzzle import Puzzle

_DPI = 30  # drawn larger and shrunk, or every hairline would be a whole pixel


def thumbnail(puzzle: Puzzle, side: int) -> Job[QImage]:
    """It fits a square of that many pixels."""
    yield from load_for_page(puzzle)
    from editor.export.request import preview_pdf
    from editor.writers.png import page_images

    sheet = replace(puzzle.sheet, keys="none", two_sided=False)
    pdf = yield from preview_pdf(replace(puzzle, sheet=sheet))
    yield Progress(1, 2)
    (page,) = page_images(pdf, max(_DPI, side // 6), [0])
    smooth = Qt.TransformationMode.SmoothTransformation
    return page.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio, smooth)
