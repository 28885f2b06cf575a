"""Tight lists that the search was not tuned on, made from a seed:

    python -m tests.benchmarks.fresh_lists [--held-out] [--seeds N]

Try ideas on the tuning lists. Run the held-out ones only to judge the idea that was chosen.
"""

import argparse
import random
import sys

from editor.model.direction import Direction
from tests.benchmarks.makers import Case, square
from tests.benchmarks.packing import english_themes, shown, time_to_finish, words_of
from tests.benchmarks.report import Scorecard

LIMITS = (2, 10)
WORDS_COMPARED = 16  # for each one that is planted


def shape(side, is_open):
    """`is_open` is given a cell's distances across and down from the centre, each up to 1."""
    places = [abs(2 * n + 1 - side) / side for n in range(side)]
    return ["".join(".#"[is_open(x, y)] for x in places) for y in places]


ALL_WAYS = tuple(direction.value for direction in Direction)
# Each with its directions, and about the most letters to a cell that can be fitted.
GRIDS = {
    "10x10": (square(10), ALL_WAYS, 1.2),
    "15x15": (square(15), ALL_WAYS, 1.25),
    "10x18": (["#" * 18] * 10, ALL_WAYS, 1.22),
    "disc": (shape(15, lambda x, y: x * x + y * y <= 1), ALL_WAYS, 1.22),
    "diamond": (shape(17, lambda x, y: x + y <= 1), ALL_WAYS, 1.2),
    "13x13, four ways": (square(13), ("E", "S", "SE", "NE"), 1.18),
    "12x12, two ways": (square(12), ("E", "S"), 1.12),
}


def drawn(pool, mask, directions, letters):
    """The first words of the pool. They may have no layout."""
    words = []
    while sum(map(len, words)) < letters:
        words.append(pool[len(words)])
    return words


def planted(pool, mask, directions, letters):
    """Words picked because they cross those already laid, so a layout exists, if not a clean one.
    This uses nothing of the engine, so that a change there cannot change the lists."""
    cells = [(r, c) for r, row in enumerate(mask) for c, x in enumerate(row) if x == "#"]
    grid, in_line, words = dict.fromkeys(cells, ""), set(), []
    rays = []
    for way in map(Direction, directions):
        for row, col in cells:
            ray = []
            while (row, col) in grid:
                ray.append((row, col))
                row, col = row + way.row_step, col + way.col_step
            rays.append((ray, way.axis))

    def crossings(word, ray, axis):
        """Negative if the word cannot go there."""
        count = 0
        for letter, cell in zip(word, ray, strict=False):
            if grid[cell] and (grid[cell] != letter or (cell, axis) in in_line):
                return -1
            count += grid[cell] == letter
        return count if len(word) <= len(ray) else -1

    def best_place(word):
        ray, axis = max(rays, key=lambda each: crossings(word, *each))
        return crossings(word, ray, axis), len(word), word, ray, axis

    for start in range(0, len(pool), WORDS_COMPARED):
        count, length, word, ray, axis = max(map(best_place, pool[start : start + WORDS_COMPARED]))
        if count >= 0 and sum(map(len, words)) < letters:
            words.append(word)
            grid.update(zip(ray, word, strict=False))
            in_line.update((cell, axis) for cell in ray[:length])
    return words


def fresh_cases(batch):
    """By name, with their density. Each batch has other words."""
    english = [word for word in words_of(*english_themes()) if 5 <= len(word) <= 10]
    for name, (mask, directions, densest) in GRIDS.items():
        cells = "".join(mask).count("#")
        for pick in drawn, planted:
            for density in densest - 0.05, densest:
                pool = sorted(english)
                random.Random(f"{batch} {name} {pick.__name__} {density:.2f}").shuffle(pool)
                words = pick(pool, mask, directions, density * cells)
                case = Case(words, mask, directions)
                yield f"{name}, {pick.__name__}", sum(map(len, words)) / cells, case


def main():
    parser = argparse.ArgumentParser(description="Measure Place All on fresh tight lists.")
    parser.add_argument("--held-out", action="store_true", help="not the lists for tuning")
    parser.add_argument("--seeds", type=int, default=1)
    options = parser.parse_args()
    sys.stdout.reconfigure(encoding="utf-8")
    report, rows, times = Scorecard(), [], []
    for name, density, case in fresh_cases("held out" if options.held_out else "tuning"):
        times.append([time_to_finish(case, seed, LIMITS[-1]) for seed in range(options.seeds)])
        rows.append([name, len(case.words), f"{density:.2f}", shown(times[-1])])
    note = f"Time to place every word in a clean grid; – is not within {LIMITS[-1]} s."
    report.table("Fresh lists", note, ["Case", "Words", "Density", "Seconds, by seed"], rows)
    by_seed = list(zip(*times, strict=True))
    rows = [[f"{x} s", ", ".join(str(sum(t <= x for t in ts)) for ts in by_seed)] for x in LIMITS]
    report.table("Lists completed", f"Of {len(times)}.", ["Within", "Lists, by seed"], rows)


if __name__ == "__main__":
    main()
