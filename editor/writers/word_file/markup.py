"""Word's XML for runs and tables. Word refuses a file whose properties are out of order."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple
from xml.sax.saxutils import escape

import regex

from editor.writers.xml_text import legal_in_xml

_LEFTWARD = r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]"
# The stretches that run against a paragraph, with the spaces and marks inside them.
_IN_RIGHTWARD = regex.compile(rf"({_LEFTWARD}(?:\P{{Bidi_Class=L}}*{_LEFTWARD})?\p{{M}}*)")
_IN_LEFTWARD = regex.compile(rf"(\p{{Bidi_Class=L}}(?:(?:(?!{_LEFTWARD}).)*\p{{Bidi_Class=L}})?)")
SIGN_FONT = '<w:rFonts w:ascii="{0}" w:hAnsi="{0}" w:eastAsia="{0}" w:cs="{0}"/>'.format(
    "Segoe UI Symbol"  # or Word would show some arrows as coloured emoji
)


class Piece(NamedTuple):
    """Paragraphs, tables or table rows, and the height in points that they are allowed."""

    xml: str = ""
    height: float = 0.0


class Inline(NamedTuple):
    """A picture or a field in a line of text. One that floats has no height."""

    xml: str
    height: float = 0.0


class Span(NamedTuple):
    """Text in one look. It may hold tabs."""

    text: str
    bold: bool = False
    meaning: Literal["", "PuzzleWord", "PuzzleClue"] = ""  # a style that lets it be read back
    underlined: bool = False
    colour: str | None = None
    hollow: bool = False
    boxed: bool = False
    is_sign: bool = False
    closer: float = 0  # points taken from between its letters
    size: float | None = None  # where it is not the paragraph's


def stacked(pieces: Iterable[Piece]) -> Piece:
    every = list(pieces)
    return Piece("".join(each.xml for each in every), sum(each.height for each in every))


def twips(points: float) -> int:
    return round(20 * points)


def safe(text: str) -> str:
    """For an element or an attribute."""
    return escape(legal_in_xml(text), {'"': "&quot;"})


def size_xml(points: float) -> str:
    halves = max(int(2 * points + 0.01), 2)
    return f'<w:sz w:val="{halves}"/><w:szCs w:val="{halves}"/>'


def runs(span: Span, leftwards: bool) -> str:
    """Word has to be told which stretches read from the right."""
    stretches = (_IN_LEFTWARD if leftwards else _IN_RIGHTWARD).split(span.text)
    return "".join(
        _run(span._replace(text=text), leftwards != bool(place % 2) and not span.is_sign)
        for place, text in enumerate(stretches)
        if text
    )


def _run(span: Span, leftwards: bool) -> str:
    looks = (
        (span.meaning, f'<w:rStyle w:val="{span.meaning}"/>'),
        (span.is_sign, SIGN_FONT),
        (span.bold, "<w:b/><w:bCs/>"),
        (span.hollow, "<w:outline/>"),
        (span.colour, f'<w:color w:val="{(span.colour or "")[1:]}"/>'),
        (span.closer, f'<w:spacing w:val="{-twips(span.closer)}"/>'),
        (span.size, size_xml(span.size or 0)),
        (span.underlined, '<w:u w:val="single"/>'),
        (span.boxed, '<w:bdr w:val="single" w:sz="6" w:space="0" w:color="000000"/>'),
        (leftwards, "<w:rtl/>"),
    )
    look = "".join(xml for wanted, xml in looks if wanted)
    texts = (
        f'<w:t xml:space="preserve">{safe(text)}</w:t>' if text else ""
        for text in span.text.split("\t")
    )
    return f"<w:r>{f'<w:rPr>{look}</w:rPr>' if look else ''}{'<w:tab/>'.join(texts)}</w:r>"


def gap(height: float, floating: str = "", section: str = "", new_page: bool = False) -> Piece:
    """An empty paragraph. Pictures that float are measured from its top."""
    height = max(height, 1)
    spacing = f'<w:spacing w:line="{twips(height)}" w:lineRule="exact"/>'
    page_break = "<w:pageBreakBefore/>" if new_page else ""
    look = f"<w:pPr>{page_break}{spacing}<w:rPr>{size_xml(1)}</w:rPr>{section}</w:pPr>"
    return Piece(f"<w:p>{look}{floating}</w:p>", height)


def cell(content: str, width: float, look: str = "") -> str:
    """The content must end in a paragraph."""
    return (
        f'<w:tc><w:tcPr><w:tcW w:w="{twips(width)}" w:type="dxa"/>{look}</w:tcPr>{content}</w:tc>'
    )


def table_row(cells: Iterable[str], height: float, exact: bool = False) -> Piece:
    rule = "exact" if exact else "atLeast"
    look = f'<w:trPr><w:trHeight w:val="{twips(height)}" w:hRule="{rule}"/></w:trPr>'
    return Piece(f"<w:tr>{look}{''.join(cells)}</w:tr>", height)


def table(
    rows: Iterable[Piece],
    widths: Sequence[float],
    indent: float | None = None,
    leftwards: bool = False,
) -> Piece:
    """With no lines or margins of its own. It is centred unless it has an indent."""
    body, columns = stacked(rows), [twips(width) for width in widths]
    place = '<w:jc w:val="center"/>'
    if indent is not None:
        place = f'<w:tblInd w:w="{twips(indent)}" w:type="dxa"/>'
    margins = "".join(f'<w:{side} w:w="0" w:type="dxa"/>' for side in ("left", "right"))
    look = (
        f"{'<w:bidiVisual/>' if leftwards else ''}"
        f'<w:tblW w:w="{sum(columns)}" w:type="dxa"/>{place}'
        f'<w:tblLayout w:type="fixed"/><w:tblCellMar>{margins}</w:tblCellMar>'
    )
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in columns)
    xml = f"<w:tbl><w:tblPr>{look}</w:tblPr><w:tblGrid>{grid}</w:tblGrid>{body.xml}</w:tbl>"
    return Piece(xml, body.height)
