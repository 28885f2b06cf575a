"""The words or clues, the word bank and the hidden message, in the printed page's columns."""

from collections.abc import Sequence
from dataclasses import replace

from editor.writers.content import Item, WordList
from editor.writers.page.cards import suits_cards
from editor.writers.page.columns import Section
from editor.writers.page.text_runs import reads_leftwards
from editor.writers.page.typesetting import Style
from editor.writers.page.word_list import sections
from editor.writers.word_file import drawings
from editor.writers.word_file.cards import cards, spans, writing_picture
from editor.writers.word_file.markup import Inline, Piece, Span, cell, stacked, table, table_row
from editor.writers.word_file.paragraphs import Setting
from editor.writers.word_file.pouring import ListPart

# In ems.
_PICTURE, _SPACE, _TICK = 2.2, 0.5, 1.2
_PICTURE_IN_LINE = 1.4  # a taller one would put its row out of level with the next column's
_GUTTER, _MESSAGE_LINE = 1.0, 2.0
_WIDE_SPACE = " " * 6
_BANK_WORDS = 40  # in one paragraph; a longer bank has several, so that it can go on overleaf


def list_parts(
    words: WordList, setting: Setting, beside: bool, leftwards: bool, spread: float = 0
) -> list[ListPart]:
    """`spread` is spare height to share among the rows."""
    setting = replace(setting, role="Word List")
    centred = replace(setting, align="center")
    parts = [ListPart([centred.text(words.heading, bold=True)] if words.heading else [])]
    if words.items:
        _, printed, *_ = sections(words, Style(setting.font, setting.size), setting.width, beside)
        rows = -(-len(printed.items) // printed.columns)
        spaced = replace(setting, after=printed.gap + min(spread / rows, 0.9 * setting.size))
        make = cards if suits_cards(words) else _columns
        parts.append(make(words, printed, spaced, leftwards))
    return [*parts, _bank(words.bank, centred), _message(words, centred, leftwards)]


def _columns(words: WordList, printed: Section, setting: Setting, leftwards: bool) -> ListPart:
    em, items = setting.size, words.items
    width = min(printed.column_width + printed.gutter, setting.width / printed.columns)
    gutter = _GUTTER * em if printed.columns > 1 else 0
    signs = (" ".join(span.text for span in _sign(item, words)) for item in items)
    sign = max(_TICK * em, *(setting.measure(each, bold=True) + _SPACE * em for each in signs))
    is_pictured = words.has_pictures and not words.has_few_pictures
    indent = sign + ((_PICTURE + _SPACE) * em if is_pictured else 0)
    setting = replace(setting, width=width, margins=(indent, gutter), hanging=indent)
    longest = max(setting.measure(f"{item.text} {item.answer}") for item in items)
    notes = max(setting.measure(item.note) for item in items)
    note_at = min(indent + longest + em, max(width - gutter - notes, width / 2))
    leftwards = leftwards and any(reads_leftwards(item.text) for item in items)

    def join(columns: Sequence[Piece]) -> Piece:
        cells = (cell(column.xml, width) for column in columns)
        made = table([table_row(cells, 0)], [width] * len(columns), leftwards=leftwards)
        return made._replace(height=max(column.height for column in columns))

    pieces = [_item(item, words, setting, sign, note_at) for item in items]
    return ListPart(pieces, join, printed.columns, width)


def _sign(item: Item, words: WordList) -> list[Span]:
    """What stands before an item, unless that is a box to tick."""
    if item.bonus:
        return [Span("★", colour=item.colour, is_sign=True)]
    swatch = [Span("●", colour=item.colour, is_sign=True)] if item.colour else []
    if item.label.isdigit():
        return [Span(item.label, bold=True), *swatch]
    if len(item.label) == 1:  # ringed, so that it cannot be taken for a part of the sum
        return [Span(chr(ord("ⓐ") + ord(item.label) - ord("a")), is_sign=True), *swatch]
    if item.label:
        return [Span(item.label, boxed=True), *swatch]
    return swatch or ([Span("•")] if words.is_key else [])


def _item(item: Item, words: WordList, setting: Setting, sign: float, note_at: float) -> Piece:
    em, (indent, end) = setting.size, setting.margins
    room, signs = setting.width - indent - end, _sign(item, words)
    marker: list[Span | Inline] = [*signs, Span("\t")] if signs else []
    tabs = [(sign, "left", "none")] if signs else []
    side = (_PICTURE_IN_LINE if words.has_few_pictures else _PICTURE) * em
    shown = [drawings.inline(setting.package, item.picture, side, side)] if item.picture else []
    parts: list[Span | Inline] = [*spans(item)]
    if words.has_few_pictures:
        parts += [Span(" "), *shown] if shown else []
    elif words.has_pictures:
        marker += [*shown, Span("\t")]
        tabs.append((indent, "left", "none"))
    if item.answer:
        parts += [Span("  "), Span(item.answer, bold=True, meaning="PuzzleWord")]
    if item.note:
        fits = indent + setting.measure(f"{item.text} {item.answer}") < note_at
        fits = fits and note_at + setting.measure(item.note) <= indent + room + 1
        tabs += [(note_at, "left", "none")] if fits else []
        note = Span(item.note, meaning="" if words.is_key else "PuzzleClue")
        parts += [Span("\t" if fits else " – "), note]
    if item.writing == "line":
        # The blank is as long as any answer needs, and the tab takes it on to the column's edge.
        blank = min(max(0.6 * words.longest, 3) * em, 8 * em, room / 2)
        spaces = "\xa0" * int(blank / setting.measure("\xa0"))
        parts += [Span(" "), Span(f"{spaces}\t", underlined=True)]
        tabs.append((indent + room - 1, "right", "none"))
    setting = replace(setting, tabs=tuple(tabs), ticked=not signs)
    if item.writing != "boxes":
        return setting.paragraph(parts, marker)
    boxes, width = writing_picture(item, setting, room)
    if setting.measure(item.text) + em + width <= room:
        return setting.paragraph([*parts, Span("  "), boxes], marker)
    under = replace(setting, hanging=0, leftwards=reads_leftwards(item.text))
    return stacked([replace(setting, after=0).paragraph(parts, marker), under.picture(boxes)])


def _bank(bank: Sequence[str], setting: Setting) -> ListPart:
    # A phrase stays on one line, so that it is not taken for two answers.
    words = [Span(word.replace(" ", "\xa0"), meaning="PuzzleWord") for word in bank]
    spaced = [span for word in words for span in (word, Span(_WIDE_SPACE))]
    step = 2 * _BANK_WORDS
    frames = [spaced[start : start + step][:-1] for start in range(0, len(spaced), step)]
    widest = max((setting.measure("".join(s.text for s in each)) for each in frames), default=0)
    margin = max((setting.width - widest) / 2 - setting.size, setting.size)
    framed = replace(setting, role="Word Bank", boxed=True, margins=(margin, margin))
    return ListPart([framed.paragraph(each) for each in frames])


def _message(words: WordList, setting: Setting, leftwards: bool) -> ListPart:
    if not (words.message or words.message_words):
        return ListPart([])
    label = setting.text(words.message_label, bold=not words.is_key)
    blanks = _WIDE_SPACE.join("\xa0".join(["___"] * length) for length in words.message_words)
    written_on = replace(setting, leading=_MESSAGE_LINE, leftwards=leftwards)
    lines = written_on.paragraph([Span(blanks)]) if blanks else Piece()
    return ListPart([stacked([label, setting.text(words.message, bold=True), lines])])
