import pytest
from hypothesis import given
from hypothesis import strategies as st

from editor.model.errors import UserError
from editor.model.language import languages
from editor.model.letters import dictionary_key, grid_letters, plain
from editor.model.rules import Rules
from editor.model.spelling import read_alphabet, read_tiles, spell_text, spell_word, with_language

PHONICS = Rules(tiles=("sh", "CH", "ee", "igh", "ea", "ear"))


@pytest.mark.parametrize(
    ("text", "rules", "cells"),
    [
        ("sheep", PHONICS, "SH EE P"),
        ("Night", PHONICS, "N IGH T"),
        ("beach", PHONICS, "B EA CH"),
        ("hear", PHONICS, "H EAR"),
        ("ear", PHONICS, "E A R"),
        ("mishap", PHONICS, "M I SH A P"),
        ("mis-hap", PHONICS, "M I S H A P"),
        ("his hat", PHONICS, "H I S H A T"),
        ("llyfrgell", with_language(Rules(), "cy"), "LL Y F R G E LL"),
        ("dzsungel", with_language(Rules(), "hu"), "DZS U N G E L"),
        ("ijsje", with_language(Rules(), "nl"), "IJ S J E"),
        ("llyfr", Rules(), "L L Y F R"),
        ("fée", Rules(tiles=("ée",), drop_accents=True), "F EE"),
        ("0.5", Rules(), "0 . 5"),
        (".5", Rules(), ". 5"),
        ("−12", Rules(), "- 1 2"),
        ("-0,75", Rules(), "- 0 , 7 5"),
        ("3/4", Rules(), "3 / 4"),
        ("COVID-19", Rules(), "C O V I D 1 9"),
        ("No.10.", Rules(), "N O 1 0"),
        ("cœur", Rules(spell_out=True), "C O E U R"),
        ("Größe", Rules(spell_out=True, drop_accents=True), "G R O E S S E"),
        ("pingüino", Rules(spell_out=True, language="es"), "P I N G Ü I N O"),
    ],
)
def test_cells(text, rules, cells):
    assert " ".join(spell_word(text, rules)) == cells


@given(st.text(), st.sampled_from(["", "tr", "nl", "el"]), st.booleans())
def test_with_no_new_rule_a_text_has_the_letters_that_it_always_had(text, language, drop_accents):
    rules = Rules(language=language, drop_accents=drop_accents)
    assert spell_text(text, rules) == grid_letters(text, language, drop_accents)


def test_a_tile_keeps_all_its_letters_without_accents():
    assert (plain("SH"), plain("ÉE")) == ("SH", "EE")


def test_a_language_takes_its_own_tiles_away_with_it():
    dutch = with_language(Rules(tiles=("oe",)), "nl")
    assert dutch.tiles == ("ij", "oe")
    assert with_language(dutch, "en").tiles == ("oe",)


def test_typed_tiles_and_alphabets():
    assert read_tiles("sh, ch ee;a,sh,") == ("sh", "ch", "ee")
    assert read_alphabet("satpin") == tuple("satpin")
    assert read_alphabet("s, a, ck") == read_alphabet("s a ck") == ("s", "a", "ck")
    assert read_tiles(" ") == read_alphabet("") == ()


@pytest.mark.parametrize("text", ["a-e", "shchth"])
def test_what_cannot_be_a_tile_is_named(text):
    with pytest.raises(UserError, match=f"“{text}” cannot go in one cell"):
        read_tiles(f"sh, {text}")


@pytest.mark.parametrize(
    ("code", "order"),
    [("cy", "ci cwm chwech lori llaeth"), ("hu", "cukor csiga"), ("nl", "iets ijs in")],
)
def test_a_double_letter_sorts_as_in_the_dictionary(code, order):
    words = sorted(order.split(), key=lambda word: dictionary_key(word, languages()[code]))
    assert words == order.split()
