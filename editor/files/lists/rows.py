"""From lines to rows of cells."""

import re
from dataclasses import replace

from editor.files.lists.anki import anki_table, is_anki
from editor.files.lists.cards import one_entry_a_line
from editor.files.lists.labels import names_a_list
from editor.files.lists.lines import Line, marked_lines, raw_lines, typical
from editor.files.lists.report import ReadingLog
from editor.files.lists.separators import (
    BAR,
    COLON,
    COMMA,
    DASH,
    EQUALS,
    SEMICOLON,
    SEPARATORS,
    TAB,
    Separator,
    cut,
    masked,
    separator_of,
)
from editor.files.lists.table import MAX_CELLS, Choices, Row, Table, most, sample, too_many_words
from editor.files.text import split_cells
from editor.model.arithmetic import NUMBER, OPERATOR, SUM, answer_to, has_number, is_sum
from editor.model.letters import tidy_text
from editor.model.limits import MAX_SIDE
from editor.model.patterns import pattern
from editor.model.phrases import quoted
from editor.model.translation import tr, tr_later

_DECLARED = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
# The dashes, colons and spaces of a sum would be taken for separators, so it is cut at its answer.
# The first look-ahead leaves alone two cells with a tab between them, and three with commas.
_SUM_AND_ANSWER = pattern(
    rf"(?![^\t]*\t[^\t]*$|[^=;]*,[^=;]*,[^=;]*$)(?=.{{1,60}}$)"
    rf"({SUM})(?:\s*(?:[=,;:→]|[-=]>|[-–]\s)[\s=]*|(?<!=.*)\s+)({NUMBER})"
)
_ROOM_FOR_AN_ANSWER = "=_?.…□ \t,;"
_SIGN_IN_ITS_OWN_CELL = pattern(rf"(?<=\d)[\t,;]({OPERATOR})[\t,;](?=[-\d])")


def table_of(text: str, delimiter: str, choices: Choices, log: ReadingLog) -> Table:
    """`delimiter` is what the kind of file suggests: a comma for CSV, a tab for a workbook."""
    raw = raw_lines(text)
    if is_anki(raw):
        return anki_table(raw, log)
    declared = _DECLARED.fullmatch(raw[0])
    lines = one_entry_a_line(marked_lines(raw[1:] if declared else raw, log), log)
    texts = typical(lines)
    if most([_sum_and_answer(text) for text in sample(texts)]):
        return Table(_rows(lines, [_sum_cells(line.text.strip()) for line in lines]), paired=True)
    if most([_lacks_its_answer(text) for text in sample(texts)]):
        log.how.append(tr("the answers were worked out"))
        return Table(_rows(lines, [_worked_out(line.text) for line in lines]), paired=True)
    separator = (
        _for(declared[1] if declared else "")
        or _separator(texts, delimiter)
        or _between_words(texts, choices, log)
    )
    if not separator:
        return Table(_rows(lines, [[_unquoted(line.text)] for line in lines]))
    if separator.delimiter:
        table = _delimited(lines, separator)
    else:
        table = Table(_rows(lines, [_cut(line, separator) for line in lines]), separator.paired)
    if delimiter != separator.delimiter and any(len(row.filled) > 1 for row in table.rows):
        log.how.append(tr("split at {marks}", marks=tr(separator.name)))
    return table


def _sum_and_answer(text: str) -> list[str]:
    if not has_number(text):
        return []
    found = _SUM_AND_ANSWER.fullmatch(_SIGN_IN_ITS_OWN_CELL.sub(r" \1 ", text.strip()))
    return list(found.groups()) if found else []


def _sum_cells(text: str) -> list[str]:
    """Beside a firmer separator, a comma is part of a number."""
    return _sum_and_answer(text) or re.split(r"[\t;=]" if re.search(r"[\t;=]", text) else ",", text)


def _lacks_its_answer(text: str) -> bool:
    is_csv = text.count(",") > 1 and "=" not in text  # "1,7 x 8,56" has no decimal commas
    return not is_csv and bool(answer_to(text.rstrip(_ROOM_FOR_AN_ANSWER)))


