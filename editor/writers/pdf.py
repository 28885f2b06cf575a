"""Blocks into a PDF. reportlab keeps the file and its fonts; the drawing is written directly,
because its calls for each letter and curve would take most of a class set's time."""

from collections.abc import Iterable
from functools import cache, lru_cache
from io import BytesIO
from itertools import count
from typing import Any

from editor.art.figures import Art, Figure, Placed
from editor.art.fonts import Typeface
from editor.art.paths import Contour
from editor.model.job import PAUSE, Job
from editor.writers.binding import Bookmark
from editor.writers.content import MARGIN, Batch
from editor.writers.page.blocks import Block, Text, inks
from editor.writers.page.drawn_text import BOLD_GLYPH_PEN, BOLD_PEN
from editor.writers.page.glyphs import Glyph
from editor.writers.page.text_runs import Run, as_embedded, embeddable, embedded
from editor.writers.page.worksheet import each_page

_GLYPH_UNITS = 1000  # to the em
_INKS_A_STEP = 500
_MOVE, _LINE, _CURVE = "%.2f %.2f m", "%.2f %.2f l", "%.2f %.2f %.2f %.2f %.2f %.2f c"


def write(batch: Batch) -> Job[list[bytes]]:
    first = batch.sheets[0]
    pdf = Pdf(batch.title, first.language, first.look.font)
    yield from each_page(batch, pdf.add_page, pdf.add_bookmark)
    return [pdf.finished()]


