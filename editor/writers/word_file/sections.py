"""Each pupil's sheet and each key is a section, with its own paper, margins and footer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from editor.art.figures import Placed
from editor.writers.content import MARGIN, Batch, SheetContent
from editor.writers.page.blocks import Block
from editor.writers.page.extent import extent_of
from editor.writers.page.header_footer import Furniture
from editor.writers.page.page_layout import PageRoom
from editor.writers.word_file import drawings
from editor.writers.word_file.header_footer import footer, key_head, pupil_head, running_head
from editor.writers.word_file.markup import Piece, gap, stacked, twips
from editor.writers.word_file.package import WordPackage
from editor.writers.word_file.paragraphs import Setting
from editor.writers.word_file.pouring import pour
from editor.writers.word_file.sheet_body import SheetBody

_GAP = 8.0
_SLACK = 8.0  # at the foot of a page, since no two word processors set it quite alike


@dataclass(frozen=True)
class WordSection:
    """The pages of one sheet or key."""

    pages: Sequence[Piece]
    paper: tuple[float, float]
    margin: float
    footer: Piece
    starts_on_front: bool = False


def each_section(batch: Batch, package: WordPackage) -> Iterator[WordSection]:
    """The pupils' sheets, then the keys."""
    sheets = [replace(sheet, look=replace(sheet.look, two_up=False)) for sheet in batch.sheets]
    page, pupil_pages = 1, list[int | None]()
    for sheet in sheets:
        pupil_pages.append(page if batch.booklet else None)
        # Keys that are saved apart from their booklet still need its page numbers.
        if batch.pupils or batch.booklet:
            section = _pupil_section(sheet, package, batch.booklet)
            page += len(section.pages)
            if batch.pupils:
                # A booklet stays in one pupil's hands, so only its keys need a new leaf.
                yield replace(section, starts_on_front=batch.two_sided and not batch.booklet)
    for place, sheet in enumerate(sheets if batch.keys else ()):
        section = _key_section(sheet, package, batch.booklet, pupil_pages[place])
        yield replace(section, starts_on_front=batch.two_sided and place == 0)


def body_of(sections: Sequence[WordSection], package: WordPackage) -> str:
    """A section's properties go in its last paragraph, except the last section's."""
    parts = []
    for section in sections:
        first, *others = section.pages
        parts += [first.xml, *(gap(1, new_page=True).xml + page.xml for page in others)]
        properties = _properties(section, package)
        is_last = section is sections[-1]
        parts.append(gap(1).xml + properties if is_last else gap(1, section=properties).xml)
    return "".join(parts)


def _properties(section: WordSection, package: WordPackage) -> str:
    (width, height), margin = map(twips, section.paper), twips(section.margin)
    bottom = margin + twips(section.footer.height)
    foot = package.footer_id(section.footer.xml)
    turned = "landscape" if width > height else "portrait"
    return (
        f'<w:sectPr><w:footerReference w:type="default" r:id="{foot}"/>'
        f'<w:type w:val="{"oddPage" if section.starts_on_front else "nextPage"}"/>'
        f'<w:pgSz w:w="{width}" w:h="{height}" w:orient="{turned}"/>'
        f'<w:pgMar w:top="{margin}" w:right="{margin}" w:bottom="{bottom}" w:left="{margin}" '
        f'w:header="0" w:footer="{margin}" w:gutter="0"/></w:sectPr>'
    )


def _setting(furniture: Furniture, package: WordPackage) -> Setting:
    style = furniture.style
    return Setting(package, style.font, furniture.sheet.language, style.size, furniture.width)


def _pupil_section(sheet: SheetContent, package: WordPackage, numbered: bool) -> WordSection:
    furniture = Furniture.for_pupil(sheet)
    setting = _setting(furniture, package)
    owner = " · ".join(filter(None, [str(sheet.number or ""), sheet.pupil]))
    return _section(furniture, setting, pupil_head(sheet, setting), owner, numbered)


def _key_section(
    sheet: SheetContent, package: WordPackage, numbered: bool, pupil_page: int | None
) -> WordSection:
    furniture = Furniture.for_key(sheet)
    setting = _setting(furniture, package)
    head = key_head(sheet, setting, pupil_page)
    return _section(furniture, setting, head, sheet.key_caption(), numbered)


def _section(
    furniture: Furniture, setting: Setting, head: Piece, label: str, numbered: bool
) -> WordSection:
    """`label` heads the pages after the first."""
    sheet, width, is_key = furniture.sheet, furniture.width, furniture.is_key
    foot = footer(sheet, setting, is_key, numbered)

    def top(head: Piece) -> Piece:
        border = furniture.border and Placed(furniture.border, MARGIN, MARGIN, 1)
        floating = drawings.behind(setting.package, border, on_page=True) if border else ""
        return stacked([gap(1, floating), head, gap(_GAP)])

    def room_under(head: Piece) -> float:
        furniture.room(Block(width, head.height), Block(width, foot.height))  # refuses too little
        return furniture.height - head.height - foot.height - _SLACK

    look, head = replace(sheet.look, font=setting.font), top(head)
    # The first two decorations stand beside the title. The lower corners stay empty above a list
    # of pictures, as a decoration there would be taken for one of them.
    corners = sheet.decorations[2 : 4 if sheet.words.has_pictures else None]
    grid, words = sheet.grid, sheet.words
    if is_key:
        look = replace(look, large_print=False, letter_size=None)
        grid, words, corners = sheet.key_grid, sheet.key_words, ()
    room = PageRoom(width, room_under(head), extent_of(grid.frame), words, look, look.landscape)
    body, rest = SheetBody(grid, room, setting, sheet.right_to_left, corners).first_page()
    pages = [stacked([head, body])]
    while rest:
        head = top(running_head(sheet.title, label, setting))
        body, rest = pour(rest, room_under(head), whole_page=True)
        pages.append(stacked([head, body]))
    return WordSection(pages, look.page, (look.page[0] - width) / 2, foot)
