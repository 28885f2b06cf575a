"""The two generators under test, each turning a case into a finished puzzle and its CPU time."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from editor.edits.arranging import place_all
from editor.edits.refill import BLANK
from editor.model.direction import DIRECTIONS, Direction
from editor.model.job import SEARCH_SECONDS
from editor.model.puzzle import Entry, Placement, Puzzle
from editor.model.rules import Rules
from tests import naive


@dataclass(frozen=True)
class Case:
    """A task for a generator."""

    words: list[str]
    mask: list[str]  # "#" is open
    directions: tuple[str, ...] = tuple(direction.value for direction in DIRECTIONS)

    @property
    def rules(self):
        return Rules(directions=tuple(map(Direction, self.directions)))


@dataclass(frozen=True)
class Made:
    """What a generator made of a case, and its CPU time."""

    puzzle: Puzzle
    seconds: float

    @property
    def dropped(self):
        return len(self.puzzle.waiting)


def square(side):
    return ["#" * side] * side


def ours(case, seed, limit=SEARCH_SECONDS):
    """Place All, from bare text to a filled and cleaned grid. A broken one ends the benchmark."""
    started = time.process_time()
    grid = tuple(tuple(BLANK if x == "#" else None for x in row) for row in case.mask)
    puzzle = Puzzle(grid, tuple(map(Entry, case.words)), rules=case.rules)
    puzzle = _stopped_at(started + limit, place_all(puzzle, random.Random(seed)))
    made = Made(puzzle, time.process_time() - started)
    if broken := naive.broken(puzzle):
        raise SystemExit(f"Seed {seed} of {case} is broken: {broken}")
    return made


def _stopped_at(deadline, job):
    """Like `within`, but by CPU time, which other programs do not disturb."""
    try:
        while True:
            progress = next(job)
            if progress.best and time.process_time() >= deadline:
                return progress.best()
    except StopIteration as end:
        return end.value


def our_command(words, side, suffix):
    """The CPU time of `wordsearch make`, which fails unless it places every word."""
    command = [Path(sys.executable).with_name("wordsearch"), "make", "words.txt"]
    return _process_time([*command, "--size", str(side), "--directions", "all"], words, suffix)


def peer_command(python, words, side, suffix):
    command = [Path(python).absolute().with_name("word-search"), "-i", "words.txt", "-f", suffix]
    directions = ",".join(direction.value for direction in DIRECTIONS)
    return _process_time([*command, "-s", str(side), "-d", directions], words, suffix)


def _process_time(command, words, suffix):
    environment = dict(os.environ)
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled once
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "words.txt").write_text("\n".join(words).lower(), encoding="utf-8")
        command, before = [*command, "-o", f"made.{suffix}"], os.times()
        subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
        after = os.times()
        assert Path(folder, f"made.{suffix}").stat().st_size
    return sum(after[2:4]) - sum(before[2:4])  # the children's user and system time


@contextmanager
def peer_at(python):
    """Gives a function like `ours`, which asks word-search-generator with its default settings."""
    command = [python, "-I", Path(__file__).with_name("peer_driver.py")]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as process:

        def peer(case):
            print(json.dumps(asdict(case)), file=process.stdin, flush=True)
            reply = process.stdout.readline()
            if not reply:
                raise SystemExit(f"{python} could not run word-search-generator.")
            return _as_made(case, **json.loads(reply))

        yield peer


def _as_made(case, seconds, grid, places):
    placed = {word: Placement(r, c, Direction(way)) for word, (r, c, way) in places.items()}
    entries = tuple(Entry(word, placement=placed.get(word)) for word in case.words)
    letters = tuple(tuple(letter or None for letter in row) for row in grid)
    puzzle = Puzzle(letters, entries, rules=case.rules)
    if broken := naive.broken(puzzle):
        raise SystemExit(f"The peer's puzzle for {case} is broken: {broken}")
    return Made(puzzle, seconds)
