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
from editor.model.translation import tr, tr_later

ENCODINGS = {
    "utf-8": tr_later("Unicode (UTF-8)"),
    "utf-16": tr_later("Unicode (UTF-16)"),
    "cp1252": tr_later("Western European (Windows)"),
    "mac-roman": tr_later("Western European (Mac)"),
    "cp850": tr_later("Western European (DOS)"),
    "cp1250": tr_later("Central European (Windows)"),
    "cp1257": tr_later("Baltic (Windows)"),
    "cp1254": tr_later("Turkish (Windows)"),
    "cp1258": tr_later("Vietnamese (Windows)"),
    "cp1251": tr_later("Cyrillic (Windows)"),
    "koi8-r": tr_later("Cyrillic (KOI8)"),
    "cp1253": tr_later("Greek (Windows)"),
    "cp1255": tr_later("Hebrew (Windows)"),
    "cp1256": tr_later("Arabic (Windows)"),
    "cp874": tr_later("Thai (Windows)"),
    "cp932": tr_later("Japanese (Shift JIS)"),
    "cp949": tr_later("Korean (Windows)"),
    "gb18030": tr_later("Chinese, simplified"),
    "cp950": tr_later("Chinese, traditional"),
}
_COMMONEST = "Windows-1252"
_RARE_ON_A_MAC = ("mac-latin2", "mac-turkish", "mac-iceland", "mac-greek", "mac-cyrillic")
_NEAR_TIE = 0.6
_CONTROL = re.compile(rb"[^\t\r\n -~\x80-\xff]")


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the name of the encoding that it was read in."""
    name = encoding or _likeliest(data)
    if name is None:
        raise UserError(
            tr("This file does not hold plain text. Copy its text and paste that instead.")
        )
    try:
        text = data.decode(name)
    except (UnicodeError, LookupError) as error:
        raise UserError(
            tr(
                "This file cannot be read as {encoding}. Choose another encoding, or save it "
                "again as UTF-8.",
                encoding=tr(ENCODINGS.get(name, name)),
            )
        ) from error
    return text.removeprefix("\ufeff"), codecs.lookup(name).name.removesuffix("-sig")


def _likeliest(data: bytes) -> str | None:
    """A few names hold too little to tell “Ibáñez” from “Ibáńez”, so the commonest wins a tie."""
    is_utf8 = data.decode(errors="ignore").encode() == data
    if data and is_utf8 and not _CONTROL.search(data):
        return _COMMONEST if data.isascii() else "utf-8"  # as the slow detector would say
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
        tr(
            "The letters were read as {encoding}. If {accented} looks wrong, choose "
            "another encoding or save as UTF-8.",
            encoding=tr(ENCODINGS.get(guessed, guessed)),
            accented=quoted(accented),
        ),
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
