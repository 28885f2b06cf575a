"""What the steps of a reading share: the author's choices, and the rows that a list becomes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

from editor.model.errors import UserError
from editor.model.limits import MAX_POOL
from editor.model.translation import grouped, tr

# Looser than the limit on entries, to leave room for repeats, headings and spare columns.
MAX_ROWS = 2 * MAX_POOL
MAX_CELLS = 15 * MAX_POOL
NO_CLUES = -1
_ENOUGH_TO_JUDGE = 500
Item = TypeVar("Item")


class Choices(NamedTuple):
    """What the author can overrule. None means "work it out"."""

    word_column: int | None = None  # from 0, in `Reading.columns`
    clue_column: int | None = None  # or NO_CLUES
    every_cell: bool | None = None
    encoding: str | None = None
    first_row_is_word: bool | None = None  # True skips no title or header; False skips a first row
    drop_articles: bool = False
    sheet: str | None = None


@dataclass(frozen=True)
class Row:
    """The cells of one line."""

    cells: tuple[str, ...]
    mark: str = ""  # that of its `Line`
    heading: bool = False  # the source sets it apart from the list, by its style or its place
    gap_below: bool = False

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def text(self) -> str:
        return ", ".join(self.filled)

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Table(NamedTuple):
    """A list's rows, before its headings are told from its entries."""

    rows: list[Row]
    paired: bool = False  # written as "word: clue" or as cards, so not a block of words
    run_on: str = ""  # the separator, if it may also be punctuation inside a clue


def sample(items: Sequence[Item]) -> Sequence[Item]:
    """Enough of a long list, from all through it, to judge how it is written."""
    return items[:: len(items) // _ENOUGH_TO_JUDGE + 1]


def most(answers: Sequence[object]) -> bool:
    return 2 * sum(map(bool, answers)) > len(answers)


def too_many_words() -> UserError:
    return UserError(
        tr(
            "This list is over the limit of {limit} words. Split it into shorter lists.",
            limit=grouped(MAX_POOL),
        )
    )
