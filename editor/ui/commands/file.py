"""New, Open and Save, and the questions that keep work from being lost."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from editor.files import pack_file
from editor.files.disk import SavedFile, fingerprint, read_bytes
from editor.model.errors import UserError
from editor.model.limits import MAX_PUZZLE_BYTES
from editor.model.pack import START, Pack, Place
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_later
from editor.ui.autosave import Autosave
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.widgets.controls import action
from editor.ui.widgets.dialogs import CANCEL, ask, confirm, file_stem, file_to_save, files_to_open
from editor.ui.widgets.inputs import finish_typing

_Key = QKeySequence.StandardKey
_SAVE_AS = tr_later("Save As…")


class FileCommands(QObject):
    """The File menu's actions. None replaces unsaved work without asking."""

    replaced = Signal()  # by a new or an opened puzzle

    def __init__(
        self, document: Document, profile: Profile, autosave: Autosave, window: QWidget
    ) -> None:
        super().__init__(window)
        self._document, self._profile, self._autosave, self._window = (
            document,
            profile,
            autosave,
            window,
        )
        self.new = action(
            self, tr("&New"), self._new, tr("Start an empty puzzle"), _Key.New, "file-outline"
        )
        self.same_again = action(
            self,
            tr("Same A&gain with New Words"),
            lambda: self._start_like(document.core),
            tr("Start a puzzle with this one’s whole design"),
        )
        self.open = action(
            self,
            tr("&Open…"),
            self._choose,
            tr("Open a saved puzzle"),
            _Key.Open,
            "folder-open-outline",
        )
        self.recent = action(
            self,
            tr("&Recent Puzzles…"),
            self._choose_recent,
            tr("Find a puzzle or a pack by its look, its title or a word"),
        )
        self.save = action(
            self, tr("&Save"), self._save, tr("Save the puzzle"), _Key.Save, "content-save-outline"
        )
        self.save_as = action(
            self,
            tr("Save &As…"),
            self._save_as,
            tr("Save the puzzle under another name"),
            "Ctrl+Shift+S",
        )
        self.quit = action(self, tr("&Quit"), window.close, tr("Close the window"), "Ctrl+Q")

    def may_let_go(self) -> bool:
        """Whether the open work may be closed. If so, its recovery copy has gone."""
        document = self._document
        finish_typing()
        document.search.stop()
        if document.is_modified:
            if document.path:
                question = tr("Save the changes to {name}?", name=quoted(document.path.name))
            elif isinstance(document.work, Pack):
                question = tr("Save the changes to this pack?")
            else:
                question = tr("Save the changes to this puzzle?")
            detail = tr("If you don’t, your changes will be lost.")
            answers = {tr("Save"): True, tr("Don’t Save"): False, tr(CANCEL): None}
            wants_saving = ask(self._window, question, detail, answers)
            if wants_saving is None or (wants_saving and not self._save()):
                return False
        self._autosave.discard()
        return True

    def start_afresh(self) -> bool:
        """Before an edit that makes it another puzzle, which Save must not write over this one.
        The shape and the options carry over, so they alone are no reason to ask."""
        document = self._document
        finish_typing()
        puzzle = document.core.without_levels
        is_more = document.file or document.work != puzzle
        has_work = puzzle.entries or puzzle.title or puzzle.message or puzzle.fixed
        if (is_more or has_work) and not self.may_let_go():
            return False
        if is_more:
            document.reset(puzzle, None)
        document.select(None)
        self.replaced.emit()
        return True

    def _new(self) -> None:
        if self.may_let_go():
            document = self._document
            document.reset(self._profile.new_puzzle(document.rng, document.core), None)
            self.replaced.emit()

    def _start_like(self, puzzle: Puzzle) -> None:
        from editor.edits.packs.making import blank_like

        if self.may_let_go():
            self._document.reset(blank_like(puzzle, self._document.rng), None)
            self.replaced.emit()
            self._document.notices.say(tr("The design is the same. Type or paste the new words."))

    def _choose(self) -> None:
        title, kind = tr("Open a Puzzle"), tr("Puzzles")
        for path in files_to_open(self._window, self._profile, title, kind, [".json"]):
            self.open_file(path)

    def _choose_recent(self) -> None:
        from editor.ui.recent.dialog import RecentDialog

        self._profile.flush()
        paths = list(map(Path, self._profile.preferences.recent))
        if not (choice := RecentDialog(self._window, paths).ask()):
            return
        if choice.design:
            self._start_like(choice.design)
        elif choice.path:
            self.open_file(choice.path, place=Place(choice.index))
        else:
            self._choose()

    def open_file(self, path: Path, as_copy: bool = False, place: Place = START) -> None:
        try:
            # Read it first, so that a file which will not open raises no question about saving.
            data = read_bytes(path, MAX_PUZZLE_BYTES)
            work = pack_file.decode(data, path.name)
            if not self.may_let_go():
                return
            if (now := read_bytes(path, MAX_PUZZLE_BYTES)) != data:  # it has just been saved over
                data, work = now, pack_file.decode(now, path.name)
        except UserError as error:
            self._document.notices.warn(str(error))
            return
        file = None if as_copy else SavedFile(path.absolute(), fingerprint(data))
        self._document.reset(work, file)
        self._document.visit(place)
        if not as_copy:
            self._profile.remember_file(path.absolute())
        self.replaced.emit()

    def _save(self) -> bool:
        file = self._document.file
        if file is None:
            return self._save_as()
        if file.has_changed():
            detail = tr("Saving will replace what is there now. Save As keeps both.")
            question = tr(
                "{name} may have been changed since you opened it.", name=quoted(file.path.name)
            )
            answers = {tr(_SAVE_AS): True, tr("Replace"): False, tr(CANCEL): None}
            keeps_both = ask(self._window, question, detail, answers)
            if keeps_both is None:
                return False
            if keeps_both:
                return self._save_as()
        return self._write(file.path)

    def _save_as(self) -> bool:
        name = f"{file_stem(self._document.path, self._document.work)}.json"
        path = file_to_save(self._window, self._profile, tr("Save the Puzzle"), tr("Puzzles"), name)
        return path is not None and self._write(path)

    def _write(self, path: Path) -> bool:
        document = self._document
        if not document.search.is_changing_whole_work:  # which would have nothing to keep
            document.search.stop()
        try:
            data = pack_file.save_work(document.work, path)
        except UserError as error:
            try_again = confirm(
                self._window, tr("Your work was not saved."), str(error), tr(_SAVE_AS)
            )
            return try_again and self._save_as()
        document.mark_saved(SavedFile(path, fingerprint(data)))
        if not document.notices.shows_problem:
            document.notices.say(tr("Saved {name}.", name=quoted(path.name)))
        self._autosave.discard()
        self._profile.remember_file(path)
        return True
