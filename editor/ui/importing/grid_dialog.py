"""A finished grid and its list, from a book or another program."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from editor.edits.import_grid import Solution, solve
from editor.files.finished_grid import FoundGrid, find_grid, sheet_with_grid, too_much_text
from editor.files.lists.reading import parse_list
from editor.files.lists.report import omissions
from editor.files.source import SUFFIXES, Source, open_sources
from editor.model.errors import UserError
from editor.model.phrases import quoted
from editor.model.translation import tr
from editor.ui.importing.list_source import ListSource
from editor.ui.importing.long_notice import LongNotice
from editor.ui.importing.paste_box import PasteBox, is_too_long_to_show
from editor.ui.profile import Profile
from editor.ui.widgets.controls import button, column, heading, row
from editor.ui.widgets.dialogs import files_to_open, lay_out
from editor.ui.widgets.notice import Notice


class GridDialog(QDialog):
    """Gives a `solution`, and the list's `title`."""

    def __init__(self, parent: QWidget, profile: Profile, language: str) -> None:
        super().__init__(parent)
        self._profile, self._language = profile, language
        self.solution: Solution | None = None
        self.title = ""
        self.grid = PasteBox(tr("Grid of letters"))
        self.grid.setPlaceholderText(
            tr(
                "Paste the letters, one row a line.\nA full stop or a blank is an unused "
                "cell.\nThe words may follow the grid."
            )
        )
        self.grid.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.grid.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.grid.setTabStopDistance(self.grid.fontMetrics().horizontalAdvance("MMM"))
        # Each word is looked for with its article and without, so there is nothing to choose.
        self.source = ListSource(profile, language, offers_articles=False)
        self.notice = LongNotice()
        left = column(
            heading(tr("The grid")),
            self.grid,
            button(tr("Open a File…"), self._open, tr("Text, or a table in Word or a spreadsheet")),
        )
        sides = row(left, column(heading(tr("Its words")), self.source), spacing=14)
        self.main_button = lay_out(
            self,
            tr("Import a Finished Puzzle"),
            column(sides, self.notice, stretch=sides),
            tr("Import"),
        )
        self.resize(820, 540)
        self.grid.given.connect(self._load)
        self.grid.textChanged.connect(self._solve)
        self.source.changed.connect(self._solve)
        self._solve()

    def _open(self) -> None:
        for path in files_to_open(self, self._profile, tr("Open a Grid"), tr("Grids"), SUFFIXES):
            self._load(path)

    def _load(self, given: Path | str) -> None:
        try:
            sources = open_sources(given) if isinstance(given, Path) else [Source(given)]
            text = sheet_with_grid(sources).text
            if is_too_long_to_show(text):
                raise too_much_text()
        except UserError as error:
            self.notice.show_notice(Notice(str(error), is_problem=True))
            return
        self.grid.setPlainText(text)
        if len(sources) > 1 and not self.source.reading:
            self.source.load(given)  # its words may be on another sheet

    def _solve(self) -> None:
        self.solution, notice = None, self.source.notice
        try:
            if (text := self.grid.toPlainText()).strip():
                notice = self._find_words(find_grid(text, self._language)) or notice
        except UserError as error:
            notice = Notice(str(error), is_problem=True)
        self.notice.show_notice(notice)
        self.main_button.setEnabled(self.solution is not None)

    def _find_words(self, found: FoundGrid) -> Notice | None:
        """Those of the list; or, while that is empty, any that came with the grid."""
        reading = self.source.reading
        if not reading and not self.source.problem and found.has_words:
            reading = parse_list(found.rest, language=self._language)
        if not reading:
            return None
        self.solution, self.title = (
            solve(found.grid, reading.entries, self._language),
            reading.title,
        )
        notice = report(self.solution)
        lines = (notice.text, *found.notes, *reading.doubts, omissions(reading.skipped))
        return replace(notice, text="\n".join(filter(None, lines)))

    def accept(self) -> None:
        self.source.catch_up()
        if self.solution:
            super().accept()


def report(solution: Solution) -> Notice:
    text = solution.summary
    if solution.leftover_letters:
        text += " " + tr(
            "Leftover letters: {letters}.", letters=quoted(solution.leftover_letters, 160)
        )
    return Notice(text, is_problem=bool(solution.missing or solution.repeated))
