"""A built-in word list, and the look of the sheet that Quick Puzzle makes from it."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

from editor.model.puzzle import Entry, Puzzle
from editor.model.resources import RESOURCES
from editor.model.rules import Rules

_OLDEST_INFANT = 7
# A list is on a theme if it has at least so many of its words, and they are this share of it.
_FEWEST_SHARED = 2
_LEAST_SHARE = 0.4


@dataclass(frozen=True)
class Theme:
    """One file of resources/themes/. docs/pictures.md explains the fields."""

    name: str  # the file's, such as "sea-creatures"
    title: str
    min_age: int
    max_age: int
    language: str
    keywords: tuple[str, ...]
    lines: tuple[str, ...]  # each a word, and perhaps ": " and its clue
    style: str = "simple"
    drawing: str = ""
    pictures: bool = False
    tiles: tuple[str, ...] = ()
    alphabet: tuple[str, ...] = ()

    def applied_to(self, rules: Rules) -> Rules:
        """The rules by which its words are spelt and its filler is chosen."""
        return replace(rules, language=self.language, tiles=self.tiles, alphabet=self.alphabet)

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        parts = (line.partition(": ") for line in self.lines)
        return tuple(Entry(word, clue) for word, _, clue in parts)

    @cached_property
    def texts(self) -> frozenset[str]:
        """Every puzzle is compared with every theme, so this makes no entries."""
        return frozenset(line.partition(": ")[0].casefold() for line in self.lines)

    @property
    def is_for_infants(self) -> bool:
        return self.max_age <= _OLDEST_INFANT


@cache
def themes() -> tuple[Theme, ...]:
    """In order of title."""
    found = [
        _parse(file.name.removesuffix(".txt"), file.read_text(encoding="utf-8"))
        for file in (RESOURCES / "themes").iterdir()
        if file.name.endswith(".txt")
    ]
    return tuple(sorted(found, key=lambda theme: theme.title))


def themes_like(puzzle: Puzzle) -> list[Theme]:
    """Those that the puzzle's title or its words point to, the likeliest first."""
    texts = frozenset(entry.sought.casefold() for entry in puzzle.entries)
    return _themes_like(texts, puzzle.title.strip().casefold(), puzzle.language.code)


@lru_cache(maxsize=256)  # placing, filling and checking each ask, for every puzzle of a pack
def _themes_like(texts: frozenset[str], title: str, language: str) -> list[Theme]:
    holding = _themes_holding(language)
    likeness = Counter(number for text in texts for number in holding.get(text, ()))
    for number, theme in enumerate(themes()) if title else ():
        if theme.language == language and _is_called(theme, title):
            likeness[number] += len(texts) + _FEWEST_SHARED
    found = [number for number, shared in likeness.items() if is_on_topic(shared, len(texts))]
    return [themes()[number] for number in sorted(found, key=lambda n: (-likeness[n], n))]


@cache
def _themes_holding(language: str) -> dict[str, list[int]]:
    """For each word, the places in `themes` of those that have it."""
    holding: dict[str, list[int]] = {}
    for number, theme in enumerate(themes()):
        for text in theme.texts if theme.language == language else ():
            holding.setdefault(text, []).append(number)
    return holding


def is_on_topic(shared: int, listed: int) -> bool:
    """Whether a list of `listed` words is on a topic that has `shared` of them."""
    return shared >= max(_FEWEST_SHARED, _LEAST_SHARE * listed)


def _is_called(theme: Theme, title: str) -> bool:
    """The title is the theme's, or one of its keywords, or holds its name: "Farm animals"."""
    has_name = f" {theme.name.replace('-', ' ')} " in f" {title} "
    return has_name or title in map(str.casefold, (theme.title, *theme.keywords))


def _parse(name: str, text: str) -> Theme:
    head, _, body = text.partition("\n\n")
    fields = dict(line.split(": ", 1) for line in head.splitlines())
    min_age, max_age = map(int, fields["ages"].split("-"))
    return Theme(
        name,
        fields["title"],
        min_age,
        max_age,
        fields["language"],
        _listed(fields["keywords"]),
        tuple(body.splitlines()),
        style=fields.get("style", Theme.style),
        drawing=fields.get("drawing", ""),
        pictures=fields.get("pictures") == "yes",
        tiles=_listed(fields.get("tiles", "")),
        alphabet=_listed(fields.get("alphabet", "")),
    )


def _listed(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))
