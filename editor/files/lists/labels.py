"""The names that people give to columns and to lists."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from editor.model.language import languages


class Label(Enum):
    WORD = auto()
    CLUE = auto()
    NUMBER = auto()
    OTHER = auto()  # known, but neither the word nor its clue
    LANGUAGE = auto()
    GROUP = auto()  # "Week 2": one of several lists side by side


_NAMES = {
    Label.WORD: (
        "word|term|answer|vocabulary|vocab|spelling|keyword|key word|key term|entry|phrase|front|"
        "spelling word|vocabulary word|vocab word|word list|wordlist|palabra|término|respuesta|"
        "vocabulario|mot|terme|réponse|vocabulaire|wort|wörter|begriff|vokabel|vokabeln|antwort|"
        "palavra|termo|parola|parole|termine|woord|woorden|słowo|słowa|wyraz|kelime|sözcük|từ|"
        "слово|слова|термин|λέξη|מילה|كلمة|الكلمة|शब्द|単語|ことば|단어"
    ),
    Label.CLUE: (
        "clue|definition|meaning|hint|description|translation|question|back|explanation|pista|"
        "definición|significado|traducción|pregunta|indice|définition|traduction|hinweis|"
        "bedeutung|übersetzung|erklärung|frage|dica|definição|tradução|indizio|definizione|"
        "significato|betekenis|omschrijving|vertaling|definicja|znaczenie|podpowiedź|ipucu|anlam|"
        "tanım|nghĩa|подсказка|определение|значение|перевод|підказка|визначення|переклад|ορισμός|"
        "הגדרה|רמז|معنى|المعنى|تعريف|अर्थ|意味|ヒント|뜻|의미"
    ),
    Label.NUMBER: "#|no|nr|n°|nº|№|num|number|id",
    Label.OTHER: (
        "note|comment|example|sentence|example sentence|category|topic|level|tag|type|week|unit|"
        "part of speech|picture|image|date|difficulty|score|length|letter"
    ),
}
_LABELS = {name: label for label, names in _NAMES.items() for name in names.split("|")}
_LONGEST_NAME = 80
_UNIT = (
    r"(?:week|wk|unit|list|lesson|chapter|year|grade|term|set|group|level|stage|module|class|"
    r"semana|unidad|lista|lección|semaine|unité|leçon|liste|woche|lektion|kapitel|"
    r"words?|spellings?|vocab\w*|vocabul\w+)"
)
_NUMBERED_UNIT = re.compile(rf"\b(?i:{_UNIT}) ?#?(?:\d+[a-z]?\b|(?<= )[A-F]\b)")
_LIST_NAME = re.compile(
    r"\S (?:words|spellings|vocab|vocabulary)$|\b(?:word|spelling|vocab\w*) (?:list|search|bank)\b"
    r"|^(?:spelling|vocabulary|sight) words\b",
    re.IGNORECASE,
)


def label_of(cell: str) -> Label | None:
    name = cell.casefold().replace("(s)", "").partition("(")[0].strip(" .:*_").replace("_", " ")
    if known := _LABELS.get(name) or _LABELS.get(name.removesuffix("s")):
        return known
    if _NUMBERED_UNIT.fullmatch(cell):
        return Label.GROUP
    spoken = {language.name.casefold() for language in languages().values()}
    return (
        Label.LANGUAGE
        if name.removesuffix(" word").removesuffix(" translation") in spoken
        else None
    )


def is_header(cells: Sequence[str]) -> bool:
    """One known name is too few: "word, palabra" and "term, a third of a year" are entries."""
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or any(len(cell) > _LONGEST_NAME for cell in filled):
        return False
    labels = [label_of(cell) for cell in filled]
    kinds = {label for label in labels if label}
    if Label.WORD in kinds and len(kinds) > 1:
        return True
    if labels.count(Label.GROUP) > 1:
        return True
    if not all(cell[0].isupper() or cell == "#" for cell in filled):
        return False
    named_clue = labels.count(Label.CLUE) == 1 and all(len(cell.split()) < 3 for cell in filled)
    return named_clue or labels.count(Label.LANGUAGE) > 1 or filled[0] == "#"


def names_a_list(text: str) -> bool:
    """Such as "Week 4" or "Ocean words"."""
    if text[:1].islower() or len(text) > _LONGEST_NAME:
        return False
    return bool(_NUMBERED_UNIT.search(text) or _LIST_NAME.search(text))
