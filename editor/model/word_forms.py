"""A word's plural, singular and other forms, by the rules in resources/common/forms.toml."""

import re
import tomllib
from functools import cache
from typing import NamedTuple

from editor.model.resources import resource_text


class _Grammar(NamedTuple):
    """One language's table."""

    endings: list[tuple[re.Pattern[str], list[str]]]
    families: dict[str, list[str]]  # by each of their members


def other_forms(text: str, language: str) -> list[str]:
    """In small letters. The rules do not know a noun from a verb, so some are not real words."""
    word, grammar = text.lower(), _grammar(language)
    if word in grammar.families:
        forms = grammar.families[word]
    else:
        matches = ((ending.search(word), new) for ending, new in grammar.endings)
        forms = [word[: m.start()] + _ending(m, each) for m, new in matches if m for each in new]
    return [form for form in dict.fromkeys(forms) if form != word]


def _ending(match: re.Match[str], new: str) -> str:
    """Expanding is slow, and few endings refer to a group."""
    return match.expand(new) if "\\" in new else new


@cache
def _grammar(language: str) -> _Grammar:
    text = resource_text("common/forms.toml")
    table = tomllib.loads(text).get(language, {})
    endings = [(re.compile(f"(?:{old})$"), new) for old, *new in table.get("endings", ())]
    families = [family.split() for family in table.get("irregular", "").split(",")]
    return _Grammar(endings, {word: family for family in families for word in family})
