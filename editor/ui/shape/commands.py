"""The painting tools, and the changes to a whole shape."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QImage
from PySide6.QtWidgets import QWidget

from editor.art.drawings import Drawing
from editor.edits import grid_shape
from editor.edits.outcome import Outcome
from editor.edits.rehoming import rehoming
from editor.edits.turning import Turn, shift, turn, turn_report
from editor.model.errors import UserError
from editor.model.job import Job
from editor.model.mask import Stencil
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_in, tr_later
from editor.shapes import PICTURE_SUFFIXES
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.shape.pens import Pen
from editor.ui.shape.saving import save_to_my_shapes
from editor.ui.widgets.controls import action
from editor.ui.widgets.dialogs import files_to_open

if TYPE_CHECKING:  # the dialogs load when first used, so that launch is quicker
    from editor.ui.shape.sources import SourceDialog

Change = Callable[[Puzzle, random.Random], Outcome]

_TURNS = {
    Turn.FLIP_LEFT_RIGHT: (tr_later("Flip Left to Right"), "flip-horizontal"),
    Turn.FLIP_TOP_BOTTOM: (tr_later("Flip Top to Bottom"), "flip-vertical"),
    Turn.ANTICLOCKWISE: (tr_later("Rotate Left"), "rotate-left"),
    Turn.CLOCKWISE: (tr_later("Rotate Right"), "rotate-right"),
}
_SHIFTS: dict[grid_shape.Side, tuple[str, str]] = {
    "left": (tr_later("Shift Left"), "arrow-left"),
    "top": (tr_later("Shift Up"), "arrow-up"),
    "bottom": (tr_later("Shift Down"), "arrow-down"),
    "right": (tr_later("Shift Right"), "arrow-right"),
}


class ShapeCommands(QObject):
    """The actions that the Shape menu and the Shape tab share."""

    wanted = Signal()  # the author is working on the shape, so its tab should be in view
    shape_saved = Signal()

    def __init__(self, document: Document, profile: Profile, window: QWidget) -> None:
        super().__init__(window)
        self._document, self._profile, self._window = document, profile, window
        self.pens: dict[Pen, QAction] = {}
        group = QActionGroup(self)
        for pen in Pen:
            text, icon, letter, explanation = pen.value
            self.pens[pen] = action(
                self, tr(text), self.wanted.emit, tr(explanation), f"Ctrl+Shift+{letter}", icon
            )
            self.pens[pen].setCheckable(True)
            group.addAction(self.pens[pen])
        self.pens[Pen.SWITCH].setChecked(True)

        self.mirrors = [
            action(
                self,
                tr("Mirror Left–Right"),
                self.wanted.emit,
                tr("Repeat every stroke on the other side, left or right"),
                icon="reflect-horizontal",
            ),
            action(
                self,
                tr("Mirror Top–Bottom"),
                self.wanted.emit,
                tr("Repeat every stroke in the other half, top or bottom"),
                icon="reflect-vertical",
            ),
        ]
        for mirror in self.mirrors:
            mirror.setCheckable(True)

        self.changes: dict[QAction, Change] = {}  # so that a button can preview its own
        self.whole = [
            self._change(
                tr("All On"),
                "grid",
                tr("Enable every cell, and remove any shape or drawing"),
                lambda p, rng: grid_shape.set_all(p, True, rng),
            ),
            self._change(
                tr("Clear"),
                "grid-off",
                tr("Disable every cell, to paint from nothing"),
                lambda p, rng: grid_shape.set_all(p, False, rng),
            ),
            self._change(
                tr("Invert"),
                "invert-colors",
                tr("Swap the enabled and disabled cells"),
                grid_shape.invert,
            ),
        ]
        self.all_on = self.whole[0]
        self.trim = self._change(
            tr("Trim"),
            "crop",
            tr("Remove the empty rows and columns at the edges"),
            grid_shape.trim,
        )
        self.turns = [self._turn(way, *words) for way, words in _TURNS.items()]
        self.shifts = [self._shift(side, *words) for side, words in _SHIFTS.items()]
        self.shape_flips = [
            self._change(
                text,
                "",
                tr("Flip the shape, but not its words. Those that no longer fit get new places."),
                partial(_flip_shape, left_right),
            )
            for text, left_right in (
                (tr("Flip Only the Shape, Left to Right"), True),
                (tr("Flip Only the Shape, Top to Bottom"), False),
            )
        ]
        sides: tuple[grid_shape.Side, ...] = ("top", "bottom", "left", "right")
        self.sides = {side: (self._side(side, -1), self._side(side, 1)) for side in sides}

        self.from_text = action(
            self,
            tr("From &Text…"),
            self._from_text,
            tr("A letter, a number or a short word as the shape"),
        )
        self.from_picture = action(
            self,
            tr("From a &Picture…"),
            self._choose_picture,
            tr("Open a picture. You can also drop or paste one."),
        )
        self.save_shape = action(
            self, tr("&Save to My Shapes…"), self._save, tr("Keep this shape for other puzzles")
        )

    @property
    def pen(self) -> Pen:
        return next(pen for pen, command in self.pens.items() if command.isChecked())

    def _change(self, text: str, icon: str, explanation: str, change: Change) -> QAction:
        perform = partial(self._document.perform, text, rehoming(change))
        command = action(self, text, perform, explanation, icon=icon)
        self.changes[command] = change
        return command

    def _turn(self, way: Turn, text: str, icon: str) -> QAction:
        def change(puzzle: Puzzle, rng: random.Random) -> Puzzle:
            return turn(puzzle, way, rng)

        def perform() -> None:
            self._document.perform(tr(text), change)
            if report := turn_report(self._document.puzzle):
                self._document.notices.report(report)

        explanation = tr("{command}: the whole puzzle, with its words", command=tr(text))
        command = action(self, tr(text), perform, explanation, icon=icon)
        self.changes[command] = change
        return command

    def _shift(self, side: grid_shape.Side, text: str, icon: str) -> QAction:
        explanation = tr("{command}: the whole puzzle, by one cell", command=tr(text))
        return self._change(tr(text), icon, explanation, lambda p, rng: shift(p, side, rng))

    def _side(self, side: grid_shape.Side, change: int) -> QAction:
        add, remove = {
            "top": (tr("Add a row at the top"), tr("Remove the top row")),
            "bottom": (tr("Add a row at the bottom"), tr("Remove the bottom row")),
            "left": (tr("Add a column at the left"), tr("Remove the left column")),
            "right": (tr("Add a column at the right"), tr("Remove the right column")),
        }[side]
        text = add if change > 0 else remove
        return self._change(
            text,
            "plus" if change > 0 else "minus",
            text,
            lambda p, rng: grid_shape.change_side(p, side, change, rng),
        )

    def apply_stencil(self, stencil: Stencil, title: str = "") -> None:
        self._document.perform(
            tr("Apply the shape {name}", name=quoted(title or stencil.name, 30)),
            rehoming(lambda p, rng: grid_shape.apply_stencil(p, stencil, rng)),
        )

    def apply_drawing(self, drawing: Drawing) -> None:
        def edit(puzzle: Puzzle, rng: random.Random) -> Puzzle | Job[Puzzle]:
            if puzzle.entries:
                return grid_shape.placed_in_drawing(puzzle, drawing.name, rng)
            return grid_shape.apply_drawing(puzzle, drawing.name, rng)  # no search to report

        name = quoted(tr_in("shape", drawing.title))
        self._document.perform(tr("Apply the drawing {name}", name=name), edit)

    def _from_text(self) -> None:
        from editor.ui.shape.sources import TextDialog

        self._apply_from(TextDialog(self._window, self._document.puzzle))

    def _choose_picture(self) -> None:
        for path in files_to_open(
            self._window, self._profile, tr("Open a Picture"), tr("Pictures"), PICTURE_SUFFIXES
        ):
            self.trace(path)

    def trace(self, picture: Path | QImage) -> None:
        from editor.shapes.picture import read_picture
        from editor.ui.shape.sources import PictureDialog

        try:
            image, name = (
                (read_picture(picture), picture.stem)
                if isinstance(picture, Path)
                else (picture, tr("picture"))
            )
            dialog = PictureDialog(self._window, self._document.puzzle, image, name)
        except UserError as error:
            self._document.notices.warn(str(error))
        else:
            self._apply_from(dialog)

    def _apply_from(self, dialog: "SourceDialog") -> None:
        label = dialog.windowTitle()
        if shaping := dialog.ask():
            self.wanted.emit()
            self._document.perform(label, rehoming(shaping))

    def _save(self) -> None:
        if save_to_my_shapes(self._window, self._document, self._profile):
            self.shape_saved.emit()


def _flip_shape(left_right: bool, puzzle: Puzzle, rng: random.Random) -> Puzzle:
    return grid_shape.flip(puzzle, left_right, rng)
