"""A clock that counts up, or down from a limit, and can be stopped."""

import math
from collections.abc import Callable


class Clock:
    """The time played, which stands still during a pause."""

    def __init__(self, now: Callable[[], float], limit: float | None) -> None:
        self._now = now
        self._limit = limit
        self._banked = 0.0
        self._since: float | None = now()

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> float:
        seconds = self._banked + (0 if self._since is None else self._now() - self._since)
        return seconds if self._limit is None else min(seconds, self._limit)

    @property
    def expired(self) -> bool:
        return self._limit is not None and self.elapsed >= self._limit

    @property
    def text(self) -> str:
        """A countdown rounds up, so that it shows 0:00 only when the time has gone."""
        if self._limit is None:
            return time_text(self.elapsed)
        return time_text(math.ceil(self._limit - self.elapsed))

    def stop(self) -> None:
        self._banked, self._since = self.elapsed, None

    def start(self) -> None:
        self._banked, self._since = self.elapsed, self._now()


def time_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
