"""Changes to the word list."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace

from editor.edits import reasons
from editor.edits.outcome import Outcome, Refusal
from editor.edits.refill import lifted, tidy
from editor.model.arithmetic import are_sums
from editor.model.hidden_part import hidden_part, hiding, with_hidden_parts
from editor.model.letters import tidy_text
from editor.model.limits import (
    MAX_CLUE_CHARACTERS,
    MAX_LABEL_CHARACTERS,
    MAX_WORD_CHARACTERS,
    MAX_WORDS,
)
from editor.model.phrases import quoted
from editor.model.puzzle import Entry, Puzzle
from editor.model.spelling import with_language
from editor.model.translation import grouped, tr


def typed_entry(puzzle: Puzzle, text: str) -> Entry:
    """The entry that a typed text stands for: one in the list, or a new one."""
    text = tidy_text(text)
    listed = next((entry for entry in puzzle.entries if entry.text == text), None)
    return listed or _with_text(puzzle, Entry(""), text)


def _with_text(puzzle: Puzzle, entry: Entry, text: str) -> Entry:
    rules = puzzle.rules
    others = [other.text for other in puzzle.entries if other is not entry]
    part = hidden_part(text, rules.language, rules.drop_articles, others)
    return hiding(entry._replace(text=text), part)


def objection(puzzle: Puzzle, entry: Entry, replacing: int | None = None) -> Refusal | None:
    """Why this entry cannot be in the list, if it cannot."""
    if refusal := _not_a_word(puzzle, entry):
        return refusal
    letters = puzzle.spell_entry(entry)
    for index, word in enumerate(puzzle.words):
        if word == letters and index != replacing:
            return Refusal(_repeat(puzzle, entry.text, puzzle.entries[index].text))
    if replacing is None and len(puzzle.entries) >= MAX_WORDS:
        return Refusal(reasons.too_many_words())
    return None


def _repeat(puzzle: Puzzle, text: str, existing: str) -> str:
    if text == existing and (other := namesake(puzzle, text)):
        return tr(
            "{word} is already in the list. For a second one, add an initial, as in {other}.",
            word=quoted(text),
            other=quoted(other),
        )
    return reasons.repeat(text, existing)


def namesake(puzzle: Puzzle, text: str) -> str | None:
    """For a name that is in the list already, the same with an initial that tells it apart."""
    entry = typed_entry(puzzle, text)
    if not entry.text.istitle() or entry.hidden or entry not in puzzle.entries:
        return None
    others = (f"{entry.text} {initial}" for initial in puzzle.language.filler[1:])
    return next((name for name in others if puzzle.spell(name) not in puzzle.words), None)


def _not_a_word(puzzle: Puzzle, entry: Entry) -> Refusal | None:
    for text in (entry.text, entry.hidden):
        if len(text) > MAX_WORD_CHARACTERS:
            return Refusal(reasons.too_long(text))
    length = len(puzzle.spell_entry(entry))
    return Refusal(reasons.too_short(entry.sought, length)) if length < 2 else None


def _clue_too_long(entry: Entry) -> Refusal | None:
    if len(entry.clue) <= MAX_CLUE_CHARACTERS:
        return None
    return Refusal(
        tr(
            "The clue for {word} is over the limit of {limit} characters. Shorten it.",
            word=quoted(entry.text),
            limit=grouped(MAX_CLUE_CHARACTERS),
        )
    )


def with_entry(puzzle: Puzzle, index: int, entry: Entry) -> Puzzle:
    """A draft, with the entry replaced, or added if the index is one past the last."""
    return replace(puzzle, entries=(*puzzle.entries[:index], entry, *puzzle.entries[index + 1 :]))


def with_waiting(puzzle: Puzzle, text: str) -> tuple[Puzzle, int] | Refusal:
    """A draft in which a typed word is waiting, and its index. It may be waiting already."""
    entry = typed_entry(puzzle, text)
    if refusal := _not_a_word(puzzle, entry):
        return refusal
    for index in puzzle.waiting:
        if puzzle.words[index] == puzzle.spell_entry(entry):
            return puzzle, index
    index = len(puzzle.entries)
    return objection(puzzle, entry) or (with_entry(puzzle, index, entry), index)


def add_entries(puzzle: Puzzle, entries: Iterable[Entry], rng: random.Random) -> Outcome:
    """To the list, as waiting. A word already there only gains a clue that it lacked.

    Articles are left as they come, since whoever read the list had a switch for them.
    """
    result = list(puzzle.entries)
    known = {word: index for index, word in enumerate(puzzle.words)}
    for entry in with_hidden_parts(entries, puzzle.rules.language, drop_articles=False):
        if refusal := _not_a_word(puzzle, entry) or _clue_too_long(entry):
            return refusal
        index = known.setdefault(puzzle.spell_entry(entry), len(result))
        if index == len(result):
            result.append(lifted(hiding(entry, entry.sought)))
        elif not result[index].clue:
            result[index] = result[index]._replace(clue=entry.clue)
    if len(result) > MAX_WORDS:
        return Refusal(reasons.too_many_words())
    return tidy(puzzle, replace(puzzle, entries=tuple(result)), rng)


def add_list(
    puzzle: Puzzle,
    entries: Iterable[Entry],
    title: str,
    language: str,
    rng: random.Random,
    drop_articles: bool | None = None,
) -> Outcome:
    """The first list in a puzzle brings its title, its language if it has one, and the way its
    articles were read, which words typed later then follow. Sums bring their own settings."""
    if puzzle.entries:
        return add_entries(puzzle, entries, rng)
    rules = with_language(puzzle.rules, language or puzzle.rules.language)
    if drop_articles is not None:
        rules = replace(rules, drop_articles=drop_articles)
    title = title if len(title) <= MAX_LABEL_CHARACTERS else ""  # a paragraph is no title
    draft = replace(puzzle, title=puzzle.title or title, rules=rules)
    added = add_entries(tidy(puzzle, draft, rng), entries, rng)
    return added if isinstance(added, Refusal) else suited_to_sums(added)


def suited_to_sums(puzzle: Puzzle) -> Puzzle:
    """Sums are no puzzle with their answers listed, and backwards 21 is another number.
    Only the usual settings give way, and any other list is left as it is."""
    if not are_sums(puzzle.entries):
        return puzzle
    rules, sheet = puzzle.rules, puzzle.sheet
    return replace(
        puzzle,
        rules=replace(rules, directions="easy") if rules.directions == "all" else rules,
        sheet=replace(sheet, list_mode="clues") if sheet.list_mode == "words" else sheet,
    )


def draw_entries(entries: Sequence[Entry], count: int, rng: random.Random) -> list[Entry]:
    """That many at random, in the list's own order."""
    chosen = rng.sample(range(len(entries)), min(count, len(entries)))
    return [entries[index] for index in sorted(chosen)]


