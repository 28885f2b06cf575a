"""The open puzzle. Panels talk to it, and never to each other."""

import random
import time
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from editor.edits.arranging import place_all
from editor.edits.outcome import Edit, Refusal, Remedy, Report
from editor.edits.report import search_report, side_effects
from editor.model.errors import UserError
from editor.model.job import SEARCH_SECONDS, Job, within
from editor.model.mask import Cell
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.ui.runner import Runner
from editor.ui.widgets.notice import Notice, Offer

_LONGER_SEARCH_SECONDS = 60.0
_SECONDS_BETWEEN_GLIMPSES = 0.3


class _Swap(QUndoCommand):
    """The one kind of undo step: from one whole puzzle to another."""

    def __init__(
        self,
        label: str,
        before: Puzzle,
        after: Puzzle,
        merge: Hashable,
        take: Callable[[Puzzle], None],
    ) -> None:
        super().__init__(label)
        # Qt merges commands with equal ids other than -1.
        self._id = hash((label, merge)) & 0xFFFFFFF if merge else -1
        # Copies, without what a puzzle in use has worked out: that is twenty times its size.
        self._before, self._after, self._take = replace(before), replace(after), take

    def id(self) -> int:
        return self._id

    def mergeWith(self, other: QUndoCommand, /) -> bool:
        if not isinstance(other, _Swap):
            return False
        self._after = other._after
        self.setObsolete(self._after == self._before)
        return True

    def redo(self) -> None:
        self._take(replace(self._after))

    def undo(self) -> None:
        self._take(replace(self._before))


