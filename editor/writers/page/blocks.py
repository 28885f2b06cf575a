"""Measured rectangles, which is all that a page is made of. Lengths are in points."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from editor.art.figures import BLACK, Art, Figure, Placed, fitted
from editor.art.paths import polyline
from editor.writers.page.text_runs import Run

START, MIDDLE, END = 0.0, 0.5, 1.0  # the share of the spare room that goes before a block


class Text(NamedTuple):
    """With no colour it is not seen: it lets a viewer find words that are drawn as shapes."""

    run: Run
    x: float
    baseline: float
    size: float
    colour: str | None = BLACK
    bold: bool = False


Ink = Text | Figure | Placed


@dataclass(frozen=True, eq=False)
class Block:
    """Holds ink, or smaller blocks at offsets from its top left corner."""

    width: float
    height: float
    ink: tuple[Ink, ...] = ()
    parts: tuple[tuple[float, float, "Block"], ...] = ()
    keeps_sides: bool = False  # its parts stay as they are when the page is mirrored


NOTHING = Block(0, 0)


def inks(block: Block, x: float = 0, y: float = 0) -> Iterator[tuple[float, float, Ink]]:
    """In the order of drawing, each with the origin of the block that holds it."""
    waiting = [(x, y, block)]
    while waiting:
        x, y, block = waiting.pop()
        for ink in block.ink:
            yield x, y, ink
        waiting += [(x + right, y + down, part) for right, down, part in reversed(block.parts)]


def picture(art: Art | None, width: float, height: float) -> Block:
    """With no picture, the room that one would take."""
    return Block(width, height, (fitted(art, 0, 0, width, height),) if art else ())


def stack(blocks: Iterable[Block], gap: float = 0, align: float = START) -> Block:
    """One below another. Empty blocks take no room, and no gap."""
    shown = [block for block in blocks if block.height]
    width = max((block.width for block in shown), default=0)
    parts, y = [], 0.0
    for block in shown:
        parts.append(((width - block.width) * align, y, block))
        y += block.height + gap
    return Block(width, max(y - gap, 0), parts=tuple(parts))


def row(blocks: Iterable[Block], gap: float = 0, align: float = START) -> Block:
    """Side by side."""
    shown = [block for block in blocks if block.width]
    height = max((block.height for block in shown), default=0)
    parts, x = [], 0.0
    for block in shown:
        parts.append((x, (height - block.height) * align, block))
        x += block.width + gap
    return Block(max(x - gap, 0), height, parts=tuple(parts))


def widened(block: Block, width: float, align: float = START) -> Block:
    return Block(width, block.height, parts=(((width - block.width) * align, 0, block),))


def heightened(block: Block, height: float, align: float = START) -> Block:
    return Block(block.width, height, parts=((0, (height - block.height) * align, block),))


def mirrored(block: Block) -> Block:
    """For reading from the right. Blocks change sides; the ink in each, such as a grid, stays."""
    if block.keeps_sides or not block.parts:
        return block
    parts = tuple((block.width - x - part.width, y, mirrored(part)) for x, y, part in block.parts)
    return replace(block, parts=parts)


def rule(width: float, height: float, line: float = 0.6) -> Block:
    """A line to write on, at the foot of the room for writing."""
    y = height - line
    return Block(width, height, (Figure((polyline((line, y), (width - line, y)),), line),))


def lines_of(blocks: Sequence[Block], width: float, gap: float) -> list[Block]:
    """Side by side, with a new line whenever the width is used up."""
    lines: list[list[Block]] = []
    used = width
    for block in blocks:
        used += gap + block.width
        if used > width:
            lines.append([])
            used = block.width
        lines[-1].append(block)
    return [row(line, gap, END) for line in lines]
