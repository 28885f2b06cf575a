"""How quick, light and safe the window is. Run by hand on Linux, from the project's folder:

    xvfb-run -s "-screen 0 1366x768x24" python -m tests.benchmarks.window [--kills N]

Times are wall-clock, from the key or click until Qt has finished painting what it changed.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.art.styles import STYLES
from editor.edits.arranging import place_all
from editor.edits.entries import add_entries
from editor.edits.refill import new_puzzle
from editor.export.edition import Edition
from editor.export.handouts import make_handouts
from editor.files.puzzle_file import save_puzzle
from editor.model.job import finish
from editor.model.mask import Mask
from editor.model.puzzle import Entry
from editor.model.rules import Rules
from editor.ui.application import collect_garbage_quietly
from editor.ui.importing.list_dialog import ListDialog
from tests import naive
from tests.benchmarks.packing import english_themes, words_of
from tests.benchmarks.pauses import pauses
from tests.benchmarks.report import Scorecard
from tests.export.reading import pdf_of
from tests.journeys.killing import kill_and_look
from tests.teacher import LEFT, Teacher

WORDS = words_of(*english_themes())

# The real start-up, which reports once the grid has been painted and the word box has the cursor.
_LAUNCH = """
import gc, os, resource, sys
from pathlib import Path
from editor import launch
gc.disable()  # as run_window does before it loads these
launch.import_pyside()
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from editor.ui.grid.canvas import Canvas

def tour():
    window = next(w for w in QApplication.topLevelWidgets() if hasattr(w, "workspace"))
    for step, tab in enumerate((1, 2, 3, 0)):
        QTimer.singleShot(1000 * step, lambda tab=tab: window.workspace.show_tab(tab))
    QTimer.singleShot(5000, lambda: done(resource.getrusage(0).ru_maxrss / 1024))

def done(what):
    print(what, flush=True)
    os._exit(0)

def paint(canvas, event, real=Canvas.paintEvent, seen=[]):
    real(canvas, event)
    if not seen:
        seen.append(True)
        QTimer.singleShot(0, tour if sys.argv[1:] else lambda: done("ready"))

