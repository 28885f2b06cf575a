"""What the Play tab and the web page both say: a word's line, and the artists' credit."""

from collections.abc import Iterable
from typing import NamedTuple

from editor.art.figures import Art
from editor.model.language import Language, languages
from editor.writers.content import Item


class ScreenLine(NamedTuple):
    """One text in three parts. The middle one is underlined, as the part to look for."""

    before: str
    sought: str = ""
    after: str = ""


def line_of(item: Item) -> ScreenLine:
    start, end = item.underlined or (len(item.text), len(item.text))
    after = f"{item.text[end:]} – {item.note}" if item.note else item.text[end:]
    return ScreenLine(item.text[:start], item.text[start:end], after)


def credit_for(shown: Iterable[Art | None], language: Language | None = None) -> str:
    artists = " ".join(sorted({art.credit for art in shown if art and art.credit}))
    return artists and f"{(language or languages()['en']).says('pictures')}: {artists}"
