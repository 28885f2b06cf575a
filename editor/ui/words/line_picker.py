"""A line drawn through the grid, and the menu of the words that fit on it."""

from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from editor.edits.by_hand import put_entry, start_of
from editor.model.mask import Cell
from editor.model.translation import tr, tr_count
from editor.play.selection import snap
from editor.ui.document import Document
from editor.ui.widgets.controls import fill_menu, literal
from editor.ui.words.overlays import Ghost
from editor.ui.words.word_box import placing_label

if TYPE_CHECKING:  # it loads with the first line, so that launch is quicker
    from editor.edits.setting.line_words import LineWord

_MOST_IN_SIGHT = 6  # of each kind; the rest are in a submenu


class LinePicker(QObject):
    """The line and its menu go when the puzzle changes, so no word is offered for an old grid."""

    changed = Signal()

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._parent = document, parent
        self.ends: tuple[Cell, Cell] | None = None  # the second need not be in line with the first
        self.menu: QMenu | None = None
        self.ghost: Ghost | None = None  # of the word that is highlighted in the menu
        document.edited.connect(self.clear)

    def draw(self, first: Cell, towards: Cell) -> None:
        from editor.edits.setting.word_pools import load_words

        load_words(self._document.puzzle)
        self.ends = first, towards
        self.changed.emit()

    def stretch(self, cursor: Cell, step: Cell) -> None:
        """By the keyboard: a new line starts at the cursor."""
        first, (row, col) = self.ends or (cursor, cursor)
        if self._document.puzzle.mask.holds(towards := (row + step[0], col + step[1])):
            self.draw(first, towards)

    def clear(self, *_: object) -> None:
        menu, had_line = self.menu, self.ends is not None
        self.ends = self.menu = self.ghost = None
        if menu:
            menu.close()
            menu.deleteLater()
        if had_line:
            self.changed.emit()

    @property
    def cells(self) -> tuple[Cell, ...]:
        return snap(*self.ends, self._document.puzzle.mask) if self.ends else ()

    def offer_words(self) -> QMenu | None:
        """None, and the line is dropped, if it is too short for any word."""
        from editor.edits.setting.line_words import words_for_line

        cells, puzzle = self.cells, self._document.puzzle
        if len(cells) < 2:
            self.clear()
            return None
        words = words_for_line(puzzle, start_of(cells), len(cells))
        menu = self.menu = fill_menu(QMenu(self._parent), ())
        menu.setAccessibleName(tr("Words that fit"))
        if not words:
            _add_heading(menu, tr("No word fits here. Try another line."))
        elif words[0].placement.direction not in puzzle.directions:
            _add_heading(menu, tr("The rules do not allow this direction."))
        for heading, group in groupby(words, key=lambda word: word.heading):
            _add_heading(menu, heading)
            items = [self._item(menu, word) for word in group]
            menu.addActions(items[:_MOST_IN_SIGHT])
            if rest := items[_MOST_IN_SIGHT:]:
                more = menu.addMenu(tr_count("{count} more", "{count} more", len(rest)))
                more.addActions(rest)
        menu.aboutToHide.connect(self.clear)
        return menu

    def _item(self, menu: QMenu, word: "LineWord") -> QAction:
        item = QAction(f"{literal(word.entry.text)}\t{word.placement.direction.arrow}", menu)
        item.hovered.connect(partial(self._preview, word))
        item.triggered.connect(partial(self._place, word))
        return item

    def _preview(self, word: "LineWord") -> None:
        puzzle, entry = self._document.puzzle, word.entry
        index = (*puzzle.entries, entry).index(entry)
        fit = puzzle.fit(puzzle.spell_entry(entry), word.placement)
        self.ghost = Ghost(index, entry.text, word.placement, fit)
        self.changed.emit()

    def _place(self, word: "LineWord") -> None:
        self._document.perform(
            placing_label(word.entry.text),
            lambda puzzle, rng: put_entry(puzzle, word.entry, word.placement, rng),
        )


def _add_heading(menu: QMenu, text: str) -> None:
    """A disabled entry, since not every style draws a section's title."""
    if not menu.isEmpty():
        menu.addSeparator()
    menu.addAction(text).setEnabled(False)
