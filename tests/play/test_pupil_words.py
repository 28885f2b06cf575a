from string import Formatter

from editor.model.language import languages
from editor.model.pupil_words import pupil_words

ENGLISH = pupil_words(languages()["en"])


def fields(words):
    return {
        name: {field for _, field, _, _ in Formatter().parse(text) if field}
        for name, text in words.texts.items()
    }


def test_every_language_says_all_that_english_does_in_its_own_words():
    for language in languages().values():
        words = pupil_words(language)
        assert fields(words) == fields(ENGLISH), language.code
        borrowed = words.texts.items() & ENGLISH.texts.items()
        assert len(borrowed) < 8 or words is ENGLISH, language.code
