"""The author's own shapes, a file each so that damage to one costs no other."""

from pathlib import Path

import msgspec

from editor.files.disk import fingerprint, read_bytes, remove, write_own
from editor.model.errors import UserError
from editor.model.mask import Stencil


def save_shape(folder: Path, stencil: Stencil) -> None:
    """It replaces a shape of the same name."""
    write_own(_path(folder, stencil.name), msgspec.json.encode(stencil))


def delete_shape(folder: Path, name: str) -> None:
    remove(_path(folder, name))


def load_shapes(folder: Path) -> tuple[list[Stencil], list[Path]]:
    """The shapes by name, and the files that could not be read."""
    shapes, damaged = [], []
    for path in folder.glob("*.json"):
        try:
            shapes.append(msgspec.json.decode(read_bytes(path), type=Stencil))
        except (UserError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            damaged.append(path)
    return sorted(shapes, key=lambda shape: shape.name.casefold()), damaged


def _path(folder: Path, name: str) -> Path:
    # A name may hold characters that no file name can.
    return folder / f"{fingerprint(name.casefold().encode())[:16]}.json"
