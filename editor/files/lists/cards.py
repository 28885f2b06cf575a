"""Giving each entry one line, where it had several or shared one with other entries."""

import re
from collections import Counter
from itertools import pairwise

from editor.files.lists.cells import CellKind, is_sound_in, kind_of, script_in
from editor.files.lists.labels import Label, label_of, names_a_list
from editor.files.lists.lines import DEFINITION, Line, is_title, typical
from editor.files.lists.report import ReadingLog, Skip
from editor.files.lists.separators import (
    BAR,
    COMMA,
    DASH,
    SEMICOLON,
    SEPARATORS,
    masked,
    separator_of,
)
from editor.files.lists.table import MAX_ROWS, most, sample, too_many_words
from editor.files.text import tabbed
from editor.model.arithmetic import NUMBER, SUM, has_number
from editor.model.patterns import pattern
from editor.model.translation import tr

_LABELLED = re.compile(r"\s*([^\W\d][\w. ]{0,24}?) ?([:：=\t]| [-–—] )\s*(\S.*)")
# Even once, these open an example. "example: a model to copy" is an entry.
_EXAMPLE = re.compile(
    r"\s*\(?(?:(?:[Ee]\.g|[Ee][xj]|z\. ?B|p\. ?e[jx])\. |(?:Ex|[Ee]g|例句?)[:：]"
    r"|(?:Example|Ejemplo|Exemple|Beispiel)(?: sentence| \d)? ?: (?=[\"“A-Z¿¡].*[.!?\"”] *$))"
)
_FIRM_SEPARATORS = [s for s in SEPARATORS if s is BAR or not s.in_words]
_BETWEEN_CARDS = re.compile(r"[;|,]|[~^@#*$%&/\\=+]+")
_BETWEEN_WORDS = re.compile(r" ?[\t,;] ?|: +| [-–=] ")
_BETWEEN_SUMS = pattern(rf"(?<=\d ?[=\t] ?{NUMBER})(?:\t+| {{2,}})(?={SUM} ?[=\t] ?{NUMBER})")
_LONGEST_ROW_OF_SUMS = 200
_LONGEST_TERM = 3  # in words
_MOST_LINES_IN_A_CARD = 4


def one_entry_a_line(lines: list[Line], log: ReadingLog) -> list[Line]:
    lines = _under_their_sounds(lines) or [part for line in lines for part in _parts(line)]
    lines = _without_labels(lines, log)
    lines = _with_clues_from_below(_without_notes(lines, log), log)
    texts = typical(lines)
    if len(texts) != 1:
        return lines
    at = next(k for k, line in enumerate(lines) if line.text == texts[0])
    return [*lines[:at], *_unfolded(texts[0]), *lines[at + 1 :]]


def _under_their_sounds(lines: list[Line]) -> list[Line]:
    """A phonics list, with each sound as a heading over its words. Nothing for any other list."""
    items = [
        (k == 0, Line(item, heading=line.heading or is_title(line.text)))
        for line in lines
        for k, item in enumerate(_BETWEEN_WORDS.split(line.text.strip()))
        if item
    ]
    result, sound, fits = [], "", []
    for k, (opens_line, item) in enumerate(items):
        text = item.text.rstrip(":")
        if opens_line and is_sound_in(text, [after.text for _, after in items[k + 1 : k + 3]]):
            sound, item = text, Line(f"{text}:", heading=True)
        elif not item.heading:
            fits.append(is_sound_in(sound, [text, text]))
        result.append(item)
    return result if sum(fits) > 0.8 * len(fits) else []


def _parts(line: Line) -> list[Line]:
    """Undo "Week 1: cat, dog, hen", and sums that are set side by side."""
    may_be_sums = len(line.text) <= _LONGEST_ROW_OF_SUMS and has_number(line.text)
    if may_be_sums and _BETWEEN_SUMS.search(line.text):
        return [Line(text, line.mark) for text in _BETWEEN_SUMS.split(line.text)]
    label, _, words = line.text.partition(": ")
    if words.count(",") > 1 and "," not in label and "\t" not in line.text and names_a_list(label):
        return [Line(f"{label}:", heading=True), Line(words)]
    return [line]


