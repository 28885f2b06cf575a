"""Shares a page between a grid and its list: how large each is, and which goes where."""

from dataclasses import dataclass

from editor.export.blocks import MIDDLE, Block, row, stack, widened
from editor.export.columns import Section, pour
from editor.export.grid_art import LARGE_PRINT_CELL, Extent
from editor.export.typesetting import Style
from editor.export.word_list import WordList, sections
from editor.model.sheet import Font

_GAP = 16.0
_SIZES = (13, 12, 11, 10, 9)
_LARGE_SIZES = (24, 20, 18)
_LARGEST_CELL, _LARGEST_LARGE_CELL = 42.0, 54.0
_CELL_TO_LIST = 2.1  # at this ratio the grid's letters are a third larger than the list's
_CRAMPED_CELL = 13.0  # the least that a grid gives way to, to keep its list on the page
_NARROWEST_LIST = 8  # ems, at the smallest size
_WORTH_TURNING = 1.3


@dataclass(frozen=True)
class Fit:
    cell: float
    style: Style  # of the list
    beside: bool
    words: Block
    rest: list[Section]  # for the following pages

    def body(self, grid: Block, height: float) -> Block:
        if self.beside:
            return row([grid, self.words], _GAP, MIDDLE)
        air = min((height - grid.height - _GAP - self.words.height) / 3, _GAP)
        both = stack([grid, self.words], _GAP + max(air, 0), MIDDLE)
        return stack([Block(0, max(air, 0)), both])


@dataclass(frozen=True)
class Space:
    """The room between a page's head and foot, and what has to go in it."""

    width: float
    height: float
    extent: Extent
    words: WordList
    font: Font
    large_print: bool

    def fit(self, landscape: bool) -> Fit:
        """Beside the grid in landscape, below it in portrait, unless the grid's shape objects."""
        usual = self._on_one_page(beside=landscape)
        if usual and usual.cell * _WORTH_TURNING > self._full_cell(not landscape):
            return usual
        turned = self._on_one_page(beside=not landscape)
        if turned and not (usual and usual.cell * _WORTH_TURNING > turned.cell):
            return turned
        return usual or self._continued()

    @property
    def _sizes(self) -> tuple[int, ...]:
        return _LARGE_SIZES if self.large_print else _SIZES

    def _full_cell(self, beside: bool) -> float:
        """The largest that the grid can be."""
        width = self.width
        if beside:
            width -= _GAP + _NARROWEST_LIST * self._sizes[-1]
        largest = _LARGEST_LARGE_CELL if self.large_print else _LARGEST_CELL
        return min(self.extent.cell_within(width, self.height), largest)

    def _least_cell(self, size: int) -> float:
        """How small the grid may get for the sake of a list of this size."""
        full = self._full_cell(beside=False)
        if self.large_print:
            return min(full, LARGE_PRINT_CELL)
        if size == self._sizes[-1]:
            return min(0.9 * full, _CRAMPED_CELL)
        return min(0.9 * full, _CELL_TO_LIST * size)

    def _on_one_page(self, beside: bool) -> Fit | None:
        attempt = self._beside if beside else self._below
        # The smallest first: if that fails, so would all.
        smallest = attempt(self._sizes[-1])
        if smallest is None:
            return None
        return next(filter(None, map(attempt, self._sizes[:-1])), smallest)

    def _below(self, size: int) -> Fit | None:
        style, least = Style(self.font, size), self._least_cell(size)
        room = self.height - self.extent.size(least)[1] - _GAP
        words, rest = pour(sections(self.words, style, self.width), self.width, room)
        if rest:
            return None
        left = self.height - (words.height + _GAP if words.height else 0)
        cell = min(self._full_cell(beside=False), self.extent.cell_within(self.width, left))
        return Fit(cell, style, False, words, [])

    def _beside(self, size: int) -> Fit | None:
        style, least, full = Style(self.font, size), self._least_cell(size), self._full_cell(True)
        if full < least:
            return None
        for cell in (full, (2 * full + least) / 3, (full + 2 * least) / 3, least):
            width = self.width - self.extent.size(cell)[0] - _GAP
            if width < _NARROWEST_LIST * size - 1:
                continue
            words, rest = pour(sections(self.words, style, width), width, self.height)
            if not rest:
                return Fit(cell, style, True, words if words.height else Block(0, 0), [])
        return None

    def _continued(self) -> Fit:
        """The list starts under the grid if there is room, and goes on overleaf."""
        style = Style(self.font, self._sizes[-2])
        cell = self._full_cell(beside=False)
        room = self.height - self.extent.size(cell)[1] - _GAP
        words, rest = pour(sections(self.words, style, self.width), self.width, room)
        return Fit(cell, style, False, widened(words, self.width), rest)
