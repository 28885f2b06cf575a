"""The open puzzle or pack. Panels talk to it, and never to each other."""

import random
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from editor.edits.aiming import aimed
from editor.edits.arranging import place_all
from editor.edits.lost_words import moved_report
from editor.edits.outcome import Edit, Refusal, Remedy, WorkEdit
from editor.edits.report import search_report
from editor.files.disk import SavedFile
from editor.model.direction import Direction
from editor.model.errors import UserError
from editor.model.job import SEARCH_SECONDS, Job
from editor.model.mask import Cell
from editor.model.pack import START, Pack, Place, Work, nearest_place, puzzle_at, with_puzzle
from editor.model.puzzle import Puzzle
from editor.model.translation import tr
from editor.ui.history import History, Snapshot, Step
from editor.ui.notices import Notices
from editor.ui.searching import SearchRunner
from editor.ui.widgets.notice import Offer

_LONGER_SEARCH_SECONDS = 60.0


class Document(QObject):
    """The author's work, its undo history and the selection. `puzzle` is the one that the tabs
    show: all of the work, or a puzzle in a pack, or a level. `search` runs the edits that take
    time, and `notices` holds what the author is told. Opening and saving are in commands/file.py.
    """

    changed = Signal()  # the work, the place, the history, a search's glimpse, or the selection
    edited = Signal(object, object)  # the puzzle before and after a step, or its undoing
    typed = Signal()  # into a box whose text is not yet a part of the puzzle

    def __init__(self, puzzle: Puzzle, rng: random.Random, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.work: Work = puzzle
        self.place = START
        self.puzzle = puzzle
        self.rng = rng
        self.file: SavedFile | None = None
        self.selected: tuple[int, ...] = ()  # entries
        self.spotlight: tuple[Cell, ...] = ()  # the cells of a problem that was clicked
        self.aim: Direction | None = None  # picked on the compass, for the next words
        self.history = History(self._take, self)
        self.notices = Notices(puzzle, self.apply, self)
        self.search = SearchRunner(self)
        self.search.glimpsed.connect(self.changed)
        self.search.failed.connect(self.notices.warn)
        self._typing: Edit | None = None
        self._edited_from = puzzle

    @property
    def selection(self) -> int | None:
        """The selected entry, if there is just one."""
        return self.selected[0] if len(self.selected) == 1 else None

    @property
    def core(self) -> Puzzle:
        """The open puzzle, or the one whose level is open."""
        return puzzle_at(self.work, Place(self.place.index))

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

    def reset(self, work: Work, file: SavedFile | None, modified: bool = False) -> None:
        self.search.cancel()
        self.file, self.aim = file, None
        self.history.clear()
        if modified:
            self.history.resetClean()
        else:
            self.history.setClean()  # clear() leaves an empty history as it was
        self._arrive(Snapshot(work, START))
        self._announce()

    def visit(self, place: Place) -> None:
        """Open another of the pack's puzzles, or another level. It is no undo step."""
        if place != self.place:
            if not self.search.is_changing_whole_work:
                self.search.stop()
            self._arrive(Snapshot(self.work, place))
            self._announce()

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

    def perform_on_work(
        self,
        label: str,
        edit: WorkEdit,
        place: Place | None = None,
        merge: object = None,
        then: Callable[[], object] | None = None,
    ) -> None:
        """Make one undo step of a change to the whole work, go to `place`, and call `then`."""
        self.search.stop()
        step = Step(label, merge)
        record = partial(self._record_work, step, place, then)
        try:
            outcome = edit(self.work, self.rng)
        except UserError as error:
            outcome = Refusal(str(error))
        if isinstance(outcome, Refusal):
            self.notices.warn(outcome.reason, *self.notices.offers(outcome.remedies))
        elif isinstance(outcome, Puzzle | Pack):
            record(outcome)
        else:
            self.notices.show(None)
            self.search.begin_on_work(step, outcome, record)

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
            self._record(Step(label, merge, self.place), outcome, quietly)
        else:
            self._start_search(Step(label, merge, self.place), outcome, SEARCH_SECONDS)
        return None

    @property
    def undo_label(self) -> str | None:
        """What Undo would take back; None if nothing."""
        if self.search.is_running:
            return self.search.step.label
        return self.history.undoText() if self.history.canUndo() else None

    @property
    def redo_label(self) -> str | None:
        can_redo = self.history.canRedo() and not self.search.is_running
        return self.history.redoText() if can_redo else None

    def undo(self) -> None:
        """A search under way is the latest step, so it is dropped and earlier steps stay."""
        self._edited_from = self.puzzle
        if not self.search.is_running or self.history.would_merge(self.search.step):
            self.history.undo()
        self.search.cancel()
        self._announce()

    def redo(self) -> None:
        self.search.stop()
        self._edited_from = self.puzzle
        self.history.redo()
        self._announce()

    def select(self, index: int | None, spotlight: tuple[Cell, ...] = ()) -> None:
        self.select_many(() if index is None else (index,), spotlight)

    def select_many(self, indices: Iterable[int], spotlight: tuple[Cell, ...] = ()) -> None:
        selected = tuple(sorted(set(indices)))
        if (selected, spotlight) != (self.selected, self.spotlight):
            self.selected, self.spotlight = selected, spotlight
            self.changed.emit()

    def take_aim(self, direction: Direction | None) -> None:
        self.aim = direction
        self.changed.emit()

    def set_typing(self, edit: Edit | None) -> None:
        """The edit that a half-typed box would make if it were left now; None once it is left."""
        self._typing = edit
        self.typed.emit()

    def with_typing(self) -> Work:
        """All the author's work, for a recovery copy."""
        try:
            outcome = self._typing(self.puzzle, random.Random(0)) if self._typing else None
        except UserError:
            return self.work  # the author is told why when they leave the box
        if not isinstance(outcome, Puzzle):
            return self.work
        return with_puzzle(self.work, self.place, outcome)

    def _record(self, step: Step, puzzle: Puzzle, quietly: bool = False) -> None:
        before = self.puzzle
        if puzzle != before:
            after = Snapshot(with_puzzle(self.work, self.place, puzzle.uncached()), self.place)
            self.history.record(step, Snapshot(self.work, self.place), after)
            self.notices.note_losses(before, puzzle, are_meant=quietly)
            self._announce()

    def _record_work(
        self, step: Step, place: Place | None, then: Callable[[], object] | None, work: Work
    ) -> None:
        if work != self.work:
            after = Snapshot(work, place or self.place)
            self.history.record(step, Snapshot(self.work, self.place), after)
            self._announce()
        if then:
            then()

    def _take(self, step: Step, before: Snapshot, after: Snapshot) -> None:
        """Undo goes to the puzzle that it changes, so that no change is out of sight."""
        if not step.place:
            self._arrive(after)
            return
        if step.place != self.place:
            self._arrive(before)
        puzzle = puzzle_at(after.work, after.place).uncached()
        self.selected = _following(self.selected, self.puzzle, puzzle)
        if len(puzzle.entries) != len(self.puzzle.entries):
            self._typing = None  # its row number may now mean another word
        if puzzle.directions not in (
            self.puzzle.directions,
            aimed(self.puzzle, self.aim).directions,
        ):
            self.aim = None  # other directions were chosen, and the compass must not overrule them
        self._edited_from = self.puzzle
        self.work, self.puzzle, self.spotlight = after.work, puzzle, ()

    def _arrive(self, state: Snapshot) -> None:
        """At a puzzle that may have nothing to do with the last one."""
        self.work, self.place = state.work, nearest_place(state.work, state.place)
        self.puzzle = self._edited_from = puzzle_at(self.work, self.place).uncached()
        self.selected, self.spotlight, self.aim, self._typing = (), (), None, None
        self.notices.start_again(self.puzzle)

    def _announce(self) -> None:
        self.edited.emit(self._edited_from, self.puzzle)
        self.notices.follow(self.puzzle)
        self.changed.emit()

    def _start_search(self, step: Step, job: Job[Puzzle], seconds: float) -> None:
        self.notices.show(None)
        self.search.begin(step, self.puzzle, job, seconds, partial(self._searched, step))

    def _searched(self, step: Step, result: Puzzle) -> None:
        before = self.puzzle
        self._record(step, result)
        if not self.search.progress.is_incidental:
            report = search_report(before, result)
            more = [Offer(tr("Keep trying"), self._keep_trying)] if report.worth_more_time else []
            self.notices.report(report, *more)
        elif not self.notices.shows_problem:
            self.notices.report(moved_report(before, result))

    def _keep_trying(self) -> None:
        job = place_all(self.puzzle, self.rng)
        self._start_search(Step(tr("Place All"), place=self.place), job, _LONGER_SEARCH_SECONDS)


def _following(selected: tuple[int, ...], before: Puzzle, after: Puzzle) -> tuple[int, ...]:
    """Where the selected entries are once others have been added or deleted."""
    if len(before.entries) == len(after.entries):
        return selected
    texts = {before.entries[index].text for index in selected}
    return tuple(index for index, entry in enumerate(after.entries) if entry.text in texts)
