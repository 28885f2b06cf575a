"""Looks a word up in the dictionary of pictures, in whichever form a teacher writes it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache, partial
from typing import NamedTuple

from editor.art.picture_book import DOUBT, LANGUAGES, Meaning, everyday_names, meanings
from editor.model.job import PAUSE, Job, Loading

# Besides the dictionary's own, the languages in which the emoji package has Unicode's names.
_UNICODE_LANGUAGES = ("it", "pt", "tr", "ru", "ar", "ja", "ko", "zh")

_ARTICLES = {
    "en": r"(an?|the|some) ",
    "es": r"(el|la|los|las|una?|unos|unas) ",
    "fr": r"(de )?(l'|la )|(les?|une?|des|du) ",
    "de": r"(der|die|das|eine?) ",
    "it": r"(il|lo|la|i|gli|le|un|uno|una) |(l|un)'",
    "pt": r"(os?|as?|uma?) ",
    "ar": r"ال",
}
# Each ending that matches gives a plural. German's other plurals are in the dictionary.
_PLURALS = {
    "en": [
        (r"(s|x|z|ch|sh|o)$", r"\1es"),
        (r"([^aeiou])y$", r"\1ies"),
        (r"(l|ea|oa|oo|ar|ni)fe?$", r"\1ves"),
        (r"man$", "men"),
        (r"(?<![sxz])$", "s"),
    ],
    "es": [(r"([aeiouáéó])$", r"\1s"), (r"z$", "ces"), (r"([^aeiouáéóz])$", r"\1es")],
    "fr": [(r"(au|eu|ou)$", r"\1x"), (r"al$", "aux"), (r"(?<![sxz])$", "s")],
    "de": [(r"e$", "en")],
    "it": [(r"[oe]$", "i"), (r"a$", "e")],
    "pt": [(r"([aeo])$", r"\1s")],
}
_ENDING = 4  # letters: all that a rule for plurals looks at
_NOUN_FIRST = ("es", "fr", "it", "pt")  # "estrellas de mar", but "sea stars"
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# Turkish has a dotted and a dotless i, and capitals do not say which is meant.
_EVENED_OUT = str.maketrans("ı", "i", " '’.!-\u0307")
_NOTES = re.compile(r"\(.*?\)|\[.*?\]|[,;/].*")  # "chien (m)", "Hund, -e"


class Sense(NamedTuple):
    """A meaning of one word. One that is not usual needs a list on its topic."""

    meaning: Meaning
    usual: bool


@lru_cache(maxsize=16384)
def senses(text: str, language: str) -> tuple[Sense, ...]:
    words = " ".join(_NOTES.sub(" ", text).casefold().replace("’", "'").split())
    bare = re.sub(f"^(?:{_ARTICLES.get(language, '')})", "", words)
    index = word_index(language).now()
    return index.get(key_of(words)) or index.get(key_of(bare), ())


def key_of(text: str) -> str:
    """Without case, spaces or hyphens, as "ice cream" is also written "ice-cream"."""
    return unicodedata.normalize("NFC", text.casefold()).translate(_EVENED_OUT)


def unaccented(text: str) -> str:
    """Only Latin letters lose their marks: in other scripts a mark makes another letter."""
    apart = unicodedata.normalize("NFD", text.replace("œ", "oe"))
    return unicodedata.normalize("NFC", re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", apart))


@cache
def word_index(language: str) -> Loading[Mapping[str, tuple[Sense, ...]]]:
    return Loading(partial(_indexing, language))


def _indexing(language: str) -> Job[Mapping[str, tuple[Sense, ...]]]:
    singulars: dict[str, dict[Meaning, Sense]] = {}
    plurals: dict[str, dict[Meaning, Sense]] = {}
    for meaning, written in _names(language):
        yield PAUSE
        sense = Sense(meaning, usual=not written.endswith(DOUBT))
        name, _, ending = written.removesuffix(DOUBT).casefold().partition("/")
        for index, forms in (singulars, [name]), (plurals, _plurals(name, ending, language)):
            for key in {key for form in forms for key in _spellings(form)}:
                index.setdefault(key, {}).setdefault(meaning, sense)
    for key, found in plurals.items():
        # A word in its own right is not also another's plural: "shorts", "Eis".
        own = singulars.get(key, {})
        if not any(sense.usual for sense in own.values()):
            singulars[key] = found | own
    return {key: tuple(found.values()) for key, found in singulars.items()}


def _names(language: str) -> Iterator[tuple[Meaning, str]]:
    if language in LANGUAGES:
        yield from ((each, name) for each in meanings() for name in each.words.get(language, ()))
    elif language in _UNICODE_LANGUAGES:
        yield from _unicode_names(language)


def _unicode_names(language: str) -> Iterator[tuple[Meaning, str]]:
    import emoji

    emoji.config.load_language(language)
    everyday = everyday_names()[language]
    for meaning in meanings():
        if meaning.picture in everyday:
            yield from ((meaning, name) for name in everyday[meaning.name].split(", "))
        if meaning.picture and re.fullmatch(r"[0-9A-F-]+", meaning.source):
            character = "".join(chr(int(code, 16)) for code in meaning.source.split("-"))
            if name := emoji.EMOJI_DATA.get(character, {}).get(language):
                yield meaning, name.strip(":").replace("_", " ")


def _plurals(name: str, ending: str, language: str) -> list[str]:
    if ending:
        return [name + ending]
    noun, space, rest = name.partition(" ") if language in _NOUN_FIRST else (name, "", "")
    plurals = (noun[:-_ENDING] + end for end in _plural_endings(noun[-_ENDING:], language))
    tails = {rest, f"{rest}s"} if rest else {""}
    return [plural + space + tail for plural in plurals if plural != noun for tail in tails]


@cache
def _plural_endings(end: str, language: str) -> list[str]:
    return [re.sub(old, new, end) for old, new in _PLURALS.get(language, ()) if re.search(old, end)]


def _spellings(name: str) -> set[str]:
    key = key_of(name)
    return {key} if key.isascii() else {key, unaccented(key), key.translate(_WITHOUT_UMLAUTS)}
