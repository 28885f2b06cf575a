"""A maths puzzle with no list to type: the answers are hidden, and the sums are their clues."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from editor.edits.arranging import place_round
from editor.edits.auto_size import comfortable_size
from editor.edits.checks import errors
from editor.edits.entries import add_list
from editor.edits.outcome import Refusal
from editor.model.errors import UserError
from editor.model.job import Job
from editor.model.phrases import counted
from editor.model.puzzle import Entry, Puzzle

TABLES = range(2, 21)
TOTALS = range(12, 1001)  # the largest answer of an adding puzzle
_FIRST_TWO_DIGITS = 10
# With more, too few digits are left that can stand next to it without making an answer again.
_MOST_PARTNERS_OF_A_DIGIT = 6
_LAYOUTS_TO_TRY = 5
USUAL_COUNT = 12
_ONE_DIGIT = "a single digit would be found all over the grid"


@dataclass(frozen=True)
class Sums:
    """Sums to draw a puzzle from. No two have the same answer."""

    title: str
    entries: tuple[Entry, ...]
    note: str  # what was left out, and why; may be empty


def times_tables(tables: Iterable[int], rng: random.Random, up_to: int = 12) -> Sums:
    tables = sorted(set(tables))
    if not tables or not all(number in TABLES for number in (*tables, up_to)):
        raise UserError(f"Choose one or more times tables from {TABLES[0]} to {TABLES[-1]}.")
    ways: dict[int, list[str]] = {}
    for table in tables:
        for times in range(1, up_to + 1):
            ways.setdefault(times * table, []).append(f"{times} × {table}")
    entries = tuple(
        Entry(str(answer), rng.choice(ways[answer]))
        for answer in sorted(ways)
        if answer >= _FIRST_TWO_DIGITS
    )
    short = [each for answer in sorted(ways) if answer < _FIRST_TWO_DIGITS for each in ways[answer]]
    note = (
        f"Left out: {counted(len(short), 'sum')} with a one-digit answer, such as {short[-1]}, "
        f"because {_ONE_DIGIT}."
        if short
        else ""
    )
    title = f"The {tables[0]} Times Table" if len(tables) == 1 else "Times Tables"
    return _uncrowded(Sums(title, entries, note), rng)


def additions(up_to: int, rng: random.Random) -> Sums:
    """At most one sum for each total from 10 up."""
    if up_to not in TOTALS:
        raise UserError(
            f"Choose a largest answer from {TOTALS[0]} to {TOTALS[-1]:,}. "
            f"Answers start at {_FIRST_TWO_DIGITS}, because {_ONE_DIGIT}."
        )
    entries = []
    for total in range(_FIRST_TWO_DIGITS, up_to + 1):
        first = rng.randint(2, total - 2)
        entries.append(Entry(str(total), f"{first} + {total - first}"))
    note = f"Every answer is {_FIRST_TWO_DIGITS} or more, because {_ONE_DIGIT}."
    return _uncrowded(Sums(f"Adding to {up_to}", tuple(entries), note), rng)


def _uncrowded(sums: Sums, rng: random.Random) -> Sums:
    """Without the two-digit answers that could not each be hidden just once. If all of 10 to 19
    were answers, whatever stood next to a 1 would make one of them."""
    partners: defaultdict[str, set[str]] = defaultdict(set)
    crowded = set()
    pairs = [entry.text for entry in sums.entries if len(entry.text) == 2]
    for pair in rng.sample(pairs, len(pairs)):
        first, second = pair[0], pair[1]
        most = max(len(partners[first] | {second}), len(partners[second] | {first}))
        if most > _MOST_PARTNERS_OF_A_DIGIT:
            crowded.add(pair)
        else:
            partners[first].add(second)
            partners[second].add(first)
    kept = tuple(entry for entry in sums.entries if entry.text not in crowded)
    if not crowded or len(kept) >= USUAL_COUNT:
        return replace(sums, entries=kept)
    why = f"Left out, so that no answer turns up twice by chance: {', '.join(sorted(crowded))}."
    return replace(sums, entries=kept, note=f"{sums.note} {why}".strip())


def add_sums(
    puzzle: Puzzle, entries: Sequence[Entry], title: str, rng: random.Random
) -> Refusal | Job[Puzzle]:
    """Placed, and listed by their clues. A puzzle with no words yet is also sized to suit."""
    added = add_list(puzzle, entries, title, "", rng)
    if isinstance(added, Refusal):
        return added
    if not added.sheet.hides_words:
        added = replace(added, sheet=replace(added.sheet, list_mode="clues"))
    if puzzle.entries:
        return place_round(added, range(len(puzzle.entries), len(added.entries)), rng)
    if added.rules.directions == "all":  # backwards, 21 is another number
        added = replace(added, rules=replace(added.rules, directions="easy"))
    return _laid_out(added, rng)


def _laid_out(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    """Short answers can hem in a cell so that any digit there repeats one. Another layout won't."""
    result = puzzle
    for _ in range(_LAYOUTS_TO_TRY):
        result = yield from comfortable_size(puzzle, rng)
        if not errors(result):
            break
    return result
