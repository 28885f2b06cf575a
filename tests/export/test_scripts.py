from dataclasses import replace

import pytest
from PySide6.QtGui import QFontDatabase, QImage

from editor.art.fonts import FONT_NAMES, font_path
from editor.export.edition import Edition
from editor.export.request import ExportRequest
from editor.model.errors import UserError
from editor.model.mask import Mask
from editor.model.rules import Rules
from editor.model.sheet import Sheet
from editor.writers.page.text_runs import lettered
from editor.writers.png import page_images
from tests.builders import at, drawn, scattered
from tests.export.reading import (
    blanks,
    find,
    grid_on,
    notes_on,
    pages_of,
    pdf_of,
    text_of,
    unprintable,
)

pytestmark = pytest.mark.usefixtures("qapp")

UNASSIGNED = "\u0378"


def need(script):
    if not QFontDatabase.families(QFontDatabase.WritingSystem[script]):
        pytest.skip(f"no font on this computer has {script}")


@pytest.mark.parametrize("font", FONT_NAMES)
def test_qt_knows_each_font_by_its_name(font):
    loaded = QFontDatabase.addApplicationFont(str(font_path(font)))
    assert FONT_NAMES[font] in QFontDatabase.applicationFontFamilies(loaded)


@pytest.mark.parametrize("font", FONT_NAMES)
@pytest.mark.parametrize("word", ["żółć", "Việt", "σκύλος", "ёжик"])
def test_latin_greek_and_cyrillic_are_real_text_in_one_font(font, word):
    puzzle = scattered([word], Mask.full(7, 7), title=word, sheet=Sheet(font=font))
    (page,) = pages_of(puzzle, keys=False)
    assert text_of(page).count(word) == 2
    assert len({char["fontname"] for char in grid_on(page, puzzle).values()}) == 1


@pytest.mark.parametrize(
    ("script", "word"),
    [
        ("Hebrew", "חתול"),
        ("Arabic", "حصان"),
        ("Devanagari", "विद्यालय"),
        ("Thai", "ผีเสื้อ"),
        ("Japanese", "うさぎ"),
        ("Korean", "고양이"),
        ("Latin", "ọ̀rẹ́"),
    ],
)
def test_other_scripts_leave_ink_in_every_cell(script, word):
    need(script)
    puzzle = scattered([word], Mask.full(5, 5), title=f"{word} 1")
    assert unprintable(puzzle) == []
    pdf = pdf_of(puzzle, keys=False)
    assert pdf == pdf_of(puzzle, keys=False)
    frame = max(pages_of(puzzle, keys=False)[0].curves, key=lambda curve: curve["width"])
    image = next(page_images(pdf, 72)).convertToFormat(QImage.Format.Format_RGBX8888)
    pitch = frame["width"] / 5
    looks = {}
    for (row, col), letter in puzzle.letters.items():
        x, y = round(frame["x0"] + col * pitch), round(frame["top"] + row * pitch)
        inside = image.copy(x + 5, y + 5, int(pitch) - 10, int(pitch) - 10)
        reds = bytes(inside.constBits())[::4]
        looks.setdefault(letter, 255 * len(reds) - sum(reds))
    assert min(looks.values()) > 0
    assert len(set(looks.values())) == len(looks)  # boxes would all be alike


def glyphs(text, leftwards=False):
    return [glyph for _, _, glyph in lettered(text, "lexend", leftwards).glyphs]


def test_hebrew_runs_leftwards_and_numbers_in_it_do_not():
    need("Hebrew")
    alef, bet = glyphs("א") + glyphs("ב")
    one, two = glyphs("א 1", True)[0], glyphs("א 2", True)[0]
    assert glyphs("אב 12", True) == [one, two, bet, alef]


def test_arabic_letters_join():
    need("Arabic")
    assert glyphs("ع", True)[0] not in glyphs("ععع", True)


def test_a_right_to_left_sheet_mirrors_its_list_but_not_its_grid_or_english_labels():
    entries = at("cat", 0, 0, "E"), at("dog", 1, 0, "E")
    puzzle = drawn("CAT DOG OHI", *entries, message="I ho", rules=Rules(language="he"))
    (page,) = pages_of(puzzle, keys=False)
    chars = grid_on(page, puzzle)
    assert chars[0, 0]["x0"] < chars[0, 2]["x0"]
    assert find(page, "Name")["x0"] < find(page, "Date")["x0"]
    tick_box = min(page.curves, key=lambda c: abs(c["top"] - find(page, "dog")["top"]))
    assert tick_box["x0"] > find(page, "dog")["x1"]
    left, middle, right = sorted(line["x0"] for line in blanks(page)[-3:])
    assert right - middle > middle - left + 5


def test_right_to_left_labels_are_mirrored():
    need("Hebrew")
    sheet = Sheet(name_label="שם", date_label="")
    (page,) = pages_of(drawn("CAT DOG OHI", rules=Rules(language="he"), sheet=sheet), keys=False)
    name_line = min(page.lines, key=lambda line: line["top"])
    assert name_line["x0"] > page.width / 3


def test_a_character_in_no_font_is_named_and_refused():
    puzzle = drawn("CAT XYZ ZYX", title=f"Pets {UNASSIGNED}")
    assert unprintable(puzzle) == [UNASSIGNED]
    assert "U+0378" in notes_on(puzzle)[0]
    with pytest.raises(UserError, match=f"{UNASSIGNED}.*in the title"):
        ExportRequest(puzzle)
    with pytest.raises(UserError, match=f"{UNASSIGNED}.*in the class list"):
        ExportRequest(replace(puzzle, title=""), edition=Edition(pupils=(UNASSIGNED,)))


def test_text_that_is_not_printed_is_no_obstacle():
    puzzle = drawn("CAT XYZ ZYX", at("cat", 0, 0, "E", clue=UNASSIGNED))
    assert unprintable(puzzle) == []
    assert unprintable(replace(puzzle, sheet=Sheet(list_mode="clues"))) == [UNASSIGNED]
