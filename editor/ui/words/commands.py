"""What can be done to the whole list, and to the selected word."""

import random
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from editor.edits import by_hand, entries, reasons
from editor.edits.aiming import aimed
from editor.edits.arranging import place_all, shuffle
from editor.edits.auto_size import smallest_size, snug_size
from editor.edits.outcome import Outcome
from editor.edits.place_word import place_word
from editor.edits.refill import refilled
from editor.model.phrases import quoted
from editor.model.puzzle import Answer, Entry, Puzzle
from editor.ui.document import Document
from editor.ui.widgets.controls import action, fill_menu


class WordCommands(QObject):
    """The actions on the list and its selected word, shared by menus, buttons and keys."""

    edit_requested = Signal(bool)  # true to edit the clue, false to edit the word
    hidden_part_requested = Signal()

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._window = document, parent
        self._turn_held: Callable[[int], None] | None = None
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
            lambda: document.perform("Fit Grid to Words", snug_size),
            "Find the smallest size of this shape that holds the words, with filler to hide them",
            "Ctrl+G",
        )
        self.smallest_grid = action(
            self,
            "Smallest &Possible Grid",
            lambda: document.perform("Smallest Possible Grid", smallest_size),
            "Pack the words as tightly as they will go, even with no filler",
            "Ctrl+Shift+G",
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
            "&Delete All Words",
            self._clear,
            "Empty the list, keeping the shape and the options",
        )

        self.place = action(self, "P&lace It", self._place, "Find a place for the selected word")
        self.rotate = action(
            self,
            "Rotate &Clockwise",
            lambda: self.turn(1),
            "Turn the typed or selected word",
            "Ctrl+R",
        )
        self.rotate_back = action(
            self,
            "Rotate &Anticlockwise",
            lambda: self.turn(-1),
            "Turn the typed or selected word the other way",
            "Ctrl+Shift+R",
        )
        self.reverse = action(
            self,
            "Re&verse",
            lambda: self._on_answer("Reverse {word}", by_hand.reverse_word),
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
        self.edit_hidden = action(
            self,
            "Change What Is &Hidden",
            self.hidden_part_requested.emit,
            "Choose the part of the selected word that goes in the grid",
        )
        self.picture = action(
            self, "Choose P&icture…", self._choose_picture, "Find a picture for the selected word"
        )
        self.delete = action(
            self,
            "&Delete Word",
            lambda: self._on_entry("Delete {word}", lambda p, i, rng: entries.delete(p, [i], rng)),
            "Remove the selected word from the puzzle",
            "Del; Backspace",
        )
        # Only in the list and the grid: elsewhere these keys belong to a text box or a tool.
        self.delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.pin.setCheckable(True)
        self.bonus.setCheckable(True)
        self._for_placed = [self.rotate, self.rotate_back, self.reverse, self.pin, self.lift]
        self._for_any = [
            self.rename,
            self.edit_clue,
            self.edit_hidden,
            self.picture,
            self.bonus,
            self.delete,
        ]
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

    def add_grid_keys(self, word_list: QWidget) -> None:
        """The letters that work on the selected word in the grid do the same in the list."""
        for key, command in ("R", self.rotate), ("Shift+R", self.rotate_back), ("B", self.reverse):
            shortcut = QShortcut(QKeySequence(key), word_list)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(command.trigger)

    def hold(self, turn: Callable[[int], None] | None) -> None:
        """While a word is in hand and not yet placed, Rotate turns that with `turn`."""
        if turn != self._turn_held:
            self._turn_held = turn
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
        if self._turn_held and self._active:
            self.rotate.setEnabled(True)
            self.rotate_back.setEnabled(True)
        self.picture.setEnabled(entry is not None and puzzle.sheet.shows_pictures)
        self.place.setEnabled(bool(entry and not entry.placement))
        self.pin.setChecked(bool(entry and entry.pinned))
        self.bonus.setChecked(bool(entry and entry.bonus))
        for command in (
            self.place_all,
            self.shuffle,
            self.fit_grid,
            self.smallest_grid,
            self.clear,
        ):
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

    def _on_entry(self, step: str, edit: Callable[[Puzzle, int, random.Random], Outcome]) -> None:
        index = self._document.selection
        if index is not None and self._active:
            label = step.format(word=quoted(self._document.puzzle.entries[index].text, 30))
            self._document.perform(label, lambda p, rng: edit(p, index, rng), quietly=True)

    def _on_answer(
        self, step: str, edit: Callable[[Puzzle, Answer, random.Random], Outcome]
    ) -> None:
        def if_placed(puzzle: Puzzle, index: int, rng: random.Random) -> Outcome:
            answer = puzzle.answer(index)
            return edit(puzzle, answer, rng) if answer else puzzle

        self._on_entry(step, if_placed)

    def turn(self, way: int) -> None:
        if self._turn_held:
            self._turn_held(way)
        else:
            self._on_answer(
                "Rotate {word}", lambda p, word, rng: by_hand.rotate_word(p, word, way, rng)
            )

    def _choose_picture(self) -> None:
        from editor.ui.pictures.choosing import choose_picture  # it loads the pictures' names

        if self._document.selection is not None:
            choose_picture(self._window, self._document, self._document.selection)

    def _place(self) -> None:
        aim = self._document.aim
        self._on_entry(
            "Place {word}", lambda p, i, rng: place_word(aimed(p, aim), p.entries[i].text, aim, rng)
        )

    def _lift(self) -> None:
        self._on_entry("Take {word} off the grid", lambda p, i, rng: entries.lift(p, [i], rng))

    def _pin(self) -> None:
        if entry := self._selected:
            step = "Unpin {word}" if entry.pinned else "Pin {word}"
            self._on_entry(step, lambda p, i, _: entries.set_pinned(p, i, not entry.pinned))

    def _bonus(self) -> None:
        if entry := self._selected:
            step = "List {word}" if entry.bonus else "Make {word} a bonus"
            self._on_entry(step, lambda p, i, _: entries.set_bonus(p, i, not entry.bonus))
