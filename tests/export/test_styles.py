from dataclasses import replace
from io import BytesIO

import pdfplumber
import pytest
from PIL import Image

from editor.art.fonts import font_path
from editor.art.openmoji import CREDIT
from editor.art.own_pictures import asset_from
from editor.art.pictures import is_known
from editor.art.qt_painting import qt_path
from editor.art.styles import STYLES, suited_style
from editor.edits.grid_shape import apply_drawing
from editor.export.layout_notes import layout_notes
from editor.export.sheet_content import content_of
from editor.files.sheet_assets import read_font
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.mask import Mask
from editor.model.rules import Rules
from editor.model.sheet import Sheet
from editor.writers.page.glyphs import shaped_latin
from editor.writers.page.qt_text import shaped_by_qt
from editor.writers.page.text_runs import lettered
from editor.writers.png import page_images, png_bytes
from tests.builders import scattered
from tests.export.reading import (
    MARGIN,
    assert_tidy,
    grid_on,
    notes_on,
    pages_of,
    pdf_of,
    restyled,
    text_of,
)

pytestmark = pytest.mark.usefixtures("qapp")
DECORATED = [style.name for style in STYLES if style.is_decorated]
WORDS = ["cow", "pig", "hen", "duck", "goat"]


def farm(mask=None, **options):
    return scattered(
        WORDS, mask or Mask.full(9, 9), title="Farm", sheet=Sheet(paper="a4", **options)
    )


def picture_of(puzzle):
    (page,) = page_images(pdf_of(puzzle, keys=False), 30)
    return Image.open(BytesIO(png_bytes(page))).convert("RGB")


def has_colour(image):
    return image.convert("HSV").getchannel("S").getextrema()[1] > 8


def letter_size(puzzle):
    return grid_on(pages_of(puzzle, keys=False)[0], puzzle)[0, 0]["size"]


def test_there_are_eight_styles_with_a_border_and_each_looks_different():
    assert len(DECORATED) >= 8
    assert len({picture_of(farm(style=each.name)).tobytes() for each in STYLES}) == len(STYLES)
    assert all(is_known(name) for style in STYLES for name in style.pictures)


@pytest.mark.parametrize("style", DECORATED)
def test_each_style_has_a_black_and_white_form(style):
    assert has_colour(picture_of(farm(style=style))) == (style != "colouring")
    assert not has_colour(picture_of(farm(style=style, black_and_white=True)))


def test_a_drawn_title_can_still_be_found_and_pictures_are_credited_only_where_they_are():
    pupil, key = pages_of(farm(style="party"))
    assert_tidy(pupil)
    assert text_of(pupil).count("Farm") == 1
    assert CREDIT.replace(" ", "") in text_of(pupil)
    assert "OpenMoji" not in text_of(key) + text_of(pages_of(farm())[0])


def test_corner_pictures_never_show_a_listed_word_nor_stand_among_picture_clues():
    def corners(words, **options):
        puzzle = scattered(words, sheet=Sheet(style="sunshine", **options))
        return set(content_of(Handout(puzzle)).decorations)

    assert corners(["because", "kite", "sun"]) < corners(["because", "which", "would"])
    assert not corners(WORDS, list_mode="pictures")


def test_a_style_is_suited_to_the_words():
    assert suited_style("", ["crabs", "Whale"]).name == "ocean"
    assert suited_style("Under the sea", ["because"]).name == "ocean"
    assert suited_style("Week 4", ["because", "water", "people"]).name == "sunshine"


@pytest.mark.parametrize("size", [(6, 6), (15, 15), (20, 10), (10, 14)])
def test_the_layout_fills_the_page(size):
    (page,) = pages_of(farm(Mask.full(*size)), keys=False)
    assert max(char["bottom"] for char in page.chars) > page.height - MARGIN - 75


def test_a_small_grid_has_big_letters_and_large_print_makes_them_bigger():
    usual = letter_size(farm(Mask.full(6, 6)))
    assert usual > 45
    assert letter_size(farm(Mask.full(6, 6), large_print=True)) > 1.1 * usual


@pytest.mark.parametrize(("style", "points"), [("plain", 36), ("simple", 10), ("ocean", 18)])
def test_the_letter_size_can_be_set_in_points(style, points):
    assert letter_size(farm(style=style, letter_size=points)) == pytest.approx(points, abs=0.01)


