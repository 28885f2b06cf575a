"""The painting tools, and the changes to a whole shape."""

import random
from collections.abc import Callable
from enum import Enum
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
from editor.model.errors import UserError
from editor.model.job import Job
from editor.model.mask import Cell, Stencil
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.shapes import PICTURE_SUFFIXES
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.shape.saving import save_to_my_shapes
from editor.ui.widgets.controls import action
from editor.ui.widgets.dialogs import files_to_open

if TYPE_CHECKING:  # the dialogs load when first used, so that launch is quicker
    from editor.ui.shape.sources import SourceDialog

Change = Callable[[Puzzle, random.Random], Outcome]


class Pen(Enum):
    """A painting tool: its name, icon and tooltip."""

    SWITCH = ("Switch", "checkerboard", "Click or drag to switch cells off, or on again")
    BRUSH = ("Brush", "brush", "Paint cells on")
    ERASER = ("Eraser", "eraser", "Rub cells out")
    FILL = ("Fill", "format-color-fill", "Switch a whole area")
    LINE = ("Line", "vector-line", "Drag a straight line")
    RECTANGLE = ("Box", "rectangle-outline", "Drag a rectangle")
    ELLIPSE = ("Oval", "ellipse-outline", "Drag an ellipse")
    LETTER = ("Letter", "format-letter-case", "Click a cell and type the letter that it must keep")


class ShapeCommands(QObject):
    """The actions that the Shape menu and the Shape tab share."""

    wanted = Signal()  # the author is working on the shape, so its tab should be in view
    shape_saved = Signal()

    def __init__(self, document: Document, profile: Profile, window: QWidget) -> None:
        super().__init__(window)
        self._document, self._profile, self._window = document, profile, window
        self.pens: dict[Pen, QAction] = {}
        group = QActionGroup(self)
        for number, pen in enumerate(Pen, 1):
            text, icon, explanation = pen.value
            self.pens[pen] = action(
                self, text, self.wanted.emit, explanation, f"Alt+{number}", icon
            )
            self.pens[pen].setCheckable(True)
            group.addAction(self.pens[pen])
        self.pens[Pen.SWITCH].setChecked(True)

        self.changes: dict[QAction, Change] = {}  # so that a button can preview its own
        self.whole = [
            self._change(
                "All On",
                "grid",
                "Enable every cell, and remove any shape or drawing",
                lambda p, rng: grid_shape.set_all(p, True, rng),
            ),
            self._change(
                "Clear",
                "grid-off",
                "Disable every cell, to paint from nothing",
                lambda p, rng: grid_shape.set_all(p, False, rng),
            ),
            self._change(
                "Invert", "invert-colors", "Swap the enabled and disabled cells", grid_shape.invert
            ),
            self._change(
                "Trim", "crop", "Remove the empty rows and columns at the edges", grid_shape.trim
            ),
        ]
        self.flips = [
            self._change(
                "Flip Left to Right",
                "flip-horizontal",
                "Flip the shape left to right",
                lambda p, rng: grid_shape.flip(p, True, rng),
            ),
            self._change(
                "Flip Top to Bottom",
                "flip-vertical",
                "Flip the shape top to bottom",
                lambda p, rng: grid_shape.flip(p, False, rng),
            ),
        ]
        steps = {"left": (0, -1), "up": (-1, 0), "down": (1, 0), "right": (0, 1)}
        self.nudges = [self._nudge(way, step) for way, step in steps.items()]
        sides: tuple[grid_shape.Side, ...] = ("top", "bottom", "left", "right")
        self.sides = {side: (self._side(side, -1), self._side(side, 1)) for side in sides}

        self.from_text = action(
            self, "From &Text…", self._from_text, "A letter, a number or a short word as the shape"
        )
        self.from_picture = action(
            self,
            "From a &Picture…",
            self._choose_picture,
            "Open a picture. You can also drop or paste one.",
        )
        self.save_shape = action(
            self, "&Save to My Shapes…", self._save, "Keep this shape for other puzzles"
        )

    @property
    def pen(self) -> Pen:
        return next(pen for pen, command in self.pens.items() if command.isChecked())

    def _change(self, text: str, icon: str, explanation: str, change: Change) -> QAction:
        perform = partial(self._document.perform, text, rehoming(change))
        command = action(self, text, perform, explanation, icon=icon)
        self.changes[command] = change
        return command

    def _nudge(self, way: str, step: Cell) -> QAction:
        explanation = f"Move the shape and its words one cell {way}"
        return self._change(
            f"Nudge {way.title()}",
            f"arrow-{way}",
            explanation,
            lambda p, rng: grid_shape.nudge(p, step, rng),
        )

    def _side(self, side: grid_shape.Side, change: int) -> QAction:
        add, remove = {
            "top": ("Add a row at the top", "Remove the top row"),
            "bottom": ("Add a row at the bottom", "Remove the bottom row"),
            "left": ("Add a column at the left", "Remove the left column"),
            "right": ("Add a column at the right", "Remove the right column"),
        }[side]
        text = add if change > 0 else remove
        return self._change(
            text,
            "plus" if change > 0 else "minus",
            text,
            lambda p, rng: grid_shape.change_side(p, side, change, rng),
        )

    def apply_stencil(self, stencil: Stencil) -> None:
        self._document.perform(
            f"Apply the shape {quoted(stencil.name, 30)}",
            rehoming(lambda p, rng: grid_shape.apply_stencil(p, stencil, rng)),
        )

    def apply_drawing(self, drawing: Drawing) -> None:
        def edit(puzzle: Puzzle, rng: random.Random) -> Puzzle | Job[Puzzle]:
            if puzzle.entries:
                return grid_shape.placed_in_drawing(puzzle, drawing.name, rng)
            return grid_shape.apply_drawing(puzzle, drawing.name, rng)  # no search to report

        self._document.perform(f"Apply the drawing {quoted(drawing.title)}", edit)

    def _from_text(self) -> None:
        from editor.ui.shape.sources import TextDialog

        self._apply_from(TextDialog(self._window, self._document.puzzle))

    def _choose_picture(self) -> None:
        for path in files_to_open(
            self._window, self._profile, "Open a Picture", "Pictures", PICTURE_SUFFIXES
        ):
            self.trace(path)

    def trace(self, picture: Path | QImage) -> None:
        from editor.shapes.picture import read_picture
        from editor.ui.shape.sources import PictureDialog

        try:
            image, name = (
                (read_picture(picture), picture.stem)
                if isinstance(picture, Path)
                else (picture, "picture")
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
