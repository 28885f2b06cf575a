"""Working out what stands between the cells of a line."""

from collections import Counter
from dataclasses import dataclass, field

import regex

from editor.files.lists.cells import ABBREVIATION, ENDING, GRAMMAR, PRONUNCIATION, is_form_of
from editor.files.lists.table import most, sample
from editor.model.patterns import pattern
from editor.model.phrases import quoted
from editor.model.translation import tr_later


@dataclass(frozen=True, eq=False)
class Separator:
    """Something that may stand between the cells of a line."""

    name: str
    pattern: regex.Pattern[str] = field(repr=False)
    delimiter: str = ""  # set if it follows the quoting rules of CSV
    paired: bool = False  # it comes once, between a word and its clue
    in_words: bool = False  # an entry may hold it, so a few sightings prove nothing
    weak: bool = False  # it is only spacing or punctuation in a line that has another separator


def _weak(name: str, source: str, paired: bool = True) -> Separator:
    return Separator(name, pattern(source), paired=paired, in_words=True, weak=True)


TAB = Separator(tr_later("tabs"), pattern(r"\t"), "\t")
BAR = Separator(tr_later("bars"), pattern(r"\|"), "|", in_words=True)
SEMICOLON = Separator(tr_later("semicolons"), pattern(";"), ";", in_words=True)
COMMA = Separator(tr_later("commas"), pattern(","), ",", in_words=True)
COLON = Separator(tr_later("colons"), pattern(r"(?<!\d):|:(?!\d)|："), paired=True)
DASH = Separator(
    tr_later("dashes"),
    pattern(r"\s(?:--?|–|->|→)\s|(?<=\w)[-–] (?!and |und )|—"),
    paired=True,
)
EQUALS = Separator(tr_later("equals signs"), pattern("=>?"), paired=True)
BRACKETS = _weak(tr_later("brackets"), r" \((?=[^()]*\)$)")
_SLASH = _weak(tr_later("slashes"), " / ", paired=False)
_NOTE = rf"(?:\[_*\]|{ABBREVIATION})"  # as `masked` leaves one
_OTHER_SCRIPT = r"[\p{L}--\p{Latin}]"
# In order of preference.
SEPARATORS = (
    TAB,
    BAR,
    SEMICOLON,
    COLON,
    DASH,
    EQUALS,
    COMMA,
    Separator(tr_later("commas"), pattern("[，、،]")),
    Separator(tr_later("bullets"), pattern("•| · ")),
    BRACKETS,
    _weak(tr_later("wide spaces"), r"\s{2,}", paired=False),
    _weak(tr_later("question marks"), r"(?<=\?) (?=\w)"),
    _weak(tr_later("the note after each word"), rf" (?<=\S {_NOTE} )(?!{_NOTE})(?=\S)"),
    _weak(
        tr_later("the change of alphabet"),
        rf"(?V1) (?:(?<={_OTHER_SCRIPT} )(?=\p{{Latin}})|(?<=\p{{Latin}} )(?={_OTHER_SCRIPT}))",
    ),
    _SLASH,
)
_INSIDE_A_CELL = pattern(
    rf"(?P<note>\({GRAMMAR}\)|\[[^\[\]\t\"]*\]|(?<= ){PRONUNCIATION}(?!\w))"
    r"|(?P<brackets>\([^()\t\"]*\))"
    rf"|, {ENDING}(?<=^[\p{{L}}’' ]+, {ENDING})(?!\w)"  # "der Hund, -e"
    r"|, (?<=^(?:der|die|das) \p{Lu}\p{L}+, )(?:e[nr]?|n|se?)(?! ?\w)"  # "die Frau, en"
    r"|^\d{1,3}(?:,\d{3})+(?:\.\d+)?$|^-?0,\d+$"
)
_QUOTED = pattern(r'"[^"]*"')
# Between two words, a run of signs that no word has: "////", "::", "~", or a row of dots.
_OWN = pattern(
    r"(?<=[\p{L}\p{M})\].!?]) *(?P<run>[\p{S}#%&*/:@\\_-]{2,}(?<!__)|[~^@#*$%>\\¦§→⇒↔]|\.{4,}) *"
    r"(?=[\w¿¡(])"
)
_ENOUGH_TO_TELL = 300


