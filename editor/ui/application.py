"""Starts Qt and the window."""

import random
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from editor.ui.crash_handler import CrashHandler, start_log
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
    sys.excepthook = CrashHandler(window, start_log(profile.log_file))
    window.show()

    def begin() -> None:
        window.autosave.offer_back()
        if path and path.absolute() != window.document.path:
            window.files.open_file(path)

    QTimer.singleShot(0, window, begin)
    return application.exec()
