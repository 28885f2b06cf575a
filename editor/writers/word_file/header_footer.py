"""What stands above and below a page's grid and list."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import cycle

from editor.art.figures import BLACK, Art, fitted
from editor.art.fonts import TITLE_FONT
from editor.model.artwork import Asset
from editor.model.letters import characters
from editor.writers.content import LEVEL_MARKS, SheetContent
from editor.writers.page.header_footer import Furniture
from editor.writers.page.text_runs import reads_leftwards
from editor.writers.screen_lines import credit_for
from editor.writers.word_file import drawings
from editor.writers.word_file.fonts import title_font_has
from editor.writers.word_file.markup import Inline, Piece, Span, gap, stacked
from editor.writers.word_file.paragraphs import Setting

_SMALL, _CREDIT = 9.0, 6.0
_LEAST_FOOTER = 16.0  # LibreOffice gives it this much in a section that starts on an odd page
# In ems.
_TITLE, _ROUND_TITLE, _KEY_TITLE, _RUNNING_TITLE = 2.2, 3.2, 1.8, 1.3
_BESIDE_TITLE = 4.4
_LOGO_HEIGHT, _LOGO_WIDTH = 3.4, 8.0
_NAME_SHARE = 0.64
_TITLE_FITS = ((1, 1), (0.85, 1), (0.7, 1), (0.6, 1), (0.5, 2))  # a share of the size, and lines
_DEEPER = 0.72  # the title's colours are meant to have a black edge, which Word's text lacks
_ARROWS = ("↖↑↗", "← →", "↙↓↘")
_PAGE_NUMBER = '<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'


def pupil_head(sheet: SheetContent, setting: Setting) -> Piece:
    em, flanks = setting.size, sheet.decorations[:2]
    side = _BESIDE_TITLE * em if flanks else 0
    between = replace(setting, align="center", margins=(1.1 * side, 1.1 * side))
    arrows = " ".join(_ARROWS[way.row_step + 1][way.col_step + 1] for way in sheet.arrows)
    told = [Span(sheet.instruction), Span("   "), Span(arrows.replace(" ", "\xa0"), is_sign=True)]
    if reads_leftwards(sheet.instruction):
        told[-1] = told[-1]._replace(text=f"\u200e{told[-1].text}")
    instruction = replace(between, role="Subtitle").paragraph(told if arrows else told[:1])
    heading = stacked(
        [pupil_title(sheet, between), instruction if sheet.instruction or arrows else Piece()]
    )
    spare = max(side - heading.height, 0) / 2
    top = 0.6 * em + max(heading.height - side, 0) / 2
    pictures = "".join(
        drawings.behind(setting.package, fitted(art, x, top, side, side))
        for art, x in zip(flanks, (0, setting.width - side), strict=False)
    )
    return stacked(
        [_name_and_date(sheet, setting), gap(0.6 * em + spare, pictures), heading, gap(spare)]
    )


def key_head(sheet: SheetContent, setting: Setting, pupil_page: int | None) -> Piece:
    centred = replace(setting, align="center", role="Subtitle")
    mark = [Span(f" {LEVEL_MARKS[sheet.level]}", is_sign=True)] if sheet.level else []
    caption = centred.paragraph([Span(sheet.key_caption(pupil_page)), *mark])
    return stacked([_title(sheet.title, centred, _KEY_TITLE).text(sheet.title, bold=True), caption])


def running_head(title: str, label: str, setting: Setting) -> Piece:
    """For the pages after the first."""
    centred = replace(setting, align="center", role="Subtitle")
    return stacked([_title(title, centred, _RUNNING_TITLE).text(title, True), centred.text(label)])


def pictures_on(sheet: SheetContent, is_key: bool) -> list[Art | None]:
    grid, words = (sheet.key_grid, sheet.key_words) if is_key else (sheet.grid, sheet.words)
    shown: list[Art | None] = [item.picture for item in words.items]
    shown += [grid.frame.artwork.art] if grid.frame.artwork else []
    return shown if is_key else [*shown, *sheet.decorations]


def footer(
    furniture: Furniture, setting: Setting, shown: Iterable[Art | None], numbered: bool
) -> Piece:
    """The author's text; then the level's mark, the artists' credit and the page number."""
    sheet, is_key = furniture.sheet, furniture.is_key
    small = replace(setting, role="Footer", size=_SMALL)
    credit = credit_for(shown, sheet.wording)
    mark = LEVEL_MARKS[sheet.level] if sheet.level and not is_key else ""
    parts: list[Span | Inline] = [Span(mark, is_sign=True), Span(f"\t{credit}", size=_CREDIT)]
    parts += [Span("\t"), Inline(_PAGE_NUMBER)] if numbered else []
    tabs = ((setting.width / 2, "center", "none"), (setting.width, "right", "none"))
    last = replace(small, tabs=tabs).paragraph([], marker=parts)
    text = replace(small, align="center").text(sheet.footer)
    whole = stacked([text, last if mark or credit or numbered else gap(1)])
    return whole._replace(height=max(whole.height, _LEAST_FOOTER))


