"""A word's letters out of order, for the pupil to put right."""

import random

from editor.model.blocked import spells_blocked
from editor.model.letters import Letters
from editor.model.puzzle import Answer, Puzzle

_TRIES = 20


def scrambled(puzzle: Puzzle, answer: Answer) -> Letters:
    """The same for a word every time, so that the page stays still while other things change."""
    rng = random.Random(answer.entry.text)
    letters = list(answer.letters)
    for _ in range(_TRIES):
        rng.shuffle(letters)
        if tuple(letters) not in puzzle.words and not spells_blocked(puzzle, tuple(letters)):
            break
    return tuple(letters)
