"""Shares items among columns, for the printed page and for Word alike."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Protocol, TypeVar

_STEPS = 10


class _Tall(Protocol):
    @property
    def height(self) -> float: ...


Part = TypeVar("Part", bound=_Tall)


def in_columns(
    items: Sequence[Part], count: int, height: float, gap: float = 0, even: bool = False
) -> list[list[Part]]:
    """As many as fit. If all do, the columns are as short as they can be, and with `even` those
    of items that are all one height differ by one item at most."""
    best = _filled(items, count, height, gap)
    if sum(map(len, best)) < len(items):
        return best
    if even and len({item.height for item in items}) == 1:
        short, longer = divmod(len(items), count)
        starts = [column * short + min(column, longer) for column in range(count + 1)]
        return [list(items[start:end]) for start, end in pairwise(starts) if start < end]
    too_short, height = 0.0, min(height, sum(item.height + gap for item in items) + 1)
    for _ in range(_STEPS):
        trial = (too_short + height) / 2
        columns = _filled(items, count, trial, gap)
        if sum(map(len, columns)) == len(items):
            best, height = columns, trial
        else:
            too_short = trial
    return best


def _filled(items: Sequence[Part], count: int, height: float, gap: float) -> list[list[Part]]:
    columns: list[list[Part]] = [[]]
    used = 0.0
    for item in items:
        if used + item.height > height:
            if len(columns) == count or item.height > height:
                break
            columns.append([])
            used = 0
        columns[-1].append(item)
        used += item.height + gap
    return columns
