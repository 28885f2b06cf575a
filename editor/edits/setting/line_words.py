"""The words that fit along a line of cells."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from editor.edits.setting.vetting import Vetting, is_worth_volunteering, suited
from editor.edits.setting.word_pools import common_words, theme_words
from editor.engine.trial import Trial
from editor.model.letters import Letters
from editor.model.limits import MAX_WORDS
from editor.model.puzzle import Entry, Placement, Puzzle
from editor.model.translation import tr

_MOST_OF_A_KIND = 24
_SPARE = 8  # tried as well, as some will not be clean
_ENOUGH = 6  # with fewer words that fill the line, shorter ones are offered too


class Origin(Enum):
    """Where a suggested word comes from, in the order that they are offered."""

    WAITING = auto()
    THEME = auto()
    COMMON = auto()


@dataclass(frozen=True)
class LineWord:
    """A word that can go on the line, and where."""

    entry: Entry
    placement: Placement
    source: Origin
    fills_line: bool

    @property
    def heading(self) -> str:
        if not self.fills_line:
            return tr("Shorter words")
        return {
            Origin.WAITING: tr("Waiting in your list"),
            Origin.THEME: tr("On your theme"),
            Origin.COMMON: tr("Common words"),
        }[self.source]


def words_for_line(puzzle: Puzzle, start: Placement, length: int) -> list[LineWord]:
    """Those that fill the line, by their source, and then shorter ones. A word reads the way that
    the line was drawn, or back along it if only that fits or is allowed."""
    cells = start.cells(length)
    if not puzzle.mask.open.issuperset(cells):
        return []
    ways = [start, Placement(*cells[-1], start.direction.opposite)]
    line = _Line(puzzle, [w for w in ways if w.direction in puzzle.directions] or [start], length)
    sources = [Origin.WAITING] if len(puzzle.entries) >= MAX_WORDS else list(Origin)
    found = [word for source in sources for word in line.words(source, fill=True)]
    for source in sources:
        if source is Origin.WAITING or len(found) < _ENOUGH:
            found += line.words(source, fill=False)
    return found


class _Line:
    """Sifts words by their letters, which is quick, and proofreads only those that are left."""

    def __init__(self, puzzle: Puzzle, ways: list[Placement], length: int) -> None:
        self._puzzle, self._ways, self._length = puzzle, ways, length
        taken = {**puzzle.covered, **puzzle.fixed_letters}
        patterns = [[taken.get(cell) for cell in way.cells(length)] for way in ways]
        # By a word's length: the letters that are there already, wherever it could start.
        self._needs = {
            size: {
                tuple((k, x) for k, x in enumerate(pattern[start : start + size]) if x)
                for pattern in patterns
                for start in range(length - size + 1)
            }
            for size in range(length + 1)
        }
        self._pools: dict[Origin, Sequence[Entry]] = {
            Origin.WAITING: [puzzle.entries[index] for index in puzzle.waiting],
            Origin.THEME: theme_words(puzzle),
            Origin.COMMON: common_words(puzzle),
        }
        self._vetting = Vetting(puzzle)
        self._offered: set[Letters] = set()
        self._rng = random.Random(0)

    def words(self, source: Origin, fill: bool) -> list[LineWord]:
        puzzle = self._puzzle
        entries = list(islice(self._candidates(source, fill), _MOST_OF_A_KIND + _SPARE))
        if not entries:
            return []
        trial = Trial(puzzle, extra=[puzzle.spell_entry(entry) for entry in entries])
        found = []
        for word, entry in zip(trial.words, entries, strict=True):
            starts = self._length - len(puzzle.spell_entry(entry)) + 1
            for way in self._ways:
                slots = trial.slots(word, [way.direction]) & trial.slots_along(way, starts)
                if opening := next(trial.openings(word, slots, self._rng), None):
                    found.append(LineWord(entry, opening.placement, source, fill))
                    break
            if len(found) == _MOST_OF_A_KIND:
                break
        return sorted(found, key=lambda word: word.placement.direction != self._ways[0].direction)

    def _candidates(self, source: Origin, fill: bool) -> Iterator[Entry]:
        pool = self._pools[source]
        if fill:
            sized = [entry for entry in pool if self._size(entry) == self._length]
        else:
            sized = [entry for entry in pool if self._size(entry) < self._length]
            sized.sort(key=self._size, reverse=True)
        for entry in sized if source is Origin.WAITING else suited(self._puzzle, sized):
            letters = self._puzzle.spell_entry(entry)
            if self._matches(letters) and self._may_offer(entry, source):
                self._offered.add(letters)
                yield entry

    def _size(self, entry: Entry) -> int:
        """In cells. Spelling thousands of words is slow, and most have a cell for each letter."""
        text = entry.sought
        is_plain = text.isascii() and text.isalpha() and not self._puzzle.rules.tiles
        return len(text if is_plain else self._puzzle.spell_entry(entry))

    def _matches(self, letters: Letters) -> bool:
        for needs in self._needs.get(len(letters), ()):
            for position, letter in needs:
                if letters[position] != letter:
                    break
            else:
                return letters not in self._offered
        return False

    def _may_offer(self, entry: Entry, source: Origin) -> bool:
        if source is Origin.WAITING:
            return True
        is_welcome = source is Origin.THEME or is_worth_volunteering(self._puzzle, entry)
        return is_welcome and self._vetting.admits(entry)
