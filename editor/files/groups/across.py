"""Weeks side by side, each with a column of words and perhaps one of clues."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from editor.files.groups import names
from editor.files.groups.section import TOP_ROWS, Division, ListSection, pairs_in, title_among
from editor.files.lists.cells import CellKind, is_sound_in, kind_of
from editor.files.lists.labels import Label, label_of, names_a_list
from editor.files.lists.report import ReadingLog, Skip
from editor.files.lists.table import Row, most
from editor.model.group import check_pack_size

_MOST_ROWS_OF_DETAILS = 4  # between a week's name and its words
_ENOUGH_WORDS = 30  # to judge what a column holds
_PHRASE_WORDS = 3


@dataclass(frozen=True)
class _Block:
    """The columns of one group."""

    name: str
    start: int
    end: int | None

    def cut(self, row: Row) -> Row:
        return Row(row.cells[self.start : self.end])

    def text(self, row: Row) -> str:
        """Its first cell in that row that is not a row's number."""
        return next((cell for cell in self.cut(row).filled if not cell.rstrip(".)").isdigit()), "")


def across(rows: list[Row], log: ReadingLog) -> Division | None:
    """A long term may be set in bands: weeks 1 to 6, and below them 7 to 12."""
    rows = [_with_named_numbers(row) for row in rows]
    tops = [k for k, row in enumerate(rows) if sum(map(names.names_a_group, row.filled)) > 1]
    is_plain = bool(tops)
    if tops:
        # A row of terms may stand over the row of weeks, and a last band may have only one week.
        tops = [k for k in tops if k + 1 not in tops]
        tops += [k for k in range(tops[-1] + 2, len(rows)) if _is_lone_name(rows[k])]
    elif (top := _topic_header(rows)) is not None:
        tops = [top]
        is_plain = len(rows[top].filled) > 2 and _heads_its_columns(rows[top], rows[top + 1 :])
    else:
        return None
    sections: list[ListSection] = []
    terms = _terms_over(tops, rows)
    for top, end in pairwise([*tops, len(rows)]):
        above = [row for row in rows[max(top - 2, 0) : top] if names.labels_a_topic(row.filled[0])]
        below = _without_notes(rows[top + 1 : end - 1 if end in terms else end], log)
        band = _band(rows[top], above if top == tops[0] else [], below, log)
        sections += (replace(s, title=f"{terms[top]}, {s.title}") if terms else s for s in band)
        check_pack_size(len(sections))
    head = rows[: tops[0] - 1 if terms else tops[0]]
    return Division(sections, title_among(head, log), is_plain)


def _terms_over(tops: list[int], rows: list[Row]) -> dict[int, str]:
    """The name over each band, such as "Autumn 2", where the weeks count from 1 again."""
    start_alike = len({rows[top].filled[0] for top in tops}) < len(tops)
    over = {top: rows[top - 1] for top in tops if top > 0 and len(rows[top - 1].filled) == 1}
    terms = {top: row.text for top, row in over.items() if names.names_a_term(row.text)}
    return terms if start_alike and len(terms) == len(tops) else {}


def _with_named_numbers(row: Row) -> Row:
    """Makes "Week, 1, 2, 3" into "Week 1, Week 2, Week 3"."""
    label, *numbers = row.filled
    is_numbered = len(numbers) > 1 and all(map(str.isdecimal, numbers))
    if not (is_numbered and names.names_a_group(f"{label} 1")):
        return row
    cells = (f"{label} {cell}" if cell.isdecimal() else "" for cell in row.cells)
    return replace(row, cells=tuple(cells))


def _is_lone_name(row: Row) -> bool:
    return len(row.filled) == 1 and names.names_a_group(row.text) and len(row.text.split()) < 3


def _column(rows: list[Row], position: int) -> list[str]:
    return [row.cell(position) for row in rows[:_ENOUGH_WORDS] if row.cell(position)]


def _topic_header(rows: list[Row]) -> int | None:
    """The first full row, if it could be topics or dates, each over a column of words."""
    top = next((k for k, row in enumerate(rows[:TOP_ROWS]) if len(row.filled) > 1), None)
    if top is None or any(label_of(cell) in (Label.WORD, Label.SIDE) for cell in rows[top].filled):
        return None
    below = rows[top + 1 :]
    columns = {block.name: _column(below, block.start) for block in _blocks(rows[top], below)}
    is_words = all(
        len(words) > 1 and not most([len(word.split()) >= _PHRASE_WORDS for word in words])
        for words in columns.values()
    )
    is_capitalised = len(columns) > 2 and all(name[0].isupper() for name in columns)
    is_header = is_capitalised or _heads_its_columns(rows[top], below)
    return top if len(columns) > 1 and is_words and is_header else None


