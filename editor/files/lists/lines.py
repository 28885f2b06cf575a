"""From text to lines that each hold one row of the list."""

import re

from editor.files.lists.labels import names_a_list
from editor.files.lists.markers import Line, unmarked
from editor.files.lists.report import ReadingLog
from editor.files.lists.separators import COMMA, DASH, SEMICOLON, separator_of
from editor.files.lists.table import MAX_CELLS, MAX_ROWS, tabbed, too_many_words

# Empty rows of a spreadsheet, Markdown's rules and fences, and underlining.
_NOTHING = re.compile(r'[\s,;|:="_*-]*|\s*(?:```|~~~)\w*\s*')
_EMPTY_ROWS = re.compile(r"\n(?:[ \t,;]*+\n)++")
_NOISE = re.compile(r"\0|\x1b\[[\d;]*m")  # padding, and a terminal's colours
_EMPHASIS = re.compile(r"\*\*([^*]+)\*\*")
_QUOTED_CELL = re.compile(r'(?<![^\n\t,;]) ?"(?:[^"\t]++|"")*+"(?= *(?:[\n\t,;]|$))')
_LONGEST_LINE = 100_000


def raw_lines(text: str) -> list[str]:
    """Runs of empty rows become one, so that they do not count towards the limits."""
    text = "\n".join(_NOISE.sub("", text).splitlines())
    text = _EMPTY_ROWS.sub("\n\n", text).strip("\n")
    if sum(map(text.count, '\t,;|，、،•·"')) > MAX_CELLS:
        raise too_many_words()
    if _QUOTED_CELL.fullmatch(text):
        text = text.strip(' "')  # a whole list typed into one cell
    lines = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text).split("\n")
    if len(lines) - lines.count("") > MAX_ROWS or max(map(len, lines)) > _LONGEST_LINE:
        raise too_many_words()
    return lines


def list_lines(raw: list[str], report: ReadingLog) -> list[Line]:
    plain = ["" if _NOTHING.fullmatch(line) else _EMPHASIS.sub(r"\1", line) for line in raw]
    lines = unmarked(plain, report)
    lines = _with_clues_from_below([part for line in lines for part in _unlabelled(line)], report)
    texts = typical(lines)
    if len(texts) != 1 or "\t" in texts[0]:
        return lines
    at = next(k for k, line in enumerate(lines) if line.text == texts[0])
    return [*lines[:at], *_unfolded(texts[0].strip()), *lines[at + 1 :]]


def typical(lines: list[Line]) -> list[str]:
    """The lines that show how the list is written: a title has punctuation of its own."""
    texts = [line.text for line in lines if line.text and not line.heading]
    return [text for text in texts if not _is_title(text)] or texts


def _is_title(text: str) -> bool:
    plain = text.strip(" ,;\t")
    return plain.endswith(":") or (names_a_list(plain) and not re.search(r"[\t;|]|,\S", plain))


def _unlabelled(line: Line) -> list[Line]:
    """Undo "Week 1: cat, dog, hen"."""
    label, _, words = line.text.partition(": ")
    if words.count(",") > 1 and "," not in label and "\t" not in line.text and names_a_list(label):
        return [Line(f"{label}:", heading=True), Line(words)]
    return [line]


def _with_clues_from_below(lines: list[Line], report: ReadingLog) -> list[Line]:
    """Cards copied from a web page have each clue on the line under its word."""
    texts = [line.text for line in lines if line.text and not line.heading]
    words, clues = texts[::2], texts[1::2]
    if len(clues) < 2 or len(words) != len(clues):
        return lines
    short = all(len(word.split()) < 3 and not separator_of([word]) for word in words)
    if not short or any(len(clue.split()) < 4 for clue in clues):
        return lines
    report.doubts.append("Every second line was taken as the clue to the word above it.")
    cards = tabbed(zip(words, clues, strict=True)).splitlines()
    return [line for line in lines if line.heading] + [Line(card) for card in cards]


def _unfolded(text: str) -> list[Line]:
    """A whole list on one line: "cat - gato; dog - perro", or "Pets: cat, dog, fish."."""
    for between in ";,":
        cards = [card for card in text.split(between) if card.strip()]
        if len(cards) > MAX_ROWS:
            raise too_many_words()
        inner = separator_of(cards)
        if len(cards) > 1 and inner and all(inner.pattern.search(card) for card in cards):
            return [Line(card) for card in cards]
    for pattern in (DASH.pattern, re.compile(r"/(?=\D)")):
        if len(pattern.findall(text)) > 1 and "," not in text:
            return [Line(pattern.sub("\t", text))]
    title, colon, words = text.rpartition(": ")
    if words.count(",") > 1 or (not colon and separator_of([words]) in (COMMA, SEMICOLON)):
        words = re.sub(r", (?:and|&) (?=[^,]+$)", ", ", words)
        words = re.sub(r"(?<!\.\w)\.$", "", words)  # the sentence's stop, but not that of "D.C."
        return [Line(title, heading=True), Line(words)]
    return [Line(text)]
