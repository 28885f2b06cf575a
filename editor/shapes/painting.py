"""The cells that each paint tool covers."""

from collections.abc import Collection, Iterable
from itertools import product

from editor.model.mask import Cell, Mask


def line(a: Cell, b: Cell) -> frozenset[Cell]:
    """With no gaps, and the same whichever end it is drawn from."""
    (row, col), (last_row, last_col) = sorted((a, b))
    down, across = last_row - row, last_col - col
    steps = max(down, abs(across), 1)
    return frozenset(
        (row + round(down * k / steps), col + round(across * k / steps)) for k in range(steps + 1)
    )


def rectangle(a: Cell, b: Cell) -> frozenset[Cell]:
    return frozenset(product(_between(a[0], b[0]), _between(a[1], b[1])))


def ellipse(a: Cell, b: Cell) -> frozenset[Cell]:
    """Filled, and touching all four sides of the box with these corners."""
    height, width = abs(a[0] - b[0]) + 1, abs(a[1] - b[1]) + 1

    def inside(cell: Cell) -> bool:
        # In half cells from the centre, which is a whole number in odd and even boxes alike.
        y, x = abs(2 * cell[0] - a[0] - b[0]), abs(2 * cell[1] - a[1] - b[1])
        # A shade smaller than the box, which makes small circles rounder.
        return min(x, y) <= 1 or (y / (height - 0.2)) ** 2 + (x / (width - 0.2)) ** 2 <= 1

    return frozenset(filter(inside, rectangle(a, b)))


def flood(mask: Mask, cell: Cell) -> frozenset[Cell]:
    """The cells joined to this one side by side that are open, or disabled, as it is."""
    alike = mask.open if cell in mask.open else Mask.full(mask.rows, mask.cols).open - mask.open
    return next((region for region in regions(alike) if cell in region), frozenset())


def mirrored(
    cells: Iterable[Cell], mask: Mask, left_right: bool, top_bottom: bool
) -> frozenset[Cell]:
    """The cells together with their reflections in the middle of the grid."""
    result = frozenset(cells)
    if left_right:
        result |= {(row, mask.cols - 1 - col) for row, col in result}
    if top_bottom:
        result |= {(mask.rows - 1 - row, col) for row, col in result}
    return result


def beside(cell: Cell) -> tuple[Cell, ...]:
    row, col = cell
    return (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)


def regions(cells: Collection[Cell]) -> list[frozenset[Cell]]:
    """The groups of cells that are joined side by side."""
    unseen, found = set(cells), []
    while unseen:
        region = [unseen.pop()]
        for cell in region:
            for other in beside(cell):
                if other in unseen:
                    unseen.remove(other)
                    region.append(other)
        found.append(frozenset(region))
    return found


def _between(a: int, b: int) -> range:
    return range(min(a, b), max(a, b) + 1)
