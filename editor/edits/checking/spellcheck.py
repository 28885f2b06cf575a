"""Likely misspellings. A false alarm costs more than a miss, so every rule errs towards silence."""

import gzip
import io
import json
import re
import string
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from importlib.resources import files
from itertools import islice

from editor.model.blocked import as_read, built_in
from editor.model.job import PAUSE, Job, Loading
from editor.model.letters import grid_letters, plain

# The library's Russian and Arabic lists lack most inflected forms, so they would nag.
_CHECKED = ("en", "es", "fr", "de", "pt", "it", "nl")
# An ending, as in "heureux, -euse", "acteur/trice" or "gentil(le)", is no word.
_WORD = re.compile(r"(?<!^[-–])(?<!\W[-–])(?<!\w[(/])\b\w+(?:['’]\w+)*")
_SHORTEST, _LONG, _LONGEST = 4, 7, 30
# A long word has few neighbours by chance, so a rarer one may be suggested for it.
_COMMON_RANK, _FAIRLY_COMMON_RANK = 12_000, 35_000
_BYTES_IN_A_STEP = 50_000
_LEFT_OUT_WEIGHT = 20  # a letter is far more often left out than added or mistaken

# The English dictionary is American. Each of these turns a British spelling into one it knows.
_TO_AMERICAN = [
    (re.compile(british), american)
    for british, american in [
        (r"(?<=\w\w)our", "or"),
        (r"(?<=\w[tbgh])re(?=s?$|[a-z]{4})", "er"),
        (r"(?<=\w[tbgh])r(?=ed$|ing$)", "er"),
        (r"(?<=\w\w[iy])s(?=e[drs]?s?$|ing|ation|abl)", "z"),
        (r"(?<=\w\w[aeio])ll(?=ed|ing|er|or|ous|ist|en)", "l"),
        (r"(?<=def|off|lic|ret)ence", "ense"),
        (r"ae(?=m|di|o|sth|v|c)|oe(?=s[ot]|t[au]|a$)", "e"),
        (r"ogue(?=s?$)", "og"),
        (r"gramme(?=s?$)", "gram"),
        (r"^(enrol|fulfil|instal|distil|instil|enthral|appal|skil|wil)(?=s?$|ment|ful)", r"\1l"),
        (r"^practis", "practic"),
        (r"^manoeuvr(?:e(?!d))?", "maneuver"),
        (r"oul(?=[dt])", "ol"),
        (r"^sceptic", "skeptic"),
        (r"^sulph", "sulf"),
        (r"^aero", "air"),
        (r"^plough", "plow"),
        (r"^cos(?=[yi])", "coz"),
        (r"gement", "gment"),
    ]
]
_BRITISH = re.compile(
    "(?:ageing|aluminium|annexe|artefact|caesium|cheque|chequered|chilli|chillies|dreamt|draught|"
    "draughty|furore|gaol|haulier|jewellery|kerb|learnt|liquorice|maths|moustache|mummy|mumsy|"
    "nappy|nought|omelette|pyjama|smelt|speciality|spelt|spilt|spoilt|storey|titbit|tonne|whilst|"
    "baulk|queueing|carburettor|yoghurt|conker|rounders|lolly|wellies|welly|telly|brolly|fortnight|almanack|racquet)s?"
)


@dataclass(frozen=True)
class _Dictionary:
    """A language's words, with how often each is met."""

    counts: Mapping[str, int]
    letters: str
    common: int  # the counts from which a word may be suggested
    fairly_common: int


@dataclass(frozen=True)
class _Verdict:
    """What the dictionary makes of one word."""

    known: bool
    suggestion: str = ""
    telling: bool = False  # the slip is of a kind that a name or a foreign word seldom resembles


def misspellings(texts: Sequence[str], language: str) -> Job[dict[str, str]]:
    """From each doubtful text to the whole text as it was probably meant."""
    words = [word for text in texts for word in _WORD.findall(text) if _is_checked(word)]
    if language not in _CHECKED or not words:
        return {}
    for code in (language, "en"):
        yield from _dictionary(code).in_steps()
    verdicts = {}
    for word in words:
        verdicts[word] = _verdict(word.lower(), language)
        yield PAUSE
    strange = sum(not (verdict.known or verdict.telling) for verdict in verdicts.values())
    if strange > 1 and 2 * strange > len(verdicts):
        return {}  # another language, or a list of names
    # A capital marks a name only where the author does not give one to every word.
    capitals_usual = language == "de" or 4 * sum(t[:1].isupper() for t in texts) >= 3 * len(texts)

    def corrected(match: re.Match[str]) -> str:
        word = match[0]
        verdict = verdicts.get(word)
        if not verdict or not verdict.suggestion:
            return word
        if word.islower():
            return verdict.suggestion
        if not (capitals_usual and verdict.telling and (word.isupper() or word.istitle())):
            return word
        return verdict.suggestion.upper() if word.isupper() else verdict.suggestion.capitalize()

    return {text: meant for text in texts if (meant := _WORD.sub(corrected, text)) != text}


