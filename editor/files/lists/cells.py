"""What a cell holds, going by its look: a number, a sum, a note on a word, or plain text."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto

import regex

from editor.model.arithmetic import NUMBER, QUESTION
from editor.model.language import script_of
from editor.model.patterns import pattern


class CellKind(Enum):
    """What a cell holds."""

    TEXT = auto()
    NUMBER = auto()
    SUM = auto()
    NOTE = auto()  # grammar, an ending, a pronunciation or a link: neither a word nor its clue


_ABBREVIATIONS = "n|v|vb|vt|vi|adj|adv|prep|pron|conj|interj|det|phr"
_GRAMMAR_WORD = (
    rf"(?:{_ABBREVIATIONS}|n?[mf](?:pl)?|nt|pl|sg|sing|masc|fem|neut|irr(?:eg)?|inv|[cu]|"
    r"noun|verb|adjective|adverb|preposition|pronoun|conjunction|interjection|determiner|phrasal|"
    r"phrase|plural|singular|masculine|feminine|neuter|irregular|(?:un)?countable|"
    r"nom|nomen|substantiv|sustantivo|verb[eo]|adje[ck]?ti[fv]o?|adverb(?:e|io)|"
    r"der|die|das|les?|la|l['’]|el|l[oa]s|une?|una|il|lo|het|de)"
)
GRAMMAR = rf"(?i:{_GRAMMAR_WORD}(?:[ ./,&]+{_GRAMMAR_WORD})*\.?)"
ABBREVIATION = rf"(?:{_ABBREVIATIONS})\."
ENDING = r"""(?:(?!--)[-–~¨][-–¨"]*\p{L}{0,6})"""
PRONUNCIATION = r"/[^/\s](?:[^/\t]{0,60}[^/\s])?/"
_PHONETIC = r".*[ɐ-ʯˈˌː].*"
_ONE_WORD_NOTE = re.compile(rf"(?i:{_GRAMMAR_WORD})|{_PHONETIC}")
_NOTE = pattern(
    rf"{GRAMMAR}|{ENDING}|{PRONUNCIATION}|{_PHONETIC}|\[[^\[\]]*\]|\([^()]*\)"
    r"|(?:[a-z]+-)+[A-Z]{2,}(?:-[a-z]+)*|[A-Z]{2,}(?:-[a-z]+)+"  # a respelling: "vol-KAY-noh"
    r"|https?://\S+|\S+\.(?:jpe?g|png|gif|svg|webp|mp3|wav|ogg)"
)
_NUMBER = pattern(rf"{NUMBER}(?: \d+/\d+)?")
_DIVISION = pattern(r"(\d{1,9})/([1-9]\d{0,8})")
_TONE_MARK = r"[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]"
_PINYIN = pattern(rf"(?:(?:\p{{L}}*{_TONE_MARK}[\p{{L}}'’]*|(?:[a-zü]+[1-5])+)(?: |$))+")
_OPENING_PRONUNCIATION = pattern(rf"(?:{PRONUNCIATION}|\[[^\]]*[ɐ-ʯˈˌːθðæŋ][^\]]*\])[ :,–—-]+")
# "go" and "run" open with a consonant and a vowel, and are words.
_SOUND = pattern(r"/?(?![^aeiouq\W][aeiou])(?:\p{L}{1,3}|\p{L}[-_]e)/?|-\p{L}{1,5}|\p{L}{1,5}-")
_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "BOPOMOFO")
_LONGEST_NOTE = 100


def kind_of(cell: str) -> CellKind:
    if len(cell) > _LONGEST_NOTE:
        return CellKind.TEXT
    if cell.isalpha():  # as most are, and the other patterns are slow to compile
        return CellKind.NOTE if _ONE_WORD_NOTE.fullmatch(cell) else CellKind.TEXT
    if (division := _DIVISION.fullmatch(cell)) and int(division[1]) % int(division[2]) == 0:
        return CellKind.SUM  # "56/8" asks for 7, where "3/4" is a number
    if _NUMBER.fullmatch(cell):
        return CellKind.NUMBER
    if QUESTION.fullmatch(cell):
        return CellKind.SUM
    return CellKind.NOTE if _NOTE.fullmatch(cell) else CellKind.TEXT


def script_in(cell: str) -> str:
    """That of its first letter, or nothing. Japanese mixes its scripts, so they count as one."""
    script = next((script_of(character) for character in cell if character.isalpha()), "")
    return "CJK" if script in _EAST_ASIAN else script


def is_pinyin(cell: str) -> bool:
    return bool(_PINYIN.search(cell[:_LONGEST_NOTE]))


def is_form_of(word: str, other: str) -> bool:
    """Whether two texts differ only in their articles, accents or last letters."""
    if not word.strip() or not 0 < len(other.split()) <= len(word.split()) + 1:
        return False
    first, second = (
        regex.sub(r"\p{M}", "", unicodedata.normalize("NFD", text.split()[-1].casefold()))
        for text in (word, other)
    )
    return len(first) > 1 and second.startswith(first[: max(2, len(first) - 2)])


def is_sound_in(sound: str, words: Sequence[str]) -> bool:
    """Whether it is a spelling pattern that all these words share: "sh", "-tion" or "a-e"."""
    if len(words) < 2 or not _SOUND.fullmatch(sound):
        return False
    wanted = regex.sub("[-_]", ".", sound.strip("-/"))
    return all(regex.search(wanted, word, regex.IGNORECASE) and " " not in word for word in words)


def without_pronunciation(clue: str, word: str) -> str:
    """One that opens a clue would give the word away."""
    opening = _OPENING_PRONUNCIATION.match(clue)
    if not opening and not word.isascii() and script_in(word) == "CJK":
        opening = _PINYIN.match(clue[:_LONGEST_NOTE])
    return clue[opening.end() :].lstrip(" :,–—-") or clue if opening else clue
