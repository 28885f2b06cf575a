"""A finished grid of letters, as typed, pasted or saved by another program."""

import re
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from editor.files.grid_lines import (
    DISABLED,
    GridLine,
    fits_a_cell,
    grid_rows,
    lines_of,
    shaped_by_blanks,
    spaced_runs,
    usual_width,
)
from editor.files.source import Source
from editor.model.errors import UserError
from editor.model.grid_size import is_allowed_size
from editor.model.letters import grid_letters, tidy_text
from editor.model.limits import MAX_SIDE, MIN_SIDE
from editor.model.phrases import quoted
from editor.model.puzzle import Grid
from editor.model.spelling import SIGNS
from editor.model.translation import tr, tr_count

# Room for a title and a long word list round the largest grid.
_MOST_LINES = 3_000
_MOST_CHARACTERS = 200_000
_MOST_TITLE_LINES = 3
_SIDES = {"least": MIN_SIDE, "most": MAX_SIDE}
_SIZE_WORD = r"(?:grid|size|rows?|col(?:umn)?s?|width|height|by|[x×*#\s,;:=()])"
_SIZE = re.compile(rf"{_SIZE_WORD}*+(\d\d?)(?:{_SIZE_WORD}++(\d\d?))?{_SIZE_WORD}*+", re.IGNORECASE)
_SPACED_ROW = re.compile(r"^[ \t,;|]*+(?:\w[ \t,;|]++){3}\w\b", re.MULTILINE)
_LONE_LETTER = re.compile(r"(?<![^\t\n])[^\W\d](?=[\t\n])")
_KEY_TITLE = re.compile(r"\b(?:answers?|key|solution)\b", re.IGNORECASE)
_LEAST_ROWS_IN_A_LIST = 4  # three might be words spelt out: "c a t s"


class FoundGrid(NamedTuple):
    """A grid of letters, told apart from the text that it came in."""

    grid: Grid
    rest: str  # the text round the grid, which may hold its title and its words
    notes: tuple[str, ...] = ()

    @property
    def has_words(self) -> bool:
        return any(line.strip() and line[0] != "#" for line in self.rest.splitlines())


def too_much_text() -> UserError:
    return UserError(
        tr(
            "A grid has {least} to {most} rows and columns. This is far past that limit. "
            "Use only the rows of letters.",
            **_SIDES,
        )
    )


def find_grid(text: str, language: str = "") -> FoundGrid:
    """Capitals, with None for each ".", empty cell of a table, or blank in a shape."""
    texts = text.splitlines()
    if len(texts) > _MOST_LINES or len(text) > _MOST_CHARACTERS:
        raise too_much_text()
    size, texts = _without_size(texts)
    lines = lines_of(texts)
    rows, notes = _rows_of_size(lines, size) or grid_rows(lines), []
    if shaped := shaped_by_blanks(rows):
        rows = shaped
        notes.append(tr("The blanks in the grid were taken as cells that are not used."))
    _check(rows)
    grid = tuple(tuple(_letter(cell, language) for cell in row.cells) for row in rows)
    if not any(map(any, grid)):
        raise UserError(tr("This grid has no letters. Type a letter for each cell that is in use."))
    if size and not set(size) <= {len(grid), len(grid[0])}:
        notes.append(
            tr(
                "The grid has {rows} rows and {columns} columns, which is not the size "
                "given above it. Check that no row is missing.",
                rows=len(grid),
                columns=len(grid[0]),
            )
        )
    return FoundGrid(grid, _rest(lines, rows), tuple(notes))


def sheet_with_grid(sources: list[Source]) -> Source:
    """The first that has enough cells of one letter."""
    return max(sources, key=lambda each: len(_LONE_LETTER.findall(each.text)) >= MIN_SIDE**2)


def grid_among(sources: list[Source], language: str) -> tuple[FoundGrid, list[Source]]:
    """The grid of a file, and the file without it."""
    source = sheet_with_grid(sources)
    found = find_grid(source.text, language)
    return found, [each._replace(text=found.rest) if each is source else each for each in sources]


def without_grid(text: str) -> tuple[str, list[str]]:
    """A word list that may have a grid of spaced letters with it: the list, and the grid's rows."""
    if len(_SPACED_ROW.findall(text[:_MOST_CHARACTERS])) >= _LEAST_ROWS_IN_A_LIST:
        with suppress(UserError):  # then the rows are no grid, and are read as entries
            found = find_grid(text)
            if found.has_words and len(found.rest.split()) > 2:
                return found.rest, ["".join(filter(None, row)) for row in found.grid]
    return text, []


