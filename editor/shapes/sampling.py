"""Which cells a stencil covers when it is stretched over a box of them."""

import heapq
from collections import Counter
from functools import lru_cache
from itertools import accumulate

from editor.model.mask import Cell, Mask, Stencil
from editor.shapes import runs
from editor.shapes.painting import beside, mirrored, regions

# How much of each cell is inked. Whole numbers, so that mirror images come out exactly equal.
Cover = dict[Cell, int]

_PINHOLE_CELLS = 2


@lru_cache(maxsize=256)
def symmetry(stencil: Stencil) -> tuple[bool, bool]:
    """Whether it is its own mirror image left to right, and top to bottom."""
    return stencil == stencil.flipped(left_right=True), stencil == stencil.flipped(left_right=False)


def sample(stencil: Stencil, rows: int, cols: int) -> frozenset[Cell]:
    """The cells that are mostly ink, mended where that alone would break up the shape."""
    parts, holes = _pieces(stencil)
    covers = [_cover(part, stencil, rows, cols) for part in parts]
    total: Counter[Cell] = Counter()
    for cover in covers:
        total.update(cover)
    # Measured against the fullest cell, so that a drawing of thin lines does not vanish.
    full = max(total.values())
    cells = {cell for cell, amount in total.items() if 2 * amount >= full}

    real: set[Cell] = set()  # the middles of the stencil's own holes
    lost: set[Cell] = set()
    for cover in (_cover(hole, stencil, rows, cols) for hole in holes):
        real |= _peaks(cover)
        if cover.keys() <= cells and 2 * sum(cover.values()) >= full:
            lost |= _peaks(cover)  # an eye that falls between cells
    cells = cells - lost or cells

    for cover in covers:
        own = {cell for cell in cover if cell in cells and 2 * cover[cell] >= total[cell]}
        if len(regions(own)) > 1:
            cells |= _bridges(own, cover, full)
        elif not own and 2 * sum(cover.values()) >= full:
            cells |= _peaks(cover)  # a dot that falls between cells

    box = Mask.full(rows, cols)
    even = mirrored(cells, box, *symmetry(stencil))
    pinholes = [
        gap
        for gap in regions(box.open - even)
        if len(gap) <= _PINHOLE_CELLS
        and not gap & real
        and all(box.holds(other) for cell in gap for other in beside(cell))
    ]
    return even.union(*pinholes)


@lru_cache(maxsize=256)
def _pieces(stencil: Stencil) -> tuple[list[runs.Part], list[runs.Part]]:
    return runs.parts(stencil.rows), runs.holes(stencil.rows, stencil.width)


def _cover(part: runs.Part, stencil: Stencil, rows: int, cols: int) -> Cover:
    """In units that make a pixel `cols` by `rows`, and a cell `width` by `height`."""
    width, height = stencil.width, len(stencil.rows)
    # For each row of cells, how the amount of ink changes from one cell to the next.
    changes: dict[int, list[int]] = {}
    for y, start, stop in part:
        top, bottom = y * rows, (y + 1) * rows
        first, before = divmod(start * cols, width)
        last, into = divmod(stop * cols, width)
        for row in range(top // height, (bottom - 1) // height + 1):
            depth = min(bottom, (row + 1) * height) - max(top, row * height)
            if row not in changes:
                changes[row] = [0] * (cols + 2)
            change = changes[row]
            change[first] += depth * (width - before)
            change[first + 1] += depth * before
            change[last] -= depth * (width - into)
            change[last + 1] -= depth * into
    return {
        (row, col): amount
        for row, change in changes.items()
        for col, amount in enumerate(accumulate(change))
        if amount
    }


def _peaks(cover: Cover) -> set[Cell]:
    most = max(cover.values())
    return {cell for cell, amount in cover.items() if amount == most}


def _bridges(own: set[Cell], cover: Cover, full: int) -> set[Cell]:
    """Cells that join up the pieces of one part, along the inkiest paths between them."""
    start = min(own)
    came_from, queue = {start: start}, [(0, start)]
    added: set[Cell] = set()
    while queue:
        cost, cell = heapq.heappop(queue)
        if cell in own:
            cost, step = 0, came_from[cell]
            while step not in own:
                added.add(step)
                step = came_from[step]
        for other in beside(cell):
            if other in cover and other not in came_from:
                came_from[other] = cell
                toll = 0 if other in own else full - cover[other] + 1
                heapq.heappush(queue, (cost + toll, other))
    return added
