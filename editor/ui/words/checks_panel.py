"""The live list of errors and notes."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from editor.edits.checking.checks import Check, checking, spelling_notes
from editor.edits.checking.language_checks import all_clear
from editor.edits.outcome import Remedy
from editor.edits.packs.locating import located
from editor.edits.readying import ready_for_edits
from editor.export.loading import find_obstacles
from editor.model.job import PAUSE, Job, finish
from editor.model.pack import Place, Work, puzzles_of
from editor.model.phrases import named
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_count
from editor.ui.document import Document
from editor.ui.pack.checking import PackChecker
from editor.ui.runner import BackgroundRunner
from editor.ui.widgets.controls import (
    button,
    column,
    heading,
    holder,
    icon_label,
    label,
    row,
    scrolling,
)

_MOST_SHOWN = 20
_REFRESH_MS = 40  # the grid repaints first
_SPELLING_MS = 1500  # a dictionary takes a moment to load, so that waits for a pause


class CheckRow(QFrame):
    """One error or note, with a button for each of its fixes."""

    chosen = Signal(object, object)  # its place and its check
    fix_chosen = Signal(object)

    def __init__(self, place: Place, check: Check) -> None:
        super().__init__()
        self.place, self.check = place, check
        self.fixes = fixes = [
            button(fix.label, partial(self._choose_fix, n)) for n, fix in enumerate(check.fixes)
        ]
        text = label(check.text, wrap=True)
        symbol = icon_label("alert-circle" if check.is_error else "information-outline")
        body = column(text, spacing=3)
        if fixes:
            side_by_side = sum(len(fix.text()) for fix in fixes) < 32
            body.addLayout(
                row(*fixes, None) if side_by_side else row(column(*fixes, spacing=3), None)
            )
        self.setLayout(row(column(symbol, None), body, stretch=body, margin=4))
        self.setAccessibleName(
            tr("Error: {text}", text=check.text)
            if check.is_error
            else tr("Note: {text}", text=check.text)
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tr("Click to show it in the grid"))
        self.setStyleSheet(
            "CheckRow:hover, CheckRow:focus { background: palette(alternate-base); }"
        )

    def _choose_fix(self, number: int) -> None:
        self.fix_chosen.emit(self.check.fixes[number])

    def mousePressEvent(self, event: QMouseEvent, /) -> None:
        self.chosen.emit(self.place, self.check)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(self.place, self.check)
        else:
            event.ignore()


class ChecksPanel(QWidget):
    """Checks the puzzle a moment after each change, and says when it is ready to print."""

    filled = Signal(int)  # the rows that it now has

    def __init__(self, document: Document, checker: PackChecker) -> None:
        super().__init__()
        self._document, self._checker = document, checker
        self._own: list[Check] = []
        self._drawn_for: Puzzle | None = None
        self._checked: Puzzle | None = None
        self._spelling_language = ""  # the one whose dictionary has been loaded
        self.rows: list[CheckRow] = []
        self.title = heading(tr("Checks"))
        self.summary = label("", wrap=True, faint=True)
        self._list = column(spacing=0)
        area = scrolling(holder(column(self._list, self.summary, None)))
        self._runner = BackgroundRunner(self)
        self.setLayout(column(self.title, area, spacing=4))
        self._timer = QTimer(self, interval=_REFRESH_MS, singleShot=True)
        self._timer.timeout.connect(self._refresh)
        self._spelling_timer = QTimer(self, interval=_SPELLING_MS, singleShot=True)
        self._spelling_timer.timeout.connect(self._start_spelling)
        document.changed.connect(self._follow)
        document.search.changed.connect(self._follow_search)
        checker.changed.connect(self._follow)
        self.summary.setText(self._verdict([]))
        self._timer.start()

    def _follow(self) -> None:
        self._runner.cancel()
        self._timer.start()

    def _follow_search(self) -> None:
        if self._checked or self._runner.is_running or not self._document.search.is_running:
            self._checked = None
            self._follow()

    def _start_spelling(self) -> None:
        self._spelling_language, self._checked = self._document.puzzle.language.code, None
        self._refresh()

    def _refresh(self) -> None:
        if self._document.search.is_running:
            self._runner.cancel()
            finish(self._show([]))
            self.summary.setText(tr("The new layout will be checked as soon as it is ready."))
        else:
            self._runner.start("", self._refreshing(), lambda _: None)

    def _refreshing(self) -> Job[None]:
        document, puzzle = self._document, self._document.puzzle
        if puzzle is not self._checked:
            self._own = yield from self._check(puzzle)
            self._checked = puzzle
        elsewhere = [
            (place, _summed_up(document.work, place, found))
            for place, found in self._checker.found.items()
            if place.index != document.place.index
            or place.level not in ("core", document.place.level)
        ]
        own = [(document.place, check) for check in self._own]
        found = sorted([*own, *elsewhere], key=lambda each: not each[1].is_error)
        yield from self._show(found)
        self._drawn_for = puzzle
        self.summary.setText(self._verdict([check for _, check in found]))

    def _check(self, puzzle: Puzzle) -> Job[list[Check]]:
        yield from ready_for_edits(puzzle)
        if not puzzle.entries:
            return []
        found = _grouped(
            puzzle, (yield from checking(puzzle, (yield from self._obstacles(puzzle))))
        )
        if puzzle.language.code == self._spelling_language:
            found += yield from spelling_notes(puzzle)
        else:
            self._spelling_timer.start()
        return found

    def _verdict(self, found: list[Check]) -> str:
        document = self._document
        if len(found) > _MOST_SHOWN:
            return tr_count("…and {count} more.", "…and {count} more.", len(found) - _MOST_SHOWN)
        if not document.puzzle.entries:
            return tr("Anything that needs a look before printing will be listed here.")
        if any(check.is_error for check in found):
            return ""
        if not self._spelling_language or set(self._checker.unchecked) - {document.place.index}:
            return tr("Checking…")
        if found:
            return tr("Nothing stops printing, but read the notes first.")
        if (count := len(puzzles_of(document.work))) > 1:
            return "✓ " + tr_count(
                "The {count} puzzle is ready to print.",
                "All {count} puzzles are ready to print.",
                count,
            )
        return f"✓ {all_clear(document.puzzle)}"

    def _obstacles(self, puzzle: Puzzle) -> Job[list[Check]]:
        """What would stop an export. The page's code, like a dictionary, is loaded in a pause."""
        if not self._spelling_language:
            return []
        return (yield from find_obstacles(puzzle))

    def _show(self, found: list[tuple[Place, Check]]) -> Job[None]:
        """A row that says the same is kept. The others are made one by one, then shown at once."""
        rows, spare = [], list(self.rows)
        for place, check in found[:_MOST_SHOWN]:
            if same := next((x for x in spare if _wording(x.check) == _wording(check)), None):
                spare.remove(same)
            rows.append(same or self._row(place, check))
            yield PAUSE
        for each in spare:
            each.hide()
            each.deleteLater()
        for number, (each, (place, check)) in enumerate(zip(rows, found, strict=False)):
            each.place, each.check = place, check
            if rows != self.rows:
                self._list.insertWidget(number, each)
        self.rows = rows
        errors = sum(check.is_error for _, check in found)
        notes = len(found) - errors
        totals = [tr_count("{count} error", "{count} errors", errors)] if errors else []
        totals += [tr_count("{count} note", "{count} notes", notes)] if notes else []
        self.title.setText(
            tr("Checks: {totals}", totals=", ".join(totals)) if found else tr("Checks")
        )
        self.filled.emit(len(found))

    def _row(self, place: Place, check: Check) -> CheckRow:
        made = CheckRow(place, check)
        made.chosen.connect(self._reveal)
        made.fix_chosen.connect(self._fix)
        return made

    def _reveal(self, place: Place, check: Check) -> None:
        if self._drawn_for is self._document.puzzle:  # else the row is out of date
            self._document.visit(place)
            self._document.select(check.word, check.cells)

    def _fix(self, fix: Remedy) -> None:
        if self._drawn_for is self._document.puzzle:
            self._document.apply(fix)


def _summed_up(work: Work, place: Place, found: list[Check]) -> Check:
    """One row for another puzzle of the pack, which leads to it."""
    text = located(work, place, found[0].text)
    if others := len(found) - 1:
        text = tr_count("{text} (and {count} more)", "{text} (and {count} more)", others, text=text)
    return found[0]._replace(text=text)


def _wording(check: Check) -> list[str]:
    return [str(check), *(fix.label for fix in check.fixes)]


def _grouped(puzzle: Puzzle, found: list[Check]) -> list[Check]:
    """A list that has just been added is one thing to do, not thirty."""
    waiting = [check for check in found if check.only_waiting]
    if len(waiting) < 2:
        return found
    words = named([puzzle.entries[c.word].text for c in waiting if c.word is not None], 3)
    text = tr_count(
        "{count} word is not placed: {words}.",
        "{count} words are not placed: {words}.",
        len(waiting),
        words=words,
    )
    group = waiting[0]._replace(text=text)
    return [group if c is waiting[0] else c for c in found if c is waiting[0] or not c.only_waiting]
