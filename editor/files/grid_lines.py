"""Which lines of a text are the rows of a finished grid, and what cells each holds."""

import re
from collections import Counter
from itertools import groupby, pairwise
from math import gcd
from typing import NamedTuple

from editor.model.errors import UserError
from editor.model.letters import MAX_TILE_LETTERS, characters, is_letter, tidy_text
from editor.model.limits import MIN_SIDE
from editor.model.phrases import quoted
from editor.model.translation import tr

DISABLED = "."
_DELIMITER = re.compile(r"[\t,;|]")
_RULE = re.compile(r"[\s+|:=_`\u2500-\u257f-]*")
_WORDS_BESIDE = re.compile(r"( *\S(?: +\S(?!\S)){2,}) {2,}(\S{2}.*)")


class GridLine(NamedTuple):
    """A line of the text, taken as if it were a row."""

    number: int
    text: str
    cells: tuple[str, ...] = ()
    spaced: bool = False  # its letters stand apart, as no title's or word's do
    in_table: bool = False  # tabs or commas say where its empty cells are
    beside: str = ""  # words that stand to one side of the grid

    @property
    def small_letters(self) -> int:
        return sum(cell.islower() and cell != "ß" for cell in self.cells)

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())


def lines_of(texts: list[str]) -> list[GridLine]:
    fields = [_fields(text) for text in texts]
    span = _table_span(fields)
    return [_line(k + 1, text, fields[k], span) for k, text in enumerate(texts)]


def _fields(text: str) -> list[str]:
    inner = text.strip(" ").removeprefix("|").removesuffix("|")
    delimiter = "\t" if "\t" in inner else _DELIMITER.pattern
    return [tidy_text(field).strip('"') for field in re.split(delimiter, inner)]


def _is_single(field: str) -> bool:
    return len(field) == 1 or (0 < len(field) < 8 and len(characters(field)) == 1)


def fits_a_cell(field: str) -> bool:
    """A letter, a digit, or a tile such as "SH"."""
    letters = characters(field)
    return len(letters) <= MAX_TILE_LETTERS and all(map(is_letter, letters))


def _table_span(rows: list[list[str]]) -> slice:
    """The columns of a table that hold the grid, if others hold a title or words."""
    full = [row for row in rows if sum(map(_is_single, row)) >= MIN_SIDE]
    letters = Counter(k for row in full for k, field in enumerate(row) if _is_single(field))
    if len(full) < MIN_SIDE:
        return slice(None)
    first, last = min(letters), max(letters)
    outside = (field for row in rows if len(row) > 1 for field in row[:first] + row[last + 1 :])
    return slice(first, last + 1) if any(outside) else slice(None)


def _line(number: int, text: str, fields: list[str], span: slice) -> GridLine:
    if _RULE.fullmatch(_DELIMITER.sub("", text)):
        return GridLine(number, text, in_table=len(fields) >= MIN_SIDE and not any(fields))
    inside = fields[span]
    tiles = [field for field in inside if field and not _is_single(field)]
    is_row = all(map(fits_a_cell, tiles)) and len(tiles) <= 2 * sum(map(_is_single, inside))
    if len(fields) > 1 and any(inside) and is_row:
        outside = fields[: span.start] + fields[span.stop :] if span.stop else []
        cells = tuple(field or DISABLED for field in inside)
        return GridLine(number, text, cells, True, True, "\t".join(filter(None, outside)))
    beside = ""
    if found := _WORDS_BESIDE.fullmatch(text):
        text, beside, fields = found[1], found[2], [found[1]]
    # Word turns three full stops into an ellipsis.
    words = tidy_text(" ".join(fields)).replace("…", "...").split()
    cells = tuple(cell for word in words for cell in characters(word))
    spaced = len(words) > 1 and 4 * len(words) > 3 * len(cells)
    return GridLine(number, text, cells, spaced, beside=beside)


def grid_rows(lines: list[GridLine]) -> list[GridLine]:
    """Without the title and word list. A line that may be a mistyped row stays, to be refused."""
    written = [line for line in lines if line.cells]
    runs = [run for run in spaced_runs(written) if len(run) >= MIN_SIDE]
    if runs:
        return _without_margin(_spaced_grid(lines, runs[0]))
    blocks = [list(block) for filled, block in groupby(lines, lambda x: bool(x.cells)) if filled]
    return _unspaced_grid(blocks) or written


def spaced_runs(written: list[GridLine]) -> list[list[GridLine]]:
    """Rows of spaced letters. A run for each grid, as a file may hold the key too."""
    runs: list[list[GridLine]] = []
    between: list[GridLine] = []
    for line in written:
        if not line.spaced:
            between.append(line)
            continue
        if not runs or _are_apart(runs[-1][-1], between, line):
            runs.append([])
        runs[-1].append(line)
        between = []
    return runs


def _are_apart(above: GridLine, between: list[GridLine], below: GridLine) -> bool:
    """Two signs must agree, or a mistyped row would cut a grid in half."""
    has_gap = below.number - above.number > len(between) + 1
    has_prose = any(_is_prose(line, below) for line in between)
    return sum([has_gap, has_prose, len(between) > 1]) > 1


