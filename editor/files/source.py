"""The text of a word list, a class list or a grid, whatever kind of file holds it."""

import re
from pathlib import Path
from typing import NamedTuple

from editor.files.disk import read_bytes
from editor.files.text import decode
from editor.model.errors import UserError
from editor.model.translation import tr, tr_later

SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".ods", ".docx")
_PICTURE = (
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0|RIFF....WEBP|II\*\0|MM\0\*|\0\0\0.ftyp(hei|avi)"
)
# By their first bytes, since a file's name may be wrong.
_REFUSALS = {
    rb"%PDF-": tr_later(
        "This file is a PDF, not a word list. Open it, copy the words and paste them."
    ),
    _PICTURE: tr_later(
        "This file is a picture, not a word list. Type the words, or paste them as text."
    ),
    rb"\xd0\xcf\x11\xe0": tr_later(
        "This file is an old Word or Excel file, or one with a password. "
        "Save it as .docx or .xlsx with no password, or copy the words and paste them."
    ),
    rb"\{\\rtf": tr_later(
        "This file is in Rich Text Format. "
        "Save it as .docx or .txt, or copy the words and paste them."
    ),
}


class Source(NamedTuple):
    """Pasted text, a text file, a Word document, or one sheet of a workbook."""

    text: str
    encoding: str = ""  # only a text file has one
    delimiter: str = ""  # what the kind of file suggests: a comma for CSV, a tab for a workbook
    sheet: str = ""
    dates: tuple[str, ...] = ()  # cells that a spreadsheet may have turned into dates unasked


def open_sources(path: Path, encoding: str | None = None) -> list[Source]:
    """One for each filled sheet of a workbook, and otherwise just one."""
    data = read_bytes(path)
    for signature, refusal in _REFUSALS.items():
        if re.match(signature, data, re.DOTALL):
            raise UserError(tr(refusal))
    if not data.startswith(b"PK\x03\x04"):
        return [Source(*decode(data, encoding), "," if path.suffix.lower() == ".csv" else "")]
    from editor.files.office.archive import unpack

    parts = unpack(data)
    if any(name.startswith("word/") for name in parts):
        from editor.files.office.word_document import document_text

        return [Source(document_text(parts))]
    if "xl/workbook.xml" in parts or b"spreadsheet" in parts.get("mimetype", b""):
        from editor.files.office.workbook import sheets_of

        sheets = [Source(s.text, "", "\t", s.name, s.dates) for s in sheets_of(parts)]
        return sheets or [Source("")]
    raise UserError(
        tr(
            "This file is not a .docx, .xlsx, .ods or text file. Open it, copy the words "
            "and paste them."
        )
    )


def refuse_code(text: str) -> None:
    """Text that programs write for each other would read as a list of nonsense."""
    start = text.lstrip()[:2000]
    if re.match(r'\{\s*"|\[\s*[{\["]', start):
        if re.search(r'"format"\s*:\s*"wordsearch"', start):
            raise UserError(tr("This is a saved puzzle, not a word list. Open it as a puzzle."))
        raise UserError(tr("This is JSON data, not a word list. Put one word on each line."))
    if re.match(r"<(!doctype|html|\?xml|svg)[\s>]", start, re.IGNORECASE):
        raise UserError(
            tr(
                "This is a web page or a drawing, not a word list. Open it, copy the words "
                "and paste them."
            )
        )
