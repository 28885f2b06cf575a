"""Steps long work from a timer, so that the window stays live."""

import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from editor.model.errors import UserError
from editor.model.job import Job, Progress, Result

_SLICE = 0.010
_FIRST_SLICE = 0.040  # most jobs end within it, and then no progress bar flickers
_REST_MS = 3


class Runner(QObject):
    """Runs one job at a time. A job is a generator, so it stops when it is no longer stepped."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.label = ""
        self.progress = Progress(0, 1)
        self._job: Job[Any] | None = None
        self._done: Callable[[Any], object] = lambda _: None
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(lambda: self._step(_SLICE))

    @property
    def is_running(self) -> bool:
        return self._job is not None

    def start(self, label: str, job: Job[Result], done: Callable[[Result], object]) -> None:
        self.stop()
        self.label, self.progress, self._job, self._done = label, Progress(0, 1), job, done
        self._begin()

    def _begin(self) -> None:
        self._step(_FIRST_SLICE)

    def stop(self) -> None:
        """A search ends with its best puzzle so far; other work ends with nothing."""
        if self._job is not None:
            best = self.progress.best
            self._end()
            if best:
                self._done(best())

    def cancel(self) -> None:
        """End the job and keep nothing of it."""
        if self._job is not None:
            self._end()

    def _step(self, seconds: float) -> None:
        job, until = self._job, time.perf_counter() + seconds
        if job is None:
            return
        try:
            while time.perf_counter() < until:
                self.progress = next(job)
        except StopIteration as end:
            self._end()
            self._done(end.value)
        except UserError as error:
            self._end()
            self.failed.emit(str(error))
        except Exception:
            self._end()  # or the timer would step a dead job for ever
            raise
        else:
            self._timer.start()
            self.changed.emit()

    def _end(self) -> None:
        job, self._job = self._job, None
        self._timer.stop()
        if job is not None:
            job.close()
        self.changed.emit()


class BackgroundRunner(Runner):
    """For work that the author did not ask for. All of these take turns, with a rest between
    for keys and painting, so that their slices never add up to a pause."""

    _resting_until = 0.0

    def _begin(self) -> None:
        self._timer.start(1)

    def _step(self, seconds: float) -> None:
        if time.perf_counter() >= BackgroundRunner._resting_until:
            super()._step(seconds)
            BackgroundRunner._resting_until = time.perf_counter() + _REST_MS / 1000
