"""What the message bar says, and for how long."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from editor.edits.lost_words import lost_report, newly_lost, still_lost
from editor.edits.outcome import Remedy, Report
from editor.model.puzzle import Puzzle
from editor.ui.widgets.notice import Notice, Offer


class Notices(QObject):
    """One notice at a time. Most last until the puzzle changes. The warning about words that lost
    their place comes back whenever nothing else is on show, until they are placed or deleted."""

    changed = Signal(object)  # a Notice, or None

    def __init__(self, puzzle: Puzzle, apply: Callable[[Remedy], object], parent: QObject) -> None:
        super().__init__(parent)
        self.current: Notice | None = None
        self._puzzle, self._apply = puzzle, apply
        self._lost: frozenset[str] = frozenset()

    def show(self, notice: Notice | None) -> None:
        self.current = notice
        self.changed.emit(notice)

    def say(self, text: str, *offers: Offer) -> None:
        self.show(Notice(text, False, offers))

    def warn(self, text: str, *offers: Offer) -> None:
        self.show(Notice(text, True, offers))

    def report(self, report: Report, *first_offers: Offer) -> None:
        offers = (*first_offers, *self.offers(report.remedies))
        self.show(Notice(report.text, report.is_problem, offers))

    def offers(self, remedies: tuple[Remedy, ...]) -> tuple[Offer, ...]:
        return tuple(Offer(remedy.label, partial(self._apply, remedy)) for remedy in remedies)

    def clear(self) -> None:
        """Leaves only the warning about lost words, if there are any."""
        if words := still_lost(self._puzzle, self._lost):
            self.report(lost_report(self._puzzle, words))
        else:
            self.show(None)

    @property
    def shows_problem(self) -> bool:
        return bool(self.current and self.current.is_problem)

    @property
    def offers_a_remedy(self) -> bool:
        return bool(self.current and self.current.is_problem and self.current.offers)

    def start_again(self, puzzle: Puzzle) -> None:
        self._puzzle, self._lost = puzzle, frozenset()
        self.show(None)

    def note_losses(self, before: Puzzle, after: Puzzle, are_meant: bool) -> None:
        """`are_meant` if the edit set out to take words off the grid."""
        earlier = (before.entries[index].text for index in still_lost(before, self._lost))
        self._lost = frozenset(earlier)
        if not are_meant:
            self._lost |= newly_lost(before, after)

    def follow(self, puzzle: Puzzle) -> None:
        """The puzzle has changed. A remedy is still of use if only a title or a clue did."""
        before, self._puzzle = self._puzzle, puzzle
        if not (self.offers_a_remedy and _layout(before) == _layout(puzzle)):
            self.clear()


def _layout(puzzle: Puzzle) -> object:
    places = [(entry.text, entry.placement, entry.pinned) for entry in puzzle.entries]
    return puzzle.grid, places, puzzle.rules, puzzle.message, puzzle.fixed