def _without_labels(lines: list[Line], log: ReadingLog) -> list[Line]:
    """What keeps coming back, as "Example:" does, is no word. It says what its line is for."""
    written = [line for line in lines if line.text and not line.heading]
    labels = _recurring_labels([line.text for line in written])
    result: list[Line] = []
    for line in lines:
        found = _LABELLED.match(line.text) if labels else None
        label = found[1] if found and found[1] in labels else ""
        if found and label and label_of(label) is Label.WORD:
            result.append(Line(found[3]))
        elif found and label and label_of(label) is Label.CLUE:
            result.append(Line(found[3], DEFINITION))
        elif label or (result and _EXAMPLE.match(line.text)):
            log.skip(line.text.strip(), Skip.EXAMPLE)
        else:
            result.append(line)
    places = [k for k, line in enumerate(result) if line.text and not line.heading]
    if labels and places and result[places[0]].mark == DEFINITION:  # questions, then answers
        for question, answer in zip(places[::2], places[1::2], strict=False):
            result[question], result[answer] = result[answer], result[question]
    return result


def _recurring_labels(texts: list[str]) -> set[str]:
    matches = [_LABELLED.match(text) for text in texts]
    names = [found[1] if found else "" for found in matches]
    # Distinct, because a header that is repeated on each page is no label.
    counts = Counter(name for name, _ in {found.group(1, 3) for found in matches if found})
    with_colon = {found[1] for found in matches if found and found[2] in ":："}
    categories = {name for name, below in pairwise(names) if name == below}  # "pet: cat, pet: dog"

    def is_label(name: str, count: int) -> bool:
        label = label_of(name)
        # Two meanings of one word, as of "bat" or "letter", do not make it a label.
        stands_out = name[0].isupper() and texts[0][0].islower()
        is_common = count > 1 and 4 * count >= len(texts)
        if label is Label.OTHER:
            return is_common or (stands_out and (count > 1 or name == "Example"))
        if label in (Label.WORD, Label.CLUE):
            return is_common and name not in categories
        is_under_entries = name in with_colon and name not in categories and name != names[0]
        return is_common and is_under_entries and (stands_out or count > 2)

    return {name for name, count in counts.items() if is_label(name, count)}


def _without_notes(lines: list[Line], log: ReadingLog) -> list[Line]:
    """A dictionary has lines of pronunciation and grammar between a word and its meaning."""
    kept = lines[:1]
    for line, below in zip(lines[1:], [*lines[2:], Line("")], strict=False):
        above = kept[-1]
        could_be = line.text.startswith("/") or _prose_length(above) < 3 <= _prose_length(below)
        follows_a_word = above.text and not above.heading
        if could_be and follows_a_word and kind_of(line.text.strip()) is CellKind.NOTE:
            log.skip(line.text.strip(), Skip.EXAMPLE)
        else:
            kept.append(line)
    return kept


def _with_clues_from_below(lines: list[Line], log: ReadingLog) -> list[Line]:
    """A glossary, or cards copied from a web page, has each clue on the line under its word."""
    is_marked = any(line.mark == DEFINITION for line in lines)
    cards = _cards(lines, is_marked)
    if not is_marked:
        if not _look_like_cards(cards):
            return lines
        log.doubts.append(tr("The line under each word was taken as its clue."))
    result = []
    for term, *below in cards:
        if below and not _has_separator(term.text.rstrip(": ")):
            clue = below.pop(0).text.strip()
            while below and _runs_on(clue, below[0]):
                clue += f" {below.pop(0).text.strip()}"
            result.append(Line(tabbed([[term.text.rstrip(": "), clue]]).rstrip("\n")))
        else:
            result.append(term)
        for line in below:
            log.skip(line.text.strip(), Skip.EXAMPLE)
    return result


def _runs_on(clue: str, line: Line) -> bool:
    return line.mark != DEFINITION and line.text.strip()[0].islower() and clue[-1] not in ".!?"


