"""Letters drawn as shapes: a title to look at or colour in, and a word to trace."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle

from editor.art.figures import BLACK, WHITE, Art, Figure, Placed
from editor.art.fonts import TITLE_FONT, Typeface
from editor.art.paths import moved
from editor.model.artwork import Asset
from editor.writers.content import Look
from editor.writers.page.blocks import MIDDLE, Block, Text, stack
from editor.writers.page.text_runs import outlined
from editor.writers.page.typesetting import Style, wrapped

# In ems.
_TITLE_EDGE, _TRACE_EDGE = 0.036, 0.018
_THICKENING = 0.05  # a handwriting font is too thin to colour in as it is
_TRACE_GREY, _TRACE_EDGE_GREY = "#dedede", "#606060"
# A long title is set smaller before it takes more lines: a share of the full size, and lines.
_TITLE_FITS = ((1, 1), (0.85, 1), (0.7, 1), (0.62, 2), (0.48, 2), (0.4, 3))
_LEAST_TITLE = 0.33
_EVEN_WIDTHS = (0.6, 0.7, 0.8, 0.9, 1)


@lru_cache(maxsize=16)
def drawn_title(
    title: str,
    look: Look,
    size: float,
    width: float,
    fits: tuple[tuple[float, int], ...] = _TITLE_FITS,
) -> Block:
    is_own = isinstance(look.font, Asset)
    font: Typeface = look.font if is_own else TITLE_FONT
    width -= 0.2 * size  # for the letters' edges

    def lines(share: float) -> tuple[Block, ...]:
        return wrapped(title, Style(font, share * size), width)

    share = next((share for share, most in fits if len(lines(share)) <= most), _LEAST_TITLE)
    # The narrowest measure that needs no more lines, so that no word is left alone on the last.
    evened = (wrapped(title, Style(font, share * size), part * width) for part in _EVEN_WIDTHS)
    count = len(lines(share))
    chosen = next(each for each in evened if len(each) == count) if count == 2 else lines(share)
    # Small letters would be all edge.
    is_outlined = look.style.lettering == "outlined" and share > 0.45
    colours = look.style.title_colours
    if not look.colour or is_outlined != (look.style.lettering == "outlined"):
        colours = (WHITE if is_outlined else BLACK,)
    edge, thickening = _TITLE_EDGE if is_outlined else 0, _THICKENING if is_own else 0
    return stack((_drawn(each, colours, BLACK, edge, thickening) for each in chosen), align=MIDDLE)


def to_trace(line: Block) -> Block:
    """A line of text in pale letters, with an edge that a photocopier keeps."""
    return _drawn(line, (_TRACE_GREY,), _TRACE_EDGE_GREY, _TRACE_EDGE, 0)


def _drawn(
    line: Block, colours: Sequence[str], edge_colour: str, edge: float, thickening: float
) -> Block:
    (text,) = line.ink
    assert isinstance(text, Text)
    size = text.size
    letters = [
        tuple(
            moved(contour, (text.x + x * size, text.baseline + y * size), size)
            for contour in glyph.contours
        )
        for x, y, glyph in outlined(text.run)
    ]
    # Every edge goes under every fill, which hides the lines where a letter's strokes overlap.
    pen = (2 * edge + thickening) * size
    edges = [Figure(letter, pen, edge_colour) for letter in letters] if edge else []
    fills = [
        Figure(letter, thickening * size, colour, colour)
        for letter, colour in zip(letters, cycle(colours))
    ]
    art = Art(line.width, line.height, (*edges, *fills))
    return Block(line.width, line.height, (Placed(art, 0, 0, 1), text._replace(colour=None)))
