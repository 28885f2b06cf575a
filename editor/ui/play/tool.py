"""The grid in the Play tab: drag along a word, or pick its two ends."""

from dataclasses import replace

from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QGuiApplication

from editor.model.colours import word_colour
from editor.model.mask import Cell
from editor.play.game import Game, Kind, State
from editor.play.selection import snap
from editor.ui.grid.scene import Capsule, LetterRole, Mark, Outline, Scene, pupil_scene
from editor.ui.grid.tool import Point, Tool
from editor.ui.play.session import Session

_FADE_MS = 600


class PlayTool(Tool):
    """Turns the pointer into guesses, and the game into a scene."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._run: tuple[Cell, ...] = ()  # being selected
        self._is_second_press = False
        self._ending_seen: Game | None = None
        self._wrong: tuple[Cell, ...] = ()
        self._fade = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=_FADE_MS)
        self._fade.valueChanged.connect(lambda _: self.changed.emit())
        session.changed.connect(self.cancel)

    def scene(self) -> Scene:
        game, hint = self._session.game, self._session.hint
        scene = pupil_scene(game.puzzle)
        if game.state is State.PAUSED:
            return replace(scene, letters={}, announcement="Click here or press Space to play")
        palette = QGuiApplication.palette()
        capsules = [Capsule(cells[0], cells[-1], word_colour(i)) for i, cells in game.found.items()]
        missed = palette.brightText().color().name()
        capsules += [Capsule(a.cells[0], a.cells[-1], missed, Outline.DASHED) for a in game.missed]
        if self._wrong and (opacity := self._fade.currentValue()) > 0:
            grey = palette.dark().color().name()
            capsules.append(Capsule(self._wrong[0], self._wrong[-1], grey, opacity=opacity))
        if self._run:
            colour = palette.highlight().color().name()
            capsules.append(Capsule(self._run[0], self._run[-1], colour, Outline.SELECTED))
        letters = dict(scene.letters)
        lit = hint.cells if hint and game.state is State.PLAYING else ()
        if game.message:
            lit = tuple(game.puzzle.message_cells)
            letters |= {cell: (letters[cell][0], LetterRole.MESSAGE) for cell in lit}
        marks = frozenset((cell, Mark.SPOTLIGHT) for cell in lit)
        if game.puzzle.sheet.mark_first_letters:
            marks |= {(item.answer.cells[0], Mark.CROSSING) for item in game.items}
        ending = "" if self._ending_seen is game else f"{game.summary}\n{game.message}".strip()
        return replace(
            scene, letters=letters, capsules=tuple(capsules), marks=marks, announcement=ending
        )

    def status(self) -> str:
        if self._session.game.state is State.PAUSED:
            return "The clock is stopped."
        if self._session.game.summary:
            return "Click the grid to look at it again."
        if self._run:
            return "Now pick the other end. Esc cancels."
        return "Drag along a word, or click both ends. By keyboard: arrows, and Space at each end."

    def pointer_shape(self) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def move(self, point: Point | None) -> None:
        if self._run and point:
            run = snap(self._run[0], (point.row, point.col), self._session.game.puzzle.mask)
            if run != self._run:
                self._run = run
                self.changed.emit()

    def press(self, point: Point, other_button: bool = False) -> None:
        game = self._session.game
        self._is_second_press = bool(self._run)
        if game.state is State.PAUSED:
            self._session.pause.trigger()
        elif game.summary:
            self._ending_seen = game
            self.changed.emit()
        elif self._run:
            self.move(point)
        elif game.state is State.PLAYING and point.cell in game.puzzle.letters:
            self._run = (point.cell,)
            self.changed.emit()

    def release(self, point: Point) -> None:
        self.move(point)
        run = self._run
        if len(run) > 1:
            if self._session.guess(run) in (Kind.WRONG, Kind.INSIDE):
                self._wrong = run
                self._fade.stop()
                self._fade.start()
                self.changed.emit()
        elif self._is_second_press:
            self.cancel()

    def cancel(self) -> bool:
        run, self._run = self._run, ()
        self.changed.emit()
        return bool(run)