def rename(puzzle: Puzzle, index: int, text: str, rng: random.Random) -> Outcome:
    """A hidden part that the author chose stays if only the text round it changed."""
    old = puzzle.entries[index]
    new = _with_text(puzzle, old, tidy_text(text))
    if new.sought == _with_text(puzzle, old, old.text).sought and old.hidden:
        new = hiding(new, old.hidden)
    return _changed(puzzle, index, new, rng)


def set_hidden(puzzle: Puzzle, index: int, part: str, rng: random.Random) -> Outcome:
    """An empty part goes back to the one that the rules give."""
    entry, part = puzzle.entries[index], tidy_text(part)
    new = hiding(entry, part) if part else _with_text(puzzle, entry, entry.text)
    return _changed(puzzle, index, new, rng)


def _changed(puzzle: Puzzle, index: int, entry: Entry, rng: random.Random) -> Outcome:
    """The word keeps its start and direction if it still fits there, and otherwise waits."""
    if refusal := objection(puzzle, entry, replacing=index):
        return refusal
    entry = entry._replace(spelling_accepted=False)
    if entry.placement and puzzle.fit(puzzle.spell_entry(entry), entry.placement, index).conflicts:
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


def set_clue(puzzle: Puzzle, index: int, clue: str) -> Outcome:
    """An old puzzle's clue that is over the limit may be shortened a little at a time."""
    old = puzzle.entries[index]
    new = old._replace(clue=tidy_text(clue))
    refusal = _clue_too_long(new) if len(new.clue) > len(old.clue) else None
    return refusal or with_entry(puzzle, index, new)


def set_pinned(puzzle: Puzzle, index: int, pinned: bool) -> Puzzle:
    entry = puzzle.entries[index]
    return with_entry(puzzle, index, entry._replace(pinned=pinned and bool(entry.placement)))


def accept_spelling(puzzle: Puzzle, index: int) -> Puzzle:
    return with_entry(puzzle, index, puzzle.entries[index]._replace(spelling_accepted=True))
