"""New, Open and Save, and the questions that keep work from being lost."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from editor.files import pack_file
from editor.files.disk import SavedFile, fingerprint, read_bytes
from editor.model.errors import UserError
from editor.model.limits import MAX_PUZZLE_BYTES
from editor.model.phrases import quoted
from editor.ui.autosave import Autosave
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.widgets.controls import action, literal, tip
from editor.ui.widgets.dialogs import CANCEL, ask, confirm, file_stem, file_to_save, files_to_open
from editor.ui.widgets.inputs import finish_typing

_Key = QKeySequence.StandardKey
_SAVE_AS = "Save As…"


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
            self, "&New", self._new, "Start an empty puzzle", _Key.New, "file-outline"
        )
        self.open = action(
            self, "&Open…", self._choose, "Open a saved puzzle", _Key.Open, "folder-open-outline"
        )
        self.save = action(
            self, "&Save", self._save, "Save the puzzle", _Key.Save, "content-save-outline"
        )
        self.save_as = action(
            self, "Save &As…", self._save_as, "Save the puzzle under another name", "Ctrl+Shift+S"
        )
        self.quit = action(self, "&Quit", window.close, "Close the window", "Ctrl+Q")
        self.recent = QMenu("Open &Recent", window)
        self.recent.setToolTipsVisible(True)
        self.recent.aboutToShow.connect(self._list_recent)

    def may_let_go(self) -> bool:
        """Whether the open puzzle may be closed. If so, its recovery copy has gone."""
        document = self._document
        finish_typing()
        document.search.stop()
        if document.is_modified:
            if document.path:
                question = f"Save the changes to {quoted(document.path.name)}?"
            else:
                question = "Save the changes to this puzzle?"
            detail = "If you don’t, your changes will be lost."
            answers = {"Save": True, "Don’t Save": False, CANCEL: None}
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
        puzzle = document.puzzle
        has_work = puzzle.entries or puzzle.title or puzzle.message or puzzle.fixed
        if (document.file or has_work) and not self.may_let_go():
            return False
        if document.file:
            document.reset(document.puzzle, None)
        document.select(None)
        self.replaced.emit()
        return True

    def _new(self) -> None:
        if self.may_let_go():
            document = self._document
            document.reset(self._profile.new_puzzle(document.rng, document.puzzle), None)
            self.replaced.emit()

    def _choose(self) -> None:
        for path in files_to_open(
            self._window, self._profile, "Open a Puzzle", "Puzzles", [".json"]
        ):
            self.open_file(path)

    def open_file(self, path: Path, as_copy: bool = False) -> None:
        try:
            # Try it first, so that a file which will not open raises no question about saving.
            pack_file.load_work(path)
            if not self.may_let_go():
                return
            data = read_bytes(path, MAX_PUZZLE_BYTES)  # again: it may just have been saved over
            work = pack_file.decode(data, path.name)
        except UserError as error:
            self._document.notices.warn(str(error))
            return
        file = None if as_copy else SavedFile(path.absolute(), fingerprint(data))
        self._document.reset(work, file)
        if not as_copy:
            self._profile.remember_file(path.absolute())
        self.replaced.emit()

    def _save(self) -> bool:
        file = self._document.file
        if file is None:
            return self._save_as()
        if file.has_changed():
            detail = "Saving will replace what is there now. Save As keeps both."
            question = f"{quoted(file.path.name)} may have been changed since you opened it."
            answers = {_SAVE_AS: True, "Replace": False, CANCEL: None}
            keeps_both = ask(self._window, question, detail, answers)
            if keeps_both is None:
                return False
            if keeps_both:
                return self._save_as()
        return self._write(file.path)

    def _save_as(self) -> bool:
        name = f"{file_stem(self._document.path, self._document.puzzle)}.json"
        path = file_to_save(self._window, self._profile, "Save the Puzzle", "Puzzles", name)
        return path is not None and self._write(path)

    def _write(self, path: Path) -> bool:
        document = self._document
        document.search.stop()
        try:
            data = pack_file.save_work(document.work, path)
        except UserError as error:
            try_again = confirm(self._window, "The puzzle was not saved.", str(error), _SAVE_AS)
            return try_again and self._save_as()
        document.mark_saved(SavedFile(path, fingerprint(data)))
        if not document.notices.shows_problem:
            document.notices.say(f"Saved {quoted(path.name)}.")
        self._autosave.discard()
        self._profile.remember_file(path)
        return True

    def _list_recent(self) -> None:
        self.recent.clear()
        self._profile.flush()
        for path in map(Path, self._profile.preferences.recent):
            entry = self.recent.addAction(literal(path.name), partial(self.open_file, path))
            entry.setToolTip(tip(str(path)))
        if self.recent.isEmpty():
            self.recent.addAction("No puzzles yet").setEnabled(False)