def _heads_its_columns(header: Row, below: list[Row]) -> bool:
    return most(
        [
            names.is_date(block.name) or names.is_topic_of(block.name, _column(below, block.start))
            for block in _blocks(header, below)
        ]
    )


def _blocks(header: Row, below: list[Row]) -> list[_Block]:
    """Each runs up to the next header that does not name its clues."""
    edges = [k for k, cell in enumerate(header.cells) if cell and not _names_clues(cell)]
    return [
        _Block(header.cells[start], start, end)
        for start, end in pairwise([*edges, None])
        if start is not None and _is_group(header.cells[start], _column(below, start))
    ]


def _names_clues(cell: str) -> bool:
    """Such as "Clue", "Example", "English" or "Week 1 clues"."""
    if names.names_a_group(cell):
        return label_of(cell.split()[-1]) is Label.CLUE
    is_known = label_of(cell.rstrip(" 0123456789")) in (Label.CLUE, Label.SIDE)
    return is_known or cell.lower().startswith(("example", "sentence"))


def _is_group(header: str, cells: list[str]) -> bool:
    """Not the column that numbers or names the rows, nor one of notes."""
    if names.names_a_group(header):
        return True
    is_label = names.labels_an_aside(header) or names.rank_as_group_column(header) is not None
    is_margin = most([names.is_row_number(cell) or _labels_a_detail(cell) for cell in cells])
    return bool(cells) and not (is_label or is_margin or label_of(header) is Label.NUMBER)


def _labels_a_detail(cell: str) -> bool:
    return names.labels_a_topic(cell) or names.labels_an_aside(cell)


def _without_notes(rows: list[Row], log: ReadingLog) -> list[Row]:
    """A remark under the table, or the title of the next band, lies in the first week's column."""
    kept = list(rows)
    while len(kept) > 1 and len(kept[-1].filled) == 1:
        text, words = kept[-1].text, len(kept[-1].text.split())
        is_set_off = kept[-2].gap_below and words > 1 and not text[0].islower()
        has_longer = any(len(cell.split()) >= words - 1 for cell in kept[-2].filled)
        if not (is_set_off or (words > _PHRASE_WORDS and not has_longer) or names_a_list(text)):
            break
        log.skip(kept.pop().text, Skip.EXAMPLE)
    return kept


def _band(
    header: Row, topics: list[Row], below: list[Row], log: ReadingLog
) -> Iterator[ListSection]:
    blocks = _blocks(header, below)
    check_pack_size(len(blocks))
    if not blocks:
        return
    margins = [" ".join(filter(None, row.cells[: blocks[0].start])) for row in below]
    first_numbered = next((k for k, text in enumerate(margins) if names.is_row_number(text)), 0)
    topics, column_names, listed = list(topics), None, list[Row]()
    for k, (row, margin) in enumerate(zip(below, margins, strict=True)):
        is_at_top = not listed and k < _MOST_ROWS_OF_DETAILS and not names.is_row_number(margin)
        texts = [text for block in blocks if (text := block.text(row))]
        if names.labels_a_topic(margin):
            topics.append(row)
        elif names.labels_an_aside(margin) or (is_at_top and most(list(map(names.is_date, texts)))):
            log.skip(row.text, Skip.HEADING)
        elif is_at_top and _are_column_names(texts):
            column_names = row
        elif is_at_top and (k < first_numbered or _is_topic_row(row, blocks, below[k + 1 :])):
            topics.append(row)
        else:
            listed.append(row)
    for row in topics[1:]:
        log.skip(row.text, Skip.HEADING)
    for block in blocks:
        title = names.titled(block.name, block.text(topics[0]) if topics else "")
        own_names = (
            block.cut(column_names) if column_names else Row(("", *block.cut(header).cells[1:]))
        )
        yield ListSection(title, pairs_in([block.cut(row) for row in listed], own_names, log))


def _are_column_names(texts: list[str]) -> bool:
    """Such as "Word" under every week."""
    return len(set(texts)) == 1 and label_of(texts[0]) is not None


def _is_topic_row(row: Row, blocks: list[_Block], below: list[Row]) -> bool:
    """Most weeks must agree, since one may well begin with "February" or "ice cream"."""
    signs = []
    for block in blocks:
        text = block.text(row)
        cells = filter(None, (block.text(each) for each in below[:_ENOUGH_WORDS]))
        words = [cell for cell in cells if not names.is_date(cell) and not label_of(cell)]
        is_note = kind_of(text) is CellKind.NOTE and not text.isalpha()
        if text or words:
            signs.append(is_note or names.is_topic_of(text, words) or is_sound_in(text, words))
    return most(signs)
