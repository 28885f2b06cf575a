"""Text as blocks: single lines, and paragraphs wrapped to a width."""

from bisect import bisect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

from editor.art.figures import BLACK, Figure
from editor.art.fonts import Typeface
from editor.art.paths import moved, polygon, polyline
from editor.art.qt_start import start_qt
from editor.model.letters import characters, tidy_text
from editor.writers.page.blocks import START, Block, Text, stack
from editor.writers.page.text_runs import font_for, lettered, outlined, reads_leftwards

RISE, DROP = 1.0, 0.3  # a line's least height above and below its baseline, in ems
_TALLEST = 4.0  # ems; accents piled on one letter could make a line taller than the page


@dataclass(frozen=True)
class Style:
    """How a piece of text is set."""

    font: Typeface
    size: float
    bold: bool = False

    def scaled(self, factor: float) -> "Style":
        return replace(self, size=self.size * factor)

    @cached_property
    def strong(self) -> "Style":
        return replace(self, bold=True)

    @property
    def leading(self) -> float:
        return (RISE + DROP) * self.size


@lru_cache(maxsize=4096)
def line(text: str, style: Style) -> Block:
    """However wide it comes out."""
    text = tidy_text(text)
    return _line(text, style, reads_leftwards(text))


def paragraph(text: str, style: Style, width: float, align: float = START) -> Block:
    return stack(wrapped(text, style, width), align=align)


@lru_cache(maxsize=4096)
def wrapped(text: str, style: Style, width: float) -> tuple[Block, ...]:
    text = tidy_text(text)
    if not text:
        return ()
    style = Style(font_for(text, style.font), style.size, style.bold)
    leftwards = reads_leftwards(text)

    def set_line(pieces: list[str]) -> Block:
        return _line("".join(pieces).strip(), style, leftwards)

    whole = set_line([text])
    if whole.width <= width:
        return (whole,)
    pieces = list(_pieces(text, lambda piece: set_line([piece]).width <= width))
    reach = [0, *accumulate(lettered(each, style.font, leftwards).width for each in pieces)]
    lines, start = [], 0
    while start < len(pieces):
        # Shaped pieces are not as wide as their sum, which is only a first guess.
        end = max(bisect(reach, reach[start] + width / style.size) - 1, start + 1)
        while end < len(pieces) and set_line(pieces[start : end + 1]).width <= width:
            end += 1
        while end > start + 1 and set_line(pieces[start:end]).width > width:
            end -= 1
        block = set_line(pieces[start:end])
        if block.width > width:  # a single character can be as wide as a phrase
            block = _line(pieces[start].strip(), style.scaled(width / block.width), leftwards)
        lines.append(block)
        start = end
    return tuple(lines)


def underlined(
    text: str, span: tuple[int, int] | None, style: Style, width: float
) -> tuple[Block, ...]:
    """Wrapped like any text, with a line under one slice of it."""
    lines = wrapped(text, style, width)
    if span is None:
        return lines
    font, leftwards = font_for(text, style.font), reads_leftwards(text)
    marked, start = [], 0
    for block in lines:
        (ink,) = (each for each in block.ink if isinstance(each, Text))
        start = max(text.find(ink.run.text, start), start)
        end = start + len(ink.run.text)
        part = text[max(start, span[0]) : min(end, span[1])]
        # Measured back from the part's end, as outlines take no account of a trailing space.
        far = lettered(text[start : min(end, span[1])], font, leftwards).width * ink.size
        near = far - lettered(part, font, leftwards).width * ink.size
        y = ink.baseline + 0.27 * ink.size
        ends = ((block.width - x if leftwards else x, y) for x in (near, far))
        stroke = Figure((polyline(*ends),), 0.06 * ink.size)
        marked.append(replace(block, ink=(ink, stroke)) if part else block)
        start = end
    return tuple(marked)


def with_solid_gaps(line: Block) -> Block:
    """Joins up a run of underscores, which pupils would otherwise count as letters."""
    text = next(each for each in line.ink if isinstance(each, Text))
    if "__" not in text.run.text:
        return line
    joins = []
    for (x, y, glyph), (next_x, _, following) in pairwise(outlined(text.run)):
        if following is glyph and glyph.top >= 0:  # only an underscore lies wholly below the line
            left, right = x + glyph.left, next_x + glyph.right
            corners = (
                (left, glyph.top),
                (right, glyph.top),
                (right, glyph.bottom),
                (left, glyph.bottom),
            )
            joins.append(moved(polygon(*corners), (0, text.baseline + y * text.size), text.size))
    return replace(line, ink=(*line.ink, Figure(tuple(joins), fill=BLACK))) if joins else line


def _pieces(text: str, fits: Callable[[str], bool]) -> Iterator[str]:
    """The text, cut wherever a line may end. A word too long for any line may end anywhere."""
    start_qt()
    from editor.writers.page.qt_text import unbroken_pieces

    for word in unbroken_pieces(text):
        yield from [word] if fits(word) else characters(word)


def _line(text: str, style: Style, leftwards: bool) -> Block:
    run, size = lettered(text, style.font, leftwards), style.size
    size *= min(1, _TALLEST / max(run.rise + run.drop, 1))
    rise, drop = max(run.rise + 0.05, RISE), max(run.drop + 0.05, DROP)
    ink = Text(run, 0, rise * size, size, bold=style.bold)
    return Block(run.width * size, (rise + drop) * size, (ink,))
