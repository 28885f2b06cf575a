"""The Word file: as python-docx reads it, and as LibreOffice sets it."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import docx
import pdfplumber
import pytest
from docx.enum.section import WD_SECTION
from docx.oxml.ns import qn
from fontTools.ttLib import TTFont

from editor.art.fonts import font_path
from editor.edits.refill import grid_of
from editor.export.formats import format_of
from editor.model.artwork import Artwork, Asset
from editor.model.book import Book
from editor.model.handout import Handout
from editor.model.job import finish
from editor.model.mask import Mask
from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from editor.writers import word_file
from editor.writers.word_file import drawings
from editor.writers.word_file.fonts import word_font
from tests.builders import at, drawn, scattered
from tests.export.office import convert
from tests.export.reading import batch_of, page_texts, restyled

pytestmark = pytest.mark.usefixtures("qapp")

PETS = drawn(
    ".CATX DOGWQ HENJZ KVBM.",
    at("cat", 0, 1, "E", clue="It purrs", picture="leopard"),
    at("the dog", 1, 0, "E", clue="It <b>barks</b> & digs", hidden="dog", picture="dog"),
    at("hen", 2, 0, "E", clue="The ___ lays", picture="hen"),
    title="Pets & <co>",
    sheet=Sheet(paper="a4", style="plain"),
)
HEBREW = drawn("בלכא דסוס גהזח טיעפ", at("כלב", 0, 2, "W"), at("סוס", 1, 3, "W"), title="חיות")
WITH_BLANK_PAGES = 'pdf:writer_pdf_Export:{"IsSkipEmptyPages":{"type":"boolean","value":"false"}}'
# Word refuses a file whose properties are not in the order of the standard's schema.
ORDERS = {
    "pPr": "pStyle pageBreakBefore numPr pBdr tabs bidi spacing ind jc textAlignment rPr sectPr",
    "rPr": "rStyle rFonts b bCs outline noProof color spacing sz szCs u bdr rtl lang",
    "tblPr": "bidiVisual tblW jc tblInd tblLayout tblCellMar",
    "tcPr": "tcW tcBorders shd vAlign",
    "tcBorders": "top left bottom right",
    "sectPr": "footerReference type pgSz pgMar pgNumType",
}


@pytest.fixture(scope="module", autouse=True)
def _small_pictures():
    """Where a picture lies matters here, and not how sharp it is."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(drawings, "_PIXELS", 0.5)
        patch.setattr(drawings, "_LEAST_PIXELS", 30)
        yield


def data_of(what, **options):
    return finish(word_file.write(batch_of(what, **options)))[0]


def opened(what, **options):
    return docx.Document(BytesIO(data_of(what, **options)))


def letters_in(table):
    return [[cell.text or None for cell in row.cells] for row in table.rows]


def texts_in(document):
    paragraphs = document.element.body.iter(qn("w:p"))
    return ["".join(t.text for t in each.iter(qn("w:t"))).strip() for each in paragraphs]


def test_the_grid_is_a_table_of_square_cells_in_the_puzzles_shape():
    grid = opened(PETS).tables[0]
    assert letters_in(grid) == [list(row) for row in PETS.grid]
    assert len({*(row.height for row in grid.rows), *(col.width for col in grid.columns)}) == 1


def test_the_authors_text_stays_text():
    texts = texts_in(opened(restyled(PETS, list_mode="clues", instruction="a\x0bb")))
    assert "Pets & <co>" in texts
    assert any("It <b>barks</b> & digs" in text for text in texts)


def test_the_part_to_look_for_is_underlined():
    runs = opened(PETS).tables[1]._tbl.xpath(".//w:r[w:rPr/w:u]")
    assert [run.text for run in runs] == ["dog"]


@pytest.mark.parametrize("mode", ["clues", "pictures", "scrambled", "initials", "count"])
def test_nothing_in_the_file_gives_a_riddle_away(mode):
    with ZipFile(BytesIO(data_of(restyled(PETS, list_mode=mode), keys=False))) as parts:
        xml = parts.read("word/document.xml").decode()
    assert "dog" not in xml
    assert not any("dog" in name for name in parts.namelist())


def test_the_key_outlines_each_word_in_its_own_colour_and_fades_the_filler():
    key = opened(restyled(PETS, colour_key=True), pupils=False)
    lines = key.element.body.xpath(".//a:ln//a:srgbClr/@val")
    assert len(set(lines) - {"000000"}) == 3
    dark = key.tables[0]._tbl.xpath(".//w:r[not(w:rPr/w:color)]/w:t/text()")
    assert "".join(dark) == "CATDOGHEN"


