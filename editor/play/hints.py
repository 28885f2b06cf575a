"""Help in steps: the first letter, then the direction, then the word."""

from dataclasses import dataclass

from editor.model.listing import Listed, shown_letter
from editor.model.mask import Cell
from editor.model.pupil_words import PupilWords
from editor.model.puzzle import Puzzle

STEPS = ("hint_letter", "hint_direction", "hint_word")


@dataclass(frozen=True)
class Hint:
    """The cells of one word that have been given away so far."""

    index: int  # in Puzzle.entries
    step: int  # from 1
    cells: tuple[Cell, ...]  # the first, then the first two, then all
    sentence: str


def hint_for(puzzle: Puzzle, item: Listed, step: int, words: PupilWords) -> Hint:
    answer = item.answer
    sentence = words.say(
        STEPS[step - 1],
        subject=_subject(item, words),
        word=words.quoted(item.word),
        letter=shown_letter(puzzle, answer.letters[0]),
        row=answer.placement.row + 1,
        col=answer.placement.col + 1,
        direction=words.language.going(answer.placement.direction),
    )
    cells = answer.cells if step == len(STEPS) else answer.cells[:step]
    return Hint(answer.index, step, cells, sentence)


def _subject(item: Listed, words: PupilWords) -> str:
    """Names the word without saying more than the list does."""
    if not item.prompt:
        return words.say("subject_unlisted")
    prompt = words.quoted(item.prompt)
    return words.say("subject_riddle", prompt=prompt) if item.is_riddle else prompt
