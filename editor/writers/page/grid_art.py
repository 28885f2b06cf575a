"""The grid of letters, as the pupil sees it and as the key shows it."""

from collections.abc import Iterator
from functools import lru_cache
from math import floor
from statistics import fmean, median

from editor.art.figures import BLACK, Art, Figure, Placed
from editor.art.fonts import Typeface
from editor.art.paths import Point, boundaries, capsule, circle, moved, polyline, rounded
from editor.model.letters import characters
from editor.model.mask import Cell
from editor.writers.content import Frame, Grid, Look
from editor.writers.page.blocks import Block, Ink, Text
from editor.writers.page.extent import NUMBERS, extent_of, letter_size
from editor.writers.page.text_runs import Run, font_for, lettered

# As shares of a cell.
_KEY_LETTER = 0.54
_TILED_LETTER = 0.52  # small enough that "sh" need not be smaller than the "a" beside it
_CAPSULE = 0.35  # any wider, and words on neighbouring diagonals would run into each other
_FADED, _SHADE, _NUMBER = "#858585", "#d9d9d9", "#555555"


def grid_font(grid: Grid, look: Look) -> Typeface:
    """The chosen font, unless it lacks some of the grid's letters."""
    return font_for("".join(set(grid.letters.values())), look.font)


def pupil_grid(grid: Grid, look: Look, cell: float) -> Block:
    extent, font = extent_of(grid.frame), grid_font(grid, look)
    ink = [*_backdrop(grid.frame, cell)]
    rings = (circle(extent.centre(start, cell), 0.44 * cell) for start in grid.starts)
    ink += [Figure((ring,), _pen(cell) * 0.7) for ring in rings]
    ink += _borders(grid.frame, cell, BLACK)
    ink += (text for _, text in _letters(grid, font, cell, letter_size(look, cell), 0.82 * cell))
    return Block(*extent.size(cell), (*ink, *_numbers(grid.frame, font, cell)))


def key_grid(grid: Grid, look: Look, cell: float) -> Block:
    """Words are outlined and never filled, so each stays clear in grey where they cross."""
    extent, font, radius = extent_of(grid.frame), grid_font(grid, look), _CAPSULE * cell
    ink = [*_backdrop(grid.frame, cell), *_borders(grid.frame, cell, _FADED)]
    ring = circle((0, 0), radius)
    for start in sorted({answer.cells[0] for answer in grid.answers}):
        # The ring still marks the first letter when a photocopier loses the shading.
        disc = moved(ring, extent.centre(start, cell))
        ink.append(Figure((disc,), 0.4 * _pen(cell), fill=_SHADE))
    for answer in grid.answers:
        ends = extent.centre(answer.cells[0], cell), extent.centre(answer.cells[-1], cell)
        pen = (1.4 if answer.colour else 0.85) * _pen(cell)
        ink.append(Figure((capsule(*ends, radius),), pen, answer.colour or BLACK))
    covered = {at for answer in grid.answers for at in answer.cells}
    for at, text in _letters(grid, font, cell, _KEY_LETTER * cell, 1.75 * radius):
        ink.append(text if at in covered else Text(*text[:4], _FADED))
    return Block(*extent.size(cell), (*ink, *_numbers(grid.frame, font, cell)))


def _pen(cell: float) -> float:
    return min(0.045 * cell + 0.1, 1.4)


@lru_cache(maxsize=8)
def _backdrop(frame: Frame, cell: float) -> tuple[Ink, ...]:
    extent = extent_of(frame)
    if placed := frame.artwork:
        x, y = extent.point(placed.y, placed.x, cell)
        return (placed._replace(x=x, y=y, scale=placed.scale * cell),)
    if not frame.tint or frame.lines == "letters":
        return ()
    edge = _edge(frame, cell, BLACK)._replace(line=0, fill=frame.tint, even_odd=True)
    return (_stored_once(edge, frame, cell),)


@lru_cache(maxsize=8)
def _borders(frame: Frame, cell: float, colour: str) -> tuple[Ink, ...]:
    if frame.lines == "letters":
        return ()
    edge = _edge(frame, cell, colour)
    if frame.lines == "outline":
        return (_stored_once(edge, frame, cell), *_spots(edge, frame, cell))
    extent = extent_of(frame)
    shared_sides = tuple(
        polyline(extent.point(*neighbour, cell), extent.point(row + 1, col + 1, cell))
        for row, col in sorted(frame.cells)
        for neighbour in ((row + 1, col), (row, col + 1))
        if neighbour in frame.cells
    )
    return (Figure(shared_sides, 0.4 * _pen(cell), colour), edge) if shared_sides else (edge,)


