"""Shares a page between a grid and its list: how large each is, and which goes where."""

from dataclasses import replace
from typing import NamedTuple

from editor.art.figures import Placed
from editor.writers.content import Look, WordList
from editor.writers.page.blocks import MIDDLE, Block, heightened, row, stack, widened
from editor.writers.page.cards import suits_cards
from editor.writers.page.columns import Section, pour
from editor.writers.page.extent import Extent, tightest_cell, usual_cell, wanted_letter_size
from editor.writers.page.typesetting import Style
from editor.writers.page.word_list import least_height, sections

_GAP, _SIDE_GAP = 16.0, 24.0
_SIZES = (16, 14, 13, 12, 11, 10, 9)
_FILLING_SIZES = (22, 20, 18, *_SIZES)
_PLAIN_SIZE = 12
_LARGE_SIZES = (24, 20, 18, 16)
_LARGEST_PLAIN_CELL, _LARGEST_CELL = 46.0, 96.0
_CELL_TO_LIST = 2.1  # at this ratio the grid's letters are a third larger than the list's
_CRAMPED_CELL = 13.0  # the least that a grid gives way to, to keep its list on the page
_INFANT_CELL = 21.5  # letters of 14 pt: the least that a grid gives way to for larger cards
_NARROWEST_LIST, _NARROWEST_WIDE_LIST = 8, 13  # ems; a wide one has pictures or notes
_LONG_LIST = 30
_WORTH_TURNING = 1.3
_LEAST_LETTER_AREA = 30.0  # square points, for a narrow letter at the smallest size
_ABOVE = 0.2  # the share of the spare height that goes above a plain grid
_MOST_SPREAD = 0.9  # ems added between the rows of a list that has room to spare


class Arrangement(NamedTuple):
    """One way to share the page."""

    cell: float
    beside: bool
    words: Block
    rest: list[Section]  # for the following pages
    size: int  # of the list's type


