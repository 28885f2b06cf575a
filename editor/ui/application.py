"""Starts Qt and the window."""

import gc
import random
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from editor.ui.crash_handler import CrashHandler
from editor.ui.profile import Profile
from editor.ui.widgets.icons import application_icon
from editor.ui.window import MainWindow

_RETRY_MS = 200
_COLLECTIONS_BEFORE_A_FULL_ONE = 1000


class Application(QApplication):
    """Takes the file that Finder hands over, which comes as an event and not as an argument."""

    def __init__(self, path: Path | None) -> None:
        # Given the arguments, Qt keeps macOS from handing each of them over as a file.
        super().__init__(sys.argv)
        self._waiting = path
        self._open: Callable[[Path], None] | None = None

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        self._waiting = Path(event.file())
        QTimer.singleShot(0, self, self._open_waiting)
        return True

    def open_files_with(self, open_file: Callable[[Path], None]) -> None:
        self._open = open_file
        self._open_waiting()

    def _open_waiting(self) -> None:
        if not (self._waiting and self._open):
            return
        if self.activeModalWidget():  # its answer is about the puzzle that is open now
            QTimer.singleShot(_RETRY_MS, self, self._open_waiting)
            return
        path, self._waiting = self._waiting, None
        self._open(path)


def collect_garbage_quietly(application: QApplication) -> None:
    """A search of all objects is a pause that a typist would feel, so that waits until the author
    turns to another program. Young objects are collected as usual."""

    def collect(state: Qt.ApplicationState) -> None:
        if state != Qt.ApplicationState.ApplicationActive:
            gc.collect()

    gc.freeze()  # what exists by now lasts as long as the window, so need never be searched
    gc.set_threshold(2_000, 10, _COLLECTIONS_BEFORE_A_FULL_ONE)
    gc.enable()
    application.applicationStateChanged.connect(collect)


def run(path: Path | None) -> int:
    application = Application(path)
    application.setApplicationName("wordsearch-studio")
    application.setWindowIcon(application_icon())
    # Python cannot see Ctrl+C while Qt waits; the recovery copy covers an abrupt end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    profile = Profile.usual()
    window = MainWindow(profile, random.Random())
    sys.excepthook = CrashHandler(window)
    window.show()

    def open_file(path: Path) -> None:
        if path.absolute() != window.document.path:
            window.files.open_file(path)

    def begin() -> None:
        collect_garbage_quietly(application)
        window.autosave.offer_back()
        application.open_files_with(open_file)

    QTimer.singleShot(0, window, begin)
    return application.exec()
