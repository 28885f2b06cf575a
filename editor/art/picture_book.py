"""The dictionary of pictures in resources/pictures/. docs/pictures.md explains its format."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from editor.model.resources import RESOURCES, resource_text

LANGUAGES = ("en", "es", "fr", "de")  # in the order of their columns
DRAWN, NO_PICTURE = "drawn", "-"
DOUBT = "?"  # ends a name that has this meaning only in a list on one of its topics


@dataclass(frozen=True, eq=False)
class Meaning:
    """One thing that a word can mean. One with no picture keeps a wrong picture away."""

    source: str  # an OpenMoji code, DRAWN or NO_PICTURE
    name: str  # the picture's, as files store it
    words: Mapping[str, tuple[str, ...]]  # by language
    topics: tuple[str, ...]

    @property
    def picture(self) -> str | None:
        return None if self.source == NO_PICTURE else self.name


class Topic(NamedTuple):
    """What a list can be about."""

    titles: tuple[str, ...]  # words in a title that point to it
    decorations: tuple[str, ...]


@cache
def meanings() -> tuple[Meaning, ...]:
    folder = sorted((RESOURCES / "pictures").iterdir(), key=lambda file: file.name)
    texts = (file.read_text(encoding="utf-8") for file in folder if file.name.endswith(".txt"))
    return tuple(meaning for text in texts for meaning in _parsed(text))


@cache
def topics() -> Mapping[str, Topic]:
    """The narrower ones first."""
    text = resource_text("pictures/topics.toml")
    return {
        name: Topic(_listed(data["titles"]), _listed(data.get("decorations", "")))
        for name, data in tomllib.loads(text).items()
    }


@cache
def everyday_names() -> Mapping[str, Mapping[str, str]]:
    """By language and picture, where Unicode's name is not the word that a child would use."""
    file = RESOURCES / "pictures" / "other-languages.toml"
    return tomllib.loads(file.read_text(encoding="utf-8"))


def _parsed(text: str) -> Iterator[Meaning]:
    shared: list[str] = []
    for line in text.splitlines():
        if line.startswith("["):
            shared = line.strip("[]").split()
        elif line and not line.startswith("#"):
            source, *columns = (column.strip() for column in line.split("|"))
            words = dict(zip(LANGUAGES, map(_listed, columns), strict=False))
            own = " ".join(columns[len(LANGUAGES) :]).split()
            yield Meaning(source, words["en"][0].removesuffix(DOUBT), words, (*shared, *own))


def _listed(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))
