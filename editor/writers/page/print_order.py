"""Which pages go to a printer, and in what order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from editor.writers.page.blocks import Block

Side = Block | None  # None stays blank


@dataclass(frozen=True)
class PrintOrder:
    """What the print dialog asked for, less what the printing system does by itself."""

    wanted: Callable[[int], bool]  # by a page's number in the preview and the PDF
    numbers_blanks: bool  # whether those have the blank backs among their pages
    two_sided: bool
    reverse: bool = False
    copies: int = 1
    collate: bool = True
    pages_per_side: int = 1  # the printing system puts them together

    def sides(self, pages: Sequence[Block]) -> list[Side]:
        """`pages` are those of a two-sided batch, where a blank back is a page with nothing on it.

        Whole leaves of paper are dropped, reversed and repeated, so no choice can put a key or
        another pupil's sheet on the back of a sheet.
        """
        kept: list[Side] = []
        number = 0
        for page in pages:
            is_blank = not (page.ink or page.parts)
            number += self.numbers_blanks or not is_blank
            kept.append(page if not is_blank and self.wanted(number) else None)
        size, room = (2, 2 * self.pages_per_side) if self.two_sided else (1, 1)
        printed = (list(filter(None, kept[at : at + size])) for at in range(0, len(kept), size))
        leaves = [[*leaf, *[None] * (room - len(leaf))] for leaf in printed if leaf]
        if self.reverse:
            leaves.reverse()
        if self.collate:
            leaves *= self.copies
        else:
            leaves = [leaf for leaf in leaves for _ in range(self.copies)]
        return [side for leaf in leaves for side in leaf]
