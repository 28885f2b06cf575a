"""Changes to the word list."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace

from editor.edits import reasons
from editor.edits.outcome import Outcome, Refusal
from editor.edits.refill import lifted, tidy
from editor.model.letters import tidy_text
from editor.model.limits import MAX_WORD_CHARACTERS, MAX_WORDS
from editor.model.puzzle import Entry, Puzzle


def objection(puzzle: Puzzle, text: str, replacing: int | None = None) -> Refusal | None:
    """Why this text cannot be an entry, if it cannot."""
    if refusal := _not_a_word(puzzle, text):
        return refusal
    letters = puzzle.spell(text)
    for index, word in enumerate(puzzle.words):
        if word == letters and index != replacing:
            return Refusal(reasons.repeat(text, puzzle.entries[index].text))
    if replacing is None and len(puzzle.entries) >= MAX_WORDS:
        return Refusal(reasons.TOO_MANY_WORDS)
    return None


def _not_a_word(puzzle: Puzzle, text: str) -> Refusal | None:
    if len(text) > MAX_WORD_CHARACTERS:
        return Refusal(reasons.too_long(text))
    length = len(puzzle.spell(text))
    return Refusal(reasons.too_short(text, length)) if length < 2 else None


def with_entry(puzzle: Puzzle, index: int, entry: Entry) -> Puzzle:
    """A draft, with the entry replaced, or added if the index is one past the last."""
    return replace(puzzle, entries=(*puzzle.entries[:index], entry, *puzzle.entries[index + 1 :]))


def with_waiting(puzzle: Puzzle, text: str) -> tuple[Puzzle, int] | Refusal:
    """A draft in which a typed word is waiting, and its index. It may be waiting already."""
    text = tidy_text(text)
    for index in puzzle.waiting:
        if puzzle.words[index] == puzzle.spell(text):
            return puzzle, index
    index = len(puzzle.entries)
    return objection(puzzle, text) or (with_entry(puzzle, index, Entry(text)), index)


def add_entries(puzzle: Puzzle, entries: Iterable[Entry], rng: random.Random) -> Outcome:
    """To the list, as waiting. A word already there only gains a clue that it lacked."""
    result = list(puzzle.entries)
    known = {word: index for index, word in enumerate(puzzle.words)}
    for entry in entries:
        if refusal := _not_a_word(puzzle, entry.text):
            return refusal
        index = known.setdefault(puzzle.spell(entry.text), len(result))
        if index == len(result):
            result.append(lifted(entry))
        elif not result[index].clue:
            result[index] = replace(result[index], clue=entry.clue)
    if len(result) > MAX_WORDS:
        return Refusal(reasons.TOO_MANY_WORDS)
    return tidy(puzzle, replace(puzzle, entries=tuple(result)), rng)


def add_list(
    puzzle: Puzzle, entries: Iterable[Entry], title: str, language: str, rng: random.Random
) -> Outcome:
    """The first list in a puzzle brings its title, and its language if it has one."""
    if puzzle.entries:
        return add_entries(puzzle, entries, rng)
    rules = replace(puzzle.rules, language=language or puzzle.rules.language)
    draft = replace(puzzle, title=puzzle.title or title, rules=rules)
    return add_entries(tidy(puzzle, draft, rng), entries, rng)


def draw_entries(entries: Sequence[Entry], count: int, rng: random.Random) -> list[Entry]:
    """That many at random, in the list's own order."""
    chosen = rng.sample(range(len(entries)), min(count, len(entries)))
    return [entries[index] for index in sorted(chosen)]


def rename(puzzle: Puzzle, index: int, text: str, rng: random.Random) -> Outcome:
    """The word keeps its start and direction if it still fits there, and otherwise waits."""
    text = tidy_text(text)
    if refusal := objection(puzzle, text, replacing=index):
        return refusal
    entry = replace(puzzle.entries[index], text=text, spelling_accepted=False)
    if entry.placement and puzzle.fit(puzzle.spell(text), entry.placement, index).conflicts:
        entry = lifted(entry)
    return tidy(puzzle, with_entry(puzzle, index, entry), rng)


def delete(puzzle: Puzzle, indices: Iterable[int], rng: random.Random) -> Puzzle:
    gone = set(indices)
    kept = tuple(entry for index, entry in enumerate(puzzle.entries) if index not in gone)
    return tidy(puzzle, replace(puzzle, entries=kept), rng)


def lift(puzzle: Puzzle, indices: Iterable[int], rng: random.Random) -> Puzzle:
    """Out of the grid, but still in the list."""
    chosen = set(indices)
    entries = tuple(lifted(e) if i in chosen else e for i, e in enumerate(puzzle.entries))
    return tidy(puzzle, replace(puzzle, entries=entries), rng)


def set_clue(puzzle: Puzzle, index: int, clue: str) -> Puzzle:
    return with_entry(puzzle, index, replace(puzzle.entries[index], clue=tidy_text(clue)))


def set_pinned(puzzle: Puzzle, index: int, pinned: bool) -> Puzzle:
    entry = puzzle.entries[index]
    return with_entry(puzzle, index, replace(entry, pinned=pinned and bool(entry.placement)))


def set_bonus(puzzle: Puzzle, index: int, bonus: bool) -> Puzzle:
    return with_entry(puzzle, index, replace(puzzle.entries[index], bonus=bonus))


def accept_spelling(puzzle: Puzzle, index: int) -> Puzzle:
    return with_entry(puzzle, index, replace(puzzle.entries[index], spelling_accepted=True))
