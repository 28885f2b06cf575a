"""The built-in words that can be suggested for a puzzle: its theme's, and its language's."""

import random
import tomllib
from collections import Counter
from collections.abc import Iterable
from functools import cache

from editor.art.picture_book import DOUBT, meanings
from editor.model.blocked import Rudeness, as_read, built_in
from editor.model.letters import grid_letters
from editor.model.puzzle import Entry, Puzzle
from editor.model.resources import resource_text
from editor.model.theme import is_on_topic, themes, themes_like
from editor.model.word_forms import other_forms

_OLDEST_FOR_COMMON_WORDS = 9  # a theme for older pupils has terms, and not everyday words
_NO_TOPICS = ("little", "actions")  # the dictionary's groups that are not subjects


def theme_words(puzzle: Puzzle) -> list[Entry]:
    """From the themes that the puzzle is like, and then from its topic in the picture dictionary.
    Some of them are in its list already."""
    entries = [entry for theme in themes_like(puzzle) for entry in theme.entries]
    known = _pictured(puzzle.language.code)
    listed = {entry.sought.casefold() for entry in puzzle.entries}
    shared = Counter(t for text in known if text.casefold() in listed for t in known[text])
    sizes = Counter(topic for topics in known.values() for topic in topics)
    fitting = [t for t in shared if t not in _NO_TOPICS and is_on_topic(shared[t], len(listed))]
    # The topic in which the list stands out most: "farm" before "animals".
    best = max(fitting, key=lambda topic: (shared[topic] ** 3 / sizes[topic], topic), default="")
    return entries + [Entry(text) for text in known if best in known[text]]


def common_words(puzzle: Puzzle) -> tuple[Entry, ...]:
    things, others = common_pools(puzzle.language.code)
    return things + others


def load_words(puzzle: Puzzle) -> None:
    """Ahead of need, so that the first suggestions are as quick as the rest."""
    common_words(puzzle)
    _all_texts(puzzle.language.code)


def is_known_good(text: str, language: str) -> bool:
    """It is a built-in word, or a form of one."""
    known = _all_texts(language)
    return text.casefold() in known or not known.isdisjoint(other_forms(text, language))


def hides_a_rude_word(text: str, language: str, shortest: int = 3) -> bool:
    """As "peacock" does. It is innocent in a list that needs it, but no word to volunteer."""
    letters = as_read(grid_letters(text))
    ends = range(shortest, len(letters) + 1)
    parts = [letters[start:end] for end in ends for start in range(end - shortest + 1)]
    lists = [built_in(code) for code in {language, "en"}]
    return any(rude.get(part) is Rudeness.BLOCKED for rude in lists for part in parts)


@cache
def common_pools(language: str) -> tuple[tuple[Entry, ...], tuple[Entry, ...]]:
    """Things that a child can picture, which are offered first, and other everyday words."""
    pictured = _pictured(language)
    themed = [
        entry.text
        for theme in themes()
        if theme.language == language and theme.max_age <= _OLDEST_FOR_COMMON_WORDS
        for entry in theme.entries
    ]
    everyday = dict.fromkeys([*_written(language)["words"], *_fit(themed, language)])
    others = (text for text in everyday if text not in pictured)
    return _pool(pictured, language), _pool(others, language)


def _pool(texts: Iterable[str], language: str) -> tuple[Entry, ...]:
    """Mixed, or the first would always be farm animals. The order is the same each time."""
    # German gives every noun a capital. Elsewhere one marks a name.
    plain = [Entry(text) for text in texts if text == text.lower() or language == "de"]
    return tuple(random.Random(0).sample(plain, len(plain)))


@cache
def _pictured(language: str) -> dict[str, tuple[str, ...]]:
    """The first name of each thing that has a picture, with its topics."""
    topics = {
        names[0].partition("/")[0]: meaning.topics
        for meaning in meanings()
        if meaning.picture and (names := meaning.words.get(language))
    }
    single = (name for name in topics if " " not in name and not name.endswith(DOUBT))
    return {name: topics[name] for name in _fit(single, language)}


def _fit(texts: Iterable[str], language: str) -> list[str]:
    written = _written(language)
    unfit = {*written["unfit"], *written["dull"]}
    return [text for text in texts if text not in unfit]


@cache
def _all_texts(language: str) -> frozenset[str]:
    named = (name for meaning in meanings() for name in meaning.words.get(language, ()))
    bare = (name.partition("/")[0].removesuffix(DOUBT) for name in named)
    written = _written(language)
    texts = frozenset(map(str.casefold, [*bare, *written["words"], *written["innocent"]]))
    return texts.union(*(theme.texts for theme in themes() if theme.language == language))


@cache
def _written(language: str) -> dict[str, list[str]]:
    text = resource_text("common/words.toml")
    table = tomllib.loads(text)[language]
    return {key: table.get(key, "").split() for key in ("words", "unfit", "dull", "innocent")}
