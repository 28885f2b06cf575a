"""The classes that a teacher asked this computer to remember. No other file holds a name."""

from pathlib import Path

import msgspec

from editor.files.disk import exists, read_bytes, remove, write_own
from editor.model.errors import UserError
from editor.model.handout import Pupil
from editor.model.translation import tr

Classes = dict[str, list[Pupil]]  # by the name of each


class _File(msgspec.Struct):
    classes: Classes
    version: int = 1


def load_classes(path: Path) -> Classes:
    if not exists(path):
        return {}
    try:
        return msgspec.json.decode(read_bytes(path), type=_File).classes
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise UserError(
            tr("The remembered classes cannot be read. Forget them all, and enter them again.")
        ) from error


def remember_class(path: Path, name: str, pupils: list[Pupil]) -> None:
    """The file is read afresh, as another window may have changed it."""
    _save(path, load_classes(path) | {name: pupils})


def forget_class(path: Path, name: str) -> None:
    _save(path, {other: each for other, each in load_classes(path).items() if other != name})


def forget_all(path: Path) -> None:
    remove(path)


def _save(path: Path, classes: Classes) -> None:
    if classes:
        write_own(path, msgspec.json.format(msgspec.json.encode(_File(classes))))
    else:
        forget_all(path)
