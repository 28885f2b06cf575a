"""Starts Qt and the window."""

import gc
import random
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from editor.ui.crash_handler import CrashHandler
from editor.ui.profile import Profile
from editor.ui.widgets.icons import application_icon
from editor.ui.window import MainWindow


def run(path: Path | None) -> int:
    application = QApplication(sys.argv[:1])
    application.setApplicationName("wordsearch-studio")
    application.setWindowIcon(application_icon())
    # Python cannot see Ctrl+C while Qt waits; the recovery copy covers an abrupt end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    profile = Profile.usual()
    window = MainWindow(profile, random.Random())
    sys.excepthook = CrashHandler(window)
    window.show()

    def begin() -> None:
        gc.freeze()  # what exists by now lasts as long as the window, so need never be searched
        gc.enable()
        window.autosave.offer_back()
        if path and path.absolute() != window.document.path:
            window.files.open_file(path)

    QTimer.singleShot(0, window, begin)
    return application.exec()
