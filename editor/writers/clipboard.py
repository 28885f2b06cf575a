"""The pupil's grid for the clipboard. Each program pastes the form that suits it."""

from html import escape

from PySide6.QtCore import QMimeData, QStringListModel

from editor.writers.content import Grid, SheetContent
from editor.writers.page.extent import extent_of
from editor.writers.png import grid_image

_WIDEST, _LARGEST_CELL = 440.0, 28.0  # points; the table fits between a document's margins
_LETTER = 0.6  # of a cell
# Excel and LibreOffice each have their own way to say that a cell is text, whatever it looks like.
_EXCEL_TEXT, _CALC_TEXT = r"mso-number-format:'\@'", 'sdnum="1033;0;@"'


def grid_data(sheet: SheetContent) -> QMimeData:
    """A table, text with tabs between the cells, and a picture."""
    # Made by Qt, since one made in Python crashes at exit where the clipboard outlives Python.
    model = QStringListModel([""])
    data = model.mimeData([model.index(0)])
    data.clear()
    data.setHtml(_table(sheet.grid, sheet.language))
    data.setText(_tabbed(sheet.grid))
    data.setImageData(grid_image(sheet))
    return data


def _tabbed(grid: Grid) -> str:
    """A sign has a cell to itself, and no spreadsheet takes a sign alone for a formula."""
    rows = (
        "\t".join(grid.letters.get((row, col), "") for col in range(grid.cols))
        for row in range(grid.rows)
    )
    return "".join(f"{row}\n" for row in rows)


def _table(grid: Grid, language: str) -> str:
    side = min(extent_of(grid.frame).cell_within(_WIDEST, _WIDEST), _LARGEST_CELL)
    style = (
        f"width:{side:.1f}pt;height:{side:.1f}pt;padding:0;font-size:{_LETTER * side:.0f}pt;"
        f"text-align:center;vertical-align:middle;{_EXCEL_TEXT}"
    )

    def cell(row: int, col: int) -> str:
        letter = grid.letters.get((row, col), "")
        border = ";border:0.5pt solid #000" if letter and grid.frame.lines != "letters" else ""
        shown = f"<b><u>{escape(letter)}</u></b>" if (row, col) in grid.starts else escape(letter)
        return f'<td align="center" {_CALC_TEXT} style="{style}{border}">{shown}</td>'

    rows = "".join(
        f"<tr>{''.join(cell(row, col) for col in range(grid.cols))}</tr>"
        for row in range(grid.rows)
    )
    return (
        f'<meta charset="utf-8"><table dir="ltr" lang="{escape(language)}" cellspacing="0" '
        f'style="border-collapse:collapse;font-family:Arial,sans-serif">{rows}</table>'
    )
