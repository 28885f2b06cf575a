from dataclasses import replace
from io import BytesIO

import pdfplumber
import pytest
from PySide6.QtCore import QLocale

from editor.export.paper import local_paper
from editor.model.mask import Mask
from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from tests.builders import at, drawn, scattered
from tests.export.reading import (
    blanks,
    find,
    grid_on,
    middle,
    notes_on,
    pages_of,
    pdf_of,
    pitch_of,
    restyled,
    rings,
    text_of,
)

pytestmark = pytest.mark.usefixtures("qapp")

PETS = drawn(
    "CATXZ DOGQZ HENZQ WYZXQ QXWZY",
    at("cat", 0, 0, "E", clue="It purrs"),
    at("dog", 1, 0, "E"),
    at("hen", 2, 0, "E", bonus=True),
    Entry("llama"),
    title="Pets",
)


@pytest.mark.parametrize(
    ("paper", "landscape", "list_mode"),
    [
        ("a4", False, "words"),
        ("a4", True, "clues"),
        ("letter", False, "clues"),
        ("letter", True, "words"),
    ],
)
def test_a_typical_puzzle_is_one_page_and_one_key(space, paper, landscape, list_mode):
    puzzle = restyled(space, paper=paper, landscape=landscape, list_mode=list_mode)
    pupil, key = pages_of(puzzle)
    assert grid_on(pupil, puzzle)[0, 0]["size"] >= 11
    assert "Answerkey" in text_of(key)
    assert notes_on(puzzle) == []


def test_the_pupil_page_gives_nothing_away(space):
    puzzle = restyled(space, list_mode="clues")
    document = pdfplumber.open(BytesIO(pdf_of(puzzle, keys=False)))
    (page,) = document.pages
    chars = grid_on(page, puzzle)
    assert (
        len({(round(c["size"], 2), c["fontname"], c["non_stroking_color"]) for c in chars.values()})
        == 1
    )
    assert rings(page, chars) == []
    told = text_of(page).replace("".join(puzzle.letters.values()), "") + str(document.metadata)
    assert [e.text for e in puzzle.entries if e.text.lower() in told.lower()] == []
    assert len(blanks(page)) == 20


def test_bonus_words_are_only_in_the_key_and_waiting_words_nowhere():
    pupil, key = map(text_of, pages_of(restyled(PETS, list_mode="clues")))
    assert "Itpurrs" in pupil
    assert "dog" in pupil
    assert not any(word in pupil for word in ("cat", "llama"))
    assert "hen" not in pupil.replace("then", "")
    assert "Itpurrscat" in key
    assert "hen(bonus)" in key
    assert "llama" not in key


def test_the_key_fades_the_filler_and_has_colour_only_if_asked(space):
    (plain,), (coloured,) = (
        pages_of(restyled(space, colour_key=colour), pupils=False) for colour in (False, True)
    )
    black = {c for c, char in grid_on(plain, space).items() if not any(char["non_stroking_color"])}
    assert black == set(space.covered)
    assert all(len(set(curve["stroking_color"])) == 1 for curve in plain.curves)
    assert len({curve["stroking_color"] for curve in coloured.curves}) > 10


def test_first_letters_of_listed_words_can_be_marked():
    (page,) = pages_of(restyled(PETS, mark_first_letters=True), keys=False)
    assert rings(page, grid_on(page, PETS)) == [{(0, 0)}, {(1, 0)}]


def test_the_count_has_a_blank_for_each_word():
    (page,) = pages_of(restyled(PETS, list_mode="count"), keys=False)
    assert "Wordstofind:2" in text_of(page)
    first, second = blanks(page)
    assert first["width"] == pytest.approx(second["width"])


def test_arrows_point_the_ways_that_words_run():
    puzzle = drawn("CAT XQO ZXP", at("cat", 0, 0, "E"), at("pot", 2, 2, "N"))
    (page,) = pages_of(puzzle, keys=False)
    shafts = [line["pts"] for line in page.lines if max(line["width"], line["height"]) < 12]
    steps = [(round((x1 - x0) / 7), round((y1 - y0) / 7)) for (x0, y0), (x1, y1) in shafts]
    assert steps == [(0, -1), (1, 0)]
    assert len(pages_of(restyled(puzzle, arrows=False))[0].lines) == len(page.lines) - 2


