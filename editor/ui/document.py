"""The open puzzle. Panels talk to it, and never to each other."""

import random
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from editor.edits.aiming import aimed
from editor.edits.arranging import place_all
from editor.edits.lost_words import moved_report
from editor.edits.outcome import Edit, Refusal, Remedy
from editor.edits.report import search_report
from editor.files.disk import SavedFile
from editor.model.direction import Direction
from editor.model.errors import UserError
from editor.model.job import SEARCH_SECONDS, Job
from editor.model.mask import Cell
from editor.model.puzzle import Puzzle
from editor.ui.history import History, Step
from editor.ui.notices import Notices
from editor.ui.searching import SearchRunner
from editor.ui.widgets.notice import Offer

_LONGER_SEARCH_SECONDS = 60.0


class Document(QObject):
    """The puzzle, its undo history and the selection. `search` runs the edits that take time, and
    `notices` holds what the author is told. Opening and saving are in commands/file.py."""

    changed = Signal()  # the puzzle, its history, the glimpse of a search, or the selection
    edited = Signal(object, object)  # the puzzle before and after a step, or its undoing
    typed = Signal()  # into a box whose text is not yet a part of the puzzle

    def __init__(self, puzzle: Puzzle, rng: random.Random, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.puzzle = puzzle
        self.rng = rng
        self.file: SavedFile | None = None
        self.selection: int | None = None  # an entry
        self.spotlight: tuple[Cell, ...] = ()  # the cells of a problem that was clicked
        self.aim: Direction | None = None  # picked on the compass, for the next words
        self.history = History(self._take, self)
        self.notices = Notices(puzzle, self.apply, self)
        self.search = SearchRunner(self)
        self.search.glimpsed.connect(self.changed)
        self.search.failed.connect(self.notices.warn)
        self._searching_for = Step("")
        self._typing: Edit | None = None

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    @property
    def shown(self) -> Puzzle:
        """The puzzle, or during a search the best layout so far."""
        return self.search.glimpse or self.puzzle

    @property
    def is_modified(self) -> bool:
        return not self.history.isClean()

    def reset(self, puzzle: Puzzle, file: SavedFile | None, modified: bool = False) -> None:
        self.search.cancel()
        self.file, self.selection, self.aim, self._typing = file, None, None, None
        self.history.clear()
        if modified:
            self.history.resetClean()
        else:
            self.history.setClean()  # clear() leaves an empty history as it was
        self._take(puzzle)
        self.notices.start_again(puzzle)
        self.changed.emit()

    def mark_saved(self, file: SavedFile) -> None:
        self.file = file
        self.history.setClean()
        self.changed.emit()

    def perform(self, label: str, edit: Edit, merge: object = None, quietly: bool = False) -> None:
        """Make one undo step, at once or when a search ends; or say why not.

        A run of steps with the same label and `merge` key becomes one, as typing should.
        `quietly` is for an edit whose very purpose is to take words off the grid.
        """
        if refusal := self.attempt(label, edit, merge, quietly):
            self.notices.warn(refusal.reason, *self.notices.offers(refusal.remedies))

    def apply(self, remedy: Remedy) -> None:
        self.perform(remedy.label, remedy.edit)

    def attempt(
        self, label: str, edit: Edit, merge: object = None, quietly: bool = False
    ) -> Refusal | None:
        """For a caller that shows a refusal itself."""
        self.search.stop()
        try:
            outcome = edit(self.puzzle, self.rng)
        except UserError as error:
            return Refusal(str(error))
        if isinstance(outcome, Refusal):
            return outcome
        if isinstance(outcome, Puzzle):
            self._record(Step(label, merge), outcome, quietly)
        else:
            self._start_search(Step(label, merge), outcome, SEARCH_SECONDS)
        return None

    @property
    def undo_label(self) -> str | None:
        """What Undo would take back; None if nothing."""
        if self.search.is_running:
            return self._searching_for.label
        return self.history.undoText() if self.history.canUndo() else None

    @property
    def redo_label(self) -> str | None:
        can_redo = self.history.canRedo() and not self.search.is_running
        return self.history.redoText() if can_redo else None

    def undo(self) -> None:
        """A search under way is the latest step, so it is dropped and earlier steps stay."""
        before = self.puzzle
        if not self.search.is_running or self.history.would_merge(self._searching_for):
            self.history.undo()
        self.search.cancel()
        self._announce(before)

    def redo(self) -> None:
        self.search.stop()
        before = self.puzzle
        self.history.redo()
        self._announce(before)

    def select(self, index: int | None, spotlight: tuple[Cell, ...] = ()) -> None:
        if (index, spotlight) != (self.selection, self.spotlight):
            self.selection, self.spotlight = index, spotlight
            self.changed.emit()

    def take_aim(self, direction: Direction | None) -> None:
        self.aim = direction
        self.changed.emit()

    def set_typing(self, edit: Edit | None) -> None:
        """The edit that a half-typed box would make if it were left now; None once it is left."""
        self._typing = edit
        self.typed.emit()

    def with_typing(self) -> Puzzle:
        """All the author's work, for a recovery copy."""
        try:
            outcome = self._typing(self.puzzle, random.Random(0)) if self._typing else None
        except UserError:
            return self.puzzle  # the author is told why when they leave the box
        return outcome if isinstance(outcome, Puzzle) else self.puzzle

    def _record(self, step: Step, puzzle: Puzzle, quietly: bool = False) -> None:
        before = self.puzzle
        if puzzle != before:
            self.history.record(step, before, puzzle)
            self.notices.note_losses(before, puzzle, are_meant=quietly)
            self._announce(before)

    def _take(self, puzzle: Puzzle) -> None:
        self.selection = _following(self.selection, self.puzzle, puzzle)
        if len(puzzle.entries) != len(self.puzzle.entries):
            self._typing = None  # its row number may now mean another word
        if puzzle.directions not in (
            self.puzzle.directions,
            aimed(self.puzzle, self.aim).directions,
        ):
            self.aim = None  # other directions were chosen, and the compass must not overrule them
        self.puzzle, self.spotlight = puzzle, ()

    def _announce(self, before: Puzzle) -> None:
        self.edited.emit(before, self.puzzle)
        self.notices.follow(self.puzzle)
        self.changed.emit()

    def _start_search(self, step: Step, job: Job[Puzzle], seconds: float) -> None:
        self._searching_for = step
        self.notices.show(None)
        self.search.begin(self.puzzle, job, seconds, partial(self._searched, step))

    def _searched(self, step: Step, result: Puzzle) -> None:
        before = self.puzzle
        self._record(step, result)
        if not self.search.progress.is_incidental:
            report = search_report(before, result)
            more = [Offer("Keep trying", self._keep_trying)] if report.worth_more_time else []
            self.notices.report(report, *more)
        elif not self.notices.shows_problem:
            self.notices.report(moved_report(before, result))

    def _keep_trying(self) -> None:
        job = place_all(self.puzzle, self.rng)
        self._start_search(Step("Place All"), job, _LONGER_SEARCH_SECONDS)


def _following(index: int | None, before: Puzzle, after: Puzzle) -> int | None:
    """Where the selected entry is once others have been added or deleted."""
    if index is None or len(before.entries) == len(after.entries):
        return index
    texts = [entry.text for entry in after.entries]
    text = before.entries[index].text
    return texts.index(text) if text in texts else None
