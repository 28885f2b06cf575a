"""The names that people give to columns and to lists."""

import re
import tomllib
from collections.abc import Sequence
from enum import Enum
from functools import cache

from editor.model.resources import resource_text


class Label(Enum):
    """What a column's name says that it holds. resources/column_names.toml explains each."""

    # Where a name has several parts, the first of these wins: "English meaning" is a clue.
    PRONUNCIATION = "pronunciation"
    OTHER = "other"
    CLUE = "clue"
    NUMBER = "number"
    FORM = "form"
    SIDE = "side"
    WORD = "word"
    GROUP = "group"  # "Week 2": one of several lists side by side


_JOINING_WORDS = {"in", "the", "of", "or", "auf", "key"}
_LONGEST_NAME = 80
_UNIT = (
    r"(?:week|wk|unit|list|lesson|chapter|year|grade|term|set|group|level|stage|module|class|"
    r"semana|unidad|lista|lección|semaine|unité|leçon|liste|woche|lektion|kapitel|"
    r"words?|spellings?|vocab\w*|vocabul\w+)"
)
_NUMBERED_UNIT = re.compile(rf"\b(?i:{_UNIT}) ?#?(?:\d+[a-z]?\b|(?<= )[A-F]\b)")
_LIST_NAME = re.compile(
    r"\S (?:words|spellings|vocab|vocabulary)$|\b(?:word|spelling|vocab\w*) (?:list|search|bank)\b"
    r"|^(?:spelling|vocabulary|sight) words\b",
    re.IGNORECASE,
)

_SOUND_NAME = re.compile(r"(?:[a-z]{1,3}|[a-z][-_]e) (?:words|sound)")


@cache
def _known_names() -> dict[str, tuple[Label, str]]:
    """Each name's label, and its meaning: the same for two names if one translates the other."""
    data = tomllib.loads(resource_text("column_names.toml"))
    known: dict[str, tuple[Label, str]] = {}
    for code, names in data["languages"].items():
        known |= dict.fromkeys([code, *names.split("|")], (Label.SIDE, code))
    for key, names in data["names"].items():
        for name in map(str.strip, names.split("|")):
            known[name] = Label(key), name if Label(key) in (Label.FORM, Label.SIDE) else key
    return known


def _look_up(cell: str) -> tuple[Label, str] | None:
    if len(cell) > _LONGEST_NAME:
        return None
    if _NUMBERED_UNIT.fullmatch(cell):
        return Label.GROUP, cell
    known = _known_names()
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_/-]", " ", cell.replace("(s)", "").partition("(")[0])
    name = spaced.casefold().strip(" .:*")
    if whole := known.get(name) or known.get(name.removesuffix("s")):
        return whole
    words = [word for word in name.lstrip("#").split() if word not in _JOINING_WORDS]
    parts = [known.get(word) or known.get(word.removesuffix("s")) for word in words]
    if not all(parts) and "_" not in cell:
        return None
    return min(filter(None, parts), key=lambda part: list(Label).index(part[0]), default=None)


def label_of(cell: str) -> Label | None:
    found = _look_up(cell)
    return found[0] if found else None


def is_header(cells: Sequence[str]) -> bool:
    """Whether these can only be the names of columns. "word, palabra" is an entry."""
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or any(len(cell) > _LONGEST_NAME for cell in filled):
        return False
    labels = [label_of(cell) for cell in filled]
    if Label.WORD in labels and {Label.CLUE, Label.NUMBER, Label.OTHER} & set(labels):
        return True
    if labels.count(Label.GROUP) > 1:
        return True
    if not all(cell[0].isupper() or cell == "#" for cell in filled):
        return False
    named_clue = labels.count(Label.CLUE) == 1 and all(len(cell.split()) < 3 for cell in filled)
    return named_clue or filled[0] == "#"


def different_names(cells: Sequence[str]) -> int:
    """How many of these are known names of columns, counting a name and its translation once."""
    return len({found[1] for found in map(_look_up, cells) if found})


def names_a_list(text: str) -> bool:
    """Such as "Week 4", "Ocean words" or "sh words"."""
    if _SOUND_NAME.fullmatch(text):
        return True
    if text[:1].islower() or len(text) > _LONGEST_NAME:
        return False
    return bool(_NUMBERED_UNIT.search(text) or _LIST_NAME.search(text))
