"""A finished grid and its list, turned into an editable puzzle with every letter unchanged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from editor.engine.scanner import Scanner
from editor.model.direction import BY_STEP
from editor.model.hidden_part import with_hidden_parts
from editor.model.letters import characters
from editor.model.limits import MAX_SIDE
from editor.model.mask import Cell
from editor.model.phrases import named
from editor.model.puzzle import Entry, Grid, Placement, Puzzle
from editor.model.rules import Rules
from editor.model.translation import tr, tr_count


@dataclass(frozen=True)
class Solution:
    """A finished grid as a puzzle, and the words that it lacks or holds twice."""

    puzzle: Puzzle
    missing: list[str]
    repeated: list[str]

    def in_place_of(self, old: Puzzle, title: str) -> Puzzle:
        """Keeping the author's worksheet options, blocked words and levels."""
        rules = replace(self.puzzle.rules, own_blocked=old.rules.own_blocked)
        return replace(
            self.puzzle,
            title=title,
            rules=rules,
            sheet=old.sheet,
            support=old.support,
            challenge=old.challenge,
            levels_from=old.levels_from,
        )

    @property
    def leftover_letters(self) -> str:
        return "".join(self.puzzle.letters[cell] for cell in self.puzzle.leftover)

    @property
    def summary(self) -> str:
        found, total = len(self.puzzle.answers), len(self.puzzle.entries)
        parts = [
            tr_count(
                "Found {found} of {count} word.",
                "Found {found} of {count} words.",
                total,
                found=found,
            )
        ]
        if self.missing:
            parts.append(tr("Missing: {names}.", names=named(self.missing, 12)))
        if self.repeated:
            parts.append(tr("Found more than once: {names}.", names=named(self.repeated, 12)))
        return " ".join(parts)


def solve(grid: Grid, entries: Sequence[Entry], language: str = "") -> Solution:
    """Many grids are printed without the accents that their lists have, so both ways are tried."""
    cells = {cell for row in grid for cell in row if cell}
    tiles = tuple(sorted(cell for cell in cells if len(characters(cell)) > 1))
    own = Rules(language=language, tiles=tiles)
    spellings = [own, replace(own, drop_accents=True)]
    if not language:  # Spanish keeps Ñ when accents are dropped, but English makes it N
        spellings.append(replace(own, language="en", drop_accents=True))
    puzzles = (Puzzle(grid, tuple(entries), rules=rules) for rules in spellings)
    solutions = (_solve(_as_hidden(_with_clues_as_words(puzzle))) for puzzle in puzzles)
    return max(solutions, key=lambda solution: len(solution.puzzle.answers))


def _are_in(puzzle: Puzzle, entries: Sequence[Entry]) -> list[bool]:
    trial = replace(puzzle, entries=tuple(entries))
    return [bool(found) for found in _places(trial)]


def _with_clues_as_words(puzzle: Puzzle) -> Puzzle:
    """A list printed in two columns reads as words and clues. The grid shows which it is."""
    clues = [entry.clue for entry in puzzle.entries if entry.clue]
    short = [Entry(clue) for clue in clues if len(clue) <= MAX_SIDE and len(puzzle.spell(clue)) > 2]
    if not short or 3 * sum(_are_in(puzzle, short)) < 2 * len(clues):
        return puzzle
    both = [e for old in puzzle.entries for e in (old._replace(clue=""), Entry(old.clue)) if e.text]
    words = {puzzle.spell_entry(entry): entry for entry in both}
    return replace(puzzle, entries=tuple(e for word, e in words.items() if len(word) > 1))


def _as_hidden(puzzle: Puzzle) -> Puzzle:
    """With as much of each entry hidden as the grid has: LECHIEN, or only CHIEN."""
    whole = [entry._replace(hidden="") for entry in puzzle.entries]
    bare = with_hidden_parts(whole, puzzle.rules.language, drop_articles=True)
    if whole == bare == list(puzzle.entries):
        return puzzle
    chosen = list(puzzle.entries)
    for forms in (bare, puzzle.entries, whole):  # the longest that is found comes last, and wins
        for index, is_found in enumerate(_are_in(puzzle, forms)):
            others = (puzzle.spell_entry(e) for k, e in enumerate(chosen) if k != index)
            if is_found and forms[index] != chosen[index]:
                is_repeat = puzzle.spell_entry(forms[index]) in others
                chosen[index] = chosen[index] if is_repeat else forms[index]
    return replace(puzzle, entries=tuple(chosen))


def _places(puzzle: Puzzle) -> list[list[list[Cell]]]:
    """For each entry, the cells of every place where it reads."""
    scanner = Scanner(puzzle, (), range(len(puzzle.entries)))
    scanner.fill(puzzle.letters)
    places: list[list[list[Cell]]] = [[] for _ in puzzle.entries]
    for sighting in scanner.places():
        places[sighting.word].append([scanner.lines.cells[spot] for spot in sighting.spots])
    return places


def _solve(puzzle: Puzzle) -> Solution:
    places = _places(puzzle)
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
            entries[index] = entries[index]._replace(placement=placement)
            for cell in cells:
                taken.setdefault(cell, []).append(frozenset(cells))
    return Solution(
        replace(puzzle, entries=tuple(entries)),
        [entry.text for entry in entries if not entry.placement],
        [entries[index].text for index in sorted(repeated)],
    )
