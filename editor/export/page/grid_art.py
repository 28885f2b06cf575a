"""The grid of letters, as the pupil sees it and as the key shows it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from statistics import median

from editor.art.figures import BLACK, Figure
from editor.art.paths import Point, boundaries, capsule, circle, polyline, rounded
from editor.export.page.blocks import Block, Text
from editor.export.page.text_runs import Run, font_for, lettered
from editor.model.colours import word_colour
from editor.model.errors import UserError
from editor.model.listing import shown_letter
from editor.model.mask import Cell
from editor.model.puzzle import Puzzle
from editor.model.sheet import Font, GridStyle

LARGE_PRINT = 24.0  # points
_LETTER, _TIGHT_LETTER, _KEY_LETTER = 0.62, 0.78, 0.54  # a letter's size, as a share of its cell
LARGE_PRINT_CELL = LARGE_PRINT / _TIGHT_LETTER + 0.01  # rounding must not leave it short
RIM = 1.0  # room for the half of the outline that lies outside the cells
_CAPSULE = 0.35  # any wider, and words on neighbouring diagonals would run into each other
_FADED, _SHADE = "#858585", "#d9d9d9"


@dataclass(frozen=True)
class Extent:
    """The rows and columns that hold the open cells."""

    top: int
    left: int
    rows: int
    cols: int

    @staticmethod
    def of(puzzle: Puzzle) -> "Extent":
        if not puzzle.letters:
            raise UserError(
                "Every cell of the grid is switched off, so there is nothing to print. "
                "Switch some cells on, or choose a shape."
            )
        rows, cols = zip(*puzzle.letters, strict=True)
        top, left = min(rows), min(cols)
        return Extent(top, left, max(rows) - top + 1, max(cols) - left + 1)

    def cell_within(self, width: float, height: float) -> float:
        return min((width - 2 * RIM) / self.cols, (height - 2 * RIM) / self.rows)

    def size(self, cell: float) -> tuple[float, float]:
        return self.cols * cell + 2 * RIM, self.rows * cell + 2 * RIM

    def point(self, row: float, col: float, cell: float) -> Point:
        return RIM + (col - self.left) * cell, RIM + (row - self.top) * cell

    def centre(self, at: Cell, cell: float) -> Point:
        return self.point(at[0] + 0.5, at[1] + 0.5, cell)


def letter_size(puzzle: Puzzle, cell: float) -> float:
    """On the pupil's page. Large print sets letters closer where that reaches its size."""
    if puzzle.sheet.large_print:
        return max(_LETTER * cell, min(LARGE_PRINT, _TIGHT_LETTER * cell))
    return _LETTER * cell


def sheet_font(puzzle: Puzzle) -> Font:
    """The chosen font, unless it lacks some of the grid's letters."""
    letters = (shown_letter(puzzle, letter) for letter in set(puzzle.letters.values()))
    return font_for("".join(letters), puzzle.sheet.font)


def pupil_grid(puzzle: Puzzle, cell: float) -> Block:
    extent = Extent.of(puzzle)
    ink: list[Text | Figure] = []
    if puzzle.sheet.mark_first_letters:
        # Sorted, so that the order of drawing does not say which word starts where.
        starts = sorted({answer.cells[0] for answer in puzzle.answers if not answer.entry.bonus})
        rings = tuple(circle(extent.centre(start, cell), 0.44 * cell) for start in starts)
        ink += [Figure((ring,), _pen(cell) * 0.7) for ring in rings]
    ink += _borders(puzzle.mask.open, puzzle.sheet.grid_style, extent, cell, BLACK)
    ink += (text for _, text in _letters(puzzle, cell, letter_size(puzzle, cell), 0.82 * cell))
    return Block(*extent.size(cell), tuple(ink))


def key_grid(puzzle: Puzzle, cell: float) -> Block:
    """Words are outlined and never filled, so each stays clear in grey where they cross."""
    extent, radius = Extent.of(puzzle), _CAPSULE * cell
    ink: list[Text | Figure] = []
    ink += _borders(puzzle.mask.open, puzzle.sheet.grid_style, extent, cell, _FADED)
    for start in sorted({answer.cells[0] for answer in puzzle.answers}):
        # The ring still marks the first letter when a photocopier loses the shading.
        disc = circle(extent.centre(start, cell), radius)
        ink.append(Figure((disc,), 0.4 * _pen(cell), fill=_SHADE))
    for answer in puzzle.answers:
        ends = extent.centre(answer.cells[0], cell), extent.centre(answer.cells[-1], cell)
        outline = (capsule(*ends, radius),)
        if puzzle.sheet.colour_key:
            ink.append(Figure(outline, 1.4 * _pen(cell), word_colour(answer.index)))
        else:
            ink.append(Figure(outline, 0.85 * _pen(cell)))
    for at, text in _letters(puzzle, cell, _KEY_LETTER * cell, 1.75 * radius):
        ink.append(text if at in puzzle.covered else text._replace(colour=_FADED))
    return Block(*extent.size(cell), tuple(ink))


def _pen(cell: float) -> float:
    return min(0.045 * cell + 0.1, 1.4)


@lru_cache(maxsize=8)
def _borders(
    cells: frozenset[Cell], style: GridStyle, extent: Extent, cell: float, colour: str
) -> tuple[Figure, ...]:
    if style == "letters":
        return ()
    loops = [[extent.point(y, x, cell) for x, y in loop] for loop in boundaries(cells)]
    if style == "outline":
        return (Figure(tuple(rounded(loop, 0.3 * cell) for loop in loops), _pen(cell), colour),)
    shared_sides = tuple(
        polyline(extent.point(*neighbour, cell), extent.point(row + 1, col + 1, cell))
        for row, col in sorted(cells)
        for neighbour in ((row + 1, col), (row, col + 1))
        if neighbour in cells
    )
    edges = tuple(polyline(*loop, loop[0]) for loop in loops)
    inner = (Figure(shared_sides, 0.4 * _pen(cell), colour),) if shared_sides else ()
    return (*inner, Figure(edges, _pen(cell), colour))


def _letters(puzzle: Puzzle, cell: float, size: float, room: float) -> Iterator[tuple[Cell, Text]]:
    extent, font = Extent.of(puzzle), sheet_font(puzzle)
    runs = {
        letter: lettered(shown_letter(puzzle, letter), font)
        for letter in set(puzzle.letters.values())
    }
    # Letters share a baseline, placed so that the usual one is in the middle of its cell.
    middle = median(_middle(run) for run in runs.values())
    settings = {letter: _in_cell(run, middle, room, size) for letter, run in runs.items()}
    for at, letter in puzzle.letters.items():
        x, y = extent.centre(at, cell)
        left, down, fitted = settings[letter]
        yield at, Text(runs[letter], x - left, y + down, fitted)


def _middle(run: Run) -> float:
    return 0.28 if run.font and run.text.islower() else (run.rise - run.drop) / 2


def _in_cell(run: Run, middle: float, room: float, size: float) -> tuple[float, float, float]:
    """Offsets from the cell's centre, and a size: a wide or tall cluster is made to fit."""
    size = min(size, room / max(run.width, run.rise + run.drop, 0.1))
    down = min(max(middle * size, run.rise * size - room / 2), room / 2 - run.drop * size)
    return run.width * size / 2, down, size
