"""From a file's bytes to text, going by what it holds and not by its name."""

import re
from dataclasses import dataclass

from editor.files.lists.archive import unpack
from editor.files.lists.report import ReadingLog
from editor.files.text import decode
from editor.model.errors import UserError

_PASTE = "Open it, copy the words and paste them."
_NOT_LISTS = {
    rb"%PDF-": f"a PDF, not a word list. {_PASTE}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0|RIFF....WEBP|II\*\0|MM\0\*|\0\0\0.ftyp(hei|avi)": (
        "a picture, not a word list. Type the words, or paste them as text."
    ),
    rb"\xd0\xcf\x11\xe0": (
        "an old Word or Excel file, or one with a password. "
        "Save it as .docx or .xlsx with no password, or copy the words and paste them."
    ),
    rb"\{\\rtf": "in Rich Text Format. Save it as .docx or .txt, or copy the words and paste them.",
}


@dataclass(frozen=True)
class Source:
    text: str
    encoding: str = ""  # none for a workbook or a Word document
    delimiter: str = ""


def source_of(data: bytes, encoding: str | None, report: ReadingLog) -> Source:
    for signature, kind in _NOT_LISTS.items():
        if re.match(signature, data, re.DOTALL):
            raise UserError(f"This file is {kind}")
    if not data.startswith(b"PK\x03\x04"):
        return Source(*decode(data, encoding))
    parts = unpack(data)
    if any(name.startswith("word/") for name in parts):
        from editor.files.lists.word_document import document_text

        return Source(document_text(parts))
    if "xl/workbook.xml" in parts or b"spreadsheet" in parts.get("mimetype", b""):
        from editor.files.lists.workbook import workbook_text

        return Source(workbook_text(parts, report), delimiter="\t")
    raise UserError(f"This file is not a .docx, .xlsx, .ods or text file. {_PASTE}")


def refuse_code(text: str) -> None:
    """Text that programs write for each other would read as a list of nonsense."""
    start = text.lstrip()[:2000]
    if re.match(r'\{\s*"|\[\s*[{\["]', start):
        if re.search(r'"format"\s*:\s*"wordsearch"', start):
            raise UserError("This is a saved puzzle, not a word list. Open it as a puzzle.")
        raise UserError("This is JSON data, not a word list. Put one word on each line.")
    if re.match(r"<(!doctype|html|\?xml|svg)[\s>]", start, re.IGNORECASE):
        raise UserError(f"This is a web page or a drawing, not a word list. {_PASTE}")
