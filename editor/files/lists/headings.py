"""Telling the list from the title, header and headings round it.

A row is dropped only on good evidence. On weak evidence it stays, with a doubt.
"""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from editor.files.lists.cells import CellKind, is_sound_in, kind_of, script_in
from editor.files.lists.labels import Label, different_names, is_header, label_of, names_a_list
from editor.files.lists.lines import HEADER
from editor.files.lists.report import ReadingLog, Skip
from editor.files.lists.table import Row, most, sample
from editor.model.phrases import named, quoted
from editor.model.translation import tr

_TOP_ROWS = 10
_FORM_FIELD = re.compile(r"(?:name|date|class)\W{0,3}_{3}|(?:name|date):$", re.IGNORECASE)
_IDENTIFIER = re.compile(r"[^\W_]+(?:_[^\W_]+)+|(?i:col(?:umn)?|field|side|lang(?:uage)?) ?[\dA-C]")
_TOTAL = re.compile(r"(?i:(?:sub|grand )?total[es]?|sum(?:a|me)?|somme|gesamt|average|score):?")
_SENTENCE_WORDS = 5
_CAPITAL, _CAPITALS, _ALONE = "opens with a capital", "all in capitals", "has no clue"


class Body(NamedTuple):
    """The rows that hold entries."""

    rows: list[Row]
    header: Row | None = None
    title: str = ""
    headings: tuple[tuple[int, Row], ...] = ()  # each with the place of the row that follows it

    def in_one_table(self) -> "Body":
        """To save paper a list may be set in halves, side by side, each under the same header."""
        names = self.header.cells if self.header else ()
        starts = [k for k, name in enumerate(names) if name and name == next(filter(None, names))]
        spans = [slice(a, b) for a, b in pairwise([*starts, None])]
        headers = {tuple(filter(None, names[span])) for span in spans}
        if len(spans) < 2 or len(headers) > 1 or len(headers.pop()) < 2:
            return self
        rows = [Row(row.cells[span]) for span in spans for row in self.rows if any(row.cells[span])]
        return Body(rows or self.rows, Row(names[spans[0]]), self.title)


def body_of(rows: list[Row], first_row_is_word: bool | None, log: ReadingLog) -> Body:
    if first_row_is_word or not rows:
        return Body(rows)
    # 1. A header of known names, and whatever is above it.
    at = _header_position(rows)
    above, header, rest = ([], None, rows) if at is None else (rows[:at], rows[at], rows[at + 1 :])
    rest = _without_examples(_without_table_edges(rest, header, log), log)

    # 2. Headings, told by their own words or by how they differ from the entries.
    plain = _plain_headings(rest)
    topics = _topics(rest, plain, log) - plain
    headings = plain | topics
    kept = [row for k, row in enumerate(rest) if k not in headings]
    start = 0 if header else next((k for k in range(len(rest)) if k not in headings), len(rest))
    above += rest[:start]
    among = [rest[k] for k in sorted(headings) if k >= start]
    places = [k - before for before, k in enumerate(sorted(headings)) if k >= start]
    unsure = [rest[k] for k in sorted(topics if header else headings)]
    if texts := [row.text for row in unsure if _could_be_entry(row)]:
        log.doubts.append(tr("Left out as a heading, not a word: {names}.", names=named(texts)))

    # 3. A first row that could be an entry, but is an unfamiliar header or a title.
    forced = first_row_is_word is False and not above
    if kept and not header and (forced or _stands_apart(kept, log)):
        first, places = kept.pop(0), [max(place - 1, 0) for place in places]
        if len(first.filled) > 1 or label_of(first.text) is Label.WORD:
            header = first
        else:
            above.append(first)

    title = _title(above, among, has_topics=bool(topics))
    for row in above + among:
        log.skip(row.text, Skip.TITLE if row is title else Skip.HEADING)
    if header:
        log.skip(header.text, Skip.HEADER)
    _doubt_unmarked(kept, log)
    placed = (*((0, row) for row in above), *zip(places, among, strict=True))
    return Body(kept, header, title.text.strip(": #%@[]<>{}") if title else "", placed)


def _without_table_edges(rows: list[Row], header: Row | None, log: ReadingLog) -> list[Row]:
    """The header may stand at the top of each page or table, and a total at the foot of sums."""
    has_sums = most([any(char.isdigit() for char in row.filled[0]) for row in sample(rows)])
    kept: list[Row] = []
    for row in rows:
        if header and (row.filled == header.filled or row.mark == HEADER):
            log.skip(row.text, Skip.HEADER)
        elif has_sums and kept and _TOTAL.fullmatch(row.filled[0]):
            log.skip(row.text, Skip.TOTAL)
        else:
            kept.append(row)
    return kept


def _title(above: list[Row], among: list[Row], has_topics: bool) -> Row | None:
    """The first of several like headings names its own group, and not the whole list."""
    if len(above) == 1 and among:
        mark = above[0].mark
        if above[0].text[0].islower() and among[0].text[0].islower():
            return None
        if has_topics or (mark not in ("", "#") and any(row.mark == mark for row in among)):
            return None
    return next(filter(can_be_title, above), None)


