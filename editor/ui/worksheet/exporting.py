"""Exporting and printing: one sheet, a class set, three levels, or a booklet."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QWidget

from editor.edits.checks import errors
from editor.edits.class_sets import HandoutSet, levels, without_waiting
from editor.export.outputs import outputs
from editor.files.disk import write_bytes
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.job import Job
from editor.model.phrases import counted, named, quoted
from editor.model.puzzle import Puzzle
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.runner import Runner
from editor.ui.widgets.controls import action
from editor.ui.widgets.dialogs import CANCEL, ask, file_stem, file_to_save, may_replace, run_dialog
from editor.ui.widgets.notice import Offer
from editor.ui.worksheet.booklet_dialog import BookletDialog

Maker = Callable[[Puzzle, random.Random], Job[HandoutSet]]
_KINDS = {".pdf": "PDF", ".png": "Picture", ".txt": "Text", ".html": "Web page"}


class ExportCommands(QObject):
    problems_wanted = Signal()
    class_set_wanted = Signal()

    def __init__(self, document: Document, profile: Profile, window: QWidget) -> None:
        super().__init__(window)
        self._document, self._profile, self._window = document, profile, window
        self.runner = Runner(self)
        self.runner.failed.connect(document.warn)
        self.pdf = action(
            self,
            "&Export PDF…",
            lambda: self.export(".pdf"),
            "Save the worksheet and its key as a PDF",
            "Ctrl+E",
            "file-pdf-box",
        )
        self.print = action(
            self,
            "&Print…",
            self.send_to_printer,
            "Print the worksheet and its key",
            QKeySequence.StandardKey.Print,
            "printer-outline",
        )
        self.png = action(
            self, "Export P&NG…", lambda: self.export(".png"), "Save each page as a picture"
        )
        self.web = action(
            self,
            "Export &Web Page…",
            lambda: self.export(".html"),
            "One file that pupils can play in any browser, offline",
        )
        self.text = action(
            self,
            "Export &Text…",
            lambda: self.export(".txt"),
            "The grid and the list as plain text",
        )
        self.copy_grid = action(
            self,
            "Copy &Grid as Picture",
            self._copy_grid,
            "To paste into a document or a slide",
            "Ctrl+Shift+C",
        )
        self.class_set = action(
            self, "&Class Set…", self.class_set_wanted.emit, "A different layout for each pupil"
        )
        self.levels = action(
            self,
            "Three &Levels…",
            lambda: self.export(".pdf", levels, "levels"),
            "Support, core and challenge sheets in one PDF",
        )
        self.booklet = action(
            self,
            "&Booklet…",
            self._booklet,
            "Several saved puzzles in one PDF, with the keys at the back",
        )

    def export(self, suffix: str, maker: Maker | None = None, tag: str = "") -> None:
        if puzzle := self._ready("Export", needs_fonts=suffix in (".pdf", ".png")):
            name = f"{file_stem(self._document.path, puzzle)} {tag}".strip() + suffix
            path = file_to_save(self._window, self._profile, "Export", _KINDS[suffix], name)
            if path:
                self._make(puzzle, maker, partial(self._write, path))

    def send_to_printer(self, maker: Maker | None = None) -> None:
        from editor.export.page.worksheet import worksheet
        from editor.ui.worksheet.printing import choose_printer, print_pdf

        puzzle = self._ready("Print", needs_fonts=True)
        printer = puzzle and choose_printer(
            self._window, puzzle.sheet, file_stem(self._document.path, puzzle)
        )
        if not (puzzle and printer):
            return

        def printing(handouts: list[Handout]) -> Job[int]:
            pdf = yield from worksheet(handouts, keys=puzzle.sheet.keys != "none")
            return (yield from print_pdf(pdf, printer, len(handouts) + 1))

        def sent(pages: int) -> None:
            where = (
                quoted(Path(printer.outputFileName()).name)
                if printer.outputFileName()
                else "the printer"
            )
            self._document.say(f"Sent {counted(pages, 'page')} to {where}.")

        self._make(puzzle, maker, lambda made: self.runner.start("Printing", printing(made), sent))

    def _ready(self, verb: str, needs_fonts: bool) -> Puzzle | None:
        """The puzzle, once the author has heard of anything wrong with it."""
        from editor.export.page.text_runs import refusal, unprintable

        self._document.search.stop()
        puzzle = self._document.puzzle
        if self._is_busy():
            return None
        if not puzzle.answers:
            self._document.warn("The grid has no words in it yet. Place some in the Words tab.")
        elif needs_fonts and (lacking := unprintable(puzzle)):
            self._document.warn(str(refusal(lacking)))
        elif self._accepts(verb, [error.text for error in errors(puzzle)]):
            return puzzle
        else:
            self.problems_wanted.emit()
        return None

    def _is_busy(self) -> bool:
        if self.runner.is_running:
            self._document.warn("An export is under way. Wait for it, or cancel it.")
        return self.runner.is_running

    def may_abandon(self) -> bool:
        question, detail = (
            "Stop the export that is under way?",
            "It has not been saved or printed yet.",
        )
        return (
            not self.runner.is_running
            or ask(self._window, question, detail, ["Stop It", CANCEL]) != CANCEL
        )

    def _accepts(self, verb: str, problems: list[str]) -> bool:
        if not problems:
            return True
        lines = [f"• {text}" for text in problems[:6]]
        lines += [f"…and {len(problems) - 6} more."] * (len(problems) > 6)
        question = f"The checks found {counted(len(problems), 'error')}."
        answers = ["Go Back and Fix", f"{verb} Anyway", CANCEL]
        return ask(self._window, question, "\n".join(lines), answers) == answers[1]

    def _make(
        self, puzzle: Puzzle, maker: Maker | None, then: Callable[[list[Handout]], object]
    ) -> None:
        def made(result: HandoutSet) -> None:
            question = f"Go on with the other {counted(len(result.handouts), 'sheet')}?"
            if result.shortfall and not (
                result.handouts
                and ask(self._window, question, result.shortfall, ["Go On", CANCEL]) != CANCEL
            ):
                self._document.warn(result.shortfall)
            else:
                then(result.handouts)

        self._document.notified.emit(None)
        if maker:
            self.runner.start(
                "Making the puzzles", maker(without_waiting(puzzle), self._document.rng), made
            )
        else:
            then([Handout(puzzle)])

    def _write(self, path: Path, handouts: list[Handout], booklet: bool = False) -> None:
        def write(files: dict[Path, bytes]) -> None:
            if not may_replace(self._window, files.keys() - {path}):
                return
            try:
                for each, data in files.items():
                    write_bytes(each, data)
            except UserError as error:
                self._document.warn(str(error))
            else:
                show = Offer("Open", lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
                self._document.say(f"Saved {named([each.name for each in files], 3)}.", show)

        keys = "included" if booklet else handouts[0].puzzle.sheet.keys
        self.runner.start("Setting the pages", outputs(handouts, path, keys, booklet), write)

    def _booklet(self) -> None:
        if self._is_busy():
            return
        dialog = BookletDialog(self._window, self._profile)
        if not run_dialog(dialog):
            return
        chosen = dialog.chosen
        problems = [f"{quoted(path.name)}: {e.text}" for path, p in chosen for e in errors(p)]
        if self._accepts("Export", problems) and (
            path := file_to_save(
                self._window, self._profile, "Export the Booklet", "PDF", "Booklet.pdf"
            )
        ):
            self._write(path, [Handout(puzzle) for _, puzzle in chosen], booklet=True)

    def _copy_grid(self) -> None:
        from editor.export.png import grid_image

        if puzzle := self._ready("Copy", needs_fonts=True):
            QGuiApplication.clipboard().setImage(grid_image(puzzle))
            self._document.say("The grid is on the clipboard. Paste it into a document or a slide.")
