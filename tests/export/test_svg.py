import random
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
import resvg_py
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from editor.export.edition import ONE_SHEET, Edition
from editor.export.formats import format_of
from editor.export.request import ExportRequest, preview_pdf
from editor.model.job import finish
from editor.model.sheet import Sheet
from editor.writers.png import page_images
from tests.builders import scattered
from tests.export.likeness import difference, illustrated, pixels

SVG = "{http://www.w3.org/2000/svg}"
pytestmark = pytest.mark.usefixtures("qapp")


def files_of(puzzle, edition=ONE_SHEET):
    path = Path("out.svg")
    request = ExportRequest(puzzle, format_of(path), edition)
    files = finish(request.files(finish(request.handouts(random.Random(1))).handouts, path))
    return {path.name: data for path, data in files.items()}


def texts_of(data):
    return [each.text for each in ElementTree.fromstring(data).iter(f"{SVG}text")]


def by_qt(data, size):
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill("red")
    with QPainter(image) as painter:
        QSvgRenderer(data).render(painter)
    return image


def by_resvg(data, size):
    svg = data.decode()
    return bytes(resvg_py.svg_to_bytes(svg, width=size.width(), dpi=96, skip_system_fonts=True))


@pytest.mark.parametrize("render", [by_qt, by_resvg])
def test_it_looks_as_the_pdf_does(render):
    puzzle = illustrated(two_up=True, colour_key=True)
    pages = page_images(finish(preview_pdf(puzzle)), 100)
    for page, data in zip(pages, files_of(puzzle).values(), strict=True):
        assert difference(pixels(page), pixels(render(data, page.size()))) < 0.0001


@pytest.mark.parametrize(
    ("sheet", "size"),
    [
        (Sheet(paper="a4"), ("210mm", "297mm")),
        (Sheet(paper="letter", landscape=True), ("279.4mm", "215.9mm")),
    ],
)
def test_it_has_its_true_size(sheet, size):
    root = ElementTree.fromstring(files_of(scattered(["comet"], sheet=sheet))["out.svg"])
    assert (root.get("width"), root.get("height")) == size


def test_the_words_are_text_and_the_authors_text_stays_text():
    title = '</title><script>&amp; "x"'
    puzzle = scattered(["comète", "étoile filante"], title=title)
    puzzle = replace(puzzle, rules=replace(puzzle.rules, language="fr"))
    data = files_of(puzzle)["out.svg"]
    root = ElementTree.fromstring(data)
    assert root.findtext(f"{SVG}title") == title
    assert root.get("{http://www.w3.org/XML/1998/namespace}lang") == "fr"
    assert {title, "comète", "étoile filante"} <= set(texts_of(data))
    assert "".join("".join(row) for row in puzzle.grid) in "".join(texts_of(data))
    tags = {each.tag.removeprefix(SVG) for each in root.iter()}
    assert tags == {"svg", "title", "rect", "g", "path", "text"}


def test_a_set_is_a_file_a_page_with_no_blank_ones():
    puzzle = scattered(["comet", "orbit"], sheet=Sheet(two_sided=True))
    files = files_of(puzzle, Edition(pupils=("Ann", "Bo")))
    assert list(files) == ["out.svg", "out-2.svg", "out-key.svg"]
    assert any("Bo" in text for text in texts_of(files["out-2.svg"]))
