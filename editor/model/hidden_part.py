"""Which part of an entry goes in the grid: CHIEN, of "le chien (m)".

The part is worked out once, when an entry is added, and then stored with it. So these rules may
improve without respelling any saved puzzle.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import normalize

import regex

from editor.model.letters import characters, grid_letters, is_letter, plain, tidy_text
from editor.model.limits import MAX_WORD_CHARACTERS
from editor.model.patterns import pattern
from editor.model.puzzle import Entry

# A "?" marks one that often opens a phrase in another language: "as well", "a veces", "de rien".
_ARTICLES = {
    "en": "the, a?, an?, to?",
    "es": "el, la, los, las, un, una, unos, unas",
    "fr": "le, la, les, l', un, une, des, du?, de la, de l'",
    "de": "der, die?, das, ein, eine",
    "it": "il, lo?, la, i?, gli, le, l', un, uno, una, un'",
    "pt": "o, a?, os, as?, um, uma",
    "nl": "de?, het, een",
    "sv": "en?, ett",
    "cy": "y?, yr",
    "hu": "a?, az, egy",
    "el": "ο, η, το, οι, τα",
}
_SURE = {
    code: {each.rstrip("?"): not each.endswith("?") for each in listed.split(", ")}
    for code, listed in _ARTICLES.items()
}
_ANY = "|".join(sorted({each for own in _SURE.values() for each in own}, key=len, reverse=True))
_ARTICLE = "(?:" + _ANY.replace("'", "['’]") + ")"
# An article, any others that are offered with it ("un/une"), and the gap before the word.
_OPENING = pattern(
    rf"(?P<article>{_ARTICLE})(?: ?[/,] ?{_ARTICLE})*(?: |(?<=['’]))(?=\w)", regex.IGNORECASE
)

_BRACKETS = pattern(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|（[^（）]*）|【[^【】]*】")
_NOTE = (
    r"(?:[nmfv]|n?[mf]pl|n[mft]|v[it]r?|[Pp]l|[Ss]g|adj|adv|prep|conj|pron|inv|masc|fem|BrE|AmE|"
    r"sth|sb|qq?n|qq?ch|etw|jm?d[mns]?|[мж]|ср|мн)"
)
# With no brackets: "chien nm", "chat n.m.", "n. apple", "r Tisch", and a pronunciation.
_BARE_NOTES = pattern(
    rf"(?<=\p{{L}}[,;]?) {_NOTE}(?:[./ ]{{1,2}}{_NOTE})*\.?$"
    rf"|^(?:{_NOTE}\.[ /])+|^[res] (?=\p{{Lu}}\p{{Ll}})|^/[^/]+/ "
)
# Where an ending or a second form starts.
_ENDING = pattern(
    r"""
    (?<![\d<])/ | (?<!<)/(?!\d) | ／     # alto/a, but not 3/4 or </b>
    | [,;][ ]?[-–~¨=] | [,;][ ]?"(?!.*")  # heureux, -euse; Baum, "-e
    | [ ][-–~¨]+(?=\p{L}|$)               # amigo -a
    | ·(?=(?:a|[fnstv]?e|(?<!l·)le|ère|euse|t?rice|ive|enne)(?:·?s)?(?![\w·]))  # ami·e, not win·dow
    | ,?[ ](?i:pl)[.:][ ] | [ ]≠          # mouse, pl. mice; big ≠ small
    | [ ]\+[ ]?(?i:akk|acc|dat|gen|abl|inf|subj|ger|noun|verb|[adg]\b)  # mit + Dat.
    | (?<=\w[ ]\p{Ll}{1,2})[ ]\+[ ]?\p{L}  # after a preposition: jouer à + sport
    | (?<=\w\w)\.(?=es?$)                 # ami.e
    | [ ]ج[ .:]                           # before an Arabic plural
    | [*:_](?=in(?:nen)?$)                # Lehrer*in
    """,
    regex.VERBOSE,
)
_INITIALS = pattern(r"\p{Lu}{1,3}/\p{Lu}{1,3}")  # one name, such as AC/DC, and not two forms
_BETWEEN_FORMS = pattern(r"[,;](?!\d)| [-–—>→]+ ")
# Before a verb "il" is French. An Italian noun ends in a vowel.
_FRENCH_IL = pattern(r"il (?!\w\w+[aeèoò]\b)", regex.IGNORECASE)
_STRESS_MARK = pattern(r"(?<=[аеиоуыэюяіїє])\u0301", regex.IGNORECASE)
_FRACTION = pattern(r"[¼-¾⅐-⅞]")
# Well-known places. With these left aside, a list Written Like This is one of vocabulary.
_PLACES = pattern(
    r"L[oa]s (?:[AÁ]ngeles|Vegas|Palmas|Alamos|Cruces)|El (?:Paso|Salvador|Cairo|Dorado)|Des Moines"
    r"|La (?:Paz|Plata|Habana|Coruña|Rioja|Rochelle|Haye|Spezia)|Le (?:Havre|Mans|Caire)"
)
_THOUSANDS = pattern(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")


class _Habits(NamedTuple):
    """What a whole list shows about its articles."""

    language: str  # as chosen, or empty
    openings: Counter[str]  # how many entries open with an article of each language
    size: int
    is_title_case: bool  # most entries are an article and a noun, and both have capitals

    def is_usual(self, code: str, at_least: int) -> bool:
        count = self.openings[code]
        return count >= max(at_least, self.size / 3) and count == max(self.openings.values())

    def is_assumed(self, code: str) -> bool:
        if self.language:
            return code == self.language
        return code == "en" and self.openings[code] == max(self.openings.values())


def hidden_part(
    text: str, language: str = "", drop_articles: bool = False, among: Sequence[str] = ()
) -> str:
    """The text itself if all of it is hidden. `among` is the rest of its list."""
    return _hidden(text, _habits([text, *among], language), drop_articles)


def with_hidden_parts(
    entries: Iterable[Entry], language: str, drop_articles: bool, among: Sequence[str] = ()
) -> list[Entry]:
    """A whole list at once. An entry that has a hidden part already keeps it."""
    entries = list(entries)
    habits = _habits([*(entry.text for entry in entries), *among], language)
    return [
        entry if entry.hidden else hiding(entry, _hidden(entry.text, habits, drop_articles))
        for entry in entries
    ]


def hiding(entry: Entry, part: str) -> Entry:
    hidden = "" if part == entry.text else part
    return entry if hidden == entry.hidden else entry._replace(hidden=hidden)


def hidden_span(text: str, hidden: str) -> tuple[int, int] | None:
    """The slice of a text, in any case, that its hidden part takes. None if there is nothing to
    point out: the part is all of the text's letters, or is not in it."""
    if not hidden:
        return None
    spots, offset = [], 0
    for character in regex.findall(r"\X", text):
        for letter in _bare(character):
            spots.append((letter, offset, offset + len(character)))
        offset += len(character)
    letters, wanted = [letter for letter, _, _ in spots], _bare(hidden)
    if not wanted or wanted == letters:
        return None
    spans = [
        (spots[k][1], spots[k + len(wanted) - 1][2])
        for k in range(len(letters))
        if letters[k : k + len(wanted)] == wanted
    ]

    def cut_words(span: tuple[int, int]) -> int:
        return sum(0 < edge < len(text) and text[edge - 1 : edge + 1].isalnum() for edge in span)

    return min(spans, key=cut_words, default=None)