def _cards(lines: list[Line], is_marked: bool) -> list[list[Line]]:
    """Each line, with any below it that may define it."""
    has_gaps = not all(line.text for line in lines)
    cards: list[list[Line]] = []
    for above, line in pairwise([Line(""), *lines]):
        if not line.text.strip():
            continue
        if not cards or line.heading:
            defines = False
        elif is_marked:
            defines = line.mark == DEFINITION or (line.mark == " " and len(cards[-1]) > 1)
        else:
            term = cards[-1][0]
            in_a_block = has_gaps and bool(above.text)
            scripts = {script_in(line.text), script_in(term.text)} - {""}
            is_set_off = line.mark != term.mark or len(scripts) > 1
            least = 3 if in_a_block or is_set_off else 4
            is_first = len(cards[-1]) == 1
            defines = (is_first and is_set_off and _is_term(term)) or _prose_length(line) >= least
        if defines:
            cards[-1].append(line)
        else:
            cards.append([line])
    return cards


def _look_like_cards(cards: list[list[Line]]) -> bool:
    whole = [card for card in cards if len(card) > 1]
    bare = [card for card in cards[1:] if len(card) == 1 and not card[0].heading]
    if len(whole) < 2 or 4 * len(bare) > len(whole):
        return False
    return all(
        _is_term(term) and len(below) < _MOST_LINES_IN_A_CARD for term, *below in sample(whole)
    ) and not most([_has_separator(card[1].text) or _is_run(card[1]) for card in sample(whole)])


def _is_term(line: Line) -> bool:
    text = masked(line.text.strip().rstrip(":"))
    is_short = len(text.split()) <= _LONGEST_TERM
    return is_short and not _has_separator(text) and not re.search("[,;]", text)


def _has_separator(text: str) -> bool:
    return any(separator.pattern.search(text.strip()) for separator in _FIRM_SEPARATORS)


def _is_run(line: Line) -> bool:
    """Such as "apple, pear, plum"."""
    return line.text.count(",") > 1 and _prose_length(line) < 3


def _prose_length(line: Line) -> int:
    """In words, if the line reads as a phrase and not as words between commas."""
    stretches = [len(part.split()) for part in re.split("[,;]", line.text)]
    return sum(stretches) if max(stretches) > 2 else max(stretches)


def _unfolded(line: str) -> list[Line]:
    """A whole list on one line: "cat - gato; dog - perro", or "Pets: cat, dog, fish."."""
    text = line.strip()
    marks = Counter(_BETWEEN_CARDS.findall(masked(text)))
    others = [mark for mark, _ in marks.most_common(3) if mark not in (";", ",", "/", "&", "+")]
    for between in (";", *others, ","):
        if cards := _split_cards(text, between):
            return [Line(card) for card in cards]
    if "\t" in line:
        return [Line(line)]
    for sign in (DASH.pattern, re.compile(r"/(?=\D)")):
        if len(sign.findall(masked(text))) > 1 and "," not in text:
            return [Line(sign.sub("\t", text))]
    title, colon, words = text.rpartition(": ")
    if words.count(",") > 1 or (not colon and separator_of([words]) in (COMMA, SEMICOLON)):
        words = re.sub(r", (?:and|&) (?=[^,]+$)", ", ", words)
        words = re.sub(r"(?<!\.\w)\.$", "", words)  # the sentence's stop, but not that of "D.C."
        return [Line(title, heading=True), Line(words)]
    return [Line(text)]


def _split_cards(text: str, between: str) -> list[str]:
    """Nothing unless most of the pieces are a word and a clue. The others are ends of clues."""
    pieces = [piece for piece in text.split(between) if piece.strip()]
    if len(pieces) > MAX_ROWS:
        raise too_many_words()
    inner = separator_of(pieces) if len(pieces) > 1 else None
    if not inner:
        return []
    whole = [len(inner.pattern.split(masked(piece.strip()))) == 2 for piece in pieces]
    if not (whole[0] and sum(whole) > 1 and most(whole)) or (inner.weak and not all(whole)):
        return []
    cards: list[str] = []
    for piece, is_whole in zip(pieces, whole, strict=True):
        if is_whole or inner.pattern.search(piece):
            cards.append(piece)
        else:
            cards[-1] += between + piece
    return cards
