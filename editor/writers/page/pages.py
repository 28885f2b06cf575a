"""The pages of one sheet: the pupil's, and the key's."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count

from editor.model.errors import UserError
from editor.model.translation import tr
from editor.writers.content import Grid, Look, SheetContent, WordList
from editor.writers.page.blocks import Block
from editor.writers.page.columns import Section, pour
from editor.writers.page.corners import corner_pictures
from editor.writers.page.extent import extent_of
from editor.writers.page.grid_art import key_grid, pupil_grid
from editor.writers.page.header_footer import Furniture
from editor.writers.page.page_layout import PageRoom


def pupil_pages(sheet: SheetContent, first: int | None) -> Iterator[Block]:
    """Half pages if the sheet is two to a page. They are numbered from `first`, if given."""
    furniture = Furniture.for_pupil(sheet)
    head, foot = furniture.pupil_head(), furniture.foot(first)
    room = _room(furniture, furniture.room(head, foot), sheet.grid, sheet.words, sheet.look)
    fit = arranged(room)
    grid = pupil_grid(sheet.grid, sheet.look, fit.cell)
    # The title has the first two. None goes next to a list of pictures, to be taken for one.
    spare = sheet.decorations[2 : 4 if sheet.words.has_pictures else None]
    corners = corner_pictures(spare, sheet.grid.frame, fit.cell, *room.grid_area(fit))
    yield furniture.page(head, room.body(fit, grid, corners), foot)
    owner = " · ".join(filter(None, [str(sheet.number or ""), sheet.pupil]))
    yield from flowed(furniture, owner, fit.rest, first and first + 1)


def pupil_room(sheet: SheetContent) -> PageRoom:
    furniture = Furniture.for_pupil(sheet)
    height = furniture.room(furniture.pupil_head(), furniture.foot(None))
    return _room(furniture, height, sheet.grid, sheet.words, sheet.look)


def key_room(sheet: SheetContent, first: int | None, pupil_page: int | None) -> PageRoom:
    furniture = Furniture.for_key(sheet)
    height = furniture.room(furniture.key_head(pupil_page), furniture.foot(first))
    # The key is the teacher's, so large letters would only cost it a second page.
    look = sheet.look._replace(large_print=False, letter_size=None)
    return _room(furniture, height, sheet.key_grid, sheet.key_words, look)


def key_pages(sheet: SheetContent, first: int | None, pupil_page: int | None) -> Iterator[Block]:
    furniture = Furniture.for_key(sheet)
    head, foot = furniture.key_head(pupil_page), furniture.foot(first)
    room = key_room(sheet, first, pupil_page)
    fit = arranged(room)
    yield furniture.page(head, room.body(fit, key_grid(sheet.key_grid, room.look, fit.cell)), foot)
    yield from flowed(furniture, sheet.key_label, fit.rest, first and first + 1)


def flowed(
    furniture: Furniture, label: str, rest: Sequence[Section], first: int | None
) -> Iterator[Block]:
    """As many pages as the sections take."""
    numbers = count(first or 0)
    while rest:
        head, foot = furniture.running_head(label), furniture.foot(first and next(numbers))
        body, rest = pour(rest, furniture.width, furniture.room(head, foot), whole_page=True)
        if not body.height:
            raise UserError(tr("A word or clue is taller than the page. Shorten it."))
        yield furniture.page(head, body, foot)


# The copies in a set share one arrangement.
arranged = lru_cache(maxsize=4)(PageRoom.fit)


def _room(furniture: Furniture, height: float, grid: Grid, words: WordList, look: Look) -> PageRoom:
    look = look._replace(font=furniture.style.font)
    width = furniture.width
    return PageRoom(width, height, extent_of(grid.frame), words, look, width > furniture.height)
