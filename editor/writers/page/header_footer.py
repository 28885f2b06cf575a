"""What frames a page: border, name and date lines, title, instruction, footer and credit."""

from typing import NamedTuple

from editor.art.borders import BAND, border
from editor.art.figures import Art, Figure, Placed
from editor.art.paths import box
from editor.model.errors import UserError
from editor.model.translation import tr
from editor.writers.content import SheetContent
from editor.writers.page import symbols
from editor.writers.page.blocks import (
    END,
    MIDDLE,
    NOTHING,
    Block,
    heightened,
    inks,
    mirrored,
    picture,
    row,
    rule,
    stack,
    widened,
)
from editor.writers.page.cover_art import plain_frame
from editor.writers.page.grid_art import grid_font
from editor.writers.page.lettering import drawn_title
from editor.writers.page.text_runs import reads_leftwards
from editor.writers.page.two_up import half_size
from editor.writers.page.typesetting import Style, line, paragraph, wrapped
from editor.writers.screen_lines import credit_for

_GAP = 12.0
_SMALL, _CREDIT = 9.0, 6.0
_LEAST_BODY = 0.4  # of the height
_INSET = BAND + 7
# In ems.
_TITLE, _DRAWN_TITLE, _TITLE_TO_COLOUR = 2.2, 3.3, 4.4
_BESIDE_TITLE = 4.4
_LOGO_HEIGHT, _LOGO_WIDTH = 3.4, 8.0


