import subprocess
import sys

import pytest

from editor.edits.checking import spellcheck
from editor.files.themes import themes
from editor.model.job import finish

ORDINARY = ["house", "garden", "water", "table", "window"]


def misspellings(texts, language):
    return finish(spellcheck.misspellings(texts, language))


def notes(words, language="en", company=ORDINARY):
    """Each word alone among ordinary ones, so that the list as a whole is never foreign."""
    return {
        k: v for word in words.split() for k, v in misspellings([*company, word], language).items()
    }


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("recieve", "receive"),
        ("ice craem", "ice cream"),
        ("well-knwon", "well-known"),
        ("seperate", "separate"),
        ("untill", "until"),
        ("wich", "which"),
        ("elefant", "elephant"),
        ("FREIND", "FRIEND"),
        ("Becuase", "Because"),
    ],
)
def test_a_slip_gets_the_whole_text_back_in_its_own_case(typed, meant):
    assert misspellings([typed], "en") == {typed: meant}


def test_a_list_of_nothing_but_slips_is_still_checked():
    assert len(misspellings(["recieve", "freind", "seperate", "wierd"], "en")) == 4


@pytest.mark.parametrize(
    "words",
    [
        "colour favourite centre centred organise analyse travelled grey programme defence",
        "pyjamas jewellery aluminium maths mould catalogue fulfil skilful manoeuvre cosy practise",
        "axolotl quokka phoneme xylem djembe manga",
        "1066 H2O 3rd o’clock don't",
        "Freind Hanna Conner Hogwarts",
    ],
)
def test_british_rare_and_capitalised_words_and_numbers_pass(words):
    assert notes(words) == {}


def test_names_pass_where_every_word_has_a_capital():
    company = [word.title() for word in ORDINARY]
    assert notes("Hanna Mollie Harri Jayden Recieve", company=company) == {"Recieve": "Receive"}


def test_a_list_in_another_language_passes():
    assert misspellings(["gato", "perro", "leche", "verde", "libro", "madre"], "en") == {}


@pytest.mark.parametrize("language", ["he", "tr", "ru", ""])
def test_a_language_with_no_dictionary_passes(language):
    assert misspellings(["recieve"], language) == {}


def test_a_missing_accent_is_noted_but_a_plural_is_not():
    assert notes("arbol gatos", "es", ["casa", "perro"]) == {"arbol": "árbol"}


def test_a_blocked_word_is_never_suggested():
    assert "bastard" not in notes("bastrad").values()


def test_the_themes_raise_no_note():
    found = {t.name: misspellings([e.text for e in t.entries], t.language) for t in themes()}
    assert {name: noted for name, noted in found.items() if noted} == {}


def test_the_dictionary_library_waits_until_there_is_a_word():
    script = (
        "import sys; from editor.edits.checking.spellcheck import misspellings; "
        "list(misspellings([], 'en')); "
        "sys.exit('spellchecker' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_right_accents_and_english_words_in_a_foreign_list_are_left_alone():
    assert misspellings(["¿Cómo estás?", "buenos días", "gracias"], "es") == {}
    assert misspellings(["planet", "moon", "étoile", "comète", "fusée", "soleil"], "fr") == {}
