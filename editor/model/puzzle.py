"""The puzzle: one frozen value that holds everything a file holds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from editor.model.artwork import Artwork, Asset
from editor.model.direction import Direction
from editor.model.language import Language
from editor.model.language_guess import Guess, guess_language
from editor.model.letters import Letters
from editor.model.mask import Cell, Mask, Stencil
from editor.model.rules import PRESETS, Preset, Rules
from editor.model.sheet import Level, Sheet
from editor.model.spelling import spell_text, spell_word

Grid = tuple[tuple[str | None, ...], ...]  # None is a disabled cell


class Placement(NamedTuple):
    """The cell of a word's first letter, and the way that it runs."""

    row: int
    col: int
    direction: Direction

    def shifted(self, down: int, right: int) -> "Placement":
        return Placement(self.row + down, self.col + right, self.direction)

    def cells(self, length: int) -> tuple[Cell, ...]:
        return _run(self.row, self.col, self.direction.row_step, self.direction.col_step, length)


class Entry(NamedTuple):
    """A word in the author's list, placed or not."""

    text: str  # as typed, and as the pupil reads it
    clue: str = ""
    placement: Placement | None = None
    pinned: bool = False
    bonus: bool = False  # in the grid and the key, but not in the pupil's list
    spelling_accepted: bool = False
    hidden: str = ""  # the part that goes in the grid, where that is not all of the text
    # A built-in picture's name or the author's own. Empty if the author chose to have none.
    picture: str | Asset | None = None
    picture_matched: bool = False  # found by the program, which may change it as the list changes

    @property
    def sought(self) -> str:
        """The text that goes in the grid."""
        return self.hidden or self.text


@dataclass(frozen=True)
class Answer:
    """A placed entry, worked out."""

    index: int  # in Puzzle.entries
    entry: Entry
    placement: Placement
    letters: Letters
    cells: tuple[Cell, ...]


class Fit(NamedTuple):
    """How a word would lie at a place that the author is pointing to."""

    cells: tuple[Cell, ...]
    letters: Letters
    crossings: frozenset[Cell]  # already holding the right letter
    conflicts: frozenset[Cell]  # off the grid, disabled, or holding another letter