class Furniture(NamedTuple):
    """For one sheet, on a page or half page. Its size is that of the room inside any border."""

    sheet: SheetContent
    style: Style
    width: float
    height: float
    is_key: bool
    is_cover: bool = False

    @staticmethod
    def for_pupil(sheet: SheetContent) -> "Furniture":
        look = sheet.look
        width, height = half_size(look) if look.two_up else look.printable
        inset = 2 * _INSET if look.style.is_decorated else 0
        style = _text_style(sheet, 10 if look.two_up or look.is_small else 12)
        return Furniture(sheet, style, width - inset, height - inset, False)

    @staticmethod
    def for_cover(front: SheetContent) -> "Furniture":
        """A cover has a border in every style."""
        width, height = (side - 2 * _INSET for side in front.look.printable)
        return Furniture.for_pupil(front)._replace(width=width, height=height, is_cover=True)

    @staticmethod
    def for_key(sheet: SheetContent) -> "Furniture":
        return Furniture(
            sheet,
            _text_style(sheet, 10 if sheet.look.is_small else 12),
            *sheet.look.printable,
            True,
        )

    @property
    def border(self) -> Art | None:
        look = self.sheet.look
        size = self.width + 2 * _INSET, self.height + 2 * _INSET
        if look.style.is_decorated and not self.is_key:
            return border(look.style.name, *size, look.colour)
        return plain_frame(*size) if self.is_cover else None

    def pupil_head(self) -> Block:
        em, flanks = self.style.size, self.sheet.decorations[:2]
        side = _BESIDE_TITLE * em
        width = self.width - len(flanks) * (side + 0.5 * em)
        pictures = [picture(art, side, side) for art in flanks]
        title, between = self.pupil_title(width), self._instruction(width)
        below = self._instruction(self.width)
        # The instruction goes between the pictures too, unless that would cost it a line.
        middle, below = (
            (title, below)
            if below.height < between.height
            else (stack([title, between], 0.2 * em), NOTHING)
        )
        heading = row([*pictures[:1], middle, *pictures[1:]], 0.5 * em, MIDDLE)
        return stack([self._name_and_date(), stack([heading, below], 0.2 * em)], 0.8 * em)

    def key_head(self, pupil_page: int | None) -> Block:
        title = self._title(1.8, self.width)
        return stack(
            [title, self.key_caption(self.sheet.key_caption(pupil_page), self.style, self.width)]
        )

    def running_head(self, label: str = "") -> Block:
        """For the pages after the first, and for pages of several keys."""
        return stack([self._title(1.3, self.width), _centred(label, self.style, self.width)])

    def key_caption(self, text: str, style: Style, width: float) -> Block:
        level = self.sheet.level
        mark = symbols.level_mark(level, style.size) if level else NOTHING
        words = paragraph(text, style, width - 1.5 * mark.width, MIDDLE)
        return widened(row([words, mark], 0.4 * style.size, MIDDLE), width, MIDDLE)

    def foot(self, page: int | None) -> Block:
        """The level's mark, the author's footer and the page number."""
        style, level = Style(self.style.font, _SMALL), self.sheet.level
        side = 4 * style.size
        mark = symbols.level_mark(level, style.size) if level and not self.is_key else NOTHING
        text = _centred(self.sheet.footer, style, self.width - 2 * side)
        number = line(str(page), style) if page else NOTHING
        foot = row([widened(mark, side), text, widened(number, side, END)], align=END)
        # On facing pages the number is at the outer corner.
        return mirrored(foot) if page and self.sheet.look.binding and page % 2 == 0 else foot

    def name_line(self, width: float) -> Block:
        """For a cover."""
        sheet, badge, gap = self.sheet, self._badge(), self.style.size
        if not (sheet.name_label or sheet.pupil):
            return badge
        larger = self._replace(style=self.style.scaled(1.3))
        name = larger._field(sheet.name_label, sheet.pupil, width - badge.width - gap)
        return row([name, badge], gap, END)

    def room(self, head: Block, foot: Block) -> float:
        """The height left between them."""
        below = foot.height + _GAP if foot.height else 0
        height = self.height - head.height - _GAP - below - self._credit_room
        if height >= _LEAST_BODY * self.height:
            return height
        if self.sheet.look.two_up and self.sheet.look.is_small:
            raise UserError(
                tr(
                    "Two copies on so small a page leave too little room for the grid. "
                    "Put one on a page, or choose larger paper."
                )
            )
        raise UserError(
            tr(
                "The title, instruction, labels and footer leave too little room for the grid. "
                "Shorten the longest of them."
            )
        )

    def page(self, head: Block, body: Block, foot: Block) -> Block:
        if self.sheet.right_to_left:
            body = mirrored(body)
        if self._labels_read_leftwards:
            head, foot = mirrored(head), mirrored(foot)
        top = stack([head, widened(body, self.width, MIDDLE)], _GAP)
        shown = inks(top) if self._credit_room else ()
        arts = (ink.art for _, _, ink in shown if isinstance(ink, Placed))
        credit = _centred(
            credit_for(arts, self.sheet.wording), Style("lexend", _CREDIT), self.width
        )
        bottom = stack([foot, credit])
        page = Block(
            self.width, self.height, parts=((0, 0, top), (0, self.height - bottom.height, bottom))
        )
        if not self.border:
            return page
        frame = (Placed(self.border, 0, 0, 1),)
        return Block(self.border.width, self.border.height, frame, ((_INSET, _INSET, page),))

    @property
    def _credit_room(self) -> float:
        sheet = self.sheet
        pictures = [*sheet.decorations, *(item.picture for item in sheet.words.items)]
        if placed := sheet.grid.frame.artwork:
            pictures.append(placed.art)
        return 2 * _CREDIT if any(art and art.credit for art in pictures) else 0

    @property
    def _labels_read_leftwards(self) -> bool:
        """English labels stay as English is read, whichever way the words run."""
        sheet = self.sheet
        return reads_leftwards(f"{sheet.name_label} {sheet.date_label} {sheet.instruction}")

    def pupil_title(self, width: float) -> Block:
        look = self.sheet.look
        if look.style.lettering == "text":
            return self._title(_TITLE, width)
        ems = _DRAWN_TITLE if look.style.has_colour else _TITLE_TO_COLOUR
        # Large print needs the height for its grid.
        size = (_TITLE if look.large_print else ems) * self.style.size
        return widened(drawn_title(self.sheet.title, look, size, width), width, MIDDLE)

    def _title(self, scale: float, width: float) -> Block:
        """A long title is set smaller before it takes more lines."""
        title = self.sheet.title
        for factor, most_lines in ((scale, 1), (max(0.75 * scale, 1), 2)):
            style = self.style.scaled(factor).strong
            if len(wrapped(title, style, width)) <= most_lines:
                return _centred(title, style, width)
        return _centred(title, self.style.strong, width)

    def _instruction(self, width: float) -> Block:
        em = self.style.size
        text = paragraph(self.sheet.instruction, self.style, width, MIDDLE)
        arrows = row([symbols.arrow(direction, em) for direction in self.sheet.arrows], 0.35 * em)
        if text.width + em + arrows.width <= width:
            return widened(row([text, arrows], em, MIDDLE), width, MIDDLE)
        return widened(stack([text, arrows], 0.2 * em, MIDDLE), width, MIDDLE)

    def _name_and_date(self) -> Block:
        sheet, gap = self.sheet, 1.5 * self.style.size
        logo, badge = self._logo(), self._badge()
        width = self.width - sum(each.width + gap for each in (logo, badge) if each.width)
        name = date = NOTHING
        if sheet.name_label or sheet.pupil:
            name = self._field(sheet.name_label, sheet.pupil, 0.64 * width - gap)
        if sheet.date_label:
            date = self._field(sheet.date_label, "", 0.36 * width)
        fields = row([widened(name, 0.64 * width), widened(date, 0.36 * width)], align=END)
        return row([logo, row([fields, badge], gap, END)], gap, MIDDLE)

    def _field(self, label: str, filled_in: str, width: float) -> Block:
        em = self.style.size
        words = paragraph(label, self.style, 0.6 * width)
        length = width - words.width - 0.4 * em
        written = paragraph(filled_in, self.style, length - em, MIDDLE)
        above = heightened(written, max(written.height, 1.5 * em), END)
        blank = stack([widened(above, length, MIDDLE), rule(length, 0.6)])
        return row([words, blank], 0.4 * em, END)

    def _logo(self) -> Block:
        art, em = self.sheet.logo, self.style.size
        if art is None:
            return NOTHING
        scale = min(_LOGO_HEIGHT * em / art.height, _LOGO_WIDTH * em / art.width)
        return picture(art, art.width * scale, art.height * scale)

    def _badge(self) -> Block:
        """The copy's number."""
        if self.sheet.number is None:
            return NOTHING
        number, em = line(str(self.sheet.number), self.style.strong), self.style.size
        width, height = max(number.width + em, 2.2 * em), 1.6 * em
        frame = Figure((box(0.5, 0.5, width - 1, height - 1, 0.4 * em),), 0.8)
        at = ((width - number.width) / 2, (height - number.height) / 2, number)
        return Block(width, height, (frame,), (at,))


def _text_style(sheet: SheetContent, size: int) -> Style:
    return Style(grid_font(sheet.grid, sheet.look), size + 2 if sheet.look.large_print else size)


def _centred(text: str, style: Style, width: float) -> Block:
    return widened(paragraph(text, style, width, MIDDLE), width, MIDDLE)
