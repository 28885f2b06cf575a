"""The words that must not appear by chance, from resources/blocked/ and the author's own."""

from collections.abc import Mapping
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from editor.model.language import Language, languages, script_of
from editor.model.letters import HIRAGANA, Letters, characters, grid_letters, plain
from editor.model.puzzle import Puzzle
from editor.model.resources import resource_text

_SHORTEST_IF_UNSURE = 3  # two letters are everywhere, and rude only to those who expect them
_READS_AS = str.maketrans(
    dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEZHIKMNOPTYX", strict=True))  # Greek
    | dict(zip("АВЕЁЅІЇЈКМНОРСТУХ", "ABEESIIJKMHOPCTYX", strict=True))  # Cyrillic
    | dict(zip("ךםןףץ", "כמנפצ", strict=True))  # Hebrew's final forms
    | dict(zip("أإآى", "اااي", strict=True))
    | HIRAGANA
    | {"Œ": "OE", "Æ": "AE"}  # not ß, which nobody reads as English SS: "aß" is German for "ate"
)


class Rudeness(IntEnum):
    """How much it matters that a word can be read."""

    NONE = 0
    MILD = 1  # kept out where that costs no word its place, and otherwise a note
    BLOCKED = 2  # an error


class Rude(NamedTuple):
    """The rudest thing that some cells spell, and which of them spell it."""

    rudeness: Rudeness = Rudeness.NONE
    span: slice = slice(0)


class BlockList:
    """The words to keep out of a puzzle, each in the form that `as_read` gives."""

    def __init__(self, words: Mapping[Letters, Rudeness]) -> None:
        self.words = words
        self._openings = {word[:2] for word in words}
        self.longest = max(map(len, words), default=0)

    def rudest_in(self, cells: Letters) -> Rude:
        """Reading from the first cell to the last."""
        parts = [_read_cell(cell) for cell in cells]
        letters = tuple(letter for part in parts for letter in part)
        cell_of = [number for number, part in enumerate(parts) for _ in part]
        rudest = Rude()
        for start in range(len(letters) - 1):
            if letters[start : start + 2] in self._openings:
                for end in range(start + 2, min(start + self.longest, len(letters)) + 1):
                    rudeness = self.words.get(letters[start:end], Rudeness.NONE)
                    if rudeness > rudest.rudeness:
                        rudest = Rude(rudeness, slice(cell_of[start], cell_of[end - 1] + 1))
        return rudest


def block_list(puzzle: Puzzle) -> BlockList:
    if not puzzle.rules.block_words:
        return NOTHING_BLOCKED
    own = puzzle.rules.own_blocked
    return _joined(blocked_languages(puzzle), puzzle.guess.also_likely, own, puzzle.rules.language)


def blocked_languages(puzzle: Puzzle) -> tuple[Language, ...]:
    """Those whose blocked words are errors. Pupils everywhere know the English ones."""
    guess = puzzle.guess
    return tuple(dict.fromkeys([guess.language, *guess.by_script.values(), languages()["en"]]))


def words_without_list(puzzle: Puzzle) -> list[int]:
    """The entries that are written wholly in a script for which there are no blocked words."""
    covered = puzzle.guess.by_script.keys()
    scripts = [{script_of(x) for x in word if x[0].isalpha()} for word in puzzle.words]
    return [index for index, used in enumerate(scripts) if used and covered.isdisjoint(used)]


def as_read(cells: Letters) -> Letters:
    """What a pupil on the lookout sees: tiles letter by letter, no accents, and letters that look
    or sound alike as one."""
    return tuple(letter for cell in cells for letter in _read_cell(cell))


@lru_cache(maxsize=8192)
def _read_cell(cell: str) -> Letters:
    return tuple(characters(plain(cell).translate(_READS_AS)))


@lru_cache(maxsize=8)
def _joined(
    certain: tuple[Language, ...], likely: tuple[Language, ...], own: tuple[str, ...], chosen: str
) -> BlockList:
    words = {
        word: Rudeness.MILD
        for language in likely
        for word, rudeness in built_in(language.code).items()
        if rudeness is Rudeness.BLOCKED and len(word) >= _SHORTEST_IF_UNSURE
    }
    for language in certain:
        for word, rudeness in built_in(language.code).items():
            if words.get(word) is not Rudeness.BLOCKED:
                words[word] = rudeness
    typed = (as_read(grid_letters(text, chosen)) for text in own)
    return BlockList(words | {word: Rudeness.BLOCKED for word in typed if len(word) > 1})


@cache
def built_in(language: str) -> Mapping[Letters, Rudeness]:
    text = resource_text(f"blocked/{language}.txt")
    lines = [line for line in text.splitlines() if line and not line.startswith("#")]
    # The mild ones go first, to give way to any blocked word that reads the same.
    mild = {_word(line[1:]): Rudeness.MILD for line in lines if line.startswith("~")}
    return mild | {_word(line): Rudeness.BLOCKED for line in lines if not line.startswith("~")}


def _word(line: str) -> Letters:
    return tuple(line) if line.isascii() else as_read(tuple(characters(line)))


NOTHING_BLOCKED = BlockList({})
