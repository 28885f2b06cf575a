"""A pack's keys at several to a page: a table for each row of them, with a grid in each cell."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import floor

from editor.writers.binding import Keyed
from editor.writers.content import LEVEL_MARKS, SheetContent
from editor.writers.page.extent import extent_of
from editor.writers.page.header_footer import Furniture
from editor.writers.page.small_keys import (
    GAP,
    INNER_GAP,
    Tiling,
    tilings,
    type_sizes,
    unseen_answers,
)
from editor.writers.word_file.grid_table import grid_table
from editor.writers.word_file.header_footer import footer, pictures_on, running_head
from editor.writers.word_file.markup import Piece, Span, cell, gap, stacked, table, table_row
from editor.writers.word_file.package import WordPackage
from editor.writers.word_file.sections import (
    WordSection,
    page_top,
    room_between,
    section_of,
    setting_for,
)


def word_tilings(
    keyed: Sequence[Keyed], front: SheetContent, most: int, package: WordPackage
) -> Iterator[tuple[Sequence[Keyed], Tiling | None]]:
    def measure(key: Keyed, width: float) -> tuple[float, float]:
        caption, answers = _texts(key, width, package)
        return caption.height, answers.height

    furniture = Furniture.for_key(front)
    head, foot = _head_and_foot(furniture, keyed, package, numbered=True)
    return tilings(keyed, front, most, measure, room_between(furniture, head, foot) - GAP)


def small_key_section(
    keys: Sequence[Keyed], tiling: Tiling, front: SheetContent, package: WordPackage, numbered: bool
) -> WordSection:
    furniture = Furniture.for_key(front)
    head, foot = _head_and_foot(furniture, keys, package, numbered)
    tiles: list[tuple[Keyed, float] | None] = list(zip(keys, tiling.cells, strict=True))
    tiles += [None] * (-len(tiles) % tiling.across)
    order = -1 if front.right_to_left else 1
    rows = (
        _row(tiles[start : start + tiling.across][::order], tiling, package)
        for start in range(0, len(tiles), tiling.across)
    )
    return section_of(furniture, [stacked([head, *rows])], foot)


def _head_and_foot(
    furniture: Furniture, keys: Sequence[Keyed], package: WordPackage, numbered: bool
) -> tuple[Piece, Piece]:
    front, setting = furniture.sheet, setting_for(furniture, package)
    head = page_top(furniture, setting, running_head(front.title, front.key_label, setting))
    drawn = (art for sheet, _ in keys for art in pictures_on(sheet, is_key=True))
    return head, footer(furniture, setting, drawn, numbered)


def _row(
    tiles: Sequence[tuple[Keyed, float] | None], tiling: Tiling, package: WordPackage
) -> Piece:
    """Its three bands have fixed heights, so that each outline stays on its word."""
    width, floating, columns = tiling.width, "", []
    above = tiling.above + INNER_GAP
    for place, tile in enumerate(tiles):
        if tile is None:
            columns.append([Piece()] * 3)
            continue
        key, side = tile[0], floor(20 * tile[1]) / 20  # rounded as Word stores it
        sheet = key[0]
        setting = setting_for(Furniture.for_key(sheet), package)
        made = grid_table(sheet.key_grid, sheet.look, side, setting, is_key=True)
        across, down = extent_of(sheet.key_grid.frame).size(side)
        left = (width - across) / 2
        floating += made.floating(package, place * (width + GAP) + left, 1 + above)
        caption, answers = _texts(key, width, package)
        grid = stacked([gap(made.top), made.table(left), gap(1)])
        columns.append([caption, grid._replace(height=down + INNER_GAP), answers])
    heights = (above, max(column[1].height for column in columns), tiling.below + GAP - 3)
    looks = ('<w:vAlign w:val="bottom"/>', "", "")
    rows = []
    for band, height, look in zip(zip(*columns, strict=True), heights, looks, strict=True):
        cells = (cell(piece.xml or gap(1).xml, width, look) for piece in band)
        rows.append(table_row([cell(gap(1).xml, GAP).join(cells)], height, exact=True))
    widths = ([width, GAP] * len(tiles))[:-1]
    return stacked([gap(1, floating), table(rows, widths, indent=0)])


def _texts(key: Keyed, width: float, package: WordPackage) -> tuple[Piece, Piece]:
    sheet, page = key
    setting = setting_for(Furniture.for_key(sheet), package)
    large, small = (
        replace(setting, size=size, width=width, align="center", role=role)
        for size, role in zip(type_sizes(width), ("Key Title", "Key Text"), strict=True)
    )
    mark = [Span(f" {LEVEL_MARKS[sheet.level]}", is_sign=True)] if sheet.level else []
    which = small.paragraph([Span(sheet.whose(page)), *mark]) if sheet.whose(page) else Piece()
    return stacked([large.text(sheet.title, bold=True), which]), small.text(unseen_answers(sheet))
