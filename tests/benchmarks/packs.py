"""A term's spreadsheet to one PDF with keys, timed as a whole process.

Each puzzle has 20 words from the built-in English themes. Exits with 1 if a target is missed.
Memory is the process's peak, so this needs Linux or macOS.
"""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from editor.files.themes import themes

WORDS = 20
SIZES = (20, 100, 200)
MOST_SECONDS, AIM_SECONDS, MOST_MEGABYTES, MOST_GROWTH = 5, 2, 300, 12
COMMAND = [sys.executable, "-c", "from editor.cli.main import main; main()"]


def write_weeks(path, weeks, rng):
    texts = {e.text.lower() for t in themes() if t.language == "en" for e in t.entries}
    pool = sorted(text for text in texts if text.isalpha() and 4 <= len(text) <= 11)
    columns = [[f"Week {week}", *rng.sample(pool, WORDS)] for week in range(1, weeks + 1)]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(zip(*columns, strict=True))


def measure(*arguments):
    """Seconds on the clock and of the processor, and megabytes."""
    start = time.perf_counter()
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen([*COMMAND, *map(str, arguments)], stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(log.read().decode())
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="each with a fresh list")
    parser.add_argument(
        "--cpu", action="store_true", help="judge processor time, on a busy machine"
    )
    options = parser.parse_args()
    seconds, megabytes = {}, {}
    print("| Puzzles | Clock, s | Processor, s | Peak, MB |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        weeks, pdf = Path(folder, "term.csv"), Path(folder, "term.pdf")
        for size in SIZES:
            runs = []
            for seed in range(options.runs):
                write_weeks(weeks, size, random.Random(seed))
                runs.append(measure("pack", weeks, "-o", pdf, "--seed", seed))
            clock, processor, megabytes[size] = map(median, zip(*runs, strict=True))
            seconds[size] = processor if options.cpu else clock
            print(f"| {size} | {clock:.2f} | {processor:.2f} | {megabytes[size]:.0f} |")
    targets = {
        "Seconds for 100": (seconds[100], MOST_SECONDS),
        "Megabytes for 100": (megabytes[100], MOST_MEGABYTES),
        "Time, 200 over 20": (seconds[200] / seconds[20], MOST_GROWTH),
        "Memory, 200 over 20": (megabytes[200] / megabytes[20], MOST_GROWTH),
    }
    for name, (value, most) in targets.items():
        print(f"{name}: {value:.1f}, of at most {most}: {'met' if value <= most else 'MISSED'}")
    print(f"The aim of {AIM_SECONDS} s is {'met' if seconds[100] <= AIM_SECONDS else 'not met'}.")
    sys.exit(any(value > most for value, most in targets.values()))


if __name__ == "__main__":
    main()
