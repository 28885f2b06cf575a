"""The largest type, and the columns, in which a whole list can be seen at once."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QFontMetrics, QTextLayout, QTextOption

MARK_WIDTH = 1.6  # of the tick or number before a word, in heights of the type, as are the next
PICTURE_SIDE = 3.0
LINE_HEIGHT = 1.18
_ROW_GAP = 0.16
_WRAPPED_ROW_GAP = 0.6  # so that it is plain where one clue ends
_MOST_ROW_GAP = 0.7
_COLUMN_GAP = 0.3
_MOST_COLUMNS = 4


@dataclass(frozen=True)
class Wording:
    """All that a list must have room for. Each row may say any of its texts during a game."""

    rows: tuple[tuple[str, ...], ...]
    family: str
    has_pictures: bool

    def font(self, size: int) -> QFont:
        font = QFont(self.family)
        font.setPixelSize(size)
        return font

    def text_width(self, size: int, column_width: int) -> int:
        picture = PICTURE_SIDE + _COLUMN_GAP if self.has_pictures else 0
        return column_width - math.ceil((MARK_WIDTH + picture + _COLUMN_GAP) * size)


@dataclass(frozen=True)
class ListFit:
    """In pixels."""

    size: int  # of the type
    column_width: int
    heights: tuple[int, ...]
    scrolls: bool = False


def set_lines(layout: QTextLayout, width: int) -> float:
    """Breaks the text into lines, and gives their height."""
    option = layout.textOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    pitch, top = layout.font().pixelSize() * LINE_HEIGHT, 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top + (pitch - line.height()) / 2))
        top += pitch
    layout.endLayout()
    return top


@lru_cache(maxsize=8)
def fit_list(wording: Wording, width: int, height: int, smallest: int, largest: int) -> ListFit:
    """A list that is too long even in the smallest type scrolls."""
    best, low, high = None, smallest, largest
    while low <= high:
        size = (low + high) // 2
        if fit := _whole(wording, size, width, height):
            best, low = fit, size + 1
        else:
            high = size - 1
    if best:
        return best
    metrics = QFontMetrics(wording.font(smallest))
    longest = max(metrics.horizontalAdvance(text) for row in wording.rows for text in row)
    widths = (width // columns for columns in range(_MOST_COLUMNS, 1, -1))
    column = next((each for each in widths if wording.text_width(smallest, each) > longest), width)
    return ListFit(smallest, column, _heights(wording, smallest, column), scrolls=True)


def _whole(wording: Wording, size: int, width: int, height: int) -> ListFit | None:
    if len(wording.rows) * size * LINE_HEIGHT > height * _MOST_COLUMNS:
        return None  # and there is no need to measure hundreds of words
    metrics = QFontMetrics(wording.font(size))
    words = {word for row in wording.rows for text in row for word in _unbroken(text)}
    longest = max(map(metrics.horizontalAdvance, words), default=0)
    for columns in range(1, _MOST_COLUMNS + 1):
        if wording.text_width(size, width // columns) <= longest:
            break
        heights = _heights(wording, size, width // columns)
        for gap in range(round(size * _MOST_ROW_GAP), -1, -1):
            spaced = tuple(each + gap for each in heights)
            if _columns_needed(spaced, height) <= columns:
                return ListFit(size, width // columns, spaced)
    return None


def _unbroken(text: str) -> list[str]:
    """The parts that must each stay on one line. Chinese and Japanese break anywhere."""
    return [word for word in text.split() if max(word) < "\u2e80"]


def _heights(wording: Wording, size: int, column_width: int) -> tuple[int, ...]:
    font, width = wording.font(size), max(wording.text_width(size, column_width), size)
    least = size * (PICTURE_SIDE if wording.has_pictures else LINE_HEIGHT)
    texts = (max(set_lines(QTextLayout(text, font), width) for text in row) for row in wording.rows)
    return tuple(
        round(each + size * _WRAPPED_ROW_GAP if each > least else least + size * _ROW_GAP)
        for each in texts
    )


def _columns_needed(heights: Sequence[int], room: int) -> float:
    if max(heights, default=0) > room:
        return math.inf
    columns, used = 1, 0
    for height in heights:
        if used + height > room:
            columns, used = columns + 1, 0
        used += height
    return columns
