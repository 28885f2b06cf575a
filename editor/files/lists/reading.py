"""Reading a word list from a file or from pasted text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from editor.files.disk import read_bytes
from editor.files.lists.choices import AUTOMATIC, NO_CLUES, Choices
from editor.files.lists.columns import layout_of
from editor.files.lists.headings import body_of
from editor.files.lists.report import ReadingLog
from editor.files.lists.rows import table_of
from editor.files.lists.sources import refuse_code, source_of
from editor.files.lists.table import too_many_words
from editor.files.text import ENCODINGS
from editor.model.errors import UserError
from editor.model.letters import Letters, grid_letters
from editor.model.limits import MAX_FILE_BYTES, MAX_SIDE, MAX_WORDS
from editor.model.phrases import named, quoted
from editor.model.puzzle import Entry

__all__ = ["LIST_SUFFIXES", "NO_CLUES", "Choices", "Reading", "parse_list", "read_list"]

LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".ods", ".docx")
_SEVERAL_THINGS = re.compile(r"[,;/(]|: |\d\.\d|\dE[+-]\d")
_WHOLE_NUMBER = re.compile(r"(\d+)[.,]00?")
_IN_QUOTES = re.compile(r"“([^“”]+)”")


@dataclass(frozen=True)
class Reading:
    entries: tuple[Entry, ...]
    summary: str  # one line: how the list was read and what was skipped
    doubts: tuple[str, ...] = ()  # what was ambiguous, and how it was taken
    title: str = ""
    columns: tuple[str, ...] = ()  # each column's header, or its first cells
    word_column: int | None = None  # None if every cell is a word
    clue_column: int | None = None  # None if there are no clues
    every_cell: bool = False
    encoding: str = ""  # empty unless a text file was read


def read_list(path: Path, choices: Choices = AUTOMATIC, language: str = "") -> Reading:
    report = ReadingLog()
    source = source_of(read_bytes(path), choices.encoding, report)
    delimiter = source.delimiter or ("," if path.suffix.lower() == ".csv" else "")
    reading = _read(source.text, delimiter, choices, language, report)
    doubts = reading.doubts
    guessed = source.encoding and not choices.encoding and not source.encoding.startswith("utf")
    if guessed and (accented := _beyond_ascii(reading.entries)):
        doubts += (
            f"The letters were read as {ENCODINGS.get(source.encoding, source.encoding)}. "
            f"If {quoted(accented[0])} looks wrong, choose another encoding or save as UTF-8.",
        )
    return replace(reading, doubts=doubts, encoding=source.encoding)


def parse_list(text: str, choices: Choices = AUTOMATIC, language: str = "") -> Reading:
    return _read(text.removeprefix("\ufeff"), "", choices, language, ReadingLog())


def _read(
    text: str, delimiter: str, choices: Choices, language: str, report: ReadingLog
) -> Reading:
    if len(text) > MAX_FILE_BYTES:
        raise UserError(
            f"This list is over the limit of {MAX_FILE_BYTES // 1_000_000} MB. Use a part of it."
        )
    refuse_code(text)
    table = table_of(text, delimiter, choices, report)
    body = body_of(table.rows, choices.first_row_is_word, report)
    if not body.rows:
        raise _no_words(report)
    layout = layout_of(table, body, choices, report)
    entries = _entries(layout.pairs(body), language, report)
    if not entries:
        raise _no_words(report)
    return Reading(
        entries,
        report.summary(len(entries), sum(bool(entry.clue) for entry in entries)),
        tuple(report.doubts),
        body.title,
        tuple(column.name for column in layout.columns),
        None if layout.every_cell else layout.words[0],
        layout.clue,
        layout.every_cell,
    )


def _entries(
    pairs: Iterable[tuple[str, str]], language: str, report: ReadingLog
) -> tuple[Entry, ...]:
    entries: dict[Letters, Entry] = {}
    for typed, hint in pairs:
        text, clue = _undecorated(typed), hint if hint.strip("_ ") else ""
        # Spelling out a whole paragraph, only to find it too long, would be slow.
        letters = grid_letters(text, language) if len(text) <= 2 * MAX_SIDE else None
        if not text:
            report.skip(clue or "…", "row with no word", "rows with no word")
        elif letters is None or len(letters) > MAX_SIDE:
            report.skip(text, "entry too long for any grid", "entries too long for any grid")
        elif len(letters) < 2:
            report.skip(text, "entry of under two letters", "entries of under two letters")
        elif earlier := entries.get(letters):
            report.skip(text, "repeat")
            entries[letters] = replace(earlier, clue=earlier.clue or clue)
        elif len(entries) == MAX_WORDS:
            raise too_many_words()
        else:
            entries[letters] = Entry(text, clue)
    if mixed := [entry.text for entry in entries.values() if _SEVERAL_THINGS.search(entry.text)]:
        report.doubts.append(
            f"Kept whole, to be hidden without spaces or punctuation: {named(mixed, 3)}. "
            "Remove any part that is a note or a second word."
        )
    return tuple(entries.values())


def _undecorated(text: str) -> str:
    """Without quotation marks, a spreadsheet's ".0" or a worksheet's line to copy the word on."""
    match = _WHOLE_NUMBER.fullmatch(text) or _IN_QUOTES.fullmatch(text)
    return match[1] if match else text.rstrip("_ ") or text


def _beyond_ascii(entries: Iterable[Entry]) -> list[str]:
    return [text for entry in entries for text in (entry.text, entry.clue) if not text.isascii()]


def _no_words(report: ReadingLog) -> UserError:
    parts = ["This list has no words in it.", report.omissions(), "Put one word on each line."]
    return UserError(" ".join(filter(None, parts)))