def test_message_blanks_are_grouped_by_word_and_the_key_has_the_answer():
    puzzle = scattered(["cat"], message="Well done, all!")
    pupil, key = pages_of(puzzle)
    lines = blanks(pupil)[-11:]
    gaps = [at for at in range(1, 11) if lines[at]["x0"] - lines[at - 1]["x1"] > 10]
    assert gaps == [4, 8]
    assert "Welldone" not in text_of(pupil)
    assert "Welldone,all!" in text_of(key)
    broken = replace(puzzle, message="Something else")
    assert not any("Hiddenmessage" in text_of(page) for page in pages_of(broken))


@pytest.mark.parametrize(
    ("style", "outlines", "sides"), [("outline", 2, 0), ("cells", 2, 8), ("letters", 0, 0)]
)
def test_a_ring_shaped_grid_in_each_style(style, outlines, sides):
    sheet = Sheet(style="plain", grid_style=style, name_label="", date_label="")
    puzzle = drawn("ABC D.E FGH", sheet=sheet)
    (page,) = pages_of(puzzle, keys=False)
    pitch = pitch_of(grid_on(page, puzzle))
    widths = sorted(round(edge["width"] / pitch) for edge in page.curves + page.rects)
    assert widths == [1, 3][:outlines]
    assert len(page.lines) == sides


def test_cells_that_touch_at_a_corner_have_separate_outlines():
    (page,) = pages_of(drawn("A.. .B. ..C", sheet=Sheet(style="plain")), keys=False)
    assert len(page.curves) == 3


def test_disabled_borders_take_no_room_and_small_plain_grids_stay_modest():
    inner = frozenset((row, col) for row in range(30, 45) for col in range(2, 17))
    puzzles = [scattered([], mask) for mask in (Mask(50, 50, inner), Mask.full(15, 15))]
    framed, bare = (pitch_of(grid_on(pages_of(p, keys=False)[0], p)) for p in puzzles)
    assert framed == pytest.approx(bare, rel=0.01)
    assert pitch_of(grid_on(pages_of(restyled(PETS, style="plain"))[0], PETS)) < 50


def test_in_landscape_the_list_is_beside_the_grid(space):
    (page,) = pages_of(restyled(space, landscape=True), keys=False)
    assert page.width > page.height
    assert find(page, "asteroid")["x0"] > grid_on(page, space)[0, 14]["x1"]


def test_two_copies_either_side_of_a_cut_line(space):
    (page,) = pages_of(restyled(space, two_up=True), keys=False)
    (cut,) = (line for line in page.lines if line["dash"] and line["dash"][0])
    assert middle(cut)[1] == pytest.approx(page.height / 2, abs=0.1)
    above = page.filter(lambda thing: thing["bottom"] < cut["top"])
    below = page.filter(lambda thing: thing["top"] > cut["top"])
    assert text_of(above) == text_of(below)
    assert find(below, "asteroid")["size"] >= 9


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_large_print_is_24_points_on_one_page(space, paper):
    puzzle = restyled(space, large_print=True, paper=paper)
    (page,) = pages_of(puzzle, keys=False)
    assert min(char["size"] for char in grid_on(page, puzzle).values()) >= 23.99
    assert notes_on(puzzle) == []


def test_the_note_on_large_print_offers_what_works(space):
    (note, *_) = notes_on(restyled(space, large_print=True, landscape=True))
    assert "turn the page to portrait" in note
    assert "Legal" not in note
    too_wide = restyled(scattered(["cat"], Mask.full(8, 20)), large_print=True, paper="a4")
    assert "16 columns" in notes_on(too_wide)[0]
    narrower = replace(too_wide, grid=tuple(row[:16] for row in too_wide.grid))
    assert "short of" not in " ".join(notes_on(narrower))


def test_tiny_letters_get_a_note():
    assert "very small" in notes_on(scattered(["cat"], Mask.full(50, 50)))[0]


def test_typed_text_stays_text():
    typed = r"<b>&amp; %s {} (a\b"
    page = pages_of(restyled(replace(PETS, title=typed), footer=typed, instruction=typed))[0]
    assert text_of(page).count(typed.replace(" ", "")) == 3


def test_the_same_puzzle_gives_the_same_bytes(space):
    first = pdf_of(space)
    pdf_of(PETS)
    assert pdf_of(space) == first
    assert b"Helvetica" not in first


@pytest.mark.parametrize(
    ("locale", "paper", "width"), [("en_US", "letter", 612), ("en_GB", "a4", 595.28)]
)
def test_paper_follows_the_locale(locale, paper, width, monkeypatch):
    monkeypatch.setenv("LC_ALL", f"{locale}.UTF-8")
    before = QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        assert local_paper() == paper
        assert pages_of(PETS)[0].width == width
    finally:
        QLocale.setDefault(before)
