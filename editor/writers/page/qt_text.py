"""What only Qt knows of text: the system's fonts, mixed directions, and where a line may end.
Call `start_qt` before importing this."""

from functools import cache
from itertools import pairwise

from PySide6.QtCore import QByteArray, Qt, QTextBoundaryFinder
from PySide6.QtGui import QFont, QFontDatabase, QPainterPath, QRawFont, QTextLayout, QTextOption

from editor.art.fonts import FALLBACK, TITLE_FONT, TITLE_WORD_SPACING, Typeface
from editor.art.paths import Contour, Point
from editor.art.qt_fonts import qt_family
from editor.model.artwork import Asset
from editor.model.language import script_of
from editor.writers.page.glyphs import Glyph, PlacedGlyph

_EM = 256  # pixels; large enough that Qt's rounding does not show
# The Noto families that are not simply named after their script.
_NOTO_NAMES = {"HANGUL": "CJK KR", "CJK": "CJK JP", "HIRAGANA": "CJK JP", "KATAKANA": "CJK JP"}
_COLOUR_TABLES = ("CBDT", "COLR", "sbix", "SVG ")
_KEYCAP = "\u20e3"  # outside a colour emoji font, it is drawn as a box over the next letter


_glyphs: dict[tuple[Typeface, str, str, int], Glyph] = {}


def unbroken_pieces(text: str) -> list[str]:
    """The text, cut wherever a line may end."""
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, text)
    units = text.encode("utf-16-le")  # Qt counts in these
    ends = [0, *iter(finder.toNextBoundary, -1)]
    return [units[2 * start : 2 * end].decode("utf-16-le") for start, end in pairwise(ends)]


def shaped_by_qt(text: str, font: Typeface, right_to_left: bool) -> list[PlacedGlyph] | None:
    """The glyphs that leave ink, or None if some character is in no font."""
    if _KEYCAP in text:
        return None
    layout = QTextLayout(text, _qt_font(font, frozenset(map(script_of, filter(str.isalpha, text)))))
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setUseDesignMetrics(True)
    option.setWrapMode(QTextOption.WrapMode.NoWrap)
    option.setTextDirection(
        Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight
    )
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    placed = []
    for run in layout.glyphRuns():
        raw, indexes = run.rawFont(), run.glyphIndexes()
        if 0 in indexes or not raw.familyName() or any(map(raw.fontTable, _COLOUR_TABLES)):
            return None
        for index, at in zip(indexes, run.positions(), strict=True):
            glyph = _glyph(font, raw, index)
            placed.append((at.x() / _EM, (at.y() - line.ascent()) / _EM, glyph))
    # Qt gives the runs of different fonts in no fixed order.
    return sorted((each for each in placed if each[2].contours), key=lambda each: each[:2])


@cache
def _qt_font(font: Typeface, scripts: frozenset[str]) -> QFont:
    """Noto goes first where it is installed: the system's own pick may be serif or decorative."""
    wanted = (f"Noto Sans {_NOTO_NAMES.get(script, script.title())}" for script in sorted(scripts))
    families = [*filter(QFontDatabase.hasFamily, wanted), qt_family(font), qt_family(FALLBACK)]
    result = QFont(families)
    if isinstance(font, Asset):
        result.setFamilies([qt_family(font), *families])
        # Others of its family may be installed, and Qt would pick the regular one.
        result.setStyleName(QRawFont(QByteArray(font.data), _EM).styleName())
    if font == TITLE_FONT:
        result.setWeight(QFont.Weight.DemiBold)
        result.setWordSpacing(TITLE_WORD_SPACING * _EM)
    result.setPixelSize(_EM)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.ContextFontMerging)
    return result


def _glyph(font: Typeface, raw: QRawFont, index: int) -> Glyph:
    key = (font, raw.familyName(), raw.styleName(), index)
    if key not in _glyphs:
        path = raw.pathForGlyph(index)
        ink = path.boundingRect()
        sides = (ink.left(), ink.top(), ink.right(), ink.bottom())
        _glyphs[key] = Glyph(_contours(path), *(side / _EM for side in sides))
    return _glyphs[key]


def _contours(path: QPainterPath) -> tuple[Contour, ...]:
    contours: list[list[tuple[Point, ...]]] = []
    for index in range(path.elementCount()):
        element = path.elementAt(index)
        point = (element.x / _EM, element.y / _EM)
        if element.isMoveTo():
            contours.append([(point,)])
        elif element.isLineTo() or element.isCurveTo():
            contours[-1].append((point,))
        else:
            contours[-1][-1] += (point,)
    return tuple(tuple(contour) for contour in contours if len(contour) > 1)