class PageRoom(NamedTuple):
    """The room between a page's head and foot, and what has to go in it."""

    width: float
    height: float
    extent: Extent
    words: WordList
    look: Look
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

    def grid_area(self, fit: Arrangement) -> tuple[float, float]:
        """All that the list leaves. The grid goes in its middle."""
        if fit.beside:
            return self.extent.size(fit.cell)[0], self.height
        spare = self.height - self.extent.size(fit.cell)[1] - fit.words.height
        return self.width, self.height - fit.words.height - min(spare, _GAP + spare / 4)

    def body(self, fit: Arrangement, grid: Block, corners: tuple[Placed, ...] = ()) -> Block:
        if self.look.style.fills_page:
            width, height = self.grid_area(fit)
            area = replace(heightened(widened(grid, width, MIDDLE), height, MIDDLE), ink=corners)
            if fit.beside:
                return row([area, fit.words], _SIDE_GAP, MIDDLE)
            return stack([area, heightened(fit.words, self.height - height, 0.7)], align=MIDDLE)
        if fit.beside:
            return heightened(row([grid, fit.words], _SIDE_GAP, MIDDLE), self.height, _ABOVE)
        spare = max(self.height - grid.height - _GAP - fit.words.height, 0)
        both = stack([grid, fit.words], _GAP + min(spare / 3, _GAP), MIDDLE)
        return heightened(both, self.height, _ABOVE)

    @property
    def full_cell(self) -> float:
        """The largest that the grid can be."""
        largest = _LARGEST_CELL if self.look.style.fills_page else _LARGEST_PLAIN_CELL
        if self.look.letter_size:
            largest = usual_cell(self.look.letter_size)
        return min(self.extent.cell_within(self.width, self.height), largest)

    @property
    def _matching_size(self) -> float:
        """The largest list that the grid gives way to. Large lists go with large letters."""
        return max(0.9 * self.full_cell / _CELL_TO_LIST, _PLAIN_SIZE)

    @property
    def _sizes(self) -> tuple[int, ...]:
        """For the list, largest first."""
        if self.look.large_print:
            return _LARGE_SIZES
        if self.look.style.fills_page:
            largest = 1.4 * self._matching_size
            return tuple(size for size in _FILLING_SIZES if size <= largest)
        return tuple(size for size in _SIZES if size <= self._matching_size)

    def _least_cell(self, size: int) -> float:
        """How small the grid may get for the sake of a list of this size."""
        full = self.full_cell
        if wanted := wanted_letter_size(self.look):
            kept = 0.9 * full if self.look.style.fills_page and size > self._sizes[-1] else 0
            return min(full, max(kept, tightest_cell(wanted)))
        if size == self._sizes[-1]:
            return min(0.9 * full, _CRAMPED_CELL)
        if suits_cards(self.words) and size <= _SIZES[0]:
            return min(0.9 * full, max(1.6 * size, _INFANT_CELL))
        if size > self._matching_size:
            return full
        if size > _SIZES[0]:
            return 0.85 * full
        return min((0.8 if self.look.style.fills_page else 0.9) * full, _CELL_TO_LIST * size)

    def _on_one_page(self, beside: bool) -> Arrangement | None:
        attempt = self._beside if beside else self._below
        # If the smallest size fails so would all, which is worth knowing first for a long list.
        if len(self.words.items) > _LONG_LIST and attempt(self._sizes[-1]) is None:
            return None
        return next(filter(None, map(attempt, self._sizes)), None)

    def _below(self, size: int) -> Arrangement | None:
        room = self.height - self.extent.size(self._least_cell(size))[1] - _GAP
        if room < least_height(self.words, Style(self.look.font, size), self.width):
            return None
        parts = sections(self.words, Style(self.look.font, size), self.width)
        words, rest = pour(parts, self.width, room)
        if rest:
            return None
        left = self.height - (words.height + _GAP if words.height else 0)
        cell = min(self.full_cell, self.extent.cell_within(self.width, left))
        spare = left - self.extent.size(cell)[1]
        return Arrangement(cell, False, self._spread(parts, words, size, spare), [], size)

    def _spread(self, parts: tuple[Section, ...], words: Block, size: int, spare: float) -> Block:
        """The same list with its rows further apart, to use some of the spare height."""
        if not self.look.style.fills_page or not words.height:
            return words
        rows = sum(-(-len(part.items) // part.columns) for part in parts)
        more = min(0.6 * spare / rows, _MOST_SPREAD * size)
        looser = [part._replace(gap=part.gap + more) for part in parts]
        spread, rest = pour(looser, words.width, words.height + spare)
        return words if rest else spread

    def _beside(self, size: int) -> Arrangement | None:
        least = self._least_cell(size)
        is_wide = self.words.has_pictures or any(item.note for item in self.words.items)
        narrowest = _SIDE_GAP + (_NARROWEST_WIDE_LIST if is_wide else _NARROWEST_LIST) * size
        full = min(self.full_cell, self.extent.cell_within(self.width - narrowest, self.height))
        if full < least:
            return None
        cells = (full, (2 * full + least) / 3, (full + 2 * least) / 3, least)
        fits = (self._poured_beside(size, cell) for cell in cells)
        return next((fit for fit in fits if not fit.rest), None)

    def _poured_beside(self, size: int, cell: float) -> Arrangement:
        width = self.width - self.extent.size(cell)[0] - _SIDE_GAP
        parts = sections(self.words, Style(self.look.font, size), width, beside=True)
        return Arrangement(cell, True, *pour(parts, width, self.height), size)

    def _continued(self) -> Arrangement:
        """The list starts with the grid if there is room, and goes on overleaf."""
        size, cell = self._sizes[-2], self.full_cell
        if self.landscape and self.extent.size(cell)[0] <= 0.6 * self.width:
            fit = self._poured_beside(size, cell)
            return fit._replace(rest=[section.across(self.width) for section in fit.rest])
        room = self.height - self.extent.size(cell)[1] - _GAP
        parts = sections(self.words, Style(self.look.font, size), self.width)
        return Arrangement(cell, False, *pour(parts, self.width, room), size)
