import os
import random
import subprocess
import sys
import time
from pathlib import Path

from editor.files.puzzle_file import load_puzzle, save_puzzle
from editor.files.recovery import abandoned
from tests.builders import scattered


def kill_and_look(folder, seed):
    """Kill the editor at a random moment, and check that no finished write is lost or torn."""
    save_puzzle(scattered(["planet", "comet", "orbit"], title="0"), folder / "puzzle.json")
    command = [sys.executable, Path(__file__).with_name("busy_editor.py"), folder, str(seed)]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as editor:
        first = editor.stdout.readline()
        assert first, "the editor did not start"
        time.sleep(random.Random(seed).uniform(0, 0.4))
        editor.kill()
        lines = [line.split() for line in (first, *editor.stdout) if line.endswith("\n")]

    on_disk = int(load_puzzle(folder / "puzzle.json").title)
    assert on_disk >= max((int(n) for what, n in lines if what == "saved"), default=0)
    recovered = []
    for copy in abandoned(folder / "recovery"):
        puzzle, origin, _ = copy.read()
        assert origin == folder / "puzzle.json"
        recovered.append(int(puzzle.title))
        copy.discard()
    assert max([on_disk, *recovered]) >= int(lines[-1][1])
    return bool(recovered)
