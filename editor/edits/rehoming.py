"""New places for the words that a change of shape, size, directions or spelling has displaced."""

import random
from collections.abc import Callable

from editor.edits.arranging import full_patience, place_words
from editor.edits.entries import lift
from editor.edits.outcome import Edit, Outcome, Refusal
from editor.engine.placing import Obstacle, Survey
from editor.model.job import Job, Progress, relay
from editor.model.puzzle import Puzzle

_PATIENCE = 3000  # the author did not ask for a search, so it must not keep them waiting


def rehoming(change: Callable[[Puzzle, random.Random], Outcome]) -> Edit:
    """The same change, with `rehome` in the same undo step."""

    def edit(puzzle: Puzzle, rng: random.Random) -> Outcome | Job[Puzzle]:
        changed = change(puzzle, rng)
        if isinstance(changed, Refusal) or not displaced(puzzle, changed):
            return changed
        return rehome(puzzle, changed, rng)

    return edit


def rehome(before: Puzzle, after: Puzzle, rng: random.Random) -> Job[Puzzle]:
    """`after` is `before` with the same list of words, changed in some other way. As in Place All,
    other unpinned words move only if that lets everything fit."""
    words = displaced(before, after)
    if not words:
        return after
    cleared = lift(after, words, rng)

    def keeping_the_change(progress: Progress) -> Progress:
        return progress._replace(best=progress.best or (lambda: cleared), is_incidental=True)

    yield keeping_the_change(Progress(len(cleared.answers), len(cleared.entries)))
    patience = min(full_patience(cleared), _PATIENCE)
    search = place_words(cleared, dict.fromkeys(words), rng, patience)
    return (yield from relay(search, keeping_the_change))


def displaced(before: Puzzle, after: Puzzle) -> list[int]:
    """The unpinned words that lost their place, or whose direction is no longer allowed. A pinned
    word is left for the author, who chose its place."""
    if len(before.entries) != len(after.entries):
        return []
    allowed = after.directions
    has_new_directions = allowed != before.directions
    words = []
    for answer in before.answers:
        place = after.entries[answer.index].placement
        is_lost = not place or (has_new_directions and place.direction not in allowed)
        if is_lost and not answer.entry.pinned:
            words.append(answer.index)
    return words + _with_new_room(before, after)


def _with_new_room(before: Puzzle, after: Puzzle) -> list[int]:
    """Waiting words that had no place to go and now have one, so that a word lost to one shape
    comes back with the next. A word that was waiting by choice stays so."""
    if (before.mask, before.directions) == (after.mask, after.directions):
        return []
    old, new = Survey(before, before.directions), Survey(after, after.directions)
    return [
        word
        for word in before.waiting
        if word in after.waiting
        and old.obstacle(word) is not Obstacle.NONE
        and new.obstacle(word) is Obstacle.NONE
    ]
