"""A pack on paper: its cover, contents, page numbers, bookmarks, keys and files."""

import random
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import docx
import pdfplumber
import pypdfium2
import pytest

from editor.engine.proofread import proofread
from editor.export.edition import LEVELS, Edition
from editor.export.file_names import puzzle_path
from editor.export.formats import format_of
from editor.export.request import ExportRequest
from editor.model.book import Book
from editor.model.errors import UserError
from editor.model.job import finish
from editor.model.language import languages
from editor.model.mask import Mask
from editor.model.pack import Pack
from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Rules
from editor.model.sheet import Sheet
from editor.writers.page.cover_art import card_grid
from tests.builders import at, drawn, scattered
from tests.export.reading import assert_tidy, page_texts, restyled

pytestmark = pytest.mark.usefixtures("qapp")

CAT = drawn("CATX DOGW ZVQJ", at("cat", 0, 0, "E", clue="Purrs"), at("dog", 1, 0, "E", clue="Digs"))
CLASS = Edition(pupils=("Amy", "Ben"))


def weeks(count, puzzle=CAT, **options):
    sheet = Sheet(**{"paper": "a4", **options})
    return tuple(
        replace(puzzle, title=f"Week {chr(65 + n % 26)}", sheet=sheet) for n in range(count)
    )


def files(puzzles, name="a.pdf", *, edition=None, apart=False, **book):
    pack = Pack(puzzles, "Spring", Book(**book))
    request = ExportRequest(pack, format_of(Path(name)), edition or Edition(), apart)
    made = finish(request.handouts(random.Random(1))).handouts
    return {path.name: data for path, data in finish(request.files(made, Path(name))).items()}


def texts(puzzles, **asked):
    return page_texts(files(puzzles, **asked)["a.pdf"])


