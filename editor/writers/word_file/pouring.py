"""A list poured into the room that a page has, with the rest left for the next page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from editor.writers.balancing import in_columns
from editor.writers.word_file.markup import Piece, gap, stacked

_BETWEEN = 12.0


@dataclass(frozen=True)
class ListPart:
    """The words, the word bank or the message. `join` makes one piece of the filled columns."""

    items: Sequence[Piece]
    join: Callable[[Sequence[Piece]], Piece] = stacked
    columns: int = 1
    column_width: float = 0  # if a wider page may have more of them

    def across(self, width: float) -> "ListPart":
        more = int(width // self.column_width) if self.column_width else 0
        return replace(self, columns=max(self.columns, more))


def pour(
    parts: Sequence[ListPart], room: float, *, whole_page: bool = False
) -> tuple[Piece, list[ListPart]]:
    """What fits, and the rest. Given a whole page, it always takes something."""
    waiting, pieces = [part for part in parts if part.items], list[Piece]()
    while waiting:
        part = waiting.pop(0)
        before = [gap(_BETWEEN)] if pieces else []
        height = room - stacked([*pieces, *before]).height
        if whole_page and not pieces:
            height = max(height, part.items[0].height)
        columns = in_columns(part.items, part.columns, height, even=True)
        taken = sum(map(len, columns))
        if taken:
            pieces += [*before, part.join([stacked(column) for column in columns])]
        if taken < len(part.items):
            return stacked(pieces), [replace(part, items=part.items[taken:]), *waiting]
    return stacked(pieces), []