class Pdf:
    """A file being made, page by page. The same pages always give the same bytes."""

    def __init__(self, title: str, language: str, font: Typeface) -> None:
        from reportlab import rl_config
        from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFString
        from reportlab.pdfgen.canvas import Canvas

        rl_config.useA85 = 0  # it only makes the file larger and slower to write
        self._file = BytesIO()
        # Without a font to start with, the file would call for Helvetica, which is not embedded.
        # reportlab's type hints wrongly ask for a number.
        name: Any = embedded(embeddable(font) or "lexend").fontName
        self._canvas = Canvas(self._file, invariant=True, initialFontName=name, lang=language)
        self._canvas.setViewerPreference("DisplayDocTitle", "true")
        # reportlab's own description of the file always has a date, so it is replaced whole.
        about = {"Title": title, "Creator": "Word Search Studio"}
        info: Any = PDFDictionary({key: PDFString(text) for key, text in about.items()})
        info.digest = lambda md5: md5.update(title.encode())
        canvas: Any = self._canvas
        canvas._doc.info = info
        self._bookmarks = count()
        self._forms: dict[tuple[Glyph, bool], str] = {}
        self._pictures: dict[Art, str] = {}
        self._seen = cache(self._coloured)  # a grid has the same few letters again and again

    def add_page(self, block: Block, margin: float = MARGIN) -> Job[None]:
        height = block.height + 2 * margin
        self._canvas.setPageSize((block.width + 2 * margin, height))
        self._canvas.addLiteral("1 J 1 j")
        for drawn, (x, y, ink) in enumerate(inks(block, margin, margin), 1):
            if drawn % _INKS_A_STEP == 0:
                yield PAUSE
            if isinstance(ink, Text):
                run, right, down, size, colour, bold = ink
                x, y = x + right, height - y - down
                if run.font and colour:
                    seen = self._seen(run, size, colour, bold)
                    self._canvas.addLiteral(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {seen} Q")
                else:
                    self._write_outlines(ink, x, y)
            elif isinstance(ink, Placed):
                self._place(ink, x + ink.x, height - y - ink.y)
            else:
                self._canvas.addLiteral(f"q 1 0 0 1 {x:.2f} {height - y:.2f} cm {_figure(ink)} Q")
        self._canvas.showPage()
        yield PAUSE

    def add_bookmark(self, bookmark: Bookmark) -> None:
        """For the page that is added next."""
        name = f"b{next(self._bookmarks)}"
        self._canvas.bookmarkPage(name)
        self._canvas.addOutlineEntry(bookmark.title, name, bookmark.depth, closed=True)

    def finished(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _place(self, placed: Placed, x: float, y: float) -> None:
        form = self._picture(placed.art)
        self._canvas.saveState()
        if placed.opacity < 1:
            self._canvas.setFillAlpha(placed.opacity)
            self._canvas.setStrokeAlpha(placed.opacity)
        self._canvas.transform(placed.scale, 0, 0, placed.scale, x, y)
        self._canvas.doForm(form)
        self._canvas.restoreState()

    def _picture(self, art: Art) -> str:
        """Each is stored once, however many pages show it."""
        from reportlab.lib.utils import ImageReader

        if art not in self._pictures:
            name = self._pictures[art] = f"p{len(self._pictures)}"
            width, height, reach = art.width, art.height, 2 * round(max(art.width, art.height))
            # With room all round, since a thick line may overhang the picture's box.
            self._canvas.beginForm(name, -reach, -reach, reach, reach)
            if art.bitmap:
                image = ImageReader(BytesIO(art.bitmap.data))
                self._canvas.drawImage(image, 0, -height, width, height, mask="auto")
            self._canvas.addLiteral(" ".join(["1 J 1 j", *map(_figure, art.figures)]))
            self._canvas.endForm()
        return self._pictures[art]

    def _write_outlines(self, text: Text, x: float, y: float) -> None:
        canvas, run = self._canvas, text.run
        self._write_unseen(text, x, y)
        if not text.colour:
            return
        colour = _rgb(text.colour)
        scale = text.size / _GLYPH_UNITS
        for right, down, glyph in run.glyphs:
            form = self._form(glyph, text.bold)
            at = f"{x + right * text.size:.2f} {y - down * text.size:.2f}"
            canvas.addLiteral(f"q {colour} rg {colour} RG {scale:.5f} 0 0 {scale:.5f} {at} cm")
            canvas.doForm(form)
            canvas.addLiteral("Q")

    def _coloured(self, run: Run, size: float, colour: str, bold: bool) -> str:
        """Embedded text at the origin."""
        rgb = _rgb(colour)
        pen = f"{rgb} RG {BOLD_PEN * size:.2f} w 2 Tr " if bold else ""
        return f"{rgb} rg {pen}{self._embedded(run, size)}"

    def _write_unseen(self, text: Text, x: float, y: float) -> None:
        """So that a viewer can find, copy and read aloud what is drawn as outlines."""
        run = as_embedded(text.run.text)
        if run and run.width and text.run.width:
            code = self._embedded(run, text.size)
            stretch = text.run.width / run.width
            self._canvas.addLiteral(f"q 3 Tr {stretch:.3f} 0 0 1 {x:.2f} {y:.2f} cm {code} Q")

    def _embedded(self, run: Run, size: float) -> str:
        text = self._canvas.beginText()
        text.setFont(str(run.font), size)
        text.textOut(run.text)
        return text.getCode()

    def _form(self, glyph: Glyph, bold: bool) -> str:
        """Each outline is stored once, however often it is used."""
        if (glyph, bold) not in self._forms:
            name = self._forms[glyph, bold] = f"g{len(self._forms)}"
            sides = (glyph.left, -glyph.bottom, glyph.right, -glyph.top)
            left, bottom, right, top = (round(side * _GLYPH_UNITS) for side in sides)
            pen, outline = round(BOLD_GLYPH_PEN * _GLYPH_UNITS), _path(glyph.contours, _GLYPH_UNITS)
            self._canvas.beginForm(name, left - pen, bottom - pen, right + pen, top + pen)
            self._canvas.addLiteral(f"1 j {pen} w {outline} B" if bold else f"{outline} f")
            self._canvas.endForm()
        return self._forms[glyph, bold]


@lru_cache(maxsize=256)
def _figure(figure: Figure) -> str:
    pen = f"{_rgb(figure.colour)} RG {figure.line:.2f} w [{figure.dash or ''}] 0 d"
    if figure.fill is None:
        return f"{pen} {_path(figure.contours)} S"
    paint = ("B" if figure.line else "f") + ("*" if figure.even_odd else "")
    return f"{pen} {_rgb(figure.fill)} rg {_path(figure.contours)} {paint}"


def _path(contours: Iterable[Contour], scale: float = 1) -> str:
    pattern, numbers = [], []
    for contour in contours:
        pattern += [_MOVE, *(_LINE if len(step) == 1 else _CURVE for step in contour[1:])]
        pattern += ["h"] if contour[0] == contour[-1] else []
        numbers += [each for step in contour for x, y in step for each in (x * scale, -y * scale)]
    return " ".join(pattern) % tuple(numbers)


@lru_cache(maxsize=64)
def _rgb(colour: str) -> str:
    return " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(colour[1:]))
