"""A maths puzzle with no list to type: the answers are hidden, and the sums are their clues."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from editor.edits.arranging import place_round
from editor.edits.auto_size import comfortable_size
from editor.edits.checking.checks import errors
from editor.edits.entries import add_list
from editor.edits.outcome import Refusal
from editor.model.errors import UserError
from editor.model.job import Job
from editor.model.puzzle import Entry, Puzzle
from editor.model.translation import grouped, tr, tr_count

TABLES = range(2, 21)
TOTALS = range(10, 1001)  # the largest answer of an adding puzzle
_FIRST_TWO_DIGITS = 10
# With more, too few digits are left that can stand next to it without making an answer again.
_MOST_PARTNERS_OF_A_DIGIT = 5
_LAYOUTS_TO_TRY = 5
USUAL_COUNT = 12
_NUMBER_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
fourteen fifteen sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905


class Sums(NamedTuple):
    """Sums to draw a puzzle from. No two have the same answer."""

    title: str
    entries: tuple[Entry, ...]
    note: str  # what was left out, and why; may be empty


def times_tables(tables: Iterable[int], rng: random.Random, up_to: int = 12) -> Sums:
    tables = sorted(set(tables))
    if not tables or not all(number in TABLES for number in (*tables, up_to)):
        raise UserError(
            tr(
                "Choose one or more times tables from {least} to {most}.",
                least=TABLES[0],
                most=TABLES[-1],
            )
        )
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
        tr_count(
            "Left out: {count} sum with a one-digit answer, such as {example}, "
            "because a single digit would be found all over the grid.",
            "Left out: {count} sums with a one-digit answer, such as {example}, "
            "because a single digit would be found all over the grid.",
            len(short),
            example=short[-1],
        )
        if short
        else ""
    )
    title = f"The {tables[0]} Times Table" if len(tables) == 1 else "Times Tables"
    return _uncrowded(Sums(title, entries, note), rng)


def additions(up_to: int, rng: random.Random, language: str = "") -> Sums:
    """At most one sum for each total. Up to 20 too few can be hidden as digits, so in English they
    are spelt out."""
    if up_to not in TOTALS:
        raise UserError(
            tr(
                "Choose a largest answer from {least} to {most}.",
                least=TOTALS[0],
                most=grouped(TOTALS[-1]),
            )
        )
    if up_to < len(_NUMBER_WORDS) and language in ("", "en"):
        words = _NUMBER_WORDS[: up_to + 1]
        # A pupil who looked for SIX would find it in SIXTEEN.
        answers = {n: w for n, w in enumerate(words) if n > 1 and " ".join(words).count(w) == 1}
        note = tr("The answers are hidden as words, such as TEN, because as digits few would fit.")
    else:
        answers = {total: str(total) for total in range(_FIRST_TWO_DIGITS, up_to + 1)}
        note = tr(
            "Every answer is {least} or more, "
            "because a single digit would be found all over the grid.",
            least=_FIRST_TWO_DIGITS,
        )
    entries = tuple(Entry(answer, _addition(total, rng)) for total, answer in answers.items())
    return _uncrowded(Sums(f"Adding to {up_to}", entries, note), rng)


def _addition(total: int, rng: random.Random) -> str:
    least = 1 if total < _FIRST_TWO_DIGITS else 2
    first = rng.randint(least, total - least)
    return f"{first} + {total - first}"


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
        return sums._replace(entries=kept)
    why = tr(
        "Left out, so that no answer turns up twice by chance: {names}.",
        names=", ".join(sorted(crowded)),
    )
    return sums._replace(entries=kept, note=f"{sums.note} {why}".strip())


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
    return sized_for_sums(added, rng)


def sized_for_sums(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    return retried(lambda: comfortable_size(puzzle, rng))


def retried(lay_out: Callable[[], Job[Puzzle]]) -> Job[Puzzle]:
    """Short numbers can hem in a cell so that any digit there repeats one. Another layout won't."""
    result = yield from lay_out()
    is_digits = not any(map(str.isalpha, result.letters.values()))
    for _ in range(_LAYOUTS_TO_TRY if is_digits else 0):
        if result.waiting or not errors(result):
            break
        result = yield from lay_out()
    return result
