"""What the three layouts share: a table's cells where they lie, and the sections found in them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from editor.files.lists.columns import roles_of
from editor.files.lists.headings import Body, can_be_title
from editor.files.lists.lines import raw_lines
from editor.files.lists.report import ReadingLog, Skip
from editor.files.lists.rows import table_of
from editor.files.lists.separators import BAR, separator_of
from editor.files.lists.table import MAX_CELLS, Choices, Row, Table, too_many_words
from editor.files.source import Source
from editor.files.text import split_cells, tabbed
from editor.model.letters import tidy_text

TOP_ROWS = 12  # in which to look for a header
_NOT_A_ROW = re.compile(r'[\s,;|:="_*-]*|"?sep=."?\s*')
Pairs = list[tuple[str, str]]  # words with their clues


@dataclass(frozen=True)
class ListSection:
    """One group as the list has it, before its words are tidied into entries."""

    title: str
    pairs: Pairs


@dataclass(frozen=True)
class Division:
    """How one sheet or text divides."""

    sections: list[ListSection]
    title: str = ""
    is_plain: bool = True  # nobody could take it for a single list


def rows_in_place(source: Source) -> list[Row]:
    """With every cell in its own column. The reader of single lists closes up empty cells and
    takes numbers off the front, which would move words into another week."""
    lines = raw_lines(source.text)
    separator = separator_of([line for line in lines if line.strip()])
    delimiter = (separator.delimiter if separator else "") or source.delimiter
    if "\t" in source.text and source.delimiter != ",":
        delimiter = "\t"  # commas may well outnumber the tabs, inside the cells
    if not delimiter:
        return []
    if sum(line.count(delimiter) for line in lines) > MAX_CELLS:
        raise too_many_words()
    rows: list[Row] = []
    for line in lines:
        if not _NOT_A_ROW.fullmatch(line):
            line = line.removeprefix("# ").strip(" ")
            cells = split_cells(line.removeprefix("|") if separator is BAR else line, delimiter)
            rows.append(Row(tuple(tidy_text(cell).strip("*") for cell in cells)))
        elif rows:
            rows[-1] = replace(rows[-1], gap_below=True)
    return [row for row in rows if row.filled]


def title_among(above: Sequence[Row], log: ReadingLog) -> str:
    title = next(filter(can_be_title, above), None)
    for row in above:
        log.skip(row.text, Skip.TITLE if row is title else Skip.HEADING)
    return title.text.strip(": #") if title else ""


def pairs_in(rows: Sequence[Row], header: Row | None, log: ReadingLog) -> Pairs:
    """The words of rows that hold nothing else. A lone column's cells may be numbered, or hold a
    clue or several words, so they are read as the lines of a list are."""
    rows = [row for row in rows if row.filled]
    if not rows:
        return []
    table, choices, own_log = Table(list(rows)), Choices(), ReadingLog()
    if len({k for row in rows for k, cell in enumerate(row.cells) if cell}) == 1:
        if all(row.text.isalpha() for row in rows):
            return [(row.text, "") for row in rows]  # the usual case, and there may be 200 of them
        choices = Choices(every_cell=True if len(rows) == 1 else None)
        text = tabbed(row.filled for row in rows)
        table, header = table_of(text, "\t", choices, own_log), None
    body = Body(table.rows, header)
    pairs = list(roles_of(table, body, choices, own_log).pairs(body)) if body.rows else []
    log.take_in(own_log)
    return pairs
