"""Shares a page between a grid and its list: how large each is, and which goes where."""

from dataclasses import dataclass, replace

from editor.export.page.blocks import MIDDLE, Block, heightened, row, stack
from editor.export.page.columns import Section, pour
from editor.export.page.grid_art import LARGE_PRINT_CELL, Extent
from editor.export.page.typesetting import Style
from editor.export.page.word_list import WordList, sections
from editor.model.sheet import Font

_GAP, _SIDE_GAP = 16.0, 24.0
_SIZES = (16, 14, 13, 12, 11, 10, 9)
_PLAIN_SIZE = 12
_LARGE_SIZES = (24, 20, 18, 16)
_LARGEST_CELL = 46.0
_CELL_TO_LIST = 2.1  # at this ratio the grid's letters are a third larger than the list's
_CRAMPED_CELL = 13.0  # the least that a grid gives way to, to keep its list on the page
_NARROWEST_LIST = 8  # ems
_WORTH_TURNING = 1.3
_LEAST_LETTER_AREA = 30.0  # square points, for a narrow letter at the smallest size
_ABOVE = 0.2  # the share of the spare height that goes above the grid


@dataclass(frozen=True)
class Arrangement:
    cell: float
    beside: bool
    words: Block
    rest: list[Section]  # for the following pages

    def body(self, grid: Block, height: float) -> Block:
        if self.beside:
            return heightened(row([grid, self.words], _SIDE_GAP, MIDDLE), height, _ABOVE)
        spare = max(height - grid.height - _GAP - self.words.height, 0)
        both = stack([grid, self.words], _GAP + min(spare / 3, _GAP), MIDDLE)
        return heightened(both, height, _ABOVE)


@dataclass(frozen=True)
class PageRoom:
    """The room between a page's head and foot, and what has to go in it."""

    width: float
    height: float
    extent: Extent
    words: WordList
    font: Font
    large_print: bool
    landscape: bool

    def fit(self) -> Arrangement:
        """Beside the grid in landscape, below it in portrait, unless the grid's shape objects."""
        letters = sum(len(item.text) for item in self.words.items)
        if letters * _LEAST_LETTER_AREA > self.width * self.height:
            return self._continued()  # without setting a huge list in every way first
        usual = self._on_one_page(beside=self.landscape)
        if usual and usual.cell * _WORTH_TURNING > self.full_cell:
            return usual
        turned = self._on_one_page(beside=not self.landscape)
        if turned and not (usual and usual.cell * _WORTH_TURNING > turned.cell):
            return turned
        return usual or self._continued()

    @property
    def _sizes(self) -> tuple[int, ...]:
        """For the list, largest first. Large sizes go only with a grid of large letters."""
        if self.large_print:
            return _LARGE_SIZES
        largest = max(0.9 * self.full_cell / _CELL_TO_LIST, _PLAIN_SIZE)
        return tuple(size for size in _SIZES if size <= largest)

    @property
    def full_cell(self) -> float:
        """The largest that the grid can be."""
        return min(self.extent.cell_within(self.width, self.height), _LARGEST_CELL)

    def _least_cell(self, size: int) -> float:
        """How small the grid may get for the sake of a list of this size."""
        full = self.full_cell
        if self.large_print:
            return min(full, LARGE_PRINT_CELL)
        if size == self._sizes[-1]:
            return min(0.9 * full, _CRAMPED_CELL)
        return min(0.9 * full, _CELL_TO_LIST * size)

    def _on_one_page(self, beside: bool) -> Arrangement | None:
        attempt = self._beside if beside else self._below
        # The smallest first: if that fails, so would all.
        smallest = attempt(self._sizes[-1])
        if smallest is None:
            return None
        return next(filter(None, map(attempt, self._sizes[:-1])), smallest)

    def _below(self, size: int) -> Arrangement | None:
        style, least = Style(self.font, size), self._least_cell(size)
        room = self.height - self.extent.size(least)[1] - _GAP
        words, rest = pour(sections(self.words, style, self.width), self.width, room)
        if rest:
            return None
        left = self.height - (words.height + _GAP if words.height else 0)
        cell = min(self.full_cell, self.extent.cell_within(self.width, left))
        return Arrangement(cell, False, words, [])

    def _beside(self, size: int) -> Arrangement | None:
        least = self._least_cell(size)
        narrowest = _SIDE_GAP + _NARROWEST_LIST * size
        full = min(self.full_cell, self.extent.cell_within(self.width - narrowest, self.height))
        if full < least:
            return None
        cells = (full, (2 * full + least) / 3, (full + 2 * least) / 3, least)
        fits = (self._poured_beside(size, cell) for cell in cells)
        return next((fit for fit in fits if not fit.rest), None)

    def _poured_beside(self, size: int, cell: float) -> Arrangement:
        width = self.width - self.extent.size(cell)[0] - _SIDE_GAP
        parts = sections(self.words, Style(self.font, size), width, beside=True)
        return Arrangement(cell, True, *pour(parts, width, self.height))

    def _continued(self) -> Arrangement:
        """The list starts with the grid if there is room, and goes on overleaf."""
        size, cell = self._sizes[-2], self.full_cell
        if self.landscape and self.extent.size(cell)[0] <= 0.6 * self.width:
            fit = self._poured_beside(size, cell)
            return replace(fit, rest=[section.across(self.width) for section in fit.rest])
        room = self.height - self.extent.size(cell)[1] - _GAP
        parts = sections(self.words, Style(self.font, size), self.width)
        return Arrangement(cell, False, *pour(parts, self.width, room))
