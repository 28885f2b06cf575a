"""Every line of a shape, in every allowed direction, end to end as the bits of one integer.

A slot is an offset on the tape, and a word's next letter is at the next offset. So one shift and
one AND test a letter in every slot at once.
"""

import random
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, groupby

from editor.engine.lines import FORWARDS, lines_of
from editor.model.direction import Direction
from editor.model.mask import Mask
from editor.model.puzzle import Placement

WALL = -1
_DARTS = 12
_FOOTPRINT_BITS = 30_000_000  # bounds each tape's cache at about 10 MB


class Tape:
    """The layout of the bits for one shape and set of directions. It holds no letters."""

    def __init__(self, mask: Mask, directions: tuple[Direction, ...]) -> None:
        self.lines = lines_of(mask.rows, mask.cols)
        self.directions = directions
        self.spots = [WALL]  # by offset
        self.starts: list[int] = []  # of each direction's stretch
        self.offsets: dict[Direction, dict[int, int]] = {}  # by spot
        self.heading: dict[Direction, int] = {}  # the stretch of tape that runs each way
        spots, is_open = self.spots, [cell in mask.open for cell in self.lines.cells]
        for direction in directions:
            start = len(spots)
            self.starts.append(start)
            for line in self.lines.by_axis[direction.axis]:
                along = line if direction in FORWARDS else line[::-1]
                for are_open, run in groupby(along, is_open.__getitem__):
                    if are_open:
                        spots += run
                        spots.append(WALL)
            self.offsets[direction] = dict(zip(spots[start:], count(start)))
            self.heading[direction] = (1 << len(spots)) - (1 << start)
        self._both_ways = [self.heading[d] | self.heading.get(d.opposite, 0) for d in directions]
        self.open = int("".join(["0" if spot == WALL else "1" for spot in reversed(spots)]), 2)
        self.open_spots = [spot for spot in range(self.lines.size) if is_open[spot]]
        self.everywhere = (1 << len(spots)) - 1
        self.bits = _SpotBits(list(self.offsets.values()))
        self.footprint = lru_cache(_FOOTPRINT_BITS // len(spots))(self._footprint)

    def _footprint(self, slot: int, length: int) -> tuple[int, int]:
        """A word's cells wherever they lie on the tape, and those of them along its own line."""
        cells = 0
        for spot in self.spots[slot : slot + length]:
            cells |= self.bits[spot]
        return cells, cells & self._both_ways[self.stretch(slot)]

    def covering(self, spot: int, length: int) -> int:
        """The slots from which a word this long would reach the spot."""
        slots = 0
        for k in range(length):
            slots |= self.bits[spot] >> k
        return slots

    def stretch(self, slot: int) -> int:
        """The number of the slot's direction, among those on the tape."""
        return bisect_right(self.starts, slot) - 1

    def placement(self, slot: int) -> Placement:
        return Placement(*self.lines.cells[self.spots[slot]], self.directions[self.stretch(slot)])

    def slot(self, placement: Placement) -> int | None:
        """None for a direction that is not on the tape."""
        offsets = self.offsets.get(placement.direction, {})
        return offsets.get(self.lines.spot((placement.row, placement.col)))

    def longest(self) -> int:
        runs = bin(self.open)[2:].split("0")
        return max(map(len, runs))


class _SpotBits(dict[int, int]):
    """Each spot's bits in every direction. Made on demand: a 50x50 table is slow."""

    def __init__(self, offsets: list[dict[int, int]]) -> None:
        self._offsets = offsets

    def __missing__(self, spot: int) -> int:
        bits = 0
        for offsets in self._offsets:
            bits |= 1 << offsets[spot]
        self[spot] = bits
        return bits


tape_of = lru_cache(maxsize=6)(Tape)


def each_slot(slots: int) -> Iterator[int]:
    while slots:
        slot = slots.bit_length() - 1
        yield slot
        slots ^= 1 << slot


def any_slot(slots: int, rng: random.Random) -> int:
    """One of the slots, each as likely as another."""
    length = slots.bit_length()
    if slots.bit_count() * _DARTS > length:  # so many that guessing is quicker than counting
        for _ in range(_DARTS):
            if slots >> (slot := int(rng.random() * length)) & 1:
                return slot
    skip, base = int(rng.random() * slots.bit_count()), 0
    while skip > 3:
        half = slots.bit_length() >> 1
        upper = slots >> half
        above = upper.bit_count()
        if skip < above:
            slots, base = upper, base + half
        else:
            slots, skip = slots & ((1 << half) - 1), skip - above
    for _ in range(skip):
        slots ^= 1 << slots.bit_length() - 1
    return base + slots.bit_length() - 1


def tally(slots: int, marks: list[int]) -> list[int]:
    """Of these slots, those with at least no mark, at least one, and so on. A slot has a mark for
    each k where its kth cell is in `marks[k]`."""
    tiers = [slots]
    for k, marked in enumerate(marks):
        if here := slots & marked >> k:
            for number, tier in enumerate(tiers):
                tiers[number], here = tier | here, tier & here
            if here:
                tiers.append(here)
    return tiers
