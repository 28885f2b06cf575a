"""Which language a list of words is in. A guess picks filler and blocked words, never spellings."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from editor.model.language import Language, languages, script_of
from editor.model.letters import Letters, grid_letters, lower_case, plain

_FEWEST_TO_TELL = 3  # one or two words could be in almost any language
_FEWEST_TO_DOUBT = 5  # with fewer, a list that passes for no language may just be unfinished
_ENOUGH_TO_BE_SURE = 15
_MOST_ASKED_ABOUT = 60
_WORDS_PER_BORROWING = 20
_PINYIN = re.compile(
    r"(?:(?:[ZCS]H|[BPMFDTNLGKHJQXRZCSYW])?[IUV]?(?:[AEIO]NG|[AEIU]N|[AE]I|AO|OU|[AEIOUV]))++R?"
)


class Guess(NamedTuple):
    """What is known of a list's language, whether the author chose it or not."""

    language: Language
    by_script: Mapping[str, Language]  # for each script in the words that a language of ours uses
    also_likely: tuple[Language, ...] = ()
    is_sure: bool = True
    is_recognised: bool = True  # otherwise it may be a language that is not on offer


@lru_cache(maxsize=16)
def guess_language(texts: tuple[str, ...], chosen: str = "") -> Guess:
    """The commonest script decides. English stands in where no language on offer fits."""
    words = [word for text in texts if (word := _alphabetic(text))]
    letters = Counter(chain.from_iterable(words))
    counts: Counter[str] = Counter()
    for letter, count in letters.items():
        counts[script_of(letter)] += count
    known = _scripts_on_offer()
    scripts = sorted(counts.keys() & known, key=lambda s: (-counts[s], known.index(s)))
    guesses = [Guess(languages()[chosen], {})] if chosen else []
    by_script = {}
    for script in scripts:
        if not any(script in guess.language.scripts for guess in guesses):
            written = [word for word in words if script in map(script_of, word)]
            guesses.append(_guess_within(script, written, scripts))
        by_script[script] = next(g.language for g in guesses if script in g.language.scripts)
    main = guesses[0] if guesses else Guess(languages()["en"], {})
    others = tuple(language for guess in guesses for language in guess.also_likely)
    return Guess(main.language, by_script, others, main.is_sure, main.is_recognised)


@cache
def _scripts_on_offer() -> list[str]:
    """In the order of the languages, which settles a tie."""
    return [script for language in languages().values() for script in sorted(language.scripts)]


@lru_cache(maxsize=4096)
def _alphabetic(text: str) -> Letters:
    """Its letters, with the spaces kept, as an article says much about a language."""
    parts = ([x for x in grid_letters(part) if x[0].isalpha()] for part in text.split())
    return tuple(letter for part in parts if part for letter in (" ", *part))[1:]


def _guess_within(script: str, words: Sequence[Letters], scripts: Collection[str]) -> Guess:
    offered = [language for language in languages().values() if script in language.scripts]
    # Characters beside kana are Japanese.
    shared = {x: len(x.scripts.intersection(scripts) - {"LATIN"}) for x in offered}
    if script != "LATIN":
        offered = [x for x in offered if shared[x] == max(shared.values())]
    unusual = [word for word in words if not "".join(word).isascii()]
    misfits = {x: sum(not x.can_spell(word) for word in unusual) for x in offered}
    borrowings = max(2, len(words) / _WORDS_PER_BORROWING)
    if len(offered) == 1:
        fits = misfits[offered[0]] < borrowings
        return Guess(offered[0], {}, is_sure=fits, is_recognised=fits)

    # A piñata does not make a party list Spanish, but one Ї does make a list Ukrainian.
    limit = min(misfits.values()) + (borrowings if script == "LATIN" else 1)
    possible = sorted((x for x in offered if misfits[x] < limit), key=misfits.__getitem__)
    english = languages()["en"]
    if len(words) < _FEWEST_TO_TELL and english in possible:
        return Guess(english, {}, is_sure=False)
    guess = _detect_among(possible, script, words)
    if script == "LATIN":
        return guess
    # Any other script has two languages at most, so it costs little to be safe in both.
    return guess._replace(also_likely=tuple(x for x in possible if x is not guess.language))


def _detect_among(possible: Sequence[Language], script: str, words: Sequence[Letters]) -> Guess:
    text = lower_case(" ".join(sorted("".join(word) for word in words[:_MOST_ASKED_ABOUT])))
    detected = _detected(text)
    ranked = sorted(possible, key=lambda x: (x.code != detected, x.code != "en"))
    if len(words) >= _ENOUGH_TO_BE_SURE and ranked[0].code == detected:
        return Guess(ranked[0], {})
    agreed = [x for x in ranked if _passes_for(x, script, text, words)]
    best, *others = agreed or (ranked if len(words) >= _FEWEST_TO_DOUBT else ranked[:1])
    # The detector leans to English, so English is sure only when nothing else is likely.
    is_sure = bool(agreed) and (not others or best.code == detected != "en")
    return Guess(best, {}, tuple(others), is_sure, is_recognised=bool(agreed))


def _passes_for(language: Language, script: str, text: str, words: Sequence[Letters]) -> bool:
    """Whether the detector, told to expect this language, agrees. It does not know pinyin."""
    if language.code == "zh" and script == "LATIN":
        parts = " ".join("".join(map(plain, word)) for word in words).split()
        return sum(bool(_PINYIN.fullmatch(part)) for part in parts) >= 0.9 * len(parts)
    return _detected(text, language.code) == language.code


def _detected(text: str, expected: str | None = None) -> str:
    import pycld2

    hint = {"hintLanguage": expected} if expected else {}
    _, _, ranked = pycld2.detect(text, isPlainText=True, bestEffort=True, **hint)
    code: str = ranked[0][1]
    return code.partition("-")[0]