def test_a_letter_size_that_cannot_be_had_says_what_would_help():
    (note,) = notes_on(farm(Mask.full(20, 20), letter_size=30))
    assert "short of the 30 pt that you chose" in note
    assert "13 columns" in note


def test_a_wide_grid_offers_landscape(rng):
    wide = farm(Mask.full(8, 22))
    (offer,) = layout_notes(wide)
    turned = offer.remedies[0].edit(wide, rng)
    assert turned.sheet.landscape
    assert letter_size(turned) > 1.15 * letter_size(wide)
    assert layout_notes(turned) == layout_notes(farm()) == []


def test_ten_words_in_a_drawing_have_fourteen_points_even_with_a_border_and_pictures(rng):
    words = ["horse", "rabbit", "goat", "turtle", "monkey"]
    words += ["tiger", "penguin", "whale", "lion", "spider"]
    sheet = Sheet(paper="letter", style="meadow", pictures=True)
    puzzle = apply_drawing(scattered(words, sheet=sheet, rules=Rules("easy")), "giraffe", rng)
    (pupil,) = pages_of(puzzle, keys=False)
    assert min(char["size"] for char in grid_on(pupil, puzzle).values()) >= 14


def test_a_logo_goes_on_the_pupils_page_clear_of_the_name():
    file = BytesIO()
    Image.new("RGB", (300, 100), "navy").save(file, "PNG")
    pupil, key = pages_of(farm(logo=asset_from(file.getvalue())))
    (logo,) = pupil.images
    assert logo["width"] == pytest.approx(3 * logo["height"], rel=0.02)
    assert logo["x1"] < min(char["x0"] for char in pupil.chars if char["top"] < logo["bottom"])
    assert not key.images


def test_the_teachers_own_font_is_used_and_its_text_can_be_found(tmp_path):
    own = restyled(farm(), own_font=read_font(font_path("fredoka")))
    assert picture_of(own).tobytes() != picture_of(farm()).tobytes()
    assert "duck" in text_of(pages_of(own)[0])
    (tmp_path / "hand.ttf").write_text("no font")
    with pytest.raises(UserError, match=r"Choose a \.ttf or \.otf"):
        read_font(tmp_path / "hand.ttf")


def test_a_pdf_states_its_title_and_language_and_no_date():
    puzzle = replace(farm(), title="À la ferme", rules=Rules(language="fr"))
    with pdfplumber.open(BytesIO(pdf_of(puzzle))) as pdf:
        assert pdf.metadata == {"Title": "À la ferme", "Creator": "Word Search Studio"}
        assert pdf.doc.catalog["Lang"] == b"fr"


def test_a_hole_of_one_cell_is_a_spot_and_not_a_ring_like_an_o():
    full = Mask.full(7, 7)
    (page,) = pages_of(farm(full._replace(open=full.open - {(3, 3)})), keys=False)
    x, y = page.width / 2, page.height / 2
    over_middle = [c for c in page.curves if c["x0"] < x < c["x1"] and abs(c["top"] - y) < 80]
    assert [curve["width"] < 90 for curve in over_middle if curve["fill"]] == [True]


@pytest.mark.parametrize("font", ["fredoka", "lexend", "atkinson", "noto"])
def test_latin_text_is_shaped_alike_with_and_without_qt(font):
    def edges(glyphs):
        return [side for x, y, g in glyphs for side in (x + g.left, x + g.right, y + g.top)]

    text = "Tokyo, AVA & Señor Müller"
    quick, by_qt = shaped_latin(text, font), shaped_by_qt(text, font, False)
    assert edges(quick) == pytest.approx(edges(by_qt), abs=0.1)
    for (_, _, glyph), (_, _, same) in zip(quick, by_qt, strict=True):
        ink, expected = (
            qt_path(each.contours).boundingRect().getCoords() for each in (glyph, same)
        )
        assert ink == pytest.approx(expected, abs=0.02)


def test_a_letter_that_the_title_font_lacks_is_not_built_from_parts():
    assert shaped_latin("Kuşlar", "fredoka") is None
    assert len(lettered("Kuşlar", "fredoka").glyphs) == len("Kuşlar")
