"""A pack's menu. With no script, its links lead down the page to each puzzle."""

from html import escape

from editor.art.figures import Art
from editor.writers.content import Batch, SheetContent
from editor.writers.screen_lines import credit_for
from editor.writers.web.fonts import Fonts
from editor.writers.web.pictures import Pictures


def menu(batch: Batch, pictures: Pictures) -> str:
    emblems = list(map(_emblem, batch.sheets))
    cards = "".join(
        f'<li><a href="#{place}" class="puzzle-{place}">'
        + (pictures.small(emblem) if emblem else f'<b aria-hidden="true">{place}</b>')
        + f'<bdi class="title">{escape(sheet.title)}</bdi></a>'
        for place, (sheet, emblem) in enumerate(zip(batch.sheets, emblems, strict=True), 1)
    )
    credit = escape(credit_for(emblems, batch.sheets[0].wording))
    return (
        f'<nav id="contents"><h1 class="title" dir="auto">{escape(batch.title)}</h1>'
        f'<ol>{cards}</ol><p class="credit">{credit}</p></nav>'
    )


def menu_style(batch: Batch, fonts: Fonts) -> str:
    font = fonts.for_text(batch.sheets[0].look.font, batch.title)
    title_font = fonts.for_title(batch.title) or font
    return f"#contents{{--font:{font}}}#contents h1{{--title-font:{title_font}}}"


def _emblem(sheet: SheetContent) -> Art | None:
    """A picture by which a child who cannot read knows the puzzle."""
    artwork = sheet.grid.frame.artwork
    listed = (item.picture for item in sheet.words.items)
    return next(filter(None, [*listed, artwork.art if artwork else None, *sheet.decorations]), None)
