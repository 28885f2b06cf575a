"""The names in a register, however it was typed."""

import csv
import re

from editor.model.letters import tidy_text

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


def likeness(text: str) -> tuple[bool, int]:
    """How like a register a sheet is. Real ones tie, so the first wins; a page of notes loses."""
    top = _rows(text.splitlines()[:10])
    names = [name for name in map(_whole, top) if 0 < len(name.split()) < 5]
    return any(_is_heading(cell) for row in top for cell in row), min(len(names), 4)


def pupils_in(text: str) -> list[str]:
    """One a line; or, on a single line, separated by commas. Two pupils may share a name.

    In a table, a name is the columns headed as names; with no headings, all that hold no digit.
    """
    rows = register_rows(text)
    names = rows[0] if len(rows) == 1 and not _is_header(rows[0]) else names_by_row(rows)
    return [name for name in names if _has_letters(name)]


def register_rows(text: str) -> list[list[str]]:
    lines = [line for line in text.splitlines() if not _NOT_A_ROW.fullmatch(line.strip())]
    return [row for row in _rows(lines) if any(map(_has_letters, row))]


def names_by_row(rows: list[list[str]]) -> list[str]:
    """Empty for a row that names nobody, such as the headings and any title above them."""
    heading = next((k for k, row in enumerate(rows[:5]) if _is_header(row)), None)
    if heading is None:
        return list(map(_whole, rows))
    columns = [k for k, cell in enumerate(rows[heading]) if _heads_a_name(cell)]
    body = rows[heading + 1 :]
    if len(rows[heading]) == 1:
        names = [_whole(row) for row in body]
    else:
        names = [" ".join(row[k] for k in columns if k < len(row)) for row in body]
    return [""] * (heading + 1) + [tidy_text(name) if _has_letters(name) else "" for name in names]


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
