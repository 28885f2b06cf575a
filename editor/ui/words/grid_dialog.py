"""A finished grid and its list, from a book or another program."""

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from editor.edits.import_grid import Solution, solve
from editor.files.finished_grid import parse_grid
from editor.files.text import read_text
from editor.model.errors import UserError
from editor.model.phrases import quoted
from editor.ui.profile import Profile
from editor.ui.widgets.controls import button, column, heading, row
from editor.ui.widgets.dialogs import files_to_open, lay_out
from editor.ui.widgets.notice import Notice, NoticeView
from editor.ui.words.list_source import ListSource


class GridDialog(QDialog):
    def __init__(self, parent: QWidget, profile: Profile, language: str) -> None:
        super().__init__(parent)
        self._profile, self._language = profile, language
        self.solution: Solution | None = None
        self.grid = QPlainTextEdit(tabChangesFocus=True)
        self.grid.setAccessibleName("Grid of letters")
        self.grid.setPlaceholderText(
            "Paste the letters, one row a line.\nA full stop is a disabled cell."
        )
        self.grid.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.grid.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.source = ListSource(profile, language)
        self.notice = NoticeView(narrow=False)
        left = column(
            heading("The grid"),
            self.grid,
            button("Open a File…", self._open, "A text file of letters"),
        )
        sides = row(left, column(heading("Its words"), self.source), spacing=14)
        self.main_button = lay_out(
            self, "Import a Finished Puzzle", column(sides, self.notice, stretch=sides), "Import"
        )
        self.resize(820, 540)
        self.grid.textChanged.connect(self._solve)
        self.source.changed.connect(self._solve)
        self._solve()

    def _open(self) -> None:
        for path in files_to_open(
            self, self._profile, "Open a Grid", "Text", (".txt", ".csv", ".tsv")
        ):
            try:
                self.grid.setPlainText(read_text(path))
            except UserError as error:
                self.notice.show_notice(Notice(str(error), is_problem=True))

    def _solve(self) -> None:
        self.solution, notice = None, self.source.notice
        try:
            text = self.grid.toPlainText()
            letters = parse_grid(text, self._language) if text.strip() else None
            if letters and self.source.reading:
                self.solution = solve(letters, self.source.reading.entries, self._language)
                notice = report(self.solution)
        except UserError as error:
            notice = Notice(str(error), is_problem=True)
        self.notice.show_notice(notice)
        self.main_button.setEnabled(self.solution is not None)

    def accept(self) -> None:
        self.source.read()  # the last keys typed may not have been read yet
        if self.solution:
            super().accept()


def report(solution: Solution) -> Notice:
    leftover = f" Leftover letters: {quoted(solution.leftover_letters, 160)}."
    text = solution.summary + leftover * bool(solution.leftover_letters)
    return Notice(text, is_problem=bool(solution.missing or solution.repeated))
