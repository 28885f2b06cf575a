"""One column of a list, and what its cells have in common."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean

from editor.files.lists.cells import (
    CellKind,
    is_form_of,
    is_pinyin,
    kind_of,
    script_in,
)
from editor.files.lists.labels import Label, label_of
from editor.files.lists.table import (
    most,
    sample,
)
from editor.model.limits import MAX_WORDS

_ASIDE = re.compile(r" \([^()]*\)| / .*")


@dataclass(frozen=True)
class Column:
    """One column of a list's rows, and what its cells have in common."""

    position: int  # in a row's cells
    header: str
    cells: dict[int, str]  # the filled ones, by row

    @cached_property
    def values(self) -> list[str]:
        return list(self.cells.values())

    @property
    def name(self) -> str:
        return self.header or ", ".join(self.values[:2]) + ("…" if len(self.values) > 2 else "")

    @cached_property
    def label(self) -> Label | None:
        return label_of(self.header) if self.header else None

    @cached_property
    def kind(self) -> CellKind:
        """That of most of its cells."""
        kind, count = Counter(map(kind_of, sample(self.values))).most_common(1)[0]
        return kind if 2 * count > len(sample(self.values)) else CellKind.TEXT

    @cached_property
    def script(self) -> str:
        return Counter(map(script_in, sample(self.values))).most_common(1)[0][0]

    @cached_property
    def wordiness(self) -> float:
        """How many words a cell has, on average, without its notes and second forms."""
        return fmean(len(_ASIDE.sub("", value).split()) for value in self.values)

    @property
    def is_numbering(self) -> bool:
        numbers = [value.rstrip(".)") for value in self.values]
        if self.label is Label.WORD or not all(n.isdecimal() and len(n) < 6 for n in numbers):
            return False
        if int(numbers[0]) >= MAX_WORDS:
            return False  # years, most likely
        steps = [int(b) - int(a) for a, b in pairwise(numbers)]
        return 2 * steps.count(1) > len(steps) or (int(numbers[0]) == 1 and 1 in steps)

    @cached_property
    def is_category(self) -> bool:
        """Such as a week or a part of speech, the same for many words."""
        is_articles = self.kind is CellKind.NOTE and all(
            len(v) < 4 and v.isalpha() for v in self.values
        )
        return is_articles or (
            len(self.values) > 3 and 2 * len(set(self.values)) <= len(self.values)
        )

    def is_about(self, words: "Column") -> bool:
        """Whether it only says more of each word: its grammar, its sound or its plural."""
        if self.kind is CellKind.NOTE or self.label in (Label.PRONUNCIATION, Label.FORM):
            return True
        if words.script == "CJK" and most([is_pinyin(value) for value in sample(self.values)]):
            return True
        rows = sample([row for row in self.cells if row in words.cells])
        return self.label is None and most(
            [is_form_of(words.cells[k], self.cells[k]) for k in rows]
        )
