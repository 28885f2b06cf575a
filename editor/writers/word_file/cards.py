"""A list for young pupils: each word in a table cell, with its picture and room to write."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from editor.art.figures import Art, Figure, Placed
from editor.art.paths import moved
from editor.writers.content import Item, WordList
from editor.writers.page.blocks import inks
from editor.writers.page.columns import Section
from editor.writers.page.typesetting import Style
from editor.writers.page.writing import writing_room, writing_width
from editor.writers.word_file import drawings
from editor.writers.word_file.markup import (
    Inline,
    Piece,
    Span,
    cell,
    gap,
    stacked,
    table,
    table_row,
)
from editor.writers.word_file.paragraphs import Setting
from editor.writers.word_file.pouring import ListPart

# In ems.
_LARGEST_PICTURE, _SPACE, _TICK, _MOST_GUTTER = 3.6, 0.5, 1.3, 3.5
_HAND = 1.9  # the size of a child's handwriting
_SMALLEST_CLUE = 9.0  # points
_TRACE_GREY = "#b8b8b8"


def spans(item: Item) -> list[Span]:
    """Its text, with the part to look for underlined."""
    start, end = item.underlined or (0, 0)
    is_word = not (item.is_riddle or item.answer or item.bonus)
    text, span = item.text, Span("", meaning="PuzzleWord" if is_word else "")
    return [
        span._replace(text=text[:start]),
        span._replace(text=text[start:end], underlined=True),
        span._replace(text=text[end:]),
    ]


def writing_picture(item: Item, setting: Setting, width: float) -> tuple[Inline, float]:
    """Boxes or handwriting lines, and their width."""
    art = _writing_art(
        replace(item, index=0, text="", label="", picture=None), _style(setting), width
    )
    about = f"{item.letters} boxes" if item.writing == "boxes" else "Lines to write on"
    return drawings.inline(setting.package, art, art.width, 2 * art.height, about), art.width


def cards(words: WordList, printed: Section, setting: Setting, leftwards: bool) -> ListPart:
    """As many across, and as tall, as on the printed page."""
    em, items = setting.size, words.items
    across, height = len(printed.card_widths), min(row.height for row in printed.items)
    caption = max(_caption_width(item, setting, words.longest) for item in items)
    gutter = min((setting.width - sum(printed.card_widths)) / across, _MOST_GUTTER * em)
    columns = [each + gutter for each in printed.card_widths]
    width = max(columns)
    plain = replace(setting, after=0, width=width, margins=(0, 0), align="center")
    caption = min(caption, width - _SPACE * em)
    side_above = height - _caption(items[0], plain, caption).height
    side_beside = min(height, width - caption - 2 * _SPACE * em)
    is_beside = words.has_pictures and side_beside > side_above
    side = min(max(side_above, side_beside, 2 * em), _LARGEST_PICTURE * em)
    indent = side + _SPACE * em if is_beside else 0
    widths = [each for column in columns for each in (indent, column - indent) if each]

    def card(item: Item, column: float) -> list[Piece]:
        picture, clue = Piece(), Piece()
        within = replace(plain, width=column - indent, align="" if is_beside else "center")
        if item.picture:
            about = "Picture to name" if item.is_riddle else item.text
            picture = plain.picture(
                drawings.inline(setting.package, item.picture, side, side, about)
            )
        if item.is_riddle:  # a clue stands in for a missing picture
            clue = replace(within, size=max(round(0.7 * em), _SMALLEST_CLUE)).text(item.text)
        text = stacked([clue, _caption(item, within, min(caption, within.width - _SPACE * em))])
        return [picture, text] if is_beside else [stacked([picture, text])]

    def row(some: Sequence[Item]) -> Piece:
        pieces = [piece for each in map(card, some, columns) for piece in each]
        pieces += [Piece()] * (len(widths) - len(pieces))
        look = f'<w:vAlign w:val="{"center" if is_beside else "bottom"}"/>'
        sized = zip(pieces, widths, strict=True)
        cells = (cell(piece.xml or gap(1).xml, each, look) for piece, each in sized)
        return table_row(cells, max(piece.height for piece in pieces) + setting.after)

    rows = [row(items[start : start + across]) for start in range(0, len(items), across)]
    return ListPart(rows, lambda filled: table(filled, widths, leftwards=leftwards))


def _style(setting: Setting) -> Style:
    return Style(setting.font, setting.size)


def _caption_width(item: Item, setting: Setting, longest: int) -> float:
    if item.writing == "nothing":
        return _TICK * setting.size + setting.measure(item.text)
    return writing_width(item, _style(setting), longest)


def _caption(item: Item, setting: Setting, width: float) -> Piece:
    if item.writing == "trace":
        return _to_trace(item, setting, width)
    if item.writing != "nothing":
        return setting.picture(writing_picture(item, setting, width)[0])
    if item.is_riddle:
        return gap(1)  # its clue has a gap to write in
    narrower = replace(setting, ticked=True, width=setting.width - _TICK * setting.size)
    return narrower.paragraph(spans(item))


def _to_trace(item: Item, setting: Setting, width: float) -> Piece:
    """Pale text, on handwriting lines that float behind it."""
    size = _HAND * setting.size
    lines = _writing_art(Item(0, "", writing="ruled"), _style(setting), width)
    share = min(1, width / replace(setting, size=size).measure(item.text))
    # A line of the handwriting's height has its baseline just where the ruled lines have theirs.
    hand = replace(
        setting, role="Word to Trace", size=share * size, leading=1 / share, align="center"
    )
    above = 0.15 * size
    placed = Placed(lines, (setting.width - width) / 2, above, 1)
    top = gap(above, drawings.behind(setting.package, placed))
    return stacked(
        [
            top,
            hand.paragraph([Span(item.text, meaning="PuzzleWord", colour=_TRACE_GREY)]),
            gap(0.1 * size),
        ]
    )


@lru_cache(maxsize=64)
def _writing_art(item: Item, style: Style, width: float) -> Art:
    block = writing_room(item, style, width)
    figures = (
        ink._replace(contours=tuple(moved(contour, (x, y)) for contour in ink.contours))
        for x, y, ink in inks(block)
        if isinstance(ink, Figure)
    )
    return Art(block.width, block.height, tuple(figures))
