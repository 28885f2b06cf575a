"""The sheets of an .xlsx or .ods workbook as tab-separated text."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from editor.files.office.archive import Parts, damaged, repack
from editor.files.office.sheet_size import check_size
from editor.files.text import tabbed
from editor.model.limits import MAX_SIDE


@dataclass(frozen=True)
class SheetText:
    """One sheet of a workbook, as lines of tabbed cells."""

    name: str
    text: str
    dates: tuple[str, ...]


def sheets_of(parts: Parts) -> list[SheetText]:
    """Those that are visible and hold anything."""
    check_size(parts)
    try:
        with CalamineWorkbook.from_filelike(repack(parts)) as book:
            sheets = {
                sheet.name: book.get_sheet_by_name(sheet.name).to_python()
                for sheet in book.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible
                and sheet.typ == SheetTypeEnum.WorkSheet
            }
    except (CalamineError, OSError, ValueError, OverflowError) as error:
        raise damaged() from error
    return [_sheet_text(name, rows) for name, rows in sheets.items() if rows]


def _sheet_text(name: str, rows: Sequence[Sequence[object]]) -> SheetText:
    values = [value for row in rows for value in row if value != ""]
    dates = tuple(_shown(v) for v in values if isinstance(v, datetime.date | datetime.time))
    if len(values) == 1:
        return SheetText(name, _shown(values[0]), dates)  # a whole list typed into one cell
    # An empty column may be a gap in a shaped grid, but not in a sheet too long or wide for one.
    may_be_grid = max(len(rows), len(rows[0])) <= 4 * MAX_SIDE
    columns = enumerate(zip(*rows, strict=True))
    kept = [k for k, column in columns if may_be_grid or set(column) != {""}]
    return SheetText(name, tabbed([_shown(row[k]) for k in kept] for row in rows), dates)


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, bool):
        return str(value).lower()  # a spreadsheet turns the words "true" and "false" into these
    return str(value)
