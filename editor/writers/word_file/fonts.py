"""The fonts that travel inside a Word file, since a school's computers will not have ours."""

from functools import cache, lru_cache
from io import BytesIO
from typing import NamedTuple

from fontTools.ttLib import TTFont
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QRawFont

from editor.art.fonts import TITLE_FONT, OurFont, Typeface, font_path
from editor.art.qt_fonts import qt_family
from editor.model.artwork import Asset

_VARIATIONS = ("avar", "fvar", "gvar", "HVAR", "MVAR", "STAT", "DSIG")
# The bits of a font's licence that matter, and the values that allow a document to be edited.
_EMBEDDING, _EDITABLE = 0b1110, (0b0000, 0b1000)


class WordFont(NamedTuple):
    """With no data, Word uses the font if it is installed."""

    family: str
    data: bytes


def word_font(font: Typeface) -> WordFont:
    return _own(font) if isinstance(font, Asset) else _ours(font)


def title_font_has(text: str) -> bool:
    return _title_letters().issuperset(map(ord, text))


@cache
def _title_letters() -> frozenset[int]:
    return frozenset(_opened(TITLE_FONT).getBestCmap())


def _opened(font: OurFont) -> TTFont:
    return TTFont(BytesIO(font_path(font).read_bytes()), recalcBBoxes=False, recalcTimestamp=False)


@cache
def _ours(font: OurFont) -> WordFont:
    """Word cannot use a variable font, so each is fixed at one weight."""
    face = _opened(font)
    if font == TITLE_FONT:
        from fontTools.varLib.instancer import instantiateVariableFont

        for tag in ("GPOS", "GDEF", "GSUB", "HVAR"):
            del face[tag]  # they would take most of the time, and Word does not kern unasked
        weight = {"wght": 600, "wdth": 100}
        instantiateVariableFont(face, weight, inplace=True, updateFontNames=True)
        # Or the font would go by the name of its family, and an installed one would be used.
        for name_id in (16, 17):
            face["name"].removeNames(nameID=name_id)
    for tag in set(_VARIATIONS).intersection(face.keys()):
        del face[tag]
    file = BytesIO()
    face.save(file)
    return WordFont(face["name"].getDebugName(1), file.getvalue())


@lru_cache(maxsize=4)
def _own(font: Asset) -> WordFont:
    raw = QRawFont(QByteArray(font.data), 12)
    licence = int.from_bytes(raw.fontTable("OS/2").data()[8:10]) & _EMBEDDING
    is_true_type = not raw.fontTable("glyf").isEmpty() and raw.fontTable("fvar").isEmpty()
    return WordFont(qt_family(font), font.data if is_true_type and licence in _EDITABLE else b"")
