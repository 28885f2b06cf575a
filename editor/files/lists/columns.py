"""Which column holds the words, and which the clues."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from editor.files.lists.choices import NO_CLUES, Choices
from editor.files.lists.headings import Body
from editor.files.lists.labels import Label, label_of
from editor.files.lists.report import ReadingLog
from editor.files.lists.table import MAX_ROWS, Table, too_many_words
from editor.model.errors import UserError
from editor.model.limits import MAX_WORDS
from editor.model.phrases import counted, quoted

_WORDY = 2.5  # words a cell, on average, from which a column reads as clues
_NOT_WORDS = (Label.CLUE, Label.OTHER, Label.NUMBER)


@dataclass(frozen=True)
class Column:
    position: int  # in a row's cells
    header: str
    values: list[str]  # the filled cells

    @property
    def name(self) -> str:
        return self.header or ", ".join(self.values[:2]) + ("…" if len(self.values) > 2 else "")

    @property
    def label(self) -> Label | None:
        return label_of(self.header) if self.header else None

    @property
    def wordiness(self) -> float:
        return fmean(len(value.split()) for value in self.values)

    @property
    def is_numbering(self) -> bool:
        numbers = [value.rstrip(".)") for value in self.values]
        if self.label is Label.WORD or not all(n.isdecimal() and len(n) < 5 for n in numbers):
            return False
        if int(numbers[0]) >= MAX_WORDS:
            return False  # years, most likely
        steps = [int(b) - int(a) for a, b in pairwise(numbers)]
        return 2 * steps.count(1) > len(steps) or (int(numbers[0]) == 1 and 1 in steps)

    @property
    def is_category(self) -> bool:
        """Such as a week or a part of speech, the same for many words."""
        return len(self.values) > 3 and 2 * len(set(self.values)) <= len(self.values)


@dataclass(frozen=True)
class ColumnRoles:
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


def layout_of(table: Table, body: Body, choices: Choices, report: ReadingLog) -> ColumnRoles:
    columns = _columns(body)
    if len(columns) > MAX_ROWS:
        raise too_many_words()
    for chosen in (choices.word_column, choices.clue_column):
        if chosen not in (None, NO_CLUES, *range(len(columns))) or choices.word_column == NO_CLUES:
            raise UserError(f"This list has {counted(len(columns), 'column')}. Choose one of them.")
    content = [k for k, column in enumerate(columns) if not column.is_numbering]
    content = content or list(range(len(columns)))
    every_cell = choices.every_cell
    if every_cell is None and choices.word_column is None and choices.clue_column is None:
        numbered_apart = len(content) > 1 and content == list(range(1, 2 * len(content), 2))
        written = [columns[k] for k in content]
        every_cell = numbered_apart or _is_block_of_words(table, body, written, report)
    if every_cell:
        report.how.append("every cell is a word")
        layout = ColumnRoles(columns, content, every_cell=True)
    else:
        layout = _word_and_clue(table, columns, content, choices, report)
    used = {*layout.words, layout.clue}
    for k, column in enumerate(columns):
        joined = layout.run_on and layout.clue is not None and k > layout.clue
        if k not in used and not joined:
            report.skip(column.name, "column")
            if column.is_numbering and column.values[0].rstrip(".)") != "1" and not column.header:
                report.doubts.append(f"{quoted(column.name)} was taken as numbering, not as words.")
    return layout


def _columns(body: Body) -> list[Column]:
    values: dict[int, list[str]] = {}
    for row in body.rows:
        for position, cell in enumerate(row.cells):
            if cell:
                values.setdefault(position, []).append(cell)
    return [
        Column(position, body.header.cell(position) if body.header else "", values[position])
        for position in sorted(values)
    ]


def _is_block_of_words(table: Table, body: Body, columns: list[Column], report: ReadingLog) -> bool:
    labels = [column.label for column in columns]
    if table.paired or len(columns) < 2:
        return False
    if labels.count(Label.GROUP) > 1:
        return True
    if {Label.WORD, Label.CLUE, Label.LANGUAGE} & set(labels):
        return set(labels) == {Label.WORD}
    if len(body.rows) == 1:
        return len(columns) > 2 or bool(table.run_on) or columns[1].wordiness == 1
    indented = all(len(row.filled) == 1 for row in body.rows)
    short = all(c.wordiness < _WORDY and not c.is_category for c in columns)
    # Clues that were cut at their own commas are short too, but longer than the words.
    even = columns[1].wordiness < columns[0].wordiness + 0.6
    if not indented and not (len(columns) > 2 and short and even):
        return False
    report.doubts.append(
        "Every cell was taken as a word. If some are clues, head the columns “Word” and “Clue”."
    )
    return True


def _word_and_clue(
    table: Table, columns: list[Column], content: list[int], choices: Choices, report: ReadingLog
) -> ColumnRoles:
    word, clue = choices.word_column, choices.clue_column
    if word is None:
        word = _word_column(columns, [k for k in content if k != clue] or content, report)
    if clue is None:
        clue = _clue_column(columns, [k for k in content if k != word], word)
        if clue is not None and choices.word_column is None:
            _doubt_clues(table, columns[word], columns[clue], report)
    if clue is None or clue in (NO_CLUES, word):
        return ColumnRoles(columns, [word])
    report.how.append(f"words from column {word + 1}, clues from column {clue + 1}")
    later = columns[clue + 1 :]
    runs_on = word < clue and not any(column.header for column in later)
    if later and runs_on and not table.run_on:
        report.doubts.append(f"The column {quoted(later[0].name)} was left out.")
    return ColumnRoles(columns, [word], clue, table.run_on if runs_on else "")


def _word_column(columns: list[Column], among: list[int], report: ReadingLog) -> int:
    for k in among:
        if columns[k].label is Label.WORD:
            return k
    unnamed = [k for k in among if columns[k].label not in _NOT_WORDS] or among
    fullest = max(len(columns[k].values) for k in unnamed)
    likely = [
        k for k in unnamed if not columns[k].is_category and 2 * len(columns[k].values) > fullest
    ]
    first, *others = likely or unnamed
    if others and _reads_as_clues(columns[first], columns[others[0]]):
        first = others[0]
    if first != unnamed[0]:
        report.doubts.append(
            f"The words were taken from the column {quoted(columns[first].name)}, "
            f"because {quoted(columns[unnamed[0]].name)} looks less like a list of words."
        )
    return first


def _reads_as_clues(first: Column, second: Column) -> bool:
    """A phrase such as "el fin de semana" can outrun its clue, so the signs must be plain."""
    questions = all(value.endswith("?") for value in first.values)
    sums = all(value.isdecimal() for value in second.values)
    least = 2 if questions or sums else _WORDY + 1
    return first.wordiness >= max(least, 2 * second.wordiness)


def _clue_column(columns: list[Column], among: list[int], word: int) -> int | None:
    def rank(k: int) -> tuple[bool, bool, bool]:
        return columns[k].label is not Label.CLUE, columns[k].is_category, k < word

    def possible(column: Column) -> bool:
        if column.label in (Label.OTHER, Label.NUMBER):
            return column.wordiness >= _WORDY  # an example sentence serves; a date does not
        return (
            column.label is Label.CLUE
            or column.position > columns[word].position
            or (not column.is_category)
        )

    return min((k for k in among if possible(columns[k])), key=rank, default=None)


def _doubt_clues(table: Table, words: Column, clues: Column, report: ReadingLog) -> None:
    if clues.label is Label.CLUE:
        return
    few = 2 * len(clues.values) < len(words.values)
    if few or (not table.paired and clues.wordiness < 1.5):
        report.doubts.append(
            f"{quoted(clues.name)} was taken as clues, not as more words. "
            "If that is wrong, put each word on a line of its own."
        )
