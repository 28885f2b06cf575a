"""A built-in word list, and the look of the sheet that Quick Puzzle makes from it."""

from dataclasses import dataclass, replace

from editor.model.puzzle import Entry
from editor.model.rules import Rules

_OLDEST_INFANT = 7


@dataclass(frozen=True)
class Theme:
    """One file of resources/themes/. docs/pictures.md explains the fields."""

    name: str  # the file's, such as "sea-creatures"
    title: str
    min_age: int
    max_age: int
    language: str
    keywords: tuple[str, ...]
    entries: tuple[Entry, ...]
    style: str = "simple"
    drawing: str = ""
    pictures: bool = False
    tiles: tuple[str, ...] = ()
    alphabet: tuple[str, ...] = ()

    def applied_to(self, rules: Rules) -> Rules:
        """The rules by which its words are spelt and its filler is chosen."""
        return replace(rules, language=self.language, tiles=self.tiles, alphabet=self.alphabet)

    @property
    def is_for_infants(self) -> bool:
        return self.max_age <= _OLDEST_INFANT
