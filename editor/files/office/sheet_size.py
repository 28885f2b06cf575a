"""Measuring a workbook before it is loaded.

The spreadsheet library fills in the whole rectangle round a sheet's cells, so one stray cell in
the far corner of a tiny file would take all the memory there is.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from editor.files.office.archive import Parts, damaged
from editor.model.errors import UserError
from editor.model.translation import tr, tr_count

_MAX_AREA = 1_000_000
_MAX_CHARACTERS = 100_000_000
_REFERENCE = re.compile(r"([A-Z]{1,3})(\d+)")


@dataclass(frozen=True)
class _UsedRange:
    """Cells that hold something: the last row and column, and how many."""

    row: int
    column: int
    cells: int = 1


def check_size(parts: Parts) -> None:
    try:
        roots = [
            ElementTree.fromstring(part)
            for name, part in parts.items()
            if name == "content.xml" or (name.startswith("xl/") and name.endswith(".xml"))
        ]
        sheets = [list(_excel(s)) for root in roots for s in root.iterfind("{*}sheetData")]
        sheets += [list(_open(s)) for root in roots for s in root.iterfind(".//{*}spreadsheet/*")]
        longest = max((_longest_text(root) for root in roots), default=0)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise damaged() from error
    area = sum(max(b.row for b in s) * max(b.column for b in s) for s in sheets if s)
    # A text is stored once however many cells repeat it.
    characters = longest * sum(block.cells for sheet in sheets for block in sheet)
    if area > _MAX_AREA or characters > _MAX_CHARACTERS:
        cells = tr_count("{count} cell", "{count} cells", _MAX_AREA)
        letters = tr_count("{count} letter", "{count} letters", _MAX_CHARACTERS)
        limit = cells if area > _MAX_AREA else letters
        raise UserError(
            tr(
                "This spreadsheet spreads over more than the limit of {limit}. Copy the "
                "words into a new spreadsheet, or paste them.",
                limit=limit,
            )
        )


def _excel(sheet: Element) -> Iterator[_UsedRange]:
    row = 0
    for line in sheet:
        row, column = int(line.get("r", row + 1)), 0
        for cell in line:
            column += 1
            if reference := cell.get("r"):
                row, column = _position(reference)
            if len(cell):
                yield _UsedRange(row, column)


def _position(reference: str) -> tuple[int, int]:
    match = _REFERENCE.fullmatch(reference.upper())
    if not match:
        raise damaged()
    column = sum((ord(c) - ord("A") + 1) * 26**k for k, c in enumerate(reversed(match[1])))
    return int(match[2]), column


def _open(sheet: Element) -> Iterator[_UsedRange]:
    """OpenDocument writes a run of equal rows or cells once, with a count."""
    row = 0
    for line in sheet.iterfind(".//{*}table-row"):
        rows, column = _count(line, "number-rows-repeated"), 0
        row += rows
        for cell in line:
            columns = _count(cell, "number-columns-repeated")
            column += columns
            if len(cell) or any("value" in name for name in cell.attrib):
                yield _UsedRange(row, column, rows * columns)


def _longest_text(root: Element) -> int:
    spaces = sum(_count(run, "c") - 1 for run in root.iterfind(".//{*}s"))
    texts = [*root.iterfind("{*}si"), *root.iterfind(".//{*}table-cell")]
    return spaces + max((sum(map(len, text.itertext())) for text in texts), default=0)


def _count(element: Element, attribute: str) -> int:
    counts = (abs(int(n)) for name, n in element.items() if name.endswith("}" + attribute))
    return next(counts, 1)