def _without_size(texts: list[str]) -> tuple[list[int], list[str]]:
    """The numbers of a line such as "12 x 15" at the top, and the lines with that one blank."""
    written = [k for k, text in enumerate(texts) if text.strip(" \t,;")]
    for k in written[:_MOST_TITLE_LINES]:
        found = _SIZE.fullmatch(texts[k])
        size = [int(number) for number in found.groups() if number] if found else []
        if size and is_allowed_size(*size):
            return size, [*texts[:k], "", *texts[k + 1 :]]
        if _SPACED_ROW.match(texts[k]):
            break
    return [], texts


def _rows_of_size(lines: list[GridLine], size: list[int]) -> list[GridLine]:
    """With its size known, a grid ends where it should, even if words follow with no gap."""
    written = [line for line in lines if line.cells]
    if not size or any(line.spaced for line in written):
        return []
    for start in range(_MOST_TITLE_LINES):
        for height, width in ((size[0], size[-1]), (size[-1], size[0])):
            rows = written[start : start + height]
            is_one_case = len({(row.text.isupper(), row.text.islower()) for row in rows}) == 1
            if is_one_case and [len(row.text.strip()) for row in rows] == [width] * height:
                return rows
    return []


def _letter(cell: str, language: str) -> str | None:
    return None if cell == DISABLED else "".join(grid_letters(cell, language)) or cell


def _is_cell(cell: str, has_digits: bool) -> bool:
    return cell == DISABLED or fits_a_cell(cell) or (has_digits and cell in SIGNS)


def _rest(lines: list[GridLine], rows: list[GridLine]) -> str:
    """The other lines, as far as an answer key, which may be a second grid."""
    first, last = rows[0].number, rows[-1].number
    later = spaced_runs([line for line in lines[last:] if line.cells])
    key = next((run for run in later if len(run) >= len(rows) // 2 + 1), None)
    below = [line.text for line in lines[last : key[0].number - 1 if key else None]]
    below = list(takewhile(lambda text: "answer key" not in text.casefold(), below))
    above = [line.text for line in lines[: first - 1] if line.cells]
    words = [row.beside for row in rows if row.beside] + below
    listed = [k for k, text in enumerate(words) if text.strip(" \t,;\f")]
    if listed and words[listed[0]].strip() == str(len(listed) - 1):
        words[listed[0]] = ""  # how many words there are
    if key and listed and _KEY_TITLE.search(words[listed[-1]]):
        words[listed[-1]] = ""
    if len(above) <= _MOST_TITLE_LINES and (len(listed) >= len(above) or len(above) == 1):
        above = ["# " + text.strip(" \t,;#") for text in above]
    return "\n".join([*above, "", *(text.strip("\t") for text in words)])


def _check(rows: list[GridLine]) -> None:
    if not is_allowed_size(len(rows)):
        raise UserError(
            tr_count(
                "A grid has {least} to {most} rows and columns. This has {count} row. "
                "Put each row of letters, and nothing else, on a line of its own.",
                "A grid has {least} to {most} rows and columns. This has {count} rows. "
                "Put each row of letters, and nothing else, on a line of its own.",
                len(rows),
                **_SIDES,
            )
        )
    width = usual_width(rows)
    has_digits = any(cell.isdecimal() for row in rows for cell in row.cells)
    for row in rows:
        number, text = row.number, quoted(tidy_text(row.text), 30)
        if len(row.cells) != width:
            raise UserError(
                tr_count(
                    "Line {number}, {text}, has {count} cell, but other rows have {width}. "
                    "Correct it, with “{mark}” for a cell that is not used, "
                    "or remove it if it is not part of the grid.",
                    "Line {number}, {text}, has {count} cells, but other rows have {width}. "
                    "Correct it, with “{mark}” for a cell that is not used, "
                    "or remove it if it is not part of the grid.",
                    len(row.cells),
                    number=number,
                    text=text,
                    width=width,
                    mark=DISABLED,
                )
            )
        if not is_allowed_size(width):
            raise UserError(
                tr_count(
                    "Line {number}, {text}, has {count} cell, and a grid has "
                    "{least} to {most} rows and columns. "
                    "Put each row of letters on a line of its own.",
                    "Line {number}, {text}, has {count} cells, and a grid has "
                    "{least} to {most} rows and columns. "
                    "Put each row of letters on a line of its own.",
                    width,
                    number=number,
                    text=text,
                    **_SIDES,
                )
            )
        if stray := next((cell for cell in row.cells if not _is_cell(cell, has_digits)), None):
            raise UserError(
                tr(
                    "Line {number}, {text}, has {stray}, which is not a letter or a digit. "
                    "Correct it, with “{mark}” for a cell that is not used.",
                    number=number,
                    text=text,
                    stray=quoted(stray),
                    mark=DISABLED,
                )
            )
