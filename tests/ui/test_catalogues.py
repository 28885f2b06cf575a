"""The four translations are whole, well formed and compiled."""

import gettext
from collections import Counter
from functools import cache
from io import BytesIO

import pytest
from babel.messages import Message
from PySide6.QtWidgets import QMenu, QMenuBar

from editor.export.formats import FORMATS
from editor.model import listing, translation
from editor.model.sheet import Sheet
from editor.ui.profile import Profile
from tests import catalogues

updated = cache(catalogues.updated)
each_language = pytest.mark.parametrize("code", catalogues.CODES)


def translated(code):
    return [m for m in updated(code) if m.id and catalogues.is_translated(m)]


def menus_in(window):
    """The English of each menu's entries."""
    menus = [*window.findChildren(QMenuBar), *window.findChildren(QMenu)]
    return [[entry.text() for entry in menu.actions()] for menu in menus]


def clashes(entries):
    keys = {text: "".join(catalogues.MNEMONIC.findall(text)).lower() for text in entries}
    counts = Counter(keys.values())
    return [text for text, key in keys.items() if key and counts[key] > 1]


@each_language
def test_every_message_is_translated(code):
    missing = [m.id for m in updated(code) if not catalogues.is_translated(m)]
    assert not missing, f"{len(missing)} are missing: see docs/languages.md"


@each_language
def test_a_translation_keeps_its_fields_and_marks(code):
    assert {m.id: found for m in translated(code) if (found := catalogues.faults(m))} == {}


@pytest.mark.parametrize(
    ("english", "german", "expected"),
    [
        ("&Save {name}…", "{name} &speichern…", []),
        ("Save {name}", "{Name} speichern", ["{fields}"]),
        ("Save {name}", "{name} speichern}", ["{fields}"]),
        ("&Save…", "Speichern", ["number of & mnemonics", "final …"]),
        ("Press <b>Enter</b>", "<b>Eingabe drücken", ["<tags>"]),
        (("a word", "{count} words"), ("{count} Wort", "{count} Wörter"), []),
        (("a word", "{count} words"), ("ein Wort", "Wörter"), ["{fields}"]),
    ],
)
def test_a_malformed_translation_is_noticed(english, german, expected):
    assert catalogues.faults(Message(english, german)) == expected


@each_language
def test_the_compiled_file_is_up_to_date(code, monkeypatch):
    fresh = gettext.GNUTranslations(BytesIO(catalogues.compiled(updated(code))))
    monkeypatch.setattr(translation, "_catalogue", None)
    monkeypatch.setattr(translation, "_language", None)
    translation.use_language(code)
    is_same = translation._catalogue._catalog == fresh._catalog
    assert is_same, "run python -m tests.catalogues"


def test_no_two_entries_of_a_menu_share_a_mnemonic(teacher):
    menus = menus_in(teacher.window)
    assert ["&File", "&Edit"] in [entries[:2] for entries in menus]
    found = [clashes(entries) for entries in menus]
    for code in catalogues.CODES:
        texts = {m.id: m.string for m in translated(code) if not m.context}
        found += [clashes([texts.get(text, "") for text in entries]) for entries in menus]
    assert list(filter(None, found)) == []


def test_word_the_product_keeps_its_name(monkeypatch):
    monkeypatch.setattr(translation, "_catalogue", None)
    monkeypatch.setattr(translation, "_language", None)
    translation.use_language("de")
    titles = {each.suffix: each.title for each in FORMATS}
    assert (titles[".docx"], titles[".png"]) == ("Word", "Bild")


def test_a_new_sheet_is_worded_in_the_windows_language_unless_another_was_chosen(
    qapp, tmp_path, monkeypatch, rng
):
    def title():
        return listing.title(profile.new_puzzle(rng))

    monkeypatch.setattr(translation, "_language", "es")
    profile = Profile(tmp_path, tmp_path)
    assert title() == "Sopa de letras"
    profile.remember(sheet=Sheet(wording_language="en"))
    assert title() == "Word Search"
