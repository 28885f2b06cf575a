"""A column of weeks, with a row for each word or a row for each week."""

import re
from dataclasses import dataclass, field
from itertools import groupby

from editor.files.groups import names
from editor.files.groups.section import (
    TOP_ROWS,
    Division,
    ListSection,
    Pairs,
    pairs_in,
    title_among,
)
from editor.files.lists.columns import roles_of
from editor.files.lists.headings import Body
from editor.files.lists.labels import Label, is_header, label_of
from editor.files.lists.report import ReadingLog, Skip
from editor.files.lists.table import Choices, Row, Table, most, sample
from editor.model.group import check_pack_size

_MOST_STRAY_ROWS = 2
_COLUMNS_TO_TRY = 4  # for one of weeks that has no header
_NUMBER = re.compile(r"\d+[a-z]?|[A-Z]")


@dataclass
class _Run:
    """The rows of one group."""

    name: str
    rows: list[Row] = field(default_factory=list)

    def cells(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows if row.cell(column)]


def down(rows: list[Row], log: ReadingLog) -> Division | None:
    found = _named_column(rows) or _unnamed_column(rows)
    if not found:
        return None
    top, column, has_header = found
    header = rows[top] if has_header else Row(())
    runs = _runs([row for row in rows[top + has_header :] if row.cells != header.cells], column)
    is_wide = most([len(run.rows) == 1 for run in runs]) and not _has_one_word_a_row(header, runs)
    runs = runs if is_wide else _with_strays_returned(runs)
    if len(runs) < 2 or not (is_wide or most([len(run.rows) > 1 for run in runs])):
        return None
    others = sorted({k for row in rows[top:] for k, c in enumerate(row.cells) if c} - {column})
    details = [k for k in others if _is_detail(header.cell(k), k, runs, is_wide)]
    listed = [k for k in others if k not in details]
    if is_wide and len(listed) > 2 and _holds_topics(header, listed, runs):
        details.append(listed.pop(0))
    if not listed:
        return None
    check_pack_size(len(runs))
    topic = next((k for k in details if _is_topic(header.cell(k), k, runs)), None)
    term = next((k for k in details if names.labels_a_term(header.cell(k))), None)
    for k in details:
        if k not in (topic, term):
            log.skip(header.cell(k) or next(c for run in runs for c in run.cells(k)), Skip.COLUMN)
    read = _by_week if is_wide else _by_word
    sections = map(
        ListSection,
        _titles(runs, header.cell(column), topic, term),
        read(runs, header, listed, log),
    )
    is_plain = names.rank_as_group_column(header.cell(column)) in (0, 1) or most(
        [names.names_a_group(run.name) for run in runs]
    )
    is_in_order = len({run.name for run in runs}) == len(_runs(rows[top + has_header :], column))
    return Division(
        list(sections), title_among(rows[:top], log), is_plain or (has_header and is_in_order)
    )


def _named_column(rows: list[Row]) -> tuple[int, int, bool] | None:
    """The header row, and its column that is called "Week" or the like."""
    for top, row in enumerate(rows[:TOP_ROWS]):
        if sum(map(names.names_a_group, row.filled)) > 1:
            return None  # the weeks run across
        ranks = {k: names.rank_as_group_column(cell) for k, cell in enumerate(row.cells)}
        named = sorted((rank, k) for k, rank in ranks.items() if rank is not None)
        is_lower_case_entry = row.text[0].islower() and not any(map(label_of, row.filled[1:]))
        if not named or len(row.filled) < 2 or (is_lower_case_entry and not is_header(row.cells)):
            continue
        for rank, column in named:
            cells = [each.cell(column) for each in sample(rows[top + 1 :]) if each.cell(column)]
            is_counted = most([_NUMBER.fullmatch(c) or names.names_a_group(c) for c in cells])
            is_across = all(map(str.isdecimal, row.filled[1:])) and not is_counted
            if rank == 0 and is_across:
                return None
            # A "Date" or "Topic" row may also stand above weeks that run across.
            has_weeks_below = any(
                sum(map(names.names_a_group, each.filled)) > 1 for each in rows[top : top + 3]
            )
            if len(set(cells)) > 1 and (rank == 0 or not has_weeks_below):
                return top, column, True
    return None


def _unnamed_column(rows: list[Row]) -> tuple[int, int, bool] | None:
    """One whose cells say "Week 1" themselves, or a first one that repeats a topic row by row."""
    for column in range(_COLUMNS_TO_TRY):
        filled = [k for k, row in enumerate(rows) if row.cell(column)]
        named = [k for k in filled if names.names_a_group(rows[k].cells[column])]
        if len(named) > 1 and 3 * len(named) >= 2 * len(filled) - _MOST_STRAY_ROWS:
            # The title may well be "Year 3 spellings".
            top = next((k for k in named if len(rows[k].filled) > 1 or k + 1 not in filled), 0)
            if sum(map(names.names_a_group, rows[top].filled)) > 1 and 2 * len(named) < len(rows):
                return None
            has_header = top > 0 and len(rows[top - 1].filled) > 1
            return top - has_header, column, has_header
    topics = [len(list(run)) for _, run in groupby(row.cell(0) for row in rows)]
    is_repeated = (
        all(row.cell(0) and row.cell(1) for row in rows) and min(topics[1:], default=0) > 2
    )
    return (0, 0, topics[0] == 1) if is_repeated else None