def _could_be_entry(row: Row) -> bool:
    is_marked = row.heading and row.mark.strip()
    return not (is_marked or row.gap_below or row.text.endswith(":") or _FORM_FIELD.match(row.text))


def can_be_title(row: Row) -> bool:
    return (len(row.filled) == 1 or row.heading) and not _FORM_FIELD.match(row.text)


def _header_position(rows: list[Row]) -> int | None:
    def has_names(k: int) -> bool:
        """With no rows under it, "noun, verb, adjective" is the list itself."""
        cells = rows[k].filled
        is_named = different_names(cells) >= max(2, len(cells) / 2) and len(rows) > k + 1
        return is_named or is_header(cells) or (rows[k].mark == HEADER and len(cells) > 1)

    found = [k for k in range(min(len(rows), _TOP_ROWS)) if has_names(k)]
    if not found:
        return None
    at = found[0]
    if at + 1 in found:
        # Group names may stand above the column names; but a run of such rows is the list itself.
        names_words = Label.WORD in map(label_of, rows[at + 1].cells)
        if Label.WORD not in map(label_of, rows[at].cells):
            return at + 1 if names_words else None
    if at and not is_header(rows[at].cells) and len(rows) < 2 * at + 2:
        return None  # more of the list is above it than below
    full_rows = sum(len(row.filled) > 1 for row in rows[:at])
    set_apart = rows[at - 1].gap_below or (full_rows == 1 and rows[at].text[0].isupper())
    return at if not full_rows or set_apart or _capitals_differ(rows[at:]) else None


def _without_examples(rows: list[Row], log: ReadingLog) -> list[Row]:
    """In a list with clues, a sentence under an entry, or a phrase set off from it, is no entry."""
    if 2 * sum(len(row.filled) > 1 for row in rows) < len(rows):
        return rows
    kept = rows[:1]
    for row in rows[1:]:
        above = kept[-1]
        is_set_off = row.mark != above.mark or row.text.endswith(tuple('.!"”'))
        is_under_an_entry = len(above.filled) > 1 and not above.gap_below and not row.heading
        is_phrase = len(row.filled) == 1 and len(row.text.split()) > 2
        if is_under_an_entry and is_phrase and is_set_off:
            log.skip(row.text, Skip.EXAMPLE)
        else:
            kept.append(row)
    return kept


def _plain_headings(rows: list[Row]) -> set[int]:
    """Those that their style or their own words give away."""
    worded = {k for k, row in enumerate(rows) if _reads_as_heading(row)}
    styled = {k for k, row in enumerate(rows) if row.heading}
    # What most rows share is the list's own, as in "Year 1", "Year 2", "Year 3".
    return (worded if 2 * len(worded) <= len(rows) else set()) | (
        styled if len(styled) < len(rows) else set()
    )


def _reads_as_heading(row: Row) -> bool:
    text = row.text
    if _FORM_FIELD.match(text):
        return True
    if len(row.filled) > 1:
        return names_a_list(row.filled[0]) and names_a_list(row.filled[-1])
    return text.endswith(":") or names_a_list(text) or is_instruction(text)


def is_instruction(text: str) -> bool:
    return len(text.split()) >= _SENTENCE_WORDS and text.endswith((".", "!"))


def _look(row: Row) -> set[str]:
    traits = {
        f"mark {row.mark}": True,
        _CAPITAL: row.text[0].isupper(),
        _CAPITALS: row.text.isupper() and len(row.text) > 2,
        _ALONE: len(row.filled) == 1,
    }
    return {trait for trait, has in traits.items() if has}


def _topics(rows: list[Row], plain: set[int], log: ReadingLog) -> set[int]:
    """Rows that each head a group, and look unlike its entries: "Fruit", "Vegetables"."""
    looks = [_look(row) for row in rows]
    heads = {k for k, (a, b) in enumerate(pairwise(looks)) if _ALONE in a and a - b}
    groups = _group_openers(rows, heads | plain)
    found = [k for k in groups if k in heads]
    if len(found) > 1 and most([k in heads or k in plain for k in groups]):
        shared = set.intersection(*(looks[k] for k in found))
        return {k for k in groups if looks[k] >= shared and k < len(rows) - 1}
    if topics := _like_the_first(rows, looks, heads, plain):
        return topics
    sizes = {b - a for a, b in pairwise([*groups, len(rows)])}
    if groups and not plain and all(_ALONE in look for look in looks):
        if min(sizes) > 2:
            log.doubts.append(
                tr(
                    "The list is in groups, which begin with {names}. If those are headings, put "
                    "a colon after each.",
                    names=named([rows[k].text for k in groups]),
                )
            )
        elif sizes == {2}:
            log.doubts.append(
                tr(
                    "The lines come in pairs. If {text} is a clue, put each clue on its word's "
                    "line, after a colon.",
                    text=quoted(rows[1].text),
                )
            )
    return set()


