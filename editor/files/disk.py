"""Reading and writing whole files, with failures put in plain words."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from editor.model.errors import UserError
from editor.model.limits import MAX_FILE_BYTES, MAX_PUZZLE_BYTES
from editor.model.phrases import quoted


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(
            f"{quoted(path.name)} could not be opened: {error.strerror}. "
            "Check its name and folder, and that you may read it."
        ) from error
    if len(data) > limit:
        raise UserError(
            f"{quoted(path.name)} is over the limit of {limit // 1_000_000} MB. "
            "Check that it is the right file, or split it."
        )
    return data


def write_bytes(path: Path, data: bytes) -> None:
    """Replace the file in one step, or leave it as it was."""
    from PySide6.QtCore import QFileInfo, QIODevice, QSaveFile

    # To Qt, a relative name that starts with a colon is not a file at all.
    file = QSaveFile(str(path.absolute()))
    cause = ""
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        # Qt takes a write that stops part-way for a success, and would commit the fragment.
        if file.write(data) != len(data) or not file.flush():
            cause = "only a part of it could be written"
            file.cancelWriting()
        if file.commit():
            return
    name = quoted(path.name)
    if not QFileInfo(str(path.absolute().parent)).isDir():
        raise UserError(
            f"{name} could not be saved: its folder does not exist. Choose another folder."
        )
    raise UserError(
        f"{name} could not be saved: {cause or file.errorString()}. If another program has it "
        "open, close that; if the disk is full or the folder is read-only, choose another place."
    )


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"The folder {folder} could not be made: {error.strerror}.") from error


def write_own(path: Path, data: bytes) -> None:
    """For the program's own files, whose folder may not exist yet."""
    make_folder(path.parent)
    write_bytes(path, data)


def exists(path: Path) -> bool:
    """False, where Path.exists would raise, for a place that the user may not look into."""
    return os.path.exists(path)  # noqa: PTH110


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{path} could not be deleted: {error.strerror}.") from error


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@dataclass(frozen=True)
class SavedFile:
    """A puzzle's file, and its fingerprint when it was last read or written."""

    path: Path
    fingerprint: str

    def has_changed(self) -> bool:
        if not exists(self.path):
            return False
        try:
            return fingerprint(read_bytes(self.path, MAX_PUZZLE_BYTES)) != self.fingerprint
        except UserError:
            return True  # it was readable when it was opened, so something has happened to it