class Document(QObject):
    changed = Signal()  # the puzzle, its history, the glimpse of a search, or the selection
    edited = Signal(object, object)  # the puzzle before and after a new undo step
    notified = Signal(object)  # a Notice, or None to clear it

    def __init__(self, puzzle: Puzzle, rng: random.Random, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.puzzle = puzzle
        self.rng = rng
        self.path: Path | None = None
        self.on_disk = ""  # the file's fingerprint when this window last read or wrote it
        self.selection: int | None = None  # an entry
        self.spotlight: tuple[Cell, ...] = ()  # the cells of a problem that was clicked
        self.history = QUndoStack(self)
        self.search = Runner(self)
        self.search.changed.connect(self._glimpse_search)
        self.search.failed.connect(self.warn)
        self._problem: Notice | None = None  # on show
        self._problem_in = puzzle
        self.notified.connect(self._note)
        self._glimpse: Puzzle | None = None
        self._glimpsed_at = 0.0

    @property
    def shown(self) -> Puzzle:
        """The puzzle, or during a search the best layout so far."""
        return self._glimpse or self.puzzle

    @property
    def is_modified(self) -> bool:
        return not self.history.isClean()

    def reset(
        self, puzzle: Puzzle, path: Path | None, on_disk: str = "", modified: bool = False
    ) -> None:
        self.search.stop()
        self.path, self.on_disk, self.selection = path, on_disk, None
        self.history.clear()
        if modified:
            self.history.resetClean()
        self._problem = None
        self._take(puzzle)
        self._announce()

    def mark_saved(self, path: Path, on_disk: str) -> None:
        self.path, self.on_disk = path, on_disk
        self.history.setClean()
        self.changed.emit()
        if not self._problem:
            self.say(f"Saved {quoted(path.name)}.")

    def perform(
        self, label: str, edit: Edit, merge: Hashable = None, quietly: bool = False
    ) -> None:
        """Make one undo step, at once or when a search ends; or say why not.

        A run of steps with the same label and `merge` key becomes one, as typing should.
        `quietly` is for an edit whose very purpose is to take words off the grid.
        """
        if refusal := self.attempt(label, edit, merge, quietly):
            self.notified.emit(Notice(refusal.reason, True, self.offers(refusal.remedies)))

    def attempt(
        self, label: str, edit: Edit, merge: Hashable = None, quietly: bool = False
    ) -> Refusal | None:
        """For a caller that shows a refusal itself."""
        self.search.stop()
        before = self.puzzle
        try:
            outcome = edit(before, self.rng)
        except UserError as error:
            return Refusal(str(error))
        if isinstance(outcome, Refusal):
            return outcome
        if isinstance(outcome, Puzzle):
            self._push(label, outcome, merge)
            if not quietly and (report := side_effects(before, outcome)):
                self._report(report)
        else:
            self._start_search(label, outcome, SEARCH_SECONDS, merge)
        return None

    def _start_search(
        self, label: str, job: Job[Puzzle], seconds: float, merge: Hashable = None
    ) -> None:
        self.notified.emit(None)
        self.search.start(
            "Placing words", within(seconds, job), partial(self._searched, label, merge)
        )

    def _keep_trying(self) -> None:
        self._start_search("Place All", place_all(self.puzzle, self.rng), _LONGER_SEARCH_SECONDS)

    def offers(self, remedies: tuple[Remedy, ...]) -> tuple[Offer, ...]:
        return tuple(Offer(r.label, partial(self.perform, r.label, r.edit)) for r in remedies)

    def undo(self) -> None:
        self.search.stop()
        self.history.undo()
        self._announce()

    def redo(self) -> None:
        self.search.stop()
        self.history.redo()
        self._announce()

    def select(self, index: int | None, spotlight: tuple[Cell, ...] = ()) -> None:
        if (index, spotlight) != (self.selection, self.spotlight):
            self.selection, self.spotlight = index, spotlight
            self.changed.emit()

    def say(self, text: str, *offers: Offer) -> None:
        self.notified.emit(Notice(text, False, offers))

    def warn(self, text: str, *offers: Offer) -> None:
        self.notified.emit(Notice(text, True, offers))

    def _push(self, label: str, puzzle: Puzzle, merge: Hashable = None) -> None:
        before = self.puzzle
        if puzzle != before:
            self.history.push(_Swap(label, before, puzzle, merge, self._take))
            self.edited.emit(before, puzzle)
            self._announce()

    def _take(self, puzzle: Puzzle) -> None:
        self.selection = _following(self.selection, self.puzzle, puzzle)
        self.puzzle, self.spotlight = puzzle, ()

    def _announce(self) -> None:
        # A notice is about the puzzle as it was, but a new title does not mend a full grid.
        has_remedy = self._problem and self._problem.offers
        if not (has_remedy and _layout(self._problem_in) == _layout(self.puzzle)):
            self.notified.emit(None)
        self.changed.emit()

    def _note(self, notice: Notice | None) -> None:
        self._problem = notice if notice and notice.is_problem else None
        self._problem_in = self.puzzle

    def _searched(self, label: str, merge: Hashable, result: Puzzle) -> None:
        before = self.puzzle
        self._push(label, result, merge)
        self._report(search_report(before, result))

    def _report(self, report: Report) -> None:
        offers = self.offers(report.remedies)
        if report.worth_more_time:
            offers = (Offer("Keep trying", self._keep_trying), *offers)
        self.notified.emit(Notice(report.text, report.is_problem, offers))

    def _glimpse_search(self) -> None:
        best, now = self.search.progress.best, time.monotonic()
        if not self.search.is_running:
            if self._glimpse:
                self._glimpse = None
                self.changed.emit()
        elif best and now - self._glimpsed_at > _SECONDS_BETWEEN_GLIMPSES:
            glimpse = best()
            # The selection is a place in the list, so it must be the same list.
            self._glimpse = glimpse if glimpse.words == self.puzzle.words else None
            self.changed.emit()
            self._glimpsed_at = time.monotonic()


def _layout(puzzle: Puzzle) -> object:
    places = [(entry.text, entry.placement, entry.pinned) for entry in puzzle.entries]
    return puzzle.grid, places, puzzle.rules, puzzle.message, puzzle.fixed


def _following(index: int | None, before: Puzzle, after: Puzzle) -> int | None:
    """Where the selected entry is once others have been added or deleted."""
    if index is None or len(before.entries) == len(after.entries):
        return index
    texts = [entry.text for entry in after.entries]
    text = before.entries[index].text
    return texts.index(text) if text in texts else None
