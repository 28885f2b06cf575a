"""An edit that takes time, while it is under way."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from editor.model.job import Job, all_or_nothing, within
from editor.model.pack import Work
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.model.translation import tr
from editor.ui.history import Step
from editor.ui.runner import Runner

_SECONDS_BETWEEN_GLIMPSES = 0.3


class SearchRunner(Runner):
    """A search for places keeps a glimpse of its best layout so far, for the grid to show. An
    edit of the whole work, such as making a pack, has no half-way result."""

    glimpsed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.step = Step("")  # the undo step that it will make
        self.glimpse: Puzzle | None = None
        self._texts: list[str] = []
        self._glimpsed_at = 0.0
        self.changed.connect(self._look)

    @property
    def is_changing_whole_work(self) -> bool:
        return self.is_running and self.step.place is None

    def begin(
        self,
        step: Step,
        puzzle: Puzzle,
        job: Job[Puzzle],
        seconds: float,
        done: Callable[[Puzzle], object],
    ) -> None:
        self.stop()
        self.step, self._texts, self._glimpsed_at = step, _texts(puzzle), 0.0
        self.start(tr("Placing words"), within(seconds, job), done)

    def begin_on_work(self, step: Step, job: Job[Work], done: Callable[[Work], object]) -> None:
        self.stop()
        self.step = step
        self.start(step.label, all_or_nothing(job), done)

    def stop(self) -> None:
        if self.is_changing_whole_work:
            text = tr("{command} was stopped, and changed nothing.", command=quoted(self.label))
            # Said afterwards, or the command that stopped it would clear the notice.
            QTimer.singleShot(0, self, lambda: self.failed.emit(text))
        super().stop()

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
