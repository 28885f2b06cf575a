"""Text as shapes, for where there are no fonts: an SVG file or a printer."""

from collections.abc import Iterator
from functools import lru_cache

from editor.art.figures import Art, Figure, Placed
from editor.art.paths import moved
from editor.writers.page.blocks import Text
from editor.writers.page.glyphs import Glyph
from editor.writers.page.text_runs import outlined

# In ems. Bold is an outline round each letter, as the variable fonts embed at regular weight only.
BOLD_PEN = 0.035
BOLD_GLYPH_PEN = 0.024  # lighter than for embedded text, or it would clog a dense script


def drawn_letters(text: Text) -> Iterator[Placed]:
    """Each glyph as a picture at its true size. Text that is not seen gives none."""
    if text.colour is None:
        return
    pen = (BOLD_PEN if text.run.font else BOLD_GLYPH_PEN) if text.bold else 0
    for right, down, glyph in outlined(text.run):
        art = _glyph_art(glyph, text.size, text.colour, pen)
        yield Placed(art, text.x + right * text.size, text.baseline + down * text.size, 1)


@lru_cache(maxsize=4096)
def _glyph_art(glyph: Glyph, size: float, colour: str, pen: float) -> Art:
    contours = tuple(moved(contour, (0, 0), size) for contour in glyph.contours)
    return Art(size, size, (Figure(contours, pen * size, colour, colour),))
