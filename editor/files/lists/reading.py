"""Reading a word list from a file or from pasted text."""

from pathlib import Path
from typing import NamedTuple

from editor.files.finished_grid import without_grid
from editor.files.lists.columns import roles_of
from editor.files.lists.entries import entries_of, split_at_slips, with_articles
from editor.files.lists.headings import body_of
from editor.files.lists.labels import is_header
from editor.files.lists.report import ReadingLog, Skip, omissions
from editor.files.lists.rows import table_of
from editor.files.lists.table import NO_CLUES, Choices
from editor.files.source import Source, open_sources, refuse_code
from editor.files.text import encoding_doubts
from editor.model.errors import UserError
from editor.model.limits import MAX_FILE_BYTES
from editor.model.phrases import named, quoted
from editor.model.puzzle import Entry
from editor.model.translation import tr

__all__ = ["NO_CLUES", "Choices", "Reading", "parse_list", "read_list", "read_sources"]

_AUTOMATIC = Choices()
_TOP_ROWS = 20
_LONGEST_WORD = 25


class NoWordsError(UserError):
    """A text was read, and none of it is a word."""


class Reading(NamedTuple):
    """A list's entries, and an account of how they were found."""

    entries: tuple[Entry, ...]
    found: str  # one sentence: how many, and how
    skipped: dict[Skip, list[str]]
    doubts: tuple[str, ...]  # what was ambiguous, and how it was taken
    title: str
    columns: tuple[str, ...]  # each column's header, or its first cells
    word_column: int | None  # None if every cell is a word
    clue_column: int | None  # None if there are no clues
    with_articles: tuple[str, ...]  # some entries whose articles can be left out of the grid
    encoding: str = ""  # empty unless a text file was read
    sheet: str = ""  # the one that was read, of `sheets`
    sheets: tuple[str, ...] = ()

    @property
    def every_cell(self) -> bool:
        return self.word_column is None

    @property
    def summary(self) -> str:
        """One line: how the list was read and what was skipped."""
        return f"{self.found} {omissions(self.skipped)}".strip()


def read_list(path: Path, choices: Choices = _AUTOMATIC, language: str = "") -> Reading:
    return read_sources(open_sources(path, choices.encoding), choices, language)


def parse_list(text: str, choices: Choices = _AUTOMATIC, language: str = "") -> Reading:
    return read_sources([Source(text.removeprefix("\ufeff"))], choices, language)


def read_sources(sources: list[Source], choices: Choices, language: str) -> Reading:
    """The chosen sheet, or else the first that looks like a list."""
    log = ReadingLog()
    source = max(sources, key=lambda each: (each.sheet == choices.sheet, _likeness(each.text)))
    if others := [each.sheet for each in sources if each is not source]:
        log.how.append(tr("from the sheet {sheet}", sheet=quoted(source.sheet)))
        if source.sheet != choices.sheet:
            log.doubts.append(
                tr(
                    "Only the sheet {sheet} was read, not {names}. To use another sheet, copy "
                    "its words and paste them.",
                    sheet=quoted(source.sheet),
                    names=named(others),
                )
            )
    if source.dates:
        log.doubts.append(
            tr(
                "The spreadsheet holds {names} as a date or time. If you typed something "
                "else, format those cells as text.",
                names=named(source.dates),
            )
        )
    reading = _read(source, choices, language, log)
    texts = (text for entry in reading.entries for text in (entry.text, entry.clue))
    return reading._replace(
        doubts=reading.doubts + encoding_doubts("" if choices.encoding else source.encoding, texts),
        encoding=source.encoding,
        sheet=source.sheet,
        sheets=tuple(each.sheet for each in sources),
    )


def _likeness(text: str) -> tuple[bool, int]:
    """How like a word list a sheet is. Real lists tie, so the first wins; a page of notes loses."""
    top = [line.split("\t") for line in text.split("\n", _TOP_ROWS)[:_TOP_ROWS]]
    short = sum(any(1 < len(cell) <= _LONGEST_WORD for cell in row) for row in top)
    return short > 3 or any(map(is_header, top)), min(short, 3)


def is_like_a_list(text: str) -> bool:
    """Not a page of notes."""
    is_surely, short_rows = _likeness(text)
    return is_surely or short_rows > 1 or len(text.partition("\n")[0].split("\t")) > 2


def refuse_non_list(text: str) -> None:
    if len(text) > MAX_FILE_BYTES:
        raise UserError(
            tr(
                "This list is over the limit of {limit} MB. Use a part of it.",
                limit=MAX_FILE_BYTES // 1000000,
            )
        )
    refuse_code(text)


def _read(source: Source, choices: Choices, language: str, log: ReadingLog) -> Reading:
    refuse_non_list(source.text)
    text, grid_rows = without_grid(source.text)
    for row in grid_rows:
        log.skip(row, Skip.GRID)
    table = table_of(text, source.delimiter, choices, log)
    body = body_of(table.rows, choices.first_row_is_word, log)
    if not body.rows:
        raise _no_words(log)
    body = body.in_one_table()
    roles = roles_of(table, body, choices, log)
    pairs = roles.pairs(body)
    if roles.every_cell and (table.run_on or len(body.rows) == 1):
        pairs = split_at_slips(pairs, log)
    entries = entries_of(pairs, language, choices.drop_articles, log)
    if not entries:
        raise _no_words(log)
    return Reading(
        entries,
        log.found(len(entries), sum(bool(entry.clue) for entry in entries)),
        log.skipped,
        tuple(log.doubts),
        body.title,
        tuple(column.name for column in roles.columns),
        None if roles.every_cell else roles.words[0],
        roles.clue,
        tuple(with_articles(entries, language)),
    )


def _no_words(log: ReadingLog) -> UserError:
    parts = [
        tr("This list has no words in it."),
        omissions(log.skipped, 3),
        tr("Put one word on each line."),
    ]
    return NoWordsError(" ".join(filter(None, parts)))