def outline(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        marks = document.get_toc()
        return [(mark.level, mark.get_title(), mark.get_dest().get_index() + 1) for mark in marks]


def test_contents_bookmarks_and_keys_name_the_pages_that_the_puzzles_are_on():
    first, second = weeks(2, two_sided=True)
    entries = tuple(each._replace(clue="purr " * 199) for each in CAT.entries) * 3
    long = restyled(replace(first, entries=entries), list_mode="clues")
    pdf = files((long, second), cover=True, contents=True, keys_per_page=2)["a.pdf"]
    pages = page_texts(pdf)
    assert "Spring" in pages[0]
    assert pages[1] == pages[3] == ""
    page_b = next(n for n, text in enumerate(pages, 1) if "DateWeekB" in text)
    keys = len(pages)
    assert page_b > 6
    assert keys % 2 == 1
    assert pages[2] == f"ContentsWeekA5WeekB{page_b}Answerkey{keys}3"
    assert pages[page_b - 1].endswith(str(page_b))
    assert f"WeekBpage{page_b}" in pages[-1]
    assert outline(pdf) == [
        (0, "Spring", 1),
        (0, "Contents", 3),
        (0, "Week A", 5),
        (0, "Week B", page_b),
        (0, "Answer key", keys),
        (1, "Week A", keys),
        (1, "Week B", keys),
    ]


def test_long_contents_go_on_overleaf_and_count_their_own_pages():
    pages = texts(weeks(30, paper="a5", keys="none"), contents=True, page_numbers=False)
    assert [text.startswith("Contents") for text in pages[:3]] == [True, True, False]
    assert "WeekA3WeekB4" in pages[0]
    assert pages[1].endswith("WeekD322")


@pytest.mark.parametrize(
    ("each", "counts"), [(1, [1] * 7), (2, [2, 2, 2, 1]), (4, [4, 3]), (6, [6, 1])]
)
def test_keys_share_pages_as_asked_and_answer_their_clues(each, counts):
    keys = texts(weeks(7, list_mode="clues"), keys_per_page=each)[7:]
    assert [text.count("CATXDOGW") for text in keys] == counts
    assert [text.count("dog") for text in keys] == counts


def test_a_grid_too_large_to_read_at_six_to_a_page_takes_more_room():
    (large,) = weeks(1, scattered([Entry("horse")], Mask.full(45, 45)))
    keys = texts((large, *weeks(3)), keys_per_page=6)[4:]
    assert [text.count("page") for text in keys] == [1, 3]


@pytest.mark.parametrize(("code", "inner"), [("en", [1, 0]), ("he", [0, 1])])
def test_the_binding_margin_is_on_the_inner_side_of_facing_pages(code, inner):
    puzzles = weeks(2, paper="6x9", style="notebook", wording_language=code, keys="none")
    for page, is_left in zip(
        pdfplumber.open(BytesIO(files(puzzles, binding_margin=True)["a.pdf"])).pages,
        inner,
        strict=True,
    ):
        ink = page.curves + page.lines
        left, right = min(x["x0"] for x in ink), page.width - max(x["x1"] for x in ink)
        assert (page.width, page.height) == (432, 648)
        assert left - right == pytest.approx(24 if is_left else -24, abs=8)


def test_each_sheet_keeps_its_paper_and_the_cover_takes_the_commonest():
    puzzles = (*weeks(1, landscape=True), *weeks(2, paper="a5"))
    pdf = files(puzzles, cover=True, contents=True, keys_per_page=4)["a.pdf"]
    pages = pdfplumber.open(BytesIO(pdf)).pages
    assert [round(page.width) for page in pages] == [420, 420, 842, 420, 420, 420]
    for page in pages[1], pages[-1]:
        assert_tidy(page)


def test_a_class_gets_a_pile_for_each_puzzle_or_a_booklet_each():
    puzzles = weeks(2, scattered(["horse", "lamb"], Mask.full(7, 7)), two_sided=True)

    def order(**book):
        pages = texts(puzzles, edition=CLASS, **book)
        marks = ("Amy", "Ben", "WeekA", "WeekB", "Spring")
        return ["".join(mark[-1] for mark in marks if mark in text) for text in pages]

    assert order() == ["yA", "", "nA", "", "yB", "", "nB", "", "ynA", "ynB"]
    bound = order(by_pupil=True, cover=True)
    assert bound == ["yg", "", "yA", "yB", "ng", "", "nA", "nB", "ynA", "ynB"]


def test_a_level_is_named_on_its_key_alone():
    puzzles = weeks(2, scattered(["horse", "lamb", "hen", "cow"], Mask.full(8, 8)))
    *sheets, keys = texts(puzzles, edition=LEVELS, by_pupil=True, cover=True, keys_per_page=6)
    assert len(sheets) == 9
    assert not any("Support" in text for text in sheets)
    assert "WeekBSupport·page3" in keys


def test_word_has_the_cover_contents_small_keys_and_mirrored_margins():
    book = {"cover": True, "contents": True, "keys_per_page": 4, "binding_margin": True}
    document = docx.Document(BytesIO(files(weeks(3), "a.docx", **book)["a.docx"]))
    said = [each.text for each in document.paragraphs if each.text]
    assert said[0] == "Spring"
    assert said[2:7] == ["Contents", "Week A\t5", "Week B\t6", "Week C\t7", "Answer key\t9"]
    assert len(document.sections) == 6
    assert document.tables[-1].cell(0, 0).text == "Week C\npage 7"
    section = document.sections[2]
    assert section.left_margin.pt - section.right_margin.pt == 24
    assert document.settings.element.xpath("./w:mirrorMargins")


def test_each_puzzle_can_have_a_file_with_a_safe_name_of_its_own():
    titles = ["../up: a*b?", "../up: a*b?", "", "con. ", "é" * 200]
    puzzles = tuple(replace(CAT, title=title) for title in titles)
    assert list(files(puzzles, "a.txt", apart=True)) == [
        "a-01-up a b.txt",
        "a-02-up a b.txt",
        "a-03.txt",
        "a-04-con.txt",
        f"a-05-{'é' * 30}.txt",
    ]
    assert puzzle_path(Path("Unit 3.2.pdf"), 7, 120, "1.5").name == "Unit 3.2-007-1.5.pdf"


def test_what_cannot_be_printed_is_refused_with_its_place():
    with pytest.raises(UserError, match=r"Puzzle 2, “Odd .*U\+F0123"):
        ExportRequest(Pack((CAT, replace(CAT, title="Odd \U000f0123"))))
    with pytest.raises(UserError, match="the pack’s title"):
        ExportRequest(Pack((CAT,), "Odd \U000f0123"))


def test_the_puzzle_on_the_cover_hides_no_blocked_word_in_any_language():
    for code, language in languages().items():
        letters, _ = card_grid(language)
        rows, cols = max(letters)
        grid = tuple(tuple(letters[r, c] for c in range(cols + 1)) for r in range(rows + 1))
        assert proofread(Puzzle(grid, rules=Rules(language=code))) == [], code
