"""Languages, as described in resources/languages.toml."""

import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from editor.model.direction import Direction
from editor.model.errors import UserError
from editor.model.resources import RESOURCES, resource_text
from editor.model.translation import tr


@dataclass(frozen=True, eq=False)
class Language:
    """A language on offer: its letters, and the wording of its sheets."""

    code: str
    name: str
    title: str  # "Word Search" in it
    alphabet: tuple[str, ...]  # in dictionary order; an accent on one of these is never dropped
    filler: tuple[str, ...]
    tiles: tuple[str, ...]  # groups of letters that it counts as one, in the form of `Rules.tiles`
    accents: tuple[str, ...]  # letters that its words have, though the alphabet does not list them
    capitals: Mapping[str, str]  # exceptions to Unicode's upper case
    right_to_left: bool
    wording: Mapping[str, str]  # the worksheet's labels, by their field of `Sheet`

    def says(self, phrase: str, **fields: object) -> str:
        """One of the phrases in resources/printed/, with its fields filled."""
        return self.printed["phrases"][phrase].format(**fields)

    def going(self, direction: Direction) -> str:
        return self.printed["going"][direction.value]

    @cached_property
    def printed(self) -> Mapping[str, Mapping[str, str]]:
        file = RESOURCES / "printed" / f"{self.code}.toml"
        return tomllib.loads(file.read_text(encoding="utf-8"))

    @cached_property
    def scripts(self) -> set[str]:
        return {script_of(letter) for letter in self.filler}

    def can_spell(self, letters: Iterable[str]) -> bool:
        """Judges only the letters of its alphabet's script, and ignores vowel points."""
        script = script_of(self.alphabet[0]) if self.alphabet else ""
        own = self._letters
        return all(letter[0] in own or script_of(letter) != script for letter in letters)

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset(self.alphabet + self.accents)


@cache
def languages() -> Mapping[str, Language]:
    text = resource_text("languages.toml")
    return {
        code: Language(
            code,
            data["name"],
            data["title"],
            tuple(data["alphabet"].split()),
            tuple(data.get("filler", data["alphabet"]).split()),
            tuple(data.get("tiles", "").split()),
            tuple(data.get("accents", "").split()),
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
    raise UserError(
        tr(
            "There is no language “{name}”. Use one of: {codes}.",
            name=name,
            codes=", ".join(languages()),
        )
    )


@lru_cache(maxsize=4096)
def script_of(letter: str) -> str:
    """The first word of its Unicode name: LATIN, CYRILLIC, HANGUL, DIGIT and so on."""
    script = unicodedata.name(letter[0], "UNKNOWN").split()[0]
    return "KATAKANA" if script == "KATAKANA-HIRAGANA" else script  # the long vowel mark
