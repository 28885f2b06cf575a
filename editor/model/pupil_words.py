"""All that a game says to a pupil, in the puzzle's language, from resources/pupil/."""

import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from editor.model.language import Language
from editor.model.resources import RESOURCES

_LONGEST_QUOTE = 60  # characters
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


@dataclass(frozen=True, eq=False)
class PupilWords:
    """One language's sentences and labels, by name. en.toml explains the names."""

    language: Language
    texts: Mapping[str, str]

    def say(self, name: str, /, **fields: object) -> str:
        return self.texts[name].format(**fields)

    def quoted(self, text: str) -> str:
        """Where two reading directions may meet, the text is isolated, so each keeps its order."""
        if len(text) > _LONGEST_QUOTE:
            text = text[: _LONGEST_QUOTE - 1] + "…"
        directions = set(map(unicodedata.bidirectional, text))
        if self.language.right_to_left or directions & {"R", "AL"}:
            text = f"{_ISOLATE}{text}{_END_ISOLATE}"
        return self.say("quoted", text=text)


@cache
def pupil_words(language: Language) -> PupilWords:
    file = RESOURCES / "pupil" / f"{language.code}.toml"
    return PupilWords(language, tomllib.loads(file.read_text(encoding="utf-8")))
