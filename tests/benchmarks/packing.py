"""How tightly, quickly and cleanly Place All works. Run by hand, from the project's folder:

    python -m tests.benchmarks.packing [--quick] [--peer PATH_TO_PYTHON [--commands-only]]

The peer, word-search-generator 5.0, pins a Pillow that reportlab cannot use, so it needs a virtual
environment of its own. Times are CPU times, and tests/naive.py checks every puzzle.
"""

import argparse
import json
import math
import os
import random
import sys
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from statistics import mean, median

from PySide6.QtGui import QGuiApplication

from editor.edits.grid_shape import stencil_mask
from editor.files.themes import theme_named, themes
from editor.model.direction import DIRECTIONS
from editor.model.letters import grid_letters
from editor.shapes.gallery import shape_named, stencil
from tests import naive
from tests.benchmarks.makers import Case, our_command, ours, peer_at, peer_command, square
from tests.benchmarks.report import Scorecard

LOOSE_DENSITY = 1.06


def words_of(*chosen):
    """Spelt as in the grid, and in A to Z alone, so that both generators get the same task."""
    spelt = {"".join(grid_letters(entry.text)) for theme in chosen for entry in theme.entries}
    return sorted(w for w in spelt if w.isascii() and w.isalpha() and 3 <= len(w) <= 14)


def english_themes():
    return [theme for theme in themes() if theme.language == "en"]


def ordinary(seed):
    """Twenty words of one theme in 15 × 15."""
    rng = random.Random(seed)
    words = words_of(rng.choice(english_themes()))
    return Case(rng.sample(words, min(20, len(words))), square(15))


def time_to_finish(case, seed, limit):
    """Infinite unless every word was placed in time, in a clean grid."""
    made = ours(case, seed, limit)
    return math.inf if naive.shortcomings(made.puzzle) or made.seconds > limit else made.seconds


def shown(times):
    return ", ".join("–" if seconds == math.inf else f"{seconds:.2f}" for seconds in times)


def fewest_dropped(peer, case, limit):
    """By the peer, which is run again until it drops none or the time is up."""
    spent, fewest = 0, len(case.words)
    while fewest and spent < limit:
        made = peer(case)
        spent, fewest = spent + made.seconds, min(fewest, made.dropped)
    return fewest


def tight_cases(report, peer, quick):
    cases = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
    seeds, limits = (range(1), [1, 2]) if quick else (range(3), [1, 2, 10])
    rows, times, loose, dropped = [], [], [], []
    for data in cases:
        case = Case(data["words"], data["mask"], data["directions"])
        times.append([time_to_finish(case, seed, limits[-1]) for seed in seeds])
        rows.append([data["name"], len(case.words), f"{data['density']:.2f}", shown(times[-1])])
        if data["density"] <= LOOSE_DENSITY:
            loose.append(max(times[-1]))
        if peer:
            dropped.append(fewest_dropped(peer, case, 0.2 if quick else 2))
            rows[-1].append(dropped[-1])
    columns = ["Case", "Words", "Density", "Seconds, by seed"]
    note = f"Time to place every word in a clean grid; – is not within {limits[-1]} s."
    if peer:
        columns.append("Peer drops")
        note += f" The peer is re-run for {0.2 if quick else 2} s, and need not be clean."
    report.table("Tight cases", note, columns, rows)

    done = {limit: [sum(t[seed] <= limit for t in times) for seed in seeds] for limit in limits}
    rows = [[f"Ours within {x} s", ", ".join(map(str, counts))] for x, counts in done.items()]
    rows += [["The peer", dropped.count(0)]] if peer else []
    report.table("Cases completed", f"Of {len(cases)}.", ["Generator", "Cases, by seed"], rows)
    target = f"The {len(loose)} cases of density {LOOSE_DENSITY} or less within 1 s each"
    report.must(target, f"slowest {shown([max(loose)])} s", max(loose) <= 1)
    report.must("17 cases within 2 s", min(done[2]), min(done[2]) >= 17)
    if not quick:
        report.must("19 cases within 10 s", min(done[10]), min(done[10]) >= 19)
        report.aim("Every case within 10 s", min(done[10]), min(done[10]) == len(cases))


