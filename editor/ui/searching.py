"""A search for places while it is under way."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from editor.model.job import Job, within
from editor.model.puzzle import Puzzle
from editor.model.translation import tr
from editor.ui.runner import Runner

_SECONDS_BETWEEN_GLIMPSES = 0.3


class SearchRunner(Runner):
    """A runner that keeps a glimpse of the best layout so far, for the grid to show."""

    glimpsed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.glimpse: Puzzle | None = None
        self._texts: list[str] = []
        self._glimpsed_at = 0.0
        self.changed.connect(self._look)

    def begin(
        self, puzzle: Puzzle, job: Job[Puzzle], seconds: float, done: Callable[[Puzzle], object]
    ) -> None:
        self._texts, self._glimpsed_at = _texts(puzzle), 0.0
        self.start(tr("Placing words"), within(seconds, job), done)

    def _look(self) -> None:
        best = self.progress.best
        if not self.is_running:
            if self.glimpse:
                self.glimpse = None
                self.glimpsed.emit()
        elif best and time.monotonic() - self._glimpsed_at > _SECONDS_BETWEEN_GLIMPSES:
            glimpse = best()
            # The selection is a row number, so a glimpse with other words would select wrongly.
            self.glimpse = glimpse if _texts(glimpse) == self._texts else None
            self.glimpsed.emit()
            self._glimpsed_at = time.monotonic()


def _texts(puzzle: Puzzle) -> list[str]:
    return [entry.text for entry in puzzle.entries]
