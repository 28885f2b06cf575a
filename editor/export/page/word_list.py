"""What goes with the grid: the words or clues, and the hidden message."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from editor.export.page import symbols
from editor.export.page.blocks import (
    END,
    MIDDLE,
    Block,
    heightened,
    lines_of,
    row,
    rule,
    stack,
    widened,
)
from editor.export.page.columns import Section
from editor.export.page.typesetting import Style, line, wrapped
from editor.export.wording import labelled, message_lengths
from editor.model.colours import word_colour
from editor.model.listing import listed, shown_word
from editor.model.puzzle import Answer, Puzzle

# In ems.
_WIDEST = 18.0  # a column need be no wider than this: a longer clue wraps
_GUTTER = 1.6
_SPACE = 0.6
_MESSAGE_BLANK = 1.5

_ROW_GAP = 4.0  # points
_MOST_COLUMNS = 6
_FEWEST_ROWS, _FEWEST_ROWS_BESIDE = 3, 12


@dataclass(frozen=True)
class Item:
    text: str
    number: int | None = None  # riddles are numbered
    answer: str = ""  # on the key
    colour: str | None = None
    bonus: bool = False


@dataclass(frozen=True)
class WordList:
    """All that it takes to set a list, so that the copies in a set share one setting."""

    items: tuple[Item, ...]
    is_key: bool
    heading: str = ""
    longest: int = 0  # letters; every blank suits the longest answer, so none is a hint
    message_label: str = ""
    message_words: tuple[int, ...] = ()  # the letters in each, on the pupil's page
    message: str = ""  # on the key


def pupil_list(puzzle: Puzzle) -> WordList:
    sheet, words = puzzle.sheet, listed(puzzle)
    numbers = iter(range(1, len(words) + 1))
    items = (Item(word.prompt, next(numbers) if word.is_riddle else None) for word in words)
    return WordList(
        tuple(items),
        is_key=False,
        heading=labelled(sheet.count_label, str(len(words))) if sheet.list_mode == "count" else "",
        longest=max((len(word.answer.letters) for word in words), default=0),
        message_label=sheet.message_label,
        message_words=message_lengths(puzzle),
    )


def key_list(puzzle: Puzzle) -> WordList:
    def colour(answer: Answer) -> str | None:
        return word_colour(answer.index) if puzzle.sheet.colour_key else None

    words = listed(puzzle)
    numbers = iter(range(1, len(words) + 1))
    items = [
        Item(word.prompt, next(numbers), word.word, colour(word.answer))
        if word.is_riddle and word.prompt
        else Item(word.word, colour=colour(word.answer))
        for word in words
    ]
    items += [
        Item(f"{shown_word(puzzle, answer.entry.text)} (bonus)", colour=colour(answer), bonus=True)
        for answer in puzzle.answers
        if answer.entry.bonus
    ]
    return WordList(
        tuple(items),
        is_key=True,
        message_label=puzzle.sheet.message_label,
        message=shown_word(puzzle, puzzle.message) if puzzle.message_reads else "",
    )


def set_key_list(puzzles: Iterable[Puzzle]) -> WordList:
    """Once for a whole set, what the outlined words do not show: answers, bonus words, message."""
    lists = [key_list(puzzle) for puzzle in puzzles]
    items = dict.fromkeys(
        item for each in lists for item in each.items if item.answer or item.bonus
    )
    return replace(max(lists, key=lambda each: each.message), items=tuple(items))


@lru_cache(maxsize=64)
def sections(
    words: WordList, style: Style, width: float, beside: bool = False
) -> tuple[Section, ...]:
    heading = [widened(each, width, MIDDLE) for each in wrapped(words.heading, style.strong, width)]
    return (
        Section(tuple(stack([each]) for each in heading), width),
        _columns(words, style, width, _FEWEST_ROWS_BESIDE if beside else _FEWEST_ROWS),
        _message(words, style, width),
    )


def _columns(words: WordList, style: Style, width: float, rows: int) -> Section:
    if not words.items:
        return Section((), width)
    em, gutter = style.size, _GUTTER * style.size
    markers = [_marker(item, words.is_key, style) for item in words.items]
    indent = max(marker.width for marker in markers) + _SPACE * em
    blank = min(max(0.7 * words.longest, 5), 9) * em

    def unwrapped(item: Item) -> float:
        tail = line(item.answer, style).width if words.is_key else blank
        return indent + line(item.text, style).width + (_SPACE * em + tail if item.number else 0)

    widest = max(map(unwrapped, words.items)) + 1
    fitting = int((width + gutter) // (min(widest, _WIDEST * em) + gutter))
    count = max(1, min(fitting, _MOST_COLUMNS, -(-len(words.items) // rows)))
    if count > 3 and len(words.items) == (count - 1) * -(-len(words.items) // count) + 1:
        count -= 1  # or the last word would stand alone
    column = min((width + gutter) / count - gutter, widest + 3 * em)
    items = []
    for item, marker in zip(words.items, markers, strict=True):
        first, *others = _item_lines(item, style, column - indent, blank)
        lead = row([widened(marker, indent - _SPACE * em, END), first], _SPACE * em, MIDDLE)
        items.append(stack([lead, *(row([Block(indent, 0), other]) for other in others)]))
    written_in = not words.is_key and any(item.number for item in words.items)
    return Section(tuple(items), column, count, 0.6 * em if written_in else _ROW_GAP, gutter)


def _marker(item: Item, is_key: bool, style: Style) -> Block:
    if item.bonus:
        return symbols.star(style.size, item.colour)
    if item.number:
        swatch = [symbols.bullet(style.size, item.colour)] if item.colour else []
        return row([line(str(item.number), style.strong), *swatch], 0.2 * style.size)
    return symbols.bullet(style.size, item.colour) if is_key else symbols.tick_box(style.size)


def _item_lines(item: Item, style: Style, width: float, blank: float) -> list[Block]:
    """A riddle's blank or answer follows on its last line if there is room, else on the next."""
    lines = list(wrapped(item.text, style, width))
    if not item.number:
        return lines
    space = _SPACE * style.size
    room = width - lines[-1].width - space if lines else 0
    if item.answer:
        answer = wrapped(item.answer, style.strong, width)
        if len(answer) > 1 or answer[0].width > room:
            return [*lines, *answer]
        return [*lines[:-1], row([lines[-1], answer[0]], space, MIDDLE)]
    if room < blank:
        return [*lines, rule(width, 1.15 * style.leading)]
    return [*lines[:-1], row([lines[-1], rule(room, 0.9 * style.leading)], space)]


def _message(words: WordList, style: Style, width: float) -> Section:
    if not (words.message or words.message_words):
        return Section((), width)
    if words.is_key:
        label = wrapped(words.message_label, style, width)
        body = list(wrapped(words.message, style.strong, width))
    else:
        label = wrapped(words.message_label, style.strong, width)
        body = _message_blanks(words.message_words, style.size, width)
    whole = stack(widened(each, width, MIDDLE) for each in (*label, *body))
    return Section((whole,), width)


def _message_blanks(lengths: tuple[int, ...], em: float, width: float) -> list[Block]:
    blank = heightened(rule(_MESSAGE_BLANK * em, 1.9 * em, 0.8), 2 * em)
    words = [part for length in lengths for part in lines_of([blank] * length, width, 0.2 * em)]
    return lines_of(words, width, 1.3 * em)
