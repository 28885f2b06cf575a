"""From text to lines, with the numbers, bullets and other marks at their fronts set aside."""

import re
from itertools import pairwise
from typing import NamedTuple

from editor.files.lists.labels import Label, label_of, names_a_list
from editor.files.lists.report import ReadingLog, Skip
from editor.files.lists.table import MAX_CELLS, MAX_ROWS, most, too_many_words
from editor.model.translation import tr

_EMPTY_ROWS = re.compile(r"\n(?:[ \t,;]*+\n)++")
_NOISE = re.compile(r"\0|\x1b\[[\d;]*m")  # padding, and a terminal's colours
_QUOTED_CELL = re.compile(r'(?<![^\n\t,;]) ?"(?:[^"\t]++|"")*+"(?= *(?:[\n\t,;]|$))')
_LONGEST_LINE = 400_000
# An empty row of a spreadsheet, or the rule or fence of a Markdown table or block.
_LAYOUT = re.compile(r'[\s,;"]*|[\s:-]*\|[\s|:-]*|\s*(?:```|~~~)\w*\s*')
_UNDER_A_HEADER = re.compile(r"(?=.*\|)[ |:]*-[ |:-]*")  # in a Markdown table
_RULE = re.compile(r'[\s,;|:="_*-]+')
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|`)(?=[^\s*_])([^*_`\t]+)(?<!\s)\1(?![\w*])")
_LINK = re.compile(r"\[([^\[\]]+)\]\((?:https?:|[#./])[^()\s]*\)")

# Word's bullets arrive as private characters of the Symbol font, or as "o", "§" or "Ø" and a tab.
_BULLET = re.compile(
    r"\s*([•·∙●○◦▪▫■□☐☑✓✔➢➤►▶→⇒◆◇❖★☆‣⁃・\uf000-\uf0ff]|[-–—*+>](?=\s))\s*(?:\[[ x]\]\s+)?"
)
_LETTER_BULLET = re.compile(r"\s*([o§Øüv?])\t\s*")
_NUMBER = re.compile(r"\s*[(#]?(\d{1,5})(?:\.?\)|\.(?!\d)|[．、])\s*(?![\s,;])")
_BARE_NUMBER = re.compile(r"\s*#?(\d{1,5})(?: [-–]|[-:])? +(?=[^\W\d])(?!(?:[xX]|times|plus) *\d)")
_LETTER = re.compile(r"\s*\(?([a-z]|[ivx]{2,5})[.)]\s+", re.IGNORECASE)
_LATER_NUMBER = re.compile(r"(?<=[\s,;])\d{1,4}[.)]\s+(?=\S)")
_MARKDOWN_HEADING = re.compile(r"(#{1,6}) +(?![ ,;|])(.*)")
_SYMBOLS = re.compile(r"\s*([%@~!:](?= )|[=*#~%+<>/-]{2,}) *(\w.*)")  # "% Kitchen", "== Pets =="
_ATTACHED_SYMBOL = re.compile(r"[\[<{#@%](?=\w)")  # "[Kitchen]": kept, as it may be in the word
_MOST_TITLE_LINES = 2
DEFINITION = ":"  # Markdown's mark for the line under a term
HEADER = "|"
_NUMBERED = "1"


class Line(NamedTuple):
    """A line of the list, with the mark at its front set aside."""

    text: str  # empty for a gap
    mark: str = ""  # its bullet or other sign, after a space if it is indented
    heading: bool = False


def raw_lines(text: str) -> list[str]:
    """Runs of empty rows become one, so that they do not count towards the limits."""
    text = "\n".join(_NOISE.sub("", text).replace("\xa0", " ").splitlines())
    text = _EMPTY_ROWS.sub("\n\n", text).strip("\n")
    if sum(map(text.count, '\t,;|，、،•·"')) > 2 * MAX_CELLS:
        raise too_many_words()
    if _QUOTED_CELL.fullmatch(text):
        text = text.strip(' "')  # a whole list typed into one cell
    lines = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text).split("\n")
    if len(lines) - lines.count("") > MAX_ROWS or max(map(len, lines)) > _LONGEST_LINE:
        raise too_many_words()
    return lines


