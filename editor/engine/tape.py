"""Every line of a shape, in every allowed direction, end to end as the bits of one integer.

A slot is an offset on the tape, and a word's next letter is at the next offset. So one shift and
one AND test a letter in every slot at once.
"""

import random
from collections.abc import Iterator
from functools import lru_cache

from editor.engine.lines import FORWARDS, lines_of
from editor.model.direction import Direction
from editor.model.mask import Mask
from editor.model.puzzle import Placement

WALL = -1


class Tape:
    def __init__(self, mask: Mask, directions: tuple[Direction, ...]) -> None:
        self.lines = lines_of(mask.rows, mask.cols)
        self.spots: list[int] = []  # by offset
        self.direction_at: list[Direction] = []
        self.offsets: dict[Direction, dict[int, int]] = {}  # by spot
        self.heading: dict[Direction, int] = {}  # the stretch of tape that runs each way
        is_open = [cell in mask.open for cell in self.lines.cells]
        for direction in directions:
            start = len(self.spots)
            for line in self.lines.by_axis[direction.axis]:
                onward = line if direction in FORWARDS else line[::-1]
                self.spots += [spot if is_open[spot] else WALL for spot in onward]
                self.spots.append(WALL)
            length = len(self.spots) - start
            self.direction_at += [direction] * length
            self.offsets[direction] = {spot: i for i, spot in enumerate(self.spots[start:], start)}
            self.heading[direction] = ((1 << length) - 1) << start
        self.open = int("".join("0" if s == WALL else "1" for s in reversed(self.spots)), 2)
        self.bits = _SpotBits(list(self.offsets.values()))
        # The same cell on the stretch that runs the opposite way, where there is one.
        self.facing: list[int] = []
        for direction, heading in self.heading.items():
            start, back = len(self.facing), self.offsets.get(direction.opposite, {})
            self.facing += [back.get(s, WALL) for s in self.spots[start : heading.bit_length()]]

    def placement(self, slot: int) -> Placement:
        return Placement(*self.lines.cells[self.spots[slot]], self.direction_at[slot])

    def slot(self, placement: Placement) -> int | None:
        """None for a direction that is not on the tape."""
        offsets = self.offsets.get(placement.direction, {})
        return offsets.get(self.lines.spot((placement.row, placement.col)))

    def longest(self) -> int:
        runs = bin(self.open)[2:].split("0")
        return max(map(len, runs))


class _SpotBits(dict[int, int]):
    """Each spot's bits in every direction. Made on demand: a 50x50 table takes 15 ms."""

    def __init__(self, offsets: list[dict[int, int]]) -> None:
        self._offsets = offsets

    def __missing__(self, spot: int) -> int:
        bits = self[spot] = sum(1 << offsets[spot] for offsets in self._offsets)
        return bits


tape_of = lru_cache(maxsize=6)(Tape)


def each_slot(slots: int) -> Iterator[int]:
    while slots:
        slot = slots.bit_length() - 1
        yield slot
        slots ^= 1 << slot


def any_slot(slots: int, rng: random.Random) -> int:
    """One of the slots, each as likely as another."""
    skip, base = int(rng.random() * slots.bit_count()), 0
    while skip > 3:
        half = slots.bit_length() >> 1
        upper = slots >> half
        count = upper.bit_count()
        if skip < count:
            slots, base = upper, base + half
        else:
            slots, skip = slots & ((1 << half) - 1), skip - count
    for _ in range(skip):
        slots ^= 1 << slots.bit_length() - 1
    return base + slots.bit_length() - 1
