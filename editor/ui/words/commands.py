"""What can be done to the whole list, and to the selected words."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from editor.edits import by_hand, entries, reasons, several_words
from editor.edits.aiming import aimed, place_aimed
from editor.edits.arranging import place_all, shuffle
from editor.edits.auto_size import smallest_size, snug_size
from editor.edits.moving_together import slide_together
from editor.edits.outcome import Outcome
from editor.edits.place_word import place_word
from editor.edits.refill import refilled
from editor.edits.turning import STEPS
from editor.model.job import Job
from editor.model.mask import Cell
from editor.model.phrases import quoted
from editor.model.puzzle import Answer, Entry, Puzzle
from editor.model.translation import tr, tr_count, tr_later
from editor.ui.document import Document
from editor.ui.widgets.controls import action, fill_menu
from editor.ui.words.list_choices import ListChoices

_WordsEdit = Callable[[Puzzle, Sequence[int], random.Random], Outcome | Job[Puzzle]]


class WordCommands(QObject):
    """The actions on the list and its selected words, shared by menus, buttons and keys."""

    edit_requested = Signal(bool)  # true to edit the clue, false to edit the word
    hidden_part_requested = Signal()

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._window = document, parent
        self._turn_held: Callable[[int], None] | None = None
        self.place_all = action(
            self,
            tr("Place &All"),
            lambda: document.perform(tr("Place All"), place_all),
            tr("Place every word that is waiting"),
            "Ctrl+Return; Ctrl+Enter",
        )
        self.shuffle = action(
            self, tr("&Shuffle"), self._shuffle, tr("Lay out all the unpinned words afresh"), "F5"
        )
        self.fit_grid = action(
            self,
            tr("&Fit Grid to Words"),
            lambda: document.perform(tr("Fit Grid to Words"), snug_size),
            tr(
                "Find the smallest size of this shape that holds the words, "
                "with filler to hide them"
            ),
            "Ctrl+G",
        )
        self.smallest_grid = action(
            self,
            tr("Smallest &Possible Grid"),
            lambda: document.perform(tr("Smallest Possible Grid"), smallest_size),
            tr("Pack the words as tightly as they will go, even with no filler"),
            "Ctrl+Shift+G",
        )
        self.new_filler = action(
            self,
            tr("&New Filler"),
            lambda: document.perform(tr("New Filler"), refilled),
            tr("Change only the letters round the words"),
            "Shift+F5",
        )
        self.clear = action(
            self,
            tr("&Delete All Words"),
            self._clear,
            tr("Empty the list, keeping the shape and the options"),
        )

        self.place = action(
            self, tr("P&lace It"), self._place, tr("Find a place for the selected word")
        )
        self.rotate = action(
            self,
            tr("Rotate &Clockwise"),
            lambda: self.turn(1),
            tr("Turn the typed or selected word"),
            "Ctrl+R",
        )
        self.rotate_back = action(
            self,
            tr("Rotate &Anticlockwise"),
            lambda: self.turn(-1),
            tr("Turn the typed or selected word the other way"),
            "Ctrl+Shift+R",
        )
        self.reverse = action(
            self,
            tr("Re&verse"),
            lambda: self._on_answer(tr_later("Reverse {words}"), by_hand.reverse_word),
            tr("Make the selected word run the opposite way"),
            "Ctrl+B",
        )
        self.pin = action(
            self, tr("&Pinned"), self._pin, tr("A pinned word never moves by itself"), "Ctrl+K"
        )
        self.bonus = action(
            self,
            tr("&Bonus Word"),
            self._bonus,
            tr("In the grid and the key, but not in the pupils’ list"),
        )
        self.lift = action(
            self,
            tr("Take &Off the Grid"),
            lambda: self._on_selected(tr_later("Take {words} off the grid"), entries.lift),
            tr("Keep the word in the list as not placed"),
        )
        self.rename = action(
            self,
            tr("Re&name"),
            lambda: self.edit_requested.emit(False),
            tr("Change the selected word"),
            "F2",
        )
        self.edit_clue = action(
            self,
            tr("&Edit Clue"),
            lambda: self.edit_requested.emit(True),
            tr("Give the selected word a clue"),
            "Shift+F2",
        )
        self.edit_hidden = action(
            self,
            tr("Change What Is &Hidden"),
            self.hidden_part_requested.emit,
            tr("Choose the part of the selected word that goes in the grid"),
        )
        self.picture = action(
            self,
            tr("Choose P&icture…"),
            self._choose_picture,
            tr("Find a picture for the selected word"),
        )
        self.delete = action(
            self,
            tr("&Delete Word"),
            lambda: self._on_selected(tr_later("Delete {words}"), entries.delete),
            tr("Remove the selected words from the puzzle"),
            "Del; Backspace",
        )
        self.shuffle_selected = action(
            self,
            tr("Shu&ffle Selected"),
            lambda: self._on_selected(tr_later("Shuffle {words}"), several_words.shuffle_words),
            tr("Find new places for the selected words, and move no others"),
            "Ctrl+F5",
        )
        ways = {
            "Left": tr("Move Left"),
            "Up": tr("Move Up"),
            "Down": tr("Move Down"),
            "Right": tr("Move Right"),
        }
        explanation = tr("Move the selected words together, to the next place where they fit")
        self.moves = [
            action(self, text, partial(self._move, step), explanation, f"Alt+{key}")
            for (key, text), step in zip(ways.items(), STEPS.values(), strict=True)
        ]
        self._move_menu = fill_menu(QMenu(tr("&Move"), parent), self.moves)
        self.select_all = action(
            self,
            tr("Select All &Words"),
            self._select_all,
            tr("Select every word that the list shows"),
            "Ctrl+A",
        )
        self.unpin_all = action(
            self, tr("Unpin All"), self._unpin_all, tr("Let Shuffle and Place All move every word")
        )
        # Only in the list and the grid: elsewhere these keys belong to a text box or a tool.
        for command in self.delete, self.select_all, *self.moves:
            command.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.pin.setCheckable(True)
        self.bonus.setCheckable(True)
        self.for_selection: list[QAction | QMenu | None] = [
            *(self.place, self.pin, self.bonus, self._move_menu, self.shuffle_selected, self.lift),
            *(None, self.rotate, self.rotate_back, self.reverse),
            *(None, self.rename, self.edit_clue, self.edit_hidden, self.picture, self.delete),
            *(None, self.select_all, self.unpin_all),
        ]
        self.menu = fill_menu(QMenu(parent), self.for_selection)
        self.menu.aboutToShow.connect(self._fill_context_menu)
        self.choices = ListChoices(document, self, parent)
        self._active = True
        document.changed.connect(self._refresh)
        self._refresh()

    def _fill_context_menu(self) -> None:
        """With only what applies. The Edit menu has the rest, greyed out."""
        self.menu.clear()
        fill_menu(self.menu, [item for item in self.for_selection if not item or item.isEnabled()])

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
    def _selected(self) -> list[Entry]:
        entries = self._document.shown.entries
        return [entries[index] for index in self._document.selected] if self._active else []

    def _refresh(self) -> None:
        puzzle, selected = self._document.shown, self._selected
        placed = [entry for entry in selected if entry.placement]
        is_one = len(selected) == 1
        for command in self.rotate, self.rotate_back:
            command.setEnabled(
                (is_one and bool(placed)) or (bool(self._turn_held) and self._active)
            )
        self.reverse.setEnabled(is_one and bool(placed))
        for command in self.pin, self.lift, self.shuffle_selected, *self.moves:
            command.setEnabled(bool(placed))
        self._move_menu.setEnabled(bool(placed))
        for command in self.rename, self.edit_clue, self.edit_hidden:
            command.setEnabled(is_one)
        for command in self.bonus, self.delete:
            command.setEnabled(bool(selected))
        for command in self.select_all, self.choices.find, self.choices.menu.menuAction():
            command.setEnabled(self._active and bool(puzzle.entries))
        self.picture.setEnabled(is_one and puzzle.sheet.shows_pictures)
        self.place.setEnabled(len(placed) < len(selected))
        self.unpin_all.setEnabled(any(entry.pinned for entry in puzzle.entries))
        self.pin.setChecked(self._are_pinned())
        self.bonus.setChecked(self._are_bonus())
        are_several = len(selected) > 1
        self.place.setText(tr("P&lace Them") if are_several else tr("P&lace It"))
        self.bonus.setText(tr("&Bonus Words") if are_several else tr("&Bonus Word"))
        self.delete.setText(tr("&Delete Words") if are_several else tr("&Delete Word"))
        whole_list = self.place_all, self.shuffle, self.fit_grid, self.smallest_grid, self.clear
        for command in whole_list:
            command.setEnabled(bool(puzzle.entries))

    def _shuffle(self) -> None:
        if all(entry.pinned for entry in self._document.puzzle.entries):
            self._document.notices.warn(tr(reasons.ALL_PINNED))
        else:
            self._document.perform(tr("Shuffle"), shuffle)

    def _clear(self) -> None:
        self._document.perform(
            tr("Delete all words"), lambda p, rng: entries.delete(p, range(len(p.entries)), rng)
        )

    def _unpin_all(self) -> None:
        count = sum(entry.pinned for entry in self._document.shown.entries)
        self._document.perform(tr("Unpin All"), lambda p, _: several_words.unpin_all(p))
        self._document.notices.say(
            tr_count("{count} word was unpinned.", "{count} words were unpinned.", count)
        )

    def _select_all(self) -> None:
        every = set(range(len(self._document.shown.entries)))
        self._document.select_many(every - self.choices.hidden())

    def _on_selected(self, step: str, edit: _WordsEdit) -> None:
        """One undo step, named by `step` with the words in its `{words}`."""
        if texts := [entry.text for entry in self._selected]:
            words = self._document.selected
            several = tr_count("{count} word", "{count} words", len(texts))
            label = tr(step, words=several if texts[1:] else quoted(texts[0], 30))
            self._document.perform(label, lambda p, rng: edit(p, words, rng), quietly=True)

    def _on_answer(
        self, step: str, edit: Callable[[Puzzle, Answer, random.Random], Outcome]
    ) -> None:
        def if_placed(puzzle: Puzzle, words: Sequence[int], rng: random.Random) -> Outcome:
            answer = puzzle.answer(words[0])
            return edit(puzzle, answer, rng) if answer and len(words) == 1 else puzzle

        self._on_selected(step, if_placed)

    def turn(self, way: int) -> None:
        if self._turn_held:
            self._turn_held(way)
        else:
            self._on_answer(
                tr_later("Rotate {words}"),
                lambda p, word, rng: by_hand.rotate_word(p, word, way, rng),
            )

    def _move(self, step: Cell) -> None:
        self._on_selected(
            tr_later("Move {words}"), lambda p, words, rng: slide_together(p, words, step, rng)
        )

    def _choose_picture(self) -> None:
        from editor.ui.pictures.choosing import choose_picture  # it loads the pictures' names

        if self._document.selection is not None:
            choose_picture(self._window, self._document, self._document.selection)

    def _place(self) -> None:
        aim = self._document.aim

        def place(
            puzzle: Puzzle, words: Sequence[int], rng: random.Random
        ) -> Outcome | Job[Puzzle]:
            if len(words) == 1:
                return place_word(aimed(puzzle, aim), puzzle.entries[words[0]].text, aim, rng)
            return place_aimed(puzzle, [i for i in words if i in puzzle.waiting], aim, rng)

        self._on_selected(tr_later("Place {words}"), place)

    def _are_pinned(self) -> bool:
        return {entry.pinned for entry in self._selected if entry.placement} == {True}

    def _are_bonus(self) -> bool:
        return {entry.bonus for entry in self._selected} == {True}

    def _pin(self) -> None:
        pinned = not self._are_pinned()
        step = tr_later("Pin {words}") if pinned else tr_later("Unpin {words}")
        self._on_selected(step, lambda p, words, _: several_words.pin(p, words, pinned))

    def _bonus(self) -> None:
        bonus = not self._are_bonus()
        step = tr_later("Make {words} a bonus") if bonus else tr_later("List {words}")
        self._on_selected(step, lambda p, words, _: several_words.mark_bonus(p, words, bonus))
