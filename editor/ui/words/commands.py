"""What can be done to the whole list, and to the selected word."""

import random
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from editor.edits import by_hand, entries, reasons
from editor.edits.arranging import place_all, shuffle
from editor.edits.auto_size import smallest_size
from editor.edits.outcome import Outcome
from editor.edits.place_word import place_word
from editor.edits.refill import refilled
from editor.model.phrases import quoted
from editor.model.puzzle import Answer, Entry, Puzzle
from editor.ui.document import Document
from editor.ui.widgets.controls import action, fill_menu


class WordCommands(QObject):
    edit_requested = Signal(bool)  # of the clue, or else of the word

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document
        self.place_all = action(
            self,
            "Place &All",
            lambda: document.perform("Place All", place_all),
            "Place every word that is waiting",
            "Ctrl+Return; Ctrl+Enter",
        )
        self.shuffle = action(
            self, "&Shuffle", self._shuffle, "Lay out all the unpinned words afresh", "F5"
        )
        self.fit_grid = action(
            self,
            "&Fit Grid to Words",
            lambda: document.perform("Fit Grid to Words", smallest_size),
            "Find the smallest size of this shape that holds the words",
            "Ctrl+G",
        )
        self.new_filler = action(
            self,
            "&New Filler",
            lambda: document.perform("New Filler", refilled),
            "Change only the letters round the words",
            "Shift+F5",
        )
        self.clear = action(
            self,
            "Delete All &Words",
            self._clear,
            "Empty the list, keeping the shape and the options",
        )

        self.place = action(self, "P&lace It", self._place, "Find a place for the selected word")
        self.rotate = action(
            self, "Rotate &Clockwise", lambda: self.turn(1), "Turn the selected word", "Ctrl+R"
        )
        self.rotate_back = action(
            self,
            "Rotate &Anticlockwise",
            lambda: self.turn(-1),
            "Turn the selected word the other way",
            "Ctrl+Shift+R",
        )
        self.reverse = action(
            self,
            "Re&verse",
            lambda: self._on_answer("Reverse", by_hand.reverse_word),
            "Make the selected word run the opposite way",
            "Ctrl+B",
        )
        self.pin = action(
            self, "&Pinned", self._pin, "A pinned word never moves by itself", "Ctrl+K"
        )
        self.bonus = action(
            self, "&Bonus Word", self._bonus, "In the grid and the key, but not in the pupils’ list"
        )
        self.lift = action(
            self, "Take &Off the Grid", self._lift, "Keep the word in the list as not placed"
        )
        self.rename = action(
            self,
            "Re&name",
            lambda: self.edit_requested.emit(False),
            "Change the selected word",
            "F2",
        )
        self.edit_clue = action(
            self,
            "&Edit Clue",
            lambda: self.edit_requested.emit(True),
            "Give the selected word a clue",
            "Shift+F2",
        )
        self.delete = action(
            self,
            "&Delete Word",
            lambda: self._on_entry("Delete", lambda p, i, rng: entries.delete(p, [i], rng)),
            "Remove the selected word from the puzzle",
            "Del; Backspace",
        )
        self.delete.setShortcutContext(
            Qt.ShortcutContext.WidgetShortcut
        )  # the list's and the grid's
        self.pin.setCheckable(True)
        self.bonus.setCheckable(True)
        self._for_placed = [self.rotate, self.rotate_back, self.reverse, self.pin, self.lift]
        self._for_any = [self.rename, self.edit_clue, self.bonus, self.delete]
        self.for_selection: list[QAction | None] = [
            self.place,
            *self._for_placed,
            None,
            *self._for_any,
        ]
        self.menu = QMenu(parent)
        fill_menu(self.menu, self.for_selection)
        self._active = True
        document.changed.connect(self._refresh)
        self._refresh()

    def set_active(self, active: bool) -> None:
        """The selection is only visible, and so only acted on, in the Words tab."""
        self._active = active
        self._refresh()

    @property
    def _selected(self) -> Entry | None:
        index = self._document.selection
        return self._document.shown.entries[index] if index is not None and self._active else None

    def _refresh(self) -> None:
        puzzle, entry = self._document.shown, self._selected
        for command in self._for_placed:
            command.setEnabled(bool(entry and entry.placement))
        for command in self._for_any:
            command.setEnabled(entry is not None)
        self.place.setEnabled(bool(entry and not entry.placement))
        self.pin.setChecked(bool(entry and entry.pinned))
        self.bonus.setChecked(bool(entry and entry.bonus))
        for command in (self.place_all, self.shuffle, self.fit_grid, self.clear):
            command.setEnabled(bool(puzzle.entries))

    def _shuffle(self) -> None:
        if all(entry.pinned for entry in self._document.puzzle.entries):
            self._document.notices.warn(reasons.ALL_PINNED)
        else:
            self._document.perform("Shuffle", shuffle)

    def _clear(self) -> None:
        self._document.perform(
            "Delete all words", lambda p, rng: entries.delete(p, range(len(p.entries)), rng)
        )

    def _on_entry(self, verb: str, edit: Callable[[Puzzle, int, random.Random], Outcome]) -> None:
        index = self._document.selection
        if index is not None and self._active:
            label = f"{verb} {quoted(self._document.puzzle.entries[index].text, 30)}"
            self._document.perform(label, lambda p, rng: edit(p, index, rng), quietly=True)

    def _on_answer(
        self, verb: str, edit: Callable[[Puzzle, Answer, random.Random], Outcome]
    ) -> None:
        def if_placed(puzzle: Puzzle, index: int, rng: random.Random) -> Outcome:
            answer = puzzle.answer(index)
            return edit(puzzle, answer, rng) if answer else puzzle

        self._on_entry(verb, if_placed)

    def turn(self, way: int) -> None:
        self._on_answer("Rotate", lambda p, answer, rng: by_hand.rotate_word(p, answer, way, rng))

    def _place(self) -> None:
        self._on_entry("Place", lambda p, i, rng: place_word(p, p.entries[i].text, None, rng))

    def _lift(self) -> None:
        self._on_entry("Take off", lambda p, i, rng: entries.lift(p, [i], rng))

    def _pin(self) -> None:
        if entry := self._selected:
            verb = "Unpin" if entry.pinned else "Pin"
            self._on_entry(verb, lambda p, i, _: entries.set_pinned(p, i, not entry.pinned))

    def _bonus(self) -> None:
        if entry := self._selected:
            verb = "List" if entry.bonus else "Make a bonus of"
            self._on_entry(verb, lambda p, i, _: entries.set_bonus(p, i, not entry.bonus))
