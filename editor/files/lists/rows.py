"""From text to rows of cells."""

import re
from dataclasses import replace
from itertools import groupby

from editor.files.lists.anki import anki_table, is_anki
from editor.files.lists.choices import Choices
from editor.files.lists.labels import names_a_list
from editor.files.lists.markers import Line, unmarked
from editor.files.lists.report import Report
from editor.files.lists.separators import (
    BAR,
    BRACKETS,
    COLON,
    COMMA,
    SEMICOLON,
    SEPARATORS,
    Separator,
    separator_of,
)
from editor.files.lists.table import MAX_CELLS, MAX_ROWS, Row, Table, split_cells, too_many_words
from editor.model.letters import tidy_text
from editor.model.limits import MAX_SIDE
from editor.model.phrases import quoted

# Empty rows of a spreadsheet, Markdown's rules and fences, and underlining.
_NOTHING = re.compile(r'[\s,;|:="_*-]*|\s*(?:```|~~~)\w*\s*')
_DECLARED = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_EMPHASIS = re.compile(r"\*\*([^*]+)\*\*")
_BARE_LINE = re.compile(r"^[ \t,;]+$", re.MULTILINE)
_LONGEST_LINE = 100_000


def table_of(text: str, delimiter: str, choices: Choices, report: Report) -> Table:
    """`delimiter` is what the file's name suggests; it counts only if the text shows no other."""
    raw = _lines(text)
    if is_anki(raw):
        return anki_table(raw, report)
    declared = _DECLARED.fullmatch(raw[0]) if raw else None
    raw = [_EMPHASIS.sub(r"\1", line) for line in raw[bool(declared) :]]
    lines = _unfolded(unmarked(["" if _NOTHING.fullmatch(x) else x for x in raw], report))
    listed = _listed(lines)
    separator = _for(declared[1] if declared else "") or separator_of(listed)
    if not separator and any(delimiter in line for line in listed):
        separator = _for(delimiter)
    if not separator:
        separator = _between_words(listed, choices, report)
    if not separator:
        return Table(_rows(lines, [[_unquoted(line.text)] for line in lines]))
    table = _split(lines, separator)
    if any(len(row.filled) > 1 for row in table.rows):
        report.how.append(f"split at {separator.name}")
    return table


def _lines(text: str) -> list[str]:
    """Runs of empty lines become one, so that they do not count towards the limits."""
    text = _BARE_LINE.sub("", "\n".join(text.replace("\0", "").splitlines()))
    text = re.sub(r"\n{3,}", "\n\n", text).strip("\n")
    lines = text.split("\n")
    if (
        len(lines) - lines.count("") > MAX_ROWS
        or sum(map(text.count, "\t,;|，、،")) > MAX_CELLS
        or max(map(len, lines)) > _LONGEST_LINE
    ):
        raise too_many_words()
    return lines


def _listed(lines: list[Line]) -> list[str]:
    """The lines that show how the list is written: a title has punctuation of its own."""
    texts = [line.text for line in lines if line.text and not line.heading]
    return [text for text in texts if not _is_title(text)] or texts


def _is_title(text: str) -> bool:
    plain = text.strip(" ,;\t")
    return plain.endswith(":") or (names_a_list(plain[:200]) and not re.search("[\t;,|]", plain))


def _unfolded(lines: list[Line]) -> list[Line]:
    """A whole list on one line: "cat - gato; dog - perro", or "Pets: cat, dog, fish."."""
    listed = _listed(lines)
    if len(listed) != 1 or "\t" in listed[0]:
        return lines
    text = listed[0].strip()
    pieces = [Line(text)]
    for between in ";,":
        cards = [card for card in text.split(between) if card.strip()]
        inner = separator_of(cards[:MAX_ROWS])
        if len(cards) > 1 and inner and all(inner.pattern.search(card) for card in cards):
            pieces = [Line(card) for card in cards]
            break
    else:
        title, colon, words = text.rpartition(": ")
        if words.count(",") > 1 or (not colon and separator_of([words]) in (COMMA, SEMICOLON)):
            words = re.sub(r", (?:and|&) (?=[^,]+$)", ", ", words)
            words = re.sub(r"(?<!\.\w)\.$", "", words)  # the sentence's stop, but not "D.C."'s
            pieces = [Line(title, heading=True), Line(words)]
    if len(pieces) > MAX_ROWS:
        raise too_many_words()
    return [new for line in lines for new in (pieces if line.text == listed[0] else [line])]


def _for(delimiter: str) -> Separator | None:
    return next((s for s in SEPARATORS if delimiter and s.delimiter == delimiter), None)


def _between_words(listed: list[str], choices: Choices, report: Report) -> Separator | None:
    """Spaces join a phrase, unless the lines are too long to be phrases."""
    several = bool(listed) and all(len(line.split()) > 3 for line in listed[:-1] or listed)
    if not several or choices.every_cell is False:
        return None
    too_long = len(listed) == 1 and sum(map(str.isalnum, listed[0])) > MAX_SIDE
    if not (too_long or choices.every_cell):
        report.doubts.append(
            f"{quoted(listed[0].strip())} was kept as one phrase. "
            "If these are separate words, put commas between them."
        )
        return None
    if sum(len(line.split()) for line in listed) > MAX_CELLS:
        raise too_many_words()
    return Separator("spaces", re.compile(r"\s+"))


def _split(lines: list[Line], separator: Separator) -> Table:
    if not separator.delimiter:
        cells = [_cut(line, separator) for line in lines]
        return Table(_rows(lines, cells), paired=separator.paired)
    kinds: list[Line] = []
    cells = []
    # A quoted cell can run over several lines, so neighbouring lines are read together.
    for heading, group in groupby(lines, key=lambda line: line.heading):
        texts = [line.text.strip(" |") if separator is BAR else line.text for line in group]
        found = split_cells("\n".join(texts) + "\n", separator.delimiter)
        cells += found
        kinds += [Line("", heading)] * len(found)
    typed = len({len(row) for row in cells if len(row) > 1}) > 1 or any(
        f"{separator.delimiter} " in line.text and '"' not in line.text for line in lines[:1]
    )
    run_on = f"{separator.delimiter} " if typed and separator in (COMMA, SEMICOLON) else ""
    return Table(_rows(kinds, cells), run_on=run_on)


def _cut(line: Line, separator: Separator) -> list[str]:
    text = line.text.strip()
    # In a list of "word: clue", a small-lettered "word:" only lacks its clue.
    lacks_clue = separator is COLON and text[:1].islower() and " " not in text
    if line.heading or (text.endswith(":") and not lacks_clue):
        return [text]
    cells = separator.pattern.split(text, maxsplit=int(separator.paired))
    if len(cells) > 1 and separator.paired and names_a_list(cells[0][:200]):
        return [text]
    if len(cells) > 1 and separator is BRACKETS:
        return [cells[0], cells[1].removesuffix(")")]
    return cells


def _unquoted(text: str) -> str:
    text = text.strip().rstrip(",;")
    whole = re.fullmatch(r'"((?:[^"]|"")*)"', text)
    return whole[1].replace('""', '"') if whole else text


def _rows(lines: list[Line], cells: list[list[str]]) -> list[Row]:
    rows: list[Row] = []
    for line, row in zip(lines, cells, strict=True):
        tidy = tuple(map(tidy_text, row))
        if any(tidy):
            rows.append(Row(tidy, line.heading))
        elif rows:
            rows[-1] = replace(rows[-1], gap_below=True)
    return rows
