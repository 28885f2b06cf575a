"""All that a sheet says around its words is in their language."""

import re
from dataclasses import replace
from string import Formatter
from typing import get_args

import pytest

from editor.art.pictures import picture_art
from editor.model import listing
from editor.model.book import Book
from editor.model.handout import Handout
from editor.model.language import languages
from editor.model.rules import Rules
from editor.model.sheet import ListMode, Sheet
from editor.writers.screen_lines import credit_for
from tests.builders import at, drawn, scattered
from tests.export.reading import page_texts, pdf_of, restyled, text_file_of

ENGLISH = languages()["en"]
FARM = drawn(
    "VACA OCAX ZZZZ",
    at("vaca", 0, 0, "E", clue="Muge", picture="duck"),
    at("oca", 1, 0, "E", bonus=True),
    rules=Rules(language="es"),
    sheet=Sheet(paper="a4", key_positions=True, pictures=True),
)


def shape_of(language):
    return {
        (table, key): {field for _, field, _, _ in Formatter().parse(text) if field}
        for table, texts in language.printed.items()
        for key, text in texts.items()
    }


def test_every_language_has_every_phrase_with_the_same_fields():
    for language in languages().values():
        assert shape_of(language) == shape_of(ENGLISH)
        assert len(set(language.printed["going"].values())) == 8


def test_every_kind_of_list_has_its_own_instruction_in_every_language():
    sheets = [restyled(FARM, list_mode=mode) for mode in get_args(ListMode)]
    told = {
        listing.instruction(restyled(each, wording_language=code))
        for each in sheets
        for code in languages()
    }
    assert len(told) == len(sheets) * len(languages())


def test_no_english_is_left_on_a_spanish_sheet_or_key(qapp):
    handouts = [Handout(FARM, level="support")]
    printed = "".join(page_texts(pdf_of(handouts, book=Book())))
    for text in printed, "".join(text_file_of(handouts).split()):
        assert not re.search("Name|Date|Find|Answer|Word|page|bonus|Support|row|going|Pict", text)
        assert "oca(extra)" in text
        assert "fila1,columna1,hacialaderecha" in text
    assert "Soluciones·Refuerzo·página1" in printed
    assert "Imágenes:OpenMoji" in printed


def test_the_authors_own_labels_and_choice_of_language_stand():
    assert listing.label(restyled(FARM, name_label="Alumno"), "name_label") == "Alumno"
    assert listing.label(restyled(FARM, name_label=""), "name_label") == ""
    assert listing.label(restyled(FARM, wording_language="en"), "name_label") == "Name"


def test_labels_that_format_1_filled_in_bring_the_rest_of_their_language():
    old = replace(FARM, sheet=Sheet(**languages()["de"].wording, wording_language="en"))
    assert credit_for([picture_art("duck")], listing.wording_language(old)).startswith("Bilder: ")


@pytest.mark.parametrize(
    ("words", "chosen", "code"),
    [
        ("Budapest Vilnius Oslo", "", "en"),
        ("кошка собака лошадь", "", "ru"),
        ("niño árbol pájaro ratón caballo", "", "es"),
        ("nihao xiexie zaijian", "zh", "en"),
    ],
)
def test_the_wording_follows_the_words_only_where_their_language_is_evident(words, chosen, code):
    puzzle = scattered(words.split(), rules=Rules(language=chosen))
    assert listing.wording_language(puzzle).code == code
