"""Finding a built-in word list by its name, or by what it is about."""

import difflib
import re
import unicodedata

from editor.model.errors import UserError
from editor.model.letters import grid_letters, plain
from editor.model.phrases import named, quoted
from editor.model.theme import Theme, themes
from editor.model.translation import tr, tr_in

__all__ = ["search", "theme_named", "themes"]


def search(query: str, age: int | None = None) -> list[Theme]:
    """Those with every word of the query: in the title first, then the keywords, then the list."""
    wanted = [term.removesuffix("S") if len(term) > 3 else term for term in _terms(query)]
    suitable = [t for t in themes() if age is None or t.min_age <= age <= t.max_age]
    ranks = {theme.name: _rank(theme, wanted) for theme in suitable}
    found = (theme for theme in suitable if ranks[theme.name])
    return sorted(found, key=lambda t: (ranks[t.name], unicodedata.normalize("NFD", tr(t.title))))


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


def _rank(theme: Theme, wanted: list[str]) -> int:
    """1 for the best kind of match; 0 for none."""
    terms: list[str] = []
    places = [
        [theme.name, theme.title, tr(theme.title)],
        [*theme.keywords, *(tr_in("subject to search for", word) for word in theme.keywords)],
        [entry.text for entry in theme.entries],
    ]
    for rank, texts in enumerate(places, 1):
        terms += [term for text in texts for term in _terms(text)]
        if all(any(term.startswith(start) for term in terms) for start in wanted):
            return rank
    return 0


def _terms(text: str) -> list[str]:
    """Its words, without case or accents."""
    return ["".join(map(plain, grid_letters(word))) for word in re.findall(r"[^\W_]+", text)]
