import re

import pytest

from editor.files.themes import search, theme_named, themes
from editor.model.blocked import Rudeness, as_read, block_list
from editor.model.errors import UserError
from editor.model.language import languages
from editor.model.letters import grid_letters, tidy_text
from editor.model.puzzle import Puzzle
from editor.model.rules import Rules


def names(found):
    return [theme.name for theme in found]


def test_there_are_enough_themes_and_clues():
    assert len({theme.title for theme in themes()}) == len(themes()) >= 44
    assert sum(all(entry.clue for entry in theme.entries) for theme in themes()) >= 12


@pytest.mark.parametrize("theme", themes(), ids=names(themes()))
def test_a_theme_is_fit_for_a_puzzle(theme):
    assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", theme.name)
    assert 4 <= theme.min_age < theme.max_age <= 18
    assert theme.language in languages()
    words = [grid_letters(entry.text, theme.language) for entry in theme.entries]
    assert len(set(words)) == len(words) >= 25
    assert all(3 <= len(word) <= 15 for word in words)
    rude = block_list(Puzzle((), rules=Rules(language=theme.language))).words
    blocked = {word for word in rude if rude[word] is Rudeness.BLOCKED}
    assert not blocked & {as_read(word) for word in words}
    clues = [entry.clue for entry in theme.entries if entry.clue]
    assert len(set(clues)) in (0, len(words))
    for entry in theme.entries:
        assert (entry.text, entry.clue) == (tidy_text(entry.text), tidy_text(entry.clue))
        assert entry.text.casefold() not in entry.clue.casefold()


def test_themes_hold_what_their_names_promise():
    assert len(theme_named("us-states").entries) == 50
    assert {len(entry.text) for entry in theme_named("three-letter-words").entries} == {3}
    assert {theme.language for theme in themes()} == {"en", "es", "fr", "de"}


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("SEA creat", "sea-creatures"),
        ("planets", "space"),
        ("fall", "autumn"),
        ("narwhal", "sea-creatures"),
    ],
)
def test_search_looks_at_titles_then_keywords_then_words(query, first):
    assert search(query)[0].name == first


def test_search_ignores_accents_and_filters_by_age():
    assert {theme.language for theme in search("espanol")} == {"es"}
    assert search("") == list(themes())
    assert search("zzz") == []
    assert "three-letter-words" in names(search("", age=4))
    assert "elements" not in names(search("science", age=7))


@pytest.mark.parametrize("name", ["human-body", "Human Body", "THE HUMAN BODY"])
def test_a_theme_is_found_by_name_or_title(name):
    assert theme_named(name).name == "human-body"


@pytest.mark.parametrize(
    ("name", "near"), [("spaec", "space"), ("ocean", "sea-creatures"), ("zzz", "ancient-egypt")]
)
def test_an_unknown_theme_suggests_others(name, near):
    with pytest.raises(UserError, match=near):
        theme_named(name)
