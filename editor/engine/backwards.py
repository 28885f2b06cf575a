"""An answer laid backwards can spell a rude word forwards: "playground" holds one. Such a word may
only run forwards, where pupils would have to read against the page to see it."""

from collections.abc import Iterable
from functools import lru_cache

from editor.engine.tape import Tape
from editor.model.blocked import BlockList, Rude, Rudeness, block_list
from editor.model.direction import Direction
from editor.model.letters import Letters
from editor.model.puzzle import Puzzle
from editor.model.rules import Rules

_FORWARDS = {rtl: Rules(directions="medium").allowed(rtl) for rtl in (False, True)}


def forwards(puzzle: Puzzle) -> tuple[Direction, ...]:
    """The ways that the page reads: across, down, and the two diagonals that lean with across."""
    return _FORWARDS[puzzle.language.right_to_left]


class Reversals:
    """What a puzzle's words spell from their last letter to their first."""

    def __init__(self, puzzle: Puzzle, extra: Iterable[Letters] = ()) -> None:
        self._words, self._rude = (*puzzle.words, *extra), block_list(puzzle)
        self._forwards = forwards(puzzle)

    def exposed(self, word: int, direction: Direction) -> Rude:
        """What would read forwards if the word ran this way. The span counts from its end."""
        if direction in self._forwards:
            return Rude()
        return _reversed(self._rude, self._words[word])

    def slots(self, word: int, tape: Tape, at_worst: Rudeness) -> int:
        """Those at which the word exposes nothing ruder than this."""
        if _reversed(self._rude, self._words[word]).rudeness <= at_worst:
            return tape.everywhere
        return sum(tape.heading.get(direction, 0) for direction in self._forwards)


@lru_cache(maxsize=4096)
def _reversed(rude: BlockList, letters: Letters) -> Rude:
    return rude.rudest_in(letters[::-1])
