"""Pupils' names, as pasted from a register. They go on the sheets and are never stored."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

from editor.files.source import open_sources, refuse_code
from editor.files.text import encoding_doubts
from editor.model.errors import UserError
from editor.model.letters import tidy_text
from editor.model.phrases import named, quoted

_NUMBER_OR_BULLET = re.compile(r"^\s*(\d+\s*[.)]\s*(?=\D)|\d+\s+(?=\D)|[•*–-]\s|[•\uf0b7])")
_NAME_HEADING = re.compile(
    r"((full|first|last|given|family|preferred|pupil|student|child)(['’]?s)? ?)?"
    r"((fore|sur)?names?|pupils?|students?|children)"
    r"|(vor|nach|familien)name|(pré)?nom|nombre|apellidos?|(cog)?nome|(voor|achter)?naam",
    re.IGNORECASE,
)
_PART_OF_A_NAME = re.compile(r"first|last|given|family|middle", re.IGNORECASE)
# A hint for Excel, or a heading as a Word document gives it.
_NOT_A_ROW = re.compile(r"sep=.|# [^,;|].*")


@dataclass(frozen=True)
class ClassList:
    """The pupils' names, and what was doubtful in reading them."""

    names: list[str]
    doubts: tuple[str, ...]
    encoding: str  # empty unless a text file was read


def read_class_list(path: Path, encoding: str | None = None) -> ClassList:
    """From any kind of file that may hold a word list."""
    sources = open_sources(path, encoding)
    source = max(sources, key=lambda sheet: _likeness(sheet.text))
    refuse_code(source.text)
    names = pupils_in(source.text)
    if not names:
        raise UserError("This class list has no names in it. Put one name on each line.")
    doubts = encoding_doubts("" if encoding else source.encoding, names)
    if unread := [other.sheet for other in sources if other is not source]:
        doubts += (
            f"Only the sheet {quoted(source.sheet)} was read, not {named(unread)}. "
            "To use another sheet, copy its names and paste them.",
        )
    return ClassList(names, doubts, source.encoding)


def _likeness(text: str) -> tuple[bool, int]:
    """How like a register a sheet is. Real ones tie, so the first wins; a page of notes loses."""
    top = _rows(text.splitlines()[:10])
    names = [name for name in map(_whole, top) if 0 < len(name.split()) < 5]
    return any(_is_heading(cell) for row in top for cell in row), min(len(names), 4)


def pupils_in(text: str) -> list[str]:
    """One a line; or, on a single line, separated by commas. Two pupils may share a name.

    In a table, a name is the columns headed as names; with no headings, all that hold no digit.
    """
    lines = [line for line in text.splitlines() if not _NOT_A_ROW.fullmatch(line.strip())]
    rows = [row for row in _rows(lines) if any(map(_has_letters, row))]
    heading = next((k for k, row in enumerate(rows[:5]) if _is_header(row)), None)
    if heading is not None:
        columns = [k for k, cell in enumerate(rows[heading]) if _heads_a_name(cell)]
        body = rows[heading + 1 :]
        if len(rows[heading]) == 1:
            names = [_whole(row) for row in body]
        else:
            names = [" ".join(row[k] for k in columns if k < len(row)) for row in body]
    elif len(rows) == 1:
        names = rows[0]
    else:
        names = [_whole(row) for row in rows]
    return [tidy_text(name) for name in names if _has_letters(name)]


def _rows(lines: list[str]) -> list[list[str]]:
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in lines))
    # Strictly, so that a stray quotation mark cannot swallow the names below it.
    ended = (f"{line.rstrip(' ')}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return [[_cleaned(cell) for cell in row] for row in reader]
    except csv.Error:
        # Such as a quotation mark that is still open, while a name is being typed.
        return [list(map(_cleaned, line.replace('"', "").split(separator))) for line in lines]


def _cleaned(cell: str) -> str:
    return tidy_text(_NUMBER_OR_BULLET.sub("", cell)).strip(" ,;")


def _whole(row: list[str]) -> str:
    """Without the register's numbers and dates, unless a digit is part of the name itself."""
    cells = [cell for cell in row if _has_letters(cell)]
    return " ".join([cell for cell in cells if not re.search(r"[\d@]", cell)] or cells[:1])


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _is_header(row: list[str]) -> bool:
    return any(map(_is_heading, row)) or sum(map(_heads_a_name, row)) > 1


def _heads_a_name(cell: str) -> bool:
    """Alone, "Last" may be a pupil. Beside another heading it is one too."""
    return _is_heading(cell) or bool(_PART_OF_A_NAME.fullmatch(cell))


def _is_heading(cell: str) -> bool:
    return bool(_NAME_HEADING.fullmatch(cell.rstrip(": ").replace("_", " ")))
