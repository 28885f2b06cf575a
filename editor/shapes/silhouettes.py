"""Drawing the gallery's two kinds of source: an icon font's glyph, and SVG path data."""

import json
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtGui import QFont, QPainter, QPainterPath, QRawFont
from PySide6.QtSvg import QSvgRenderer

from editor.shapes.ink import DETAIL, Ink
from editor.shapes.raster import dark_ink, paper, path_ink

# By qtawesome's own prefixes. The rest of each file's name is a version number.
_FONTS = {"fa6s": "fontawesome6-solid-webfont", "mdi6": "materialdesignicons6-webfont"}


def glyph_ink(icon: str) -> Ink:
    return path_ink(glyph_path(icon))


def glyph_path(icon: str) -> QPainterPath:
    """An icon such as "fa6s.dog", with an em of DETAIL."""
    prefix, name = icon.split(".")
    font, codes = _icon_font(prefix)
    [index] = font.glyphIndexesForString(chr(int(codes[name], 16)))
    return font.pathForGlyph(index)


def outline_ink(outline: str, cut: str, lines: str, mirror: bool) -> Ink:
    """The catalogue's opening comment explains the arguments."""
    sides = ["scale(1)", "matrix(-1 0 0 1 30 0)"] if mirror else ["scale(1)"]
    # Each figure is a path of its own, so that overlapping ones never cancel out.
    paths = "".join(
        f'<{_element(figure)} {paint} transform="{side}"/>'
        for data, paint in (
            (outline, 'fill="black"'),
            (cut, 'fill="white"'),
            (lines, 'fill="none" stroke="black" stroke-width="0.5" stroke-linecap="round"'),
        )
        for figure in re.findall("[MO][^MO]+", data)
        for side in sides
    )
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 30">{paths}</svg>'
    image = paper(DETAIL, DETAIL)
    with QPainter(image) as painter:
        QSvgRenderer(svg.encode()).render(painter)
    return dark_ink(image)


def _element(figure: str) -> str:
    if figure.startswith("M"):
        return f'path d="{figure}"'
    x, y, *radii = figure[1:].split()
    return f'ellipse cx="{x}" cy="{y}" rx="{radii[0]}" ry="{radii[-1]}"'


@cache
def _icon_font(prefix: str) -> tuple[QRawFont, dict[str, str]]:
    # Found without importing qtawesome, which is slow and brings in widgets.
    spec = find_spec("qtawesome")
    if not (spec and spec.origin):
        raise ModuleNotFoundError("No module named 'qtawesome'")
    folder = Path(spec.origin).parent / "fonts"
    font_file = next(folder.glob(f"{_FONTS[prefix]}-*.ttf"))
    charmap = next(folder.glob(f"{_FONTS[prefix]}-charmap-*.json"))
    font = QRawFont(str(font_file), DETAIL, QFont.HintingPreference.PreferNoHinting)
    return font, json.loads(charmap.read_bytes())
