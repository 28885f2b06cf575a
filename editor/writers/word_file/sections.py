"""Each pupil's sheet and each key is a section, with its own paper, margins and footer."""

from collections.abc import Sequence
from dataclasses import dataclass

from editor.art.figures import Placed
from editor.writers.binding import Part
from editor.writers.content import MARGIN, SheetContent
from editor.writers.page.blocks import Block
from editor.writers.page.extent import extent_of
from editor.writers.page.header_footer import Furniture
from editor.writers.page.page_layout import PageRoom
from editor.writers.word_file import drawings
from editor.writers.word_file.header_footer import (
    footer,
    key_head,
    pictures_on,
    pupil_head,
    running_head,
)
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
    binding: float = 0

    def __len__(self) -> int:
        return len(self.pages)


def body_of(parts: Sequence[Part[WordSection]], package: WordPackage, is_pack: bool) -> str:
    """A section's properties go in its last paragraph, except the last section's."""
    xml = []
    for part in parts:
        first, *others = part.pages.pages
        xml += [first.xml, *(gap(1, new_page=True).xml + page.xml for page in others)]
        restarts = is_pack and (part.first == 1 or part is parts[0])
        properties = _properties(part, package, restarts)
        xml.append(gap(1).xml + properties if part is parts[-1] else gap(1, section=properties).xml)
    return "".join(xml)


def _properties(part: Part[WordSection], package: WordPackage, restarts: bool) -> str:
    section = part.pages
    (width, height), margin = map(twips, section.paper), twips(section.margin)
    bottom = margin + twips(section.footer.height)
    foot = package.footer_id(section.footer.xml)
    turned = "landscape" if width > height else "portrait"
    # Word swaps these two on even pages.
    sides = [margin + twips(section.binding), margin]
    left, right = reversed(sides) if part.front.wording.right_to_left else sides
    numbering = f'<w:pgNumType w:start="{part.first}"/>' if restarts else ""
    return (
        f'<w:sectPr><w:footerReference w:type="default" r:id="{foot}"/>'
        f'<w:type w:val="{"oddPage" if part.starts_on_front else "nextPage"}"/>'
        f'<w:pgSz w:w="{width}" w:h="{height}" w:orient="{turned}"/>'
        f'<w:pgMar w:top="{margin}" w:right="{right}" w:bottom="{bottom}" w:left="{left}" '
        f'w:header="0" w:footer="{margin}" w:gutter="0"/>{numbering}</w:sectPr>'
    )


def section_of(furniture: Furniture, pages: Sequence[Piece], foot: Piece) -> WordSection:
    look = furniture.sheet.look
    margin = (look.page[0] - look.binding - furniture.width) / 2
    return WordSection(pages, look.page, margin, foot, look.binding)


def page_top(furniture: Furniture, setting: Setting, head: Piece) -> Piece:
    """The head of a page, with the style's border behind it."""
    floating = ""
    if border := furniture.border:
        placed = Placed(border, (furniture.width - border.width) / 2, MARGIN, 1)
        floating = drawings.behind(setting.package, placed, on_page=True)
    return stacked([gap(1, floating), head, gap(_GAP)])


def room_between(furniture: Furniture, head: Piece, foot: Piece) -> float:
    width = furniture.width
    furniture.room(Block(width, head.height), Block(width, foot.height))  # refuses too little
    return furniture.height - head.height - foot.height - _SLACK


def setting_for(furniture: Furniture, package: WordPackage) -> Setting:
    style = furniture.style
    return Setting(package, style.font, furniture.sheet.language, style.size, furniture.width)


def pupil_section(sheet: SheetContent, package: WordPackage, numbered: bool) -> WordSection:
    furniture = Furniture.for_pupil(sheet)
    setting = setting_for(furniture, package)
    owner = " · ".join(filter(None, [str(sheet.number or ""), sheet.pupil]))
    return _section(furniture, setting, pupil_head(sheet, setting), owner, numbered)


def key_section(
    sheet: SheetContent, package: WordPackage, numbered: bool, pupil_page: int | None
) -> WordSection:
    furniture = Furniture.for_key(sheet)
    setting = setting_for(furniture, package)
    head = key_head(sheet, setting, pupil_page)
    return _section(furniture, setting, head, sheet.key_caption(), numbered)


def _section(
    furniture: Furniture, setting: Setting, head: Piece, label: str, numbered: bool
) -> WordSection:
    """`label` heads the pages after the first."""
    sheet, width, is_key = furniture.sheet, furniture.width, furniture.is_key
    foot = footer(furniture, setting, pictures_on(sheet, is_key), numbered)

    look, head = sheet.look._replace(font=setting.font), page_top(furniture, setting, head)
    # The first two decorations stand beside the title. The lower corners stay empty above a list
    # of pictures, as a decoration there would be taken for one of them.
    corners = sheet.decorations[2 : 4 if sheet.words.has_pictures else None]
    grid, words = sheet.grid, sheet.words
    if is_key:
        look = look._replace(large_print=False, letter_size=None)
        grid, words, corners = sheet.key_grid, sheet.key_words, ()
    room = PageRoom(
        width,
        room_between(furniture, head, foot),
        extent_of(grid.frame),
        words,
        look,
        look.landscape,
    )
    body, rest = SheetBody(grid, room, setting, sheet.right_to_left, corners).first_page()
    pages = [stacked([head, body])]
    while rest:
        head = page_top(furniture, setting, running_head(sheet.title, label, setting))
        body, rest = pour(rest, room_between(furniture, head, foot), whole_page=True)
        pages.append(stacked([head, body]))
    return section_of(furniture, pages, foot)
