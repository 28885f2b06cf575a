"""The longest pause while typing, and a large pack's speed. Run by hand, from the project's folder:

    xvfb-run -s "-screen 0 1366x768x24" python -m tests.benchmarks.pauses [--cpu] [SCENE ...]

A pause is a gap between two ticks of a 2 ms timer in the real window. Each scene is a new process,
so that whatever loads on first use does so meanwhile, and the typist rests often enough for the
checks, the spelling, thumbnails and autosave to run.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from editor.edits.ages import preset_for, with_age_options
from editor.edits.arranging import place_all
from editor.edits.entries import add_entries
from editor.edits.refill import new_puzzle, tidy
from editor.files.pack_file import save_work
from editor.model.job import finish, within
from editor.model.mask import Mask
from editor.model.pack import Pack
from editor.model.puzzle import Entry
from editor.model.theme import themes
from editor.ui.application import collect_garbage_quietly
from tests.benchmarks.report import Scorecard
from tests.teacher import Teacher

LONGEST_PAUSE = 100
REACH_MS, KEY_MS, REST_MS = 600, 120, 2500  # before the first key, between keys, between bursts
PACK_PUZZLES = 100
GERMAN = "Eichhörnchen\nSchmetterling\nFahrrad\nKühlschrank\nGeburtstag\nSchokolade\nFrühstük\n"


class Typist:
    """Types at a steady pace, and keeps the longest pause in each box."""

    def __init__(self, folder, clock):
        self.teacher, self.clock, self.figures = Teacher(folder), clock, {}
        self.teacher.look_away()
        collect_garbage_quietly(QApplication.instance())
        self._longest, self._last = 0, clock()
        self._timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    def _tick(self):
        now = self.clock()
        self._longest, self._last = max(self._longest, now - self._last), now

    def rest(self, milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    def timed(self, act):
        """Until what it changed is painted, which may take a second turn of the event loop."""
        start = self.clock()
        act()
        QApplication.processEvents()
        QApplication.processEvents()
        return 1000 * (self.clock() - start)

    def key(self, character):
        code = Qt.Key.Key_Return if character == "\n" else 0
        event = QKeyEvent(QEvent.Type.KeyPress, code, Qt.KeyboardModifier.NoModifier, character)
        QApplication.sendEvent(self.teacher.window.focusWidget(), event)

    def type(self, what, box, *bursts):
        if box:
            self.teacher.find(box).setFocus()
        self._longest, self._last = 0, self.clock()
        self.rest(REACH_MS)
        for burst in bursts:
            for character in burst:
                self.key(character)
                self.rest(KEY_MS)
            self.rest(REST_MS)
        self.figures[f"pause: {what}"] = 1000 * self._longest

    def open(self, name):
        path = self.teacher.folder.parent / f"{name}.json"
        self.teacher.document.history.setClean()
        return self.timed(lambda: self.teacher.window.files.open_file(path))

    def edit_time(self):
        times = []
        self.teacher.find("Title").setFocus()
        for character in "A title typed a letter at a time":
            times.append(self.timed(lambda character=character: self.key(character)))
            self.rest(KEY_MS)
        return median(times)


def first_words(typist):
    typist.type("the first words, and their spelling", "Word", "cat\nelefant\nhorse\n", "sheep\n")


def german(typist):
    typist.type("German words, and their spelling", "Word", GERMAN, "Igel\n")


def long_list(typist):
    teacher = typist.teacher
    typist.open("long")
    typist.type("the word box, with 1,000 words", "Word", "lighthouse", "\n")
    typist.type("the title, with 1,000 words", "Title", "Big", " one")
    typist.type("a hidden message, with 1,000 words", "Hidden message", " and all", " of them")
    teacher.document.select(3)
    teacher.find("Word list").setFocus()
    teacher.press("Shift+F2")
    typist.type("a clue, with 1,000 words", None, "A clue", " too\n")
    teacher.find("Word list").horizontalHeader().sectionClicked.emit(0)
    typist.type("the filter, with 1,000 words in order", "Find in the list", "ear")


def worksheet(typist):
    typist.open("single")
    typist.teacher.go_to("Worksheet")
    typist.type("the title beside an illustrated preview", "Title", "On the", " farm")


def long_worksheet(typist):
    typist.open("long")
    typist.teacher.go_to("Worksheet")
    typist.type("the title beside a preview of 1,000 words", "Title", "Big", " one", "")


def pack(typist):
    typist.figures["opening"] = typist.open("pack")
    typist.type(f"words in a pack of {PACK_PUZZLES}", "Word", "yak\n", "emu\n", "gnu\n", "")
    typist.figures["edit in a pack"] = typist.edit_time()
    typist.open("single")
    typist.figures["edit alone"] = typist.edit_time()


SCENES = {f.__name__: f for f in (first_words, german, long_list, worksheet, long_worksheet, pack)}


def save_samples(folder):
    rng = random.Random(0)

    def made(texts, side, message=""):
        entries = (Entry(text, f"What the {n}th word means") for n, text in enumerate(texts))
        listed = add_entries(new_puzzle(rng, Mask.full(side, side)), entries, rng)
        listed = tidy(listed, replace(listed, message=message), rng)
        return finish(within(5, place_all(listed, rng)))

    english = [
        sorted(text for text in theme.texts if text.isalpha() and 3 < len(text) < 8)
        for theme in themes()
        if theme.language == "en"
    ]
    pool = sorted({text for texts in english for text in texts})
    save_work(made(rng.sample(pool, 999), 50, "well done"), folder / "long.json")
    topics = rng.choices([texts for texts in english if len(texts) >= 12], k=PACK_PUZZLES)
    puzzles = [with_age_options(made(rng.sample(t, 12), 15), preset_for(6)) for t in topics]
    puzzles = [tidy(puzzle, puzzle, rng) for puzzle in puzzles]
    save_work(puzzles[0], folder / "single.json")
    save_work(Pack(tuple(puzzles)), folder / "pack.json")


def play(scene, folder, clock):
    _application = QApplication([])
    with tempfile.TemporaryDirectory(dir=folder) as own:
        typist = Typist(Path(own), clock)
        SCENES[scene](typist)
        typist.teacher.leave()
    return typist.figures


def pauses(report, folder, scenes=tuple(SCENES), cpu=False):
    environment = dict(os.environ)
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled once
    subprocess.run([sys.executable, "-m", "compileall", "-q", "editor"], check=True)
    save_samples(folder)
    figures = {}
    for scene in scenes:
        command = [sys.executable, "-m", __spec__.name, scene, "--within", folder]
        command += ["--cpu"] if cpu else []
        figures |= json.loads(subprocess.check_output(command, env=environment))
    for name, longest in figures.items():
        if name.startswith("pause: "):
            target = f"No pause over {LONGEST_PAUSE} ms typing {name.removeprefix('pause: ')}"
            report.must(target, f"{longest:.0f} ms", longest <= LONGEST_PAUSE)
    if "opening" in figures:
        opening, bound, alone = (figures[x] for x in ("opening", "edit in a pack", "edit alone"))
        report.must(f"A pack of {PACK_PUZZLES} opens in 1 s", f"{opening:.0f} ms", opening < 1000)
        found = f"median {bound:.1f} ms, and {alone:.1f} ms alone"
        report.must("An edit in it takes within 5 ms of one alone", found, bound < alone + 5)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=", ".join(SCENES))
    parser.add_argument("--cpu", action="store_true", help="processor time, on a busy machine")
    parser.add_argument("--within", type=Path, help=argparse.SUPPRESS)
    options, report = parser.parse_args(), Scorecard()
    if options.within:
        clock = time.thread_time if options.cpu else time.perf_counter
        print(json.dumps(play(*options.scenes, options.within, clock)))
        return
    with tempfile.TemporaryDirectory() as folder:
        pauses(report, Path(folder), options.scenes or SCENES, options.cpu)
    sys.exit(not report.finish())


if __name__ == "__main__":
    main()
