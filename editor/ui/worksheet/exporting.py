"""Exporting and printing from the window: the questions to ask, and the files to write."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QAction, QDesktopServices, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QWidget

from editor.edits.class_sets import HandoutSet
from editor.export.edition import LEVELS, ONE_SHEET, Edition
from editor.export.formats import FORMATS, PDF, Format
from editor.files.disk import write_bytes
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.job import Job
from editor.model.pack import Pack
from editor.model.phrases import counted, named, quoted
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.runner import Runner
from editor.ui.widgets.controls import action
from editor.ui.widgets.dialogs import (
    CANCEL,
    ask,
    confirm,
    file_stem,
    file_to_save,
    may_replace,
    run_dialog,
)
from editor.ui.widgets.notice import Offer

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

    from editor.export.request import ExportRequest

_MOST_PROBLEMS = 6


class ExportCommands(QObject):
    """The actions that hand a puzzle out. The pipeline is loaded when the first is used."""

    problems_wanted = Signal()
    class_set_wanted = Signal()

    def __init__(self, document: Document, profile: Profile, window: QWidget) -> None:
        super().__init__(window)
        self._document, self.profile, self._window = document, profile, window
        self._notices = document.notices
        self.runner = Runner(self)
        self.runner.failed.connect(self._notices.warn)
        self.pdf = action(
            self, "&Export PDF…", partial(self.export, PDF), PDF.purpose, "Ctrl+E", "file-pdf-box"
        )
        self.other_formats: dict[Format, QAction] = {
            each: action(self, f"Export {each.name}…", partial(self.export, each), each.purpose)
            for each in FORMATS
            if each is not PDF
        }
        self.print = action(
            self,
            "&Print…",
            self.send_to_printer,
            "Print the worksheet and its key",
            QKeySequence.StandardKey.Print,
            "printer-outline",
        )
        self.copy_grid = action(
            self,
            "Copy &Grid",
            self._copy_grid,
            "To paste into a document, a spreadsheet or a slide",
            "Ctrl+Shift+C",
        )
        self.class_set = action(
            self, "&Class Set…", self.class_set_wanted.emit, "A different layout for each pupil"
        )
        self.levels = action(
            self,
            "Three &Levels…",
            partial(self.export, PDF, LEVELS),
            "Support, core and challenge sheets in one PDF",
        )
        self.booklet = action(
            self,
            "&Booklet…",
            self._booklet,
            "Several saved puzzles in one PDF, with the keys at the back",
        )

    def export(self, target: Format, edition: Edition = ONE_SHEET) -> None:
        if request := self._request(target, edition, "Export Anyway"):
            tag = "levels" if edition.levels else "class set" if edition.is_class_set else ""
            name = f"{self._stem()} {tag}".strip() + target.suffix
            if path := file_to_save(self._window, self.profile, "Export", target.name, name):
                self._make(request, partial(self._write, request, path))

    def send_to_printer(self, edition: Edition = ONE_SHEET) -> None:
        from editor.ui.worksheet.print_dialog import choose_printer, has_printer

        if not has_printer():
            self._notices.warn(
                "No printer was found. Add one in your computer's settings, or export a PDF.",
                Offer("Export PDF…", partial(self.export, PDF, edition)),
            )
        elif (request := self._request(PDF, edition, "Print Anyway")) and (
            printer := choose_printer(self._window, request.puzzles[0].sheet, self._stem())
        ):
            self._make(request, partial(self._print, request, printer))

    def may_abandon(self) -> bool:
        question = "Stop the export that is under way?"
        detail = "It has not been saved or printed yet."
        return not self.runner.is_running or confirm(self._window, question, detail, "Stop It")

    def _stem(self) -> str:
        return file_stem(self._document.path, self._document.puzzle)

    def _request(self, target: Format, edition: Edition, anyway: str) -> "ExportRequest | None":
        """For the open puzzle, once the author has heard of anything wrong with it."""
        from editor.export.request import ExportRequest

        self._document.search.stop()
        puzzle = self._document.puzzle
        if self._is_busy():
            return None
        if not puzzle.answers:
            self._notices.warn("The grid has no words in it yet. Place some in the Words tab.")
            return None
        try:
            request = ExportRequest(puzzle, target, edition)
        except UserError as error:
            self._notices.warn(str(error))
            return None
        if self._accepts([error.text for _, error in request.errors], anyway):
            return request
        self.problems_wanted.emit()
        return None

    def _is_busy(self) -> bool:
        if self.runner.is_running:
            self._notices.warn("An export is under way. Wait for it, or cancel it.")
        return self.runner.is_running

    def _accepts(self, problems: Sequence[str], anyway: str) -> bool:
        if not problems:
            return True
        lines = [f"• {text}" for text in problems[:_MOST_PROBLEMS]]
        if len(problems) > _MOST_PROBLEMS:
            lines.append(f"…and {len(problems) - _MOST_PROBLEMS} more.")
        question = f"The checks found {counted(len(problems), 'error')}."
        answers = {"Go Back and Fix": False, anyway: True, CANCEL: False}
        return ask(self._window, question, "\n".join(lines), answers)

    def _make(self, request: "ExportRequest", then: Callable[[list[Handout]], object]) -> None:
        def made(result: HandoutSet) -> None:
            question = f"Go on with the other {counted(len(result.handouts), 'sheet')}?"
            if result.shortfall and not (
                result.handouts and confirm(self._window, question, result.shortfall, "Go On")
            ):
                self._notices.warn(result.shortfall)
            else:
                then(result.handouts)

        self._notices.clear()
        self.runner.start("Making the puzzles", request.handouts(self._document.rng), made)

    def _write(self, request: "ExportRequest", path: Path, handouts: list[Handout]) -> None:
        def write(files: dict[Path, bytes]) -> None:
            if not may_replace(self._window, files.keys() - {path}):
                return
            try:
                for each, data in files.items():
                    write_bytes(each, data)
            except UserError as error:
                self._notices.warn(str(error))
            else:
                show = Offer("Open", lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
                saved = f"Saved {named([each.name for each in files], 3)}."
                left_out = request.format.leaves_out(request.puzzles[0])
                self._notices.say(f"{saved} {left_out}".strip(), show)

        self.runner.start("Setting the pages", request.files(handouts, path), write)

    def _print(self, request: "ExportRequest", printer: "QPrinter", made: list[Handout]) -> None:
        from editor.ui.worksheet.printing import Sides, is_held_up, prepare, send

        def preparing() -> Job[Sides]:
            return (yield from prepare((yield from request.batch(made)), printer))

        def hand_over(sides: Sides) -> None:
            pages = counted(printer.copyCount() * sum(map(bool, sides)), "page")
            where = quoted(Path(printer.outputFileName()).name or printer.printerName())
            self._notices.say(f"Sending {pages} to {where}…")
            try:
                send(sides, printer)
            except UserError as error:
                self._notices.warn(str(error))
                return
            if is_held_up(printer):
                self._notices.warn(
                    f"Sent {pages} to {where}, but it is paused or has a fault. Check the printer."
                )
            else:
                self._notices.say(f"Sent {pages} to {where}.")

        self.runner.start("Setting the pages to print", preparing(), hand_over)

    def _booklet(self) -> None:
        from editor.export.request import ExportRequest
        from editor.ui.worksheet.booklet_dialog import BookletDialog

        dialog = BookletDialog(self._window, self.profile)
        if self._is_busy() or not run_dialog(dialog):
            return
        paths, puzzles = zip(*dialog.chosen, strict=True)
        try:
            request = ExportRequest(Pack(puzzles))
        except UserError as error:
            self._notices.warn(str(error))
            return
        problems = [f"{quoted(paths[place.index].name)}: {e.text}" for place, e in request.errors]
        if self._accepts(problems, "Export Anyway") and (
            path := file_to_save(
                self._window, self.profile, "Export the Booklet", PDF.name, "Booklet.pdf"
            )
        ):
            self._make(request, partial(self._write, request, path))

    def _copy_grid(self) -> None:
        from editor.export.sheet_content import content_of
        from editor.writers.clipboard import grid_data

        if request := self._request(PDF, ONE_SHEET, "Copy Anyway"):
            sheet = content_of(Handout(request.puzzles[0]))
            QGuiApplication.clipboard().setMimeData(grid_data(sheet))
            self._notices.say(
                "The grid is on the clipboard. Paste it into a document, a spreadsheet or a slide."
            )