def states(report, quick):
    words = words_of(theme_named("us-states"))
    runs = [(19, 3, 2)] if quick else [(19, 5, 10), (18, 1, 30)]
    times = {
        side: [time_to_finish(Case(words, square(side)), seed, limit) for seed in range(seeds)]
        for side, seeds, limit in runs
    }
    rows = [[f"{side} × {side}", f"{limit} s", shown(times[side])] for side, _, limit in runs]
    columns = ["Grid", "Limit", "Seconds, by seed"]
    report.table(f"The {len(words)} states", "– is not within the limit.", columns, rows)
    report.aim("The states in 19 × 19 within 2 s", shown(times[19]), max(times[19]) <= 2)
    if not quick:
        report.aim("The states in 18 × 18", shown(times[18]), max(times[18]) < math.inf)


def speed(report, peer, quick):
    pool, rows = words_of(*english_themes()), []
    for side, count, runs, must, aim in [(15, 20, 300, 3, 10), (50, 100, 20, 8, 20)]:
        seeds = range(runs // 5 if quick else runs)
        cases = [Case(random.Random(seed).sample(pool, count), square(side)) for seed in seeds]
        # In turn, so that a busy moment on the machine slows both alike.
        pairs = [(ours(case, seed), peer and peer(case)) for seed, case in enumerate(cases)]
        mine, theirs = zip(*pairs, strict=True)
        sound = not any(naive.shortcomings(made.puzzle) for made in mine)
        name, seconds = f"{side} × {side}, {count} words", median(made.seconds for made in mine)
        rows.append([name, len(cases), f"{seconds * 1000:.1f}", sum(m.dropped for m in mine)])
        if peer:
            their_seconds = median(made.seconds for made in theirs)
            ratio = their_seconds / seconds
            rows[-1] += [f"{their_seconds * 1000:.1f}", sum(made.dropped for made in theirs)]
            for judge, times in [(report.must, must), (report.aim, aim)]:
                target = f"{times} times as fast as the peer at {name}"
                judge(target, f"{ratio:.1f} times", sound and ratio >= times)
    columns = ["Puzzle", "Runs", "Ours, ms", "We drop"]
    if peer:
        columns += ["Peer, ms", "Peer drops"]
    note = (
        "Median time to a finished puzzle, with the same words in all eight directions. Ours "
        "includes filler and proofreading. Dropped words are totals over all the runs."
    )
    report.table("Speed", note, columns, rows)


def whole_process(report, peer_python, quick):
    """Each generator's own command, from starting Python to a written file."""
    pool, rows = words_of(*english_themes()), []
    lists = [random.Random(seed).sample(pool, 100) for seed in range(5 if quick else 15)]
    for our_suffix, their_format in [("json", "json"), ("txt", "csv"), ("pdf", "pdf")]:
        pairs = [
            (our_command(words, 50, our_suffix), peer_command(peer_python, words, 50, their_format))
            for words in [lists[0], *lists]
        ]
        mine, theirs = map(median, zip(*pairs[1:], strict=True))  # the first run compiles
        ratio = median(their_seconds / seconds for seconds, their_seconds in pairs[1:])
        rows.append([f".{our_suffix}", f"{mine:.2f}", f".{their_format}", f"{theirs:.2f}"])
        target = f"`make` to .{our_suffix}, as a whole process, 3 times as fast as the peer"
        report.must(target, f"{ratio:.1f} times", ratio >= 3)
    note = f"100 words in 50 × 50, all eight directions; the median of {len(lists)} lists."
    report.table("Whole process", note, ["We write", "Seconds", "The peer writes", "Seconds"], rows)


def cleanliness(report, peer, quick):
    cases = [ordinary(seed) for seed in range(100 if quick else 1000)]
    made = {"Ours": [ours(case, seed) for seed, case in enumerate(cases)]}
    if peer:
        made["The peer"] = [peer(case) for case in cases]
    tests = [naive.rude_words, naive.second_copies, lambda puzzle: puzzle.waiting]
    rows = [
        [name, *(sum(bool(test(one.puzzle)) for one in results) for test in tests)]
        for name, results in made.items()
    ]
    columns = ["Generator", "With a blocked word", "With a second copy", "With a word dropped"]
    note = f"Of {len(cases):,} puzzles, each twenty words of a theme in 15 × 15, by our block list."
    report.table("Clean grids", note, columns, rows)
    target = f"No blocked word and no second copy in {len(cases):,} ordinary puzzles"
    report.must(target, f"{rows[0][1]} and {rows[0][2]}", rows[0][1:3] == [0, 0])


def heart(report, peer, quick):
    mask = stencil_mask(stencil(shape_named("heart")), 15, 15)
    picture = ["".join(".#"[(row, col) in mask.open] for col in range(15)) for row in range(15)]
    lists = map(theme_named, ["sight-words-1", "sight-words-2", "tricky-spellings"])
    pool = [word for word in words_of(*lists) if 4 <= len(word) <= 6]
    seeds = range(20 if quick else 100)
    cases = [Case(random.Random(seed).sample(pool, 20), picture) for seed in seeds]
    whole = sum(time_to_finish(case, seed, 10) < math.inf for seed, case in enumerate(cases))
    rows = [["Ours", whole]]
    if peer:
        rows.append(["The peer", sum(not peer(case).dropped for case in cases)])
    letters = mean(len(word) for case in cases for word in case.words)
    note = f"Twenty spelling words of {letters:.1f} letters on average, in {len(mask.open)} cells."
    report.table("A 15 × 15 heart", note, ["Generator", f"Whole, of {len(cases)}"], rows)
    report.must("The heart is whole on every seed", f"{whole} of {len(cases)}", whole == len(cases))


def roominess(report, quick):
    pool, ways, ninths, emptiest = words_of(*english_themes()), Counter(), Counter(), []
    for seed in range(40 if quick else 300):
        puzzle = ours(Case(random.Random(seed).sample(pool, 12), square(15)), seed).puzzle
        ways.update(answer.placement.direction for answer in puzzle.answers)
        cells = {cell for cells in naive.answers(puzzle).values() for cell in cells}
        here = Counter((row // 5, col // 5) for row, col in cells)
        ninths += here
        emptiest.append(len(here) < 9)
    shares = [ways[direction] / ways.total() for direction in DIRECTIONS]
    columns, row = [d.value for d in DIRECTIONS], [f"{share:.1%}" for share in shares]
    report.table("Directions in a roomy puzzle", "Twelve words in 15 × 15.", columns, [row])
    rows = [
        [name, *(f"{ninths[down, across] / ninths.total():.1%}" for across in range(3))]
        for down, name in enumerate(["Top", "Middle", "Bottom"])
    ]
    note = f"The answers' cells in each ninth. {mean(emptiest):.0%} of puzzles leave a ninth bare."
    report.table("Spread in a roomy puzzle", note, ["", "Left", "Centre", "Right"], rows)
    for name, counts, parts in [("direction", ways, 8), ("ninth of the grid", ninths, 9)]:
        ratios = [count * parts / counts.total() for count in counts.values()]
        even = len(ratios) == parts and min(ratios) >= 2 / 3 and max(ratios) <= 4 / 3
        found = f"{min(ratios):.2f} to {max(ratios):.2f} of it"
        report.aim(f"Each {name} within a third of an equal share", found, even)


def main():
    parser = argparse.ArgumentParser(description="Measure Place All against its targets.")
    parser.add_argument("--quick", action="store_true", help="fewer runs, and none of 10 s")
    parser.add_argument("--peer", metavar="PATH_TO_PYTHON", help="one with word-search-generator")
    parser.add_argument("--commands-only", action="store_true", help="only the whole processes")
    options = parser.parse_args()
    if options.commands_only and not options.peer:
        parser.error("--commands-only needs --peer")
    sys.stdout.reconfigure(encoding="utf-8")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QGuiApplication([])  # the gallery draws its shapes with Qt
    report = Scorecard()
    if options.peer:
        whole_process(report, options.peer, options.quick)
    if options.commands_only:
        return 0 if report.finish() else 1
    with peer_at(options.peer) if options.peer else nullcontext() as peer:
        tight_cases(report, peer, options.quick)
        states(report, options.quick)
        speed(report, peer, options.quick)
        cleanliness(report, peer, options.quick)
        heart(report, peer, options.quick)
        roominess(report, options.quick)
    return 0 if report.finish() else 1


if __name__ == "__main__":
    sys.exit(main())
