"""The fonts that a worksheet can be set in."""

from pathlib import Path

import fontpkg_atkinson_hyperlegible
import fontpkg_lexend
import fontpkg_noto_sans

from editor.model.sheet import Font

# These are the fonts' own family names, so Qt finds them by the same.
FONT_NAMES: dict[Font, str] = {
    "lexend": "Lexend",
    "atkinson": "Atkinson Hyperlegible",
    "noto": "Noto Sans",
}
FALLBACK: Font = "noto"  # it has the most letters


def font_path(font: Font) -> Path:
    root, name = {
        "lexend": (fontpkg_lexend.ROOT, "Lexend[wght].ttf"),
        "atkinson": (fontpkg_atkinson_hyperlegible.ROOT, "AtkinsonHyperlegible-Regular.ttf"),
        "noto": (fontpkg_noto_sans.ROOT, "NotoSans[wdth,wght].ttf"),
    }[font]
    return Path(root, "files", name)
