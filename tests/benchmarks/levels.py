"""Levels for a pack: python -m tests.benchmarks.levels"""

import random
import time
from dataclasses import replace

from editor.edits.levels.making import with_levels
from editor.export.edition import Edition
from editor.export.handouts import make_handouts
from editor.files import pack_file
from editor.model.handout import LEVEL_ORDER, Pupil
from editor.model.job import finish
from editor.model.pack import Pack
from tests.authoring import SPACE, made

WORDS = f"{SPACE} mars earth pluto uranus neptune jupiter mercury eclipse"


def timed(name, work):
    start = time.process_time()
    result = work()
    print(f"{name}: {time.process_time() - start:.2f} s of CPU")
    return result


def main():
    rng = random.Random(0)
    cores = [made(WORDS, 15, seed=seed) for seed in range(100)]
    levelled = timed(
        "Both levels of 100 puzzles of 20 words",
        lambda: [finish(with_levels(core, rng)) for core in cores],
    )
    stale = [replace(core, title="Space") for core in levelled]
    for name, puzzles in {"no": cores, "both": levelled, "out-of-date": stale}.items():
        data = pack_file.encode(Pack(tuple(puzzles)))
        timed(f"Reading them with {name} levels", lambda data=data: pack_file.decode(data, "pack"))
    pupils = [Pupil(f"Pupil {number}", LEVEL_ORDER[number % 3]) for number in range(30)]
    timed(
        "Layouts for 30 pupils at three levels, for 12 of them",
        lambda: finish(make_handouts(levelled[:12], Edition.for_class(pupils), rng)),
    )


if __name__ == "__main__":
    main()
