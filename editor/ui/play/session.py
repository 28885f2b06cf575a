"""The game in the Play tab. It never changes the document."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from editor.edits.quick import themed_puzzle, usual_difficulty
from editor.edits.refill import new_puzzle
from editor.model.job import finish
from editor.model.mask import Cell
from editor.model.puzzle import Puzzle
from editor.play.game import Game, Hint, Kind, State
from editor.ui.document import Document
from editor.ui.widgets.controls import action
from editor.ui.widgets.icons import set_icon

_TICK_MS = 200


class Session(QObject):
    """The game being played, with the commands and the timer that drive it."""

    changed = Signal()
    ticked = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.now: Callable[[], float] = time.monotonic
        self.limit: float | None = None
        self.game = Game(document.puzzle, self.now)
        self.hint: Hint | None = None
        self.hint_target: int | None = None  # the entry chosen in the list
        self.sentence = ""
        self._source: Puzzle | None = None  # the document's puzzle when this game began
        self._state = self.game.state
        self._paused_by_leaving = False
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self.tick)

        self.give_hint = action(
            self,
            "&Hint",
            self._give_hint,
            "The first letter, then the direction, then the word",
            "Ctrl+I",
            "lightbulb-outline",
        )
        self.pause = action(
            self,
            "&Pause",
            self._toggle_pause,
            "Stop the clock and hide the grid",
            "Ctrl+Shift+P; Pause",
            "pause",
        )
        self.restart = action(
            self,
            "&Restart",
            lambda: self.start(self.game.puzzle),
            "Play this puzzle from the beginning",
            icon="restart",
        )
        self.another = action(
            self,
            "Play &Another",
            self._another,
            "A new puzzle from a random theme. Yours is not changed.",
            icon="dice-multiple-outline",
        )
        self.own = action(
            self,
            "Play &My Puzzle",
            lambda: self.start(document.puzzle),
            "Go back to the puzzle that you are making",
        )
        self.commands = [self.give_hint, self.pause, self.restart, self.another, self.own]
        document.changed.connect(self._follow_document)
        self._announce()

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

    def _follow_document(self) -> None:
        if self._timer.isActive() and self._source is not self._document.puzzle:
            self._source = self._document.puzzle
            self.start(self._source)

    def start(self, puzzle: Puzzle) -> None:
        self.game = Game(puzzle, self.now, self.limit)
        if self.limit:
            self.game.pause()  # a race starts when everyone is ready
        self.hint, self.hint_target, self.sentence = None, None, ""
        self._announce()

    def set_limit(self, seconds: float | None) -> None:
        if seconds != self.limit:
            self.limit = seconds
            self.start(self.game.puzzle)

    def guess(self, cells: tuple[Cell, ...]) -> Kind:
        outcome = self.game.guess(cells)
        self.sentence = outcome.sentence
        if self.hint and self.hint.index in self.game.found:
            self.hint = None
        self._announce()
        return outcome.kind

    def tick(self) -> None:
        if self.game.state is not self._state:
            self._announce()
        self.ticked.emit()

    def _give_hint(self) -> None:
        self.hint = self.game.hint(self.hint_target) or self.game.hint()
        self.sentence = self.hint.sentence if self.hint else ""
        self._announce()

    def _toggle_pause(self) -> None:
        if self.game.state is State.PAUSED:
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
        self._state, active = self.game.state, self._timer.isActive()
        self.give_hint.setEnabled(active and self._state is State.PLAYING)
        self.pause.setEnabled(active and self._state in (State.PLAYING, State.PAUSED))
        self.pause.setText("&Resume" if self._state is State.PAUSED else "&Pause")
        set_icon(self.pause, "play" if self._state is State.PAUSED else "pause")
        self.restart.setEnabled(active and bool(self.game.items))
        self.another.setEnabled(active)
        self.own.setEnabled(active and self.game.puzzle is not self._document.puzzle)
        self.changed.emit()
