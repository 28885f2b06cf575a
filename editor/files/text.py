"""Bytes to text."""

import codecs
from pathlib import Path

from editor.files.disk import read_bytes
from editor.model.errors import UserError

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


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the name of the encoding that it was read in."""
    import chardet

    era = chardet.EncodingEra.MODERN_WEB
    name = encoding or chardet.detect(data, encoding_era=era, prefer_superset=True)["encoding"]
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


def read_text(path: Path) -> str:
    return decode(read_bytes(path))[0]
