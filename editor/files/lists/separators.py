"""Working out what stands between the cells of a line."""

import re
from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True)
class Separator:
    name: str
    pattern: re.Pattern[str]
    delimiter: str = ""  # set if it follows the quoting rules of CSV
    paired: bool = False  # it comes once, between a word and its clue
    in_words: bool = False  # an entry may hold it, so a few sightings prove nothing


TAB = Separator("tabs", re.compile(r"\t"), "\t")
BAR = Separator("bars", re.compile(r"\|"), "|")
SEMICOLON = Separator("semicolons", re.compile(";"), ";", in_words=True)
COMMA = Separator("commas", re.compile(","), ",", in_words=True)
COLON = Separator("colons", re.compile(r"(?<!\d):|:(?!\d)|："), paired=True)
BRACKETS = Separator("brackets", re.compile(r" \((?=[^()]*\)$)"), paired=True, in_words=True)
SPACES = Separator("wide spaces", re.compile(r"\s{2,}"), in_words=True)
DASH = Separator(
    "dashes", re.compile(r"\s(?:--?|–|->|→)\s|(?<=\w)[-–] (?!and |und )|—"), paired=True
)
EQUALS = Separator("equals signs", re.compile("=>?"), paired=True)
_OTHER_COMMAS = Separator("commas", re.compile("[，、،]"))
_DOTS = Separator("bullets", re.compile("•| · "))
# In order of preference.
SEPARATORS = (
    TAB,
    BAR,
    SEMICOLON,
    COLON,
    DASH,
    EQUALS,
    COMMA,
    _OTHER_COMMAS,
    _DOTS,
    BRACKETS,
    SPACES,
)
_QUOTED = re.compile(r'"[^"]*"')
_NUMBER_WITH_COMMAS = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?")
_ENOUGH_TO_TELL = 300


def separator_of(lines: list[str]) -> Separator | None:
    """A separator scores for each line that it is in, and again where it comes first."""
    samples = [_QUOTED.sub("q", line[:_ENOUGH_TO_TELL]).strip(" \xa0") for line in lines]
    seen: Counter[Separator] = Counter()
    first: Counter[Separator] = Counter()
    for sample in samples:
        if _NUMBER_WITH_COMMAS.fullmatch(sample):
            continue
        starts = {s: m.start() for s in SEPARATORS if (m := s.pattern.search(sample.strip()))}
        if len(starts) > 1:
            starts.pop(SPACES, None)  # beside any other separator they are only padding
            starts.pop(BRACKETS, None)
        seen.update(starts.keys())
        if starts:
            first[TAB if TAB in starts else min(starts, key=starts.__getitem__)] += 1

    def credible(separator: Separator) -> bool:
        if not separator.in_words:
            return seen[separator] > 0
        runs = separator.delimiter and any(s.count(separator.delimiter) > 1 for s in samples)
        return seen[separator] > (0 if runs else len(samples) / 2)

    best = max(filter(credible, SEPARATORS), key=lambda s: seen[s] + first[s], default=None)
    return best or (TAB if any("\t" in sample for sample in samples) else None)
