"""The rows that every kind of list is turned into."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from editor.model.errors import UserError
from editor.model.limits import MAX_WORDS

# Looser than the limit on words, to leave room for repeats, headings and spare columns.
MAX_ROWS = 5 * MAX_WORDS
MAX_CELLS = 100 * MAX_WORDS


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    heading: bool = False  # the source sets it apart from the list, by its style or its place
    gap_below: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    paired: bool = False  # written as "word: clue" or as cards, so not a block of words
    run_on: str = ""  # the separator, if it may also be punctuation inside a clue


def too_many_words() -> UserError:
    return UserError(
        f"This list is over the limit of {MAX_WORDS:,} words. Split it into shorter lists."
    )


def split_cells(line: str, delimiter: str) -> list[str]:
    """As a spreadsheet would, unless the quotation marks are only punctuation."""
    # Spaces after a closing quotation mark would make the strict reader give up.
    trimmed = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', line)
    try:
        return next(csv.reader([trimmed], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(delimiter)


def tabbed(rows: Iterable[Sequence[str]]) -> str:
    """Cells as a spreadsheet would copy them, so that one reader serves files and pasted text."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    writer.writerows([" ".join(cell.split()) for cell in row] if any(row) else [] for row in rows)
    return out.getvalue()
