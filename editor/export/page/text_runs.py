"""How a string gets on to paper: as embedded text, else as outlines, else not at all."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import regex

from editor.art.fonts import FALLBACK, font_path
from editor.export.page.glyph_outlines import PlacedGlyph, shaped
from editor.model import listing
from editor.model.errors import UserError
from editor.model.letters import characters, tidy_text
from editor.model.phrases import named
from editor.model.puzzle import Puzzle
from editor.model.sheet import Font

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

# Characters that are right when simply set one after another, which is all that reportlab does.
_SIMPLE = regex.compile(r"(?V1)[[\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}]--[\p{M}\p{C}]]")
_CAPITAL_HEIGHT = 0.7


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
def lettered(text: str, font: Font, right_to_left: bool = False) -> Run:
    for ours in (font, FALLBACK):
        if not right_to_left and _covered(ours).issuperset(text):
            return Run(text, ours, (), embedded(ours).stringWidth(text, 1), _CAPITAL_HEIGHT, 0)
    glyphs = shaped(text, font, right_to_left)
    if glyphs is None:
        raise refusal(missing([text], font) or [text])
    left = min((x + glyph.left for x, _, glyph in glyphs), default=0)
    return Run(
        text,
        None,
        tuple((x - left, y, glyph) for x, y, glyph in glyphs),
        width=max((x + glyph.right for x, _, glyph in glyphs), default=0) - left,
        rise=-min((y + glyph.top for _, y, glyph in glyphs), default=0),
        drop=max((y + glyph.bottom for _, y, glyph in glyphs), default=0),
    )


def font_for(text: str, font: Font) -> Font:
    """One font for all of a text, so that its accented letters do not stand out from the rest."""
    lacking = set(text) - _covered(font)
    return FALLBACK if lacking and not lacking.isdisjoint(_covered(FALLBACK)) else font


def reads_leftwards(text: str) -> bool:
    """By its first letter, whatever the direction of the sheet that it is on."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


def unprintable(puzzle: Puzzle) -> list[str]:
    """The characters of the worksheet and its key that no font has."""
    sheet = puzzle.sheet
    texts = [listing.title(puzzle), listing.instruction(puzzle), sheet.footer]
    texts += [sheet.name_label, sheet.date_label, sheet.key_label]
    texts += [listing.shown_letter(puzzle, each) for each in sorted({*puzzle.letters.values()})]
    texts += [listing.shown_word(puzzle, answer.entry.text) for answer in puzzle.answers]
    texts += [item.prompt for item in listing.listed(puzzle)]
    if sheet.list_mode == "count":
        texts.append(sheet.count_label)
    if puzzle.message_reads:
        texts += [sheet.message_label, listing.shown_word(puzzle, puzzle.message)]
    return missing(texts, sheet.font)


def missing(texts: Iterable[str], font: Font) -> list[str]:
    doubtful = (text for text in texts if not _covered(font).issuperset(text))
    found = dict.fromkeys(each for text in doubtful for each in characters(tidy_text(text)))
    return [character for character in found if not _printable(character, font)]


def refusal(lacking: Sequence[str]) -> UserError:
    # The code tells which is meant where the screen, too, can only show a box.
    codes = ", ".join(f"U+{ord(part):04X}" for part in "".join(lacking)[:8])
    return UserError(
        f"No font on this computer can print {named(lacking, 8)} ({codes}). "
        "Remove or replace what cannot be printed, or install a font that has it. "
        "Colour emoji cannot be printed."
    )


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
def _printable(character: str, font: Font) -> bool:
    simple = any(_covered(ours).issuperset(character) for ours in (font, FALLBACK))
    return simple or shaped(character, font, False) is not None
