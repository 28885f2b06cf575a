"""Which of a word's legal slots to take."""

import math
import random
from collections import Counter
from collections.abc import Iterable

from editor.engine.board import Board
from editor.engine.space import Space
from editor.engine.tape import any_slot
from editor.model.direction import Direction
from editor.model.puzzle import Answer
from editor.model.rules import Crossings

_WEIGHED_ONE_BY_ONE = 8  # more slots than this are quicker to sift all at once
_CHANCE_OF_CROSSING = 0.3
_CANDIDATES = 4  # more would push every word to the edges


def tightest(space: Space, word: int, slots: int, rng: random.Random) -> int:
    """A slot that uses the fewest empty cells, and then leaves no gap at its ends."""
    count = slots.bit_count()
    if count == 1:
        return slots.bit_length() - 1
    empty, length = space.empty, len(space.words[word])
    if count > _WEIGHED_ONE_BY_ONE:
        slots = space.crossing(word, slots)[-1]
        gap_before, gap_after = slots & empty << 1, slots & empty >> length
        snug = slots ^ (gap_before | gap_after) or slots ^ (gap_before & gap_after)
        return any_slot(snug or slots, rng)
    with_ends, inside = (4 << length) - 1, (2 << length) - 2
    best, least = 0, math.inf
    while slots:
        slot = slots.bit_length() - 1
        slots ^= 1 << slot
        gaps = empty >> slot - 1 & with_ends
        waste = gaps.bit_count() + 2 * (gaps & inside).bit_count() + rng.random()
        if waste < least:
            best, least = slot, waste
    return best


def loosest(space: Space, word: int, slots: int, rng: random.Random) -> int:
    """A slot that crosses nothing, if there is one."""
    tiers = space.crossing(word, slots)
    return any_slot(slots & ~tiers[1] or slots if len(tiers) > 1 else slots, rng)


class Spreader:
    """For a roomy grid: evens out the directions, and keeps words away from each other."""

    def __init__(
        self, board: Board, locked: Iterable[Answer], crossings: Crossings, rng: random.Random
    ) -> None:
        self._board, self._crossings, self._rng = board, crossings, rng
        self._uses: Counter[Direction] = Counter()
        self._taken = 0  # a bit a spot
        for answer in locked:
            spots = board.tape.lines.spots(answer.placement, len(answer.letters))
            self._note(answer.placement.direction, spots)

    def choose(self, word: int, slots: int) -> int:
        board, rng = self._board, self._rng
        if self._crossings == "most":
            slots = board.space.crossing(word, slots)[-1]
        headings = [item for item in board.tape.heading.items() if item[1] & slots]
        _, heading = min(headings, key=lambda item: self._uses[item[0]] + rng.random())
        slots &= heading
        if self._crossings == "some" and rng.random() < _CHANCE_OF_CROSSING:
            slots = board.space.crossing(word, slots)[:2][-1]
        near = self._grown(self._taken)
        nearby = self._grown(near)

        def crowding(slot: int) -> int:
            mine = sum(1 << spot for spot in board.spots(word, slot))
            return (mine & near).bit_count() + (mine & nearby).bit_count()

        return min((any_slot(slots, rng) for _ in range(_CANDIDATES)), key=crowding)

    def note(self, word: int, slot: int) -> None:
        self._note(self._board.tape.direction_at(slot), self._board.spots(word, slot))

    def _note(self, direction: Direction, spots: Iterable[int]) -> None:
        self._uses[direction] += 1
        self._taken |= sum(1 << spot for spot in spots)

    def _grown(self, spots: int) -> int:
        """With their neighbours. Rows wrap round, which only makes the edges a little less free."""
        cols = self._board.tape.lines.cols
        spots |= spots << 1 | spots >> 1
        return spots | spots << cols | spots >> cols
