"""What the grid shows behind its letters: a drawing, clip art, or a shape's smooth outline."""

import math
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from PySide6.QtCore import QMargins, QMarginsF, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPalette, QPixmap

from editor.art.figures import Figure, Placed
from editor.art.paths import Contour
from editor.art.qt_painting import paint_figure, paint_placed, qt_path
from editor.art.scenery import artwork_placed, smooth_outline
from editor.model.errors import UserError
from editor.model.puzzle import Puzzle

# Lengths in cells. The least margin holds any painted shape's outline, so that the grid does not
# change size under the brush.
_LEAST_MARGIN = 0.55
_PAPER_MARGIN = 0.3
_LINE = 0.06


@dataclass(frozen=True)
class Backdrop:
    """Lengths are in cells from the grid's top left corner."""

    rows: int = 0
    cols: int = 0
    picture: Placed | None = None  # always on white paper, so that it keeps its colours
    outline: tuple[Contour, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.picture or self.outline)

    @cached_property
    def overhang(self) -> QMarginsF:
        """The room that it needs on each side of the grid, in cells."""
        grid = QRectF(0, 0, self.cols, self.rows)
        whole = (grid + _all_round(_LEAST_MARGIN)).united(qt_path(self.outline).boundingRect())
        if self.picture:
            art, x, y, scale, _ = self.picture
            box = QRectF(x, y, art.width * scale, art.height * scale)
            whole = whole.united(box + _all_round(_PAPER_MARGIN))
        return QMarginsF(
            -whole.left(), -whole.top(), whole.right() - self.cols, whole.bottom() - self.rows
        ) + _all_round(_LINE)

    def margins(self, side: int) -> QMargins:
        """In pixels, for cells of this size."""
        return (self.overhang * side).toMargins()

    def side_within(self, room: QSize) -> int:
        """The largest cell at which the grid and all that overhangs it fit."""
        whole = QRectF(0, 0, self.cols, self.rows) + self.overhang
        return math.floor(min(room.width() / whole.width(), room.height() / whole.height()))

    def pixmap(self, size: QSize, side: int, ratio: float, palette: QPalette) -> QPixmap:
        """Of the whole canvas."""
        pixmap = QPixmap(size * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        margins, ground, ink = self.margins(side), palette.base(), palette.text()
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.picture:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(ground)
                painter.drawRoundedRect(QRectF(QPoint(), size), 8, 8)
            painter.translate(margins.left() + 0.5, margins.top() + 0.5)
            painter.scale(side, side)
            painter.fillPath(qt_path(self.outline, even_odd=True), ground)
            if self.picture:
                paint_placed(painter, self.picture)
            paint_figure(painter, Figure(self.outline, _LINE, ink.color().name()))
        return pixmap


@lru_cache(maxsize=2)  # the pointer asks for a scene at every cell that it crosses
def backdrop_of(puzzle: Puzzle) -> Backdrop:
    """As the sheet will show it."""
    picture = None
    if puzzle.artwork:
        with suppress(UserError):  # Checks reports it, and the grid must still be editable
            picture = artwork_placed(puzzle.artwork, not puzzle.sheet.black_and_white)
    return Backdrop(puzzle.rows, puzzle.cols, picture, smooth_outline(puzzle))


def _all_round(margin: float) -> QMarginsF:
    return QMarginsF(margin, margin, margin, margin)
