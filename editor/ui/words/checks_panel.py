"""The live list of errors and notes."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from editor.edits.checks import Check, checks, spelling_notes
from editor.edits.language_checks import all_clear
from editor.model.phrases import counted, named
from editor.model.puzzle import Puzzle
from editor.ui.document import Document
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
        self.setAccessibleName(str(check))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip("Click to show it in the grid")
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

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._checked: Puzzle | None = None
        self._spelling_language = ""  # the one whose dictionary has been loaded
        self.rows: list[CheckRow] = []
        self.title = heading("Checks")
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
        self._refresh()

    def _follow_search(self) -> None:
        if self._checked or not self._document.search.is_running:
            self._checked = None
            self._timer.start()

    def _start_spelling(self) -> None:
        self._spelling_language, self._checked = self._document.puzzle.language.code, None
        self._refresh()

    def _refresh(self) -> None:
        puzzle = self._document.puzzle
        if self._document.search.is_running:
            self._show([])
            self.summary.setText("The new layout will be checked as soon as it is ready.")
            return
        if puzzle is self._checked:
            return
        self._checked = puzzle
        found = _grouped(puzzle, checks(puzzle, self._obstacles(puzzle))) if puzzle.entries else []
        if puzzle.language.code == self._spelling_language:
            found += spelling_notes(puzzle)
        elif puzzle.entries:
            self._spelling_timer.start()
        self._show(found)
        if len(found) > _MOST_SHOWN:
            self.summary.setText(f"…and {len(found) - _MOST_SHOWN} more.")
        elif not puzzle.entries:
            self.summary.setText("Anything that needs a look before printing will be listed here.")
        elif any(check.is_error for check in found):
            self.summary.setText("")
        elif not self._spelling_language:
            self.summary.setText("Checking…")
        elif found:
            self.summary.setText("Nothing stops printing, but read the notes first.")
        else:
            self.summary.setText(f"✓ {all_clear(puzzle)}")

    def _obstacles(self, puzzle: Puzzle) -> list[Check]:
        """What would stop an export. The page's code, like a dictionary, is loaded in a pause."""
        if not self._spelling_language:
            return []
        from editor.export.obstacles import obstacles

        return obstacles(puzzle)

    def _show(self, found: list[Check]) -> None:
        errors = sum(check.is_error for check in found)
        totals = [
            counted(n, kind) for n, kind in ((errors, "error"), (len(found) - errors, "note")) if n
        ]
        self.title.setText(f"Checks: {', '.join(totals)}" if found else "Checks")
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
        for place, check in enumerate(found):
            fixes = [
                button(fix.label, partial(self._fix, place, n)) for n, fix in enumerate(check.fixes)
            ]
            self.rows.append(CheckRow(check, fixes))
            self.rows[-1].chosen.connect(partial(self._reveal, place))
            self._list.addWidget(self.rows[-1])

    def _current(self, place: int) -> Check | None:
        """None if the puzzle has changed since that row was drawn."""
        return self.rows[place].check if self._checked is self._document.puzzle else None

    def _reveal(self, place: int) -> None:
        if check := self._current(place):
            self._document.select(check.word, check.cells)

    def _fix(self, place: int, number: int) -> None:
        if check := self._current(place):
            self._document.perform(check.fixes[number].label, check.fixes[number].edit)


def _wording(check: Check) -> list[str]:
    return [str(check), *(fix.label for fix in check.fixes)]


def _grouped(puzzle: Puzzle, found: list[Check]) -> list[Check]:
    """A list that has just been added is one thing to do, not thirty."""
    waiting = [check for check in found if check.only_waiting]
    if len(waiting) < 2:
        return found
    words = named([puzzle.entries[c.word].text for c in waiting if c.word is not None], 3)
    group = replace(waiting[0], text=f"{counted(len(waiting), 'word')} are not placed: {words}.")
    return [group if c is waiting[0] else c for c in found if c is waiting[0] or not c.only_waiting]
