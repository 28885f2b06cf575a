"""Two copies on a page, either side of a line to cut along."""

from editor.art.figures import Figure
from editor.art.paths import polyline
from editor.export.page.blocks import Block, row, stack
from editor.export.paper import printable_size
from editor.model.sheet import Sheet

_GUTTER = 44.0


def half_size(sheet: Sheet) -> tuple[float, float]:
    """The cut is across the paper's longer side."""
    width, height = printable_size(sheet)
    return ((width - _GUTTER) / 2, height) if sheet.landscape else (width, (height - _GUTTER) / 2)


def joined(sheet: Sheet, first: Block | None, second: Block | None) -> Block:
    width, height = half_size(sheet)
    blank, middle = Block(width, height), _GUTTER / 2
    if sheet.landscape:
        cut = Figure((polyline((middle, 1), (middle, height - 1)),), 0.5, dash=4)
        return row([first or blank, Block(_GUTTER, height, (cut,)), second or blank])
    cut = Figure((polyline((1, middle), (width - 1, middle)),), 0.5, dash=4)
    return stack([first or blank, Block(width, _GUTTER, (cut,)), second or blank])
