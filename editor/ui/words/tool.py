"""The grid in the Words tab: placing the word in hand, dragging those that are placed, and drawing
a line to find a word for it."""

import random
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QMenu

from editor.edits import by_hand
from editor.edits.aiming import aiming
from editor.edits.entries import typed_entry
from editor.edits.moving_together import fits_together, move_together, slide_together
from editor.edits.outcome import Outcome
from editor.model.direction import Direction
from editor.model.limits import MAX_WORD_CHARACTERS
from editor.model.mask import Cell
from editor.model.puzzle import Answer, Placement, Puzzle
from editor.model.translation import tr, tr_count
from editor.ui.document import Document
from editor.ui.grid.scene import Mark, Outline, Scene, author_scene, pupil_scene
from editor.ui.grid.tool import ARROW_STEPS, Point, Tool
from editor.ui.words import overlays, tool_status
from editor.ui.words.commands import WordCommands
from editor.ui.words.line_picker import LinePicker
from editor.ui.words.overlays import Ghost
from editor.ui.words.setting_commands import SettingCommands
from editor.ui.words.word_box import WordBox, placing_label


class WordsTool(Tool):
    """A click puts the word in hand. A drag that starts on a placed word moves the selection; one
    that starts anywhere else, or with Ctrl or Shift held, draws a line."""

    def __init__(
        self,
        document: Document,
        box: WordBox,
        commands: WordCommands,
        setting: SettingCommands,
        pupil_view: QAction,
    ) -> None:
        super().__init__(box)
        self._document, self._box, self._commands = document, box, commands
        self._setting, self._pupil_view, self._guide = setting, pupil_view, box.guide
        self._line = LinePicker(document, box)
        self._pointer: Cell | None = None
        self._grip: tuple[Answer, Cell] | None = None  # a word being dragged, and where it is held
        self._line_from: Point | None = None  # the press that is drawing a line
        self._was_selected = False  # before the press that took the grip
        self._on_click: Ghost | None = None  # what to put if that press ends with no drag
        self._turned: Direction | None = None  # for the word in hand; it overrules the compass
        document.changed.connect(self._puzzle_changed)
        for signal in (document.edited, box.line.textChanged, box.directions.compass.picked):
            signal.connect(self._forget_turn)
        for signal in (pupil_view.toggled, setting.hide_filler.toggled):
            signal.connect(lambda *_: self.changed.emit())
        self._guide.changed.connect(self.changed)
        self._guide.stepped.connect(self._reveal_step)
        self._line.changed.connect(self.changed)
        setting.serve(box, pupil_view)
        self.changed.connect(lambda: commands.hold(self._turn_ghost if self._can_turn() else None))

    def _can_turn(self) -> bool:
        """Whether Rotate is for a word in hand, and not for a placed one."""
        if self._grip or self._selected_answers():
            return False
        return bool(self._box.line.text().strip() or self._pointed_ghost())

    def _turn_ghost(self, way: int) -> None:
        """With the pointer off the grid there is no ghost to show a turn, so the compass turns."""
        if ghost := self._pointed_ghost():
            self._turned = ghost.placement.direction.turned(way)
            self._guide.stop_stepping()
            self.changed.emit()
        else:
            picker = self._box.directions
            picker.pick((picker.compass.direction or Direction.E).turned(way))

    def _forget_turn(self, *_: object) -> None:
        self._turned = None
        if self._pointer:  # else there is no ghost, and a large grid is slow to draw again
            self.changed.emit()

    def _puzzle_changed(self) -> None:
        if self._grip and self._grip[0] not in self._document.shown.answers:
            self._grip = None
        self.changed.emit()

    def _reveal_step(self) -> None:
        for ghost in self._ghosts():
            self.revealed.emit(ghost.fit.cells[-1])
            self.revealed.emit(ghost.fit.cells[0])

    def scene(self) -> Scene:
        document, puzzle, guide = self._document, self._document.shown, self._guide
        is_plain, with_filler = self._pupil_view.isChecked(), not self._setting.hides_filler
        if is_plain:
            scene = pupil_scene(puzzle)
        else:
            scene = author_scene(puzzle, document.selected, with_filler)
        if not puzzle.letters:
            return replace(scene, announcement=tr("Every cell is disabled. Use the Shape tab."))
        ghosts, line = self._ghosts(), self._line.cells
        if len(line) > 1:
            scene = overlays.outlined(scene, line, Outline.BEST_PLACE)
        elif guide.rearrangement:
            scene = overlays.with_rearrangement(scene, guide.rearrangement)
        elif guide.places and not (is_plain or self._grip or document.spotlight):
            scene = overlays.with_places(scene, puzzle, guide.places, ghosts)
        scene = overlays.marked(scene, document.spotlight, Mark.SPOTLIGHT)
        return overlays.with_ghosts(scene, puzzle, ghosts)

    def _ghosts(self) -> list[Ghost]:
        puzzle, places = self._document.shown, self._guide.places
        if self._line.ends:
            return [self._line.ghost] if self._line.ghost else []
        if self._grip:
            shift = self._dragged_by()
            fits = fits_together(puzzle, self._dragged(), shift) if any(shift) else {}
            return [
                Ghost(a.index, a.entry.text, a.placement.shifted(*shift), fits[a.index])
                for a in puzzle.answers
                if a.index in fits
            ]
        if places and (chosen := self._guide.stepped_to):
            fit = puzzle.fit(places.letters, chosen.placement, places.index)
            return [Ghost(places.index, places.entry.text, chosen.placement, fit)]
        ghost = self._pointed_ghost()
        return [ghost] if ghost else []

    def _dragged(self) -> tuple[int, ...]:
        held, selected = self._grip[0].index if self._grip else -1, self._document.selected
        return selected if held in selected else (held,)

    def _dragged_by(self) -> Cell:
        if not (self._grip and self._pointer):
            return 0, 0
        return self._pointer[0] - self._grip[1][0], self._pointer[1] - self._grip[1][1]

    def _pointed_ghost(self) -> Ghost | None:
        """The typed word, or the selected one if it is waiting, starting at the pointer."""
        puzzle, pointer = self._document.shown, self._pointer
        text, index = self._box.line.text(), len(puzzle.entries)
        if not text.strip() and self._document.selection in puzzle.waiting:
            index = self._document.selection or 0
            text = puzzle.entries[index].text
        if pointer is None or not text.strip():
            return None
        letters = puzzle.spell_entry(typed_entry(puzzle, text[:MAX_WORD_CHARACTERS]))
        if len(letters) < 2:
            return None
        places = [Placement(*pointer, direction) for direction in self._ways_from(pointer)]
        ghosts = [Ghost(index, text, place, puzzle.fit(letters, place)) for place in places]
        return next((ghost for ghost in ghosts if not ghost.fit.conflicts), ghosts[0])

    def _ways_from(self, cell: Cell) -> list[Direction]:
        """For Random: that of a place on show there, and then the most readable that is allowed."""
        if chosen := self._turned or self._document.aim:
            return [chosen]
        puzzle, places = self._document.shown, self._guide.places
        starts = [opening.placement for opening in places.shown] if places else []
        forwards = Direction.W if puzzle.language.right_to_left else Direction.E
        order = [forwards.turned(k * forwards.col_step) for k in (0, 2, 1, -1, -2, 3, -3, 4)]
        offered = [start.direction for start in starts if (start.row, start.col) == cell]
        return offered + [direction for direction in order if direction in puzzle.directions]

    def _under(self, cell: Cell | None) -> list[Answer]:
        return [answer for answer in self._document.shown.answers if cell in answer.cells]

    def _selected_answers(self) -> list[Answer]:
        selected = set(self._document.selected)
        return [answer for answer in self._document.shown.answers if answer.index in selected]

    def status(self) -> str:
        if len(line := self._line.cells) > 1:
            return tool_status.of_line(len(line), bool(self._line_from), bool(self._line.menu))
        if (ghosts := self._ghosts()) and not (self._guide.stepped_to and not self._grip):
            return tool_status.of_ghosts(ghosts, bool(self._grip), self._can_turn())
        return self._guide.status() or tool_status.at_rest(
            self._under(self._pointer), len(self._selected_answers()), self._pointer is not None
        )

    def pointer_shape(self) -> Qt.CursorShape:
        shapes = Qt.CursorShape
        if self._grip:
            return shapes.ClosedHandCursor
        if self._pointed_ghost():
            return shapes.PointingHandCursor
        return shapes.OpenHandCursor if self._under(self._pointer) else shapes.ArrowCursor

    def move(self, point: Point | None) -> None:
        cell = point.cell if point else None
        if cell == self._pointer:
            return
        self._pointer = cell
        if cell and self._line_from:
            self._line.draw(self._line_from.cell, cell)
        elif cell and not self._line.menu:
            self._line.clear()
            self._guide.stop_stepping()
        self.changed.emit()

    def press(self, point: Point, other_button: bool = False) -> None:
        self._document.search.stop()
        self._grip = self._line_from = None
        self._line.clear()
        self._pointer = point.cell if self._document.puzzle.mask.holds(point.cell) else None
        ghost, under = self._pointed_ghost(), self._under(point.cell)
        if point.extends and self._pointer:
            self._line_from = point
        elif under:
            self._take_hold(under, point.cell, ghost)
        elif ghost:
            self._put(ghost)
        else:
            self._document.select(None)
            self._line_from = point if self._pointer else None

    def _take_hold(self, under: list[Answer], cell: Cell, ghost: Ghost | None) -> None:
        selected = [answer for answer in under if answer.index in self._document.selected]
        answer = (selected or under)[0]
        self._was_selected = bool(selected)
        is_fresh = bool(self._box.line.text().strip()) and not self._box.has_failed
        # A word that is waiting, or has failed, must not stop the author selecting another.
        self._on_click = ghost if ghost and (is_fresh or not ghost.fit.conflicts) else None
        if not (self._on_click or selected):
            self._document.select(answer.index)
        self._grip = (answer, cell)
        self.changed.emit()

    def _put(self, ghost: Ghost) -> None:
        def put(puzzle: Puzzle, rng: random.Random) -> Outcome:
            return by_hand.put_word(puzzle, ghost.text, ghost.placement, rng)

        if self._box.line.text().strip():
            self._box.submit(put)
        else:
            self._document.perform(placing_label(ghost.text), aiming(put, self._document.aim))

    def release(self, point: Point) -> None:
        if self._line_from or self._grip:
            self.move(point)
        if start := self._line_from:
            self._line_from = None
            if point.cell == start.cell and start.extends:
                self._toggle(self._under(point.cell))
            self._offer_words()
        elif self._grip:
            answer, words, shift = self._grip[0], self._dragged(), self._dragged_by()
            self._grip = None
            if any(shift):
                self._document.select_many(words)
                self._move(shift)
            else:
                self._click(answer, self._under(point.cell))
        self.changed.emit()

    def _click(self, answer: Answer, under: list[Answer]) -> None:
        if self._on_click:
            self._put(self._on_click)
        elif self._was_selected and self._document.selection is not None:
            # A second click on a crossing picks the other word.
            self._document.select(under[(under.index(answer) + 1) % len(under)].index)
        else:
            self._document.select(answer.index)

    def _toggle(self, under: list[Answer]) -> None:
        """At a crossing, each click adds another word, and then one takes them all out."""
        here, selected = {answer.index for answer in under}, set(self._document.selected)
        self._document.select_many(selected ^ set(sorted(here - selected)[:1] or here))

    def _offer_words(self) -> None:
        self._document.search.stop()
        if menu := self._line.offer_words():
            self.menu_wanted.emit(menu, self._line.cells)

    def _move(self, shift: Cell, hopping: bool = False) -> None:
        answers = self._selected_answers()
        words, edit = [a.index for a in answers], slide_together if hopping else move_together
        label = tr_count("Move {count} word", "Move {count} words", len(answers))
        if len(answers) == 1:
            label = placing_label(answers[0].entry.text, is_move=True)
        if len(answers) == 1 and not hopping:  # its refusal names what is in the way
            place = answers[0].placement.shifted(*shift)
            self._document.perform(label, lambda p, rng: by_hand.move_word(p, words[0], place, rng))
        else:
            self._document.perform(label, lambda p, rng: edit(p, words, shift, rng))

    def key(self, event: QKeyEvent, cell: Cell) -> bool:
        key, shift = event.key(), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        answer = self._document.shown.answer(self._document.selection)
        is_enter = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if key == Qt.Key.Key_R and (answer or self._can_turn()):
            self._commands.turn(-1 if shift else 1)
        elif key == Qt.Key.Key_B and answer:
            self._commands.reverse.trigger()
        elif key in ARROW_STEPS and shift and self._selected_answers():
            self._move(ARROW_STEPS[key], hopping=True)
        elif key in ARROW_STEPS and shift:
            self._line.stretch(cell, ARROW_STEPS[key])
        elif is_enter and self._line.ends:
            self._offer_words()
        elif key == Qt.Key.Key_Space and shift:
            self._toggle(self._under(cell))
        else:
            return False
        return True

    def cancel(self) -> bool:
        was_busy = bool(self._grip or self._line.ends) or self._guide.stop_stepping()
        self._grip = self._line_from = None
        self._line.clear()
        if not was_busy:
            self._document.select(None)
        self.changed.emit()
        return was_busy

    def menu(self, cell: Cell) -> QMenu | None:
        under = [answer.index for answer in self._under(cell)]
        if under and set(under).isdisjoint(self._document.selected):
            self._document.select(under[0])
        return self._commands.menu if under else self._setting.menu
