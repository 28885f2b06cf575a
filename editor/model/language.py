"""Languages, as described in resources/languages.toml."""

import tomllib
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from itertools import chain

from editor.model.errors import UserError

_WORDS_PER_BORROWING = 20


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    title: str  # "Word Search" in it
    alphabet: tuple[str, ...]  # in dictionary order; an accent on one of these is never dropped
    filler: tuple[str, ...]
    tiles: tuple[str, ...]  # groups of letters that it counts as one, in the form of `Rules.tiles`
    hints: frozenset[str]  # letters that tell it from other languages of its script
    capitals: Mapping[str, str]  # exceptions to Unicode's upper case
    right_to_left: bool
    wording: Mapping[str, str]  # the worksheet's labels, by their field of `Sheet`

    @cached_property
    def scripts(self) -> set[str]:
        return {script_of(letter) for letter in self.filler}


@cache
def languages() -> Mapping[str, Language]:
    text = (files("editor.resources") / "languages.toml").read_text(encoding="utf-8")
    return {
        code: Language(
            code,
            data["name"],
            data["title"],
            tuple(data["alphabet"].split()),
            tuple(data.get("filler", data["alphabet"]).split()),
            tuple(data.get("tiles", "").split()),
            frozenset(data.get("hints", "").split()),
            data.get("capitals", {}),
            data.get("right_to_left", False),
            data["wording"],
        )
        for code, data in tomllib.loads(text).items()
    }


def language_named(name: str) -> Language:
    """By code ("es", "es-MX") or English name, in any case."""
    wanted = name.strip().lower().replace("_", "-").partition("-")[0]
    for language in languages().values():
        if wanted in (language.code, language.name.lower()):
            return language
    raise UserError(f"There is no language “{name}”. Use one of: {', '.join(languages())}.")


@lru_cache(maxsize=4096)
def script_of(letter: str) -> str:
    """The first word of its Unicode name: LATIN, CYRILLIC, HANGUL, DIGIT and so on."""
    script = unicodedata.name(letter[0], "UNKNOWN").split()[0]
    return "KATAKANA" if script == "KATAKANA-HIRAGANA" else script  # the long vowel mark


def language_for(words: Sequence[Sequence[str]]) -> Language:
    """The language that words in capitals most likely belong to; English if none does."""
    counts, english = Counter(chain.from_iterable(words)), languages()["en"]
    if all(map(str.isascii, counts)):
        return english

    def fit(language: Language) -> tuple[int, int]:
        scripts = language.scripts
        return (
            sum(count for letter, count in counts.items() if script_of(letter) in scripts),
            sum(counts[letter] for letter in language.hints),
        )

    best = max(languages().values(), key=fit)
    telling = sum(not best.hints.isdisjoint(word) for word in words)
    # A piñata does not make a party list Spanish, to be spell-checked as Spanish.
    is_borrowed = telling < max(2, len(words) / _WORDS_PER_BORROWING)
    return (
        english
        if english.scripts <= best.scripts
        and not any(script_of(x) == "CJK" for x in counts)
        and is_borrowed
        else best
    )
