"""An .xlsx or .ods workbook as tab-separated text."""

import datetime

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from editor.files.lists.archive import Parts, damaged, repack
from editor.files.lists.labels import is_header
from editor.files.lists.report import ReadingLog
from editor.files.lists.sheet_size import check_size
from editor.files.lists.table import MAX_CELLS, tabbed, too_many_words
from editor.model.phrases import named, quoted

_Cells = list[list[object]]
_TOP_ROWS = 20
_LONGEST_WORD = 25


def workbook_text(parts: Parts, report: ReadingLog) -> str:
    check_size(parts)
    sheets = _visible_sheets(parts)
    if not sheets:
        return ""
    name = max(sheets, key=lambda name: _promise(sheets[name]))
    cells = sheets.pop(name)
    if sheets:
        report.how.append(f"from the sheet {quoted(name)}")
        report.doubts.append(
            f"Only the sheet {quoted(name)} was read, not {named(list(sheets))}. "
            "To use another sheet, copy its words and paste them."
        )
    values = [value for row in cells for value in row if value != ""]
    if len(values) > MAX_CELLS:
        raise too_many_words()
    if dates := [_shown(v) for v in values if isinstance(v, datetime.date | datetime.time)]:
        report.doubts.append(
            f"The spreadsheet holds {named(dates)} as a date or time. "
            "If you typed something else, format those cells as text."
        )
    if len(values) == 1:
        return _shown(values[0])  # a whole list typed into one cell
    used = [k for k, column in enumerate(zip(*cells, strict=True)) if set(column) != {""}]
    return tabbed([_shown(row[k]) for k in used] for row in cells)


def _visible_sheets(parts: Parts) -> dict[str, _Cells]:
    """Those that hold anything."""
    try:
        with CalamineWorkbook.from_filelike(repack(parts)) as book:
            sheets: dict[str, _Cells] = {
                sheet.name: [list(row) for row in book.get_sheet_by_name(sheet.name).to_python()]
                for sheet in book.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible
                and sheet.typ == SheetTypeEnum.WorkSheet
            }
    except (CalamineError, OSError, ValueError, OverflowError) as error:
        raise damaged() from error
    return {name: cells for name, cells in sheets.items() if cells}


def _promise(cells: _Cells) -> tuple[bool, int]:
    """How like a word list a sheet is. Real lists tie, so the first wins; a page of notes loses."""
    top = [[_shown(value) for value in row] for row in cells[:_TOP_ROWS]]
    short = sum(any(0 < len(cell) <= _LONGEST_WORD for cell in row) for row in top)
    return short > 3 or any(map(is_header, top)), min(short, 3)


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, bool):
        return str(value).lower()  # a spreadsheet turns the words "true" and "false" into these
    return str(value)
