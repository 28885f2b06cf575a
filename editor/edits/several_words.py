"""Changes to any number of chosen words at once."""

import random
from collections.abc import Collection
from dataclasses import replace

from editor.edits.arranging import place_round
from editor.edits.entries import lift, set_pinned
from editor.edits.outcome import Refusal, Remedy
from editor.model.job import Job, relay, then
from editor.model.puzzle import Puzzle
from editor.model.translation import tr


def pin(puzzle: Puzzle, words: Collection[int], pinned: bool) -> Puzzle:
    """A word that is not placed cannot be pinned."""
    for index in words:
        puzzle = set_pinned(puzzle, index, pinned)
    return puzzle


def unpin_all(puzzle: Puzzle) -> Puzzle:
    return pin(puzzle, range(len(puzzle.entries)), False)


def mark_bonus(puzzle: Puzzle, words: Collection[int], bonus: bool) -> Puzzle:
    entries = tuple(
        entry._replace(bonus=bonus) if index in words else entry
        for index, entry in enumerate(puzzle.entries)
    )
    return replace(puzzle, entries=entries)


def shuffle_words(
    puzzle: Puzzle, words: Collection[int], rng: random.Random
) -> Refusal | Job[Puzzle]:
    """New places for those that are not pinned, moving no other word. A layout in which one of
    them has lost its place is never used."""
    loose = [index for index in words if not puzzle.entries[index].pinned]
    if not loose:
        texts = {puzzle.entries[index].text for index in words}

        def unpinned(current: Puzzle, rng: random.Random) -> Refusal | Job[Puzzle]:
            again = [index for index, entry in enumerate(current.entries) if entry.text in texts]
            return shuffle_words(pin(current, again, False), again, rng)

        return Refusal(
            tr("Every selected word is pinned, so there is nothing to shuffle."),
            (Remedy(tr("Unpin and shuffle"), unpinned),),
        )
    search = place_round(lift(puzzle, loose, rng), loose, rng)
    safe = then(search, lambda new: new if set(new.waiting) <= set(puzzle.waiting) else puzzle)
    # The author hears how many moved, and not about other words that happen to be waiting.
    return relay(safe, lambda progress: progress._replace(is_incidental=True))
