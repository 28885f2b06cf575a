"""Anki's "Notes in plain text", whose first lines say how to read the rest."""

import re

from editor.files.lists.report import ReadingLog
from editor.files.lists.table import Row, Table
from editor.files.text import split_cells
from editor.model.letters import tidy_text
from editor.model.translation import tr

_SETTING = re.compile(r"#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)")
_SEPARATORS = {"comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr)\b[^<>]*>", re.IGNORECASE)
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")


def is_anki(lines: list[str]) -> bool:
    return bool(lines and _SETTING.match(lines[0]))


def anki_table(lines: list[str], log: ReadingLog) -> Table:
    import html

    settings = {match[1]: match[2].strip() for line in lines if (match := _SETTING.match(line))}
    notes = [line for line in lines if not _SETTING.match(line)]
    name = settings.get("separator", "").lower()
    separator = name if name in _SEPARATORS.values() else _SEPARATORS.get(name, "\t")
    bookkeeping = {number for key, number in settings.items() if key.endswith(" column")}
    rows = []
    for note in notes:
        cells = split_cells(note, separator)
        fields = [field for k, field in enumerate(cells, 1) if str(k) not in bookkeeping]
        if settings.get("html") != "false":
            fields = [html.unescape(_MARKUP.sub("", _BREAK.sub(" ", field))) for field in fields]
        fields = [tidy_text(_SOUND.sub("", field)) for field in fields]
        if any(fields):
            rows += _cards(fields)
    log.how.append(tr("an Anki export"))
    return Table(rows, paired=True)


def _cards(fields: list[str]) -> list[Row]:
    """A gap-fill note gives its hidden word, with the sentence as the clue."""
    if hidden := _CLOZE.findall(fields[0]):
        sentence = _CLOZE.sub("____", fields[0])
        return [Row((word, sentence)) for word in hidden]
    return [Row(tuple(fields))]