def test_the_rings_on_first_letters_are_not_hidden_by_a_tinted_grid():
    tinted = restyled(PETS, mark_first_letters=True, style="ocean", grid_style="cells")
    body = opened(tinted, keys=False).element.body
    assert body.xpath(".//w:tcPr/w:shd")
    assert len(body.xpath(".//wp:anchor[@behindDoc='0']//a:path")) == 3


def test_a_right_to_left_messages_blanks_start_at_the_right():
    puzzle = replace(HEBREW, message="אד חזה")
    body = opened(
        replace(puzzle, grid=grid_of(puzzle.mask, {**puzzle.letters, **puzzle.message_cells})),
        keys=False,
    ).element.body
    assert body.xpath(".//w:p[w:pPr/w:bidi][contains(., '___')]")


def test_the_file_has_a_title_and_a_language_and_no_date():
    document = opened(HEBREW)
    about = document.core_properties
    assert (about.title, about.language) == ("חיות", "he")
    assert (about.created, about.modified, about.author) == (None, None, "")
    assert set(document.styles.element.xpath(".//w:lang/@w:bidi")) == {"he"}


def test_a_list_reads_from_the_right_but_its_grid_is_not_turned_round():
    grid, words = opened(HEBREW, keys=False).tables
    assert letters_in(grid) == [list(row) for row in HEBREW.grid]
    assert not grid._tbl.xpath(".//w:bidiVisual")
    assert words._tbl.xpath(".//w:p[w:pPr/w:bidi]/w:r[w:rPr/w:rtl]/w:t/text()") == ["כלב", "סוס"]


def test_two_sided_each_pupil_and_the_keys_start_on_a_front():
    handouts = [Handout(PETS, 1, "Ann"), Handout(PETS, 2, "Bo")]
    document = opened(handouts, two_sided=True)
    starts = [section.start_type for section in document.sections]
    assert starts == [WD_SECTION.ODD_PAGE] * 3 + [WD_SECTION.NEW_PAGE]
    assert "Answer key 2 · Bo" in texts_in(document)


def test_the_footer_has_the_level_and_credits_only_the_pages_with_pictures():
    puzzle = restyled(PETS, pictures=True, footer="Year 2")
    sections = opened([Handout(puzzle, level="core")]).sections
    pupil, key = (" ".join(p.text for p in each.footer.paragraphs) for each in sections)
    assert pupil.startswith("Year 2 ▲\t")
    assert "OpenMoji" in pupil
    assert key.strip() == "Year 2"


def test_a_set_stores_each_picture_once():
    puzzle = restyled(PETS, pictures=True)
    with ZipFile(BytesIO(data_of([Handout(puzzle, n) for n in (1, 2, 3)]))) as parts:
        assert sum(name.endswith(".png") for name in parts.namelist()) == 3


def test_a_teachers_font_travels_with_the_file_only_if_its_licence_allows():
    face, restricted = TTFont(BytesIO(font_path("atkinson").read_bytes())), BytesIO()
    face["OS/2"].fsType = 2
    face.save(restricted)
    assert word_font(Asset("font/ttf", font_path("atkinson").read_bytes())).data
    assert word_font(Asset("font/ttf", restricted.getvalue())) == ("Atkinson Hyperlegible", b"")


def test_two_to_a_page_is_said_to_be_left_out():
    said = format_of(Path("a.docx")).leaves_out(restyled(PETS, two_up=True))
    assert said == "A .docx file leaves out the second copy on each page."


@pytest.mark.parametrize(
    "puzzle",
    [
        restyled(PETS, list_mode="clues", word_bank=True, pictures=True, grid_style="cells"),
        restyled(PETS, list_mode="trace", style="colouring", landscape=True, grid_numbers=True),
        restyled(HEBREW, style="ocean", colour_key=True, key_positions=True),
    ],
)
def test_properties_are_in_the_order_that_word_demands(puzzle):
    document = opened([Handout(puzzle, 1, "Ann", "core")])
    for name, order in ORDERS.items():
        for root in (document.element, document.styles.element):
            for element in root.iter(qn(f"w:{name}")):
                places = [order.split().index(child.tag.split("}")[1]) for child in element]
                assert places == sorted(set(places))
    for cell in document.element.iter(qn("w:tc")):
        assert cell[-1].tag == qn("w:p")
    numbers = document.element.xpath(".//wp:docPr/@id")
    assert len(set(numbers)) == len(numbers)


