"""Telling the list from the title, header and headings round it.

A row is dropped only on good evidence. On weak evidence it stays, with a doubt.
"""

import re
from dataclasses import dataclass

from editor.files.lists.labels import Label, is_header, label_of, names_a_list
from editor.files.lists.report import ReadingLog
from editor.files.lists.table import Row
from editor.model.phrases import named, quoted

_TOP_ROWS = 10
_FORM_FIELD = re.compile(r"(?:name|date|class)\W{0,3}_{3}|(?:name|date):$", re.IGNORECASE)
_SENTENCE_WORDS = 5


@dataclass(frozen=True)
class Body:
    rows: list[Row]
    header: Row | None = None
    title: str = ""


def body_of(rows: list[Row], first_row_is_word: bool | None, report: ReadingLog) -> Body:
    if first_row_is_word or not rows:
        return Body(rows)
    at = _header_position(rows)
    above, header, rest = ([], None, rows) if at is None else (rows[:at], rows[at], rows[at + 1 :])
    kept: list[Row] = []
    among: list[Row] = []
    for row, heading in zip(rest, _headings(rest), strict=True):
        if heading:
            (among if kept or header else above).append(row)
        elif header and row.filled == header.filled:
            report.skip(row.text, "header row")
        else:
            kept.append(row)
    if unsure := [r.text for r in above + among if not header and _could_be_entry(r)]:
        report.doubts.append(f"Left out as a heading, not a word: {named(unsure)}.")
    forced = first_row_is_word is False and not above
    if kept and not header and (forced or _stands_apart(kept, report)):
        first = kept.pop(0)
        if len(first.filled) > 1 or label_of(first.text) is Label.WORD:
            header = first
        else:
            above.append(first)
    title = next(filter(_can_be_title, above), None)
    for row in above + among:
        report.skip(row.text, "title" if row is title else "heading")
    if header:
        report.skip(header.text, "header row")
    return Body(kept, header, title.text.rstrip(": ") if title else "")


def _could_be_entry(row: Row) -> bool:
    return not (row.gap_below or row.text.endswith(":") or _FORM_FIELD.match(row.text))


def _header_position(rows: list[Row]) -> int | None:
    found = [k for k, row in enumerate(rows[:_TOP_ROWS]) if is_header(row.cells)]
    if not found:
        return None
    at = found[0]
    if at + 1 in found:
        # Group names may stand above the column names; but a run of such rows is the list itself.
        names_words = Label.WORD in map(label_of, rows[at + 1].cells)
        if Label.WORD not in map(label_of, rows[at].cells):
            return at + 1 if names_words else None
    full_rows = sum(len(row.filled) > 1 for row in rows[:at])
    set_apart = rows[at - 1].gap_below or (full_rows == 1 and rows[at].text[0].isupper())
    return at if not full_rows or set_apart or _capitals_differ(rows[at:]) else None


def _headings(rows: list[Row]) -> list[bool]:
    """A look that most rows share is the list's own, as in "Year 1", "Year 2", "Year 3"."""
    looks = [_looks_like_heading(row) for row in rows]
    if 2 * sum(looks) > len(rows):
        looks = [False] * len(rows)
    if all(row.heading for row in rows):
        return looks
    return [row.heading or look for row, look in zip(rows, looks, strict=True)]


def _looks_like_heading(row: Row) -> bool:
    text = row.text
    if _FORM_FIELD.match(text):
        return True
    if len(row.filled) > 1:
        return names_a_list(row.filled[0]) and names_a_list(row.filled[-1])
    instruction = len(text.split()) >= _SENTENCE_WORDS and text.endswith((".", "!"))
    return text.endswith(":") or names_a_list(text) or instruction


def _stands_apart(rows: list[Row], report: ReadingLog) -> bool:
    """Whether a first row that could be a word is a title or header: two signs must agree."""
    first, rest = rows[0], rows[1:]
    if sum(len(row.filled) for row in rest) < 2:
        return False
    alone = len(first.filled) == 1
    signs = [
        _capitals_differ(rows),
        first.gap_below and not any(row.gap_below for row in rest[:-1]),
        alone and all(len(row.filled) > 1 for row in rest),
        any(label_of(cell) is Label.WORD for cell in first.filled) and len(first.text) < 30,
    ]
    # Titles begin with a capital, so "because" above a gap is still a word.
    if sum(signs) > 1 and not first.text[0].islower():
        report.doubts.append(f"Left out as a heading, not a word: {quoted(first.text)}.")
        return True
    if any(signs) and (signs[-1] or not first.text[0].islower()):
        report.doubts.append(
            f"{quoted(first.text)} was kept in the list. If it is a heading, remove it."
        )
    return False


def _capitals_differ(rows: list[Row]) -> bool:
    """The first row has capitals where nearly all the others have none."""
    first, starts = rows[0], [row.text for row in rows[1:]]
    if first.text.isupper() and len(first.text) > 3:
        return not any(text.isupper() for text in starts)
    capitalised = all(cell[0].isupper() for cell in first.filled)
    return capitalised and sum(not text[0].isupper() for text in starts) > 0.75 * len(starts)


def _can_be_title(row: Row) -> bool:
    return (len(row.filled) == 1 or row.heading) and not _FORM_FIELD.match(row.text)
