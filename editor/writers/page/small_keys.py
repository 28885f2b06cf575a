"""A pack's keys at two, four or six to a page, each under its own title."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from editor.writers.binding import Keyed
from editor.writers.content import SheetContent, labelled
from editor.writers.page.blocks import END, MIDDLE, Block, heightened, row, stack, widened
from editor.writers.page.extent import extent_of
from editor.writers.page.grid_art import key_grid
from editor.writers.page.header_footer import Furniture
from editor.writers.page.typesetting import Style, paragraph

GAP, INNER_GAP = 12.0, 3.0
_SMALLEST_CELL = 8.5  # as in a puzzle book: letters of about 5 pt
_LARGEST_CELL = 28.0
_ARRANGEMENTS = {6: ((2, 3), (3, 2)), 4: ((2, 2),), 2: ((1, 2), (2, 1))}  # across, down


class Tiling(NamedTuple):
    """How keys share a page. Each has a caption above its grid, and any answers below it."""

    across: int
    width: float  # of one key
    above: float
    below: float
    cells: tuple[float, ...]  # the size of a cell in each key


# The heights of a key's caption and of its answers, at a width.
Measure = Callable[[Keyed, float], tuple[float, float]]


def tilings(
    keyed: Sequence[Keyed],
    front: SheetContent,
    most: int,
    measure: Measure | None = None,
    height: float | None = None,
) -> Iterator[tuple[Sequence[Keyed], Tiling | None]]:
    """A page at a time, with fewer keys where more could not be read. One alone has no tiling."""
    furniture = Furniture.for_key(front)
    height = height or furniture.room(_head(furniture), furniture.foot(1))
    start = 0
    while start < len(keyed):
        keys, tiling = keyed[start : start + 1], None
        for count in (each for each in _ARRANGEMENTS if each <= most):
            some = keyed[start : start + count]
            tried = (
                _tiling(some, across, down, (furniture.width, height), measure or _measure)
                for across, down in _ARRANGEMENTS[count]
            )
            best = max(tried, key=lambda each: min(each.cells))
            if min(best.cells) >= _SMALLEST_CELL:
                keys, tiling = some, best
                break
        yield keys, tiling
        start += len(keys)


def _tiling(
    keys: Sequence[Keyed], across: int, down: int, room: tuple[float, float], measure: Measure
) -> Tiling:
    width = (room[0] + GAP) / across - GAP
    above, below = map(max, zip(*(measure(key, width) for key in keys), strict=True))
    height = (room[1] + GAP) / down - GAP - above - below - 2 * INNER_GAP
    extents = (extent_of(sheet.key_grid.frame) for sheet, _ in keys)
    cells = tuple(min(extent.cell_within(width, height), _LARGEST_CELL) for extent in extents)
    return Tiling(across, width, above, below, cells)


def type_sizes(width: float) -> tuple[float, float]:
    """Of a key's title, and of the rest."""
    return (11, 9) if width > 200 else (9, 7.5)


def unseen_answers(sheet: SheetContent) -> str:
    """What the outlined words do not show: riddles' answers, bonus words and the message."""
    words = sheet.key_words
    answers = (
        labelled(f"{item.label}\xa0{item.answer}" if item.answer else item.text, item.note).strip()
        for item in words.items
        if item.answer or item.bonus or item.note
    )
    message = f"«{words.message}»" if words.message else ""
    return " · ".join(filter(None, [*answers, message]))


def small_key_page(
    keys: Sequence[Keyed], tiling: Tiling, front: SheetContent, number: int | None
) -> Block:
    furniture, width, rows = Furniture.for_key(front), tiling.width, []
    tiles = list(zip(keys, tiling.cells, strict=True))
    for start in range(0, len(tiles), tiling.across):
        own = tiles[start : start + tiling.across]
        captions, answers = zip(*(_texts(key, width) for key, _ in own), strict=True)
        grids = [key_grid(sheet.key_grid, sheet.look, cell) for (sheet, _), cell in own]
        above = max(caption.height for caption in captions)
        columns = (
            stack([heightened(caption, above, END), grid, below], INNER_GAP, MIDDLE)
            for caption, grid, below in zip(captions, grids, answers, strict=True)
        )
        rows.append(row(columns, GAP))
    body = widened(stack(rows, GAP), furniture.width)
    return furniture.page(_head(furniture), body, furniture.foot(number))


def _head(furniture: Furniture) -> Block:
    return furniture.running_head(furniture.sheet.key_label)


def _measure(key: Keyed, width: float) -> tuple[float, float]:
    caption, answers = _texts(key, width)
    return caption.height, answers.height


def _texts(key: Keyed, width: float) -> tuple[Block, Block]:
    sheet, page = key
    furniture = Furniture.for_key(sheet)
    large, small = (Style(furniture.style.font, size) for size in type_sizes(width))
    title = paragraph(sheet.title, large.strong, width, MIDDLE)
    which = furniture.key_caption(sheet.whose(page), small, width)
    return stack([title, which], align=MIDDLE), paragraph(
        unseen_answers(sheet), small, width, MIDDLE
    )
