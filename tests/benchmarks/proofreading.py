"""Whether a finished puzzle can be photocopied unread. Run by hand, from the project's folder:

    python -m tests.benchmarks.proofreading [--quick]

tests/naive.py judges every puzzle, in the language that its words are really in. The program is
never told that language. Times are CPU times.
"""

import argparse
import random
import sys
import time
import tracemalloc
from collections import Counter
from dataclasses import replace

from editor.edits.auto_size import comfortable_size
from editor.edits.checking.checks import checks
from editor.files.themes import themes
from editor.model.language import languages
from editor.model.language_guess import guess_language
from editor.model.scramble import scrambled
from tests import naive
from tests.authoring import done, listed, made
from tests.benchmarks.report import Scorecard
from tests.builders import at, drawn
from tests.school_words import PINYIN, SCHOOL_WORDS

MESSAGES = ["well done", "you found them all", "have a happy holiday", "top of the class"]
KINDS = [
    "Blocked word",
    "Near-spelling",
    "Rude scramble",
    "Message unbroken",
    "Words touch",
    "Unplaced or twice",
]


def pools():
    """For each language, the lists that its puzzles are drawn from."""
    english = [[e.text for e in theme.entries] for theme in themes() if theme.language == "en"]
    found = {"en": english} | {code: [words] for code, words in SCHOOL_WORDS.items()}
    found["zh"].append(PINYIN)
    return found


def puzzle_from(code, lists, seed):
    """Every other one has a message, and every other pair the size that `make` would choose."""
    rng = random.Random(seed)
    pool = rng.choice(lists)
    words = rng.sample(pool, min(20 if code == "en" else rng.randint(8, 20), len(pool)))
    spare = [word for word in pool if word not in words]
    message = rng.choice(MESSAGES) if code == "en" else " ".join(spare[:2])
    message = message if seed % 2 else ""
    if seed % 4 < 2 and max(map(len, words)) <= 15:
        return made(words, 15, message, seed)
    return done(comfortable_size(listed(words, 15, message, seed), rng))


def faults_of(puzzle, code):
    scrambles = [scrambled(puzzle, answer) for answer in puzzle.answers]
    found = [
        naive.rude_words(puzzle, language=code),
        naive.rude_words(puzzle, mild=True, language=code),
        naive.rude_scrambles(puzzle, scrambles, code),
        naive.message_shows(puzzle),
        naive.touching(puzzle),
        naive.shortcomings(puzzle),
    ]
    return [kind for kind, faults in zip(KINDS, found, strict=True) if faults]


def clean_sheets(report, quick):
    rows, faulty = [], 0
    for code, lists in pools().items():
        count = (1000 if code == "en" else 100) // (10 if quick else 1)
        found = [faults_of(puzzle_from(code, lists, seed), code) for seed in range(count)]
        kinds = Counter(kind for faults in found for kind in faults)
        rows.append([languages()[code].name, count, *(kinds[kind] for kind in KINDS)])
        faulty += sum(map(bool, found))
    note = "Puzzles with each kind of fault, backwards answers and leftover letters included."
    report.table("Clean sheets", note, ["Language", "Puzzles", *KINDS], rows)
    total = sum(row[1] for row in rows)
    report.must(f"No fault in {total:,} puzzles", faulty, not faulty)


def guesses(report):
    rows = []
    for code, lists in pools().items():
        rows.append([languages()[code].name])
        for size in (5, 8, 15):
            right = likely = 0
            for seed in range(200):
                rng = random.Random(seed)
                pool = rng.choice(lists)
                guess = guess_language(tuple(rng.sample(pool, min(size, len(pool)))))
                right += guess.language.code == code
                likely += languages()[code] in (guess.language, *guess.also_likely)
            rows[-1].append(f"{right / 200:.0%} ({likely / 200:.0%})")
    note = "Of 200 lists, those named rightly, and in brackets those with the language likely."
    report.table("Automatic", note, ["Language", "5 words", "8 words", "15 words"], rows)


def one_letter(report):
    """K, because three of them are blocked. Tracing memory is slow, so it has a run of its own."""
    words = tuple(at("k" * length, length - 1, 0, "E") for length in range(2, 51))
    puzzle = replace(drawn(" ".join(["K" * 50] * 50)), entries=words)
    started = time.process_time()
    checks(puzzle)
    seconds = time.process_time() - started
    tracemalloc.start()
    checks(puzzle)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    target = "50 × 50 of one letter, with 49 words, checked in 2 s and 300 MB"
    found = f"{seconds:.2f} s, {megabytes:.0f} MB allocated"
    report.must(target, found, seconds <= 2 and megabytes <= 300)


def main():
    parser = argparse.ArgumentParser(description="Proofread many puzzles in every language.")
    parser.add_argument("--quick", action="store_true", help="a tenth as many puzzles")
    quick = parser.parse_args().quick
    sys.stdout.reconfigure(encoding="utf-8")
    report = Scorecard()
    clean_sheets(report, quick)
    guesses(report)
    one_letter(report)
    return 0 if report.finish() else 1


if __name__ == "__main__":
    sys.exit(main())