def is_word(text: str, language: str) -> Job[bool]:
    """With no dictionary for the language, any text may be one."""
    if language not in _CHECKED:
        return True
    yield from _dictionary(language).in_steps()
    counts = _dictionary(language).now().counts
    parts = _WORD.findall(text.lower())
    return all(any(form in counts for form in _forms(part, language)) for part in parts)


def _is_checked(word: str) -> bool:
    """Nearly any three letters are one slip from a word."""
    return word.isalpha() and _SHORTEST <= len(word) <= _LONGEST


@lru_cache(maxsize=20_000)
def _verdict(word: str, language: str) -> _Verdict:
    dictionary = _dictionary(language).now()
    counts = dictionary.counts
    if any(form in counts for form in _forms(word, language)):
        return _Verdict(known=True)
    if language == "en" and _BRITISH.fullmatch(word):
        return _Verdict(known=True)
    if language != "en" and word in _dictionary("en").now().counts:
        return _Verdict(known=False)  # a language lesson's list mixes the two
    least = dictionary.common if len(word) < _LONG else dictionary.fairly_common
    near = [
        other
        for other in _one_slip_from(word, dictionary.letters) & counts.keys()
        if counts[other] >= least and _may_suggest(word, other, language)
    ]
    if not near:
        return _Verdict(known=False)

    def likelihood(other: str) -> tuple[bool, int, str]:
        weight = _LEFT_OUT_WEIGHT if len(other) > len(word) else 1
        return _is_usual_slip(word, other), weight * counts[other], other

    best = max(near, key=likelihood)
    return _Verdict(False, best, _is_telling(word, best))


def _forms(word: str, language: str) -> set[str]:
    """The ways in which the dictionary might hold a correct word."""
    forms = {word, word.replace("œ", "oe"), word.replace("ß", "ss"), word.replace("ss", "ß")}
    if language == "en":
        for british, american in _TO_AMERICAN:
            forms |= {british.sub(american, form) for form in forms}
    else:
        # The dictionaries lack many accented forms, and dropping an accent is seldom the cure.
        forms.add(_bare(word).lower())
        forms |= {word.removesuffix(plural) for plural in ("s", "es", "en")}
    return forms


def _one_slip_from(word: str, letters: str) -> set[str]:
    cuts = [(word[:k], word[k:]) for k in range(len(word) + 1)]
    return {
        word.replace("f", "ph"),
        *(head + tail[1:] for head, tail in cuts),
        *(head + tail[1:2] + tail[:1] + tail[2:] for head, tail in cuts),
        *(head + letter + tail for head, tail in cuts for letter in letters),
        *(head + letter + tail[1:] for head, tail in cuts for letter in letters),
    }


def _may_suggest(word: str, other: str, language: str) -> bool:
    if any(as_read(grid_letters(other)) in built_in(code) for code in (language, "en")):
        return False
    if _bare(word) == _bare(other):
        return True
    # People seldom get the first letter wrong, and dictionaries lack many endings.
    ending = word[:-1] in (other, other[:-1]) or word == other[:-1]
    inflected = ending and (language != "en" or (len(word) >= len(other) and word[-1] in "aios"))
    return (word[0] == other[0] or sorted(word) == sorted(other)) and not inflected


def _is_usual_slip(word: str, other: str) -> bool:
    """Swapped letters, a wrong accent or a wrongly doubled letter."""
    return sorted(_bare(word)) == sorted(_bare(other)) or _undoubled(word) == _undoubled(other)


def _is_telling(word: str, other: str) -> bool:
    if sorted(_bare(word)) == sorted(_bare(other)):
        return len(word) > _SHORTEST
    if _undoubled(word) == _undoubled(other):
        return len(word) >= _LONG - 1
    return len(word) >= _LONG and word[-1] == other[-1]


def _bare(word: str) -> str:
    return "".join(map(plain, word.upper()))


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


@cache
def _dictionary(language: str) -> Loading[_Dictionary]:
    return Loading(partial(_read_dictionary, language))


def _read_dictionary(language: str) -> Job[_Dictionary]:
    """The library's own loader takes seconds, in one step. Its JSON has a line for each word."""
    import spellchecker

    counts: dict[str, int] = {}
    tally: Counter[int] = Counter()
    letters: set[str] = set()
    source = files(spellchecker) / "resources" / f"{language}.json.gz"
    with gzip.open(io.BytesIO(source.read_bytes())) as file:
        while lines := file.read(_BYTES_IN_A_STEP) + file.readline():
            part = json.loads(b"{%s}" % lines.strip(b"{},\r\n "))
            counts |= part
            tally.update(part.values())
            letters.update(string.ascii_lowercase if language == "en" else "".join(part))
            yield PAUSE
    ranked = (count for count in sorted(tally, reverse=True) for _ in range(tally[count]))
    top = list(islice(ranked, _FAIRLY_COMMON_RANK + 1))
    return _Dictionary(counts, "".join(sorted(letters)), top[_COMMON_RANK], top[-1])
