"""What frames a page: name and date lines, title, instruction and footer."""

from dataclasses import dataclass

from editor.art.figures import Figure
from editor.art.paths import box
from editor.export.page import symbols
from editor.export.page.blocks import (
    END,
    MIDDLE,
    NOTHING,
    Block,
    heightened,
    mirrored,
    row,
    rule,
    stack,
    widened,
)
from editor.export.page.grid_art import sheet_font
from editor.export.page.typesetting import Style, line, paragraph, wrapped
from editor.model import listing
from editor.model.errors import UserError
from editor.model.handout import Handout

_GAP = 12.0
_SMALL = 9.0
_LEAST_BODY = 0.4  # of the height


@dataclass(frozen=True)
class Furniture:
    """For one handout, on a page or half page of this size."""

    handout: Handout
    style: Style
    width: float
    height: float

    @staticmethod
    def of(handout: Handout, width: float, height: float, *, half: bool = False) -> "Furniture":
        usual, large = (10, 12) if half else (12, 14)
        size = large if handout.puzzle.sheet.large_print else usual
        return Furniture(handout, Style(sheet_font(handout.puzzle), size), width, height)

    def pupil_head(self) -> Block:
        heading = stack([self._title(2.2), self._instruction()], 0.2 * self.style.size)
        return stack([self._name_and_date(), heading], 0.8 * self.style.size)

    def key_head(self, pupil_page: int | None) -> Block:
        return stack([self._title(1.8), self.key_caption(pupil_page, self.style, self.width)])

    def running_head(self, label: str = "") -> Block:
        """For the pages after the first, and for pages of several keys."""
        return stack([self._title(1.3), _centred(label, self.style, self.width)])

    def key_caption(self, pupil_page: int | None, style: Style, width: float) -> Block:
        handout = self.handout
        label = f"{handout.puzzle.sheet.key_label} {handout.number or ''}".strip()
        page = f"page {pupil_page}" if pupil_page else ""
        text = " · ".join(filter(None, [label, handout.pupil, (handout.level or "").title(), page]))
        mark = symbols.level_mark(handout.level, style.size) if handout.level else NOTHING
        words = paragraph(text, style, width - 1.5 * mark.width, MIDDLE)
        return widened(row([words, mark], 0.4 * style.size, MIDDLE), width, MIDDLE)

    def foot(self, page: int | None, *, marked: bool) -> Block:
        """The level's mark, the author's footer and the page number."""
        style, level = Style(self.style.font, _SMALL), self.handout.level
        side = 4 * style.size
        mark = symbols.level_mark(level, style.size) if level and marked else NOTHING
        text = _centred(self.handout.puzzle.sheet.footer, style, self.width - 2 * side)
        number = line(str(page), style) if page else NOTHING
        return row([widened(mark, side), text, widened(number, side, END)], align=END)

    def room(self, head: Block, foot: Block) -> float:
        """The height left between them."""
        height = self.height - head.height - _GAP - (foot.height + _GAP if foot.height else 0)
        if height < _LEAST_BODY * self.height:
            raise UserError(
                "The title, instruction, labels and footer leave too little room for the grid. "
                "Shorten the longest of them."
            )
        return height

    def page(self, head: Block, body: Block, foot: Block) -> Block:
        top = stack([head, widened(body, self.width, MIDDLE)], _GAP)
        parts = ((0, 0, top), (0, self.height - foot.height, foot))
        page = Block(self.width, self.height, parts=parts)
        return mirrored(page) if self.handout.puzzle.language.right_to_left else page

    def _title(self, scale: float) -> Block:
        """A long title is set smaller before it takes more lines."""
        title = listing.title(self.handout.puzzle)
        for factor, most_lines in ((scale, 1), (max(0.75 * scale, 1), 2)):
            style = self.style.scaled(factor).strong
            if len(wrapped(title, style, self.width)) <= most_lines:
                return _centred(title, style, self.width)
        return _centred(title, self.style.strong, self.width)

    def _instruction(self) -> Block:
        puzzle, em = self.handout.puzzle, self.style.size
        text = paragraph(listing.instruction(puzzle), self.style, self.width, MIDDLE)
        directions = listing.directions_in_use(puzzle) if puzzle.sheet.arrows else []
        arrows = row([symbols.arrow(direction, em) for direction in directions], 0.35 * em)
        if text.width + em + arrows.width <= self.width:
            return widened(row([text, arrows], em, MIDDLE), self.width, MIDDLE)
        return widened(stack([text, arrows], 0.2 * em, MIDDLE), self.width, MIDDLE)

    def _name_and_date(self) -> Block:
        sheet, pupil, gap = self.handout.puzzle.sheet, self.handout.pupil, 1.5 * self.style.size
        badge = self._badge()
        width = self.width - (badge.width + gap if badge.width else 0)
        name = date = NOTHING
        if sheet.name_label or pupil:
            name = self._field(sheet.name_label, pupil, 0.64 * width - gap)
        if sheet.date_label:
            date = self._field(sheet.date_label, "", 0.36 * width)
        fields = row([widened(name, 0.64 * width), widened(date, 0.36 * width)], align=END)
        return row([fields, badge], gap, END)

    def _field(self, label: str, filled_in: str, width: float) -> Block:
        em = self.style.size
        words = paragraph(label, self.style, 0.6 * width)
        length = width - words.width - 0.4 * em
        written = paragraph(filled_in, self.style, length - em, MIDDLE)
        above = heightened(written, max(written.height, 1.5 * em), END)
        blank = stack([widened(above, length, MIDDLE), rule(length, 0.6)])
        return row([words, blank], 0.4 * em, END)

    def _badge(self) -> Block:
        """The copy's number."""
        if self.handout.number is None:
            return NOTHING
        number, em = line(str(self.handout.number), self.style.strong), self.style.size
        width, height = max(number.width + em, 2.2 * em), 1.6 * em
        frame = Figure((box(0.5, 0.5, width - 1, height - 1, 0.4 * em),), 0.8)
        at = ((width - number.width) / 2, (height - number.height) / 2, number)
        return Block(width, height, (frame,), (at,))


def _centred(text: str, style: Style, width: float) -> Block:
    return widened(paragraph(text, style, width, MIDDLE), width, MIDDLE)
