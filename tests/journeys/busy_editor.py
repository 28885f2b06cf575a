"""The real editor, editing and saving until it is killed. Each edit numbers the title."""

import random
import sys
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from editor.ui.profile import Profile
from editor.ui.widgets.fields import title_field
from editor.ui.window import MainWindow

if __name__ == "__main__":
    folder, rng = Path(sys.argv[1]), random.Random(sys.argv[2])
    application = QApplication([])
    window = MainWindow(Profile(folder, folder), rng)
    window.show()
    window.files.open_file(folder / "puzzle.json")
    deadline, number = time.monotonic() + 30, 0
    while time.monotonic() < deadline:
        number += 1
        window.words.new_filler.trigger()
        title_field(window.document).set(str(number))
        if rng.random() < 0.4:
            window.files.save.trigger()
            print("saved", number, flush=True)
        else:
            window.autosave.write()  # as its timer would, but often enough to be caught in the act
            print("kept", number, flush=True)
        application.processEvents()