def _spots(edge: Figure, frame: Frame, cell: float) -> Iterator[Figure]:
    """A hole of one cell, such as an eye, is filled in. As a ring it would be read as an O."""
    for contour in edge.contours if frame.outline else ():
        xs, ys = zip(*(point for step in contour for point in step), strict=True)
        left, top = extent_of(frame).point(0, 0, cell)
        middle = floor((fmean(ys) - top) / cell), floor((fmean(xs) - left) / cell)
        if max(max(xs) - min(xs), max(ys) - min(ys)) < 1.3 * cell and middle not in frame.cells:
            yield Figure((contour,), fill=edge.colour)


def _edge(frame: Frame, cell: float, colour: str) -> Figure:
    extent = extent_of(frame)
    if frame.outline:
        origin = extent.point(0, 0, cell)
        contours = tuple(moved(contour, origin, cell) for contour in frame.outline)
        return Figure(contours, 1.4 * _pen(cell), colour)
    loops = [[extent.point(y, x, cell) for x, y in loop] for loop in _loops(frame.cells)]
    if frame.lines == "outline":
        return Figure(tuple(rounded(loop, 0.3 * cell) for loop in loops), _pen(cell), colour)
    return Figure(tuple(polyline(*loop, loop[0]) for loop in loops), _pen(cell), colour)


@lru_cache(maxsize=8)  # the sheet, its key and every copy in a set have the same
def _loops(cells: frozenset[Cell]) -> list[list[Point]]:
    return list(boundaries(cells))


def _stored_once(edge: Figure, frame: Frame, cell: float) -> Ink:
    """A smooth outline has many curves, which a class set should not repeat on every page."""
    return Placed(Art(*extent_of(frame).size(cell), (edge,)), 0, 0, 1) if frame.outline else edge


def _numbers(frame: Frame, font: Typeface, cell: float) -> Iterator[Text]:
    if not frame.numbered:
        return
    extent, size = extent_of(frame), min(0.4 * cell, 14)
    top, left = extent.top + NUMBERS / 2, extent.left + NUMBERS / 2
    places = [(col, top, col + 0.5) for col in sorted({col for _, col in frame.cells})]
    places += [(row, row + 0.5, left) for row in sorted({row for row, _ in frame.cells})]
    for number, down, across in places:
        run, (x, y) = lettered(str(number + 1), font), extent.point(down, across, cell)
        yield Text(run, x - run.width * size / 2, y + 0.35 * size, size, _NUMBER)


def _letters(
    grid: Grid, font: Typeface, cell: float, size: float, room: float
) -> Iterator[tuple[Cell, Text]]:
    centres = _centres(grid.frame, cell)
    runs = {letter: lettered(letter, font) for letter in set(grid.letters.values())}
    if not runs:
        return
    if any(len(characters(letter)) > 1 for letter in runs):
        size = min(size, _TILED_LETTER * cell)
    # Letters share a baseline, placed so that the usual one is in the middle of its cell.
    middle = median(_middle(run) for run in runs.values())
    settings = {letter: _in_cell(run, middle, room, size) for letter, run in runs.items()}
    for at, letter in grid.letters.items():
        x, y = centres[at]
        left, down, fitted = settings[letter]
        yield at, Text(runs[letter], x - left, y + down, fitted)


@lru_cache(maxsize=8)
def _centres(frame: Frame, cell: float) -> dict[Cell, Point]:
    extent = extent_of(frame)
    return {at: extent.centre(at, cell) for at in frame.cells}


def _middle(run: Run) -> float:
    return 0.28 if run.font and run.text.islower() else (run.rise - run.drop) / 2


def _in_cell(run: Run, middle: float, room: float, size: float) -> tuple[float, float, float]:
    """Offsets from the cell's centre, and a size: a wide or tall cluster is made to fit."""
    size = min(size, room / max(run.width, run.rise + run.drop, 0.1))
    down = min(max(middle * size, run.rise * size - room / 2), room / 2 - run.drop * size)
    return run.width * size / 2, down, size
