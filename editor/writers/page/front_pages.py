"""A pack's cover and its contents, framed and lettered like its sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count

from editor.art.figures import Art, Figure
from editor.art.paths import circle
from editor.writers.binding import Booklet, ContentsLine
from editor.writers.content import SheetContent
from editor.writers.page.blocks import END, MIDDLE, NOTHING, Block, picture, row, stack, widened
from editor.writers.page.columns import Section, pour
from editor.writers.page.cover_art import illustration
from editor.writers.page.header_footer import Furniture
from editor.writers.page.lettering import drawn_title
from editor.writers.page.typesetting import Style, line, paragraph, wrapped

COVER_TITLE_SHARES = (0.17, 0.14, 0.12, 0.1, 0.085, 0.07, 0.055, 0.04)  # of the width
COVER_TITLE_HEIGHT = 0.27  # the most of the page that the title may take
LINE_PITCH = 2.3  # ems from one line of the contents to the next
_CONTENTS_SIZES = (18, 16, 14, 12, 11, 10)
_WIDEST_CONTENTS = 30  # ems; over more, the eye would lose its line
_COVER_FITS = ((1, 4),)  # at full size, on up to four lines
_DOT_PITCH = 6.0
_DOT = "#777777"


def cover_page(booklet: Booklet) -> Block:
    pictures = booklet.pictures
    front = replace(booklet.front, decorations=pictures)
    furniture = Furniture.for_cover(front)
    width, em = furniture.width, furniture.style.size
    logo = widened(picture(front.logo, 12 * em, 4 * em), width, MIDDLE) if front.logo else NOTHING
    head = stack([Block(width, 0.05 * furniture.height), logo, _cover_title(furniture)])
    name = furniture.name_line(0.75 * width)
    foot = stack([name, Block(width, em), furniture.foot(None)], align=MIDDLE)
    height = furniture.room(head, foot)
    art = illustration(front, pictures, width, height - em)
    return furniture.page(head, Block(width, height, tuple(art)), foot)


def _cover_title(furniture: Furniture) -> Block:
    """As large as fits, with no word broken."""
    front, width = furniture.sheet, 0.94 * furniture.width
    for size in (share * min(width, furniture.height) for share in COVER_TITLE_SHARES):
        style = Style(furniture.style.font, size, bold=True)
        if all(len(wrapped(word, style, 0.95 * width)) == 1 for word in front.title.split()):
            title = _lettered(front, style, width)
            if title.height <= COVER_TITLE_HEIGHT * furniture.height:
                return widened(title, furniture.width, MIDDLE)
    return furniture.running_head()


def _lettered(front: SheetContent, style: Style, width: float) -> Block:
    if front.look.style.lettering == "text":
        return paragraph(front.title, style, width, MIDDLE)
    return drawn_title(front.title, front.look, style.size, width, _COVER_FITS)


def contents_pictures(lines: Sequence[ContentsLine]) -> list[Art | None]:
    """A picture from each puzzle, and a different one for as long as it has one."""
    chosen: list[Art | None] = []
    for sheet in (each.sheet for each in lines):
        # Only support has a picture for each word: it would mark the booklet, and answer a clue.
        items = sheet.words.items if sheet and not sheet.level else ()
        own = [*(item.picture for item in items), *(sheet.decorations if sheet else ())]
        usable = list(filter(None, own))
        fresh = (art for art in usable if art not in chosen)
        chosen.append(next(fresh, usable[len(chosen) % len(usable)] if usable else None))
    return chosen


def contents_size(lines: int, height: float) -> int:
    """The largest type that keeps them on one page, or else a middling one."""
    fitting = (size for size in _CONTENTS_SIZES if lines * LINE_PITCH * size <= height)
    return next(fitting, _CONTENTS_SIZES[-2])


def contents_width(size: float, width: float) -> float:
    return min(0.94 * width, _WIDEST_CONTENTS * size)


def contents_front(front: SheetContent, pictures: Sequence[Art | None]) -> SheetContent:
    title = front.wording.says("contents")
    return replace(front, title=title, decorations=tuple(filter(None, pictures)))


def contents_pages(
    front: SheetContent, lines: Sequence[ContentsLine], first: int
) -> Iterator[Block]:
    pictures = contents_pictures(lines)
    furniture = Furniture.for_pupil(contents_front(front, pictures))
    head = stack([Block(0, furniture.style.size), furniture.pupil_title(furniture.width)])
    room = furniture.room(head, furniture.foot(first))
    style = Style(furniture.style.font, contents_size(len(lines), room))
    width = contents_width(style.size, furniture.width)
    rows = (
        _contents_row(
            each,
            picture(art, 2 * style.size, 2 * style.size) if any(pictures) else NOTHING,
            style,
            width,
        )
        for each, art in zip(lines, pictures, strict=True)
    )
    rest = [Section(tuple(stack([each]) for each in rows), width)]
    numbers = count(first)
    while rest:
        body, rest = pour(rest, furniture.width, room, whole_page=True)
        yield furniture.page(head, body, furniture.foot(next(numbers)))


def _contents_row(entry: ContentsLine, art: Block, style: Style, width: float) -> Block:
    em = style.size
    # Every number has the same room, so that a title's lines do not depend on its page.
    room = width - art.width - 4.5 * em
    title = paragraph(entry.title, style if entry.sheet else style.strong, room)
    number = line(str(entry.page), style.strong)
    start = row([art, title], 0.6 * em, MIDDLE)
    leader = _leader(width - start.width - number.width, em)
    whole = row([start, row([leader, number], align=END)], align=MIDDLE)
    height = max(whole.height + 0.3 * em, LINE_PITCH * em)
    return Block(width, height, parts=((0, (height - whole.height) / 2, whole),))


def _leader(width: float, em: float) -> Block:
    return widened(_dots(max(int(width / _DOT_PITCH) - 1, 0), em), width, END)


@lru_cache(maxsize=128)
def _dots(number: int, em: float) -> Block:
    dots = tuple(circle((step * _DOT_PITCH, 0.95 * em), 0.6) for step in range(number))
    return Block(number * _DOT_PITCH, 1.3 * em, (Figure(dots, fill=_DOT),) if dots else ())
