"""The undo history. Every step swaps one whole puzzle for another."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from editor.model.puzzle import Puzzle


@dataclass(frozen=True)
class Step:
    """What an undo step is called. A run of equal steps that have a `merge` key becomes one."""

    label: str
    merge: object = None

    def continues(self, other: "Step") -> bool:
        return bool(self.merge) and self == other


class _Swap(QUndoCommand):
    """The one kind of undo command."""

    def __init__(
        self, step: Step, before: Puzzle, after: Puzzle, take: Callable[[Puzzle], None]
    ) -> None:
        super().__init__(step.label)
        self.step = step
        # `replace` copies a puzzle without its cached properties, which are twenty times its size.
        self._before, self._after, self._take = replace(before), replace(after), take

    def id(self) -> int:
        return 0  # Qt asks mergeWith only about commands whose ids are equal, and not -1

    def mergeWith(self, other: QUndoCommand, /) -> bool:
        if not (isinstance(other, _Swap) and other.step.continues(self.step)):
            return False
        self._after = other._after
        self.setObsolete(self._after == self._before)
        return True

    def redo(self) -> None:
        self._take(replace(self._after))

    def undo(self) -> None:
        self._take(replace(self._before))


class History(QUndoStack):
    """Calls `take` with the puzzle that each new, undone or redone step leads to."""

    def __init__(self, take: Callable[[Puzzle], None], parent: QObject) -> None:
        super().__init__(parent)
        self._take = take

    def record(self, step: Step, before: Puzzle, after: Puzzle) -> None:
        self.push(_Swap(step, before, after, self._take))

    def would_merge(self, step: Step) -> bool:
        if self.isClean() or not self.canUndo():
            return False
        last = self.command(self.index() - 1)
        return isinstance(last, _Swap) and step.continues(last.step)