def marked_lines(raw: list[str], log: ReadingLog) -> list[Line]:
    texts = _one_number_a_line([_without_layout(text, log) for text in raw])
    styles = _list_styles(texts)
    # In a table, a tab at the front is an empty cell.
    indents = (" ",) if any("\t" in text.strip() for text in texts) else (" ", "\t")
    lines = [_line(text, styles, text.startswith(indents)) for text in texts]
    headers = {text for text, below in pairwise(raw) if _UNDER_A_HEADER.fullmatch(below)}
    lines = [x._replace(mark=HEADER) if x.text and x.text in headers else x for x in lines]
    listed = [k for k, text in enumerate(texts) if any(style.match(text) for style in styles)]
    if listed:
        log.how.append(tr("numbers or bullets left off"))
        above = [x for x in lines[: listed[0]] if x.text and not x.heading]
        loose = sum(bool(x.text) and not x.heading for x in lines) - len(listed)
        is_title = len(above) <= _MOST_TITLE_LINES and loose < len(listed)
        lines[: listed[0]] = [
            x._replace(text=_without_number_label(x.text), heading=x.heading or is_title)
            for x in lines[: listed[0]]
        ]
    if most([line.heading for line in lines if line.text]):
        return [line._replace(heading=line.mark == "#") for line in lines]
    return lines


def typical(lines: list[Line]) -> list[str]:
    """The lines that show how the list is written: a title has punctuation of its own."""
    texts = [line.text for line in lines if line.text and not line.heading]
    return [text for text in texts if not is_title(text)] or texts


def is_title(text: str) -> bool:
    plain = text.strip(" ,;\t")
    return plain.endswith(":") or (names_a_list(plain) and not re.search(r"[\t;|]|,\S", plain))


def _without_layout(text: str, log: ReadingLog) -> str:
    if _LAYOUT.fullmatch(text):
        return ""
    if _RULE.fullmatch(text):
        log.skip(text.strip(' \t,;"'), Skip.NO_WORD)
        return ""
    return _LINK.sub(r"\1", text)


def _line(text: str, styles: list[re.Pattern[str]], indented: bool) -> Line:
    indent = " " if indented else ""
    if heading := _MARKDOWN_HEADING.match(text):
        return Line(_plain(heading[2]), heading[1], heading=True)
    for style in styles:
        if found := style.match(text):
            # Numbers are often indented only to line them up.
            is_number = style in (_NUMBER, _BARE_NUMBER)
            mark = _NUMBERED if is_number else indent + ("a" if style is _LETTER else found[1])
            return Line(_plain(text[found.end() :]), mark)
    opening = _EMPHASIS.match(text)
    if opening and opening.end() == len(text.rstrip()):
        return Line(opening[2], opening[1])
    if not opening and (found := _SYMBOLS.match(text)):
        words = found[2].rstrip(f" {found[1]}") if len(found[1]) > 1 else found[2]
        return Line(_plain(words), found[1], heading=found[1] != DEFINITION)
    attached = _ATTACHED_SYMBOL.match(text)
    return Line(_plain(text), attached[0] if attached else indent)


def _plain(text: str) -> str:
    """Without Markdown's emphasis. A bold opening may be a term, so wide spaces follow it."""
    return _EMPHASIS.sub(lambda found: found[2] + (" " if _is_term(found) else ""), text)


def _is_term(emphasis: re.Match[str]) -> bool:
    return emphasis.start() == 0 and emphasis.string[emphasis.end() :].startswith(" ")


def _without_number_label(text: str) -> str:
    """When the numbers go, so must the header above them, or the columns would not line up."""
    label, tab, rest = text.partition("\t")
    return rest if tab and (not label or label_of(label) is Label.NUMBER) else text


def _list_styles(texts: list[str]) -> list[re.Pattern[str]]:
    """A style counts only if the list is written in it: "T. rex" and "3 little pigs" stay whole."""
    written = [text for text in texts if text.strip()]

    def found(pattern: re.Pattern[str]) -> list[str]:
        return [match[1].lower() for text in written if (match := pattern.match(text))]

    styles = [_BULLET]
    if len(found(_LETTER_BULLET)) > 1 or found(_BULLET):
        styles.append(_LETTER_BULLET)
    if len(found(_NUMBER)) >= min(2, len(written)):
        styles.append(_NUMBER)
    bare = [int(number) for number in found(_BARE_NUMBER)]
    if len(bare) > 2 and bare[0] == 1 and all(b in (a + 1, 1) for a, b in pairwise(bare)):
        styles.append(_BARE_NUMBER)
    if found(_LETTER)[:2] in (["a", "b"], ["i", "ii"]):
        styles.append(_LETTER)
    return styles


def _one_number_a_line(texts: list[str]) -> list[str]:
    """Undo "1. cat  2. dog", as a list set in columns is copied."""
    split = []
    for text in texts:
        if _NUMBER.match(text) and _LATER_NUMBER.search(text.lstrip()):
            split += [x.rstrip(" \t,;") for x in _LATER_NUMBER.sub(r"\n\g<0>", text).split("\n")]
        else:
            split.append(text)
    # A clue can hold "in 1066. The", but then the numbers do not run on without a gap.
    numbers = sorted(int(match[1]) for text in split if (match := _NUMBER.match(text)))
    if any(b != a + 1 for a, b in pairwise(numbers)):
        return texts
    if len(numbers) > MAX_ROWS:
        raise too_many_words()
    return split
