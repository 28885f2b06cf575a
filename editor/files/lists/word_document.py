"""A .docx as the text that a teacher might have typed: bullets, headings and tabs."""

from collections.abc import Iterator
from dataclasses import dataclass

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement

from editor.files.lists.archive import Parts, damaged, repack
from editor.files.lists.table import MAX_ROWS, tabbed, too_many_words

# Word stores each text box twice, the second time as a fallback.
_OUTERMOST = "[not(ancestor::w:tbl or ancestor::*[local-name() = 'Fallback'])]"
# Links, tracked insertions and content controls wrap their runs.
_RUNS = "./w:r | ./*[not(self::w:moveFrom)]/w:r | ./w:sdt/w:sdtContent/w:r"
_BULLET, _HEADING = "• ", "# "
_MAX_PARAGRAPHS = 3 * MAX_ROWS


@dataclass(frozen=True)
class _Line:
    text: str
    mark: str = ""
    in_table: bool = False


def document_text(parts: Parts) -> str:
    try:
        document = docx.Document(repack(parts))
        marks = _style_marks(document.styles.element)
        body = document.element.body
        if body.xpath("count(.//w:p)") > _MAX_PARAGRAPHS:
            raise too_many_words()
        blocks = body.xpath(f"./descendant::*[self::w:p or self::w:tbl]{_OUTERMOST}")
        lines = [line for block in blocks for line in _lines(block, marks)]
    # The library lets whatever a broken part causes pass through; XML errors are SyntaxErrors.
    except (OpcError, SyntaxError, LookupError, ValueError, AttributeError, TypeError) as error:
        raise damaged() from error
    written = [line for line in lines if line.text.strip()]
    # Beside a list in a table, loose paragraphs are titles and instructions.
    loose = _HEADING if 2 * sum(line.in_table for line in written) > len(written) else ""
    return "\n".join(
        (line.mark or ("" if line.in_table else loose)) + line.text if line.text.strip() else ""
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


def _lines(block: BaseOxmlElement, marks: dict[str, str]) -> Iterator[_Line]:
    if block.tag == qn("w:p"):
        mark = _mark(block, marks)
        yield from (_Line(text, mark) for text in _text(block).split("\n"))
        return
    rows = [
        [list(cell.iter(qn("w:p"))) for cell in row.iterchildren(qn("w:tc"))]
        for row in block.iterchildren(qn("w:tr"))
    ]
    for row in rows:
        cells = [[t for p in cell for t in _text(p).split("\n") if t.strip()] for cell in row]
        # A table may only be a frame round lists, with several words in each cell.
        if any(cells) and all(len(cell) > (1 if len(rows) == 1 else 2) for cell in cells if cell):
            yield from (_Line(text, in_table=True) for cell in cells for text in cell)
        else:
            yield _Line(tabbed([[" ".join(cell) for cell in cells]]).rstrip("\n"), in_table=True)


def _mark(paragraph: BaseOxmlElement, marks: dict[str, str]) -> str:
    style = marks.get("".join(paragraph.xpath("./w:pPr/w:pStyle/@w:val")), "")
    return style or (_BULLET if paragraph.xpath("./w:pPr/w:numPr/w:numId[@w:val != 0]") else "")


def _text(paragraph: BaseOxmlElement) -> str:
    return "".join(run.text for run in paragraph.xpath(_RUNS)) if len(paragraph) else ""
