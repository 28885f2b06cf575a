"""The fonts that travel inside the page, cut down to the letters that it shows."""

import logging
import string
import struct
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO

import regex
from fontTools.ttLib import TTFont, TTLibError

from editor.art.fonts import FALLBACK, TITLE_FONT, Typeface, font_bytes
from editor.model.artwork import Asset
from editor.model.errors import UserError
from editor.model.translation import tr

_EVERYDAY = frozenset(string.ascii_letters + string.digits + " .,:!?()-‘’“”–…")
# Our fonts leave their tables of layout behind, which would double their size. So they leave to
# the browser any script whose letters join or stack.
_UNJOINED = regex.compile(r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}\p{Inherited}]")
_LAYOUT = ("GPOS", "GSUB", "GDEF", "HVAR", "MVAR", "STAT")
_WEIGHTS = ("avar", "fvar", "gvar")
_TITLE_WEIGHT = 600
_NOTICES = [0, 13, 14]  # of a font's names: its copyright and its licence
_EMBEDDING, _RESTRICTED = 0b1110, 0b0010  # bits of the licence that a font states

# It would warn of each private table that it drops from a teacher's font.
logging.getLogger("fontTools.subset").setLevel(logging.ERROR)


class Fonts:
    """Gathers the letters that each typeface has to show. The browser supplies any it lacks."""

    def __init__(self) -> None:
        self._letters: dict[Typeface, set[str]] = defaultdict(set)

    def for_text(self, font: Typeface, text: str) -> str:
        """The CSS families to set the text in."""
        fonts = [font]
        self._letters[font] |= _EVERYDAY | set(text)
        if lacking := set(filter(_UNJOINED.match, set(text) - _letters_of(font))):
            self._letters[FALLBACK] |= lacking
            fonts.append(FALLBACK)
        return ",".join(map(self._family, fonts))

    def for_title(self, title: str) -> str | None:
        """None if the round lettering lacks one of its letters."""
        if not set(title) <= _letters_of(TITLE_FONT):
            return None
        self._letters[TITLE_FONT] |= set(title)
        return self._family(TITLE_FONT)

    def css(self) -> str:
        return "".join(
            f"@font-face{{font-family:{self._family(font)};"
            f"font-weight:{_TITLE_WEIGHT if font == TITLE_FONT else 400};"
            f"src:url({_cut(font, frozenset(shown)).data_uri})}}"
            for font, letters in self._letters.items()
            if (shown := letters & _letters_of(font))
        )

    def _family(self, font: Typeface) -> str:
        return f"font-{list(self._letters).index(font)}"


@contextmanager
def _opened(font: Typeface) -> Iterator[TTFont]:
    """A table is read only when it is used, so damage can show at any point."""
    file = BytesIO(font_bytes(font))
    try:
        yield TTFont(file, fontNumber=0, recalcBBoxes=False, recalcTimestamp=False)
    except (TTLibError, AssertionError, LookupError, ValueError, struct.error) as error:
        raise UserError(
            tr("The puzzle's own font cannot go in a web page. Choose another font.")
        ) from error


@lru_cache(maxsize=8)
def _letters_of(font: Typeface) -> frozenset[str]:
    """None at all, if its licence forbids embedding."""
    with _opened(font) as face:
        if "OS/2" in face and face["OS/2"].fsType & _EMBEDDING == _RESTRICTED:
            return frozenset()
        letters = map(chr, face.getBestCmap() or ())
    return frozenset(letters if isinstance(font, Asset) else filter(_UNJOINED.match, letters))


@lru_cache(maxsize=16)
def _cut(font: Typeface, letters: frozenset[str]) -> Asset:
    from fontTools.subset import Options, Subsetter
    from fontTools.varLib.instancer import instantiateVariableFont

    dropped = _LAYOUT if font == TITLE_FONT else _WEIGHTS + _LAYOUT
    file = BytesIO()
    with _opened(font) as face:
        for tag in () if isinstance(font, Asset) else set(dropped).intersection(face.keys()):
            del face[tag]
        subsetter = Subsetter(Options(hinting=False, name_IDs=_NOTICES))
        subsetter.populate(text="".join(letters))
        subsetter.subset(face)
        if font == TITLE_FONT:
            instantiateVariableFont(face, {"wght": _TITLE_WEIGHT, "wdth": 100}, inplace=True)
        face.flavor = "woff"
        face.save(file)
    return Asset("font/woff", file.getvalue())
