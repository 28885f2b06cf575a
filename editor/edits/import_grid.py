"""A finished grid and its list, turned into an editable puzzle with every letter unchanged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from editor.engine.scanner import BLOCKED, Scanner
from editor.model.direction import BY_STEP
from editor.model.mask import Cell
from editor.model.phrases import counted, named
from editor.model.puzzle import Entry, Grid, Placement, Puzzle
from editor.model.rules import Rules


@dataclass(frozen=True)
class Solution:
    puzzle: Puzzle
    missing: list[str]
    repeated: list[str]

    def in_place_of(self, old: Puzzle, title: str) -> Puzzle:
        """Keeping the author's worksheet options and blocked words."""
        rules = replace(self.puzzle.rules, own_blocked=old.rules.own_blocked)
        return replace(self.puzzle, title=title, rules=rules, sheet=old.sheet)

    @property
    def leftover_letters(self) -> str:
        return "".join(self.puzzle.letters[cell] for cell in self.puzzle.leftover)

    @property
    def summary(self) -> str:
        total = counted(len(self.puzzle.entries), "word")
        parts = [f"Found {len(self.puzzle.answers)} of {total}."]
        parts += [f"Missing: {named(self.missing, 12)}."] * bool(self.missing)
        parts += [f"Found more than once: {named(self.repeated, 12)}."] * bool(self.repeated)
        return " ".join(parts)


def solve(grid: Grid, entries: Sequence[Entry], language: str = "") -> Solution:
    """Many grids are printed without the accents that their lists have, so both ways are tried."""
    spellings = [Rules(language=language), Rules(language=language, drop_accents=True)]
    if not language:
        spellings.append(Rules(language="en", drop_accents=True))  # in which Ñ, too, is an accent
    solutions = (_solve(Puzzle(grid, tuple(entries), rules=rules)) for rules in spellings)
    return min(solutions, key=lambda solution: len(solution.missing))


def _solve(puzzle: Puzzle) -> Solution:
    scanner = Scanner(puzzle, (), range(len(puzzle.entries)))
    scanner.fill(puzzle.letters)
    places: list[list[list[Cell]]] = [[] for _ in puzzle.entries]
    for sighting in scanner.sightings():
        if sighting.word != BLOCKED:
            places[sighting.word].append([scanner.lines.cells[spot] for spot in sighting.spots])

    entries, repeated = list(puzzle.entries), set()
    taken: dict[Cell, list[frozenset[Cell]]] = {}
    # Longest first, so that "rain" is not taken to be the end of "train".
    for index in sorted(range(len(entries)), key=lambda i: -len(puzzle.words[i])):
        own = [
            cells
            for cells in places[index]
            if not any(other.issuperset(cells) for other in taken.get(cells[0], ()))
        ]
        mirror = puzzle.words[index][::-1]
        # Each place of "was" is also a place of "saw", and each needs one.
        shared = mirror in puzzle.words[index + 1 :]
        if len(own) > 1 + shared:
            repeated.add(index)
        if cells := next(iter(own or places[index]), None):
            step = (cells[1][0] - cells[0][0], cells[1][1] - cells[0][1])
            placement = Placement(*cells[0], BY_STEP[step])
            entries[index] = replace(entries[index], placement=placement)
            for cell in cells:
                taken.setdefault(cell, []).append(frozenset(cells))
    return Solution(
        replace(puzzle, entries=tuple(entries)),
        [entry.text for entry in entries if not entry.placement],
        [entries[index].text for index in sorted(repeated)],
    )
