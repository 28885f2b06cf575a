"""The built-in pictures by name, and any word's picture as art."""

from collections.abc import Mapping, Sequence
from functools import cache

from editor.art.figures import Art
from editor.art.openmoji import SIDE
from editor.art.own_pictures import own_art
from editor.art.picture_book import DOUBT, LANGUAGES, Meaning, meanings
from editor.art.picture_words import key_of, senses, unaccented
from editor.art.sketches import word_picture
from editor.model.artwork import Asset

_BLANK = Art(SIDE, SIDE)


@cache
def catalogue() -> Mapping[str, Meaning]:
    """By name, with pictures of one kind together."""
    return {meaning.name: meaning for meaning in meanings() if meaning.picture}


def is_known(picture: str | Asset | None) -> bool:
    """False for no picture, and for a name from a file that this version does not have."""
    return bool(picture) and (isinstance(picture, Asset) or picture in catalogue())


def needs_colour(picture: str | Asset | None) -> bool:
    """Whether a pupil could not name it in black and white, as with a blot of red."""
    return isinstance(picture, str) and is_known(picture) and picture.endswith(" paint")


def picture_art(picture: str | Asset, colour: bool = True) -> Art:
    """The same object each time. An unknown name gives art with nothing in it."""
    if isinstance(picture, Asset):
        return own_art(picture, colour)
    if picture not in catalogue():
        return _BLANK
    return _built_in(picture, colour)


@cache
def _built_in(name: str, colour: bool) -> Art:
    return word_picture(name, catalogue()[name].source, colour)


def search(query: str, language: str = "") -> list[str]:
    """The word's own pictures, then those with a name or topic like it. All, for no query."""
    wanted = unaccented(key_of(query))
    if not wanted:
        return list(catalogue())
    codes = dict.fromkeys((language, *LANGUAGES))
    exact = [sense.meaning.picture for code in codes for sense in senses(query, code)]
    terms = _search_terms(language if language in LANGUAGES else "en")
    starting = [name for name in terms if any(term.startswith(wanted) for term in terms[name])]
    ending = [name for name in terms if any(term.endswith(wanted) for term in terms[name])]
    return list(dict.fromkeys(filter(None, exact + starting + ending)))


def with_neighbours(names: Sequence[str]) -> list[str]:
    """These, then the others of the first one's kind, nearest first: after a boat, a ship."""
    everything = list(catalogue())
    place, topic = everything.index(names[0]), catalogue()[names[0]].topics[0]
    kind = [n for n, name in enumerate(everything) if topic in catalogue()[name].topics]
    nearest = [everything[n] for n in sorted(kind, key=lambda n: abs(n - place))]
    return list(dict.fromkeys((*names, *nearest)))


@cache
def _search_terms(language: str) -> Mapping[str, set[str]]:
    def terms(meaning: Meaning) -> set[str]:
        written = (*meaning.words["en"], *meaning.words.get(language, ()), *meaning.topics)
        names = (name.removesuffix(DOUBT).partition("/")[0] for name in written)
        return {unaccented(key_of(term)) for name in names for term in (name, *name.split())}

    return {name: terms(meaning) for name, meaning in catalogue().items()}
