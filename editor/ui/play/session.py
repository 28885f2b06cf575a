"""The game in the Play tab. It never changes the document."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from editor.edits.quick import themed_puzzle, usual_difficulty
from editor.edits.refill import new_puzzle
from editor.model.job import finish
from editor.model.mask import Cell
from editor.model.pack import Place, puzzles_of
from editor.model.puzzle import Puzzle
from editor.model.translation import tr
from editor.play.game import Game, GuessResult, Hint, State
from editor.ui.document import Document
from editor.ui.widgets.controls import action
from editor.ui.widgets.icons import set_icon

_TICK_MS = 200


class Session(QObject):
    """The game being played, with the commands and the timer that drive it."""

    changed = Signal()
    ticked = Signal()
    missed = Signal(object)  # the cells of a guess that found nothing
    pointed_out = Signal(object)  # the first cell of a word that was hinted at or shown

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.now: Callable[[], float] = time.monotonic
        self.limit: float | None = None
        self.teams = 1
        self.game = Game(document.puzzle, self.now)
        self.chosen: int | None = None  # the entry chosen in the list
        self.awaits_start = False
        self.ending_seen = False
        self._verdict = ""  # on the last move
        self._source: tuple[Place, Puzzle] | None = None  # what was open when this game began
        self._set_aside: dict[Place, Game] = {}  # left half played for another puzzle
        self._state = self.game.state
        self._paused_by_leaving = False
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self.tick)
        self._make_commands()
        document.changed.connect(self._follow_document)
        self._announce()

    def _make_commands(self) -> None:
        self.give_hint = action(
            self,
            tr("&Hint"),
            self._give_hint,
            tr("The first letter, then the direction, then the word"),
            "Ctrl+I; H",
            "lightbulb-outline",
        )
        self.pause = action(
            self,
            tr("&Pause"),
            self._toggle_pause,
            tr("Stop the clock and hide the grid"),
            "Ctrl+Shift+P; Pause",
            "pause",
        )
        self.show_one = action(
            self, tr("Show &One"), self._show_one, tr("Give one word away, for no points")
        )
        self.show_all = action(
            self, tr("&Show All"), self._show_all, tr("Give away every word left, and end the game")
        )
        self.next_team = action(
            self, tr("&Next Team"), self._pass_turn, tr("Pass the turn to the next team")
        )
        self.restart = action(
            self,
            tr("&Restart"),
            lambda: self.start(self.game.puzzle),
            tr("Play this puzzle from the beginning"),
            icon="restart",
        )
        self.another = action(
            self,
            tr("Play &Another"),
            self._another,
            tr("A new puzzle from a random theme. Yours is not changed."),
            icon="dice-multiple-outline",
        )
        self.own = action(
            self,
            tr("Play &My Puzzle"),
            self._play_own,
            tr("Go back to the puzzle that you are making"),
        )
        self.commands = [self.give_hint, self.pause, self.show_one, self.show_all, self.next_team]
        self.commands += [self.restart, self.another, self.own]
        for command in self.commands:
            command.setAutoRepeat(False)  # or a held key would spend every hint

    @property
    def is_active(self) -> bool:
        """Whether the Play tab is the one in view."""
        return self._timer.isActive()

    @property
    def sentence(self) -> str:
        """What the pupil is told now, apart from the hint."""
        game, say = self.game, self.game.words.say
        if game.state is not State.PLAYING:
            return game.summary or say("ready" if self.awaits_start else "paused")
        if game.teams.compete:
            return f"{self._verdict} {say('turn', team=game.teams.name(game.teams.turn))}".strip()
        return self._verdict or say("next_tap" if game.trail else "how_to_play")

    @property
    def hint(self) -> Hint | None:
        """The one to spell out: the chosen word's, or else the latest."""
        hints = self.game.hints if self.game.state is State.PLAYING else []
        chosen = [hint for hint in hints if hint.index == self.chosen]
        return (chosen or hints)[-1] if hints else None

    @property
    def status(self) -> str:
        """The one thing most worth saying, for a window too narrow to show the scoreboard."""
        if self._verdict or self.game.state is not State.PLAYING:
            return self.sentence
        if self.hint:
            return self.hint.sentence
        return self.sentence if self.game.teams.compete else self.game.words.say("how_to_key")

    @property
    def is_under_way(self) -> bool:
        return self.game.state is State.PLAYING and bool(self.game.found or self.game.shown)

    @property
    def has_next_puzzle(self) -> bool:
        document = self._document
        return self._is_own and document.place.index + 1 < len(puzzles_of(document.work))

    @property
    def _is_own(self) -> bool:
        return self._source is not None and self.game.puzzle is self._source[1]

    def set_active(self, active: bool) -> None:
        if active:
            self._timer.start()
            if self._paused_by_leaving:
                self.game.resume()
            self._follow_document()
        else:
            self._timer.stop()
            self._paused_by_leaving = self.game.state is State.PLAYING
            self.game.pause()
        self._announce()

    def start(self, puzzle: Puzzle) -> None:
        game = Game(puzzle, self.now, self.limit, self.teams)
        awaits_start = bool(self.limit) or self.teams > 1  # until everyone is ready
        if awaits_start:
            game.pause()
        self._take_up(game, awaits_start)

    def _take_up(self, game: Game, awaits_start: bool) -> None:
        self.game, self.awaits_start = game, awaits_start
        self.chosen, self._verdict, self.ending_seen = None, "", False
        self._announce()

    def set_up(self, limit: float | None, teams: int) -> None:
        if (limit, teams) != (self.limit, self.teams):
            self.limit, self.teams = limit, teams
            self._set_aside.clear()
            self.start(self.game.puzzle)

    def next_puzzle(self) -> None:
        place = self._document.place
        self._document.visit(Place(place.index + 1, place.level))

    def guess(self, cells: tuple[Cell, ...]) -> None:
        self._report(self.game.guess(cells))

    def tap(self, cell: Cell) -> None:
        self._report(self.game.tap(cell))

    def forget_taps(self) -> None:
        self.game.trail = ()
        self._announce()

    def choose(self, index: int | None) -> None:
        self.chosen, self._verdict = index, ""
        self._announce()

    def dismiss_ending(self) -> None:
        self.ending_seen = True
        self._announce()

    def tick(self) -> None:
        if self.game.state is not self._state:
            self._announce()
        self.ticked.emit()

    def _follow_document(self) -> None:
        if self.is_active and self._source != (self._document.place, self._document.puzzle):
            self._play_own()

    def _play_own(self) -> None:
        place, puzzle, game = self._document.place, self._document.puzzle, self.game
        if self._source and self._is_own and (game.found or game.shown) and not game.is_over:
            game.pause()
            self._set_aside[self._source[0]] = game
        earlier = self._set_aside.pop(place, None)
        if earlier and earlier.puzzle == puzzle:
            self._source = (place, earlier.puzzle)
            self._take_up(earlier, awaits_start=False)
        else:
            self._source = (place, puzzle)
            self.start(puzzle)

    def _report(self, result: GuessResult | None) -> None:
        self._verdict = result.sentence if result else ""
        if result and not result.kind.is_find:
            self.missed.emit(result.cells)
        self._announce()

    def _give_hint(self) -> None:
        if hint := self.game.hint(self.chosen):
            self.chosen, self._verdict = hint.index, ""
            self.pointed_out.emit(hint.cells[0])
        self._announce()

    def _show_one(self) -> None:
        self._verdict = self.game.show_one(self.chosen)
        if self._verdict:
            self.pointed_out.emit([*self.game.shown.values()][-1][0])
        self._leave_answers_in_view()

    def _show_all(self) -> None:
        self.game.show_all()
        self._leave_answers_in_view()

    def _leave_answers_in_view(self) -> None:
        """What was just shown is not covered by a banner, unless teams await their result."""
        self.ending_seen = self.game.is_over and not (self.game.teams.compete and self.game.found)
        self._announce()

    def _pass_turn(self) -> None:
        self.game.pass_turn()
        self._report(None)

    def _toggle_pause(self) -> None:
        if self.game.state is State.PAUSED:
            self.awaits_start = False
            self.game.resume()
        else:
            self.game.pause()
        self._announce()

    def _another(self) -> None:
        from editor.files.themes import themes

        rng = self._document.rng
        theme = rng.choice([theme for theme in themes() if theme.title != self.game.puzzle.title])
        self.start(finish(themed_puzzle(new_puzzle(rng), theme, usual_difficulty(theme), rng)))

    def _announce(self) -> None:
        game, active = self.game, self.is_active
        self._state = game.state
        if self.chosen in game.found | game.shown:
            self.chosen = None
        is_playing, is_paused = active and self._state is State.PLAYING, self._state is State.PAUSED
        for command in (self.give_hint, self.show_one, self.show_all):
            command.setEnabled(is_playing)
        self.next_team.setEnabled(is_playing and game.teams.compete)
        self.pause.setEnabled(active and not game.is_over)
        go_on = tr("S&tart") if self.awaits_start else tr("Res&ume")
        self.pause.setText(go_on if is_paused else tr("&Pause"))
        set_icon(self.pause, "play" if is_paused else "pause")
        self.restart.setEnabled(active and bool(game.items))
        self.another.setEnabled(active)
        self.own.setEnabled(active and not self._is_own)
        self.changed.emit()
