"""A grid and its list, sharing the room as they do on the printed page."""

from dataclasses import dataclass, replace
from math import floor

from editor.art.figures import Art
from editor.writers.content import Grid
from editor.writers.page.corners import corner_pictures
from editor.writers.page.extent import tightest_cell, wanted_letter_size
from editor.writers.page.page_layout import Arrangement, PageRoom
from editor.writers.word_file import drawings
from editor.writers.word_file.grid_table import grid_table
from editor.writers.word_file.markup import Piece, cell, gap, stacked, table, table_row
from editor.writers.word_file.paragraphs import Setting
from editor.writers.word_file.pouring import ListPart, pour
from editor.writers.word_file.word_list import list_parts

_GAP, _SIDE_GAP = 12.0, 20.0
_LOST_TO_WORD = 16.0  # to slack and a taller head: that alone should not change the arrangement
# Tried in turn before a list goes on overleaf: points off its type, and the grid's share.
_GIVING_WAY = ((0, 0.93), (1, 0.93), (2, 0.93), (2, 0.85), (4, 0.75))
_SMALLEST_TYPE, _SMALLEST_LARGE_TYPE = 9, 16


@dataclass(frozen=True)
class SheetBody:
    """What goes between the head and the foot of a pupil's page or a key."""

    grid: Grid
    room: PageRoom
    setting: Setting
    leftwards: bool
    corners: tuple[Art, ...] = ()

    def first_page(self) -> tuple[Piece, list[ListPart]]:
        """With whatever of the list is left for the next."""
        room = self.room
        fit = room._replace(height=room.height + _LOST_TO_WORD).fit()
        fit = fit._replace(cell=min(fit.cell, room.extent.cell_within(room.width, room.height - 4)))
        words, rest = self._list(fit)
        side = fit.cell
        if not fit.beside:
            left = room.height - words.height - _GAP
            side = min(side, room.extent.cell_within(room.width, left))
        # Rounded as Word stores it, so that the table and the drawing keep in step.
        side = floor(20 * side) / 20
        made = self._beside(side, words) if fit.beside else self._below(side, words)
        return made, [part.across(room.width) for part in rest]

    def _list(self, fit: Arrangement) -> tuple[Piece, list[ListPart]]:
        """Word's list can come out longer than the printed one, and then something gives way."""
        room = self.room
        width = room.width - (room.extent.size(fit.cell)[0] + _SIDE_GAP if fit.beside else 0)
        usual = self._list_room(fit, 1)

        def parts(size: int, spread: float = 0) -> list[ListPart]:
            setting = replace(self.setting, size=size, width=width)
            return list_parts(room.words, setting, fit.beside, self.leftwards, spread)

        smallest = _SMALLEST_LARGE_TYPE if room.look.large_print else _SMALLEST_TYPE
        for less, share in () if fit.rest else _GIVING_WAY:
            size = max(fit.size - less, smallest)
            words, rest = pour(parts(size), self._list_room(fit, share))
            if rest:
                continue
            if room.look.style.fills_page and words.height < usual:
                looser, rest = pour(parts(size, 0.6 * (usual - words.height)), usual)
                return (words if rest else looser), []
            return words, []
        return pour(parts(fit.size), usual)

    def _list_room(self, fit: Arrangement, share: float) -> float:
        """If the grid shrinks to that share, though never below the letter size asked for."""
        room = self.room
        if fit.beside:
            return room.height - 3
        least = min(fit.cell, tightest_cell(wanted_letter_size(room.look) or 0))
        return room.height - room.extent.size(max(share * fit.cell, least))[1] - _GAP

    def _below(self, side: float, words: Piece) -> Piece:
        room = self.room
        spare = room.height - words.height - _GAP - room.extent.size(side)[1]
        # A plain page keeps its spare room at the foot.
        kept = spare if room.look.style.fills_page else min(spare, 2 * _GAP)
        floating, grid = self._grid(
            side, 0, room.width, room.height - words.height - _GAP - spare + 0.8 * kept
        )
        return stacked([gap(1, floating), grid, gap(_GAP - 2), words])

    def _beside(self, side: float, words: Piece) -> Piece:
        room = self.room
        width = room.extent.size(side)[0]
        rest = room.width - width - _SIDE_GAP
        floating, grid = self._grid(
            side, room.width - width if self.leftwards else 0, width, room.height - 2
        )
        cells = [
            cell(grid.xml, width),
            cell(gap(1).xml, _SIDE_GAP),
            cell(stacked([words, gap(1)]).xml, rest, '<w:vAlign w:val="center"/>'),
        ]
        order = -1 if self.leftwards else 1
        both = table([table_row(cells[::order], 0)], [width, _SIDE_GAP, rest][::order], indent=0)
        return Piece(gap(1, floating).xml + both.xml, room.height)

    def _grid(self, side: float, x: float, width: float, height: float) -> tuple[str, Piece]:
        """In the middle of an area. What floats belongs in a 1 pt paragraph just above that."""
        room, package = self.room, self.setting.package
        across, down = room.extent.size(side)
        left, top = (width - across) / 2, max((height - down) / 2, 1)
        made = grid_table(self.grid, room.look, side, self.setting, room.words.is_key)
        corners = corner_pictures(self.corners, self.grid.frame, side, width, height)
        floating = "".join(
            drawings.behind(package, each._replace(x=x + each.x, y=1 + each.y)) for each in corners
        )
        floating += made.floating(package, x + left, 1 + top)
        above, letters = gap(top + made.top), made.table(left)
        return floating, stacked([above, letters, gap(height - above.height - letters.height)])