@dataclass(frozen=True)
class Puzzle:
    """Every open cell holds a letter, and every placed word reads in the grid."""

    grid: Grid
    entries: tuple[Entry, ...] = ()
    title: str = ""
    message: str = ""
    rules: Rules = field(default_factory=Rules)
    sheet: Sheet = field(default_factory=Sheet)
    fixed: frozenset[Cell] = frozenset()  # cells whose letter the author typed
    stencil: Stencil | None = None  # what the shape was drawn from, until it is painted over
    artwork: Artwork | None = None
    # Its easier and harder versions, which have no levels of their own.
    support: "Puzzle | None" = None
    challenge: "Puzzle | None" = None
    levels_from: "Puzzle | None" = None  # itself, when its levels were last brought up to date

    @property
    def by_level(self) -> "dict[Level, Puzzle]":
        """Those that it has, easiest first. The core level is the puzzle itself."""
        levels: dict[Level, Puzzle | None] = {
            "support": self.support,
            "core": self,
            "challenge": self.challenge,
        }
        return {level: puzzle for level, puzzle in levels.items() if puzzle}

    @property
    def without_levels(self) -> "Puzzle":
        return replace(self, support=None, challenge=None, levels_from=None)

    def __hash__(self) -> int:
        return hash((self.grid, self.title))  # hashing a long list would slow every cache

    def uncached(self) -> "Puzzle":
        """An equal puzzle without the cached properties, which are twenty times its size. Use it
        for one that is kept for long, and for working on one that is."""
        return replace(self)

    def with_level(self, level: Level, puzzle: "Puzzle | None") -> "Puzzle":
        """Its support or its challenge replaced."""
        if level == "support":
            return replace(self, support=puzzle)
        return replace(self, challenge=puzzle)

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def cols(self) -> int:
        return len(self.grid[0])

    @cached_property
    def letters(self) -> Mapping[Cell, str]:
        """The letter in each open cell, row by row."""
        return _letters_in(self.grid)

    @cached_property
    def mask(self) -> Mask:
        return _mask_of(self.grid)

    @property
    def fixed_letters(self) -> dict[Cell, str]:
        return {cell: self.letters[cell] for cell in self.fixed}

    def spell(self, text: str) -> Letters:
        """The cells that a message or a tile takes. For a word to find, use `spell_entry`."""
        return spell_text(text, self.rules)

    def spell_entry(self, entry: Entry) -> Letters:
        """The cells that an entry takes in this puzzle. Nothing else decides them."""
        return spell_word(entry.sought, self.rules)

    @cached_property
    def _spelt(self) -> "_SpeltList":
        return _spelt_list(self.entries, self.rules)

    @cached_property
    def words(self) -> tuple[Letters, ...]:
        """Each entry's cells."""
        return self._spelt.words

    @cached_property
    def answers(self) -> tuple[Answer, ...]:
        return self._spelt.answers

    def answer(self, index: int | None) -> Answer | None:
        return next((answer for answer in self.answers if answer.index == index), None)

    @property
    def waiting(self) -> list[int]:
        """The entries that are not placed."""
        return [index for index, entry in enumerate(self.entries) if not entry.placement]

    @cached_property
    def covered(self) -> Mapping[Cell, str]:
        """The letter that the answers put in each of their cells."""
        return self._spelt.covered

    def fit(self, letters: Letters, placement: Placement, moving: int | None = None) -> Fit:
        """`moving` is an entry whose present place does not count."""
        taken = self.fixed_letters
        for answer in self.answers:
            if answer.index != moving:
                taken.update(zip(answer.cells, answer.letters, strict=True))
        wanted = dict(zip(placement.cells(len(letters)), letters, strict=True))
        crossings = {cell for cell, letter in wanted.items() if taken.get(cell) == letter}
        conflicts = {cell for cell in wanted if cell in taken or cell not in self.letters}
        return Fit(tuple(wanted), letters, frozenset(crossings), frozenset(conflicts - crossings))

    @cached_property
    def guess(self) -> Guess:
        texts = tuple(entry.sought for entry in self.entries)
        return guess_language(texts, self.rules.language)

    @property
    def language(self) -> Language:
        return self.guess.language

    @property
    def directions(self) -> tuple[Direction, ...]:
        """Those that automatic placing may use."""
        return self.rules.allowed(self.language.right_to_left)

    @property
    def preset(self) -> Preset | None:
        """The one that allows just these directions, however they were chosen."""
        for preset in PRESETS:
            if Rules(preset).allowed(self.language.right_to_left) == self.directions:
                return preset
        return None

    @cached_property
    def leftover(self) -> tuple[Cell, ...]:
        """The open cells that no answer uses, in reading order."""
        return tuple(self.in_reading_order(self.letters.keys() - self.covered.keys()))

    def in_reading_order(self, cells: Iterable[Cell]) -> list[Cell]:
        if self.language.right_to_left:
            return sorted(cells, key=lambda cell: (cell[0], -cell[1]))
        return sorted(cells)

    @cached_property
    def message_cells(self) -> Mapping[Cell, str]:
        """Where the hidden message belongs; empty if there is none, or no room for all of it."""
        message = self.spell(self.message)
        if not message or len(message) > len(self.leftover):
            return {}
        return dict(zip(self.leftover, message, strict=False))

    @property
    def spare_cells(self) -> int:
        """Leftover cells that the hidden message does not need; negative if it needs more."""
        return len(self.letters) - len(self.covered) - len(self.spell(self.message))

    @property
    def message_reads(self) -> bool:
        cells = self.message_cells
        return bool(cells) and all(self.letters[cell] == cells[cell] for cell in cells)


class _SpeltList:
    """What follows from the list and the rules alone, whatever the filler."""

    def __init__(self, entries: tuple[Entry, ...], rules: Rules) -> None:
        self._entries = entries
        self.words = tuple(spell_word(entry.sought, rules) for entry in entries)

    @cached_property
    def answers(self) -> tuple[Answer, ...]:
        return tuple(
            Answer(index, entry, entry.placement, word, entry.placement.cells(len(word)))
            for index, (entry, word) in enumerate(zip(self._entries, self.words, strict=True))
            if entry.placement
        )

    @cached_property
    def covered(self) -> Mapping[Cell, str]:
        return {
            cell: letter
            for answer in self.answers
            for cell, letter in zip(answer.cells, answer.letters, strict=True)
        }


# One edit makes several drafts that share a grid or a list, and so do a run of edits.

_spelt_list = lru_cache(maxsize=4)(_SpeltList)


@lru_cache(maxsize=8)
def _letters_in(grid: Grid) -> Mapping[Cell, str]:
    return {
        (row, col): letter
        for row, line in enumerate(grid)
        for col, letter in enumerate(line)
        if letter is not None
    }


@lru_cache(maxsize=8)
def _mask_of(grid: Grid) -> Mask:
    return Mask(len(grid), len(grid[0]), frozenset(_letters_in(grid)))


@lru_cache(maxsize=4096)
def _run(row: int, col: int, down: int, right: int, length: int) -> tuple[Cell, ...]:
    return tuple((row + down * k, col + right * k) for k in range(length))
