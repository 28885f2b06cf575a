"""Bytes to text, and text to cells and back."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from editor.files.disk import read_bytes
from editor.model.errors import UserError
from editor.model.phrases import quoted

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western European (Windows)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European (Windows)",
    "cp1257": "Baltic (Windows)",
    "cp1254": "Turkish (Windows)",
    "cp1258": "Vietnamese (Windows)",
    "cp1251": "Cyrillic (Windows)",
    "koi8-r": "Cyrillic (KOI8)",
    "cp1253": "Greek (Windows)",
    "cp1255": "Hebrew (Windows)",
    "cp1256": "Arabic (Windows)",
    "cp874": "Thai (Windows)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (Windows)",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
}
_COMMONEST = "Windows-1252"
_RARE_ON_A_MAC = ("mac-latin2", "mac-turkish", "mac-iceland", "mac-greek", "mac-cyrillic")
_NEAR_TIE = 0.6


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the name of the encoding that it was read in."""
    name = encoding or _likeliest(data)
    if name is None:
        raise UserError("This file does not hold plain text. Copy its text and paste that instead.")
    try:
        text = data.decode(name)
    except (UnicodeError, LookupError) as error:
        raise UserError(
            f"This file cannot be read as {ENCODINGS.get(name, name)}. "
            "Choose another encoding, or save it again as UTF-8."
        ) from error
    return text.removeprefix("\ufeff"), codecs.lookup(name).name.removesuffix("-sig")


def _likeliest(data: bytes) -> str | None:
    """A few names hold too little to tell “Ibáñez” from “Ibáńez”, so the commonest wins a tie."""
    import chardet

    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        encoding_era=chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC,
        exclude_encodings=_RARE_ON_A_MAC,
        prefer_superset=True,
    )
    near = [
        g["encoding"] for g in guesses if g["confidence"] >= _NEAR_TIE * guesses[0]["confidence"]
    ]
    return _COMMONEST if _COMMONEST in near else guesses[0]["encoding"]


def encoding_doubts(guessed: str, texts: Iterable[str]) -> tuple[str, ...]:
    """A word to check, unless the encoding is Unicode or the texts read alike in any."""
    accented = next((text for text in texts if not text.isascii()), None)
    if not guessed or guessed.startswith("utf") or not accented:
        return ()
    return (
        f"The letters were read as {ENCODINGS.get(guessed, guessed)}. "
        f"If {quoted(accented)} looks wrong, choose another encoding or save as UTF-8.",
    )


def read_text(path: Path) -> str:
    return decode(read_bytes(path))[0]


def split_cells(line: str, delimiter: str) -> list[str]:
    """As a spreadsheet would, unless the quotation marks are only punctuation."""
    # Spaces after a closing quotation mark would make the strict reader give up.
    trimmed = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', line)
    try:
        return next(csv.reader([trimmed], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(delimiter)


def tabbed(rows: Iterable[Sequence[str]]) -> str:
    """Cells as a spreadsheet would copy them, so that one reader serves files and pasted text."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    for row in rows:
        cells = [" ".join(cell.split()) for cell in row]
        writer.writerow([] if cells == [""] else cells)  # the writer would put "" for that
    return out.getvalue()
