import os
import random
import subprocess
import sys
import time
from pathlib import Path

from editor.files.pack_file import load_work, save_work
from editor.files.recovery import abandoned
from editor.model.pack import Pack, puzzles_of
from tests.builders import scattered


def kill_and_look(folder, seed):
    """Kill the editor at a random moment, and check that no finished write is lost or torn.
    With an odd seed it is saving a pack."""
    first = scattered(["planet", "comet", "orbit"], title="0")
    others = tuple(scattered(["river", "delta"], seed=n) for n in range(40 * (seed % 2)))
    save_work(Pack((first, *others)) if others else first, folder / "puzzle.json")

    def edits_in(work):
        assert puzzles_of(work)[1:] == others
        return int(puzzles_of(work)[0].title)

    command = [sys.executable, Path(__file__).with_name("busy_editor.py"), folder, str(seed)]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as editor:
        first = editor.stdout.readline()
        assert first, "the editor did not start"
        time.sleep(random.Random(seed).uniform(0, 0.4))
        editor.kill()
        lines = [line.split() for line in (first, *editor.stdout) if line.endswith("\n")]

    on_disk = edits_in(load_work(folder / "puzzle.json"))
    assert on_disk >= max((int(n) for what, n in lines if what == "saved"), default=0)
    recovered = []
    for copy in abandoned(folder / "recovery"):
        work, origin, _ = copy.read()
        assert origin == folder / "puzzle.json"
        recovered.append(edits_in(work))
        copy.discard()
    assert max([on_disk, *recovered]) >= int(lines[-1][1])
    return bool(recovered)
