"""A puzzle as plain markup, to be read and printed with no script. The game copies its parts."""

from html import escape

import regex

from editor.art.svg_writing import number, path_data
from editor.model.language import Language
from editor.model.pupil_words import pupil_words
from editor.writers.content import Grid, Item, SheetContent
from editor.writers.page.extent import extent_of
from editor.writers.screen_lines import credit_for, line_of
from editor.writers.web.fonts import Fonts
from editor.writers.web.pictures import Pictures

_MARGIN = 0.2  # round the grid, in cells
_TILE = regex.compile(r"(\p{LC}\p{M}*){2,}")  # such as SH
_LONGEST_TILE = 4  # that board.css has a size for
_LONG_PROMPT = 20  # characters, past which a list is set in rows
_DECORATIONS = 2  # either side of the title


def language_attributes(language: Language) -> str:
    return f'lang="{language.code}" dir="{"rtl" if language.right_to_left else "ltr"}"'


def paper(sheet: SheetContent, place: int, pictures: Pictures) -> str:
    """`place` counts the page's puzzles from 1."""
    words, say = sheet.words, pupil_words(sheet.wording).say
    reading = f'lang="{sheet.language}" dir="{"rtl" if sheet.right_to_left else "ltr"}"'
    kinds = {
        "list": True,
        "pictured": words.has_pictures,
        "riddles": any(item.is_riddle and item.text for item in words.items),
        "clues": any(len("".join(line_of(item))) > _LONG_PROMPT for item in words.items),
    }
    bank = "".join(f'<li dir="auto">{escape(word)}' for word in words.bank)
    parts = [
        f'<article id="{place}" class="paper puzzle-{place}" {language_attributes(sheet.wording)}>',
        _heading(sheet, pictures),
        _text("instruction", sheet.instruction),
        _sheet(sheet.grid, sheet.language, say("letters"), pictures),
        _text("count", words.heading),
        f'<ul class="{_classes(kinds)}" {reading}>',
        *(_item(item, pictures) for item in words.items),
        f'</ul><ul class="bank" aria-label="{escape(say("word_bank"))}" {reading}>{bank}</ul>',
        _directions(sheet),
        _text("message-label", words.message_label),
        _text("credit", _credit(sheet)),
        "</article>",
    ]
    return "".join(parts)


def paper_style(sheet: SheetContent, place: int, fonts: Fonts) -> str:
    """The values that the style sheets need of one puzzle. Lengths are in cells."""
    grid, look = sheet.grid, sheet.look
    left, top, width, height = _box(grid)
    margins = (-top, left + width - grid.cols, top + height - grid.rows, -left)
    text = "".join([*sheet.texts(), *pupil_words(sheet.wording).texts.values()])
    is_round = look.style.lettering != "text"
    values = {
        "across": number(width),
        "down": number(height),
        **dict(zip(("top", "right", "bottom", "left"), map(number, margins), strict=True)),
        "font": fonts.for_text(look.font, text + sheet.screen_instruction),
        "title-font": fonts.for_title(sheet.title) if is_round else None,
        "title-colour": look.style.title_colours[0] if _is_outlined(sheet) else None,
        "tint": grid.frame.tint,
    }
    rules = ";".join(f"--{name}:{value}" for name, value in values.items() if value)
    return f".puzzle-{place}{{{rules}}}"


def _is_outlined(sheet: SheetContent) -> bool:
    return sheet.look.style.lettering == "outlined" and sheet.look.colour


def _classes(wanted: dict[str, bool]) -> str:
    return " ".join(name for name, is_wanted in wanted.items() if is_wanted)


def _text(kind: str, text: str) -> str:
    return f'<p class="{kind}" dir="auto">{escape(text)}</p>'


def _heading(sheet: SheetContent, pictures: Pictures) -> str:
    logo = pictures.small(sheet.logo, "logo") if sheet.logo else ""
    beside = [pictures.small(art, "decoration") for art in sheet.decorations[:_DECORATIONS]]
    kind = _classes({"title": True, "outlined": _is_outlined(sheet)})
    title = f'<h1 class="{kind}" dir="auto">{escape(sheet.title)}</h1>'
    return "".join(['<div class="heading">', logo, *beside[:1], title, *beside[1:], "</div>"])


