"""Text as blocks: single lines, and paragraphs wrapped to a width."""

from bisect import bisect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, pairwise

from PySide6.QtCore import QTextBoundaryFinder

from editor.export.page.blocks import START, Block, Text, stack
from editor.export.page.text_runs import font_for, lettered, reads_leftwards
from editor.model.letters import characters, tidy_text
from editor.model.sheet import Font

RISE, DROP = 1.0, 0.3  # a line's least height above and below its baseline, in ems


@dataclass(frozen=True)
class Style:
    font: Font
    size: float
    bold: bool = False

    def scaled(self, factor: float) -> "Style":
        return replace(self, size=self.size * factor)

    @property
    def strong(self) -> "Style":
        return replace(self, bold=True)

    @property
    def leading(self) -> float:
        return (RISE + DROP) * self.size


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
    style = replace(style, font=font_for(text, style.font))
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


def _pieces(text: str, fits: Callable[[str], bool]) -> Iterator[str]:
    """The text, cut wherever a line may end. A word too long for any line may end anywhere."""
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, text)
    units = text.encode("utf-16-le")  # Qt counts in these
    for start, end in pairwise([0, *iter(finder.toNextBoundary, -1)]):
        word = units[2 * start : 2 * end].decode("utf-16-le")
        yield from [word] if fits(word) else characters(word)


def _line(text: str, style: Style, leftwards: bool) -> Block:
    run, size = lettered(text, style.font, leftwards), style.size
    rise, drop = max(run.rise + 0.05, RISE), max(run.drop + 0.05, DROP)
    ink = Text(run, 0, rise * size, size, bold=style.bold)
    return Block(run.width * size, (rise + drop) * size, (ink,))