def _worked_out(text: str) -> list[str]:
    """A line that is no sum stays whole, as it may be a title."""
    question = text.rstrip(_ROOM_FOR_AN_ANSWER).strip()
    if is_sum(question) and "=" not in question:
        return [question, answer_to(question)]
    return _sum_cells(text)


def _separator(texts: list[str], delimiter: str) -> Separator | None:
    found = separator_of(texts)
    suggested = _for(delimiter) if any(delimiter in text for text in texts) else None
    if delimiter != TAB.delimiter:
        return found or suggested
    # In a one-column sheet "Paris, France" is one entry, but "cat,pet" is CSV opened wrongly.
    prose = found is COMMA and len(texts) > 1 and not any(re.search(r",\S", t) for t in texts)
    return suggested or (None if prose else found)


def _for(delimiter: str) -> Separator | None:
    return next((s for s in SEPARATORS if delimiter and s.delimiter == delimiter), None)


def _between_words(listed: list[str], choices: Choices, log: ReadingLog) -> Separator | None:
    """Spaces join a phrase, unless the lines are too long to be phrases."""
    several = bool(listed) and all(len(line.split()) > 3 for line in listed[:-1] or listed)
    if not several or choices.every_cell is False:
        return None
    too_long = len(listed) == 1 and sum(map(str.isalnum, listed[0])) > MAX_SIDE
    if not (too_long or choices.every_cell):
        log.doubts.append(
            tr(
                "{text} was kept as one phrase. If these are separate words, put commas "
                "between them.",
                text=quoted(listed[0].strip()),
            )
        )
        return None
    return Separator(tr_later("spaces"), pattern(r"\s+"))


def _delimited(lines: list[Line], separator: Separator) -> Table:
    delimiter = separator.delimiter
    texts = [line.text.strip(" |") if separator is BAR else line.text for line in lines]
    cells = [_split(text, delimiter) for text in texts]
    ragged = len({len(row) for row in cells if len(row) > 1}) > 1
    if separator is TAB and ragged and all(sum(map(bool, row)) < 3 for row in cells):
        cells = [list(filter(None, row)) for row in cells]  # tabs typed until the clues line up
    spaced = all(f"{delimiter} " in text and '"' not in text for text in typical(lines))
    typed = separator in (COMMA, SEMICOLON) and (ragged or spaced)
    return Table(_rows(lines, cells), run_on=f"{delimiter} " if typed else "")


def _split(text: str, delimiter: str) -> list[str]:
    """As a spreadsheet would, except at a comma or semicolon that is inside a cell's own note."""
    mask = masked(text) if delimiter in ",;" else text
    if mask == text:
        return split_cells(text, delimiter)
    guarded = "".join("\0" if a == delimiter != b else a for a, b in zip(text, mask, strict=True))
    return [cell.replace("\0", delimiter) for cell in split_cells(guarded, delimiter)]


def _cut(line: Line, separator: Separator) -> list[str]:
    text = line.text.strip()
    # In a list of "word: clue", a small-lettered "word:" only lacks its clue.
    lacks_clue = separator is COLON and text[:1].islower() and " " not in text
    if line.heading or (text.endswith(":") and not lacks_clue):
        return [text]
    cells = cut(text, separator)
    if not separator.paired:
        return cells
    for other in (TAB, COLON, DASH, EQUALS):  # typed lists are seldom consistent
        if len(cells) == 1:
            cells = cut(text, other)
    return [text] if names_a_list(cells[0]) else cells


def _unquoted(text: str) -> str:
    text = text.strip().rstrip(",;")
    whole = re.fullmatch(r'"((?:[^"]|"")*)"', text)
    return whole[1].replace('""', '"') if whole else text


def _rows(lines: list[Line], cells: list[list[str]]) -> list[Row]:
    if sum(map(len, cells)) > MAX_CELLS:
        raise too_many_words()
    rows: list[Row] = []
    for line, row in zip(lines, cells, strict=True):
        tidy = tuple(map(tidy_text, row))
        if any(tidy):
            rows.append(Row(tidy, line.mark, line.heading))
        elif rows:
            rows[-1] = replace(rows[-1], gap_below=True)
    return rows
