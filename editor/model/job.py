"""Long work is a generator: whoever steps it decides when to stop."""

import time
from collections.abc import Callable, Generator
from typing import Generic, NamedTuple, TypeVar

from editor.model.puzzle import Puzzle

Result = TypeVar("Result")
Given = TypeVar("Given")

SEARCH_SECONDS = 10.0  # unless the author asks for more


class Progress(NamedTuple):
    """What a job yields between its steps."""

    done: int
    total: int
    # The best puzzle so far, made only when asked for. Work with no half-way result has none.
    best: Callable[[], Puzzle] | None = None
    is_incidental: bool = False  # the author asked for another change, which made this necessary


Job = Generator[Progress, None, Result]
PAUSE = Progress(0, 1)  # between the steps of work that shows no progress


def finish(job: Job[Result], watch: Callable[[Progress], object] = lambda _: None) -> Result:
    """Run work that ends by itself."""
    try:
        while True:
            watch(next(job))
    except StopIteration as end:
        result: Result = end.value
        return result


def in_one_step(act: Callable[[Given], object]) -> Callable[[Given], Job[None]]:
    """Quick work, where a job is asked for."""

    def job(given: Given) -> Job[None]:
        act(given)
        yield PAUSE

    return job


def relay(job: Job[Result], report: Callable[[Progress], Progress]) -> Job[Result]:
    """Run one job as a part of another, restating its progress."""
    try:
        while True:
            yield report(next(job))
    except StopIteration as end:
        result: Result = end.value
        return result


def as_part(job: Job[Result], progress: Progress) -> Job[Result]:
    """Run one step of longer work, which shows its own progress and has no half-way result."""
    return relay(job, lambda _: progress)


def all_or_nothing(job: Job[Result]) -> Job[Result]:
    """Its progress still shows, but stopping it keeps no half-way result."""
    return relay(job, lambda progress: progress._replace(best=None))


def then(search: Job[Puzzle], change: Callable[[Puzzle], Puzzle]) -> Job[Puzzle]:
    """Change a search's result, whether it ends or is stopped."""

    def restated(progress: Progress) -> Progress:
        best = progress.best
        return progress._replace(best=(lambda: change(best())) if best else None)

    return change((yield from relay(search, restated)))


def stoppable(search: Job[Puzzle], fallback: Puzzle) -> Job[Puzzle]:
    """Stopping before the search has a result of its own gives the fallback."""
    return relay(search, lambda step: step._replace(best=step.best or (lambda: fallback)))


def within(seconds: float, search: Job[Puzzle]) -> Job[Puzzle]:
    """End a search with its best puzzle so far when the time is up."""
    deadline = time.monotonic() + seconds
    try:
        while True:
            progress = next(search)
            if progress.best and time.monotonic() >= deadline:
                return progress.best()
            yield progress
    except StopIteration as end:
        result: Puzzle = end.value
        return result


class Loading(Generic[Result]):
    """Slow data that is loaded once. A job that stops half-way leaves the rest to the next."""

    def __init__(self, load: Callable[[], Job[Result]]) -> None:
        self._load = load
        self._job: Job[Result] | None = None
        self._loaded: list[Result] = []

    def in_steps(self) -> Job[Result]:
        while not self._loaded:
            job, self._job = self._job or self._load(), None  # one that fails is started afresh
            try:
                next(job)
            except StopIteration as end:
                self._loaded.append(end.value)
            else:
                self._job = job
                yield PAUSE
        return self._loaded[0]

    def now(self) -> Result:
        return self._loaded[0] if self._loaded else finish(self.in_steps())
