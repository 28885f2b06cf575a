"""Taking the numbers, bullets and heading signs off the front of lines."""

import re
from dataclasses import dataclass
from itertools import pairwise

from editor.files.lists.report import Report

# Word's bullets arrive as private characters of the Symbol font, or as "o", "§" or "Ø" and a tab.
_BULLET = re.compile(
    r"\s*(?:[•·∙●○◦▪▫■□☐☑✓✔➢➤►▶→⇒◆◇❖★☆‣⁃・\uf000-\uf0ff]|[-–—*+>](?=\s)|[o§Øüv?](?=\t))\s*"
    r"(?:\[[ x]\]\s+)?"
)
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


def unmarked(lines: list[str], report: Report) -> list[Line]:
    lines = _one_number_a_line(lines)
    styles = _styles(lines)
    ends = [next((m.end() for s in styles if (m := s.match(line))), 0) for line in lines]
    first = next((k for k, end in enumerate(ends) if end), 0)
    above = sum(bool(line.strip()) and not _HEADING.match(line) for line in lines[:first])
    marked = sum(map(bool, ends))
    titled = above <= _MOST_TITLE_LINES and above < marked
    if marked:
        report.how.append("numbers or bullets left off")
    result = []
    for k, (line, end) in enumerate(zip(lines, ends, strict=True)):
        if heading := _HEADING.match(line):
            result.append(Line(line[heading.end() :], heading=True))
        else:
            result.append(Line(line[end:], heading=titled and k < first))
    return result


def _styles(lines: list[str]) -> list[re.Pattern[str]]:
    """A style counts only if the list is written in it: "T. rex" and "3 little pigs" stay whole."""
    written = [line for line in lines if line.strip()]

    def found(pattern: re.Pattern[str]) -> list[str]:
        return [match[1].lower() for line in written if (match := pattern.match(line))]

    styles = []
    if any(_BULLET.match(line) and "\t" not in line[1:2] for line in written) or (
        2 * sum(bool(_BULLET.match(line)) for line in written) >= len(written)
    ):
        styles.append(_BULLET)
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
    crowded = [bool(_NUMBER.match(line) and _LATER_NUMBER.search(line)) for line in lines]
    if 2 * sum(crowded) < sum(bool(_NUMBER.match(line)) for line in lines):
        return lines
    return [
        piece.rstrip(" \t,;") if several else piece
        for line, several in zip(lines, crowded, strict=True)
        for piece in (_LATER_NUMBER.sub(r"\n\g<0>", line) if several else line).split("\n")
    ]