Canvas.paintEvent = paint
launch.run_window(Path(sys.argv[1]) if sys.argv[1:] else None)
"""


def timed(act):
    start = time.perf_counter()
    act()
    return 1000 * (time.perf_counter() - start)


def painted(act):
    """A change of layout takes a second turn of the event loop to reach the screen."""
    return timed(lambda: (act(), QApplication.processEvents(), QApplication.processEvents()))


def spread(times):
    return f"median {median(times):.0f} ms, worst {max(times):.0f} ms"


def filled(side, count):
    rng = random.Random(side)
    words = rng.sample([word for word in WORDS if len(word) <= 8], count)
    listed = add_entries(new_puzzle(rng, Mask.full(side, side)), map(Entry, words), rng)
    return finish(place_all(listed, rng))


def launching(report, folder):
    environment = os.environ | {"XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled once

    def run(*arguments):
        command = [sys.executable, "-c", _LAUNCH, *arguments]
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout

    run()
    times = [timed(run) for _ in range(7)]
    report.must("Launch to a usable window under 1.5 s", spread(times), max(times) < 1500)
    report.aim("Launch in 0.6 s", spread(times), median(times) <= 600)
    save_puzzle(filled(50, 100), folder / "large.json")
    peak = float(run(folder / "large.json"))
    report.must("Under 250 MB at 50x50, all four tabs opened", f"{peak:.0f} MB", peak < 250)


def placing(report, teacher, side, already, limit):
    times = []
    for batch in range(4):
        teacher.show(filled(side, already))
        new = sorted(
            {w for w in WORDS if 4 <= len(w) <= 8} - {e.text for e in teacher.puzzle.entries}
        )
        for word in random.Random(batch).sample(new, 10):
            teacher.fill_in("Word", word)
            QTest.qWait(100)  # the checks run between one word and the next
            times.append(
                painted(lambda: QTest.keyClick(teacher.window.focusWidget(), Qt.Key.Key_Return))
            )
        assert len(teacher.puzzle.answers) == already + 10
    what = f"Place Word to repaint at {side}x{side}, with {already} to {already + 10} words,"
    report.must(f"{what} under {limit} ms", spread(times), max(times) < limit)
    report.aim(f"{what} in 16 ms", spread(times), median(times) <= 16)


def shaping(report, teacher):
    teacher.show(filled(15, 12))
    opening = painted(lambda: teacher.window.workspace.show_tab(1))
    report.must("The gallery first opens in under 0.5 s", f"{opening:.0f} ms", opening < 500)
    teacher.show(filled(50, 100))
    view, canvas = teacher.grid.viewport(), teacher.grid.canvas
    path = [(row, col) for row in (5, 15, 25, 35) for col in range(2, 48, 2)]
    corner = canvas.pos() + canvas.cells[0, 0].pos()
    points = [corner + QPoint(col, row) * canvas.side + QPoint(4, 4) for row, col in path]
    QTest.mousePress(view, LEFT, pos=points[0])
    times = [painted(lambda at=point: QTest.mouseMove(view, at)) for point in points[1:]]
    QTest.mouseRelease(view, LEFT, pos=points[-1])
    assert len(teacher.puzzle.letters) < 2500 - 4 * 45
    report.must("A brush move at 50x50 repaints in under 30 ms", spread(times), max(times) < 30)


def previewing(report, teacher):
    teacher.show(filled(20, 25))
    teacher.go_to("Worksheet")
    preview = teacher.window.workspace.view

    def follow():
        teacher.wait_until(lambda: preview.shown is teacher.puzzle)

    follow()
    QTest.qWait(1500)  # as long as it takes to look
    times = [painted(lambda c=c: (teacher.type(c), follow())) for c in "Weather"]
    report.must(
        "The preview follows a change within 300 ms at 20x20", spread(times), max(times) < 300
    )


def illustrated(report, teacher, folder):
    farm = ["cow", "pig", "hen", "duck", "goat", "horse", "sheep", "tractor"]
    rng = random.Random(0)
    teacher.show(finish(place_all(add_entries(new_puzzle(rng), map(Entry, farm), rng), rng)))
    preview = teacher.window.workspace.view

    def shown_after(name):
        before, button = teacher.puzzle, teacher.find(name)

        def act():
            button.click()
            teacher.wait_until(lambda: before is not preview.shown is teacher.puzzle)

        teacher.wait_until(lambda: preview.shown is before)
        QTest.qWait(1000)  # as long as it takes to look
        return painted(act)

    first = shown_after("4–5")
    report.aim(
        "An age preset, first time, to its preview in 300 ms", f"{first:.0f} ms", first < 300
    )
    times = [shown_after(style.title) for style in STYLES]
    report.must("An illustrated preview follows within 300 ms", spread(times), max(times) < 300)

    (folder / "farm.txt").write_text("\n".join(farm), encoding="utf-8")
    command = [Path(sys.executable).with_name("wordsearch"), "make", "farm.txt", "--age", "6"]
    command += ["--copies", "30", "-o", "farm.pdf"]
    taken = max(
        timed(lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True))
        for _ in range(3)
    )
    size = (folder / "farm.pdf").stat().st_size
    report.must(
        "30 illustrated copies with keys, as a whole command, under 3 s and 2 MB",
        f"{taken / 1000:.2f} s, {size / 1e6:.2f} MB",
        taken < 3000 and size < 2e6,
    )


def class_sets(report):
    puzzle, times, size = filled(15, 20), {30: [], 200: []}, 0
    # Equal work at each size, interleaved, so that a slow spell weighs on both alike.
    for seed, copies in enumerate([30, 30, 30, 200, 30, 30, 30] * 3):
        start = time.perf_counter()
        made = finish(make_handouts([puzzle], Edition(copies), random.Random(seed)))
        pdf = pdf_of(made.handouts)
        times[copies].append(time.perf_counter() - start)
        size = max(size, len(pdf)) if copies == 30 else size
        assert len(made.handouts) == copies
        assert not any(naive.shortcomings(handout.puzzle) for handout in made.handouts)
    seconds, longer = mean(times[30]), mean(times[200])
    found = f"{seconds:.2f} s, {size / 1e6:.2f} MB"
    report.must(
        "30 puzzles of 15x15 with keys under 3 s and 1 MB", found, seconds < 3 and size < 1e6
    )
    report.aim("30 puzzles in 1 s", found, seconds <= 1)
    ratio = longer / seconds
    report.must(
        "200 copies within 8 times as long", f"{longer:.2f} s, {ratio:.1f} times", ratio <= 8
    )


def long_list(report, teacher):
    text = "\n".join(f"{word.lower()}\tClue number {n}" for n, word in enumerate(WORDS[:1000]))
    dialogs = []

    def show():
        dialogs.append(ListDialog(teacher.window, teacher.profile, Rules(), random.Random(0), text))
        dialogs[0].show()

    taken = painted(show)
    assert dialogs[0].table.topLevelItemCount() == 1000
    dialogs[0].close()
    report.must("A 1,000-line list is previewed in under 0.5 s", f"{taken:.0f} ms", taken < 500)


def kills(report, folder, rounds):
    copies = sum(kill_and_look(folder, seed) for seed in range(rounds))
    found = f"{rounds} of {rounds} whole; {copies} left a recovery copy"
    report.must("Killed at random 200 times, nothing is lost", found, rounds >= 200)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    rounds, report = parser.parse_args().kills, Scorecard()
    with tempfile.TemporaryDirectory() as name:
        folder, application = Path(name), QApplication([])
        launching(report, folder)
        pauses(report, folder)
        teacher = Teacher(folder)
        collect_garbage_quietly(application)
        placing(report, teacher, 15, 8, 50)
        placing(report, teacher, 50, 100, 150)
        shaping(report, teacher)
        previewing(report, teacher)
        illustrated(report, teacher, folder)
        long_list(report, teacher)
        teacher.leave()
        class_sets(report)
        kills(report, folder, rounds)
    sys.exit(not report.finish())


if __name__ == "__main__":
    main()
