"""The grid as a table of square cells, with the printed page's drawing and marks behind it."""

from dataclasses import replace
from math import floor
from typing import NamedTuple

from editor.art.figures import BLACK, Figure, Placed
from editor.model.mask import Cell
from editor.writers.content import Frame, Grid, Look
from editor.writers.page.blocks import Block, Text
from editor.writers.page.extent import extent_of
from editor.writers.page.grid_art import key_grid, pupil_grid
from editor.writers.word_file import drawings
from editor.writers.word_file.markup import Piece, Span, cell, runs, table, table_row, twips
from editor.writers.word_file.package import GRID_ROLE, WordPackage
from editor.writers.word_file.paragraphs import Setting

_BASELINE = 0.8  # where Word puts it, down a line of fixed spacing
_SIDES = {"top": (-1, 0), "left": (0, -1), "bottom": (1, 0), "right": (0, 1)}
_EDGE, _INNER = 8, 4  # eighths of a point
_KEY_LINES, _NUMBER = "#858585", "#555555"
_LARGEST_NUMBER = 14.0


class GridTable(NamedTuple):
    """A grid's rows, the printed grid that they stand for, and where in that they start."""

    rows: list[Piece]
    widths: list[float]
    printed: Block
    left: float
    top: float

    def table(self, x: float) -> Piece:
        return table(self.rows, self.widths, indent=x + self.left)

    def floating(self, package: WordPackage, x: float, y: float) -> str:
        """All that is not text, for a grid at x and y from the paragraph that holds this."""
        block = self.printed
        pictures = (
            drawings.behind(package, ink._replace(x=x + ink.x, y=y + ink.y))
            for ink in block.ink
            if isinstance(ink, Placed)
        )
        figures = (ink for ink in block.ink if isinstance(ink, Figure))
        return "".join(pictures) + drawings.marks(package, figures, x, y, block.width, block.height)


def grid_table(grid: Grid, look: Look, side: float, setting: Setting, is_key: bool) -> GridTable:
    frame, extent = grid.frame, extent_of(grid.frame)
    # Lines along the cells' edges are the table's own, so that they can be changed with it.
    drawn = frame if frame.outline else frame._replace(lines="letters")
    block = (key_grid if is_key else pupil_grid)(replace(grid, frame=drawn), look, side)
    rows, cols = (range(min(each), max(each) + 1) for each in zip(*frame.cells, strict=True))
    left, top = extent.point(rows[0], cols[0], side)
    letters = _letters(grid, block, side, setting)
    lines = _KEY_LINES if is_key else BLACK
    cells = [
        [cell(letters[row, col], side, _cell_look(frame, (row, col), lines)) for col in cols]
        for row in rows
    ]
    widths, heights = [side] * len(cols), [side] * len(rows)
    if frame.numbered:
        # Their row and column reach to the edge of the box, to keep clear of any drawing.
        size = min(0.4 * side, _LARGEST_NUMBER)
        number = replace(setting, role="Grid Number", size=size, align="center")
        at_start = replace(number, margins=(0, max(left - 0.75 * side, 0)))
        for row, each in zip(rows, cells, strict=True):
            each.insert(0, _number(at_start, str(row + 1), left, '<w:vAlign w:val="center"/>'))
        tops = (_number(number, str(col + 1), side) for col in cols)
        cells.insert(0, [_number(number, "", left), *tops])
        widths, heights, left, top = [left, *widths], [top, *heights], 0, 0
    made = [table_row(*each, exact=True) for each in zip(cells, heights, strict=True)]
    return GridTable(made, widths, block, left, top)


def _number(setting: Setting, text: str, width: float, look: str = "") -> str:
    return cell(setting.paragraph([Span(text, colour=_NUMBER)]).xml, width, look)


def _letters(grid: Grid, block: Block, side: float, setting: Setting) -> dict[Cell, str]:
    """A paragraph for every cell, with its letter as large and as high as on the printed page."""
    left, top = extent_of(grid.frame).point(0, 0, side)
    texts = {
        (floor((ink.baseline - top) / side), floor((ink.x - left) / side)): ink
        for ink in block.ink
        if isinstance(ink, Text)
    }
    size = max((texts[at].size for at in grid.letters), default=side / 2)
    style = replace(setting, role=GRID_ROLE, size=size).style("")

    def paragraph(at: Cell) -> str:
        content, line = "", 0.9 * side
        if at in grid.letters:
            ink = texts[at]
            colour = None if ink.colour == BLACK else ink.colour
            span = Span(grid.letters[at], colour=colour, size=ink.size if ink.size < size else None)
            content = runs(span, leftwards=False)
            line = min((ink.baseline - top) % side / _BASELINE, side)
        spacing = f'<w:spacing w:line="{twips(line)}" w:lineRule="exact"/><w:jc w:val="center"/>'
        return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{spacing}</w:pPr>{content}</w:p>'

    return {(r, c): paragraph((r, c)) for r in range(grid.rows) for c in range(grid.cols)}


def _cell_look(frame: Frame, at: Cell, colour: str) -> str:
    if frame.lines == "letters" or frame.outline:
        return ""
    is_open, borders = at in frame.cells, ""
    for name, (down, across) in _SIDES.items():
        is_edge = is_open != ((at[0] + down, at[1] + across) in frame.cells)
        if is_edge or (is_open and frame.lines == "cells"):
            width = _EDGE if is_edge else _INNER
            borders += (
                f'<w:{name} w:val="single" w:sz="{width}" w:space="0" w:color="{colour[1:]}"/>'
            )
    look = f"<w:tcBorders>{borders}</w:tcBorders>" if borders else ""
    if is_open and frame.tint and not frame.artwork:
        look += f'<w:shd w:val="clear" w:color="auto" w:fill="{frame.tint[1:]}"/>'
    return look
