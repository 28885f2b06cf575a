"""A pack's cover and its contents, with all their words as text that can be edited."""

from collections.abc import Sequence
from dataclasses import replace

from editor.art.figures import Art, fitted
from editor.writers.binding import Booklet, ContentsLine
from editor.writers.content import SheetContent
from editor.writers.page.cover_art import illustration
from editor.writers.page.front_pages import (
    COVER_TITLE_HEIGHT,
    COVER_TITLE_SHARES,
    LINE_PITCH,
    contents_front,
    contents_pictures,
    contents_size,
    contents_width,
)
from editor.writers.page.header_footer import Furniture
from editor.writers.word_file import drawings
from editor.writers.word_file.header_footer import fields, footer, pupil_title
from editor.writers.word_file.markup import Piece, Span, gap, stacked
from editor.writers.word_file.package import WordPackage
from editor.writers.word_file.paragraphs import LEADING, Setting
from editor.writers.word_file.pouring import ListPart, pour
from editor.writers.word_file.sections import (
    WordSection,
    page_top,
    room_between,
    section_of,
    setting_for,
)


def cover_section(booklet: Booklet, package: WordPackage) -> WordSection:
    front, pictures = booklet.front, booklet.pictures
    furniture = Furniture.for_cover(front)
    setting, width = setting_for(furniture, package), furniture.width
    em, logo = setting.size, Piece()
    if front.logo:
        logo = gap(4 * em, drawings.behind(package, fitted(front.logo, 0, 0, width, 4 * em)))
    title = _cover_title(furniture, replace(setting, align="center"))
    head = page_top(furniture, setting, stacked([gap(0.05 * furniture.height), logo, title]))
    foot = footer(furniture, setting, pictures, numbered=False)
    line = replace(setting, size=round(1.3 * em), width=0.87 * width, margins=(0.13 * width, 0))
    leftwards = front.wording.right_to_left
    name = fields(replace(front, date_label=""), replace(line, leading=2, leftwards=leftwards))
    height = room_between(furniture, head, foot) - name.height - em
    art = illustration(front, pictures, width, height - em)
    body = gap(1, "".join(drawings.behind(package, placed) for placed in art))
    return section_of(furniture, [stacked([head, body, gap(height), name])], foot)


def _cover_title(furniture: Furniture, setting: Setting) -> Piece:
    """As large as fits, with no word broken."""
    front = furniture.sheet
    for share in COVER_TITLE_SHARES:
        sized = replace(setting, size=round(0.9 * share * min(setting.width, furniture.height)))
        if all(sized.lines(word, bold=True) == 1 for word in front.title.split()):
            title = pupil_title(front, setting, sized.size)
            if title.height <= COVER_TITLE_HEIGHT * furniture.height:
                return title
    return pupil_title(front, setting, setting.size)


def contents_section(
    front: SheetContent, lines: Sequence[ContentsLine], package: WordPackage
) -> WordSection:
    pictures = contents_pictures(lines)
    furniture = Furniture.for_pupil(contents_front(front, pictures))
    setting = setting_for(furniture, package)
    foot = footer(furniture, setting, pictures, numbered=True)

    def head() -> Piece:
        title = pupil_title(furniture.sheet, replace(setting, align="center"))
        return page_top(furniture, setting, stacked([gap(setting.size), title]))

    room = room_between(furniture, head(), foot)
    size = contents_size(len(lines), room)
    side = (setting.width - contents_width(size, setting.width)) / 2
    row = replace(
        setting,
        role="Contents",
        size=size,
        margins=(side + (2.6 * size if any(pictures) else 0), side),
        tabs=((setting.width - side, "right", "dot"),),
        leftwards=front.right_to_left,
    )
    rest, pages = (
        [ListPart([_row(*each, row, side) for each in zip(lines, pictures, strict=True)])],
        [],
    )
    while rest:
        body, rest = pour(rest, room, whole_page=True)
        pages.append(stacked([head(), body]))
    return section_of(furniture, pages, foot)


def _row(line: ContentsLine, art: Art | None, setting: Setting, side: float) -> Piece:
    em, floating = setting.size, ""
    spare = (LINE_PITCH - LEADING) * em / 2
    if art:
        left = setting.width - side - 2 * em if setting.leftwards else side
        floating = drawings.behind(setting.package, fitted(art, left, 0.15 * em, 2 * em, 2 * em))
    title = Span(line.title, bold=line.sheet is None)
    text = replace(setting, after=spare).paragraph([title, Span("\t"), Span(str(line.page), True)])
    # Measured with any number, so that the pages of contents do not depend on what they say.
    height = setting.lines(f"{line.title} 0000", bold=True) * LEADING * em + spare
    return stacked([gap(spare, floating), text._replace(height=height)])
