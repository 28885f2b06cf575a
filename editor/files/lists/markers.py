"""Taking the numbers, bullets and heading signs off the front of lines."""

import re
from dataclasses import dataclass
from itertools import pairwise

from editor.files.lists.labels import Label, label_of
from editor.files.lists.report import ReadingLog
from editor.files.lists.table import MAX_ROWS, too_many_words
from editor.model.phrases import named

# Word's bullets arrive as private characters of the Symbol font, or as "o", "§" or "Ø" and a tab.
_BULLET = re.compile(
    r"\s*(?:[•·∙●○◦▪▫■□☐☑✓✔➢➤►▶→⇒◆◇❖★☆‣⁃・\uf000-\uf0ff]|[-–—*+>](?=\s))\s*(?:\[[ x]\]\s+)?"
)
_LETTER_BULLET = re.compile(r"\s*([o§Øüv?])\t\s*")
_NUMBER = re.compile(r"\s*[(#]?(\d{1,4})(?:\.?\)|\.(?!\d)|[．、])\s*(?![\s,;])")
_BARE_NUMBER = re.compile(r"\s*#?(\d{1,4})(?: [-–]|[-:])? +(?=[^\W\d])")
_LETTER = re.compile(r"\s*\(?([a-z]|[ivx]{2,5})[.)]\s+", re.IGNORECASE)
_LATER_NUMBER = re.compile(r"(?<=[\s,;])\d{1,4}[.)]\s+(?=\S)")
_HEADING = re.compile(r"#{1,6} +(?![ ,;|])")
_MOST_TITLE_LINES = 2


@dataclass(frozen=True)
class Line:
    text: str
    heading: bool = False


def unmarked(lines: list[str], report: ReadingLog) -> list[Line]:
    lines = _one_number_a_line(lines)
    styles = _styles(lines)
    ends = [next((m.end() for s in styles if (m := s.match(line))), 0) for line in lines]
    first = next((k for k, end in enumerate(ends) if end), 0)
    above = sum(bool(line.strip()) and not _HEADING.match(line) for line in lines[:first])
    marked = sum(map(bool, ends))
    titled = above <= _MOST_TITLE_LINES and above < marked
    if marked:
        report.how.append("numbers or bullets left off")
        _doubt_unmarked(
            [x for x, end in zip(lines, ends, strict=True) if not end][first:], marked, report
        )
    result = []
    for k, (line, end) in enumerate(zip(lines, ends, strict=True)):
        if heading := _HEADING.match(line):
            result.append(Line(line[heading.end() :], heading=True))
        elif k < first:
            result.append(Line(_without_number_label(line), heading=titled))
        else:
            result.append(Line(line[end:]))
    return result


def _doubt_unmarked(lines: list[str], marked: int, report: ReadingLog) -> None:
    """Such a line may be the end of the one above, or a heading."""
    loose = [line.strip() for line in lines if line.strip() and not _HEADING.match(line)]
    if 0 < len(loose) < marked:
        report.doubts.append(
            f"Unlike the rest, there is no number or bullet before {named(loose, 3)}. "
            "Check that the list has only the words you want."
        )


def _without_number_label(line: str) -> str:
    """When the numbers go, so must the header above them, or the columns would not line up."""
    label, tab, rest = line.partition("\t")
    return rest if tab and (not label or label_of(label) is Label.NUMBER) else line


def _styles(lines: list[str]) -> list[re.Pattern[str]]:
    """A style counts only if the list is written in it: "T. rex" and "3 little pigs" stay whole."""
    written = [line for line in lines if line.strip()]

    def found(pattern: re.Pattern[str]) -> list[str]:
        return [match[1].lower() for line in written if (match := pattern.match(line))]

    styles = [_BULLET]
    if len(found(_LETTER_BULLET)) > 1 or any(_BULLET.match(line) for line in written):
        styles.append(_LETTER_BULLET)
    if len(found(_NUMBER)) >= min(2, len(written)):
        styles.append(_NUMBER)
    bare = [int(number) for number in found(_BARE_NUMBER)]
    if len(bare) > 2 and bare[0] == 1 and all(b in (a + 1, 1) for a, b in pairwise(bare)):
        styles.append(_BARE_NUMBER)
    if found(_LETTER)[:2] in (["a", "b"], ["i", "ii"]):
        styles.append(_LETTER)
    return styles


def _one_number_a_line(lines: list[str]) -> list[str]:
    """Undo "1. cat  2. dog", as a list set in columns is copied."""
    crowded = [bool(_NUMBER.match(line) and _LATER_NUMBER.search(line.lstrip())) for line in lines]
    split = [
        piece.rstrip(" \t,;") if several else piece
        for line, several in zip(lines, crowded, strict=True)
        for piece in (_LATER_NUMBER.sub(r"\n\g<0>", line) if several else line).split("\n")
    ]
    # A clue can hold "in 1066. The", but then the numbers do not run on without a gap.
    numbers = sorted(int(match[1]) for line in split if (match := _NUMBER.match(line)))
    if any(b != a + 1 for a, b in pairwise(numbers)):
        return lines
    if len(numbers) > MAX_ROWS:
        raise too_many_words()
    return split
