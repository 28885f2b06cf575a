"""A worksheet that we wrote as a Word file. Its styles say which text is the grid and which the
words, however the page is arranged, and Word keeps their names when the file is edited."""

from collections.abc import Iterator
from itertools import groupby

from docx.document import Document
from docx.oxml.xmlchemy import BaseOxmlElement

from editor.files.grid_lines import DISABLED
from editor.files.text import tabbed

_TITLE, _LETTER, _WORD, _CLUE = "title", "grid letter", "puzzle word", "puzzle clue"


def worksheet_text(document: Document) -> str:
    """The title, the first grid and the words, as they might be typed. Empty for any other file."""
    # A style that comes in several sizes has a number in brackets after its name.
    names = {
        "".join(style.xpath("./@w:styleId")): "".join(style.xpath("./w:name/@w:val"))
        .lower()
        .split(" (")[0]
        for style in document.styles.element.xpath("./w:style")
    }
    if _LETTER not in names.values():
        return ""

    def style(element: BaseOxmlElement) -> str:
        found = element.xpath("./w:pPr/w:pStyle/@w:val | ./w:rPr/w:rStyle/@w:val")
        return names.get("".join(found), "")

    def rows(table: BaseOxmlElement) -> Iterator[list[str]]:
        for row in table.xpath("./w:tr"):
            letters = [each for each in row.xpath("./w:tc/w:p[1]") if style(each) == _LETTER]
            if letters:
                yield [_text(each) or DISABLED for each in letters]

    body = document.element.body
    grid = next(filter(None, (list(rows(table)) for table in body.xpath(".//w:tbl"))), [])
    titles = (_text(each) for each in body.xpath("./w:p") if style(each) == _TITLE)
    words: dict[str, list[str]] = {}
    for paragraph in body.xpath(".//w:p[.//w:rStyle]"):
        entry: list[str] = []
        for kind, runs in groupby(paragraph.xpath(".//w:r[w:t]"), style):
            text = " ".join("".join(t for run in runs for t in run.xpath("./w:t/text()")).split())
            if kind == _WORD and text:
                entry = words.setdefault(text, [text])
            elif kind == _CLUE and len(entry) == 1:
                entry.append(text)
    return f"# {next(titles, '')}\n{tabbed(grid)}\n{tabbed(words.values())}" if grid else ""


def _text(paragraph: BaseOxmlElement) -> str:
    return "".join(paragraph.xpath(".//w:t/text()")).strip()
