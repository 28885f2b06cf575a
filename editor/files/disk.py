"""Reading and writing whole files, with failures put in plain words."""

import errno
import os
import re
import sys
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from editor.model.errors import UserError
from editor.model.limits import MAX_FILE_BYTES, MAX_PUZZLE_BYTES
from editor.model.phrases import quoted
from editor.model.translation import tr

_FORBIDDEN_ON_WINDOWS = '<>:"|?*'
_DEVICES_ON_WINDOWS = r"(?i)(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$)"


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(
            tr(
                "{name} could not be opened: {cause}. "
                "Check its name and folder, and that you may read it.",
                name=quoted(path.name),
                cause=_clause(error.strerror),
            )
        ) from error
    if len(data) > limit:
        raise UserError(
            tr(
                "{name} is over the limit of {limit} MB. "
                "Check that it is the right file, or split it.",
                name=quoted(path.name),
                limit=limit // 1_000_000,
            )
        )
    return data


def write_bytes(path: Path, data: bytes) -> None:
    """Replace the file in one step, or leave it as it was."""
    _check_name(path)
    try:
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        name = quoted(path.name)
        if not os.path.isdir(path.parent):  # noqa: PTH112
            raise UserError(
                tr(
                    "{name} could not be saved: its folder does not exist. Choose another folder.",
                    name=name,
                )
            ) from error
        raise UserError(
            tr(
                "{name} could not be saved: {cause}. If another program has it open, close that; "
                "if the disk is full or the folder is read-only, choose another place.",
                name=name,
                cause=_clause(error.strerror),
            )
        ) from error


def _replace(target: Path, data: bytes) -> None:
    """QSaveFile does the same, but loading Qt would add a fifth to a command's time."""
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.parent / f".{os.urandom(6).hex()}.part"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _check_name(path: Path) -> None:
    """Windows would not say what is wrong, and after a colon it would hide the data in a stream."""
    if sys.platform != "win32":
        return
    whole = PureWindowsPath(path)
    for name in whole.relative_to(whole.anchor).parts:
        if forbidden := next((each for each in name if each in _FORBIDDEN_ON_WINDOWS), None):
            raise UserError(
                tr(
                    "{name} could not be saved: Windows does not allow {character} in a name. "
                    "Choose a name without it.",
                    name=quoted(name),
                    character=quoted(forbidden),
                )
            )
        if re.match(_DEVICES_ON_WINDOWS, name):
            raise UserError(
                tr(
                    "{name} could not be saved: Windows keeps that name for a device. "
                    "Choose another name.",
                    name=quoted(name),
                )
            )


def _clause(cause: str | None) -> str:
    """Windows ends its reasons with a full stop, and other systems do not."""
    return (cause or "").strip().removesuffix(".")


def make_folder(folder: Path) -> None:
    _check_name(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(
            tr(
                "The folder {folder} could not be made: {cause}.",
                folder=folder,
                cause=_clause(error.strerror),
            )
        ) from error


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
        raise UserError(
            tr("{path} could not be deleted: {cause}.", path=path, cause=_clause(error.strerror))
        ) from error


def fingerprint(data: bytes) -> str:
    import hashlib

    return hashlib.sha256(data).hexdigest()


class SavedFile(NamedTuple):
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
