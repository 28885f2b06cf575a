"""A word's letters out of order, for the pupil to put right."""

import random
from functools import lru_cache
from itertools import permutations

from editor.model.blocked import BlockList, Rudeness, block_list
from editor.model.letters import Letters
from editor.model.puzzle import Answer, Puzzle

_SHUFFLES = 60
_LONGEST_TRIED_EVERY_WAY = 5


def scrambled(puzzle: Puzzle, answer: Answer) -> Letters:
    """In an order that is rude in neither direction and is no word of the list. If there is none,
    a word of the list, perhaps this one, is better than a rude one.

    It is the same every time, so that the page stays still while other things change.
    """
    size = len(answer.letters)
    rivals = frozenset(word for word in puzzle.words if len(word) == size)
    return _scrambled(answer.entry.text, answer.letters, rivals, block_list(puzzle))


@lru_cache(maxsize=1024)
def _scrambled(seed: str, word: Letters, rivals: frozenset[Letters], rude: BlockList) -> Letters:
    def harm(order: Letters) -> tuple[Rudeness, bool, bool]:
        if order == word:
            return Rudeness.NONE, True, True  # the author's own word is innocent
        rudeness = max(rude.rudest_in(way).rudeness for way in (order, order[::-1]))
        return rudeness, order in rivals, False

    rng, letters = random.Random(seed), list(word)
    tried = [word]
    for _ in range(_SHUFFLES):
        rng.shuffle(letters)
        tried.append(tuple(letters))
        if not any(harm(tried[-1])):
            return tried[-1]
    if len(word) <= _LONGEST_TRIED_EVERY_WAY:
        tried += permutations(word)
    return min(tried, key=harm)
