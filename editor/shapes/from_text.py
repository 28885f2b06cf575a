"""A letter, a number or a few short words as a shape."""

from dataclasses import replace
from functools import cache
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QPainterPath, QRawFont, QTextLayout, QTransform

from editor.art.fonts import FALLBACK
from editor.art.qt_fonts import qt_family
from editor.model.errors import UserError
from editor.model.letters import characters, tidy_text
from editor.model.limits import MAX_SIDE
from editor.model.mask import Mask, Stencil
from editor.model.phrases import named, quoted
from editor.model.sheet import Font
from editor.model.translation import tr
from editor.shapes import runs
from editor.shapes.ink import DETAIL
from editor.shapes.painting import regions
from editor.shapes.raster import path_ink
from editor.shapes.stencil_to_mask import fit, natural_size

_EM = 200
_STRETCH = 1.25  # a word soon runs out of columns, but taller letters hold more
_STROKE = 0.1 * _EM  # a font with no bold is fattened to this
_GAP = 0.13 * _EM  # between letters and between lines
_GOOD_CELLS_TO_EM = 12  # enough for strokes two cells thick
_LEAST_CELLS_TO_EM = 9  # below this, letters cannot be read
_MOST_CHARACTERS = 60  # far more than any grid has room for; saves drawing a pasted essay


def text_stencil(text: str) -> Stencil:
    """Each word on a line of its own."""
    text = tidy_text(text)
    if len(text) > _MOST_CHARACTERS:
        raise _too_long(text)
    if missing := [c for c in dict.fromkeys(characters(text)) if _glyphs(c) is None]:
        raise UserError(
            tr(
                "No font on this computer can draw {characters} as a shape. "
                "Use letters and numbers, or choose a shape from the gallery.",
                characters=named(missing),
            )
        )
    path = _stacked([_spaced(_glyphs(word) or []) for word in text.split()])
    if path.isEmpty():
        raise UserError(tr("There is no text to make a shape from. Type a letter, number or word."))
    if len(characters(text)) > 1:
        path = QTransform.fromScale(1, _STRETCH).map(path)
    box = path.boundingRect()
    ems = max(box.width(), box.height()) / _EM
    if ems * _LEAST_CELLS_TO_EM > MAX_SIDE:
        raise _too_long(text)
    ink = path_ink(path)
    lack = _STROKE / _EM * DETAIL / ems - ink.thickness
    stencil = ink.grown(max(round(lack / 2), 0)).stencil(text)
    least = min(ceil(max(ems, 1) * _GOOD_CELLS_TO_EM), MAX_SIDE)
    side = min(least * 3 // 2, MAX_SIDE)
    while side > least and _is_clear(stencil, side - 1):
        side -= 1
    return replace(stencil, min_size=side)


def _too_long(text: str) -> UserError:
    return UserError(
        tr(
            "{text} is too long to be read in a grid of {side} cells. Use up to about "
            "six letters in a word, and four words; each word gets a line of its own.",
            text=quoted(text),
            side=MAX_SIDE,
        )
    )


def _is_clear(stencil: Stencil, side: int) -> bool:
    """Whether the letters are apart and their counters open at this size."""
    mask = fit(stencil, *natural_size(stencil, side))
    with_margin = Mask.full(mask.rows + 2, mask.cols + 2).open
    background = with_margin - {(row + 1, col + 1) for row, col in mask.open}
    wanted = len(runs.parts(stencil.rows)), len(runs.holes(stencil.rows, stencil.width))
    return (len(regions(mask.open)), len(regions(background)) - 1) == wanted


def _font_for(word: str) -> QFont:
    """The computer's own fonts supply the scripts that these two lack."""
    font = _bold("lexend")
    if 0 in QRawFont.fromFont(font).glyphIndexesForString(word):
        return _bold(FALLBACK)
    return font


@cache
def _bold(name: Font) -> QFont:
    font = QFont(qt_family(name))
    font.setPixelSize(_EM)
    font.setWeight(QFont.Weight.ExtraBold)
    font.setVariableAxis(QFont.Tag("wght"), 750)
    font.setKerning(False)
    font.setFeature(QFont.Tag("liga"), 0)
    return font


def _glyphs(word: str) -> list[QPainterPath] | None:
    """Their outlines in place, or None if a character has none to offer."""
    layout = QTextLayout(word, _font_for(word))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    paths = []
    for run in layout.glyphRuns():
        font, indexes = run.rawFont(), run.glyphIndexes()
        is_colour = any(font.fontTable(table).size() for table in ("CBLC", "COLR", "sbix"))
        if 0 in indexes or is_colour or not font.familyName():
            return None
        for index, position in zip(indexes, run.positions(), strict=True):
            paths.append(font.pathForGlyph(index).translated(position))
    return [path for path in paths if not path.isEmpty()]


def _spaced(glyphs: list[QPainterPath]) -> QPainterPath:
    """With even gaps, except before accents and between the letters of a joined script."""
    word, letter, shift = QPainterPath(), QPainterPath(), 0.0
    for glyph in sorted(glyphs, key=lambda glyph: glyph.boundingRect().left()):
        before, box = letter.boundingRect(), glyph.boundingRect()
        is_stacked = before.right() - box.left() > min(before.width(), box.width()) / 2
        if not (is_stacked or letter.intersects(glyph)):
            letter, shift = QPainterPath(), word.boundingRect().right() + _GAP - box.left()
        letter.addPath(glyph)
        word.addPath(glyph.translated(shift, 0))
    return word


def _stacked(lines: list[QPainterPath]) -> QPainterPath:
    page = QPainterPath()
    page.setFillRule(Qt.FillRule.WindingFill)
    for line in lines:
        box = line.boundingRect()
        top = page.boundingRect().bottom() + _GAP
        page.addPath(line.translated(-box.center().x(), top - box.top()))
    return page
