"""Where the pupil's list shows a word that it was meant to hide."""

import re
from collections.abc import Iterator

from editor.edits.checking.findings import Check
from editor.edits.entries import set_clue
from editor.edits.outcome import Remedy
from editor.model.language import script_of
from editor.model.listing import listed
from editor.model.long_text import over_limit
from editor.model.phrases import named, quoted
from editor.model.puzzle import Answer, Puzzle
from editor.model.scramble import scrambled
from editor.model.translation import tr, tr_count

_GAP = "_____"
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI")
_SHORTEST_STEM = 4  # "rain" shows in "rainy", but "car" does not in "carry"
_SHORTEST_PART = 5  # "flower" shows in "sunflower", but "ring" does not in "during"


def giveaways(puzzle: Puzzle) -> Iterator[Check]:
    """All are notes: the sheet can still be done, only too easily."""
    if any(text.is_huge for text in over_limit(puzzle)):
        return  # no list can be printed yet, and sorting such clues takes seconds
    sheet = puzzle.sheet
    if sheet.list_mode == "scrambled":
        yield from _poor_scrambles(puzzle)
    elif sheet.list_mode in ("clues", "pictures"):
        items = listed(puzzle)
        if bare := [item.answer for item in items if not item.is_riddle]:
            yield _printed_as_themselves(bare, has_pictures=sheet.list_mode == "pictures")
        for item in items:
            if item.is_riddle and item.prompt and (check := _clue_with_answer(item.answer)):
                yield check


def _printed_as_themselves(answers: list[Answer], has_pictures: bool) -> Check:
    words, first = named([answer.entry.text for answer in answers]), answers[0]
    if has_pictures:
        text = tr_count(
            "{words} has no picture and no clue, so the list gives it away. Type a clue beside it.",
            "{words} have no picture and no clue, so the list gives them away. "
            "Type a clue beside each.",
            len(answers),
            words=words,
        )
    else:
        text = tr_count(
            "{words} has no clue, so the list gives it away. Type a clue beside it.",
            "{words} have no clue, so the list gives them away. Type a clue beside each.",
            len(answers),
            words=words,
        )
    return Check(False, text, first.cells, first.index)


def _clue_with_answer(answer: Answer) -> Check | None:
    entry = answer.entry
    blanked = _blanked(entry.clue, entry.sought)
    if blanked == entry.clue:
        return None
    blank = Remedy(tr("Blank it out"), lambda puzzle, _: set_clue(puzzle, answer.index, blanked))
    fixes = (blank,) if any(map(str.isalpha, blanked)) else ()
    text = tr("The clue for {word} contains its answer.", word=quoted(entry.text))
    return Check(False, text, answer.cells, answer.index, fixes)


def _blanked(clue: str, answer: str) -> str:
    """With a gap wherever the answer shows. A number is left, as "10 × 1" is a fair sum."""
    letters = [letter for letter in answer if letter.isalpha()]
    if not letters:
        return clue
    word = r"\W*".join(map(re.escape, re.findall(r"[^\s\-'’.!?¿¡]+", answer)))
    if len(letters) >= _SHORTEST_PART or script_of(letters[0]) in _UNSPACED_SCRIPTS:
        pattern = word
    elif len(letters) >= _SHORTEST_STEM:
        pattern = rf"\b{word}"
    else:
        pattern = rf"\b{word}(?=s?\b)"
    return re.sub(pattern, _GAP, clue, flags=re.IGNORECASE)


def _poor_scrambles(puzzle: Puzzle) -> Iterator[Check]:
    for answer in puzzle.answers:
        letters, word = scrambled(puzzle, answer), quoted(answer.entry.text)
        if answer.entry.bonus or letters not in puzzle.words:
            continue
        if letters == answer.letters:
            text = tr(
                "{word} cannot be scrambled without being rude or staying the same.", word=word
            )
        else:
            other = quoted(puzzle.entries[puzzle.words.index(letters)].text)
            text = tr(
                "{word} scrambles to {other}, which is also in the list.", word=word, other=other
            )
        yield Check(False, text, answer.cells, answer.index)
