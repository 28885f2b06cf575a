"""One game of a puzzle. resources/web/game.js follows the same rules, and one table tests both."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum

from editor.model.colours import word_colour
from editor.model.listing import Listed, listed, shown_word, wording_language
from editor.model.mask import Cell
from editor.model.pupil_words import pupil_words
from editor.model.puzzle import Answer, Puzzle
from editor.play.clock import Clock, time_text
from editor.play.hints import STEPS, Hint, hint_for
from editor.play.judge import Kind, judge
from editor.play.selection import run_between, trail_after
from editor.play.teams import Teams
from editor.play.terms import DEFAULT_LIMIT, POINTS, TEAM_COLOURS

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
    cells: tuple[Cell, ...]


class Game:
    """The clock starts at once. With a limit, in seconds, it counts down."""

    def __init__(
        self, puzzle: Puzzle, now: Callable[[], float], limit: float | None = None, teams: int = 1
    ) -> None:
        self.puzzle = puzzle
        self.words = pupil_words(wording_language(puzzle))
        self.items = listed(puzzle)
        self.teams = Teams(teams, self.words)
        self.found: dict[int, tuple[Cell, ...]] = {}  # first letter first; bonus words too
        self.shown: dict[int, tuple[Cell, ...]] = {}  # given away, for no points
        self.trail: tuple[Cell, ...] = ()  # tapped so far
        self._hints: dict[int, int] = {}  # the steps given for each entry, the latest entry last
        self._clock = Clock(now, limit)
        self._stop_if_finished()

    @property
    def state(self) -> State:
        if not self._left:
            return State.FINISHED
        if self._clock.expired:
            return State.OUT_OF_TIME
        return State.PLAYING if self._clock.running else State.PAUSED

    @property
    def is_over(self) -> bool:
        return self.state in (State.FINISHED, State.OUT_OF_TIME)

    @property
    def is_won(self) -> bool:
        """Whether there is something to cheer: a finished grid, or the end of a match."""
        has_ended_well = self.is_over if self.teams.compete else self.state is State.FINISHED
        return has_ended_well and bool(self.found)

    @property
    def progress(self) -> tuple[int, int]:
        """Found, and to find in all. Bonus words are in neither."""
        return sum(item.answer.index in self.found for item in self.items), len(self.items)

    @property
    def score(self) -> int:
        return sum(self._points.values())

    @property
    def team_scores(self) -> list[int]:
        return self.teams.scores(self._points)

    @property
    def clock_text(self) -> str:
        return self._clock.text

    @property
    def hints(self) -> list[Hint]:
        """Every hint stands until its word is found. The latest is last."""
        left = self._left
        return [
            hint_for(self.puzzle, left[index], step, self.words)
            for index, step in self._hints.items()
            if index in left
        ]

    @property
    def missed(self) -> list[Answer]:
        """The listed words neither found nor shown; empty until the time is up."""
        is_up = self.state is State.OUT_OF_TIME
        return [item.answer for item in self._left.values()] if is_up else []

    @property
    def message(self) -> str:
        """The hidden message; empty until the game is finished."""
        earned = self.state is State.FINISHED and self.puzzle.message_reads
        return self.puzzle.message if earned else ""

    @property
    def summary(self) -> str:
        """The closing sentence; empty until the game is over."""
        if not self.is_over:
            return ""
        done, total = self.progress
        if not total:
            return self.words.say("no_words")
        if self.teams.compete and self.found:
            return self.teams.result(self._points)
        name = "all_shown" if self.shown and not self._left else self.state.value
        return self.words.say(name, done=done, total=total, time=time_text(self._clock.elapsed))

    def colour(self, index: int) -> str:
        """An entry's own, or that of the team that found it."""
        if self.teams.compete and index in self.found:
            return TEAM_COLOURS[self.teams.finders[index]]
        return word_colour(index)

    def guess(self, cells: Iterable[Cell]) -> GuessResult:
        run, self.trail = tuple(cells), ()
        kind, answer = self._judged(run)
        if answer is None:
            return GuessResult(kind, None, self.words.say(kind.value), run)
        if kind.is_find:
            forwards = tuple(self.puzzle.letters[cell] for cell in run) == answer.letters
            self.found[answer.index] = run if forwards else run[::-1]
            self.teams.credit(answer.index)
            self._stop_if_finished()
        return GuessResult(kind, answer.index, self._about(answer, kind.value), run)

    def tap(self, cell: Cell) -> GuessResult | None:
        """A word is found by tapping its two ends, or its letters in turn. None: no verdict yet."""
        mask, before = self.puzzle.mask, self.trail
        if self.state is not State.PLAYING or cell not in mask.open:
            self.trail = ()
            return None
        trail = trail_after(before, cell, mask)
        runs = [run_between(start, cell, mask) for start in before]
        find = next((run for run in runs if self._judged(run)[0].is_find), None)
        if find:
            result = self.guess(find)
            # On the way to CATFISH, a child spells CAT.
            goes_on = any(set(trail) < set(item.answer.cells) for item in self._left.values())
            self.trail = trail if goes_on and len(trail) > 1 else ()
            return result
        is_other_end = bool(runs) and len(runs[-1]) > 2
        miss = self.guess(runs[-1]) if is_other_end else None
        self.trail = trail
        return miss

    def hint(self, index: int | None = None) -> Hint | None:
        """The next step for an entry; left out, for the last one hinted at or the first left."""
        item = self._to_help_with(index)
        if item is None:
            return None
        index = item.answer.index
        self._hints[index] = min(self._hints.pop(index, 0) + 1, len(STEPS))
        return self.hints[-1]

    def show_one(self, index: int | None = None) -> str:
        """Gives away the entry that `hint` would help with, and returns a sentence to say so."""
        item = self._to_help_with(index)
        if item is None:
            return ""
        self.shown[item.answer.index] = item.answer.cells
        self._stop_if_finished()
        return self._about(item.answer, "shown")

    def show_all(self) -> None:
        if self.state is State.PLAYING:
            self.shown |= {index: item.answer.cells for index, item in self._left.items()}
            self._stop_if_finished()

    def pass_turn(self) -> None:
        if self.state is State.PLAYING:
            self.trail = ()
            self.teams.pass_turn()

    def pause(self) -> None:
        self.trail = ()
        self._clock.stop()

    def resume(self) -> None:
        if self.state is State.PAUSED:
            self._clock.start()

    @property
    def _left(self) -> dict[int, Listed]:
        settled = self.found | self.shown
        return {item.answer.index: item for item in self.items if item.answer.index not in settled}

    @property
    def _points(self) -> dict[int, int]:
        return {
            index: POINTS["bonus"]
            if self.puzzle.entries[index].bonus
            else POINTS["word"] - POINTS["hint"] * self._hints.get(index, 0)
            for index in self.found
        }

    def _judged(self, run: tuple[Cell, ...]) -> tuple[Kind, Answer | None]:
        if self.state is not State.PLAYING:
            return Kind.NOT_PLAYING, None
        return judge(self.puzzle, self.found | self.shown, run)

    def _to_help_with(self, index: int | None) -> Listed | None:
        left = self._left
        if index is None:
            index = next((each for each in [*reversed(self._hints), *left] if each in left), -1)
        return left.get(index) if self.state is State.PLAYING else None

    def _about(self, answer: Answer, sentence: str) -> str:
        word = self.words.quoted(shown_word(self.puzzle, answer.entry.text))
        return self.words.say(sentence, word=word)

    def _stop_if_finished(self) -> None:
        if not self._left:
            self.trail = ()
            self._clock.stop()
