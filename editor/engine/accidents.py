"""Words that a pupil could take for answers: the rest of the theme, and a listed word's forms."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from editor.engine.line_reader import code_of, shared_reader
from editor.engine.lines import lines_of
from editor.model.blocked import NOTHING_BLOCKED
from editor.model.direction import BY_STEP
from editor.model.letters import Letters
from editor.model.mask import Cell
from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Rules
from editor.model.spelling import spell_word
from editor.model.theme import themes, themes_like
from editor.model.word_forms import other_forms

_SHORTEST = 3  # cells; any two letters are everywhere


class Lookalike(NamedTuple):
    """A word that is not in the list, but might as well be."""

    entry: Entry
    form_of: int | None  # the entry of which it is another form; None for a word of the theme


class Accident(NamedTuple):
    """A lookalike that can be read in the grid."""

    word: Lookalike
    spots: range  # in the order that it reads


class Accidents:
    """Reads a grid for lookalikes, in the directions in which its pupils will look."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._answers_at: Mapping[Cell, list[tuple[Cell, ...]]] = {}  # found if it is needed
        lookalikes = _lookalikes(puzzle, {answer.index: answer.entry for answer in puzzle.answers})
        self._lines = lines_of(puzzle.rows, puzzle.cols)
        self._ways = {*puzzle.directions, *(a.placement.direction for a in puzzle.answers)}
        self._sought = list(lookalikes.items())
        self._reader = shared_reader(NOTHING_BLOCKED, tuple(enumerate(lookalikes)), ())

    def among(self, letters: Sequence[str]) -> Iterator[Accident]:
        """`letters` has one for each spot. What lies within one answer, or within the hidden
        message, is no accident."""
        codes = "".join(map(code_of, letters))
        for line, found in self._reader.along(self._lines.all if self._sought else (), codes):
            for number, start, stop, backwards in found:
                word, lookalike = self._sought[number]
                spots = line[start:stop][::-1] if backwards else line[start:stop]
                is_exact = tuple(letters[spot] for spot in spots) == word
                if is_exact and self._is_looked_for(word, spots) and not self._is_meant(spots):
                    yield Accident(lookalike, spots)

    def _is_looked_for(self, word: Letters, spots: range) -> bool:
        (row, col), (next_row, next_col) = (self._lines.cells[spot] for spot in spots[:2])
        way = BY_STEP[next_row - row, next_col - col]
        return way in self._ways or (word == word[::-1] and way.opposite in self._ways)

    def _is_meant(self, spots: range) -> bool:
        cells, puzzle = {self._lines.cells[spot] for spot in spots}, self._puzzle
        if cells <= puzzle.covered.keys():
            self._answers_at = self._answers_at or _answers_at(replace(puzzle, grid=(), message=""))
            return any(map(cells.issubset, self._answers_at[self._lines.cells[spots[0]]]))
        return cells <= puzzle.message_cells.keys()


@lru_cache(maxsize=2)
def _answers_at(puzzle: Puzzle) -> Mapping[Cell, list[tuple[Cell, ...]]]:
    """Give it a puzzle less its filler and message, so that typing a message reuses this."""
    found: dict[Cell, list[tuple[Cell, ...]]] = {}
    for answer in puzzle.answers:
        for cell in answer.cells:
            found.setdefault(cell, []).append(answer.cells)
    return found


def likely_accidents(puzzle: Puzzle, more: Sequence[Entry] = ()) -> list[Letters]:
    """The lookalikes that answers lying side by side often spell, for placing to avoid."""
    entries = (*puzzle.entries, *more)
    return [
        letters
        for letters, word in _lookalikes(puzzle, dict(enumerate(entries))).items()
        if word.form_of is None or len(word.entry.text) <= len(entries[word.form_of].sought) + 1
    ]


def _lookalikes(puzzle: Puzzle, entries: Mapping[int, Entry]) -> dict[Letters, Lookalike]:
    if not entries:
        return {}
    # From a few chosen letters, filler cannot help spelling the words that are made of them.
    names = () if puzzle.rules.alphabet else tuple(theme.name for theme in themes_like(puzzle))
    texts = tuple((index, entry.sought) for index, entry in entries.items())
    return _unlisted(names, texts, puzzle.words, puzzle.language.code, puzzle.rules)


@lru_cache(maxsize=2)  # placing asks, and then filling
def _unlisted(
    theme_names: tuple[str, ...],
    texts: tuple[tuple[int, str], ...],
    words: tuple[Letters, ...],
    language: str,
    rules: Rules,
) -> dict[Letters, Lookalike]:
    """The themes' words and the texts' other forms, less the listed `words`."""
    found: dict[Letters, Lookalike] = {}
    for name in theme_names:
        found = _spelt_theme(name, rules) | found
    for index, text in texts:
        for letters, form in spelt_forms(text, language, rules):
            found[letters] = Lookalike(form, index)
    listed = set(words)
    return {word: found[word] for word in found if len(word) >= _SHORTEST and word not in listed}


@lru_cache(maxsize=128)
def _spelt_theme(name: str, rules: Rules) -> dict[Letters, Lookalike]:
    (theme,) = (each for each in themes() if each.name == name)
    return {spell_word(e.sought, rules): Lookalike(e, None) for e in reversed(theme.entries)}


@lru_cache(maxsize=2048)
def spelt_forms(text: str, language: str, rules: Rules) -> list[tuple[Letters, Entry]]:
    return [(spell_word(form, rules), Entry(form)) for form in other_forms(text, language)]
