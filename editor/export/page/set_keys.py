"""The keys of a class set, several to a page."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil

from editor.export.page.blocks import END, MIDDLE, Block, row, stack, widened
from editor.export.page.columns import pour
from editor.export.page.grid_art import Extent, key_grid
from editor.export.page.header_footer import Furniture
from editor.export.page.pages import flowed
from editor.export.page.typesetting import Style
from editor.export.page.word_list import sections, set_key_list
from editor.export.paper import printable_size
from editor.model.handout import Handout

Keyed = tuple[Handout, int | None]  # with the number of its pupil's page, in a booklet

_GAP = 14.0
_TEXT = 10.0
_BRIEF = 55.0
_LEGIBLE_CELL = 12.5  # its letters are nearly 7 pt
_LARGEST_CELL = 28.0
_ARRANGEMENTS = ((2, 3), (3, 2), (2, 2), (1, 3), (3, 1), (1, 2), (2, 1))  # across, down


def set_key_pages(copies: Sequence[Keyed], first: int | None) -> Iterator[Block]:
    """The grids; then, once for all the copies, any answers that the grids do not show."""
    sheet = copies[0][0].puzzle.sheet
    frames = [Furniture.of(handout, *printable_size(sheet)) for handout, _ in copies]
    furniture, numbers = frames[0], count(first or 0)
    style, head = Style(furniture.style.font, _TEXT), furniture.running_head()
    foot = furniture.foot(first, marked=False)
    room = furniture.room(head, foot)
    answers = set_key_list(handout.puzzle for handout, _ in copies)
    rest = list(sections(answers, style, furniture.width))
    # The last grids give way to a line or two of answers, which would not be worth a page.
    brief, overflow = pour(rest, furniture.width, _BRIEF)
    reserved = brief.height + _GAP + 1 if brief.height and not overflow else 0
    extents = {Extent.of(handout.puzzle) for handout, _ in copies}

    def captions(across: int) -> list[Block]:
        width = (furniture.width + _GAP) / across - _GAP
        pages = (page for _, page in copies)
        return [f.key_caption(page, style, width) for f, page in zip(frames, pages, strict=True)]

    def cell_size(across: int, down: int, room: float) -> float:
        labels = captions(across)
        height = (room + _GAP) / down - _GAP - max(label.height for label in labels) - _GAP / 4
        return min(_LARGEST_CELL, *(each.cell_within(labels[0].width, height) for each in extents))

    legible = (each for each in _ARRANGEMENTS if cell_size(*each, room) >= _LEGIBLE_CELL)
    across, down = next(legible, (1, 1))
    cell, labels = cell_size(across, down, room), captions(across)
    # This refuses a caption so long that it crowds out its grid.
    furniture.room(stack([head, max(labels, key=lambda label: label.height)]), foot)
    for start in range(0, len(copies), across * down):
        end = min(start + across * down, len(copies))
        if end == len(copies):
            cell = min(cell, cell_size(across, ceil((end - start) / across), room - reserved))
        tiles = [
            stack([labels[index], key_grid(copies[index][0].puzzle, cell)], _GAP / 4, MIDDLE)
            for index in range(start, end)
        ]
        rows = [row(tiles[at : at + across], _GAP, END) for at in range(0, len(tiles), across)]
        body = widened(stack(rows, _GAP), furniture.width)
        if end == len(copies):
            words, overflow = pour(rest, furniture.width, room - body.height - _GAP)
            if not overflow:  # otherwise they stay together, on a page of their own
                body, rest = stack([body, words], _GAP), overflow
        yield furniture.page(head, body, furniture.foot(first and next(numbers), marked=False))
    yield from flowed(furniture, sheet.key_label, rest, first and next(numbers), marked=False)
