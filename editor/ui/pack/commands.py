"""The commands that add, remove, reorder and open a pack's puzzles."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from editor.edits.packs import ordering
from editor.model import listing
from editor.model.pack import Pack, Place, puzzles_of
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.widgets.controls import action
from editor.ui.widgets.inputs import finish_typing
from editor.ui.widgets.notice import Offer


class PackCommands(QObject):
    """Adding to a single puzzle makes a pack of it."""

    def __init__(self, document: Document, add_puzzles: QAction, window: QWidget) -> None:
        super().__init__(window)
        self._document, self._window = document, window
        self.add_puzzles = add_puzzles
        self.add_empty = action(
            self, tr("Add an &Empty Puzzle"), self._add_empty, tr("In the design of this one")
        )
        self.duplicate = action(
            self, tr("&Duplicate This Puzzle"), self._duplicate, tr("Put a copy after it")
        )
        self.remove = action(
            self, tr("&Remove This Puzzle"), self._remove, tr("Undo brings it back")
        )
        self.previous = action(
            self,
            tr("Pre&vious Puzzle"),
            lambda: self.open(self._index - 1),
            tr("Open the puzzle before this one"),
            "Ctrl+PgUp",
        )
        self.next = action(
            self,
            tr("&Next Puzzle"),
            lambda: self.open(self._index + 1),
            tr("Open the puzzle after this one"),
            "Ctrl+PgDown",
        )
        self.earlier = action(
            self,
            tr("Move Ear&lier"),
            lambda: self.move_to(self._index - 1),
            tr("Swap this puzzle with the one before it"),
            "Ctrl+Shift+PgUp",
        )
        self.later = action(
            self,
            tr("Move La&ter"),
            lambda: self.move_to(self._index + 1),
            tr("Swap this puzzle with the one after it"),
            "Ctrl+Shift+PgDown",
        )
        self.apply_to_all = action(
            self,
            tr("&Apply to All…"),
            self._apply_to_all,
            tr("Give every puzzle this one’s style, age or rules"),
        )
        self.adding = (add_puzzles, self.add_empty, self.duplicate)
        self.for_one = (self.duplicate, self.earlier, self.later, None, self.remove)
        self.menu = (
            *(*self.adding, self.remove, None),
            *(self.previous, self.next, self.earlier, self.later, None, self.apply_to_all),
        )
        document.changed.connect(self._enable)
        self._enable()

    @property
    def _index(self) -> int:
        return self._document.place.index

    @property
    def _open_puzzle(self) -> Puzzle:
        self._document.search.stop()
        return self._document.core

    def _enable(self) -> None:
        count = len(puzzles_of(self._document.work))
        for command in (self.previous, self.earlier):
            command.setEnabled(self._index > 0)
        for command in (self.next, self.later):
            command.setEnabled(self._index < count - 1)
        for command in (self.remove, self.apply_to_all):
            command.setEnabled(count > 1)

    def open(self, index: int) -> None:
        finish_typing()
        self._document.visit(Place(index))

    def move_to(self, to: int) -> None:
        index = self._index
        self._document.perform_on_work(
            tr("Move Puzzle"), lambda work, _: ordering.moved(work, index, to), Place(to)
        )

    def _add_empty(self) -> None:
        from editor.edits.packs.making import blank_like

        self._insert(tr("Add Puzzle"), blank_like(self._open_puzzle, self._document.rng))

    def _duplicate(self) -> None:
        self._insert(tr("Duplicate Puzzle"), self._open_puzzle)

    def _insert(self, label: str, puzzle: Puzzle) -> None:
        index = self._index + 1
        self._document.perform_on_work(
            label, lambda work, _: ordering.inserted(work, index, puzzle), Place(index)
        )

    def _remove(self) -> None:
        document, index = self._document, self._index
        text = tr("Removed {title}.", title=quoted(listing.title(self._open_puzzle)))
        document.perform_on_work(
            tr("Remove Puzzle"),
            lambda work, _: ordering.removed(work, index),
            Place(index),
            then=lambda: document.notices.say(text, Offer(tr("Undo"), document.undo)),
        )

    def _apply_to_all(self) -> None:
        from editor.ui.pack.apply_dialog import apply_to_all

        self._document.search.stop()
        if isinstance(pack := self._document.work, Pack):
            apply_to_all(self._document, pack, self._window)
