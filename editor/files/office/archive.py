"""Opening the zip that an .xlsx, .ods or .docx is, without being swamped by what it holds."""

import io
import zipfile
import zlib

from editor.model.errors import UserError
from editor.model.translation import grouped, tr

_MAX_UNPACKED_BYTES = 20_000_000
_MAX_ELEMENTS = 400_000
_MAX_PARTS = 2_000
_OFFICE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

Parts = dict[str, bytes]


def damaged() -> UserError:
    return UserError(
        tr(
            "This file is damaged or protected by a password. Open it and save it again, "
            "or copy the words and paste them."
        )
    )


def unpack(data: bytes) -> Parts:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > _MAX_UNPACKED_BYTES:
                raise _too_large(tr("{size} MB", size=_MAX_UNPACKED_BYTES // 1_000_000))
            if len(members) > _MAX_PARTS:
                raise _too_large(tr("{limit} parts", limit=grouped(_MAX_PARTS)))
            parts = {member.filename: _read(archive, member) for member in members}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise damaged() from error
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > _MAX_ELEMENTS:
        raise _too_large(tr("{limit} pieces of text and formatting", limit=grouped(_MAX_ELEMENTS)))
    return parts


def repack(parts: Parts) -> io.BytesIO:
    """A fresh zip for a library to open. The original could lie about the sizes of its parts."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(zipfile.ZipInfo(name), part)
    packed.seek(0)
    return packed


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in _OFFICE_METHODS or not member.filename:
        raise damaged()
    with archive.open(member) as part:
        return part.read(member.file_size)


def _too_large(limit: str) -> UserError:
    return UserError(
        tr(
            "Unpacked, this file is over the limit of {limit}. Copy the words into a new "
            "file, or paste them.",
            limit=limit,
        )
    )
