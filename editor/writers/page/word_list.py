"""What goes with the grid: the words or clues, a word bank, and the hidden message."""

from dataclasses import replace
from functools import lru_cache

from editor.art.figures import Figure
from editor.art.paths import box
from editor.writers.content import Item, WordList
from editor.writers.page import symbols
from editor.writers.page.blocks import (
    END,
    MIDDLE,
    NOTHING,
    Block,
    heightened,
    lines_of,
    picture,
    row,
    rule,
    stack,
    widened,
)
from editor.writers.page.cards import cards, suits_cards
from editor.writers.page.columns import Section
from editor.writers.page.text_runs import reads_leftwards
from editor.writers.page.typesetting import (
    Style,
    line,
    paragraph,
    underlined,
    with_solid_gaps,
    wrapped,
)
from editor.writers.page.writing import writing_room, writing_width

# In ems.
_WIDEST = 18.0  # a column need be no wider than this: a longer clue wraps
_WIDEST_WITH_NOTES = 26.0
_GUTTER = 1.6
_SPACE = 0.6
_PICTURE = 2.2
_MESSAGE_BLANK = 1.5

_ROW_GAP, _LARGEST_LABEL = 4.0, 16.0  # points
_MOST_COLUMNS = 6
_FEWEST_ROWS, _FEWEST_PLAIN_ROWS, _FEWEST_ROWS_BESIDE = 2, 3, 12
_BANK_LINES = 6  # in one frame; a longer bank has several, so that it can go on overleaf


@lru_cache(maxsize=64)
def sections(
    words: WordList, style: Style, width: float, beside: bool = False
) -> tuple[Section, ...]:
    heading = [widened(each, width, MIDDLE) for each in wrapped(words.heading, style.strong, width)]
    fewest = _FEWEST_PLAIN_ROWS if words.is_plain else _FEWEST_ROWS
    rows = _FEWEST_ROWS_BESIDE if beside else fewest
    return (
        Section(tuple(stack([each]) for each in heading), width),
        cards(words, style, width) if suits_cards(words) else _columns(words, style, width, rows),
        _bank(words, style, width),
        _message(words, style, width),
    )


