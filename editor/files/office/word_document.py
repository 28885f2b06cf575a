"""A .docx as the text that a teacher might have typed: bullets, headings and tabs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement

from editor.files.office.archive import Parts, damaged, repack
from editor.files.office.own_worksheet import worksheet_text
from editor.files.text import tabbed
from editor.model.limits import MAX_SIDE

_PARAGRAPH, _TABLE, _TEXT_BOX = qn("w:p"), qn("w:tbl"), qn("w:txbxContent")
_UNREAD = {
    qn("w:rt"),  # ruby, such as furigana: the reading printed above a word
    qn("w:del"),
    qn("w:moveFrom"),
    qn("w:pPr"),  # its tab stops have the same tag as a typed tab
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",  # a second copy
}
_TEXTS = (qn("w:t"), qn("m:t"))
_SIGNS = {
    qn("w:tab"): "\t",
    qn("w:ptab"): "\t",
    qn("w:br"): "\n",
    qn("w:cr"): "\n",
    qn("w:noBreakHyphen"): "-",
}
_DENOMINATOR = qn("m:den")
_BULLET, _HEADING = "• ", "# "


@dataclass(frozen=True)
class _Paragraph:
    """A line of a paragraph, or a row of a table, with its bullet or heading mark."""

    text: str
    mark: str = ""
    in_table: bool = False


def document_text(parts: Parts) -> str:
    try:
        document = docx.Document(repack(parts))
        if ours := worksheet_text(document):
            return ours
        lines = list(_lines(document.element.body, _style_marks(document.styles.element)))
    # The library lets whatever a broken part causes pass through; XML errors are SyntaxErrors.
    except (OpcError, SyntaxError, LookupError, ValueError, AttributeError, TypeError) as error:
        raise damaged() from error
    # Beside a list in a table, loose paragraphs are titles and instructions.
    # Beside a table of single letters, they may be the words of that grid.
    listed = [line for line in lines if any(len(cell) > 1 for cell in line.text.split("\t"))]
    loose = _HEADING if 2 * sum(line.in_table for line in listed) > len(listed) else ""
    return "\n".join(
        line.text if line.in_table or not line.text.strip() else (line.mark or loose) + line.text
        for line in lines
    )


def _style_marks(styles: BaseOxmlElement) -> dict[str, str]:
    """A style's id is in the language of the author's Word, but its name is always English."""
    marks = {}
    for style in styles.xpath("./w:style"):
        name = "".join(style.xpath("./w:name/@w:val")).lower()
        if name.startswith(("heading", "title", "subtitle")):
            marks[style.get(qn("w:styleId"))] = _HEADING
        elif style.xpath("./w:pPr/w:numPr"):
            marks[style.get(qn("w:styleId"))] = _BULLET
    return marks


def _within(element: BaseOxmlElement, *tags: str) -> Iterator[BaseOxmlElement]:
    """The outermost of these, whatever wraps them: a content control, a link, a tracked change."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNREAD:
            yield from _within(child, *tags)


def _lines(container: BaseOxmlElement, marks: dict[str, str]) -> Iterator[_Paragraph]:
    """Of the body, a cell or a text box."""
    for block in _within(container, _PARAGRAPH, _TABLE):
        if block.tag == _TABLE:
            yield from _table_lines(block, marks)
            continue
        mark = _mark(block, marks)
        yield from (_Paragraph(text, mark) for text in _text(block).split("\n"))
        for box in _within(block, _TEXT_BOX):
            yield from _lines(box, marks)


def _table_lines(table: BaseOxmlElement, marks: dict[str, str]) -> Iterator[_Paragraph]:
    rows = list(_within(table, qn("w:tr")))
    for row in rows:
        cells: list[list[_Paragraph]] = [[]] * _setting(row, "w:trPr", "w:gridBefore")
        for cell in _within(row, qn("w:tc")):
            cells.append([x for x in _lines(cell, marks) if x.text.strip() or x.in_table])
            cells += [[]] * (_setting(cell, "w:tcPr", "w:gridSpan") - 1)
        cells += [[]] * _setting(row, "w:trPr", "w:gridAfter")
        if _is_frame(cells, alone=len(rows) == 1):
            yield from (replace(line, in_table=True) for cell in cells for line in cell)
        else:
            texts = [" ".join(line.text for line in cell) for cell in cells]
            yield _Paragraph(tabbed([texts]).rstrip("\n"), in_table=True)


def _is_frame(cells: list[list[_Paragraph]], alone: bool) -> bool:
    """Whether a row only lays out the page, with a list or a table in each of its cells."""
    if any(line.in_table and (alone or len(cell) > 1) for cell in cells for line in cell):
        return True
    return any(cells) and all(len(cell) > (1 if alone else 2) for cell in cells if cell)


def _setting(element: BaseOxmlElement, *path: str) -> int:
    """A small number among an element's properties, or 0."""
    found = element.find("/".join(map(qn, path)))
    return 0 if found is None else min(int(found.get(qn("w:val"), 0)), MAX_SIDE)


def _mark(paragraph: BaseOxmlElement, marks: dict[str, str]) -> str:
    style = paragraph.find(f"{qn('w:pPr')}/{qn('w:pStyle')}")
    mark = "" if style is None else marks.get(style.get(qn("w:val")), "")
    if mark != _HEADING and _setting(paragraph, "w:pPr", "w:numPr", "w:numId"):
        return "  " * _setting(paragraph, "w:pPr", "w:numPr", "w:ilvl") + _BULLET
    return mark


def _text(element: BaseOxmlElement) -> str:
    pieces = []
    for piece in _within(element, *_TEXTS, *_SIGNS, _DENOMINATOR, _TEXT_BOX):
        if piece.tag in _TEXTS:
            pieces.append(piece.text or "")
        elif piece.tag == _DENOMINATOR:
            pieces.append(f"/{_text(piece)}")
        elif piece.tag in _SIGNS:
            pieces.append(_SIGNS[piece.tag])
    return "".join(pieces)
