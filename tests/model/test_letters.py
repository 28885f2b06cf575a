import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from editor.model.language import languages
from editor.model.letters import dictionary_key, grid_letters, lower_case, tidy_text, upper_case


@pytest.mark.parametrize(
    ("text", "language", "cells"),
    [
        ("ice cream", "", "I C E C R E A M"),
        ("o’clock", "", "O C L O C K"),
        ("oʼclock", "", "O C L O C K"),
        ("T-Rex", "", "T R E X"),
        ("R2D2", "", "R 2 D 2"),
        ("ñu", "", "Ñ U"),
        ("n\u0303u", "", "Ñ U"),
        ("Straße", "", "S T R A ß E"),
        ("STRAẞE", "de", "S T R A ß E"),
        ("inek", "tr", "İ N E K"),
        ("ılık", "tr", "I L I K"),
        ("inek", "", "I N E K"),
        ("ήλιος", "", "Η Λ Ι Ο Σ"),
        ("μαΐου", "", "Μ Α Ϊ Ο Υ"),
        ("ᾠδή", "", "Ὠ Δ Η"),
        ("किताब", "", "कि ता ब"),
        ("नमस्ते", "", "न म स्ते"),
        ("น้ำตก", "", "น้ำ ต ก"),
        ("დედა", "", "დ ე დ ა"),
        (unicodedata.normalize("NFD", "학교"), "", "학 교"),
        ("ﬁsh", "", "F I S H"),
        ("ｃａｔ", "", "C A T"),
        ("ｶﾞｷ", "", "ガ キ"),
        ("\ufefb", "", "ل ا"),
        ("a\u200db\ufe0f", "", "A B"),
        ("?! 🙂", "", ""),
    ],
)
def test_a_cell_is_one_perceived_capital(text, language, cells):
    assert grid_letters(text, language) == tuple(cells.split())


@pytest.mark.parametrize(
    ("text", "language", "bare"),
    [
        ("Éléphant", "fr", "ELEPHANT"),
        ("niño árbol", "es", "NIÑOARBOL"),
        ("niño", "", "NIÑO"),
        ("piñata", "en", "PINATA"),
        ("smørrebrød", "", "SMORREBROD"),
        ("żółw", "pl", "ŻÓŁW"),
        ("tiếng", "vi", "TIÊNG"),
        ("ча\u0301йник", "", "ЧАЙНИК"),
        ("がっこう", "", "がっこう"),
        ("שָׁלוֹם", "", "שלום"),
        ("أَسَد", "", "أسد"),
        ("किताब", "", "किताब"),
    ],
)
def test_dropping_accents_spares_letters_of_their_own(text, language, bare):
    assert "".join(grid_letters(text, language, True)) == bare


@pytest.mark.parametrize(("language", "drop"), [("", False), ("", True), ("tr", False)])
def test_a_cell_spelt_again_is_the_same_cell(language, drop):
    """Opening a file spells each cell again."""
    alphabets = " ".join(map(chr, [*range(0x3200), *range(0xFB00, 0x10000)]))
    cells = set(grid_letters(alphabets, language, drop))
    assert [cell for cell in cells if grid_letters(cell, language) != (cell,)] == []


@pytest.mark.parametrize("code", languages())
def test_filler_is_made_of_cells(code):
    filler = languages()[code].filler
    assert grid_letters(" ".join(filler), code, True) == filler


@given(st.text())
def test_tidy_text_is_one_settled_line(text):
    tidied = tidy_text(text)
    assert tidy_text(tidied) == tidied == tidied.strip()
    assert len(tidied.splitlines()) <= 1


def test_changes_of_case():
    assert lower_case("ΣΚΥΛΟΣ") == "σκυλος"
    assert lower_case("IŞIK İNEK", "tr") == "ışık inek"
    assert upper_case("Straße, t-rex") == "STRAßE, T-REX"
    assert upper_case("می\u200cروم") == "می\u200cروم"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "7up apple éclair Egg zoo"),
        ("es", "nube nuez ñandú oso"),
        ("de", "Apfel Ärger Arm Straße Strom"),
        ("pl", "las lód łąka mama"),
        ("tr", "ılık ışık inek"),
        ("ru", "еда ёж жук"),
        ("ja", "あめ イヌ うし"),
    ],
)
def test_dictionary_order(code, words):
    ordered = sorted(set(words.split()), key=lambda w: dictionary_key(w, languages()[code]))
    assert ordered == words.split()