def _spaced_grid(lines: list[GridLine], run: list[GridLine]) -> list[GridLine]:
    first, last, width = run[0].number, run[-1].number, usual_width(run)
    tips = {line.number for line in lines if len(line.cells) == 1}  # of a pointed shape
    while first - 1 in tips:
        first -= 1
    while last + 1 in tips:
        last += 1
    for line in lines:
        touches = line.number in (first - 1, last + 1) and not (
            run[0].in_table and "\t" in line.text
        )
        if touches and len(line.cells) == width and not _is_prose(line, run[0]):
            raise UserError(
                tr(
                    "Line {number}, {text}, may be a row or a title. Put spaces between all its "
                    "letters, or remove it.",
                    number=line.number,
                    text=quoted(tidy_text(line.text)),
                )
            )
    inside = [line for line in lines if first <= line.number <= last]
    rows = [line for line in inside if line.cells]
    # An empty row of a table is only spacing, unless the grid is a shape with a gap in it.
    if sum(row.cells.count(DISABLED) for row in rows) <= width or len(inside) >= 2 * len(rows) - 1:
        return rows
    empty = (DISABLED,) * width
    return [x._replace(cells=x.cells or empty) for x in inside if x.cells or x.in_table]


def _unspaced_grid(blocks: list[list[GridLine]]) -> list[GridLine]:
    """The block most like a grid, with any others that match it row for row."""

    def likeness(block: list[GridLine]) -> int:
        width = usual_width(block)
        even = (
            block if _is_ragged_on_purpose(block) else [x for x in block if len(x.cells) == width]
        )
        # A list in small letters may happen to be even, so capitals count for more.
        return sum(len(line.cells) * (1 if line.small_letters else 2) for line in even)

    tall = [block for block in blocks if len(block) >= MIN_SIDE]
    if not tall:
        return []
    best = max(tall, key=likeness)
    model = next(line for line in best[1:] + best if len(line.cells) == usual_width(best))
    lines = [
        line
        for block in blocks
        if block is best
        or all(len(x.cells) == len(model.cells) and not _is_prose(x, model) for x in block)
        for line in block
    ]
    parts = [
        list(part) for prose, part in groupby(lines, lambda x: _is_prose(x, model)) if not prose
    ]
    rows = next((part for part in parts if model in part), lines)
    return rows if _is_ragged_on_purpose(rows) else _without_words_below(rows, len(model.cells))


def _without_words_below(rows: list[GridLine], width: int) -> list[GridLine]:
    """One odd line is a mistyped row. Several, with hardly a full row among them, are words."""
    end = next((k for k, row in enumerate(rows) if len(row.cells) != width), len(rows))
    odd = sum(len(row.cells) != width for row in rows[end:])
    is_list = end >= MIN_SIDE and odd > 1 and 3 * odd >= 2 * len(rows[end:])
    return rows[:end] if is_list else rows


def _is_prose(line: GridLine, row: GridLine) -> bool:
    """Whether a line is set off from a row of the grid by a colon or by its case."""
    if ":" in line.text or line.text.startswith("# "):
        return True
    if row.small_letters:
        # A word processor may have given the first row a capital, but not a space too.
        return bool(line.small_letters) and not line.text.islower() and " " in line.text.strip()
    return 2 * line.small_letters > len(line.cells)


def _without_margin(rows: list[GridLine]) -> list[GridLine]:
    """A separator at the end of every row is not a column of disabled cells."""
    if not all(row.text.rstrip(" ")[-1] in "\t,;" and row.cells[-1] == DISABLED for row in rows):
        return rows
    spare = min(len(row.text) - len(row.text.rstrip("\t,;")) for row in rows) or 1
    return [row._replace(cells=row.cells[:-spare]) for row in rows]


def usual_width(rows: list[GridLine]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _is_ragged_on_purpose(rows: list[GridLine]) -> bool:
    """Whether the rows differ as those of a shape do, and not by a slip in typing."""
    widths = Counter(len(row.cells) for row in rows)
    indents = {row.indent for row in rows}
    if len(widths) == 1:
        return len(indents) > 2 and not any(row.in_table for row in rows)
    short = len(rows) - widths[max(widths)]
    is_padded = len({len(characters(row.text)) for row in rows}) == 1
    if all(row.spaced or len(row.cells) == 1 for row in rows) and (is_padded or len(widths) > 2):
        return True
    return short > 1 and (is_padded or len(indents) > 1)


def shaped_by_blanks(rows: list[GridLine]) -> list[GridLine] | None:
    """The rows with a disabled cell for each blank, if that is how their shape is drawn."""
    if not rows or not _is_ragged_on_purpose(rows):
        return None
    if any(row.in_table for row in rows):
        if not all(row.in_table or len(row.cells) == 1 for row in rows):
            return None  # a word has strayed into the table
        placed = [dict(enumerate(row.cells)) for row in rows]
    else:
        texts = [characters(row.text.replace("…", "...").expandtabs()) for row in rows]
        placed = [{k: c for k, c in enumerate(text) if not c.isspace()} for text in texts]
    columns = sorted({k for row in placed for k in row})
    step = gcd(*(b - a for a, b in pairwise(columns))) or 1
    if step == 1 and all(row.spaced and not row.in_table for row in rows if len(row.cells) > 1):
        return None  # spaced letters that do not line up in columns
    positions = range(columns[0], columns[-1] + 1, step)
    return [
        row._replace(cells=tuple(cells.get(k, DISABLED) for k in positions))
        for row, cells in zip(rows, placed, strict=True)
    ]
