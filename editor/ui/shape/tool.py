"""The grid in the Shape tab. A stroke commits exactly the cells that it showed."""

from copy import copy
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from editor.edits.grid_shape import fix_letter, paint
from editor.model.mask import Cell
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_count
from editor.shapes import painting
from editor.ui.document import Document
from editor.ui.grid.scene import Mark, Scene, author_scene
from editor.ui.grid.tool import Point, Tool
from editor.ui.shape.commands import Change, ShapeCommands
from editor.ui.shape.pens import Pen

_FIGURES = {
    Pen.LINE: painting.line,
    Pen.RECTANGLE: painting.rectangle,
    Pen.ELLIPSE: painting.ellipse,
}


@dataclass(frozen=True)
class _Stroke:
    """The cells that a drag has covered so far."""

    start: Cell
    last: Cell
    cells: frozenset[Cell]
    enable: bool


class ShapeTool(Tool):
    """Paints cells on and off, and marks what a stroke or a button would change."""

    uses_right_button = True

    def __init__(self, document: Document, commands: ShapeCommands) -> None:
        super().__init__(commands)
        self._document, self._commands = document, commands
        self.figures_enable: bool | None = None  # None: the opposite of the first cell
        self._pointer: Cell | None = None
        self._typing_at: Cell | None = None
        self._stroke: _Stroke | None = None
        self._preview: Puzzle | None = None
        self._resting: Cell | None = None  # where a stroke ended: no preview covers its result
        document.changed.connect(lambda: self.preview(None))
        commands.wanted.connect(self.cancel)

    def preview(self, change: Change | None) -> None:
        """With a copy of the generator, so that even the new filler is what a click will give."""
        outcome = change(self._document.puzzle, copy(self._document.rng)) if change else None
        self._preview = outcome if isinstance(outcome, Puzzle) else None
        self.changed.emit()

    def scene(self) -> Scene:
        puzzle, preview = self._document.shown, self._preview
        if preview and _moves_something(puzzle, preview):
            return replace(author_scene(preview), shows_disabled=True)
        now = puzzle.mask.open
        then = preview.mask.open if preview else now
        if stroke := self._stroke or self._hover():
            then = now | self._reach(stroke) if stroke.enable else now - self._reach(stroke)
        marks = {(cell, Mark.ENABLE if cell in then else Mark.DISABLE) for cell in now ^ then}
        if self._commands.pen is Pen.LETTER and self._typing_at:
            marks.add((self._typing_at, Mark.CURSOR))
        return replace(author_scene(puzzle), marks=frozenset(marks), shows_disabled=True)

    def _hover(self) -> _Stroke | None:
        if self._pointer in (None, self._resting) or self._commands.pen is Pen.LETTER:
            return None
        return self._pointer and self._begun(self._pointer, opposite=False)

    def _begun(self, cell: Cell, opposite: bool) -> _Stroke:
        pen, mask = self._commands.pen, self._document.shown.mask
        enable = {Pen.BRUSH: True, Pen.ERASER: False}.get(pen, cell not in mask.open)
        if pen in _FIGURES and self.figures_enable is not None:
            enable = self.figures_enable
        cells = painting.flood(mask, cell) if pen is Pen.FILL else frozenset([cell])
        return _Stroke(cell, cell, cells, enable != opposite)

    def _reach(self, stroke: _Stroke) -> frozenset[Cell]:
        mask = self._document.shown.mask
        cells = frozenset(filter(mask.holds, stroke.cells))
        left_right, top_bottom = (mirror.isChecked() for mirror in self._commands.mirrors)
        return painting.mirrored(cells, mask, left_right, top_bottom)

    def status(self) -> str:
        if self._commands.pen is Pen.LETTER:
            return tr("Click a cell and type a letter to fix it there. Delete frees it again.")
        if stroke := self._stroke or self._hover():
            opened, reach = self._document.shown.mask.open, self._reach(stroke)
            count = len(reach - opened if stroke.enable else reach & opened)
            return (
                _while_held(stroke.enable, count)
                if self._stroke
                else _on_hover(stroke.enable, count)
            )
        return tr("Click or drag in the grid, or pick a shape. With the keyboard, Space paints.")

    def pointer_shape(self) -> Qt.CursorShape:
        is_typing = self._commands.pen is Pen.LETTER
        return Qt.CursorShape.IBeamCursor if is_typing else Qt.CursorShape.CrossCursor

    def move(self, point: Point | None) -> None:
        cell = point.cell if point else None
        if cell == self._pointer:
            return
        self._pointer, self._resting = cell, None
        if (stroke := self._stroke) and cell:
            pen = self._commands.pen
            if pen in _FIGURES:
                self._stroke = replace(stroke, last=cell, cells=_FIGURES[pen](stroke.start, cell))
            elif pen is not Pen.FILL:  # a fast drag skips cells
                cells = stroke.cells | painting.line(stroke.last, cell)
                self._stroke = replace(stroke, last=cell, cells=cells)
        self.changed.emit()

    def press(self, point: Point, other_button: bool = False) -> None:
        self._document.search.stop()
        self._pointer, self._preview = point.cell, None
        if self._document.puzzle.mask.holds(point.cell):
            self._typing_at = point.cell
            if self._commands.pen is not Pen.LETTER:
                self._stroke = self._begun(point.cell, other_button)
        self.changed.emit()

    def release(self, point: Point) -> None:
        self.move(point)
        stroke, self._stroke, self._resting = self._stroke, None, point.cell
        if stroke:
            cells, label = (
                self._reach(stroke),
                tr("Enable cells") if stroke.enable else tr("Disable cells"),
            )
            self._document.perform(label, lambda p, rng: paint(p, cells, stroke.enable, rng))
            self.changed.emit()

    def activate(self, cell: Cell) -> None:
        """By keyboard, a figure takes one press for each end."""
        if self._stroke:
            self.release(Point(*cell))
        elif self._commands.pen in _FIGURES:
            self.press(Point(*cell))
        else:
            super().activate(cell)

    def key(self, event: QKeyEvent, cell: Cell) -> bool:
        self._typing_at = None  # the keyboard's own cursor takes over
        if event.key() not in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            return False
        self._document.perform(tr("Free a letter"), lambda p, rng: fix_letter(p, cell, "", rng))
        return True

    def type_text(self, text: str, cell: Cell) -> bool:
        self._document.perform(tr("Fix a letter"), lambda p, rng: fix_letter(p, cell, text, rng))
        return cell in self._document.puzzle.fixed

    def cancel(self) -> bool:
        stroke, self._stroke = self._stroke, None
        self.changed.emit()
        return stroke is not None


def _moves_something(before: Puzzle, after: Puzzle) -> bool:
    """Marks on the cells can show only that they are switched on or off."""
    if (before.rows, before.cols) != (after.rows, after.cols):
        return True
    has_moved = any(a.placement != before.entries[a.index].placement for a in after.answers)
    return (
        has_moved or after.artwork not in (None, before.artwork) or not after.fixed <= before.fixed
    )


def _while_held(enable: bool, count: int) -> str:
    if enable:
        return tr_count(
            "This will enable {count} cell. Esc cancels.",
            "This will enable {count} cells. Esc cancels.",
            count,
        )
    return tr_count(
        "This will disable {count} cell. Esc cancels.",
        "This will disable {count} cells. Esc cancels.",
        count,
    )


def _on_hover(enable: bool, count: int) -> str:
    if enable:
        return tr_count(
            "Click to enable {count} cell, or drag for more. The right button does the opposite.",
            "Click to enable {count} cells, or drag for more. The right button does the opposite.",
            count,
        )
    return tr_count(
        "Click to disable {count} cell, or drag for more. The right button does the opposite.",
        "Click to disable {count} cells, or drag for more. The right button does the opposite.",
        count,
    )
