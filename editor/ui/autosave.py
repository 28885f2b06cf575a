"""Keeps a recovery copy of unsaved work, and offers back one that a crash left."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from editor.files.disk import SavedFile
from editor.files.recovery import RecoveryCopy, abandoned
from editor.model.errors import UserError
from editor.model.pack import Work, puzzles_of
from editor.model.phrases import counted, quoted
from editor.ui.document import Document
from editor.ui.profile import Profile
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
        self._timer.timeout.connect(self.write)
        document.changed.connect(self._schedule)
        document.typed.connect(self._schedule)

    def _schedule(self) -> None:
        # Restarting the timer at each change would write no copy for someone who never pauses.
        if not self._timer.isActive():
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
            self.failed.emit(f"Autosave is failing, so save your work yourself. {error}")
            return False
        self._written = work
        self.failed.emit("")
        return True

    def discard(self) -> None:
        """Only once the work is saved, or the author has let it go."""
        self._timer.stop()
        self._written = None
        self.failed.emit("")
        self._remove(self.copy)

    def _remove(self, copy: RecoveryCopy) -> None:
        try:
            copy.discard()
        except UserError as error:
            self.failed.emit(f"An old recovery copy may be offered again. {error}")

    def offer_back(self) -> None:
        """Once one is restored, any others wait for the next start."""
        for copy in abandoned(self._folder):
            try:
                work, origin, fingerprint = copy.read()
            except UserError as error:
                copy.set_aside()
                self._document.notices.warn(
                    f"A recovery copy in {self._folder} could not be used. {error}"
                )
                continue
            name = (origin.name if origin else work.title) or "Untitled"
            detail = (
                f"The program did not close properly. {quoted(name)}, with "
                f"{counted(len(puzzles_of(work)[0].entries), 'word')}, "
                f"was kept at {copy.written_at:%H:%M on %d %B}."
            )
            answers = {"Restore": True, "Discard": False, "Decide Later": None}
            is_wanted = ask(self._window, "Restore your unsaved puzzle?", detail, answers)
            if is_wanted:
                self.copy, self._written = copy, work
                file = SavedFile(origin, fingerprint) if origin else None
                self._document.reset(work, file, modified=True)
                return
            if is_wanted is False:
                self._remove(copy)
            copy.release()
