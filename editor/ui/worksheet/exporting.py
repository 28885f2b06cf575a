"""Exporting and printing from the window: the questions to ask, and the files to write."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QAction, QDesktopServices, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QWidget

from editor.edits.class_sets import HandoutSet
from editor.edits.packs.locating import located
from editor.edits.reasons import NONE_PLACED
from editor.export.edition import LEVELS, ONE_SHEET, Edition
from editor.export.formats import FORMATS, PDF, Format
from editor.files.disk import write_bytes
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.job import Job
from editor.model.pack import START, Pack, Place, Work, puzzle_at
from editor.model.phrases import named, quoted
from editor.model.translation import tr, tr_count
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
)
from editor.ui.widgets.notice import Offer

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

    from editor.export.request import ExportRequest

_MOST_PROBLEMS = 6
_SHORTCUTS = {".docx": "Ctrl+Shift+E"}


@dataclass(frozen=True)
class Wish:
    """What the author chose. Only a pack can be whole, or written apart."""

    format: Format = PDF
    edition: Edition = ONE_SHEET
    is_whole: bool = True
    is_apart: bool = False


class ExportCommands(QObject):
    """The actions that hand a puzzle or a pack out. The pipeline is loaded on first use."""

    problems_wanted = Signal()
    panel_wanted = Signal()
    class_set_wanted = Signal()

    def __init__(self, document: Document, profile: Profile, window: QWidget) -> None:
        super().__init__(window)
        self._document, self.profile, self._window = document, profile, window
        self._notices = document.notices
        # The menus and the toolbar follow the panel's choices only while it can be seen.
        self.wish_in_sight: Callable[[], Wish | None] = Wish
        self.runner = Runner(self)
        self.runner.failed.connect(self._notices.warn)
        self.pdf = action(
            self,
            tr("&Export PDF…"),
            partial(self._as_chosen, self.export, PDF),
            tr(PDF.purpose),
            "Ctrl+E",
            "file-pdf-box",
        )
        self.other_formats: dict[Format, QAction] = {
            each: action(
                self,
                tr("Export {kind}…", kind=each.title),
                partial(self._as_chosen, self.export, each),
                tr(each.purpose),
                _SHORTCUTS.get(each.suffix, ""),
            )
            for each in FORMATS
            if each is not PDF
        }
        self.print = action(
            self,
            tr("&Print…"),
            partial(self._as_chosen, self.send_to_printer, PDF),
            tr("Print the worksheet and its key"),
            QKeySequence.StandardKey.Print,
            "printer-outline",
        )
        self.copy_grid = action(
            self,
            tr("Copy &Grid"),
            self._copy_grid,
            tr("To paste into a document, a spreadsheet or a slide"),
            "Ctrl+Shift+C",
        )
        self.class_set = action(
            self, tr("&Class Set…"), self._class_set, tr("A different layout for each pupil")
        )
        self.levels = action(
            self,
            tr("Three &Levels…"),
            self._levels,
            tr("Support, core and challenge, side by side"),
        )

    def export(self, wish: Wish) -> None:
        if request := self._request(wish, tr("Export Anyway")):
            edition, target = wish.edition, wish.format
            tag = tr("levels") if edition.levels else tr("class set") if edition.is_set else ""
            name = f"{self._stem(request)} {tag}".strip() + target.suffix
            title = (
                tr("Export: each file’s name starts with this") if request.apart else tr("Export")
            )
            if path := file_to_save(self._window, self.profile, title, target.title, name):
                self._make(request, partial(self._write, request, path))

    def send_to_printer(self, wish: Wish) -> None:
        from editor.ui.worksheet.print_dialog import choose_printer, has_printer

        wish = replace(wish, format=PDF, is_apart=False)
        if not has_printer():
            self._notices.warn(
                tr("No printer was found. Add one in your computer's settings, or export a PDF."),
                Offer(tr("Export PDF…"), partial(self.export, wish)),
            )
        elif (request := self._request(wish, tr("Print Anyway"))) and (
            printer := choose_printer(self._window, request.work, self._stem(request))
        ):
            self._make(request, partial(self._print, request, printer))

    def may_abandon(self) -> bool:
        question = tr("Stop the export that is under way?")
        detail = tr("It has not been saved or printed yet.")
        return not self.runner.is_running or confirm(self._window, question, detail, tr("Stop It"))

    def _as_chosen(self, act: Callable[[Wish], object], target: Format) -> None:
        if wish := self.wish_in_sight():
            act(replace(wish, format=target))

    def _class_set(self) -> None:
        self.panel_wanted.emit()  # which builds the panel that listens for the next signal
        self.class_set_wanted.emit()

    def _levels(self) -> None:
        from editor.ui.levels.comparison import compare_levels

        export = partial(self.export, Wish(PDF, LEVELS, is_whole=False))
        compare_levels(self._document, self._window, export)

    def _stem(self, request: "ExportRequest") -> str:
        """One sheet of a pack is named after its own title, not the pack's file."""
        work, document = request.work, self._document
        if isinstance(work, Pack):
            return file_stem(document.path, work)
        return file_stem(None if isinstance(document.work, Pack) else document.path, work)

    def _request(self, wish: Wish, anyway: str) -> "ExportRequest | None":
        """Once the author has heard of anything wrong with its puzzles."""
        from editor.export.request import ExportRequest

        search = self._document.search
        if search.is_changing_whole_work:  # what it would hand out is about to be out of date
            command = quoted(search.label)
            self._notices.warn(
                tr("{command} is under way. Wait for it, or stop it.", command=command)
            )
            return None
        search.stop()
        if self.runner.is_running:
            self._notices.warn(tr("An export is under way. Wait for it, or cancel it."))
            return None
        work, start = self._part_for(wish)
        apart = wish.is_apart and isinstance(work, Pack)
        core = None if start.level == "core" else self._document.core
        try:
            request = ExportRequest(work, wish.format, wish.edition, apart, core)
        except UserError as error:
            self._notices.warn(str(error))
            return None
        if empty := [at for at, puzzle in enumerate(request.puzzles) if not puzzle.answers]:
            self._notices.warn(located(request.work, Place(empty[0]), tr(NONE_PLACED)))
            return None
        errors = request.errors
        if self._accepts(
            [located(request.work, place, error.text) for place, error in errors], anyway
        ):
            return request
        first = errors[0][0]
        level = start.level if first.level == "core" else first.level
        self._document.visit(Place(start.index + first.index, level))
        self.problems_wanted.emit()
        return None

    def _part_for(self, wish: Wish) -> tuple[Work, Place]:
        """With where it starts. A set is made from a whole puzzle, whichever level is open."""
        work, place = self._document.work, self._document.place
        if wish.is_whole and isinstance(work, Pack):
            return work, START
        place = Place(place.index) if wish.edition.is_set else place
        return puzzle_at(work, place), place

    def _accepts(self, problems: Sequence[str], anyway: str) -> bool:
        if not problems:
            return True
        lines = [f"• {text}" for text in problems[:_MOST_PROBLEMS]]
        if (more := len(problems) - _MOST_PROBLEMS) > 0:
            lines.append(tr_count("…and {count} more.", "…and {count} more.", more))
        question = tr_count(
            "The checks found {count} error.", "The checks found {count} errors.", len(problems)
        )
        answers = {tr("Go Back and Fix"): False, anyway: True, tr(CANCEL): False}
        return ask(self._window, question, "\n".join(lines), answers)

    def _make(self, request: "ExportRequest", then: Callable[[HandoutSet], object]) -> None:
        def made(result: HandoutSet) -> None:
            question = tr_count(
                "Go on with the other {count} sheet?",
                "Go on with the other {count} sheets?",
                len(result.handouts),
            )
            if result.shortfall and not (
                result.handouts and confirm(self._window, question, result.shortfall, tr("Go On"))
            ):
                self._notices.warn(result.shortfall)
            else:
                then(result)

        self._notices.clear()
        self.runner.start(tr("Making the puzzles"), request.handouts(self._document.rng), made)

    def _write(self, request: "ExportRequest", path: Path, made: HandoutSet) -> None:
        def write(files: dict[Path, bytes]) -> None:
            if not may_replace(self._window, files.keys() - {path}):
                return
            try:
                for each, data in files.items():
                    write_bytes(each, data)
            except UserError as error:
                self._notices.warn(str(error))
                return
            address = QUrl.fromLocalFile(path if path in files else path.parent)
            saved = tr("Saved {files}.", files=named([each.name for each in files], 3))
            said = filter(None, [saved, request.format.leaves_out(*request.puzzles), *made.notes])
            self._notices.say(
                " ".join(said), Offer(tr("Open"), partial(QDesktopServices.openUrl, address))
            )

        self.runner.start(tr("Setting the pages"), request.files(made.handouts, path), write)

    def _print(self, request: "ExportRequest", printer: "QPrinter", made: HandoutSet) -> None:
        from editor.ui.worksheet.printing import Sides, is_held_up, prepare, send

        def preparing() -> Job[Sides]:
            return (yield from prepare((yield from request.batch(made.handouts)), printer))

        def hand_over(sides: Sides) -> None:
            count = printer.copyCount() * sum(map(bool, sides))
            pages = tr_count("{count} page", "{count} pages", count)
            where = quoted(Path(printer.outputFileName()).name or printer.printerName())
            self._notices.say(tr("Sending {pages} to {printer}…", pages=pages, printer=where))
            try:
                send(sides, printer)
            except UserError as error:
                self._notices.warn(str(error))
                return
            if is_held_up(printer):
                self._notices.warn(
                    tr(
                        "Sent {pages} to {printer}, but it is paused or has a fault. "
                        "Check the printer.",
                        pages=pages,
                        printer=where,
                    )
                )
            else:
                sent = tr("Sent {pages} to {printer}.", pages=pages, printer=where)
                self._notices.say(" ".join([sent, *made.notes]))

        self.runner.start(tr("Setting the pages to print"), preparing(), hand_over)

    def _copy_grid(self) -> None:
        from editor.export.sheet_content import content_of
        from editor.writers.clipboard import grid_data

        if request := self._request(Wish(is_whole=False), tr("Copy Anyway")):
            sheet = content_of(Handout(request.puzzles[0]))
            QGuiApplication.clipboard().setMimeData(grid_data(sheet))
            self._notices.say(
                tr(
                    "The grid is on the clipboard. "
                    "Paste it into a document, a spreadsheet or a slide."
                )
            )
