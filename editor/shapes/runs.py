"""The separate parts and the holes of a picture whose rows are given as a stencil's are."""

from collections.abc import Sequence

Rows = Sequence[tuple[int, ...]]
Run = tuple[int, int, int]  # y, the x at which it starts, the x at which it stops
Part = list[Run]


def parts(rows: Rows) -> list[Part]:
    """The pieces of ink. Two that meet only at a corner are separate."""
    runs: list[Run] = []
    leader: list[int] = []

    def root(index: int) -> int:
        while leader[index] != index:
            leader[index] = leader[leader[index]]
            index = leader[index]
        return index

    above = 0
    for y, row in enumerate(rows):
        first = len(runs)
        for start, stop in zip(row[::2], row[1::2], strict=True):
            index = len(runs)
            runs.append((y, start, stop))
            leader.append(index)
            while above < first and runs[above][2] <= start:
                above += 1
            for other in range(above, first):
                if runs[other][1] >= stop:
                    break
                leader[root(index)] = root(other)
        above = first

    found: dict[int, Part] = {}
    for index, run in enumerate(runs):
        found.setdefault(root(index), []).append(run)
    return list(found.values())


def holes(rows: Rows, width: int) -> list[Part]:
    """The pieces of background that ink encloses."""
    background = [tuple(sorted(set(row) ^ {0, width})) for row in rows]
    return [
        part
        for part in parts(background)
        if all(0 < y < len(rows) - 1 and start > 0 and stop < width for y, start, stop in part)
    ]


def area(part: Part) -> int:
    return sum(stop - start for _, start, stop in part)
