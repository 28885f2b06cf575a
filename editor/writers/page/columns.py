"""Items poured into columns, with whatever does not fit left over for the next page."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from editor.writers.balancing import in_columns
from editor.writers.page.blocks import MIDDLE, NOTHING, Block, row, stack, widened

_SECTION_GAP = 14.0


class Section(NamedTuple):
    """Each item is a stack of lines, and is parted only if no column could hold it."""

    items: tuple[Block, ...]
    column_width: float
    columns: int = 1
    gap: float = 0.0
    gutter: float = 0.0  # between columns; running text has none
    is_even: bool = False  # columns of one-line items differ by one at most, and are centred
    keeps_sides: bool = False  # on a page that is mirrored
    card_widths: tuple[float, ...] = ()  # where each item is a row of cards

    def across(self, width: float) -> "Section":
        """With as many columns as a wider space holds."""
        if not self.gutter:
            return self
        return self._replace(
            columns=int((width + self.gutter) // (self.column_width + self.gutter))
        )


def pour(
    sections: Sequence[Section], width: float, height: float, *, whole_page: bool = False
) -> tuple[Block, list[Section]]:
    """What fits the room, and the rest. Given a whole page, it always takes something."""
    blocks: list[Block] = []
    waiting = [section for section in sections if section.items]
    while waiting:
        section = waiting.pop(0)
        if whole_page and not blocks:
            section = _parted(section, height)
        columns = in_columns(section.items, section.columns, height, section.gap, section.is_even)
        taken = sum(map(len, columns))
        blocks.append(widened(_side_by_side(section, columns), width, MIDDLE))
        height -= blocks[-1].height + _SECTION_GAP
        if taken < len(section.items):
            waiting.insert(0, section._replace(items=section.items[taken:]))
            break
    return stack(blocks, _SECTION_GAP), waiting


def _parted(section: Section, height: float) -> Section:
    items: list[Block] = []
    for item in section.items:
        items += [item] if item.height <= height else [line for _, _, line in item.parts]
    return section._replace(items=tuple(items))


def _side_by_side(section: Section, columns: list[list[Block]]) -> Block:
    if not columns[0]:
        return NOTHING
    stacks = [widened(stack(column, section.gap), section.column_width) for column in columns]
    if section.is_even:
        stacks[-1] = stack(columns[-1], section.gap)
    return replace(row(stacks, section.gutter), keeps_sides=section.keeps_sides)
