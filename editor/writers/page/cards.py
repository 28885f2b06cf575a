"""A list for young pupils: each word on a card of its own, with its picture and room to write."""

from dataclasses import replace
from math import ceil

from editor.writers.content import Item, WordList
from editor.writers.page import symbols
from editor.writers.page.blocks import (
    END,
    MIDDLE,
    NOTHING,
    START,
    Block,
    picture,
    row,
    stack,
    widened,
)
from editor.writers.page.columns import Section
from editor.writers.page.typesetting import Style, line, paragraph, underlined
from editor.writers.page.writing import writing_room, writing_width

# In ems.
_PICTURE_ABOVE, _PICTURE_BESIDE = 3.6, 3.0
_WIDEST = 16.0
_GUTTER, _GUTTER_BESIDE, _MOST_GUTTER = 0.8, 2.4, 3.5
_SPACE, _AFTER_TICK = 0.3, 0.2
_SMALLEST_CLUE = 9.0  # points
_MOST_ACROSS = 6
_WORTH_MOVING = 0.8  # pictures go beside the words only if that makes the list this much shorter


def suits_cards(words: WordList) -> bool:
    """Clues and translations are for reading, and so are set in columns."""
    items = words.items
    is_prose = words.is_key or any(item.label or item.note for item in items)
    is_pictured = words.has_pictures and not words.has_few_pictures
    return not is_prose and (is_pictured or any(i.writing != "nothing" for i in items))


def cards(words: WordList, style: Style, width: float) -> Section:
    above, beside = (_rows(words, style, width, is_beside) for is_beside in (False, True))
    heights = [stack(each.items, each.gap).height for each in (above, beside)]
    return beside if heights[1] < _WORTH_MOVING * heights[0] else above


def _rows(words: WordList, style: Style, width: float, beside: bool) -> Section:
    em, items = style.size, words.items
    side = (_PICTURE_BESIDE if beside else _PICTURE_ABOVE) * em if words.has_pictures else 0
    indent = side + _SPACE * em if beside and side else 0
    wanted = (max(indent + _caption_width(item, style, words.longest), side) for item in items)
    # Side by side, a picture must be plainly nearer to its own word than to the one before.
    least_gutter = (_GUTTER_BESIDE if indent else _GUTTER) * em
    widths = _columns([min(each, _WIDEST * em, width) for each in wanted], width, least_gutter)
    across = len(widths)
    gutter = min(max((width - sum(widths)) / across, least_gutter), _MOST_GUTTER * em)

    def made(item: Item, card: float) -> Block:
        shown = picture(item.picture, side, side)
        if item.is_riddle and item.text and not beside:  # a clue stands in for a missing picture
            shown = paragraph(item.text, _for_clue(style), card, MIDDLE)
        caption = _caption(item, style, card - indent, beside)
        if beside:
            return widened(row([shown, caption], _SPACE * em, MIDDLE), card)
        return widened(stack([shown, caption], 0.1 * em, MIDDLE), card, MIDDLE)

    whole, rows = sum(widths) + gutter * (across - 1), []
    for start in range(0, len(items), across):
        cards = row(
            map(made, items[start : start + across], widths), gutter, MIDDLE if beside else END
        )
        rows.append(
            stack([widened(widened(cards, whole, START if beside else MIDDLE), width, MIDDLE)])
        )
    return Section(tuple(rows), width, gap=0.5 * em, card_widths=tuple(widths))


def _columns(wanted: list[float], width: float, gutter: float) -> list[float]:
    """The columns' widths, for the fewest rows. They are equal unless a long word prevents it."""
    count = len(wanted)
    for most in range(min(count, _MOST_ACROSS), 1, -1):
        across = ceil(count / ceil(count / most))
        own = [max(wanted[column::across]) for column in range(across)]
        for widths in [max(wanted)] * across, own:
            if sum(widths) + gutter * (across - 1) <= width:
                return widths
    return [max(wanted)]


def _for_clue(style: Style) -> Style:
    return replace(style, size=max(0.7 * style.size, _SMALLEST_CLUE))


def _caption_width(item: Item, style: Style, longest: int) -> float:
    if item.writing == "nothing":
        return (1 + _AFTER_TICK) * style.size + line(item.text, style).width + 1
    return writing_width(item, style, longest)


def _caption(item: Item, style: Style, width: float, with_clue: bool) -> Block:
    if item.writing == "nothing":
        tick, gap = symbols.tick_box(style.size), _AFTER_TICK * style.size
        text = underlined(item.text, item.underlined, style, width - tick.width - gap)
        return row([tick, stack(text)], gap)
    is_clued = with_clue and item.is_riddle
    clue = paragraph(item.text, _for_clue(style), width) if is_clued else NOTHING
    return stack([clue, writing_room(item, style, width)])
