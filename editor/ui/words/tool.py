"""The grid in the Words tab: a ghost of the typed word, and dragging the placed ones."""

import random
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QMenu

from editor.edits import by_hand
from editor.edits.aiming import aiming
from editor.edits.entries import typed_entry
from editor.edits.outcome import Outcome
from editor.model.colours import word_colour
from editor.model.direction import Direction
from editor.model.limits import MAX_WORD_CHARACTERS
from editor.model.listing import shown_letter
from editor.model.mask import Cell
from editor.model.phrases import counted, quoted
from editor.model.puzzle import Answer, Fit, Placement, Puzzle
from editor.ui.document import Document
from editor.ui.grid.scene import (
    Capsule,
    LetterRole,
    Mark,
    Outline,
    Scene,
    author_scene,
    pupil_scene,
)
from editor.ui.grid.tool import ARROW_STEPS, Point, Tool
from editor.ui.words.commands import WordCommands
from editor.ui.words.word_box import WordBox


@dataclass(frozen=True)
class _Ghost:
    """A word as it would lie if it were put, or let go, where the pointer is."""

    index: int  # of its entry, or one past the last for a new word
    text: str
    placement: Placement
    fit: Fit


class WordsTool(Tool):
    """A click puts the word in hand, and a drag that starts on a placed word moves that."""

    def __init__(
        self, document: Document, box: WordBox, commands: WordCommands, pupil_view: QAction
    ) -> None:
        super().__init__(box)
        self._document, self._box, self._commands = document, box, commands
        self._pupil_view = pupil_view
        self._pointer: Cell | None = None
        self._grip: tuple[Answer, Cell] | None = None  # a word being dragged, and where it is held
        self._was_selected = False  # before the press that took the grip
        self._on_click: _Ghost | None = None  # what to put if that press ends with no drag
        self._turned: Direction | None = None  # for the word in hand; it overrules the compass
        document.changed.connect(self._puzzle_changed)
        for signal in (document.edited, box.line.textChanged, box.directions.compass.picked):
            signal.connect(self._forget_turn)
        pupil_view.toggled.connect(lambda *_: self.changed.emit())
        self.changed.connect(lambda: commands.hold(self._turn_ghost if self._can_turn() else None))

    def _can_turn(self) -> bool:
        """Whether Rotate is for a word in hand, and not for a placed one."""
        if self._grip or self._document.shown.answer(self._document.selection):
            return False
        return bool(self._box.line.text().strip() or self._ghost())

    def _turn_ghost(self, way: int) -> None:
        """With the pointer off the grid there is no ghost to show a turn, so the compass turns."""
        if ghost := self._ghost():
            self._turned = ghost.placement.direction.turned(way)
            self.changed.emit()
        else:
            picker = self._box.directions
            picker.pick((picker.compass.direction or Direction.E).turned(way))

    def _forget_turn(self, *_: object) -> None:
        self._turned = None
        self.changed.emit()

    def _puzzle_changed(self) -> None:
        if self._grip and self._grip[0] not in self._document.shown.answers:
            self._grip = None
        self.changed.emit()

    def scene(self) -> Scene:
        document, puzzle = self._document, self._document.shown
        plain = self._pupil_view.isChecked()
        scene = pupil_scene(puzzle) if plain else author_scene(puzzle, document.selection)
        if not puzzle.letters:
            return replace(scene, announcement="Every cell is disabled. Use the Shape tab.")
        marks = {(cell, Mark.SPOTLIGHT) for cell in document.spotlight}
        if not (ghost := self._ghost()):
            return replace(scene, marks=frozenset(marks))
        fit = ghost.fit
        on_grid = list(filter(puzzle.mask.holds, fit.cells))
        letters = {
            cell: (
                shown_letter(puzzle, letter),
                LetterRole.CONFLICT if cell in fit.conflicts else LetterRole.GHOST,
            )
            for cell, letter in zip(fit.cells, fit.letters, strict=True)
            if cell in on_grid
        }
        marks |= {(cell, Mark.CROSSING) for cell in fit.crossings}
        marks |= {(cell, Mark.CONFLICT) for cell in fit.conflicts}
        if len(on_grid) < len(fit.cells):  # mark where it leaves the grid
            marks |= {(cell, Mark.CONFLICT) for cell in on_grid[-1:]}
        capsule = Capsule(fit.cells[0], fit.cells[-1], word_colour(ghost.index), Outline.DASHED)
        return replace(
            scene,
            letters={**scene.letters, **letters},
            capsules=(*scene.capsules, capsule),
            marks=frozenset(marks),
        )

    def _ghost(self) -> _Ghost | None:
        puzzle, pointer = self._document.shown, self._pointer
        if pointer is None:
            return None
        if self._grip:
            answer, held = self._grip
            if pointer == held:
                return None
            placement = answer.placement.shifted(pointer[0] - held[0], pointer[1] - held[1])
            fit = puzzle.fit(answer.letters, placement, answer.index)
            return _Ghost(answer.index, answer.entry.text, placement, fit)

        text, index = self._box.line.text(), len(puzzle.entries)
        if not text.strip() and self._document.selection in puzzle.waiting:
            index = self._document.selection or 0
            text = puzzle.entries[index].text
        letters = puzzle.spell_entry(typed_entry(puzzle, text[:MAX_WORD_CHARACTERS]))
        if len(letters) < 2:
            return None
        # For Random, the most readable allowed direction that fits here.
        forwards = Direction.W if puzzle.language.right_to_left else Direction.E
        order = [forwards.turned(k * forwards.col_step) for k in (0, 2, 1, -1, -2, 3, -3, 4)]
        chosen = self._turned or self._document.aim
        directions = [chosen] if chosen else [d for d in order if d in puzzle.directions]
        places = [Placement(*pointer, direction) for direction in directions]
        ghosts = [_Ghost(index, text, place, puzzle.fit(letters, place)) for place in places]
        return next((ghost for ghost in ghosts if not ghost.fit.conflicts), ghosts[0])

    def _under(self, cell: Cell | None) -> list[Answer]:
        return [answer for answer in self._document.shown.answers if cell in answer.cells]

    def status(self) -> str:
        if ghost := self._ghost():
            word = quoted(ghost.text.strip(), 30)
            if ghost.fit.conflicts:
                text = f"{word} does not fit here going {ghost.placement.direction.phrase}."
            elif self._grip:
                text = f"Let go to put {word} here."
            elif shared := len(ghost.fit.crossings):
                text = f"Click to put {word} here, sharing {counted(shared, 'letter')}."
            else:
                text = f"Click to put {word} here."
            return f"{text} Ctrl+R turns it." if self._can_turn() else text
        if under := self._under(self._pointer):
            word = quoted(under[0].entry.text, 30)
            return f"Drag to move {word}. Right-click to rotate, reverse or pin it."
        if self._document.shown.answer(self._document.selection):
            return "Ctrl+R turns the selected word, and Ctrl+B reverses it. Drag it to move it."
        return "Type a word and press Enter, or point at the grid to put it there by hand."

    def pointer_shape(self) -> Qt.CursorShape:
        if self._grip:
            return Qt.CursorShape.ClosedHandCursor
        if self._ghost():
            return Qt.CursorShape.PointingHandCursor
        return (
            Qt.CursorShape.OpenHandCursor
            if self._under(self._pointer)
            else Qt.CursorShape.ArrowCursor
        )

    def move(self, point: Point | None) -> None:
        cell = point.cell if point else None
        if cell != self._pointer:
            self._pointer = cell
            self.changed.emit()

    def press(self, point: Point, other_button: bool = False) -> None:
        self._document.search.stop()
        self._grip = None
        self._pointer = point.cell if self._document.puzzle.mask.holds(point.cell) else None
        ghost, under = self._ghost(), self._under(point.cell)
        is_fresh = bool(self._box.line.text().strip()) and not self._box.has_failed
        if under:
            selected = [answer for answer in under if answer.index == self._document.selection]
            answer = (selected or under)[0]
            self._was_selected = bool(selected)
            # A word that is waiting, or has failed, must not stop the author selecting another.
            self._on_click = ghost if ghost and (is_fresh or not ghost.fit.conflicts) else None
            if not self._on_click:
                self._document.select(answer.index)
            self._grip = (answer, point.cell)
            self.changed.emit()
        elif ghost:
            self._put(ghost)
        else:
            self._document.select(None)

    def _put(self, ghost: _Ghost) -> None:
        def put(puzzle: Puzzle, rng: random.Random) -> Outcome:
            return by_hand.put_word(puzzle, ghost.text, ghost.placement, rng)

        if self._box.line.text().strip():
            self._box.submit(put)
        else:
            self._document.perform(
                f"Place {quoted(ghost.text, 30)}", aiming(put, self._document.aim)
            )

    def release(self, point: Point) -> None:
        if not self._grip:
            return
        self._pointer = point.cell
        ghost, answer, self._grip = self._ghost(), self._grip[0], None
        if ghost:
            self._document.select(answer.index)
            self._move_to(answer, ghost.placement)
        elif self._on_click:
            self._put(self._on_click)
        elif self._was_selected:  # a second click on a crossing picks the other word
            under = self._under(point.cell)
            self._document.select(under[(under.index(answer) + 1) % len(under)].index)
        self.changed.emit()

    def _move_to(self, answer: Answer, place: Placement) -> None:
        label = f"Move {quoted(answer.entry.text, 30)}"
        self._document.perform(label, lambda p, rng: by_hand.move_word(p, answer.index, place, rng))

    def key(self, event: QKeyEvent, cell: Cell) -> bool:
        puzzle, key = self._document.shown, event.key()
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        answer = puzzle.answer(self._document.selection)
        if key == Qt.Key.Key_R and (answer or self._can_turn()):
            self._commands.turn(-1 if shift else 1)
        elif key == Qt.Key.Key_B and answer:
            self._commands.reverse.trigger()
        elif key in ARROW_STEPS and shift and answer:
            self._slide(answer, ARROW_STEPS[key])
        else:
            return False
        return True

    def _slide(self, answer: Answer, step: Cell) -> None:
        """To the next place that fits, hopping over what is in the way."""
        puzzle = self._document.shown
        distances = range(1, max(puzzle.rows, puzzle.cols))
        places = [answer.placement.shifted(step[0] * k, step[1] * k) for k in distances]
        free = (p for p in places if not puzzle.fit(answer.letters, p, answer.index).conflicts)
        self._move_to(answer, next(free, places[0]))

    def cancel(self) -> bool:
        grip, self._grip = self._grip, None
        if not grip:
            self._document.select(None)
        self.changed.emit()
        return grip is not None

    def menu(self, cell: Cell) -> QMenu | None:
        under = [answer.index for answer in self._under(cell)]
        if under and self._document.selection not in under:
            self._document.select(under[0])
        return self._commands.menu if under else None
