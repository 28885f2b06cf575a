"""From a wobbly drag, or from taps, to a straight run of cells."""

import math
from itertools import takewhile

from editor.model.direction import Direction
from editor.model.mask import Cell, Mask
from editor.model.puzzle import Placement


def snap(start: Cell, pointer: tuple[float, float], mask: Mask) -> tuple[Cell, ...]:
    """The run from `start` toward the pointer, in the nearest of the eight directions.

    The pointer is a row and a column, whole at a cell's centre. The run stops at the edge or at a
    disabled cell, and is empty if it starts on one.
    """
    down, right = pointer[0] - start[0], pointer[1] - start[1]
    direction = Direction.E.turned(round(math.atan2(down, right) / (math.pi / 4)))
    row_step, col_step = direction.row_step, direction.col_step
    reach = (down * row_step + right * col_step) / (row_step**2 + col_step**2)
    # Halves go up, as in JavaScript, and not to the even number.
    length = min(math.floor(reach + 0.5) + 1, max(mask.rows, mask.cols))
    run = Placement(*start, direction).cells(length)
    return tuple(takewhile(lambda cell: cell in mask.open, run))


def run_between(first: Cell, last: Cell, mask: Mask) -> tuple[Cell, ...]:
    """Empty unless the two lie on one unbroken line."""
    run = snap(first, last, mask)
    return run if run[-1:] == (last,) else ()


def trail_after(trail: tuple[Cell, ...], cell: Cell, mask: Mask) -> tuple[Cell, ...]:
    """The letters tapped in turn along one line, now that this one is tapped too.

    Any other tap starts a new trail, so a stray one never puts the later ones out of step.
    """
    if not trail:
        return (cell,)
    if cell == trail[-1]:
        return trail
    if run_between(trail[0], cell, mask) == (*trail, cell):
        return (*trail, cell)
    return (trail[-1], cell) if len(run_between(trail[-1], cell, mask)) == 2 else (cell,)
