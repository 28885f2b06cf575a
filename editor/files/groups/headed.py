"""One list after another, each under its heading or after an empty line."""

import re
from itertools import pairwise

from editor.files.groups import names
from editor.files.groups.section import Division, ListSection, pairs_in, title_among
from editor.files.lists.columns import roles_of
from editor.files.lists.headings import Body, body_of, can_be_title, is_instruction
from editor.files.lists.lines import raw_lines
from editor.files.lists.report import ReadingLog, Skip
from editor.files.lists.rows import table_of
from editor.files.lists.table import Choices, Row, most
from editor.files.source import Source
from editor.model.group import check_pack_size
from editor.model.letters import tidy_text

_LABELLED = re.compile(r"([A-Z][\w /]{0,30}?)[:,] (.+)")
_NAME_AND_WORDS = re.compile(r"([^a-z,;][^,;]{0,80})(?::| [-–]) ([^:,;]+[,;][^:]+)")
_MOST_TITLE_LINES = 2
_FEWEST_BETWEEN_GAPS = 3  # two lines between gaps are a word and its clue


def headed(source: Source, log: ReadingLog) -> Division | None:
    table = table_of(source.text, source.delimiter, Choices(), log)
    rows = _with_weeks_marked(table.rows, log)
    # Which rows were taken for headings is plain from the titles, so that needs no report.
    headings_log = ReadingLog()
    body = body_of(rows, None, headings_log)
    if not body.rows:
        return None
    above: dict[int, list[Row]] = {}
    for at, row in body.headings:
        if at < len(body.rows) and can_be_title(row) and not is_instruction(row.text):
            above.setdefault(at, []).append(row)
    is_plain = len(above) > 1
    starts = sorted({0, *above}) if above.keys() - {0} else _after_gaps(body.rows)
    if len(starts) < 2:
        return None
    check_pack_size(len(starts))
    roles = roles_of(table, body, Choices(), log)
    title = ""
    if 0 in above and (len(above[0]) > 1 or not above.keys() - {0}):
        title = names.titled(above[0].pop(0).text, "")
    sections = [
        ListSection(_title(above.get(start, [])), list(roles.pairs(Body(body.rows[start:end]))))
        for start, end in pairwise([*starts, len(body.rows)])
    ]
    headings = {row.text for rows in above.values() for row in rows}
    for reason, texts in headings_log.skipped.items():
        for text in texts:
            if text not in headings and names.titled(text, "") != title:
                log.skip(text, reason)
    return Division(sections, title, is_plain)


def one_a_line(source: Source, log: ReadingLog) -> Division | None:
    """As in "Pets: cat, dog, fish". Unless weeks are named, those may be words and their clues."""
    lines = [tidy_text(line).lstrip("#-*• ") for line in raw_lines(source.text) if line.strip()]
    matches = [_NAME_AND_WORDS.fullmatch(line) for line in lines]
    first = next((k for k, found in enumerate(matches) if found), len(lines))
    groups = [found for found in matches if found]
    if len(groups) < 2 or len(groups) < len(lines) - first or first > _MOST_TITLE_LINES:
        return None
    check_pack_size(len(groups))
    is_plain = most([names.names_a_group(found[1]) for found in groups])
    items = [item for found in groups for item in re.split("[,;]", found[2])]
    if not is_plain and (len(items) < 3 * len(groups) or any(len(x.split()) > 2 for x in items)):
        return None
    sections = [ListSection(found[1], pairs_in([Row((found[2],))], None, log)) for found in groups]
    return Division(sections, title_among([Row((x,)) for x in lines[:first]], log), is_plain)


def _with_weeks_marked(rows: list[Row], log: ReadingLog) -> list[Row]:
    """Each "week 3" as a heading, with any topic that stands beside it or under it."""
    weeks = [k for k, row in enumerate(rows) if names.names_a_group(row.filled[0])]
    if not 1 < len(weeks) <= len(rows) / 2:
        return rows
    bounds = list(pairwise([*weeks, len(rows)]))
    parts = [(rows[start], rows[start + 1 : end]) for start, end in bounds]
    parts = [(week, _without_dates(below, log)) for week, below in parts]
    has_topics = most([_topic_above(below) for _, below in parts if below])
    marked = rows[: weeks[0]]
    for week, below in parts:
        topic = ", ".join(cell for cell in week.filled[1:] if not names.is_date(cell))
        if has_topics and not topic and (topic := _topic_above(below)):
            below = _without_dates(below[1:], log)
        marked += [Row((names.titled(week.filled[0], topic),), week.mark, heading=True), *below]
    return marked


def _without_dates(rows: list[Row], log: ReadingLog) -> list[Row]:
    if not rows or not names.is_date(rows[0].text):
        return rows
    log.skip(rows[0].text, Skip.HEADING)
    return rows[1:]


def _topic_above(rows: list[Row]) -> str:
    """That which the first of a week's rows gives, if it is no word."""
    if len(rows) < 2 or names.names_a_group(rows[0].text):
        return ""
    first, words = rows[0], [row.filled[0] for row in rows[1:] if not names.is_date(row.text)]
    labelled = _LABELLED.fullmatch(first.text)
    if labelled and names.labels_a_topic(labelled[1]):
        return labelled[2]
    is_alone = len(first.filled) == 1 and not is_instruction(first.text)
    return first.text if is_alone and names.is_topic_of(first.text, words) else ""


def _after_gaps(rows: list[Row]) -> list[int]:
    starts = [0, *(k for k, row in enumerate(rows[:-1], 1) if row.gap_below)]
    sizes = [sum(len(row.filled) for row in rows[a:b]) for a, b in pairwise([*starts, len(rows)])]
    return starts if min(sizes) >= _FEWEST_BETWEEN_GAPS and len(starts) < len(rows) else []


def _title(headings: list[Row]) -> str:
    """Of several in a row, the last that names a week, or else the last."""
    texts = [row.text for row in reversed(headings)]
    return names.titled(next(filter(names.names_a_group, texts), texts[0] if texts else ""), "")