def _title(title: str, setting: Setting, ems: float) -> Setting:
    """A long title is set smaller before it takes more lines."""
    for share, most_lines in _TITLE_FITS:
        tried = replace(setting, role="Title", size=round(max(share * ems, 1) * setting.size))
        if tried.lines(title, bold=True) <= most_lines:
            return tried
    return replace(setting, role="Title")


def pupil_title(sheet: SheetContent, setting: Setting, size: float | None = None) -> Piece:
    """In the style's lettering, at a size that suits a sheet unless one is given."""

    def sized(setting: Setting, ems: float) -> Setting:
        return replace(setting, role="Title", size=size) if size else _title(title, setting, ems)

    title, look = sheet.title, sheet.look
    if look.style.lettering == "text" or not title:
        return sized(setting, _TITLE).text(title, bold=True)
    is_round = title_font_has(title) and not isinstance(look.font, Asset)
    setting = replace(setting, font=TITLE_FONT) if is_round else setting
    setting = sized(setting, _TITLE if look.large_print else _ROUND_TITLE)
    plain = Span(title, bold=not is_round)
    if not look.colour:
        is_hollow = look.style.lettering == "outlined"
        return setting.paragraph([Span(title, hollow=True) if is_hollow else plain])
    colours = look.style.title_colours
    if look.style.lettering == "outlined":
        colours = tuple(map(_deeper, colours))
    # In other scripts a change of colour could part letters that join.
    letters = characters(title) if is_round and len(colours) > 1 else [title]
    return setting.paragraph(
        [
            plain._replace(text=text, colour=None if colour == BLACK else colour)
            for text, colour in zip(letters, cycle(colours))
        ]
    )


def _deeper(colour: str) -> str:
    """With less white in it, and a little darker."""
    parts = bytes.fromhex(colour[1:])
    white = _DEEPER * min(parts)
    return "#" + bytes(round(0.85 * (part - white) * 255 / (255 - white)) for part in parts).hex()


def _name_and_date(sheet: SheetContent, setting: Setting) -> Piece:
    em, logo = setting.size, sheet.logo
    leftwards = reads_leftwards(f"{sheet.name_label} {sheet.date_label} {sheet.instruction}")
    setting = replace(setting, leading=1.7, leftwards=leftwards)
    if logo is None:
        return fields(sheet, setting)
    scale = min(_LOGO_HEIGHT * em / logo.height, _LOGO_WIDTH * em / logo.width)
    width, height = logo.width * scale, logo.height * scale
    lines = fields(sheet, replace(setting, margins=(width + 1.5 * em, 0)))
    placed = fitted(logo, setting.width - width if leftwards else 0, 0, width, height)
    spare = max(height - lines.height, 0) / 2
    return stacked([gap(spare, drawings.behind(setting.package, placed)), lines, gap(spare)])


def fields(sheet: SheetContent, setting: Setting) -> Piece:
    """Side by side, or one under the other if a label or a name is long."""
    em, start = setting.size, setting.margins[0]
    end = setting.width - (3.5 * em if sheet.number else 0)
    middle = start + _NAME_SHARE * (end - start)
    name = [
        Span(f"{sheet.name_label} "),
        Span(f"  {sheet.pupil}\t" if sheet.pupil else "\t", underlined=True),
    ]
    name = name if sheet.name_label or sheet.pupil else []
    date = [Span(f"{sheet.date_label} "), Span("\t", underlined=True)] if sheet.date_label else []
    badge = [Span("\t"), Span(f"\xa0{sheet.number}\xa0", True, boxed=True)] if sheet.number else []

    def line(parts: list[Span], *stops: float) -> Piece:
        tabs = [(stop, "left", "none") for stop in stops]
        return replace(setting, tabs=(*tabs, (setting.width, "right", "none"))).paragraph(parts)

    has_room = (
        setting.measure(f"{sheet.name_label} {sheet.pupil}") + 3 * em < middle - start
        and setting.measure(sheet.date_label) + 3 * em < end - middle
    )
    if name and date and has_room:
        return line([*name, Span("\t"), *date, *badge], middle - 1.5 * em, middle, end - 1)
    lines = [each for each in (name, date) if each]
    if not lines:
        return line(badge) if badge else Piece()
    if (
        len(lines) > 1
        and setting.measure(f"{sheet.name_label} {sheet.pupil}") + 3 * em > end - start
    ):
        lines[1] += badge  # a full line would push it on to one of its own
    else:
        lines[0] += badge
    return stacked(line(each, end - 1) for each in lines)
