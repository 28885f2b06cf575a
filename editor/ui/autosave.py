"""Keeps a recovery copy of unsaved work, and offers back one that a crash left."""

from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from editor.files.disk import SavedFile
from editor.files.pack_file import encode_ahead
from editor.files.recovery import RecoveryCopy, abandoned
from editor.model.errors import UserError
from editor.model.pack import Work, puzzles_of
from editor.model.phrases import quoted
from editor.model.translation import tr, tr_count, window_language
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.runner import BackgroundRunner
from editor.ui.widgets.dialogs import ask

_DELAY_MS = 1500


class Autosave(QObject):
    """Writes this window's recovery copy soon after each change."""

    failed = Signal(str)  # the warning to show; empty once a copy has been written again

    def __init__(self, document: Document, profile: Profile, window: QWidget) -> None:
        super().__init__(window)
        self._document, self._folder, self._window = document, profile.recovery_folder, window
        self.copy = RecoveryCopy(self._folder)
        self._written: Work | None = None
        self._timer = QTimer(self, interval=_DELAY_MS, singleShot=True)
        self._runner = BackgroundRunner(self)
        self._timer.timeout.connect(
            lambda: self._runner.start("", encode_ahead(document.work), lambda _: self.write())
        )
        document.changed.connect(self._schedule)
        document.typed.connect(self._schedule)

    def _schedule(self) -> None:
        # Restarting the timer at each change would write no copy for someone who never pauses.
        if not (self._timer.isActive() or self._runner.is_running):
            self._timer.start()

    def write(self) -> bool:
        """False if the work is not safe."""
        document = self._document
        work = document.with_typing()
        is_unsaved = document.is_modified or work != document.work
        if work is self._written or not (is_unsaved or self._written):
            return True
        try:
            self.copy.write(work, document.file)
        except UserError as error:
            self.failed.emit(
                tr("Autosave is failing, so save your work yourself. {reason}", reason=error)
            )
            return False
        self._written = work
        self.failed.emit("")
        return True

    def discard(self) -> None:
        """Only once the work is saved, or the author has let it go."""
        self._timer.stop()
        self._runner.cancel()
        self._written = None
        self.failed.emit("")
        self._remove(self.copy)

    def _remove(self, copy: RecoveryCopy) -> None:
        try:
            copy.discard()
        except UserError as error:
            self.failed.emit(
                tr("An old recovery copy may be offered again. {reason}", reason=error)
            )

    def offer_back(self) -> None:
        """Once one is restored, any others wait for the next start."""
        for copy in abandoned(self._folder):
            try:
                work, origin, fingerprint = copy.read()
            except UserError as error:
                copy.set_aside()
                self._document.notices.warn(
                    tr(
                        "A recovery copy in {folder} could not be used. {reason}",
                        folder=self._folder,
                        reason=error,
                    )
                )
                continue
            answers = {tr("Restore"): True, tr("Discard"): False, tr("Decide Later"): None}
            detail = _description(work, origin, copy.written_at)
            is_wanted = ask(self._window, tr("Restore your unsaved work?"), detail, answers)
            if is_wanted:
                self.copy, self._written = copy, work
                file = SavedFile(origin, fingerprint) if origin else None
                self._document.reset(work, file, modified=True)
                return
            if is_wanted is False:
                self._remove(copy)
            copy.release()


def _description(work: Work, origin: Path | None, written_at: datetime) -> str:
    name = (origin.name if origin else work.title) or tr("Untitled")
    words = sum(len(puzzle.entries) for puzzle in puzzles_of(work))
    return tr_count(
        "The program did not close properly. "
        "{name}, with {count} word, was kept at {time} on {day}.",
        "The program did not close properly. "
        "{name}, with {count} words, was kept at {time} on {day}.",
        words,
        name=quoted(name),
        time=f"{written_at:%H:%M}",
        day=QLocale(window_language()).toString(QDate(*written_at.timetuple()[:3]), "d MMMM"),
    )
