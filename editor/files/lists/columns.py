"""Which column holds the words, and which the clues."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from editor.files.lists.cells import (
    CellKind,
    is_sound_in,
)
from editor.files.lists.column import Column
from editor.files.lists.headings import Body
from editor.files.lists.labels import Label
from editor.files.lists.report import ReadingLog, Skip
from editor.files.lists.table import (
    MAX_ROWS,
    NO_CLUES,
    Choices,
    Table,
    most,
    sample,
    too_many_words,
)
from editor.model.errors import UserError
from editor.model.hidden_part import hidden_part
from editor.model.phrases import quoted
from editor.model.translation import tr, tr_count

_WORDY = 2.5  # words a cell, on average, from which a column reads as clues
_EXERCISE = re.compile(r"__|^\w+ \+ \w+$")  # a gap to fill, or "hop + ing"
_NOT_WORDS = (Label.CLUE, Label.OTHER, Label.NUMBER)


class ColumnRoles(NamedTuple):
    """Which of the columns give the words, and which the clues."""

    columns: list[Column]
    words: list[int]  # of `columns`; several if every cell is a word
    clue: int | None = None
    run_on: str = ""  # joins the cells after the clue back on to it
    every_cell: bool = False

    def pairs(self, body: Body) -> Iterator[tuple[str, str]]:
        """Each word with its clue, in reading order."""
        positions = {self.columns[k].position for k in self.words}
        for row in body.rows:
            if self.every_cell:
                yield from ((c, "") for k, c in enumerate(row.cells) if c and k in positions)
                continue
            word = row.cell(self.columns[self.words[0]].position)
            if self.clue is None:
                yield word, ""
                continue
            at = self.columns[self.clue].position
            cells = row.cells[at:] if self.run_on else [row.cell(at)]
            yield word, self.run_on.join(filter(None, cells))


def roles_of(table: Table, body: Body, choices: Choices, log: ReadingLog) -> ColumnRoles:
    columns = _columns(body)
    for chosen in (choices.word_column, choices.clue_column):
        if chosen not in (None, NO_CLUES, *range(len(columns))) or choices.word_column == NO_CLUES:
            raise UserError(
                tr_count(
                    "This list has {count} column. Choose one of them.",
                    "This list has {count} columns. Choose one of them.",
                    len(columns),
                )
            )
    answers = _answers_to_sums(columns) if len(body.rows) > 1 or len(columns) == 2 else None
    content = [k for k, column in enumerate(columns) if k == answers or not column.is_numbering]
    content = content or list(range(len(columns)))
    word, every_cell = choices.word_column, choices.every_cell
    if word is None and answers != choices.clue_column:
        word = answers
    if every_cell is None and word is None and choices.clue_column is None:
        numbered_apart = len(content) > 1 and content == list(range(1, 2 * len(content), 2))
        every_cell = numbered_apart or _is_block(table, body, [columns[k] for k in content], log)
    if every_cell:
        log.how.append(tr("every cell is a word"))
        roles = ColumnRoles(columns, content, every_cell=True)
    else:
        roles = _word_and_clue(table, columns, content, word, choices.clue_column, log)
    used = {*roles.words, roles.clue}
    for k, column in enumerate(columns):
        joined = roles.run_on and roles.clue is not None and k > roles.clue
        if k not in used and not joined:
            log.skip(column.name, Skip.COLUMN)
            if column.is_numbering and column.values[0].rstrip(".)") != "1" and not column.header:
                log.doubts.append(
                    tr("{name} was taken as numbering, not as words.", name=quoted(column.name))
                )
    return roles


def _columns(body: Body) -> list[Column]:
    cells: dict[int, dict[int, str]] = {}
    for number, row in enumerate(body.rows):
        for position, cell in enumerate(row.cells):
            if cell:
                cells.setdefault(position, {})[number] = cell
    if len(cells) > MAX_ROWS:
        raise too_many_words()
    return [
        Column(position, body.header.cell(position) if body.header else "", cells[position])
        for position in sorted(cells)
    ]


def _answers_to_sums(columns: list[Column]) -> int | None:
    """The column of numbers beside a column of sums."""
    sums = next((k for k, column in enumerate(columns) if column.kind is CellKind.SUM), None)
    if sums is None:
        return None
    beside = [k for k in (sums + 1, sums - 1) if 0 <= k < len(columns)]
    return next((k for k in beside if columns[k].kind is CellKind.NUMBER), None)


def _is_block(table: Table, body: Body, columns: list[Column], log: ReadingLog) -> bool:
    """Whether every cell is a word."""
    labels = [column.label for column in columns]
    if table.paired or len(columns) < 2:
        return False
    if labels.count(Label.GROUP) > 1 or all(is_sound_in(c.header, c.values) for c in columns):
        return True
    if {Label.WORD, Label.CLUE, Label.SIDE} & set(labels):
        is_pair = len(columns) == 2 and columns[0].header != columns[1].header
        return set(labels) == {Label.WORD} and not is_pair
    if len(body.rows) == 1:
        return len(columns) > 2 or bool(table.run_on) or columns[1].wordiness == 1
    indented = all(len(row.filled) == 1 for row in body.rows)
    if not indented and not _are_alike(columns):
        return False
    log.doubts.append(
        tr("Every cell was taken as a word. If some are clues, head the columns “Word” and “Clue”.")
    )
    return True


def _are_alike(columns: list[Column]) -> bool:
    """Three or more columns of short words, with nothing to mark one out from the others."""
    first, *others = columns
    if len(others) < 2 or any(c.wordiness >= _WORDY or c.is_category for c in columns):
        return False
    full = [column for column in others if 2 * len(column.values) > len(first.values)]
    return (
        # Clues that were cut at their own commas are short too, but longer than the words.
        others[0].wordiness < first.wordiness + 0.6
        and not any(2 * len(a.values) <= len(b.values) for a, b in pairwise(others))
        and all(column.script == first.script for column in full)
        # "play, played, playing" is three words, but "Buch, Bücher, book" is one.
        and not (full and full[0].is_about(first) and not full[-1].is_about(first))
    )


def _word_and_clue(
    table: Table,
    columns: list[Column],
    content: list[int],
    word: int | None,
    clue: int | None,
    log: ReadingLog,
) -> ColumnRoles:
    is_guess = word is None
    if word is None:
        word = _word_column(columns, [k for k in content if k != clue] or content, log)
    if clue is None:
        clue = _clue_column(columns, [k for k in content if k != word], word, bool(table.run_on))
        if clue is not None and is_guess:
            _doubt_clues(table, columns[word], columns[clue], log)
    if clue is None or clue in (NO_CLUES, word):
        return ColumnRoles(columns, [word])
    log.how.append(
        tr("words from column {words}, clues from column {clues}", words=word + 1, clues=clue + 1)
    )
    runs_on = word < clue and not any(column.header for column in columns[clue + 1 :])
    run_on = table.run_on if runs_on else ""
    for k in content[: content.index(clue)] if run_on and clue in content else content:
        column = columns[k]
        if k > word and k != clue and not column.header and not column.is_about(columns[word]):
            log.doubts.append(tr("The column {name} was left out.", name=quoted(column.name)))
            break
    return ColumnRoles(columns, [word], clue, run_on)


def _word_column(columns: list[Column], among: list[int], log: ReadingLog) -> int:
    for k in among:
        if columns[k].label is Label.WORD:
            return k
    unnamed = [k for k in among if columns[k].label not in _NOT_WORDS] or among
    fullest = max(len(columns[k].values) for k in unnamed)
    likely = [
        k for k in unnamed if not columns[k].is_category and 2 * len(columns[k].values) > fullest
    ]
    first, *others = likely or unnamed
    others = [k for k in others if columns[k].kind is not CellKind.NOTE] or others
    if others and _reads_as_clues(columns[first], columns[others[0]]):
        first = others[0]
    if first != unnamed[0]:
        log.doubts.append(
            tr(
                "The words were taken from the column {chosen}, "
                "because {other} looks less like a list of words.",
                chosen=quoted(columns[first].name),
                other=quoted(columns[unnamed[0]].name),
            )
        )
    return first


def _reads_as_clues(first: Column, second: Column) -> bool:
    """A phrase such as "el fin de semana" can outrun its clue, so the signs must be plain."""
    is_years = all(value.replace("–", "-").replace("-", "").isdecimal() for value in first.values)
    is_exercise = most([_EXERCISE.search(value) for value in first.values])
    if (first.kind is CellKind.SUM and not is_years) or is_exercise:
        return True
    is_short = all(len(value) < 4 for value in first.values)  # so no years
    if first.kind is CellKind.NUMBER and is_short and second.kind is CellKind.TEXT:
        return second.wordiness < 1.5  # "10 = dix" teaches the word
    questions = all(value.endswith("?") for value in first.values)
    least = 2 if questions or second.kind is CellKind.NUMBER else _WORDY + 1
    # "der Hund, die Hunde" is long only for its second form.
    length = fmean(len(hidden_part(value).split()) for value in sample(first.values))
    return min(length, first.wordiness) >= max(least, 2 * second.wordiness)


def _clue_column(columns: list[Column], among: list[int], word: int, runs_on: bool) -> int | None:
    words = columns[word]

    def possible(column: Column) -> bool:
        if column.label in (Label.OTHER, Label.NUMBER):
            return column.wordiness >= _WORDY  # an example sentence serves; a date does not
        return (
            column.label is Label.CLUE or column.position > words.position or not column.is_category
        )

    candidates = [k for k in among if possible(columns[k])]
    fullest = max((len(columns[k].values) for k in candidates), default=0)
    latin = [k for k in candidates if k > word and columns[k].script == "LATIN"]

    def spells_out(k: int) -> bool:
        """In "кот, kot, cat", the first of two short Latin columns is how the word is said."""
        if words.script in ("LATIN", "") or columns[k].label or runs_on or latin[:1] != [k]:
            return False
        rivals = [columns[other] for other in latin[1:2]]
        return any(c.wordiness < _WORDY and not c.is_category and not c.label for c in rivals)

    def faults(k: int) -> tuple[bool, ...]:
        """The worst first."""
        column = columns[k]
        return (
            column.label is not Label.CLUE,
            column.is_about(words),
            4 * len(column.values) < 3 * fullest,
            column.is_category,
            column.label is Label.OTHER,
            words.script == column.script == "CJK" or spells_out(k),
            k < word,
        )

    return min(candidates, key=faults, default=None)


def _doubt_clues(table: Table, words: Column, clues: Column, log: ReadingLog) -> None:
    if clues.label is Label.CLUE:
        return
    few = 2 * len(clues.values) < len(words.values)
    is_translation = (
        clues.script != words.script or clues.label is Label.SIDE or words.wordiness >= 1.5
    )
    is_short = not table.paired and not is_translation and clues.wordiness < 1.5
    items = [value.split(", ") for value in sample(clues.values)]
    is_run = all(len(each) > 2 and all(len(x.split()) < 3 for x in each) for each in items)
    if few or is_short or is_run:
        log.doubts.append(
            tr(
                "{name} was taken as clues, not as more words. If that is wrong, put each "
                "word on a line of its own.",
                name=quoted(clues.name),
            )
        )
