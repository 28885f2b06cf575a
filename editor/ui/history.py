"""The undo history. Every step swaps one whole puzzle or pack for another."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from editor.model.pack import Place, Work


@dataclass(frozen=True)
class Snapshot:
    """All the author's work, and where in it they were."""

    work: Work
    place: Place


@dataclass(frozen=True)
class Step:
    """What an undo step is called. A run of equal steps that have a `merge` key becomes one."""

    label: str
    merge: object = None
    place: Place | None = None  # of the puzzle that it changes; None if it changes the whole work

    def continues(self, other: "Step") -> bool:
        return bool(self.merge) and self == other


Take = Callable[[Step, Snapshot, Snapshot], None]  # a step, from where, and to where


class _Swap(QUndoCommand):
    """The one kind of undo command."""

    def __init__(self, step: Step, before: Snapshot, after: Snapshot, take: Take) -> None:
        super().__init__(step.label)
        self.step = step
        self._before, self._after, self._take = before, after, take

    def id(self) -> int:
        return 0  # Qt asks mergeWith only about commands whose ids are equal, and not -1

    def mergeWith(self, other: QUndoCommand, /) -> bool:
        if not (isinstance(other, _Swap) and other.step.continues(self.step)):
            return False
        self._after = other._after
        self.setObsolete(self._after.work == self._before.work)
        return True

    def redo(self) -> None:
        self._take(self.step, self._before, self._after)

    def undo(self) -> None:
        self._take(self.step, self._after, self._before)


class History(QUndoStack):
    """Calls `take` for each new, undone or redone step."""

    def __init__(self, take: Take, parent: QObject) -> None:
        super().__init__(parent)
        self._take = take

    def record(self, step: Step, before: Snapshot, after: Snapshot) -> None:
        self.push(_Swap(step, before, after, self._take))

    def would_merge(self, step: Step) -> bool:
        if self.isClean() or not self.canUndo():
            return False
        last = self.command(self.index() - 1)
        return isinstance(last, _Swap) and step.continues(last.step)
