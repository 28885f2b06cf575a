"""Words that a pupil could take for answers: the rest of the theme, and a listed word's forms."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from editor.model.letters import Letters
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


def likely_accidents(puzzle: Puzzle, more: Sequence[Entry] = ()) -> dict[Letters, bool]:
    """Each lookalike, and whether answers lying side by side often spell it, so that placing
    should avoid it."""
    entries = (*puzzle.entries, *more)
    return {
        letters: word.form_of is None
        or len(word.entry.text) <= len(entries[word.form_of].sought) + 1
        for letters, word in _lookalikes(puzzle, dict(enumerate(entries))).items()
    }


def lookalikes_of_answers(puzzle: Puzzle) -> dict[Letters, Lookalike]:
    return _lookalikes(puzzle, {answer.index: answer.entry for answer in puzzle.answers})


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
