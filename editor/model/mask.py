"""The shape of a grid, and the picture that a shape can be drawn from again at another size."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from editor.model.errors import UserError
from editor.model.grid_size import is_allowed_size
from editor.model.limits import MAX_SIDE, MAX_STENCIL_SIDE, MIN_SIDE
from editor.model.translation import tr

Cell = tuple[int, int]  # row, column


def check_size(rows: int, cols: int) -> None:
    if not is_allowed_size(rows, cols):
        raise UserError(
            tr(
                "A grid has {least} to {most} rows and columns, not {rows} × {cols}. "
                "Choose a size within that limit.",
                least=MIN_SIDE,
                most=MAX_SIDE,
                rows=rows,
                cols=cols,
            )
        )


class Mask(NamedTuple):
    """A grid's size, and which of its cells hold letters."""

    rows: int
    cols: int
    open: frozenset[Cell]

    @staticmethod
    @lru_cache(maxsize=64)  # finding a puzzle's size asks for every square
    def full(rows: int, cols: int) -> "Mask":
        return Mask(rows, cols, frozenset(product(range(rows), range(cols))))

    @property
    def is_full(self) -> bool:
        return len(self.open) == self.rows * self.cols

    def holds(self, cell: Cell) -> bool:
        """Whether the cell is on the grid at all, open or disabled."""
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def flipped(self, left_right: bool) -> "Mask":
        """Left to right, or else top to bottom."""
        cells = (
            (row, self.cols - 1 - col) if left_right else (self.rows - 1 - row, col)
            for row, col in self.open
        )
        return self._replace(open=frozenset(cells))


@dataclass(frozen=True)
class Stencil:
    """A silhouette in finer detail than any grid, cropped to its ink.

    Each row of pixels is the ascending x positions at which ink starts and stops, in turn.
    `min_size` is the least number of cells along its longer side at which it can be recognised.
    """

    name: str
    width: int
    rows: tuple[tuple[int, ...], ...]
    min_size: int = MIN_SIDE

    def __post_init__(self) -> None:
        sides_fit = all(0 < side <= MAX_STENCIL_SIDE for side in (self.width, len(self.rows)))
        rows_fit = all(
            len(row) % 2 == 0
            and list(row) == sorted(set(row))
            and all(0 <= x <= self.width for x in row)
            for row in self.rows
        )
        if not (sides_fit and rows_fit and any(self.rows) and self.min_size <= MAX_SIDE):
            raise ValueError(tr("the outline of its shape makes no sense"))

    def flipped(self, left_right: bool) -> "Stencil":
        if not left_right:
            return replace(self, rows=self.rows[::-1])
        rows = tuple(tuple(self.width - x for x in reversed(row)) for row in self.rows)
        return replace(self, rows=rows)
