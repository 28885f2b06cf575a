"""Everything in the grid but its letters, which the cells draw on top."""

import math
from collections.abc import Iterable
from itertools import product
from typing import cast

from PySide6.QtCore import QLine, QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPalette, QPen, QRegion

from editor.model.letters import characters
from editor.model.mask import Cell
from editor.model.puzzle import Placement
from editor.ui.grid.scene import Capsule, LetterRole, Mark, Outline, Scene
from editor.ui.widgets.theme import ATTENTION, BAD, GOOD, translucent

_CAPSULE_RADIUS = 0.39  # in cells
_HIDDEN_FILLER = ("", LetterRole.FILLER)
_MARK_COLOURS = {
    Mark.CROSSING: GOOD,
    Mark.CONFLICT: BAD,
    Mark.ENABLE: GOOD,
    Mark.DISABLE: BAD,
    Mark.SPOTLIGHT: ATTENTION,
}


def cell_rect(cell: Cell, side: int) -> QRect:
    return QRect(cell[1] * side, cell[0] * side, side, side)


def capsule_region(capsule: Capsule, side: int) -> QRegion:
    """Much less than its bounding box when it is diagonal."""
    (row, col), (last_row, last_col) = capsule.first, capsule.last
    steps = max(abs(last_row - row), abs(last_col - col), 1)
    margin, region = side // 2, QRegion()
    for k in range(steps + 1):
        cell = (row + (last_row - row) * k // steps, col + (last_col - col) * k // steps)
        region += cell_rect(cell, side).adjusted(-margin, -margin, margin, margin)
    return region


def paint_scene(
    painter: QPainter, scene: Scene, side: int, area: QRegion, palette: QPalette
) -> None:
    _paint_cells(painter, scene, side, area, palette)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _paint_tiles(painter, scene, side, palette)
    for capsule in sorted(scene.capsules, key=lambda capsule: capsule.outline):
        if area.intersects(cell_rect(capsule.first, side).united(cell_rect(capsule.last, side))):
            _paint_capsule(painter, capsule, side, palette)
    for cell, mark in sorted(scene.marks):
        if area.intersects(cell_rect(cell, side)):
            _paint_mark(painter, QRectF(cell_rect(cell, side)), mark, palette)
    for start in scene.starts:
        _paint_start(painter, start, side, palette)


def _paint_start(painter: QPainter, start: Placement, side: int, palette: QPalette) -> None:
    """An arrowhead at the edge of the first cell, pointing the way that the word would run."""
    down, right = start.direction.row_step, start.direction.col_step
    tip, size = (0.62 if down and right else 0.49) * side, max(0.17 * side, 3)
    corners = [QPointF(tip, 0), QPointF(tip - size, 0.7 * size), QPointF(tip - size, -0.7 * size)]
    painter.save()
    painter.translate((start.col + 0.5) * side + 0.5, (start.row + 0.5) * side + 0.5)
    painter.rotate(math.degrees(math.atan2(down, right)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(palette.link())
    painter.drawPolygon(corners)
    painter.restore()


def _cells_in(area: QRegion, scene: Scene, side: int) -> set[Cell]:
    cells: set[Cell] = set()
    for part in cast(Iterable[QRect], area):
        rows = range(max(part.top() // side, 0), min(part.bottom() // side + 1, scene.rows))
        cols = range(max(part.left() // side, 0), min(part.right() // side + 1, scene.cols))
        cells.update(product(rows, cols))
    return cells


def _paint_cells(
    painter: QPainter, scene: Scene, side: int, area: QRegion, palette: QPalette
) -> None:
    opened, closed, blanks, dots = [], [], [], []
    for row, col in _cells_in(area, scene, side):
        if (row, col) in scene.open:
            opened.append(QRect(col * side + 1, row * side + 1, side - 1, side - 1))
            if scene.letters.get((row, col)) == _HIDDEN_FILLER:
                blanks.append(opened[-1])
        elif scene.shows_disabled:
            closed.append(QRect(col * side + 1, row * side + 1, side - 1, side - 1))
            middle = closed[-1].center()
            dots.append(QLine(middle.x() - 1, middle.y(), middle.x() + 1, middle.y()))
    painter.setPen(Qt.PenStyle.NoPen)
    if scene.backdrop.is_empty:
        painter.setBrush(palette.shadow())
        painter.drawRects(closed)
        painter.setBrush(palette.base())
        painter.drawRects(opened)
        if palette.base() == palette.alternateBase():  # high contrast: the gaps would not show
            painter.setPen(palette.shadow().color())
            painter.drawRects([cell.adjusted(-1, -1, 0, 0) for cell in opened])
    elif scene.shows_disabled:  # the backdrop must show through
        painter.setBrush(translucent(palette.shadow().color(), 90))
        painter.drawRects(closed)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(translucent(palette.dark().color(), 70))
        painter.drawRects([cell.adjusted(-1, -1, -1, -1) for cell in opened])
    else:  # on a drawing, nothing else would show where there is room
        painter.setBrush(translucent(palette.dark().color(), 45))
        painter.drawRects([cell.adjusted(1, 1, -1, -1) for cell in blanks])
    painter.setPen(palette.dark().color())
    painter.drawLines(dots)


def _paint_tiles(painter: QPainter, scene: Scene, side: int, palette: QPalette) -> None:
    """A faint box behind each group of letters, so that SH and EE side by side read as two."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(translucent(palette.dark().color(), 45))
    box = QRectF(0.08 * side + 0.5, 0.24 * side + 0.5, 0.84 * side, 0.52 * side)
    for (row, col), (text, _) in scene.letters.items():
        if len(text) > 1 and len(characters(text)) > 1:
            painter.drawRoundedRect(box.translated(col * side, row * side), side / 8, side / 8)


def _paint_capsule(painter: QPainter, capsule: Capsule, side: int, palette: QPalette) -> None:
    (row, col), (last_row, last_col) = capsule.first, capsule.last
    radius = _CAPSULE_RADIUS * side
    length = math.hypot(last_row - row, last_col - col) * side
    pen = QPen(QColor(capsule.colour), max(1.0, side / 26))
    if capsule.outline is Outline.SELECTED:
        pen = QPen(palette.text(), max(2.0, side / 14))
    elif capsule.outline is Outline.DASHED:
        pen = QPen(QColor(capsule.colour), max(1.5, side / 18), Qt.PenStyle.DashLine)
    fill = translucent(capsule.colour, 62)
    if capsule.outline in (Outline.EXAMPLE, Outline.BEST_PLACE):
        # Dotted and nearly empty, so that a place is never taken for a word.
        is_best = capsule.outline is Outline.BEST_PLACE
        width = max(2.0, side / 15) if is_best else max(1.0, side / 30)
        pen = QPen(palette.link(), width, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap)
        fill = translucent(palette.link().color(), 22 if is_best else 0)
    painter.save()
    painter.setOpacity(capsule.opacity)
    painter.translate((col + 0.5) * side + 0.5, (row + 0.5) * side + 0.5)
    painter.rotate(math.degrees(math.atan2(last_row - row, last_col - col)))
    painter.setBrush(fill)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawEllipse(QPointF(), radius, radius)  # the first letter is darker
    painter.setPen(pen)
    painter.drawRoundedRect(
        QRectF(-radius, -radius, length + 2 * radius, 2 * radius), radius, radius
    )
    painter.restore()


def _paint_mark(painter: QPainter, cell: QRectF, mark: Mark, palette: QPalette) -> None:
    width = max(1.5, cell.width() / 16)
    box = cell.adjusted(1 + width / 2, 1 + width / 2, -width / 2, -width / 2)
    inset = box.width() / 5
    inner = box.adjusted(inset, inset, -inset, -inset)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if mark is Mark.CURSOR:
        painter.setPen(QPen(palette.highlight(), width))
        painter.drawRoundedRect(box, width, width)
        return
    colour = _MARK_COLOURS[mark]
    painter.fillRect(cell.adjusted(1, 1, 0, 0), translucent(colour, 70))
    painter.setPen(QPen(colour, width))
    if mark is Mark.CROSSING:
        painter.drawEllipse(box)
    elif mark is Mark.SPOTLIGHT:
        painter.drawRect(box)
    elif mark is Mark.ENABLE:
        middle = inner.center()
        painter.drawLine(QLineF(inner.left(), middle.y(), inner.right(), middle.y()))
        painter.drawLine(QLineF(middle.x(), inner.top(), middle.x(), inner.bottom()))
    else:
        painter.setPen(QPen(translucent(colour, 150), width))
        painter.drawLine(box.bottomLeft(), box.topRight())
        if mark is Mark.CONFLICT:
            painter.drawLine(box.topLeft(), box.bottomRight())
