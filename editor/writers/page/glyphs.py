"""Letters as outlines, and Latin text in one of our own fonts shaped into them."""

from dataclasses import dataclass
from functools import cache

import uharfbuzz

from editor.art.fonts import TITLE_FONT, TITLE_WORD_SPACING, OurFont, font_path
from editor.art.paths import Contour, Point

_SEMI_BOLD = 600


@dataclass(frozen=True, eq=False)
class Glyph:
    """Measured in ems from its origin on the baseline."""

    contours: tuple[Contour, ...]
    left: float
    top: float
    right: float
    bottom: float


PlacedGlyph = tuple[float, float, Glyph]


def shaped_latin(text: str, font: OurFont) -> list[PlacedGlyph] | None:
    """The glyphs that leave ink, or None if the font lacks a character."""
    face, line = _opened(font), uharfbuzz.Buffer()
    # HarfBuzz would build a missing letter from its parts, and misplace the accent of some.
    if not all(face.get_nominal_glyph(ord(character)) for character in text):
        return None
    line.add_str(text)
    line.direction, line.script, line.language = "ltr", "Latn", "en"
    uharfbuzz.shape(face, line)
    placed, x, em = [], 0.0, face.face.upem
    for found, at in zip(line.glyph_infos, line.glyph_positions or (), strict=True):
        glyph = _glyph(font, found.codepoint)
        if glyph.contours:
            placed.append((x + at.x_offset / em, -at.y_offset / em, glyph))
        x += at.x_advance / em
        if font == TITLE_FONT and text[found.cluster].isspace():
            x += TITLE_WORD_SPACING
    return placed


@cache
def _opened(font: OurFont) -> uharfbuzz.Font:
    opened = uharfbuzz.Font(uharfbuzz.Face(font_path(font).read_bytes()))
    if font == TITLE_FONT:
        opened.set_variation("wght", _SEMI_BOLD)
    return opened


@cache
def _glyph(font: OurFont, index: int) -> Glyph:
    face = _opened(font)
    em, pen = face.face.upem, _Pen(face.face.upem)
    face.draw_glyph_with_pen(index, pen)
    left, top, width, height = face.get_glyph_extents(index) or (0, 0, 0, 0)
    contours = tuple(tuple(steps) for steps in pen.contours if len(steps) > 1)
    return Glyph(contours, left / em, -top / em, (left + width) / em, -(top + height) / em)


class _Pen:
    """Takes down an outline. HarfBuzz calls these methods by name."""

    def __init__(self, em: int) -> None:
        self._em = em
        self.contours: list[list[tuple[Point, ...]]] = []

    def moveTo(self, start: Point) -> None:
        self.contours.append([(self._in_ems(start),)])

    def lineTo(self, end: Point) -> None:
        self.contours[-1].append((self._in_ems(end),))

    def curveTo(self, *points: Point) -> None:
        self.contours[-1].append(tuple(map(self._in_ems, points)))

    def qCurveTo(self, control: Point, end: Point) -> None:
        """The same curve with two control points, each two thirds of the way to the one."""
        ends = self.contours[-1][-1][-1], self._in_ems(end)
        pull_x, pull_y = self._in_ems(control)
        controls = (((x + 2 * pull_x) / 3, (y + 2 * pull_y) / 3) for x, y in ends)
        self.contours[-1].append((*controls, ends[1]))

    def closePath(self) -> None:
        """HarfBuzz has already drawn the line back to the start."""

    def _in_ems(self, point: Point) -> Point:
        return point[0] / self._em, -point[1] / self._em