def _words(count, clue=""):
    texts = (f"{a}{b}{c}" for a in "bdlmr" for b in "aeiou" for c in ("zzy", "kk", "vven", "x"))
    return [
        Entry(text, f"{clue} {text[::-1]}") for text, _ in zip(texts, range(count), strict=False)
    ]


def _samples():
    """Puzzles whose sheets should each take one page."""
    clue = "Something that you might see in the night sky if it is dark and clear, like a"
    small = scattered(
        [e._replace(placement=None) for e in PETS.entries], Mask.full(6, 6), title="Six"
    )
    large = scattered(_words(40), Mask.full(30, 30), title="Thirty")
    clued = scattered(_words(20, clue), title="Clues", message="well done")
    samples = {}
    for paper in ("a4", "letter"):
        samples[f"small-{paper}"] = restyled(small, paper=paper, pictures=True, style="notebook")
        samples[f"large-{paper}"] = restyled(large, paper=paper)
        samples[f"clues-{paper}"] = restyled(clued, paper=paper, list_mode="clues", footer="Y5")
    samples["boxes"] = restyled(small, list_mode="pictures", answer_space="boxes", word_bank=True)
    samples["trace"] = restyled(small, list_mode="trace", pictures=True, landscape=True)
    samples["hebrew"] = restyled(HEBREW, landscape=True, grid_numbers=True)
    samples["drawing"] = replace(PETS, artwork=Artwork(-3, -2, 10, 9, "pig"))
    return samples


@pytest.fixture(scope="module")
def printed(tmp_path_factory, qapp):
    """The PDF that LibreOffice makes of each sample."""
    folder = tmp_path_factory.mktemp("word")
    files = {name: data_of(puzzle) for name, puzzle in _samples().items()}
    long = scattered(_words(90, "A clue of some length about a"), Mask.full(26, 26), title="Long")
    files["long"] = data_of(restyled(long, list_mode="clues", paper="a4"), keys=False)
    full = scattered(_words(8), Mask.full(8, 8), sheet=Sheet(paper="a4"))
    pupils = [Handout(full, 1, "Ann"), Handout(restyled(full, footer="Year 2"), 2, "Bo")]
    files["two-sided"] = data_of(pupils, two_sided=True)
    for name, data in files.items():
        (folder / f"{name}.docx").write_bytes(data)
    convert(sorted(folder.glob("*.docx")), WITH_BLANK_PAGES, folder)
    return {name: (folder / f"{name}.pdf").read_bytes() for name in files}


def first_page(pdf):
    return pdfplumber.open(BytesIO(pdf)).pages[0]


def test_a_sheet_is_one_page_and_its_key_another(printed):
    sheets = {name: page_texts(printed[name]) for name in printed.keys() - {"long", "two-sided"}}
    assert {name: len(pages) for name, pages in sheets.items()} == dict.fromkeys(sheets, 2)
    assert "Answerkey" in sheets["small-a4"][1]
    assert round(first_page(printed["small-letter"]).height) == 792


def test_printed_on_two_sides_nothing_is_on_the_back_of_a_pupils_sheet(printed):
    texts = page_texts(printed["two-sided"])
    assert [bool(text) for text in texts] == [True, False, True, False, True, True]
    assert "Year2" in texts[2]


def test_a_long_list_goes_on_overleaf_under_its_title(printed):
    texts = page_texts(printed["long"])
    assert len(texts) > 1
    assert all(text.startswith("Long") for text in texts[1:])
    assert " ".join(texts).count("length") == 90


def test_the_drawing_lies_exactly_behind_its_letters(printed):
    page = first_page(printed["drawing"])
    (picture,) = page.images
    middles = {c["text"]: ((c["x0"] + c["x1"]) / 2, c["matrix"][5]) for c in page.chars}
    (x, baseline), side = middles["W"], middles["Q"][0] - middles["W"][0]
    assert baseline - middles["J"][1] == pytest.approx(side, abs=0.2)
    # The middle of the drawing's box is two cells across and two and a half down.
    assert (picture["x0"] + picture["x1"]) / 2 == pytest.approx(x - 1.5 * side, abs=1)
    capital = 0.7 * 0.62 * side
    assert (picture["y0"] + picture["y1"]) / 2 == pytest.approx(
        baseline + capital / 2 - side, abs=1.5
    )
    assert "Lexend" in page.chars[0]["fontname"]


def test_a_booklets_pages_are_numbered_and_each_key_names_its_page():
    document = opened([Handout(PETS), Handout(PETS)], book=Book(), pupils=False)
    assert {"Answer key · page 1", "Answer key · page 2"} <= set(texts_in(document))
    assert document.sections[0].footer._element.xpath(".//w:fldSimple/@w:instr") == ["PAGE"]
