"""How a string gets on to paper: as embedded text, else as outlines."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import regex

from editor.art.fonts import FALLBACK, FONT_NAMES, Typeface, font_path
from editor.art.qt_start import start_qt
from editor.model.artwork import Asset
from editor.model.letters import characters, tidy_text
from editor.model.sheet import Font
from editor.writers.page.glyphs import PlacedGlyph, shaped_latin

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

# Characters that are right when simply set one after another, which is all that reportlab does.
_SIMPLE = regex.compile(r"(?V1)[[\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}]--[\p{M}\p{C}]]")
_EVERYDAY = regex.compile(r"[ -~\xa0-\u017e‘’“”–—…]*")
_CAPITAL_HEIGHT = 0.7
_STAND_IN = "\ufffd"  # in a preview, for what no font has; an export is refused before that


@dataclass(frozen=True, eq=False)
class Run:
    """One line of text, measured in ems. It is embedded text if it has a font, else glyphs."""

    text: str
    font: Font | None
    glyphs: tuple[PlacedGlyph, ...]
    width: float
    rise: float  # above the baseline; for embedded text, that of a capital
    drop: float


@lru_cache(maxsize=16384)
def lettered(text: str, font: Typeface, right_to_left: bool = False) -> Run:
    """The title's font and the teacher's own are always shaped: their letters may join."""
    ours = embeddable(font)
    if ours and not right_to_left and (run := as_embedded(text, ours)):
        return run
    glyphs = shaped(text, font, right_to_left)
    if glyphs is None:
        kept = (each if _printable(each, font) else _STAND_IN for each in characters(text))
        glyphs = shaped("".join(kept), font, right_to_left) or []
    left = min((x + glyph.left for x, _, glyph in glyphs), default=0)
    return Run(
        text,
        None,
        tuple((x - left, y, glyph) for x, y, glyph in glyphs),
        width=max((x + glyph.right for x, _, glyph in glyphs), default=0) - left,
        rise=-min((y + glyph.top for _, y, glyph in glyphs), default=0),
        drop=max((y + glyph.bottom for _, y, glyph in glyphs), default=0),
    )


def shaped(text: str, font: Typeface, right_to_left: bool) -> list[PlacedGlyph] | None:
    """The glyphs that leave ink, or None if some character is in no font."""
    if is_everyday(text) and not right_to_left and not isinstance(font, Asset):
        glyphs = shaped_latin(text, font)
        if glyphs is not None:
            return glyphs
    start_qt()
    from editor.writers.page.qt_text import shaped_by_qt

    return shaped_by_qt(text, font, right_to_left)


def embeddable(font: Typeface) -> Font | None:
    return next((ours for ours in FONT_NAMES if ours == font), None)


def as_embedded(text: str, font: Font = "lexend") -> Run | None:
    for ours in (font, FALLBACK):
        if _covered(ours).issuperset(text):
            return Run(text, ours, (), embedded(ours).stringWidth(text, 1), _CAPITAL_HEIGHT, 0)
    return None


@lru_cache(maxsize=4096)
def outlined(run: Run) -> tuple[PlacedGlyph, ...]:
    """Any run as glyphs. Embedded text is not kerned, so each letter is placed by itself."""
    if run.font is None:
        return run.glyphs
    glyphs: list[PlacedGlyph] = []
    left = 0.0
    for character in run.text:
        glyphs += [(left + x, y, glyph) for x, y, glyph in shaped(character, run.font, False) or ()]
        left += embedded(run.font).stringWidth(character, 1)
    return tuple(glyphs)


def font_for(text: str, font: Typeface) -> Typeface:
    """One font for all of a text, so that its accented letters do not stand out from the rest."""
    ours = embeddable(font)
    lacking = set(text) - _covered(ours) if ours else set()
    return FALLBACK if lacking and not lacking.isdisjoint(_covered(FALLBACK)) else font


def reads_leftwards(text: str) -> bool:
    """By its first letter, whatever the direction of the sheet that it is on."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


def is_everyday(text: str) -> bool:
    """Plain Latin text, which is known to print without loading a font to ask."""
    return bool(_EVERYDAY.fullmatch(text))


def missing(texts: Iterable[str], font: Typeface) -> list[str]:
    """The characters that no font has."""
    doubtful = (text for text in texts if not is_everyday(text))
    found = dict.fromkeys(each for text in doubtful for each in characters(tidy_text(text)))
    return [character for character in found if not _printable(character, font)]


@cache
def embedded(font: Font) -> "TTFont":
    """The font, registered with reportlab under its key."""
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont

    result = TTFont(font, str(font_path(font)))
    registerFont(result)
    return result


@cache
def _covered(font: Font) -> frozenset[str]:
    glyphs = embedded(font).face.charToGlyph
    # reportlab cannot say which character a glyph stands for beyond 16 bits.
    held = (chr(code) for code, glyph in glyphs.items() if glyph and code <= 0xFFFF)
    return frozenset(filter(_SIMPLE.match, held))


@lru_cache(maxsize=8192)
def _printable(character: str, font: Typeface) -> bool:
    return bool(as_embedded(character)) or shaped(character, font, False) is not None
