"""The live list of errors and notes."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from editor.edits.checks import Check, checks, spelling_notes
from editor.edits.language_checks import all_clear
from editor.edits.locating import located
from editor.model.pack import Place, Work, puzzles_of
from editor.model.phrases import named
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_count
from editor.ui.document import Document
from editor.ui.pack.checking import PackChecker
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

    chosen = Signal()

    def __init__(self, check: Check, fixes: list[QPushButton]) -> None:
        super().__init__()
        self.check, self.fixes = check, fixes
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

    def mousePressEvent(self, event: QMouseEvent, /) -> None:
        self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit()
        else:
            event.ignore()


class ChecksPanel(QWidget):
    """Checks the puzzle a moment after each change, and says when it is ready to print."""

    filled = Signal(int)  # the rows that it now has

    def __init__(self, document: Document, checker: PackChecker) -> None:
        super().__init__()
        self._document, self._checker = document, checker
        self._own: list[Check] = []
        self._places: list[Place] = []  # of each row
        self._checked: Puzzle | None = None
        self._spelling_language = ""  # the one whose dictionary has been loaded
        self.rows: list[CheckRow] = []
        self.title = heading(tr("Checks"))
        self.summary = label("", wrap=True, faint=True)
        self._list = column(spacing=0)
        area = scrolling(holder(column(self._list, self.summary, None)))
        self.setLayout(column(self.title, area, spacing=4))
        self._timer = QTimer(self, interval=_REFRESH_MS, singleShot=True)
        self._timer.timeout.connect(self._refresh)
        self._spelling_timer = QTimer(self, interval=_SPELLING_MS, singleShot=True)
        self._spelling_timer.timeout.connect(self._start_spelling)
        document.changed.connect(self._timer.start)
        document.search.changed.connect(self._follow_search)
        checker.changed.connect(self._timer.start)
        self._refresh()

    def _follow_search(self) -> None:
        if self._checked or not self._document.search.is_running:
            self._checked = None
            self._timer.start()

    def _start_spelling(self) -> None:
        self._spelling_language, self._checked = self._document.puzzle.language.code, None
        self._refresh()

    def _refresh(self) -> None:
        document = self._document
        if document.search.is_running:
            self._show([])
            self.summary.setText(tr("The new layout will be checked as soon as it is ready."))
            return
        if document.puzzle is not self._checked:
            self._checked, self._own = document.puzzle, self._check(document.puzzle)
        elsewhere = [
            (place, _summed_up(document.work, place, found))
            for place, found in self._checker.found.items()
            if place.index != document.place.index
            or place.level not in ("core", document.place.level)
        ]
        own = [(document.place, check) for check in self._own]
        found = sorted([*own, *elsewhere], key=lambda each: not each[1].is_error)
        self._places = [place for place, _ in found]
        self._show([check for _, check in found])
        self.summary.setText(self._verdict([check for _, check in found]))

    def _check(self, puzzle: Puzzle) -> list[Check]:
        found = _grouped(puzzle, checks(puzzle, self._obstacles(puzzle))) if puzzle.entries else []
        if puzzle.language.code == self._spelling_language:
            found += spelling_notes(puzzle)
        elif puzzle.entries:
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

    def _obstacles(self, puzzle: Puzzle) -> list[Check]:
        """What would stop an export. The page's code, like a dictionary, is loaded in a pause."""
        if not self._spelling_language:
            return []
        from editor.export.obstacles import obstacles

        return obstacles(puzzle)

    def _show(self, found: list[Check]) -> None:
        errors = sum(check.is_error for check in found)
        notes = len(found) - errors
        totals = [tr_count("{count} error", "{count} errors", errors)] if errors else []
        totals += [tr_count("{count} note", "{count} notes", notes)] if notes else []
        self.title.setText(
            tr("Checks: {totals}", totals=", ".join(totals)) if found else tr("Checks")
        )
        self.filled.emit(len(found))
        found = found[:_MOST_SHOWN]
        if [_wording(c) for c in found] == [_wording(each.check) for each in self.rows]:
            for each, check in zip(self.rows, found, strict=True):
                each.check = check
            return
        for each in self.rows:
            each.hide()
            each.deleteLater()
        self.rows = []
        for number, check in enumerate(found):
            fixes = [
                button(fix.label, partial(self._fix, number, n))
                for n, fix in enumerate(check.fixes)
            ]
            self.rows.append(CheckRow(check, fixes))
            self.rows[-1].chosen.connect(partial(self._reveal, number))
            self._list.addWidget(self.rows[-1])

    def _current(self, number: int) -> Check | None:
        """None if the work has changed since that row was drawn."""
        return self.rows[number].check if self._checked is self._document.puzzle else None

    def _reveal(self, number: int) -> None:
        if check := self._current(number):
            self._document.visit(self._places[number])
            self._document.select(check.word, check.cells)

    def _fix(self, number: int, which: int) -> None:
        if check := self._current(number):
            self._document.apply(check.fixes[which])


def _summed_up(work: Work, place: Place, found: list[Check]) -> Check:
    """One row for another puzzle of the pack, which leads to it."""
    text = located(work, place, found[0].text)
    if others := len(found) - 1:
        text = tr_count("{text} (and {count} more)", "{text} (and {count} more)", others, text=text)
    return replace(found[0], text=text)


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
    group = replace(waiting[0], text=text)
    return [group if c is waiting[0] else c for c in found if c is waiting[0] or not c.only_waiting]
