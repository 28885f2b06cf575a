"""An unexpected exception: keep the work, log it, and say so calmly."""

import logging
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer

from editor.ui.widgets.dialogs import ask
from editor.ui.window import MainWindow

_LOG_BYTES = 500_000
_log = logging.getLogger("editor")


def start_log(path: Path) -> bool:
    """False where it cannot be written, which is no reason not to start."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
    except OSError as error:
        _log.warning("No log can be kept: %s", error.strerror)
        return False
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    _log.addHandler(handler)
    _log.setLevel(logging.INFO)
    return True


class CrashHandler:
    """For sys.excepthook. Qt carries on after an exception in a slot, so the window stays open."""

    def __init__(self, window: MainWindow, has_log: bool) -> None:
        self._window, self._has_log = window, has_log
        self._is_telling = False

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        # The kind and the code only: an exception's own text could hold a pupil's name.
        _log.error("%s\n%s", kind.__qualname__, "".join(traceback.format_tb(trace)))
        is_safe = self._window.autosave.write()
        if not self._is_telling:  # a fault in painting would otherwise stack up messages
            self._is_telling = True
            QTimer.singleShot(0, self._window, lambda: self._tell(is_safe))

    def _tell(self, is_safe: bool) -> None:
        lines = [
            "Your work is safe, and you can carry on." if is_safe else "Please save your work now."
        ]
        if self._has_log:
            lines.append(f"The details are in:\n{self._window.profile.log_file}")
        apology = "Sorry, something went wrong with that step."
        ask(self._window, apology, "\n\n".join(lines), {"OK": None})
        self._is_telling = False
