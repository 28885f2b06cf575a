"""Which words may be suggested for a puzzle, wherever they come from."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from editor.edits.setting.word_pools import hides_a_rude_word, is_known_good
from editor.model.blocked import as_read, block_list
from editor.model.language import script_of
from editor.model.letters import grid_letters, upper_case
from editor.model.limits import MAX_CLUE_CHARACTERS, MAX_SIDE, MAX_WORD_CHARACTERS
from editor.model.puzzle import Entry, Puzzle
from editor.model.word_forms import other_forms

_SHORTEST_COMMON = 3  # cells; two letters are hard to keep from turning up twice
_SYLLABIC_SCRIPTS = ("CJK", "HANGUL", "HIRAGANA", "DEVANAGARI")  # two of these are plenty
_SHORTEST_RUDE_PART = 4  # of an unknown word; three letters are inside "class" and "title"


class Vetting:
    """Turns away a word that is rude, or that pupils could confuse with one in the list."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._language = puzzle, puzzle.language.code
        # An author may let filler be rude, but has not asked to be offered rude words.
        self._rude = block_list(replace(puzzle, rules=replace(puzzle.rules, block_words=True)))
        self._texts = {entry.sought.lower() for entry in puzzle.entries}
        self._words = set(map("".join, puzzle.words))
        self._joined = " ".join(self._words)

    def admits(self, entry: Entry) -> bool:
        return not (self._is_confusing(entry) or self._is_rude(entry))

    def add(self, entry: Entry) -> None:
        """It is now in the list too."""
        word = "".join(self._puzzle.spell_entry(entry))
        self._texts.add(entry.sought.lower())
        self._words.add(word)
        self._joined += f" {word}"

    def _is_confusing(self, entry: Entry) -> bool:
        """One is inside the other, either way round, or is another form of it."""
        letters = self._puzzle.spell_entry(entry)
        for word in ("".join(letters), "".join(letters[::-1])):
            parts = (word[a:b] for b in range(2, len(word) + 1) for a in range(b - 1))
            if word in self._joined or not self._words.isdisjoint(parts):
                return True
        return not self._texts.isdisjoint(other_forms(entry.sought, self._language))

    def _is_rude(self, entry: Entry) -> bool:
        language = self._language
        parts = {entry.text, entry.sought, *re.split(r"[\s-]+", entry.text)}
        unknown = [part for part in parts if part.isalnum() and not is_known_good(part, language)]
        # A plural is as rude as its singular, but "but" is not rude because of "butted".
        stems = [f for part in parts for f in other_forms(part, language) if len(f) < len(part)]
        return any(
            as_read(grid_letters(text)) in self._rude.words for text in [*parts, *stems]
        ) or any(hides_a_rude_word(part, language, _SHORTEST_RUDE_PART) for part in unknown)


def could_be_listed(puzzle: Puzzle, entry: Entry) -> bool:
    is_brief = len(entry.text) <= MAX_WORD_CHARACTERS and len(entry.clue) <= MAX_CLUE_CHARACTERS
    return is_brief and 2 <= len(puzzle.spell_entry(entry)) <= MAX_SIDE


def suited(puzzle: Puzzle, entries: Iterable[Entry]) -> Iterator[Entry]:
    """Built-in words as this puzzle needs them: with its capitals, and only from the letters that
    its pupils have learnt, if the author chose some."""
    rules, texts = puzzle.rules, [entry.text for entry in puzzle.entries]
    taught = {cell for text in (*rules.alphabet, *rules.tiles) for cell in puzzle.spell(text)}
    in_capitals = bool(texts) and all(text.isupper() for text in texts)
    with_capital = bool(texts) and all(text[0].isupper() for text in texts)
    for entry in entries:
        if rules.alphabet and not taught.issuperset(puzzle.spell_entry(entry)):
            continue
        if in_capitals:
            yield entry._replace(text=upper_case(entry.text, rules.language))
        elif with_capital and puzzle.language.code != "de":
            first = upper_case(entry.text[0], rules.language)
            yield entry._replace(text=first + entry.text[1:])
        else:
            yield entry


def is_worth_volunteering(puzzle: Puzzle, entry: Entry) -> bool:
    """For a common word, which has nothing to recommend it but that it fits."""
    letters = puzzle.spell_entry(entry)
    is_long_enough = len(letters) >= _SHORTEST_COMMON or script_of(letters[0]) in _SYLLABIC_SCRIPTS
    return is_long_enough and not hides_a_rude_word(entry.text, puzzle.language.code)
