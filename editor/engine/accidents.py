"""Where a grid spells, by accident, a word that a pupil could take for an answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from editor.engine.lookalikes import Lookalike, lookalikes_of_answers
from editor.engine.scanner import Scanner
from editor.model.direction import BY_STEP
from editor.model.puzzle import Puzzle


class Accident(NamedTuple):
    """A lookalike that can be read in the grid."""

    word: Lookalike
    spots: Sequence[int]  # in the order that it reads


def accidents(puzzle: Puzzle, scanner: Scanner) -> Iterator[Accident]:
    """In the directions in which pupils will look, on a scanner of the `whole_grid`. What lies
    within one answer, or within the hidden message, is no accident."""
    found = list(scanner.lookalikes())
    if not found:
        return
    lookalikes = lookalikes_of_answers(puzzle)
    ways = {*puzzle.directions, *(answer.placement.direction for answer in puzzle.answers)}
    for word, spots in found:
        cells = [scanner.lines.cells[spot] for spot in spots]
        (row, col), (next_row, next_col) = cells[:2]
        way = BY_STEP[next_row - row, next_col - col]
        is_looked_for = way in ways or (word == word[::-1] and way.opposite in ways)
        if is_looked_for and not all(cell in puzzle.message_cells for cell in cells):
            yield Accident(lookalikes[word], spots)
