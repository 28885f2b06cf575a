"""Each page as an SVG file that needs no font and no other file.

Slide programs and cutting machines each read a different part of SVG, so it keeps to plain paths:
no style sheets, clipping or references.
"""

from collections.abc import Iterator
from functools import lru_cache
from html import escape

from editor.art.figures import WHITE, Figure, Placed
from editor.art.svg_writing import art_elements, figure_element, number, placed_element
from editor.model.job import PAUSE, Job
from editor.writers.content import MARGIN, Batch
from editor.writers.page.blocks import Block, Text, inks
from editor.writers.page.drawn_text import drawn_letters
from editor.writers.page.text_runs import reads_leftwards
from editor.writers.page.worksheet import each_page
from editor.writers.xml_text import legal_in_xml

_MILLIMETRES_PER_POINT = 25.4 / 72
_picture = lru_cache(maxsize=1024)(art_elements)  # a page has the same few letters many times


def write(batch: Batch) -> Job[list[bytes]]:
    first = batch.sheets[0]
    files: list[bytes] = []

    def draw(page: Block) -> Job[None]:
        files.append(_file(page, batch.title, first.language))
        yield PAUSE

    yield from each_page(batch, draw)
    return files


def _file(page: Block, title: str, language: str) -> bytes:
    """Its unit is the point."""
    width, height = page.width + 2 * MARGIN, page.height + 2 * MARGIN
    across, down = (number(side * _MILLIMETRES_PER_POINT) for side in (width, height))
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'version="1.1" width="{across}mm" height="{down}mm" '
        f'viewBox="0 0 {number(width)} {number(height)}" '
        f'xml:lang="{_escaped(language)}" lang="{_escaped(language)}">',
        f"<title>{_escaped(title)}</title>",
        f'<rect id="paper" width="{number(width)}" height="{number(height)}" fill="{WHITE}"/>',
        '<g id="ink">',
        *_shapes(page),
        "</g>",
        # Not seen, but it lets the words be found, copied and read aloud.
        '<g id="text" fill="none" pointer-events="all" font-family="sans-serif" '
        'text-anchor="middle">',
        *(_text(ink, x, y) for x, y, ink in inks(page, MARGIN, MARGIN) if isinstance(ink, Text)),
        "</g>",
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _shapes(page: Block) -> Iterator[str]:
    for x, y, ink in inks(page, MARGIN, MARGIN):
        if isinstance(ink, Figure):
            yield f'<g transform="translate({number(x)} {number(y)})">{figure_element(ink)}</g>'
        elif isinstance(ink, Placed):
            yield _placed(ink, x, y)
        elif letters := "".join(_placed(letter, x, y) for letter in drawn_letters(ink)):
            yield f"<g>{letters}</g>"  # so that an editor moves a line as one thing


def _text(text: Text, x: float, y: float) -> str:
    """Anchored at its middle, which is the same place whichever way it reads."""
    width = text.run.width * text.size
    direction = ' direction="rtl"' if reads_leftwards(text.run.text) else ""
    return (
        f'<text x="{number(x + text.x + width / 2)}" y="{number(y + text.baseline)}" '
        f'font-size="{number(text.size)}" textLength="{number(width)}" '
        f'lengthAdjust="spacingAndGlyphs"{direction}>{_escaped(text.run.text)}</text>'
    )


def _placed(placed: Placed, x: float, y: float) -> str:
    return placed_element(placed._replace(x=x + placed.x, y=y + placed.y), _picture(placed.art))


def _escaped(text: str) -> str:
    return escape(legal_in_xml(text))