def _bare(text: str) -> list[str]:
    return [plain(letter) for letter in grid_letters(text)]


def _habits(texts: Sequence[str], language: str) -> _Habits:
    openings = Counter(dict.fromkeys(_SURE, 0))
    titled = 0
    for text in texts:
        if not text.isalpha() and (opening := _OPENING.match(text)):
            openings.update(list(_languages_of(opening["article"])))
            titled += (
                text[0].isupper() and text[opening.end()].isupper() and not _PLACES.match(text)
            )
    if not any(text.lower().startswith("ett ") for text in texts):
        openings["sv"] = 0  # "en" alone is far more often French or Spanish: "en été", "en casa"
    return _Habits(language, openings, len(texts), titled > max(1, len(texts) / 2))


def _languages_of(article: str) -> dict[str, bool]:
    """Those that have this article, and whether it is a sure one in each."""
    key = article.lower().replace("’", "'")
    return {code: own[key] for code, own in _SURE.items() if key in own}


def _hidden(text: str, habits: _Habits, drop_articles: bool) -> str:
    if text.isalpha() or len(text) > MAX_WORD_CHARACTERS:
        return text
    if _FRACTION.fullmatch(text):
        return normalize("NFKC", text).replace("⁄", "/")
    text = _STRESS_MARK.sub("", text)
    part = _shortened(text, _BRACKETS.sub("", _BRACKETS.sub("", text)))  # twice, for nested ones
    article = ""
    if opening := _OPENING.match(part):
        gap = " " if opening[0].endswith(" ") else ""
        article, part = opening["article"] + gap, part[opening.end() :]
    part = _first_form(part)
    if article and drop_articles and _is_article(article.strip(), part, habits):
        part = _shortened(article + part, part)
    else:
        part = article + part
    if habits.language in ("", "en"):  # elsewhere the comma is the decimal point
        part = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), part)
    return part


