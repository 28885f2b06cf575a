"""A mask typed as text."""

from editor.model.errors import UserError
from editor.model.grid_size import SIZE_LIMIT
from editor.model.limits import MAX_SIDE, MIN_SIDE
from editor.model.mask import Mask
from editor.model.phrases import quoted

_HOW = "Type # for each open cell and a full stop for each disabled one."
# Word processors turn three full stops into one character, and Notepad adds a byte-order mark.
_AS_TYPED = str.maketrans({"…": "...", "\ufeff": ""})


def parse_mask(text: str) -> Mask:
    """Spaces are ignored, and a short row ends in disabled cells."""
    rows: list[str] = []
    first = 0
    for number, line in enumerate(text.translate(_AS_TYPED).splitlines(), start=1):
        if row := "".join(line.split()):
            first = first or number
            if number > first + len(rows):
                raise UserError(
                    f"Line {first + len(rows)} of the shape is blank. "
                    "Delete it, or fill it with full stops."
                )
            _check_row(row, number, len(rows))
            rows.append(row)

    cells = {(y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
    if not cells:
        raise UserError(f"The shape has no open cells. {_HOW}")
    cols = max(map(len, rows))
    if min(len(rows), cols) < MIN_SIDE:
        raise UserError(
            f"The shape that starts on line {first} has only {_counted(len(rows), 'row')} and "
            f"{_counted(cols, 'column')}. {SIZE_LIMIT} Make it larger."
        )
    return Mask(len(rows), cols, frozenset(cells))


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def _check_row(row: str, number: int, rows_above: int) -> None:
    if stray := row.lstrip("#.")[:1]:
        shown = quoted(stray) if stray.isprintable() else "an invisible character"
        raise UserError(f"Line {number} of the shape has {shown} in it. {_HOW}")
    if len(row) > MAX_SIDE:
        raise UserError(
            f"Line {number} of the shape has {len(row):,} cells. {SIZE_LIMIT} Shorten it."
        )
    if rows_above == MAX_SIDE:
        raise UserError(
            f"Line {number} of the shape is one row too many. {SIZE_LIMIT} Remove some."
        )
