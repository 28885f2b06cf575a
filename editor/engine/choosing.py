"""Which of a word's legal slots to take."""

import math
import random
from collections.abc import Iterable
from functools import lru_cache

from editor.engine.board import Board
from editor.engine.space import Space
from editor.engine.tape import any_slot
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


@lru_cache(maxsize=512)
def _evenly_spaced(count: int, span: int) -> int:
    return sum(1 << k * span // max(count - 1, 1) for k in range(count))


class Spreader:
    """For a roomy grid: evens out the directions, and keeps words away from each other."""

    def __init__(
        self, board: Board, locked: Iterable[Answer], crossings: Crossings, rng: random.Random
    ) -> None:
        self._board, self._crossings, self._rng = board, crossings, rng
        tape = board.tape
        self._headings = list(enumerate(tape.heading.values()))
        self._uses = [0] * len(tape.directions)
        self._taken = 0  # a bit a spot
        for answer in locked:
            spots = tape.lines.spots(answer.placement, len(answer.letters))
            self._taken |= sum(1 << spot for spot in spots)
            if answer.placement.direction in tape.directions:
                self._uses[tape.directions.index(answer.placement.direction)] += 1

    def choose(self, word: int, slots: int) -> int:
        space, rng, uses = self._board.space, self._rng, self._uses
        if self._crossings == "most":
            slots = space.crossing(word, slots)[-1]
        slots = slots & self._board.apart(word) or slots
        for _, stretch, heading in sorted(
            [(uses[n] + rng.random(), n, h) for n, h in self._headings]
        ):
            if slots & heading:
                slots, start = slots & heading, space.tape.starts[stretch]
                break
        if self._crossings == "some" and rng.random() < _CHANCE_OF_CROSSING:
            slots = space.crossing(word, slots)[:2][-1]
        near = self._grown(self._taken)
        nearby = self._grown(near)

        def crowding(slot: int) -> int:
            mine = self._spot_bits(word, slot)
            return (mine & near).bit_count() + (mine & nearby).bit_count()

        slots >>= start  # a short integer is quicker to draw from
        return min([start + any_slot(slots, rng) for _ in range(_CANDIDATES)], key=crowding)

    def note(self, word: int, slot: int) -> None:
        self._uses[self._board.tape.stretch(slot)] += 1
        self._taken |= self._spot_bits(word, slot)

    def forget(self, word: int, slot: int) -> None:
        self._uses[self._board.tape.stretch(slot)] -= 1
        self._taken &= ~self._spot_bits(word, slot)

    def _spot_bits(self, word: int, slot: int) -> int:
        spots, length = self._board.tape.spots, len(self._board.words[word])
        first, last = spots[slot], spots[slot + length - 1]
        return _evenly_spaced(length, abs(last - first)) << min(first, last)

    def _grown(self, spots: int) -> int:
        """With their neighbours. Rows wrap round, which only makes the edges a little less free."""
        cols = self._board.tape.lines.cols
        spots |= spots << 1 | spots >> 1
        return spots | spots << cols | spots >> cols