def _shortened(text: str, shorter: str) -> str:
    """No rule may leave less than a word: two letters, or one Chinese character."""
    is_word = sum(map(is_letter, characters(shorter))) >= 2 or regex.match(r"\p{Han}", shorter)
    if shorter != text and is_word:
        return tidy_text(shorter)
    return text


def _first_form(text: str) -> str:
    text = _shortened(text, _BARE_NOTES.sub("", text).rstrip(",;")) if " " in text else text
    if not _INITIALS.fullmatch(text):
        text = _shortened(text, _ENDING.split(text, maxsplit=1)[0])
    first, *others = (form.strip() for form in _BETWEEN_FORMS.split(text))
    if any(_is_form_of(first, other) for other in others):
        return _shortened(text, first)
    return text


def _is_form_of(first: str, other: str) -> bool:
    """“beau, belle”, “Haus, die Häuser”, “Hund, der” and “big, large”, but not “Paris, France”."""
    if regex.fullmatch(rf"{_ARTICLE}|\p{{Ll}}{{1,2}}", other):
        return True
    other = _OPENING.sub("", other, count=1) if _OPENING.match(other) else other
    is_alike = (first + other).islower() or _bare(first)[:3] == _bare(other)[:3]
    return is_alike and first.count(" ") == other.count(" ")


def _is_article(article: str, word: str, habits: _Habits) -> bool:
    """Rather than part of a name ("La Paz") or of another language's phrase ("as well")."""
    for code, is_sure in _languages_of(article).items():
        if code == "it" and habits.language != "it" and _FRENCH_IL.match(f"{article} {word}"):
            continue
        is_german_noun = code == "de" and word[0].isupper() and not word.isupper()
        if article.islower() or not word[0].isupper():
            is_sure = (is_sure or is_german_noun) and not habits.language
            found = is_sure or habits.is_assumed(code) or habits.is_usual(code, 2)
        # Two capitals make a name, except where every noun has one, or every word of the list.
        elif is_german_noun:
            found = habits.language == code or habits.is_usual(code, 1)
        else:
            # In English such a list is one of books or films: "The Hobbit", "The Twits".
            is_noun = (
                habits.is_title_case and code != "en" and not _PLACES.match(f"{article} {word}")
            )
            has_capitals = is_noun or article == "To" or (article + word).isupper()
            found = has_capitals and habits.is_usual(code, 2)
        if found:
            return True
    return False
