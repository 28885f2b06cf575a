"""What a careful reader would find wrong with a finished grid."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from editor.engine.scanner import BLOCKED, whole_grid
from editor.model.mask import Cell
from editor.model.puzzle import Puzzle


class Flaw(Enum):
    BLOCKED = auto()
    TWICE = auto()
    DIRECTION = auto()  # one that the rules do not allow
    INSIDE = auto()  # also readable inside another answer
    OVERLAP = auto()  # shares cells with another answer along their line
    CROSSING = auto()  # when the rules allow none


@dataclass(frozen=True)
class Finding:
    flaw: Flaw
    cells: tuple[Cell, ...]
    word: int | None = None
    other: int | None = None


def proofread(puzzle: Puzzle) -> list[Finding]:
    return [*_chance_words(puzzle), *_placements(puzzle)]


def _chance_words(puzzle: Puzzle) -> Iterator[Finding]:
    scanner = whole_grid(puzzle, puzzle.letters)
    for sighting in scanner.sightings():
        cells = tuple(scanner.lines.cells[spot] for spot in sighting.spots)
        if sighting.word == BLOCKED:
            if scanner.is_fault(sighting):
                yield Finding(Flaw.BLOCKED, cells)
        elif not sighting.inside:
            yield Finding(Flaw.TWICE, cells, sighting.word)
        elif not sighting.inside >> sighting.word & 1:
            yield Finding(Flaw.INSIDE, cells, sighting.word, sighting.inside.bit_length() - 1)


def _placements(puzzle: Puzzle) -> Iterator[Finding]:
    allowed = puzzle.directions
    users: dict[Cell, list[tuple[int, int]]] = {}
    for answer in puzzle.answers:
        axis = answer.placement.direction.axis
        if answer.placement.direction not in allowed:
            yield Finding(Flaw.DIRECTION, answer.cells, answer.index)
        met = {user for cell in answer.cells for user in users.get(cell, ())}
        for other, other_axis in sorted(met):
            if other_axis == axis:
                yield Finding(Flaw.OVERLAP, answer.cells, answer.index, other)
            elif puzzle.rules.crossings == "none":
                yield Finding(Flaw.CROSSING, answer.cells, answer.index, other)
        for cell in answer.cells:
            users.setdefault(cell, []).append((answer.index, axis))
