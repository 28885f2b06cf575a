"""One game of a puzzle. resources/web/game.js follows the same rules, and one table tests both."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum

from editor.model.listing import Listed, listed, shown_word
from editor.model.mask import Cell
from editor.model.phrases import quoted
from editor.model.puzzle import Answer, Puzzle
from editor.play.clock import Clock, time_text
from editor.play.hints import STEPS, Hint, hint_for
from editor.play.judge import Kind, judge
from editor.play.terms import DEFAULT_LIMIT, POINTS, say

__all__ = ["DEFAULT_LIMIT", "Game", "GuessResult", "Hint", "Kind", "State"]


class State(Enum):
    """Whether a game is running, and if not, why."""

    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    OUT_OF_TIME = "out_of_time"


@dataclass(frozen=True)
class GuessResult:
    """What came of a guess."""

    kind: Kind
    index: int | None  # in Puzzle.entries
    sentence: str


class Game:
    """The clock starts at once. With a limit, in seconds, it counts down."""

    def __init__(
        self, puzzle: Puzzle, now: Callable[[], float], limit: float | None = None
    ) -> None:
        self.puzzle = puzzle
        self.items = listed(puzzle)
        self.found: dict[int, tuple[Cell, ...]] = {}  # first letter first; bonus words too
        self._hints: dict[int, int] = {}  # the steps given for each entry
        self._last_hinted: int | None = None
        self._clock = Clock(now, limit)
        self._stop_if_finished()

    @property
    def state(self) -> State:
        if not self._unfound:
            return State.FINISHED
        if self._clock.expired:
            return State.OUT_OF_TIME
        return State.PLAYING if self._clock.running else State.PAUSED

    @property
    def progress(self) -> tuple[int, int]:
        """Found, and to find in all. Bonus words are in neither."""
        return len(self.items) - len(self._unfound), len(self.items)

    @property
    def score(self) -> int:
        return sum(
            POINTS["bonus"]
            if self.puzzle.entries[index].bonus
            else POINTS["word"] - POINTS["hint"] * self._hints.get(index, 0)
            for index in self.found
        )

    @property
    def clock_text(self) -> str:
        return self._clock.text

    @property
    def missed(self) -> list[Answer]:
        """The listed words not found; empty until the time is up."""
        return [item.answer for item in self._unfound] if self.state is State.OUT_OF_TIME else []

    @property
    def message(self) -> str:
        """The hidden message; empty until the game is finished."""
        earned = self.state is State.FINISHED and self.puzzle.message_reads
        return self.puzzle.message if earned else ""

    @property
    def summary(self) -> str:
        """The closing sentence; empty until the game is over."""
        state = self.state
        if state in (State.PLAYING, State.PAUSED):
            return ""
        done, total = self.progress
        time = time_text(self._clock.elapsed)
        return say(state.value if total else "no_words", done=done, total=total, time=time)

    def guess(self, cells: Iterable[Cell]) -> GuessResult:
        run = tuple(cells)
        playing = self.state is State.PLAYING
        kind, answer = judge(self.puzzle, self.found, run) if playing else (Kind.NOT_PLAYING, None)
        if answer is None:
            return GuessResult(kind, None, say(kind.value))
        if kind in (Kind.FOUND, Kind.BONUS):
            forwards = tuple(self.puzzle.letters[cell] for cell in run) == answer.letters
            self.found[answer.index] = run if forwards else run[::-1]
            self._stop_if_finished()
        word = quoted(shown_word(self.puzzle, answer.entry.text))
        return GuessResult(kind, answer.index, say(kind.value, word=word))

    def hint(self, index: int | None = None) -> Hint | None:
        """The next step for an entry; left out, for the last one hinted at or the first unfound."""
        unfound = {item.answer.index: item for item in self._unfound}
        if index is None:
            index = self._last_hinted if self._last_hinted in unfound else next(iter(unfound), None)
        if self.state is not State.PLAYING or index not in unfound:
            return None
        self._last_hinted = index
        self._hints[index] = min(self._hints.get(index, 0) + 1, len(STEPS))
        return hint_for(self.puzzle, unfound[index], self._hints[index])

    def pause(self) -> None:
        self._clock.stop()

    def resume(self) -> None:
        if self.state is State.PAUSED:
            self._clock.start()

    @property
    def _unfound(self) -> list[Listed]:
        return [item for item in self.items if item.answer.index not in self.found]

    def _stop_if_finished(self) -> None:
        if not self._unfound:
            self._clock.stop()
