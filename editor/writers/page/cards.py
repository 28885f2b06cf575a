"""A list for young pupils: each word on a card of its own, with its picture and room to write."""

from dataclasses import replace
from math import ceil

from editor.writers.content import Item, WordList
from editor.writers.page import symbols
from editor.writers.page.blocks import END, MIDDLE, NOTHING, Block, picture, row, stack, widened
from editor.writers.page.columns import Section
from editor.writers.page.typesetting import Style, line, paragraph, underlined
from editor.writers.page.writing import writing_room, writing_width

# In ems.
_PICTURE_ABOVE, _PICTURE_BESIDE = 3.6, 3.0
_WIDEST = 16.0
_GUTTER, _MOST_GUTTER = 1.0, 3.5
_SPACE = 0.4
_SMALLEST_CLUE = 9.0  # points
_MOST_ACROSS = 6
_WORTH_MOVING = 0.8  # pictures go beside the words only if that makes the list this much shorter


def suits_cards(words: WordList) -> bool:
    """Clues and translations are for reading, and so are set in columns."""
    items = words.items
    is_prose = words.is_key or any(item.label or item.note for item in items)
    return not is_prose and (words.has_pictures or any(i.writing != "nothing" for i in items))


def cards(words: WordList, style: Style, width: float) -> Section:
    above, beside = (_rows(words, style, width, is_beside) for is_beside in (False, True))
    gap = 0.5 * style.size
    is_shorter = stack(beside, gap).height < _WORTH_MOVING * stack(above, gap).height
    return Section(
        tuple(stack([each]) for each in (beside if is_shorter else above)), width, 1, gap
    )


def _rows(words: WordList, style: Style, width: float, beside: bool) -> list[Block]:
    em = style.size
    side = (_PICTURE_BESIDE if beside else _PICTURE_ABOVE) * em if words.has_pictures else 0
    indent = side + _SPACE * em if beside and side else 0
    wanted = max(_caption_width(item, style, words.longest) for item in words.items)
    card = min(max(indent + wanted, side), _WIDEST * em, width)
    fitting = min(int((width + _GUTTER * em) // (card + _GUTTER * em)), _MOST_ACROSS)
    across = ceil(len(words.items) / ceil(len(words.items) / max(fitting, 1)))
    gutter = min(max((width / across - card), _GUTTER * em), _MOST_GUTTER * em)

    def made(item: Item) -> Block:
        shown = picture(item.picture, side, side)
        if item.is_riddle and item.text and not beside:  # a clue stands in for a missing picture
            shown = paragraph(item.text, _for_clue(style), card, MIDDLE)
        caption = _caption(item, style, card - indent, beside)
        if beside:
            return widened(row([shown, caption], _SPACE * em, MIDDLE), card)
        return widened(stack([shown, caption], 0.1 * em, MIDDLE), card, MIDDLE)

    made_cards = [made(item) for item in words.items]
    lines = (made_cards[start : start + across] for start in range(0, len(made_cards), across))
    whole = across * (card + gutter) - gutter
    rows = (row(each, gutter, MIDDLE if beside else END) for each in lines)
    return [widened(widened(each, whole, 0 if beside else MIDDLE), width, MIDDLE) for each in rows]


def _for_clue(style: Style) -> Style:
    return replace(style, size=max(0.7 * style.size, _SMALLEST_CLUE))


def _caption_width(item: Item, style: Style, longest: int) -> float:
    if item.writing == "nothing":
        return (1 + _SPACE / 2) * style.size + line(item.text, style).width + 1
    return writing_width(item, style, longest)


def _caption(item: Item, style: Style, width: float, with_clue: bool) -> Block:
    if item.writing == "nothing":
        tick, gap = symbols.tick_box(style.size), _SPACE / 2 * style.size
        text = underlined(item.text, item.underlined, style, width - tick.width - gap)
        return row([tick, stack(text)], gap)
    is_clued = with_clue and item.is_riddle
    clue = paragraph(item.text, _for_clue(style), width) if is_clued else NOTHING
    return stack([clue, writing_room(item, style, width)])
