"""The pages of one handout: the pupil's, and the key's."""

from collections.abc import Iterator, Sequence
from itertools import count

from editor.export.page.blocks import Block
from editor.export.page.columns import Section, pour
from editor.export.page.grid_art import Extent, key_grid, pupil_grid
from editor.export.page.header_footer import Furniture
from editor.export.page.page_layout import PageRoom
from editor.export.page.two_up import half_size
from editor.export.page.word_list import WordList, key_list, pupil_list
from editor.export.paper import printable_size
from editor.model.errors import UserError
from editor.model.handout import Handout


def pupil_pages(handout: Handout, first: int | None) -> Iterator[Block]:
    """Half pages if the sheet is two to a page. They are numbered from `first`, if given."""
    furniture = _pupil_furniture(handout)
    head, foot = furniture.pupil_head(), furniture.foot(first, marked=True)
    room = furniture.room(head, foot)
    fit = _space(furniture, room, pupil_list(handout.puzzle)).fit()
    yield furniture.page(head, fit.body(pupil_grid(handout.puzzle, fit.cell), room), foot)
    owner = " · ".join(filter(None, [str(handout.number or ""), handout.pupil]))
    yield from flowed(furniture, owner, fit.rest, first and first + 1, marked=True)


def pupil_space(handout: Handout) -> PageRoom:
    furniture = _pupil_furniture(handout)
    room = furniture.room(furniture.pupil_head(), furniture.foot(None, marked=True))
    return _space(furniture, room, pupil_list(handout.puzzle))


def key_pages(handout: Handout, first: int | None, pupil_page: int | None) -> Iterator[Block]:
    puzzle = handout.puzzle
    furniture = Furniture.of(handout, *printable_size(puzzle.sheet))
    head, foot = furniture.key_head(pupil_page), furniture.foot(first, marked=False)
    room = furniture.room(head, foot)
    fit = _space(furniture, room, key_list(puzzle)).fit()
    yield furniture.page(head, fit.body(key_grid(puzzle, fit.cell), room), foot)
    label = puzzle.sheet.key_label
    yield from flowed(furniture, label, fit.rest, first and first + 1, marked=False)


def flowed(
    furniture: Furniture, label: str, rest: Sequence[Section], first: int | None, *, marked: bool
) -> Iterator[Block]:
    """As many pages as the sections take."""
    numbers = count(first or 0)
    while rest:
        head = furniture.running_head(label)
        foot = furniture.foot(first and next(numbers), marked=marked)
        body, rest = pour(rest, furniture.width, furniture.room(head, foot), whole_page=True)
        if not body.height:
            raise UserError(
                "A word or clue has so many accents piled on one letter that it is taller than "
                "the page. Type it again."
            )
        yield furniture.page(head, body, foot)


def _pupil_furniture(handout: Handout) -> Furniture:
    sheet = handout.puzzle.sheet
    size = half_size(sheet) if sheet.two_up else printable_size(sheet)
    return Furniture.of(handout, *size, half=sheet.two_up)


def _space(furniture: Furniture, room: float, words: WordList) -> PageRoom:
    puzzle = furniture.handout.puzzle
    # The key is the teacher's, so large print would only cost it a second page.
    large = puzzle.sheet.large_print and not words.is_key
    width, font = furniture.width, furniture.style.font
    return PageRoom(width, room, Extent.of(puzzle), words, font, large, width > furniture.height)
