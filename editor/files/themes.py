"""The built-in word lists, one file each in resources/themes/."""

import difflib
import re
from functools import cache
from importlib.resources import files

from editor.model.errors import UserError
from editor.model.letters import grid_letters, plain
from editor.model.phrases import named, quoted
from editor.model.puzzle import Entry
from editor.model.theme import Theme


@cache
def themes() -> tuple[Theme, ...]:
    """In order of title."""
    found = [
        _parse(file.name.removesuffix(".txt"), file.read_text(encoding="utf-8"))
        for file in (files("editor.resources") / "themes").iterdir()
        if file.name.endswith(".txt")
    ]
    return tuple(sorted(found, key=lambda theme: theme.title))


def search(query: str, age: int | None = None) -> list[Theme]:
    """Those with every word of the query: in the title first, then the keywords, then the list."""
    wanted = [term.removesuffix("S") if len(term) > 3 else term for term in _terms(query)]
    suitable = [t for t in themes() if age is None or t.min_age <= age <= t.max_age]
    ranks = {theme.name: _rank(theme, wanted) for theme in suitable}
    return sorted((t for t in suitable if ranks[t.name]), key=lambda t: ranks[t.name])


def theme_named(name: str) -> Theme:
    """By name or title, in any case."""
    for theme in themes():
        if _terms(name) in (_terms(theme.name), _terms(theme.title)):
            return theme
    names = [theme.name for theme in themes()]
    near = [theme.name for theme in search(name)]
    near += difflib.get_close_matches(name.lower(), names, cutoff=0.7)
    advice = "The nearest: " if near else "The themes include "
    raise UserError(
        f"There is no theme {quoted(name)}. {advice}{named(list(dict.fromkeys(near or names)))}."
    )


def _parse(name: str, text: str) -> Theme:
    head, _, body = text.partition("\n\n")
    fields = dict(line.split(": ", 1) for line in head.splitlines())
    min_age, max_age = map(int, fields["ages"].split("-"))
    lines = (line.partition(": ") for line in body.splitlines())
    entries = tuple(Entry(word, clue) for word, _, clue in lines)
    return Theme(
        name,
        fields["title"],
        min_age,
        max_age,
        fields["language"],
        _listed(fields["keywords"]),
        entries,
        style=fields.get("style", Theme.style),
        drawing=fields.get("drawing", ""),
        pictures=fields.get("pictures") == "yes",
        tiles=_listed(fields.get("tiles", "")),
        alphabet=_listed(fields.get("alphabet", "")),
    )


def _listed(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


def _rank(theme: Theme, wanted: list[str]) -> int:
    """1 for the best kind of match; 0 for none."""
    terms: list[str] = []
    places = [(theme.name, theme.title), theme.keywords, [entry.text for entry in theme.entries]]
    for rank, texts in enumerate(places, 1):
        terms += [term for text in texts for term in _terms(text)]
        if all(any(term.startswith(start) for term in terms) for start in wanted):
            return rank
    return 0


def _terms(text: str) -> list[str]:
    """Its words, without case or accents."""
    return ["".join(map(plain, grid_letters(word))) for word in re.findall(r"[^\W_]+", text)]
