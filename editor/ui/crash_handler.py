"""An unexpected exception: keep the work, log it, and say so calmly."""

import traceback
from contextlib import closing
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer

from editor.model.translation import tr
from editor.ui.widgets.dialogs import ask
from editor.ui.window import MainWindow

_LOG_BYTES = 500_000


def _logged(path: Path, text: str) -> bool:
    """False where the log cannot be written. The text then goes to standard error."""
    import logging
    from logging.handlers import RotatingFileHandler

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
    except OSError as error:
        logging.getLogger("editor").error("No log can be kept: %s\n%s", error.strerror, text)
        return False
    with closing(handler):
        handler.setFormatter(logging.Formatter("%(asctime)s ERROR %(message)s"))
        handler.handle(logging.makeLogRecord({"msg": text}))
    return True


class CrashHandler:
    """For sys.excepthook. Qt carries on after an exception in a slot, so the window stays open."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._is_telling = False

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        # The kind and the code only: an exception's own text could hold a pupil's name.
        text = f"{kind.__qualname__}\n{''.join(traceback.format_tb(trace))}"
        has_log = _logged(self._window.profile.log_file, text)
        is_safe = self._window.autosave.write()
        if not self._is_telling:  # a fault in painting would otherwise stack up messages
            self._is_telling = True
            QTimer.singleShot(0, self._window, lambda: self._tell(is_safe, has_log))

    def _tell(self, is_safe: bool, has_log: bool) -> None:
        lines = [
            tr("Your work is safe, and you can carry on.")
            if is_safe
            else tr("Please save your work now.")
        ]
        if has_log:
            lines.append(tr("The details are in:\n{path}", path=self._window.profile.log_file))
        apology = tr("Sorry, something went wrong with that step.")
        ask(self._window, apology, "\n\n".join(lines), {tr("OK"): None})
        self._is_telling = False
