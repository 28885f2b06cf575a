"""Two copies on a page, either side of a line to cut along."""

from editor.art.figures import Figure
from editor.art.paths import polyline
from editor.writers.content import Look
from editor.writers.page.blocks import Block, row, stack

_GUTTER = 44.0


def half_size(look: Look) -> tuple[float, float]:
    """The cut is across the paper's longer side."""
    width, height = look.printable
    return ((width - _GUTTER) / 2, height) if look.landscape else (width, (height - _GUTTER) / 2)


def joined(look: Look, first: Block | None, second: Block | None) -> Block:
    width, height = half_size(look)
    blank, middle = Block(width, height), _GUTTER / 2
    if look.landscape:
        cut = Figure((polyline((middle, 1), (middle, height - 1)),), 0.5, dash=4)
        return row([first or blank, Block(_GUTTER, height, (cut,)), second or blank])
    cut = Figure((polyline((1, middle), (width - 1, middle)),), 0.5, dash=4)
    return stack([first or blank, Block(width, _GUTTER, (cut,)), second or blank])
