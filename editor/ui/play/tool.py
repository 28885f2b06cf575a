"""The grid in the Play tab: drag along a word, or tap its two ends, or its letters in turn."""

import math
from dataclasses import replace

from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QGuiApplication

from editor.model.mask import Cell
from editor.play.game import State
from editor.play.selection import run_between, snap
from editor.ui.grid.scene import Capsule, LetterRole, Mark, Outline, Scene, pupil_scene
from editor.ui.grid.tool import Point, Tool
from editor.ui.play.pupil_widgets import in_reading_order
from editor.ui.play.session import Session

_FADE_MS = 600
_WOBBLE = 0.6  # a press that moves less than this many cells is a tap


class PlayTool(Tool):
    """Turns the pointer into guesses, and the game into a scene."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._pressed: Point | None = None
        self._run: tuple[Cell, ...] = ()  # being dragged, or what a tap here would try
        self._wrong: tuple[Cell, ...] = ()
        self._fade = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=_FADE_MS)
        self._fade.valueChanged.connect(lambda _: self.changed.emit())
        session.changed.connect(self._drop_run)
        session.missed.connect(self._show_miss)
        session.pointed_out.connect(self.revealed)

    def scene(self) -> Scene:
        game = self._session.game
        scene = pupil_scene(game.puzzle)
        if game.state is State.PAUSED:
            return replace(scene, letters={})
        letters = dict(scene.letters)
        lit = [] if game.is_over else [cell for hint in game.hints for cell in hint.cells]
        if game.message:
            lit = list(game.puzzle.message_cells)
            letters |= {cell: (letters[cell][0], LetterRole.MESSAGE) for cell in lit}
        marks = frozenset((cell, Mark.SPOTLIGHT) for cell in lit)
        if game.puzzle.sheet.mark_first_letters:
            marks |= {(item.answer.cells[0], Mark.CROSSING) for item in game.items}
        return replace(scene, letters=letters, capsules=self._capsules(), marks=marks)

    def _capsules(self) -> tuple[Capsule, ...]:
        game, palette = self._session.game, QGuiApplication.palette()
        capsules = [_over(cells, game.colour(index)) for index, cells in game.found.items()]
        capsules += [
            _over(cells, game.colour(i), Outline.DASHED) for i, cells in game.shown.items()
        ]
        red = palette.brightText().color().name()
        capsules += [_over(answer.cells, red, Outline.DASHED) for answer in game.missed]
        if self._wrong and (opacity := self._fade.currentValue()) > 0:
            grey = palette.dark().color().name()
            capsules.append(replace(_over(self._wrong, grey), opacity=opacity))
        if (run := self._run or game.trail) and not game.is_over:
            capsules.append(_over(run, palette.highlight().color().name(), Outline.SELECTED))
        return tuple(capsules)

    def status(self) -> str:
        return in_reading_order(self._session.status, self._session.game.words.language)

    def pointer_shape(self) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def move(self, point: Point | None) -> None:
        run = self._run_to(point) if point else ()
        if run != self._run:
            self._run = run
            self.changed.emit()

    def _run_to(self, point: Point) -> tuple[Cell, ...]:
        game, start = self._session.game, self._pressed
        mask, position = game.puzzle.mask, (point.row, point.col)
        if not start:
            runs = (run_between(cell, point.cell, mask) for cell in game.trail)
            return next((run for run in runs if len(run) > len(game.trail)), ())
        is_drag = math.dist((start.row, start.col), position) > _WOBBLE
        return snap(start.cell, position, mask) if is_drag else (start.cell,)

    def press(self, point: Point, other_button: bool = False) -> None:
        session = self._session
        if session.game.state is State.PAUSED:
            session.pause.trigger()
        elif session.game.is_over:
            session.dismiss_ending()
        elif point.cell in session.game.puzzle.letters:
            self._pressed = point
            self.move(point)
        else:
            session.forget_taps()

    def release(self, point: Point) -> None:
        if self._pressed:
            run = self._run_to(point)
            if len(run) > 1:
                self._session.guess(run)
            else:
                self._session.tap(self._pressed.cell)

    def cancel(self) -> bool:
        session = self._session
        if session.game.is_over and session.game.items and not session.ending_seen:
            session.dismiss_ending()
            return True
        was_selecting = bool(self._pressed or session.game.trail)
        session.forget_taps()
        return was_selecting

    def _drop_run(self) -> None:
        self._pressed, self._run = None, ()
        self.changed.emit()

    def _show_miss(self, cells: tuple[Cell, ...]) -> None:
        self._wrong = cells
        self._fade.stop()
        self._fade.start()


def _over(cells: tuple[Cell, ...], colour: str, outline: Outline = Outline.THIN) -> Capsule:
    return Capsule(cells[0], cells[-1], colour, outline)
