"""The grid as it is pasted into a document or a spreadsheet."""

import openpyxl
import pytest
from PySide6.QtGui import QTextDocument

from editor.export.sheet_content import content_of
from editor.model.handout import Handout
from editor.model.puzzle import Puzzle
from editor.writers.clipboard import grid_data
from tests.export.office import convert

ROWS = (("-", "5", "+", "7"), (None, "É", "SH", "/"), ("+", "0", "-", None), ("1", ",", "2", "."))


@pytest.fixture
def data(qapp):
    return grid_data(content_of(Handout(Puzzle(ROWS))))


def test_it_is_there_as_a_picture_as_text_and_as_a_table(data):
    assert data.imageData().width() > 300
    assert data.text() == "-\t5\t+\t7\n\tÉ\tSH\t/\n+\t0\t-\t\n1\t,\t2\t.\n"
    document = QTextDocument()
    document.setHtml(data.html())
    (table,) = document.rootFrame().childFrames()
    assert (table.rows(), table.columns()) == (4, 4)
    assert table.cellAt(1, 2).firstCursorPosition().block().text() == "SH"


def test_a_spreadsheet_takes_every_cell_as_text(data, tmp_path):
    (tmp_path / "grid.html").write_text(data.html(), encoding="utf-8")
    convert([tmp_path / "grid.html"], "xlsx", tmp_path, "--infilter=HTML (StarCalc)")
    assert tuple(openpyxl.load_workbook(tmp_path / "grid.xlsx").active.values) == ROWS
