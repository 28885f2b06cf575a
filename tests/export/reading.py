"""Reads a worksheet back by position, knowing nothing of how it was laid out."""

from contextlib import closing
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pdfplumber
import pypdfium2
import pytest

from editor.export import layout_notes
from editor.export.sheet_content import content_of
from editor.model.handout import Handout
from editor.model.job import finish
from editor.model.listing import shown_letter
from editor.writers import pdf, plain_text, web_page
from editor.writers.content import Batch
from editor.writers.page.text_runs import missing
from editor.writers.png import grid_image

MARGIN = 36


def restyled(puzzle, **options):
    return replace(puzzle, sheet=replace(puzzle.sheet, **options))


def batch_of(what, **options):
    handouts = what if isinstance(what, list) else [Handout(what)]
    return Batch(tuple(map(content_of, handouts)), **options)


def pdf_of(what, **options):
    return finish(pdf.write(batch_of(what, **options)))[0]


def unprintable(puzzle):
    content = content_of(Handout(puzzle))
    return missing(content.texts(), content.look.font)


def grid_picture(puzzle):
    return grid_image(content_of(Handout(puzzle)))


def notes_on(puzzle):
    return [note.text for note in layout_notes.layout_notes(puzzle)]


def text_file_of(what, **options):
    return finish(plain_text.write(batch_of(what, **options)))[0].decode()


def web_page_of(what, **options):
    return finish(web_page.write(batch_of(what, **options)))[0].decode()


def pages_of(what, **options):
    return pdfplumber.open(BytesIO(pdf_of(what, **options))).pages


def page_texts(pdf):
    """Without spaces. Far quicker than `pages_of`, where positions do not matter."""
    with closing(pypdfium2.PdfDocument(pdf)) as pages:
        return ["".join(page.get_textpage().get_text_range().split()) for page in pages]


def text_of(page):
    """In drawing order and without spaces, so that wrapping and columns do not matter."""
    return "".join(char["text"] for char in page.chars).replace(" ", "")


def middle(thing):
    return (thing["x0"] + thing["x1"]) / 2, (thing["top"] + thing["bottom"]) / 2


def find(page, text):
    """The first character of a text on the page."""
    return [char for char in page.chars if char["text"] != " "][
        text_of(page).index(text.replace(" ", ""))
    ]


def grid_on(page, puzzle):
    """Each cell's character, having checked that they stand on a square lattice."""
    wanted = [shown_letter(puzzle, letter) for letter in puzzle.letters.values()]
    texts = [char["text"] for char in page.chars]
    starts = (at for at in range(len(texts)) if texts[at : at + len(wanted)] == wanted)
    chars = dict(zip(puzzle.letters, page.chars[next(starts) :], strict=False))
    pitch = pitch_of(chars)
    (row0, col0), (x0, y0) = next(iter(chars)), middle(next(iter(chars.values())))
    for (row, col), char in chars.items():
        expected = (x0 + (col - col0) * pitch, y0 + (row - row0) * pitch)
        assert middle(char) == pytest.approx(expected, abs=0.15 * pitch)
    return chars


def pitch_of(chars):
    left, right = min(chars, key=lambda cell: cell[1]), max(chars, key=lambda cell: cell[1])
    return (middle(chars[right])[0] - middle(chars[left])[0]) / (right[1] - left[1])


def rings(page, chars):
    """The cells inside each rounded outline that is as narrow as one line of letters."""
    pitch, found = pitch_of(chars), []
    centres = {cell: middle(char) for cell, char in chars.items()}
    for curve in page.curves:
        if sum(step[0] == "c" for step in curve["path"]) == 4 and curve["width"] > 0.6 * pitch:
            corners = [point for step in curve["path"] for point in step[1:]]
            xs, ys = zip(*corners, strict=True)
            left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
            cells = frozenset(
                cell
                for cell, (x, y) in centres.items()
                if left <= x <= right and top <= y <= bottom and _encloses(corners, (x, y))
            )
            if cells and len(cells) < len(chars):
                found.append(cells)
    return found


def _encloses(corners, point):
    x, y = point
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True)
    )
    return crossings % 2 == 1


def blanks(page):
    """Lines to write on, apart from the name and date."""
    return [
        line
        for line in page.lines
        if line["height"] == 0 and line["width"] > 11 and line["top"] > MARGIN + 30
        if line["linewidth"] in (0.6, 0.8)
    ]


def assert_tidy(page):
    """Everything is inside the margins, and no letter touches another or a line to write on."""
    for thing in page.chars + page.curves + page.lines + page.rects:
        assert MARGIN - 0.5 <= thing["x0"] <= thing["x1"] <= page.width - MARGIN + 0.5
        assert MARGIN - 0.5 <= thing["top"] <= thing["bottom"] <= page.height - MARGIN + 0.5
    squares = {}
    for thing in [char for char in page.chars if char["text"] != " "] + blanks(page):
        for across in range(int(thing["x0"] // 20), int(thing["x1"] // 20) + 1):
            for down in range(int(thing["top"] // 20), int(thing["bottom"] // 20) + 1):
                squares.setdefault((across, down), []).append(thing)
    for things in squares.values():
        for a, b in combinations(things, 2):
            assert not (("text" in a or "text" in b) and _overlap(a, b)), (a, b)


def _overlap(a, b):
    # A character's box has room for accents and tails, of which a little may be shared.
    slack = 0.12 * max(a.get("size", 0), b.get("size", 0))
    across = a["x0"] < b["x1"] - 0.1 and b["x0"] < a["x1"] - 0.1
    return across and a["top"] < b["bottom"] - slack and b["top"] < a["bottom"] - slack
