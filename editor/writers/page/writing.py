"""Room for the pupil to write a word: handwriting lines, a box for each letter, a word to trace."""

from editor.art.figures import BLACK, Figure
from editor.art.paths import box, polyline
from editor.writers.content import Item
from editor.writers.page.blocks import MIDDLE, Block, Text, lines_of, stack
from editor.writers.page.lettering import to_trace
from editor.writers.page.typesetting import Style, line

# In ems of the list's text.
_HAND, _TRACED = 1.9, 2.4  # the size of a child's handwriting, and of a beginner's
_BOX = 1.55
# In ems of the handwriting.
_ASCENDER, _SMALL_LETTER, _DESCENDER = 0.8, 0.53, 0.26
_LETTER_WIDTH = 0.52
_FAINT = "#707070"


def writing_width(item: Item, style: Style, longest: int) -> float:
    """With no wrapping. Lines suit the longest word of the list, so that they are no hint."""
    if item.writing == "boxes":
        return item.letters * _BOX * style.size + 1
    if item.writing == "trace":
        return line(item.text, style.scaled(_TRACED)).width + style.size
    return max(longest, 5) * _LETTER_WIDTH * _HAND * style.size


def writing_room(item: Item, style: Style, width: float) -> Block:
    if item.writing == "boxes":
        side = _BOX * style.size
        square = Block(side, side, (Figure((box(0.8, 0.8, side - 1.6, side - 1.6, 2),), 0.8),))
        return stack(lines_of([square] * item.letters, width, 0), 2, MIDDLE)
    if item.writing == "ruled":
        return _ruled(width, _HAND * style.size)
    hand = style.scaled(_TRACED)
    hand = hand.scaled(min(1, (width - style.size / 2) / line(item.text, hand).width))
    word = line(item.text, hand)
    baseline = next(ink.baseline for ink in word.ink if isinstance(ink, Text))
    above = max(baseline - hand.size, 0)  # for marks over the letters
    parts = ((0, above, _ruled(width, hand.size)),)
    at = ((width - word.width) / 2, above + _ASCENDER * hand.size - baseline, to_trace(word))
    return Block(width, above + parts[0][2].height, parts=(*parts, at))


def _ruled(width: float, size: float) -> Block:
    """The baseline, and fainter lines for small and for tall letters."""

    def across(y: float) -> Figure:
        return Figure((polyline((0.5, y), (width - 0.5, y)),), 0.4, _FAINT)

    base = _ASCENDER * size
    middle = across(base - _SMALL_LETTER * size)._replace(dash=2.5)
    lines = (across(0.2), middle, across(base)._replace(line=0.9, colour=BLACK))
    return Block(width, base + _DESCENDER * size, lines)
