"""The straight lines of a grid. Inside the engine a cell is a "spot": row * columns + column."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from editor.model.direction import Direction
from editor.model.mask import Cell
from editor.model.puzzle import Placement

# The direction along each axis in which spots grow.
FORWARDS = (Direction.E, Direction.SE, Direction.S, Direction.SW)


class Lines:
    """Every row, column and diagonal of a grid of this size, each as a range of spots."""

    def __init__(self, rows: int, cols: int) -> None:
        self.cols = cols
        self.size = rows * cols
        self.cells: list[Cell] = [divmod(spot, cols) for spot in range(self.size)]
        self.by_axis: list[list[range]] = [[] for _ in FORWARDS]
        for direction in FORWARDS:
            down, right = direction.row_step, direction.col_step
            for row, col in self.cells:
                if 0 <= row - down < rows and 0 <= col - right < cols:
                    continue  # not where a line starts
                room_across = {1: cols - col, 0: rows, -1: col + 1}[right]
                length = min(rows - row if down else cols, room_across)
                line = self.spots(Placement(row, col, direction), length)
                self.by_axis[direction.axis].append(line)
        self.all = [line for lines in self.by_axis for line in lines]
        # By their place in `all`, as a number is much quicker to hash than a range.
        self._through: list[list[int]] = [[] for _ in self.cells]
        for number, line in enumerate(self.all):
            for spot in line:
                self._through[spot].append(number)

    def through(self, spots: Iterable[int]) -> Iterator[range]:
        """Each line that takes in any of these spots, once."""
        numbers = chain.from_iterable(map(self._through.__getitem__, spots))
        return map(self.all.__getitem__, dict.fromkeys(numbers))

    def spot(self, cell: Cell) -> int:
        return cell[0] * self.cols + cell[1]

    def spots(self, placement: Placement, length: int) -> range:
        start = placement.row * self.cols + placement.col
        step = placement.direction.row_step * self.cols + placement.direction.col_step
        return range(start, start + step * length, step)


lines_of = lru_cache(maxsize=8)(Lines)