def _box(grid: Grid) -> tuple[float, float, float, float]:
    """Left, top, width and height, round the whole grid and all that overhangs it."""
    extent = extent_of(grid.frame._replace(numbered=False))
    left, top = min(extent.left, 0) - _MARGIN, min(extent.top, 0) - _MARGIN
    right = max(extent.left + extent.cols, grid.cols) + _MARGIN
    bottom = max(extent.top + extent.rows, grid.rows) + _MARGIN
    return left, top, right - left, bottom - top


def _sheet(grid: Grid, language: str, name: str, pictures: Pictures) -> str:
    frame = grid.frame
    kinds = {
        "sheet": True,
        "smooth": bool(frame.outline),
        "illustrated": frame.artwork is not None,
        "ruled": frame.lines == "cells",
    }
    outline = path_data(frame.outline) or _stepped_outline(grid)
    starts = "".join(f'<circle cx="{col}.5" cy="{row}.5" r=".44"/>' for row, col in grid.starts)
    rows = "".join(
        "<tr>" + "".join(_cell(grid.letters.get((row, col), "")) for col in range(grid.cols))
        for row in range(grid.rows)
    )
    return (
        f'<div class="{_classes(kinds)}" dir="ltr">'
        f'<svg viewBox="{" ".join(map(number, _box(grid)))}" aria-hidden="true">'
        f'<path class="rim" d="{outline}"/><path class="ground" d="{outline}"/>'
        f"{pictures.placed(frame.artwork) if frame.artwork else ''}"
        f'<g class="starts">{starts}</g></svg>'
        f'<table lang="{language}" aria-label="{escape(name)}">{rows}</table></div>'
    )


def _stepped_outline(grid: Grid) -> str:
    """A box for each stretch of open cells in a row."""
    boxes = []
    for row in range(grid.rows):
        line = "".join("x" if (row, col) in grid.letters else " " for col in range(grid.cols))
        for stretch in regex.finditer("x+", line):
            boxes.append(f"M{stretch.start()} {row}H{stretch.end()}v1H{stretch.start()}z")
    return "".join(boxes)


def _cell(letter: str) -> str:
    if _TILE.fullmatch(letter):
        return f'<td class="tile of-{min(len(letter), _LONGEST_TILE)}">{escape(letter)}'
    return f'<td class="wide">{escape(letter)}' if len(letter) > 2 else f"<td>{escape(letter)}"


def _item(item: Item, pictures: Pictures) -> str:
    before, sought, after = map(escape, line_of(item))
    prompt = f"{before}<u>{sought}</u>{after}" if sought else before + after
    if prompt.isalpha() and not (item.is_riddle or item.label or item.picture):
        return f"<li>{prompt}"  # a lone word needs no isolating, and a list may have hundreds
    parts = [
        '<li class="riddle">' if item.is_riddle else "<li>",
        f"<b>{escape(item.label)}</b>" if item.label else "",
        pictures.small(item.picture) if item.picture else "",
        f"<bdi>{prompt}</bdi>",
    ]
    return "".join(parts)


def _directions(sheet: SheetContent) -> str:
    # The selector asks for the plain arrow: phones would draw some of them as emoji.
    arrows = "".join(
        f'<span role="img" aria-label="{escape(sheet.wording.going(way))}">{way.arrow}\ufe0e</span>'
        for way in sheet.arrows
    )
    label = escape(pupil_words(sheet.wording).say("words_go"))
    return f'<p class="directions">{label + arrows if arrows else ""}</p>'


def _credit(sheet: SheetContent) -> str:
    artwork = sheet.grid.frame.artwork
    shown = [*sheet.decorations[:_DECORATIONS], *(item.picture for item in sheet.words.items)]
    return credit_for([artwork.art if artwork else None, *shown], sheet.wording)
