"""A school's logo and a teacher's own font, read from their files."""

from pathlib import Path

from editor.art.own_pictures import asset_from
from editor.art.qt_fonts import qt_family
from editor.files.disk import read_bytes
from editor.model.artwork import Asset
from editor.model.limits import MAX_PUZZLE_BYTES

LOGO_PIXELS = 500  # on its longer side: sharp at the size that it is printed
FONT_SUFFIXES = (".ttf", ".otf")
_LARGEST_FONT = MAX_PUZZLE_BYTES // 2  # it is saved inside the puzzle


def read_logo(path: Path) -> Asset:
    return asset_from(read_bytes(path, MAX_PUZZLE_BYTES), LOGO_PIXELS)


def read_font(path: Path) -> Asset:
    kind = "otf" if path.suffix.lower() == ".otf" else "ttf"
    font = Asset(f"font/{kind}", read_bytes(path, _LARGEST_FONT))
    qt_family(font)  # it refuses a file that is no font
    return font
