"""What teachers write round their words: the name of a week, its date and its topic."""

import re
from collections.abc import Sequence

from editor.files.lists.cells import is_sound_in
from editor.files.lists.labels import names_a_list
from editor.files.lists.table import most

_LONGEST_NAME = 120
_WEEK = (
    r"week|wk|semana|semaine|woche|settimana|tydzień|vecka|uge|uke|hafta|wythnos|seachtain|"
    r"неделя|тиждень|εβδομάδα|שבוע|الأسبوع|أسبوع"
)
_UNIT = (
    rf"{_WEEK}|unit|list|lesson|chapter|set|group|module|day|puzzle|test|block|topic|"
    r"unidad|unidade|lista|lección|lição|unité|leçon|liste|lektion|kapitel|tema|thème|thema"
)
_TERM = r"(?:half[ -])?term|year|grade|level|stage|phase|autumn|fall|winter|spring|summer"
_COUNT = r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty"
_GROUP = re.compile(
    rf"(?:\w+,? (?:[-–] )?){{0,3}}(?:(?i:{_UNIT}|{_TERM}|spellings|w)\.? ?#?\d{{1,3}}[a-z]?\b"
    rf"|(?i:(?:{_WEEK}|unit|list|lesson) (?:{_COUNT}))\b|(?i:{_UNIT}) [A-Z]\b)"
)
_NUMBER_OF = r"(?: ?(?:no\.?|nr\.?|number|name|#))?:?"
_DATE_NAME = (
    r"(?:\w+ )?(?:dates?|fecha|datum|data)(?: \w+)?|w/?[cb]|due|"
    r"week (?:of|beginning|commencing|starting|ending)"
)
_TOPIC_NAME = (
    r"(?:\w+ )?(?:rules?|topic|focus|pattern|theme|sounds?|phonics|objective|skill|category)"
    r"(?: ?(?:/|or|&) ?\w+)?|title|regla|règle|regel|regra|tema|thème|thema|categor[ií]a|catégorie"
)
# Of the columns that could name the groups, the likeliest first.
_GROUP_COLUMNS = [
    re.compile(rf"(?:{names}){_NUMBER_OF}", re.IGNORECASE)
    for names in (_WEEK, _UNIT, _TOPIC_NAME, _DATE_NAME, _TERM)
]
_TOPIC_LABEL = re.compile(rf"(?:{_TOPIC_NAME}):?", re.IGNORECASE)
_TERM_LABEL = _GROUP_COLUMNS[-1]
_ASIDE_LABEL = re.compile(
    rf"(?:{_DATE_NAME}|{_TERM}|notes?|comments?|remarks?|score|marks?|total|homework|teacher|class):?",
    re.IGNORECASE,
)
_ROW_NUMBER = re.compile(r"(?:[^\W\d]+ ?|#)?\d{1,3}[.)]?")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic|fév|okt|dez)\w*\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th|\.)?"
_DATE = re.compile(
    rf"\b(?:\d{{4}}-\d\d-\d\d|\d{{1,2}}[/.-]\d{{1,2}}[/.-]\d{{2,4}}|\d{{1,2}}/\d{{1,2}}"
    rf"|{_DAY}[ -](?:of |de )?{_MONTH}|{_MONTH} {_DAY})(?!\w)",
    re.IGNORECASE,
)
_PATTERN = re.compile(r"(?:^|\s)[-/]\w|\w[-/](?:\s|$)|^\w[-_]e$")  # "-tion", "un-", "/ai/", "a-e"
_MOST_WORDS_ROUND_A_DATE = 3


def names_a_group(cell: str) -> bool:
    """Such as "Week 4", "Wk4: -tion" or "Autumn 2"."""
    return len(cell) <= _LONGEST_NAME and bool(_GROUP.match(cell))


def names_a_term(cell: str) -> bool:
    """Such as "Autumn 2" or "Spring term"."""
    return names_a_group(cell) or (len(cell.split()) < 4 and any(map(labels_a_term, cell.split())))


def rank_as_group_column(header: str) -> int | None:
    """0 for the likeliest name of a column that says which group a row is in."""
    return next((k for k, names in enumerate(_GROUP_COLUMNS) if names.fullmatch(header)), None)


def labels_a_topic(cell: str) -> bool:
    return bool(_TOPIC_LABEL.fullmatch(cell))


def labels_a_term(cell: str) -> bool:
    return bool(_TERM_LABEL.fullmatch(cell))


def labels_an_aside(cell: str) -> bool:
    """It names a row or a column that belongs neither among the words nor in a title."""
    return bool(_ASIDE_LABEL.fullmatch(cell))


def is_row_number(cell: str) -> bool:
    """Such as "3", "3." or "Word 3"."""
    return bool(_ROW_NUMBER.fullmatch(cell))


def is_date(cell: str) -> bool:
    """With any few words, as in "Test on Friday 5 Sept"."""
    rest, dates = _DATE.subn("", cell[:_LONGEST_NAME])
    return dates > 0 and len(rest.split()) <= _MOST_WORDS_ROUND_A_DATE


def is_topic_of(cell: str, words: Sequence[str]) -> bool:
    """Whether it looks like what these words have in common, and unlike one more of them."""
    if not cell or not words:
        return False
    is_longer = len(cell.split()) > 1 and all(len(word.split()) == 1 for word in words)
    has_capital = cell[0].isupper() and most([word[0].islower() for word in words])
    is_pattern = bool(_PATTERN.search(cell)) and not any(map(_PATTERN.search, words))
    is_sound = cell not in words and is_sound_in(cell, words)
    return is_longer or has_capital or is_pattern or is_sound or names_a_list(cell)


def titled(name: str, topic: str) -> str:
    """Such as "Week 4: -tion"."""
    name = name.strip(" :#%@[]<>{}")
    label, _, rest = topic.partition(":")
    topic = rest.strip() if rest and labels_a_topic(label) else topic  # "Rule: -tion"
    return f"{name}: {topic}" if name and topic and topic != name else name or topic


def natural_key(text: str) -> list[tuple[str, int]]:
    """Sorts 1, 2, 10."""
    parts = re.findall(r"(\D*)(\d{0,9})", text.casefold())
    return [(letters, int(digits or -1)) for letters, digits in parts]
