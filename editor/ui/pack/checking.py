"""Checks every puzzle and level in the work, a few milliseconds at a time."""

import random

from PySide6.QtCore import QObject, QTimer, Signal

from editor.edits.checking.checks import Check, checking, spelling_notes
from editor.export.loading import find_obstacles
from editor.model.job import PAUSE, Job
from editor.model.pack import Pack, Place, Work
from editor.model.puzzle import Puzzle
from editor.model.sheet import Level
from editor.ui.document import Document
from editor.ui.runner import BackgroundRunner

_DELAY_MS = 700  # the open puzzle has checks of its own, so these can wait for a pause


class PackChecker(QObject):
    """A puzzle is checked once, and again only when it changes."""

    changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._work: Work | None = None
        # By identity, as comparing puzzles is slow. Holding each keeps its id from being reused.
        self._known: dict[int, tuple[Puzzle, dict[Level, list[Check]]]] = {}
        self._runner = BackgroundRunner(self)
        self._timer = QTimer(self, interval=_DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self._start)
        document.changed.connect(self._follow)

    @property
    def _puzzles(self) -> tuple[Puzzle, ...]:
        """Empty for a single puzzle with no levels, which is always the open one."""
        work = self._work
        if isinstance(work, Pack):
            return work.puzzles
        return (work,) if work and len(work.by_level) > 1 else ()

    @property
    def found(self) -> dict[Place, list[Check]]:
        """For each puzzle or level that needs a look, among those checked so far."""
        return {
            Place(index, level): checks
            for index, puzzle in enumerate(self._puzzles)
            if id(puzzle) in self._known
            for level, checks in _said_once(self._known[id(puzzle)][1]).items()
            if checks
        }

    @property
    def unchecked(self) -> list[int]:
        return [n for n, puzzle in enumerate(self._puzzles) if id(puzzle) not in self._known]

    def _follow(self) -> None:
        if self._document.work is not self._work:
            self._work = self._document.work
            self._runner.cancel()
            self._timer.start()

    def _start(self) -> None:
        if self._puzzles or self._known:
            self._runner.start("", self._checking(), lambda _: self.changed.emit())

    def _checking(self) -> Job[None]:
        keys = set(map(id, self._puzzles))
        self._known = {key: known for key, known in self._known.items() if key in keys}
        for index in self.unchecked:
            core = self._puzzles[index]
            self._known[id(core)] = core, (yield from _checks_by_level(core))


def _checks_by_level(core: Puzzle) -> Job[dict[Level, list[Check]]]:
    """Levels that are behind the core are checked as an export would bring them up to date."""
    from editor.edits.levels.making import with_levels

    updated = (yield from with_levels(core, random.Random(0), ())) if core.answers else core
    found = {}
    for level, saved in core.by_level.items():
        yield PAUSE
        copy = updated.by_level[level].uncached()
        checks = yield from checking(copy, (yield from find_obstacles(copy)))
        checks += yield from spelling_notes(copy)
        if (copy.grid, copy.words) != (saved.grid, saved.words):
            # Its layout is one of many that it may get, and not the one that the row leads to.
            checks = [Check(True, check.text) for check in checks if check.is_error]
        found[level] = list(map(_bare, checks))
    return found


def _said_once(found: dict[Level, list[Check]]) -> dict[Level, list[Check]]:
    """A level shares its core's words, and so most of its notes."""
    said = {check.text for check in found["core"]}
    return {
        level: [c for c in checks if level == "core" or c.is_error or c.text not in said]
        for level, checks in found.items()
    }


def _bare(check: Check) -> Check:
    """Its fixes are offered once its own puzzle is open."""
    return check._replace(fixes=())
