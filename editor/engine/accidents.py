"""Words that a pupil could take for answers: the rest of the theme, and a listed word's forms."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from editor.engine.line_reader import LineReader, code_of
from editor.engine.lines import FORWARDS, lines_of
from editor.model.blocked import BlockList
from editor.model.letters import Letters
from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Rules
from editor.model.spelling import spell_word
from editor.model.theme import themes_like
from editor.model.word_forms import other_forms

_SHORTEST = 3  # cells; any two letters are everywhere
_NO_RUDE_WORDS = BlockList({})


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
        self._lookalikes = _lookalikes(puzzle, {a.index: a.entry for a in puzzle.answers})
        self._words = list(self._lookalikes)
        self._reader = LineReader(_NO_RUDE_WORDS, dict(enumerate(self._words)))
        self._lines = lines_of(puzzle.rows, puzzle.cols)
        self._ways = {*puzzle.directions, *(a.placement.direction for a in puzzle.answers)}

    def among(self, letters: Sequence[str]) -> Iterator[Accident]:
        """`letters` has one for each spot. What lies within one answer, or within the hidden
        message, is no accident."""
        if not self._words:
            return
        codes, reader = "".join(map(code_of, letters)), self._reader
        for forwards in FORWARDS:
            for line in self._lines.by_axis[forwards.axis]:
                text = codes[line.start : line.stop : line.step]
                found = reader.seen.get(text)
                for word, start, stop, backwards in reader.read(text) if found is None else found:
                    spots = line[start:stop][::-1] if backwards else line[start:stop]
                    ways = {forwards.opposite if backwards else forwards}
                    if self._words[word] == self._words[word][::-1]:
                        ways.add(forwards.opposite)
                    is_exact = tuple(letters[spot] for spot in spots) == self._words[word]
                    if is_exact and ways & self._ways and not self._is_meant(spots):
                        yield Accident(self._lookalikes[self._words[word]], spots)

    def _is_meant(self, spots: range) -> bool:
        cells, puzzle = {self._lines.cells[spot] for spot in spots}, self._puzzle
        if cells <= puzzle.covered.keys():
            return any(cells.issubset(answer.cells) for answer in puzzle.answers)
        return cells <= puzzle.message_cells.keys()


def likely_accidents(puzzle: Puzzle, more: Sequence[Entry] = ()) -> list[Letters]:
    """The lookalikes that answers lying side by side often spell, for placing to avoid."""
    entries = (*puzzle.entries, *more)
    return [
        letters
        for letters, word in _lookalikes(puzzle, dict(enumerate(entries))).items()
        if word.form_of is None or len(word.entry.text) <= len(entries[word.form_of].sought) + 1
    ]


def _lookalikes(puzzle: Puzzle, entries: Mapping[int, Entry]) -> dict[Letters, Lookalike]:
    found: dict[Letters, Lookalike] = {}
    if not entries:
        return found
    # From a few chosen letters, filler cannot help spelling the words that are made of them.
    for theme in () if puzzle.rules.alphabet else themes_like(puzzle):
        for entry in theme.entries:
            found.setdefault(puzzle.spell_entry(entry), Lookalike(entry, None))
    language, rules = puzzle.language.code, puzzle.rules
    for index, entry in entries.items():
        for letters, form in _spelt_forms(entry.sought, language, rules):
            found[letters] = Lookalike(form, index)
    listed = set(puzzle.words)
    return {word: found[word] for word in found if len(word) >= _SHORTEST and word not in listed}


@lru_cache(maxsize=2048)
def _spelt_forms(text: str, language: str, rules: Rules) -> list[tuple[Letters, Entry]]:
    return [(spell_word(form, rules), Entry(form)) for form in other_forms(text, language)]