def least_height(words: WordList, style: Style, width: float) -> float:
    """No setting is shorter. It rules out most sizes at a fraction of the cost of setting them."""
    if not words.items or suits_cards(words):
        return 0
    em, gutter = style.size, _GUTTER * style.size
    longest = max((item.text for item in words.items), key=len)
    column = min(_SPACE * em + line(longest, style).width, _WIDEST * em)
    most = max(min(int((width + gutter) // (column + gutter)), _MOST_COLUMNS), 1)
    return -(-len(words.items) // most) * (style.leading + _ROW_GAP) - _ROW_GAP - 1


def _columns(words: WordList, style: Style, width: float, rows: int) -> Section:
    if not words.items:
        return Section((), width)
    em, gutter, space = style.size, _GUTTER * style.size, _SPACE * style.size
    markers = [_marker(item, words, style) for item in words.items]
    indent = max(marker.width for marker in markers) + space
    shortest = 3 if words.items[0].label.isalpha() else 5  # a sum's answer needs little room
    blank = min(max(0.7 * words.longest, shortest), 9) * em

    side = _PICTURE * em if words.has_few_pictures else 0

    def unwrapped(item: Item) -> float:
        tail = {"line": blank, "boxes": writing_width(item, style, 0)}.get(item.writing)
        tail = tail or line(item.answer, style).width or (side if item.picture else 0)
        return indent + line(item.text, style).width + (space + tail if tail else 0)

    texts = max(map(unwrapped, words.items)) + 1
    notes = max(line(item.note, style).width for item in words.items)
    widest = texts + (2 * space + notes + 1 if notes else 0)
    wanted = min(widest, (_WIDEST_WITH_NOTES if notes else _WIDEST) * em)
    fitting = int((width + gutter) // (wanted + gutter))
    count = max(1, min(fitting, _MOST_COLUMNS, -(-len(words.items) // rows)))
    length = -(-len(words.items) // count)
    if not words.is_plain:
        count = -(-len(words.items) // length)
    elif count > 3 and len(words.items) == (count - 1) * length + 1:
        count -= 1  # or the last word would stand alone
    column = min((width + gutter) / count - gutter, widest + 3 * em)
    # Notes line up in a column of their own, with at least half the room if they need it.
    half = indent + (column - indent - 2 * space) / 2
    main = min(texts, max(column - notes - 2 * space - 1, half)) if notes else column
    items = []
    for item, marker in zip(words.items, markers, strict=True):
        after = picture(item.picture, side, side) if side and item.picture else NOTHING
        room = main - indent - (after.width + space if after.width else 0)
        first, *others = _item_lines(item, style, room, blank)
        if side:  # rows stay level across the columns
            first = heightened(row([first, after], space, MIDDLE), max(side, first.height), MIDDLE)
        lead = row([widened(marker, indent - space, END), first], space, MIDDLE)
        lines = [lead, *(row([Block(indent, 0), other]) for other in others)]
        if item.note:
            note = paragraph(item.note, style, column - main - 2 * space)
            level = stack([Block(0, (lead.height - first.height) / 2), note])
            lines = [row([widened(stack(lines), main), level], 2 * space)]
        items.append(stack(lines))
    # English clues read from the left, whichever way their answers run.
    are_clues = all(item.label for item in words.items)
    keeps_sides = are_clues and not any(reads_leftwards(item.text) for item in words.items)
    written_in = not words.is_key and any(item.is_riddle for item in words.items)
    gap = 0.6 * em if written_in else _ROW_GAP
    return Section(tuple(items), column, count, gap, gutter, not words.is_plain, keeps_sides)


def _marker(item: Item, words: WordList, style: Style) -> Block:
    em = style.size
    if item.bonus:
        sign = symbols.star(em, item.colour)
    elif item.label:
        swatch = symbols.bullet(em, item.colour) if item.colour else NOTHING
        sign = row([_label(item.label, style), swatch], 0.2 * em)
    else:
        sign = symbols.bullet(em, item.colour) if words.is_key else symbols.tick_box(em)
    if not words.has_pictures or words.has_few_pictures:
        return sign
    return row([sign, picture(item.picture, _PICTURE * em, _PICTURE * em)], 0.3 * em, MIDDLE)


def _label(label: str, style: Style) -> Block:
    """A sum's letter has a ring, so that nothing about it looks like a part of the sum."""
    if label.isdigit():
        return line(label, style.strong)
    ring, letter = symbols.ring(style.size), line(label, style.scaled(0.72))
    at = ((ring.width - letter.width) / 2, (ring.height - letter.height) / 2, letter)
    return Block(ring.width, ring.height, ring.ink, (at,))


def _item_lines(item: Item, style: Style, width: float, blank: float) -> list[Block]:
    """A riddle's blank or answer follows on its last line if there is room, else on the next."""
    lines = list(map(with_solid_gaps, underlined(item.text, item.underlined, style, width)))
    space = _SPACE * style.size
    room = width - lines[-1].width - space if lines else 0
    if item.writing == "line":
        if room < blank:
            return [*lines, rule(width, 1.15 * style.leading)]
        return [*lines[:-1], row([lines[-1], rule(room, 0.9 * style.leading)], space)]
    tail = list(wrapped(item.answer, style.strong, width))
    if item.writing == "boxes":
        tail = [writing_room(item, style, width)]
    if len(tail) != 1 or tail[0].width > room:
        return [*lines, *tail] or [NOTHING]
    return [*lines[:-1], row([lines[-1], tail[0]], space, MIDDLE)]


def _bank(words: WordList, style: Style, width: float) -> Section:
    em = style.size
    inner = width - 2 * em
    lines = lines_of([paragraph(word, style, inner) for word in words.bank], inner, 1.5 * em)
    frames = []
    for start in range(0, len(lines), _BANK_LINES):
        text = stack(lines[start : start + _BANK_LINES], 0.2 * em, MIDDLE)
        across, down = text.width + 2 * em, text.height + em
        edge = Figure((box(0.5, 0.5, across - 1, down - 1, 0.5 * em),), 0.8)
        frame = Block(across, down, (edge,), ((em, em / 2, text),))
        frames.append(stack([widened(frame, width, MIDDLE)]))
    return Section(tuple(frames), width, gap=_ROW_GAP)


def _message(words: WordList, style: Style, width: float) -> Section:
    if not (words.message or words.message_words):
        return Section((), width)
    size = style.size if words.is_plain else min(style.size, _LARGEST_LABEL)
    if words.is_key:
        label = wrapped(words.message_label, replace(style, size=size), width)
        body = list(wrapped(words.message, style.strong, width))
    else:
        label = wrapped(words.message_label, Style(style.font, size, bold=True), width)
        body = _message_blanks(words.message_words, style.size, width)
    whole = stack(widened(each, width, MIDDLE) for each in (*label, *body))
    return Section((whole,), width)


def _message_blanks(lengths: tuple[int, ...], em: float, width: float) -> list[Block]:
    blank = heightened(rule(_MESSAGE_BLANK * em, 1.9 * em, 0.8), 2 * em)
    words = [part for length in lengths for part in lines_of([blank] * length, width, 0.2 * em)]
    return lines_of(words, width, 1.3 * em)