def masked(line: str) -> str:
    """With "_" over whatever belongs to one cell, such as the comma of "les devoirs (m, pl)"."""

    def cover(found: regex.Match[str]) -> str:
        inside = "_" * (len(found[0]) - 2)
        if found["note"]:
            return f"[{inside}]"
        return f"({inside})" if found["brackets"] else f"_{inside}_"

    return line if line.isalpha() else _INSIDE_A_CELL.sub(cover, line)


def cut(line: str, separator: Separator) -> list[str]:
    """The cells of a line that has no quoting rules."""
    cells, start = [], 0
    for found in separator.pattern.finditer(masked(line)):
        cells.append(line[start : found.start()])
        start = found.end()
        if separator.paired:
            break
    last = line[start:]
    return [*cells, last.removesuffix(")") if cells and separator is BRACKETS else last]


def separator_of(lines: list[str]) -> Separator | None:
    """A separator scores for each line that it is in, and again where it comes first."""
    if all(line.isalpha() for line in lines):
        return None  # the commonest list, which need not wait for the patterns to be compiled
    texts = [_QUOTED.sub("q", line[:_ENOUGH_TO_TELL]).strip(" \xa0") for line in sample(lines)]
    masks = [masked(text.strip()) for text in texts]
    candidates = [*own_separators(masks), *SEPARATORS]
    seen: Counter[Separator] = Counter()
    first: Counter[Separator] = Counter()
    for mask in masks:
        found = _in_line(mask, candidates)
        seen.update(found)
        first.update(found[:1])

    def credible(separator: Separator) -> bool:
        if not separator.in_words:
            return seen[separator] > 0
        if separator.delimiter and any(mask.count(separator.delimiter) > 1 for mask in masks):
            return True
        if 2 * seen[separator] <= len(masks):
            return False
        # "das Haus (Häuser)" and "beau / belle" are two forms of a word, not a word and its clue.
        sides = [cut(text, separator) for text in texts if separator in (BRACKETS, _SLASH)]
        return not most([is_form_of(*pair[:2]) for pair in sides if len(pair) > 1])

    best = max(filter(credible, candidates), key=lambda s: seen[s] + first[s], default=None)
    return best or (TAB if any("\t" in text for text in texts) else None)


def _in_line(mask: str, candidates: list[Separator]) -> list[Separator]:
    """The separators in a line, the likeliest first."""
    starts = {s: found.start() for s in candidates if (found := s.pattern.search(mask))}
    found_here = sorted(starts, key=lambda s: (s is not TAB, starts[s]))
    # A comma or semicolon before a space may be the punctuation of a word or a clue.
    prose = [s for s in (COMMA, SEMICOLON) if s in starts and mask[starts[s] + 1 :].startswith(" ")]
    firm = [s for s in found_here if not s.weak and s not in prose]
    if firm:
        return [
            s for s in sorted(found_here, key=lambda s: s in prose and s is COMMA) if not s.weak
        ]
    if found_here and found_here[0] in prose:
        return [s for s in found_here if not s.weak]
    return found_here


def own_separators(texts: list[str]) -> list[Separator]:
    """The run of signs, if any, that the author chose to put in most of these lines."""
    runs = [
        [
            found["run"]
            for found in _OWN.finditer(text)
            if not any(known.pattern.fullmatch(found[0]) for known in SEPARATORS)
        ]
        for text in texts
    ]
    counts = Counter(run.strip(".") or "." for found in runs for run in found[:1])
    run, lines = max(counts.items(), key=lambda item: item[1], default=("", 0))
    if lines < 2 or 2 * lines <= len(texts):
        return []
    source = r"\.{4,}" if run == "." else regex.escape(run)
    paired = all(len(found) < 2 for found in runs)
    return [Separator(quoted(run), pattern(f" *{source} *"), paired=paired)]
