"""Recovery copies. Each window locks its own, so one that can be locked was left by a crash."""

import uuid
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QFile, QLockFile

from editor.files.disk import SavedFile, exists, make_folder, read_bytes, remove, write_bytes
from editor.files.pack_file import load_work, save_work
from editor.model.errors import UserError
from editor.model.pack import Work
from editor.model.translation import tr


class RecoveryCopy:
    """An ordinary puzzle or pack file, with a note beside it of the file that it came from, and
    that file's fingerprint at the time."""

    def __init__(self, folder: Path, name: str = "") -> None:
        self.path = folder / f"{name or uuid.uuid4().hex}.json"
        self._note = self.path.with_suffix(".origin")
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # stale only when its process is gone, however old it is

    def claim(self) -> bool:
        if self._lock.isLocked() or self._lock.tryLock(0):
            return True
        # Qt cannot tell whether a lock's process has gone if the lock names another computer, as on
        # a roaming profile, or was left empty by a power cut. One still in use cannot be removed.
        return self._lock.removeStaleLockFile() and self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def write(self, work: Work, origin: SavedFile | None) -> None:
        make_folder(self.path.parent)
        if not self.claim():
            raise UserError(
                tr("The folder {folder} cannot be written to.", folder=self.path.parent)
            )
        note = f"{origin.fingerprint}\n{origin.path}" if origin else ""
        write_bytes(self._note, note.encode(errors="surrogateescape"))
        save_work(work, self.path)

    def read(self) -> tuple[Work, Path | None, str]:
        note = read_bytes(self._note) if exists(self._note) else b""
        fingerprint, _, origin = note.decode(errors="surrogateescape").partition("\n")
        return load_work(self.path), Path(origin) if origin else None, fingerprint

    @property
    def written_at(self) -> datetime:
        return datetime.fromtimestamp(self.path.stat().st_mtime)

    def set_aside(self) -> None:
        """Keep one that cannot be read, without offering it at every start."""
        QFile.rename(str(self.path), str(self.path.with_suffix(".unreadable")))
        self.release()

    def discard(self) -> None:
        if self._lock.isLocked():
            remove(self.path)
            remove(self._note)
            self.release()


def abandoned(folder: Path) -> Iterator[RecoveryCopy]:
    """Each is claimed as it is given, so that a second new window does not offer it too."""
    for path in sorted(folder.glob("*.json")):
        copy = RecoveryCopy(folder, path.stem)
        if copy.claim():
            if path.exists():
                yield copy
            else:  # its window closed properly just now
                copy.release()
