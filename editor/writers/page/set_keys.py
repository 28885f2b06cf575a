"""The keys of a class set, several to a page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from math import ceil, prod

from editor.writers.binding import Keyed
from editor.writers.content import SheetContent, WordList
from editor.writers.page.blocks import END, MIDDLE, Block, row, stack, widened
from editor.writers.page.columns import pour
from editor.writers.page.extent import extent_of
from editor.writers.page.grid_art import key_grid
from editor.writers.page.header_footer import Furniture
from editor.writers.page.pages import flowed
from editor.writers.page.typesetting import Style
from editor.writers.page.word_list import sections

_GAP = 14.0
_TEXT = 10.0
_BRIEF = 55.0
_LEGIBLE_CELL = 12.5  # its letters are nearly 7 pt
_LARGEST_CELL = 28.0
_ARRANGEMENTS = ((2, 3), (3, 2), (2, 2), (1, 3), (3, 1), (1, 2), (2, 1))  # across, down


def set_key_pages(copies: Sequence[Keyed], first: int | None) -> Iterator[Block]:
    """The grids; then, once for all the copies, any answers that the grids do not show."""
    sheets = [sheet for sheet, _ in copies]
    frames = [Furniture.for_key(sheet) for sheet in sheets]
    furniture, numbers = frames[0], count(first or 0)
    style, head = Style(furniture.style.font, _TEXT), furniture.running_head()
    foot = furniture.foot(first)
    room = furniture.room(head, foot)
    rest = list(sections(_unseen_answers(sheets), style, furniture.width))
    # The last grids give way to a line or two of answers, which would not be worth a page.
    brief, overflow = pour(rest, furniture.width, _BRIEF)
    reserved = brief.height + _GAP + 1 if brief.height and not overflow else 0
    extents = {extent_of(sheet.key_grid.frame) for sheet in sheets}

    def captions(across: int) -> list[Block]:
        width = (furniture.width + _GAP) / across - _GAP
        texts = (sheet.key_caption(page) for sheet, page in copies)
        return [f.key_caption(text, style, width) for f, text in zip(frames, texts, strict=True)]

    def cell_size(across: int, down: int, room: float) -> float:
        labels = captions(across)
        height = (room + _GAP) / down - _GAP - max(label.height for label in labels) - _GAP / 4
        return min(_LARGEST_CELL, *(each.cell_within(labels[0].width, height) for each in extents))

    def pages_then_smallness(arrangement: tuple[int, int]) -> tuple[int, float]:
        return ceil(len(copies) / prod(arrangement)), -cell_size(*arrangement, room)

    legible = (each for each in _ARRANGEMENTS if cell_size(*each, room) >= _LEGIBLE_CELL)
    across, down = min(legible, key=pages_then_smallness, default=(1, 1))
    cell, labels = cell_size(across, down, room), captions(across)
    # This refuses a caption so long that it crowds out its grid.
    furniture.room(stack([head, max(labels, key=lambda label: label.height)]), foot)
    for start in range(0, len(copies), across * down):
        end = min(start + across * down, len(copies))
        if end == len(copies):
            cell = min(cell, cell_size(across, ceil((end - start) / across), room - reserved))
        tiles = [
            stack([label, key_grid(sheet.key_grid, sheet.look, cell)], _GAP / 4, MIDDLE)
            for label, sheet in zip(labels[start:end], sheets[start:end], strict=True)
        ]
        rows = [row(tiles[at : at + across], _GAP, END) for at in range(0, len(tiles), across)]
        body = widened(stack(rows, _GAP), furniture.width)
        if end == len(copies):
            words, overflow = pour(rest, furniture.width, room - body.height - _GAP)
            if not overflow:  # otherwise they stay together, on a page of their own
                body, rest = stack([body, words], _GAP), overflow
        yield furniture.page(head, body, furniture.foot(first and next(numbers)))
    yield from flowed(furniture, sheets[0].key_label, rest, first and next(numbers))


def _unseen_answers(sheets: Sequence[SheetContent]) -> WordList:
    """What the outlined words do not show: riddles' answers, bonus words and the message."""
    lists = [sheet.key_words for sheet in sheets]
    items = dict.fromkeys(
        item for each in lists for item in each.items if item.answer or item.bonus
    )
    return replace(max(lists, key=lambda each: each.message), items=tuple(items))
