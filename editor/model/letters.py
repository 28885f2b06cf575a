"""From text as typed to letters in cells."""

import unicodedata
from functools import lru_cache
from itertools import groupby

from editor.model.language import Language, languages, script_of
from editor.model.patterns import pattern

Letters = tuple[str, ...]  # a cell each: one perceived character, or a tile such as "SH"

MAX_TILE_LETTERS = 4  # "ough"
LIGATURES = {"ß": "SS", "Œ": "OE", "Æ": "AE"}
HIRAGANA = {chr(code): chr(code - 0x60) for code in range(ord("ァ"), ord("ヶ") + 1)}  # by katakana
# Letters whose accent is part of the glyph, so that decomposing does not find it.
_STRUCK = {"Ø": "O", "Ł": "L", "Đ": "D", "Ħ": "H", "Ŧ": "T"}
# Unicode calls these letters, but they are typed as apostrophes or to stretch Arabic.
_NOT_LETTERS = "ʼʻʹˈـ"
_INVISIBLE = pattern(r"[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# Printers' forms of ordinary letters: the ligatures, joined Arabic and wide or fancy type that
# come with text copied from a PDF or typed on an East Asian keyboard.
_TYPOGRAPHIC = pattern(r"[\ufb00-\ufdff\ufe70-\ufefc\uff00-\uffef\U0001d400-\U0001d7ff]+")
_CHARACTER = pattern(r"\X")
_GREEK_TONOS = "\u0301"
_IOTA_SUBSCRIPT = "\u0345"  # its upper case is a whole letter more


def tidy_text(text: str) -> str:
    """One line with single spaces, composed accents and no invisible marks."""
    visible = _INVISIBLE.sub("", " ".join(text.split()))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def characters(text: str) -> list[str]:
    """Split into what a reader sees as single characters."""
    if text.isascii() and text.isprintable():
        return list(text)
    return _CHARACTER.findall(unicodedata.normalize("NFC", text))


@lru_cache(maxsize=8192)
def grid_letters(text: str, language: str = "", drop_accents: bool = False) -> Letters:
    """A text's capitals and digits, one by one. `spelling.py` makes a puzzle's cells of them.

    Only a language that the author chose changes the letters. One guessed from the other words
    must not, or adding a word could respell those already placed.
    """
    if text.isascii() and text.isalnum() and not (language and languages()[language].capitals):
        return tuple(text.upper())  # most words, and ten times as quick
    letters = [capital(c, language) for c in characters(ordinary_type(text)) if is_letter(c)]
    if drop_accents:
        return tuple(without_accents(letter, language) for letter in letters)
    return tuple(letters)


def tiled(text: str, language: str, tiles: tuple[str, ...]) -> Letters:
    """Its letters, with each of these groups in one cell. The longest tile wins, and none spans
    a space or a mark, so "mis-hap" has no SH."""
    if not tiles:
        return grid_letters(text, language)
    groups, cells = _tile_letters(tiles, language), []
    for _, part in groupby(characters(ordinary_type(text)), is_letter):
        run = tuple(capital(character, language) for character in part if is_letter(character))
        start = 0
        while start < len(run):
            lengths = range(MAX_TILE_LETTERS, 1, -1)
            length = next((n for n in lengths if run[start : start + n] in groups), 1)
            cells.append("".join(run[start : start + length]))
            start += length
    return tuple(cells)


@lru_cache(maxsize=16)
def _tile_letters(tiles: tuple[str, ...], language: str) -> frozenset[Letters]:
    return frozenset(grid_letters(tile, language) for tile in tiles)


def ordinary_type(text: str) -> str:
    return _TYPOGRAPHIC.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)


def without_accents(cell: str, language: str) -> str:
    # With no language chosen Ñ stays: Spanish is the one widely taught language that has it,
    # and there it is a letter of its own.
    return plain(cell, languages()[language or "es"])


def is_letter(character: str) -> bool:
    return character[0].isalnum() and character[0] not in _NOT_LETTERS


@lru_cache(maxsize=8192)
def capital(character: str, language: str = "") -> str:
    """The upper case of one character, as one character."""
    character = character.rstrip("\u200c\u200d\ufe0e\ufe0f") or character
    if language and character in languages()[language].capitals:
        return languages()[language].capitals[character]
    script = script_of(character)
    if script == "GEORGIAN":
        return character
    if character in ("ß", "ẞ"):
        return "ß"
    upper = unicodedata.normalize("NFD", character).replace(_IOTA_SUBSCRIPT, "").upper()
    if script == "GREEK":
        upper = upper.replace(_GREEK_TONOS, "")
    upper = unicodedata.normalize("NFC", upper)
    return upper if len(characters(upper)) == 1 else character


def upper_case(text: str, language: str = "") -> str:
    # A script with no capitals keeps its joiners, which change how a word is drawn.
    return "".join(
        c if c == c.upper() == c.lower() else capital(c, language) for c in characters(text)
    )


def lower_case(text: str, language: str = "") -> str:
    """Lower a whole word at once where there is one, so that Greek gets its final sigma."""
    exceptions = languages()[language].capitals if language else {}
    smalls = {ord(big): small for small, big in exceptions.items()}
    return text.translate({ord("İ"): "i"} | smalls).lower()


@lru_cache(maxsize=8192)
def plain(letter: str, language: Language | None = None) -> str:
    """A capital without its accents, unless they make it another letter of the language."""
    alphabet = language.alphabet if language else ()
    script = script_of(letter)
    if letter in alphabet:
        return letter
    if len(tile := characters(letter)) > 1:
        return "".join(plain(each, language) for each in tile)
    if script in ("LATIN", "GREEK"):
        base, *marks = list(unicodedata.normalize("NFD", letter))
        # Vietnamese Ế loses its tone and stays Ê.
        kept = (unicodedata.normalize("NFC", base + mark) for mark in marks)
        return next((k for k in kept if k in alphabet), _STRUCK.get(base, base))
    if script in ("CYRILLIC", "HEBREW", "ARABIC"):
        return letter[0]  # stress marks and vowel points go; й and أ are composed, so they stay
    return letter


@lru_cache(maxsize=4096)
def dictionary_key(text: str, language: Language) -> tuple[list[tuple[int, str]], str]:
    """Sorts words as the language's own dictionary does."""

    def rank(letter: str) -> tuple[int, str]:
        if letter in language.alphabet:
            return language.alphabet.index(letter), ""
        return (-1 if letter.isdigit() else len(language.alphabet)), letter

    # Welsh CH comes after every other C. Dutch IJ is a tile too, but is not in the alphabet.
    groups = tuple(tile for tile in language.tiles if tile.upper() in language.alphabet)
    letters = [plain(letter, language) for letter in tiled(text, language.code, groups)]
    spelt = [part for letter in letters for part in LIGATURES.get(letter, [letter])]
    # Japanese dictionaries interleave the two kana.
    return [rank(HIRAGANA.get(letter, letter)) for letter in spelt], text
