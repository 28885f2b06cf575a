"""Where a stencil lies on the grid that was made from it."""

from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from editor.model.mask import Mask, Stencil

if TYPE_CHECKING:
    from PIL.Image import Image


class CellBox(NamedTuple):
    """A rectangle of whole cells, which may overhang the grid."""

    left: int
    top: int
    width: int
    height: int


@lru_cache(maxsize=32)
def shape_box(mask: Mask, stencil: Stencil | None) -> CellBox:
    """The box over which the stencil best matches the open cells; without one, the cells' own.

    A puzzle does not store this. It can be larger than the cells' box, because a tip or a tail
    that is too thin for a letter opens no cell.
    """
    rows, cols = zip(*mask.open, strict=True)
    cells = CellBox(min(cols), min(rows), max(cols) - min(cols) + 1, max(rows) - min(rows) + 1)
    if stencil is None:
        return cells
    import numpy as np
    from PIL.Image import Resampling

    opened = np.zeros((cells.height, cells.width))
    opened[np.array(rows) - cells.top, np.array(cols) - cells.left] = 1
    picture, mismatch = _picture(stencil), {}
    for width, height in _likely_sizes(cells, stencil):
        cover = np.asarray(picture.resize((width, height), Resampling.BOX)) / 255
        windows = np.lib.stride_tricks.sliding_window_view(cover, opened.shape)
        shared = np.einsum("yxrc,rc->yx", windows, opened)
        down, right = divmod(int(shared.argmax()), shared.shape[1])
        box = CellBox(cells.left - right, cells.top - down, width, height)
        mismatch[box] = cover.sum() - 2 * shared.max()
    return min(mismatch, key=mismatch.__getitem__)


def _likely_sizes(cells: CellBox, stencil: Stencil) -> list[tuple[int, int]]:
    """The cells' own size, and larger ones within a cell or two of the stencil's proportions."""
    reach = range(3 + max(cells.width, cells.height) // 3)
    wide, tall = stencil.width, len(stencil.rows)
    sizes = [(cells.width + right, cells.height + down) for right, down in product(reach, reach)]
    in_proportion = [(w, h) for w, h in sizes if abs(w * tall - h * wide) <= 1.5 * max(wide, tall)]
    return [sizes[0], *in_proportion]


def _picture(stencil: Stencil) -> "Image":
    from PIL import Image

    picture = Image.new("L", (stencil.width, len(stencil.rows)))
    for y, row in enumerate(stencil.rows):
        for start, stop in zip(row[::2], row[1::2], strict=True):
            picture.paste(255, (start, y, stop, y + 1))
    return picture