def _group_openers(rows: list[Row], headings: set[int]) -> list[int]:
    """The first row of each group, if blank lines part the list into groups."""
    gaps = [k + 1 for k, row in enumerate(rows[:-1]) if row.gap_below]
    openers = [k for k in (0, *gaps) if k - 1 not in headings]
    return openers if 1 < len(openers) <= len(rows) / 2 + 1 and len(gaps) < len(rows) - 1 else []


def _like_the_first(
    rows: list[Row], looks: list[set[str]], heads: set[int], plain: set[int]
) -> set[int]:
    """With no gaps to go by: the first row has a striking look, and so do some later rows."""
    counts = Counter(trait for look in looks for trait in look)
    for top in sorted(heads & {0, 1}, reverse=True):
        odd = {trait for trait in looks[top] if 2 * counts[trait] <= len(rows)}
        alike = {k for k in range(top, len(rows)) if looks[k] >= odd}
        entries = sum(len(row.filled) for k, row in enumerate(rows) if k not in alike)
        is_top = top == 0 or 0 in plain or {_ALONE, _CAPITAL} <= looks[0]
        is_repeated = 1 < len(alike) <= entries / 2 and alike <= heads
        if is_top and is_repeated and _is_striking(rows[top], odd):
            return alike | {0}
    return set()


def _is_striking(row: Row, look: set[str]) -> bool:
    """More than a name's capital, a short acronym, or a word that only lacks its clue."""
    if _ALONE in look and not row.text[0].islower():
        return True
    return bool(look - {_CAPITAL, _CAPITALS, _ALONE}) or (_CAPITALS in look and len(row.text) > 3)


def _stands_apart(rows: list[Row], log: ReadingLog) -> bool:
    """Whether a first row that could be a word is a title or header: two signs must agree."""
    first, rest = rows[0], rows[1:]
    if sum(len(row.filled) for row in rest) < 2:
        return False
    alone = len(first.filled) == 1
    labels = set(map(label_of, first.filled)) - {None}
    is_named = (Label.WORD in labels if alone else bool(labels)) and len(first.text) < 30
    has_capitals = _capitals_differ(rows)
    signs = [
        is_named,
        has_capitals,
        first.gap_below and not any(row.gap_below for row in rest[:-1]),
        alone and all(len(row.filled) > 1 for row in rest),
        alone and bool(first.mark.strip()) and not any(row.mark == first.mark for row in rest),
        not alone and _is_terse(first, rest),
    ]
    # Titles begin with a capital, so "because" above a gap is still a word.
    may_be_title = not first.text[0].islower()
    if (sum(signs) > 1 and (may_be_title or not alone)) or _names_its_columns(first, rest):
        log.doubts.append(tr("Left out as a heading, not a word: {text}.", text=quoted(first.text)))
        return True
    if is_named or (any(signs) and may_be_title):
        alike = [row.text for row in rest if alone and has_capitals and row.text[0].isupper()]
        log.doubts.append(
            tr("Kept in the list: {names}. Remove any heading.", names=named([first.text, *alike]))
        )
    return False


def _is_terse(first: Row, rest: list[Row]) -> bool:
    """A single word stands over a column of phrases."""
    return len(first.filled[-1].split()) == 1 and all(
        len(row.cell(len(first.cells) - 1).split()) > 2 for row in sample(rest)
    )


def _names_its_columns(first: Row, rest: list[Row]) -> bool:
    """A cell is of another sort than all under it: "mot_anglais", "igh", a word over numbers."""

    def sort(cell: str) -> str:
        if _IDENTIFIER.fullmatch(cell):
            return "identifier"
        return script_in(cell) if kind_of(cell) is CellKind.TEXT else ""

    if any(len(cell.split()) > 3 for cell in first.cells):
        return False
    columns = [
        [row.cell(k) for row in sample(rest) if row.cell(k)] for k in range(len(first.cells))
    ]
    if len(first.filled) > 1 and all(map(is_sound_in, first.cells, columns)):
        return True
    for cell, column in zip(first.cells, columns, strict=True):
        below = [each for each in column if kind_of(each) is not CellKind.NOTE]
        own, others = sort(cell), set(map(sort, below))
        is_table = len(first.filled) > 1 or len(rest[0].filled) > 1
        if own == "identifier" and own not in others:
            return True
        if own and is_table and len(below) > 1 and len(others) == 1 and own not in others:
            return True
    return False


def _capitals_differ(rows: list[Row]) -> bool:
    """The first row has capitals where nearly all the others have none."""
    first, starts = rows[0], [row.text for row in rows[1:]]
    if first.text.isupper() and len(first.text) > 3:
        return not any(text.isupper() for text in starts)
    capitalised = all(cell.lstrip("#%@[<{")[:1].isupper() for cell in first.filled)
    return capitalised and sum(not text[0].isupper() for text in starts) > 0.75 * len(starts)


def _doubt_unmarked(rows: list[Row], log: ReadingLog) -> None:
    """Such a line may be the end of the one above, or a heading."""
    loose = [row.text for row in rows if not row.mark.strip()]
    if 0 < 2 * len(loose) < len(rows):
        log.doubts.append(
            tr(
                "Unlike the rest, there is no number or bullet before {names}. Check that "
                "the list has only the words you want.",
                names=named(loose, 3),
            )
        )