def _runs(rows: list[Row], column: int) -> list[_Run]:
    """A week may be named on its first row only, as a merged cell is."""
    runs: list[_Run] = []
    for row in rows:
        name = row.cell(column).removesuffix(".0")
        if not runs or name not in ("", runs[-1].name):
            runs.append(_Run(name))
        runs[-1].rows.append(row)
    return runs


def _has_one_word_a_row(header: Row, runs: list[_Run]) -> bool:
    """Its weeks change from row to row only because the list is sorted by word."""
    labels = [label_of(cell) for cell in header.filled]
    has_one_column = labels.count(Label.WORD) == 1 and Label.GROUP not in labels
    if not has_one_column:
        return 2 * len({run.name for run in runs}) < len(runs)
    at = next(k for k, cell in enumerate(header.cells) if cell and label_of(cell) is Label.WORD)
    is_last = not any(header.cells[at + 1 :])
    rows = [run.rows[0] for run in runs]
    runs_on = is_last and most([any(row.cells[at + 1 :]) for row in rows])
    return not runs_on and not most([re.search(r"[,;]|( \S+){3}", row.cell(at)) for row in rows])


def _with_strays_returned(runs: list[_Run]) -> list[_Run]:
    """A row or two away from the rest belong to their week. A longer run is another term's."""
    latest: dict[str, _Run] = {}
    kept: list[_Run] = []
    is_scattered = most([len(run.rows) <= _MOST_STRAY_ROWS for run in runs])
    for run in runs:
        if run.name in latest and (is_scattered or len(run.rows) <= _MOST_STRAY_ROWS):
            latest[run.name].rows += run.rows
        else:
            latest[run.name] = run
            kept.append(run)
    is_sorted_by_word = is_scattered and len(kept) < len(runs)
    return sorted(kept, key=lambda run: names.natural_key(run.name)) if is_sorted_by_word else kept


def _is_detail(header: str, column: int, runs: list[_Run], is_wide: bool) -> bool:
    """Whether it is about the whole week: its date, its topic or its term."""
    if names.labels_a_topic(header) or names.labels_an_aside(header):
        return True
    if most([names.is_date(cell) for run in sample(runs) for cell in run.cells(column)[:1]]):
        return True
    is_constant = all(len(set(run.cells(column))) < 2 for run in runs)
    is_sparse = not most([run.cells(column) for run in runs])  # such as a few clues
    return not is_wide and is_constant and not is_sparse


def _holds_topics(header: Row, columns: list[int], runs: list[_Run]) -> bool:
    """Whether the first of these columns does, though no header says so."""
    first, *rest = columns
    if label_of(header.cell(first)) in (Label.WORD, Label.GROUP):
        return False
    rows = [run.rows[0] for run in runs]
    return most(
        [names.is_topic_of(r.cell(first), [r.cell(k) for k in rest if r.cell(k)]) for r in rows]
    )


def _is_topic(header: str, column: int, runs: list[_Run]) -> bool:
    cells = [cell for run in runs for cell in run.cells(column)[:1]]
    is_constant = most([len(set(run.cells(column))) < 2 for run in runs])
    is_aside = names.labels_an_aside(header) or most(
        [names.is_date(c) or c.isdigit() for c in cells]
    )
    return is_constant and not is_aside and len(set(cells)) > 1


def _titles(runs: list[_Run], header: str, topic: int | None, term: int | None) -> list[str]:
    """The term is named only if the weeks start again in each."""
    unit = "".join(header.rstrip(":#").split()[:1])
    is_repeated = len({run.name for run in runs}) < len(runs)
    titles, term_name = [], ""
    for run in runs:
        name = (
            f"{unit[:1].upper()}{unit[1:]} {run.name}" if _NUMBER.fullmatch(run.name) else run.name
        )
        if term is not None and is_repeated:
            term_name = next(iter(run.cells(term)), term_name)
            name = f"{term_name}, {name}" if term_name else name
        titles.append(names.titled(name, "" if topic is None else next(iter(run.cells(topic)), "")))
    return titles


def _only(row: Row, columns: list[int]) -> Row:
    return Row(tuple(map(row.cell, columns)))


def _by_word(runs: list[_Run], header: Row, columns: list[int], log: ReadingLog) -> list[Pairs]:
    """Which column holds the words is settled once, for all the weeks."""
    groups = [[cut for row in run.rows if (cut := _only(row, columns)).filled] for run in runs]
    if len(columns) == 1:
        return [pairs_in(rows, None, log) for rows in groups]
    whole, own_log = (
        Body([row for rows in groups for row in rows], _only(header, columns)),
        ReadingLog(),
    )
    if not whole.rows:
        return [[] for _ in groups]
    roles = roles_of(Table(whole.rows), whole, Choices(), own_log)
    log.take_in(own_log)
    return [list(roles.pairs(Body(rows))) for rows in groups]


def _by_week(runs: list[_Run], header: Row, columns: list[int], log: ReadingLog) -> list[Pairs]:
    clues = {k for k in columns if label_of(header.cell(k).rstrip(" 0123456789")) is Label.CLUE}
    groups = []
    for run in runs:
        pairs = [
            (row.cell(k), row.cell(k + 1) if k + 1 in clues else "")
            for row in run.rows
            for k in columns
            if row.cell(k) and k not in clues
        ]
        if len(columns) - len(clues) < 3:  # so each cell holds several words
            pairs = [pair for cell, _ in pairs for pair in pairs_in([Row((cell,))], None, log)]
        groups.append(pairs)
    return groups
