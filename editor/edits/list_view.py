"""Sorting and filtering the author's view of the list. The puzzle's own order never changes."""

import re
import unicodedata
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import Any

from editor.model.letters import dictionary_key
from editor.model.puzzle import Entry, Puzzle


class Order(Enum):
    """What the words are sorted by."""

    TYPED = auto()
    WORD = auto()
    LENGTH = auto()
    CLUE = auto()
    PLACE = auto()


class WordFilter(Enum):
    """Which words are shown."""

    ALL = auto()
    NOT_PLACED = auto()
    PINNED = auto()
    BONUS = auto()
    NO_CLUE = auto()


def in_order(puzzle: Puzzle, order: Order, backwards: bool = False) -> list[int]:
    """The entries' indices. Equals stay as they were typed."""
    entries = puzzle.entries

    def alphabetical(text: str) -> object:
        padded = re.sub(r"\d+", lambda number: number[0].zfill(12), text)  # 9 before 10
        return dictionary_key(padded, puzzle.language)

    keys: dict[Order, Callable[[int], Any]] = {
        Order.TYPED: lambda index: index,
        Order.WORD: lambda index: alphabetical(entries[index].text),
        Order.LENGTH: lambda index: len(puzzle.words[index]),
        Order.CLUE: lambda index: alphabetical(entries[index].clue),
        Order.PLACE: lambda index: (bool(entries[index].placement), not entries[index].pinned),
    }
    return sorted(range(len(entries)), key=keys[order], reverse=backwards)


def matching(puzzle: Puzzle, query: str, kind: WordFilter = WordFilter.ALL) -> set[int]:
    """The entries of that kind whose word or clue holds the query, whatever its case or accents."""
    return {
        index
        for index, entry in enumerate(puzzle.entries)
        if _is_of(kind, entry) and holds(f"{entry.text}\n{entry.clue}", query)
    }


def holds(text: str, query: str) -> bool:
    return not query.strip() or _bare(query.strip()) in _bare(text)


def _is_of(kind: WordFilter, entry: Entry) -> bool:
    match kind:
        case WordFilter.ALL:
            return True
        case WordFilter.NOT_PLACED:
            return not entry.placement
        case WordFilter.PINNED:
            return entry.pinned
        case WordFilter.BONUS:
            return entry.bonus
        case WordFilter.NO_CLUE:
            return not entry.clue


@lru_cache(maxsize=4096)  # each key in the filter asks about every entry
def _bare(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(part for part in parts if not unicodedata.combining(part))
