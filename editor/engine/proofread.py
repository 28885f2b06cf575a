"""What a careful reader would find wrong with a finished grid."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from editor.engine.backwards import Reversals
from editor.engine.line_reader import BLOCKED, MILD
from editor.engine.scanner import Scanner, Sighting, whole_grid
from editor.model.blocked import Rudeness
from editor.model.direction import BY_STEP
from editor.model.mask import Cell
from editor.model.puzzle import Puzzle

# A grid of one letter has half a million faults. Past these, more appear as the first are mended.
_MOST_OF_A_KIND = 300
_MOST_CLASHES_OF_A_WORD = 10
_MOST_PAIRS_WITH_A_DIGIT = 7  # with more, too few digits are left that can stand next to it


class Flaw(Enum):
    """The kinds of finding, the gravest first."""

    BLOCKED = auto()
    PAST_MESSAGE = auto()  # a blocked word in the leftover letters after the hidden message
    BACKWARDS = auto()  # an answer laid backwards spells a blocked word forwards
    TWICE = auto()
    DIRECTION = auto()  # one that the rules do not allow
    MILD = auto()  # a mildly rude word, in any of the places where a blocked one could be
    BOUND_TO_REPEAT = auto()  # a second copy that no filler could prevent, as among 10 to 19
    UNBROKEN = auto()  # the hidden message can be read at a glance
    INSIDE = auto()  # also readable inside another answer
    OVERLAP = auto()  # shares cells with another answer along their line
    CROSSING = auto()  # when the rules allow none


class Finding(NamedTuple):
    """A flaw, its cells in reading order, and the entries at fault."""

    flaw: Flaw
    cells: tuple[Cell, ...]
    word: int | None = None
    other: int | None = None


# The checks and then the export each ask. An entry goes when its puzzle does.
_found = WeakKeyDictionary[Puzzle, list[Finding]]()


def proofread(puzzle: Puzzle) -> list[Finding]:
    if puzzle not in _found:
        _found[puzzle] = _read(puzzle)
    return list(_found[puzzle])


def _read(puzzle: Puzzle) -> list[Finding]:
    scanner = whole_grid(puzzle, puzzle.letters)
    found = [*_chance_words(puzzle, scanner), *_backwards(puzzle), *_placements(puzzle)]
    if puzzle.answers and puzzle.message_reads and (spots := scanner.unbroken_message()):
        found.append(Finding(Flaw.UNBROKEN, tuple(scanner.lines.cells[spot] for spot in spots)))
    return found


def _chance_words(puzzle: Puzzle, scanner: Scanner) -> Iterator[Finding]:
    counts: Counter[Flaw] = Counter()
    crowded = _crowded_numbers(puzzle)
    for sighting in scanner.sightings():
        finding = _finding(scanner, sighting, crowded)
        if finding and not _is_number_read_astray(puzzle, finding):
            counts[finding.flaw] += 1
            if counts[finding.flaw] <= _MOST_OF_A_KIND:
                yield finding
            elif finding.flaw in (Flaw.BLOCKED, Flaw.TWICE):
                # Too many notes are no reason to stop, as an error may still follow them.
                return


def _crowded_numbers(puzzle: Puzzle) -> set[int]:
    pairs = [a for a in puzzle.answers if len(a.letters) == 2 and "".join(a.letters).isdigit()]
    uses = Counter(digit for pair in pairs for digit in set(pair.letters))
    crowded = {digit for digit in uses if uses[digit] > _MOST_PAIRS_WITH_A_DIGIT}
    return {pair.index for pair in pairs if not crowded.isdisjoint(pair.letters)}


def _is_number_read_astray(puzzle: Puzzle, finding: Finding) -> bool:
    """Nobody takes 43 for 34 unless numbers may run that way."""
    is_number = all(puzzle.letters[cell].isdigit() for cell in finding.cells)
    if finding.flaw is not Flaw.INSIDE or not is_number or len(finding.cells) < 2:
        return False
    (row, col), (next_row, next_col) = finding.cells[:2]
    return BY_STEP[next_row - row, next_col - col] not in puzzle.directions


def _finding(scanner: Scanner, sighting: Sighting, crowded: set[int]) -> Finding | None:
    word, inside = sighting.word, sighting.inside
    cells = tuple(scanner.lines.cells[spot] for spot in sighting.spots)
    if word not in (BLOCKED, MILD):
        if not inside:
            return Finding(Flaw.BOUND_TO_REPEAT if word in crowded else Flaw.TWICE, cells, word)
        is_itself = inside >> word & 1
        return None if is_itself else Finding(Flaw.INSIDE, cells, word, inside.bit_length() - 1)
    if not scanner.is_fault(sighting):
        return None
    if word == MILD:
        return Finding(Flaw.MILD, cells)
    return Finding(Flaw.PAST_MESSAGE if sighting.in_leftovers else Flaw.BLOCKED, cells)


def _backwards(puzzle: Puzzle) -> Iterator[Finding]:
    reversals = Reversals(puzzle)
    for answer in puzzle.answers:
        rudeness, span = reversals.exposed(answer.index, answer.placement.direction)
        if rudeness:
            flaw = Flaw.BACKWARDS if rudeness is Rudeness.BLOCKED else Flaw.MILD
            yield Finding(flaw, answer.cells[::-1][span], answer.index)


def _placements(puzzle: Puzzle) -> Iterator[Finding]:
    allowed, may_cross = puzzle.directions, puzzle.rules.crossings != "none"
    users: dict[Cell, list[tuple[int, int]]] = {}
    for answer in puzzle.answers:
        axis = answer.placement.direction.axis
        if answer.placement.direction not in allowed:
            yield Finding(Flaw.DIRECTION, answer.cells, answer.index)
        met = {user for cell in answer.cells for user in users.get(cell, ())}
        clashing = (user for user in sorted(met) if user[1] == axis or not may_cross)
        for other, other_axis in islice(clashing, _MOST_CLASHES_OF_A_WORD):
            flaw = Flaw.OVERLAP if other_axis == axis else Flaw.CROSSING
            yield Finding(flaw, answer.cells, answer.index, other)
        for cell in answer.cells:
            users.setdefault(cell, []).append((answer.index, axis))
