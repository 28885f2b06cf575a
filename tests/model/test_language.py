import random

import pytest

from editor.model.direction import DIRECTIONS, Direction
from editor.model.errors import UserError
from editor.model.language import language_named, languages
from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Rules
from tests.authoring import SAMPLES, SPACE
from tests.school_words import PINYIN, SCHOOL_WORDS


def with_words(words, **rules):
    return Puzzle((), tuple(map(Entry, words.split())), rules=Rules(**rules))


def test_every_language_has_all_the_wording():
    assert all(x.wording.keys() == languages()["en"].wording.keys() for x in languages().values())


def test_every_language_has_words_to_try_it_with():
    assert languages().keys() == {"en", *SCHOOL_WORDS}


@pytest.mark.parametrize("code", SAMPLES)
def test_the_words_decide_the_language(code):
    assert with_words(SAMPLES[code]).language.code == code


@pytest.mark.parametrize(("code", "pool"), [*SCHOOL_WORDS.items(), ("zh", PINYIN)])
def test_short_lists_are_told_apart_and_the_right_language_stays_likely(code, pool):
    lists = [" ".join(random.Random(seed).sample(pool, 8)) for seed in range(50)]
    guesses = [with_words(words).guess for words in lists]
    assert sum(guess.language.code == code for guess in guesses) >= 45
    assert sum(languages()[code] in (g.language, *g.also_likely) for g in guesses) >= 48


def test_a_chosen_language_is_not_doubted():
    guess = with_words("chat chien table orange train", language="nl").guess
    assert (guess.language.code, guess.is_sure, guess.also_likely) == ("nl", True, ())


def test_kana_make_characters_japanese():
    assert with_words("先生 学校 花火 図書館 ねこ").language.code == "ja"


@pytest.mark.parametrize("borrowed", ["piñata", "café", "naïve", "Zürich", "crème-brûlée"])
@pytest.mark.parametrize("others", ["", "cake", SPACE])
def test_one_borrowed_word_leaves_a_list_english(borrowed, others):
    assert with_words(f"{borrowed} {others}").language.code == "en"


def test_one_telling_letter_is_enough_outside_the_latin_script():
    assert with_words("їжак риба вода").language.code == "uk"


@pytest.mark.parametrize("words", ["", "123 456", "แมว หมา"])
def test_english_stands_in_where_no_language_fits(words):
    assert with_words(words).language.code == "en"


def test_a_guessed_language_never_respells_a_word():
    assert with_words(SAMPLES["tr"]).spell("inek") == tuple("INEK")
    assert with_words("cat", language="tr").spell("inek") == tuple("İNEK")


def test_a_language_is_found_by_code_or_name():
    assert {language_named(name).code for name in ("es", "ES_mx", " Spanish ")} == {"es"}
    with pytest.raises(UserError, match=r"no language “xx”.*en, es"):
        language_named("xx")


@pytest.mark.parametrize("code", ["he", "ar"])
def test_forwards_is_leftwards_in_hebrew_and_arabic(code):
    def ways(directions):
        return {d.value for d in with_words(SAMPLES[code], directions=directions).directions}

    assert ways("easy") == {"W", "S"}
    assert ways("medium") == {"W", "S", "SW", "NW"}
    assert ways((Direction.E,)) == {"E"}


def test_directions_turn_and_mirror():
    for way in DIRECTIONS:
        assert (way.opposite.row_step, way.opposite.col_step) == (-way.row_step, -way.col_step)
        assert (way.mirrored.row_step, way.mirrored.col_step) == (way.row_step, -way.col_step)
        assert way.axis == way.opposite.axis != way.turned(1).axis
