"""A finished grid of letters, as typed, pasted or saved by another program."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from editor.model.errors import UserError
from editor.model.letters import capital, characters, grid_letters, tidy_text
from editor.model.limits import MAX_SIDE, MIN_SIDE
from editor.model.phrases import counted, quoted
from editor.model.puzzle import Grid

_DISABLED = "."
_DELIMITER = re.compile(r"[\t,;|]")
_RULE = re.compile(r"[\s+|:=_`\u2500-\u257f-]*")
# Room for a title and a long word list round the largest grid.
_MOST_LINES = 3_000
_MOST_CHARACTERS = 200_000


@dataclass(frozen=True)
class _Line:
    number: int
    text: str
    cells: tuple[str, ...]
    spaced: bool  # its letters stand apart, as no title's or word's do

    @property
    def small_letters(self) -> int:
        return sum(cell.islower() and cell != "ß" for cell in self.cells)

    @property
    def stray(self) -> str | None:
        return next((c for c in self.cells if c != _DISABLED and len(grid_letters(c)) != 1), None)


def parse_grid(text: str, language: str = "") -> Grid:
    """Capitals, with None for each "." or empty spreadsheet cell."""
    raw = text.splitlines()
    if len(raw) > _MOST_LINES or len(text) > _MOST_CHARACTERS:
        raise UserError(
            f"This is far more than a grid at the limit of {MAX_SIDE} rows and columns. "
            "Use only the rows of letters."
        )
    rows = _grid_lines([_line(number, line) for number, line in enumerate(raw, 1)])
    _check(rows)
    grid = tuple(
        tuple(None if cell == _DISABLED else capital(cell, language) for cell in row.cells)
        for row in rows
    )
    if not any(map(any, grid)):
        raise UserError("This grid has no letters. Type a letter for each cell that is in use.")
    return grid


def _line(number: int, text: str) -> _Line:
    if _RULE.fullmatch(_DELIMITER.sub("", text)):
        return _Line(number, text, (), False)
    inner = text.strip(" ").removeprefix("|").removesuffix("|")
    fields = [tidy_text(field).strip('"') for field in _DELIMITER.split(inner)]
    if len(fields) > 1 and all(len(characters(field)) < 2 for field in fields):
        return _Line(number, text, tuple(field or _DISABLED for field in fields), True)
    # Word turns three full stops into an ellipsis.
    words = tidy_text(" ".join(fields)).replace("…", "...").split()
    cells = tuple(cell for word in words for cell in characters(word))
    return _Line(number, text, cells, len(words) > 1 and 4 * len(words) > 3 * len(cells))


def _grid_lines(lines: list[_Line]) -> list[_Line]:
    """Without the title and word list. A line that may be a mistyped row stays, to be refused."""
    written = [line for line in lines if line.cells]
    spaced = [line for line in written if line.spaced]
    if len(spaced) >= MIN_SIDE:
        return _without_margins(_spaced_grid(written, spaced))
    blocks = [list(block) for filled, block in groupby(lines, lambda x: bool(x.cells)) if filled]
    return _unspaced_grid(blocks) or written


def _spaced_grid(written: list[_Line], spaced: list[_Line]) -> list[_Line]:
    first, last, width = spaced[0].number, spaced[-1].number, _usual_width(spaced)
    for line in written:
        touches = line.number in (first - 1, last + 1)
        if touches and len(line.cells) == width and not _is_prose(line, spaced[0]):
            raise UserError(
                f"Line {line.number}, {quoted(tidy_text(line.text))}, may be a row or a title. "
                "Put spaces between all its letters, or remove it."
            )
    return [line for line in written if first <= line.number <= last]


def _unspaced_grid(blocks: list[list[_Line]]) -> list[_Line]:
    """The block most like a grid, with any others that match it row for row."""

    def likeness(block: list[_Line]) -> int:
        width = _usual_width(block)
        even = [line for line in block if len(line.cells) == width]
        # A list in small letters may happen to be even, so capitals count for more.
        return width * sum(1 if line.small_letters else 2 for line in even)

    tall = [block for block in blocks if len(block) >= MIN_SIDE]
    if not tall:
        return []
    best = max(tall, key=likeness)
    model = best[len(best) // 2]
    lines = [
        line
        for block in blocks
        if block is best
        or all(len(x.cells) == len(model.cells) and not _is_prose(x, model) for x in block)
        for line in block
    ]
    rows = [k for k, line in enumerate(lines) if not _is_prose(line, model)]
    return lines[rows[0] : rows[-1] + 1] if rows else lines


def _is_prose(line: _Line, row: _Line) -> bool:
    """Whether a line is set off from a row of the grid by a colon or by its case."""
    if ":" in line.text:
        return True
    if row.small_letters:
        # A word processor may have given the first row a capital, but not a space too.
        return bool(line.small_letters) and not line.text.islower() and " " in line.text.strip()
    return 2 * line.small_letters > len(line.cells)


def _without_margins(rows: list[_Line]) -> list[_Line]:
    """A separator at the end of every row is not a column of disabled cells."""
    ends = [row.text.rstrip(" ")[-1] in "\t,;" and row.cells[-1] == _DISABLED for row in rows]
    if not all(ends):
        return rows
    spare = min(len(row.text) - len(row.text.rstrip("\t,;")) for row in rows) or 1
    return [_Line(row.number, row.text, row.cells[:-spare], row.spaced) for row in rows]


def _usual_width(rows: list[_Line]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _check(rows: list[_Line]) -> None:
    if len(rows) < MIN_SIDE:
        raise UserError(
            f"A grid needs at least {MIN_SIDE} rows, and this has {len(rows)}. "
            "Put each row of letters on a line of its own."
        )
    if len(rows) > MAX_SIDE:
        raise UserError(
            f"Line {rows[MAX_SIDE].number} is past the limit of {MAX_SIDE} rows. "
            "Use a smaller grid, and leave out the word list."
        )
    width = _usual_width(rows)
    for row in rows:
        where = f"Line {row.number}, {quoted(tidy_text(row.text), 30)},"
        if len(row.cells) != width:
            raise UserError(
                f"{where} has {counted(len(row.cells), 'cell')}, but other rows have {width}. "
                f"Correct it, with “{_DISABLED}” for a cell that is not used, "
                "or remove it if it is not part of the grid."
            )
        if not MIN_SIDE <= width <= MAX_SIDE:
            raise UserError(
                f"{where} has {counted(width, 'cell')}, outside the limits of {MIN_SIDE} to "
                f"{MAX_SIDE}. Put each row of letters on a line of its own."
            )
        if stray := row.stray:
            raise UserError(
                f"{where} has {quoted(stray)}, which is not a letter or a digit. "
                f"Correct it, with “{_DISABLED}” for a cell that is not used."
            )
