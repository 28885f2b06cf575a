"""The fonts that a worksheet can be set in."""

from pathlib import Path
from typing import Literal

import fontpkg_atkinson_hyperlegible
import fontpkg_fredoka
import fontpkg_lexend
import fontpkg_noto_sans

from editor.model.artwork import Asset
from editor.model.sheet import Font

OurFont = Font | Literal["fredoka"]
Typeface = OurFont | Asset  # an asset is the teacher's own font file

FONT_NAMES: dict[Font, str] = {
    "lexend": "Lexend",
    "atkinson": "Atkinson Hyperlegible",
    "noto": "Noto Sans",
}
FALLBACK: Font = "noto"  # it has the most letters
TITLE_FONT: OurFont = "fredoka"  # round and heavy, with the a and g that children write
TITLE_WORD_SPACING = 0.14  # ems; the letters' edges would close up its narrow space


def font_path(font: OurFont) -> Path:
    root, name = {
        "lexend": (fontpkg_lexend.ROOT, "Lexend[wght].ttf"),
        "atkinson": (fontpkg_atkinson_hyperlegible.ROOT, "AtkinsonHyperlegible-Regular.ttf"),
        "noto": (fontpkg_noto_sans.ROOT, "NotoSans[wdth,wght].ttf"),
        "fredoka": (fontpkg_fredoka.ROOT, "Fredoka[wdth,wght].ttf"),
    }[font]
    return Path(root, "files", name)


def font_bytes(font: Typeface) -> bytes:
    return font.data if isinstance(font, Asset) else font_path(font).read_bytes()
