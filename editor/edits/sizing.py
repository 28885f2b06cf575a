"""Finding the size of grid that suits the words. The shape is kept at every size."""

import random
from dataclasses import replace

from editor.edits.arranging import place_all, shuffle
from editor.edits.entries import lift
from editor.edits.shaping import rescaled
from editor.engine.placing import Survey, fewest_cells
from editor.model.job import Job, Progress, relay
from editor.model.mask import Mask
from editor.model.puzzle import Puzzle
from editor.shapes.fitting import sizes

_COMFORTABLE_DENSITY = 0.6  # letters to cells
_PATIENCE_WHEN_GROWING = 1500
_PATIENCE_WHEN_SHRINKING = 25_000


def larger_sizes(puzzle: Puzzle) -> list[Mask]:
    if not puzzle.letters:
        return []
    return [mask for mask in sizes(puzzle) if len(mask.open) > len(puzzle.letters)]


def is_complete(puzzle: Puzzle) -> bool:
    """Every word is placed, and the hidden message reads as the rules ask."""
    if puzzle.waiting or not puzzle.spell(puzzle.message):
        return not puzzle.waiting
    return puzzle.message_reads and not (puzzle.rules.exact_message and puzzle.spare_cells)


def grow(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    """The first larger size that holds everything, with placed words staying where they can."""
    return _first_that_holds(puzzle, larger_sizes(puzzle), rng)


def comfortable_size(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    """Laid out afresh, with room to spare but no wasteland."""
    letters = sum(map(len, puzzle.words))
    message = len(puzzle.spell(puzzle.message))
    masks = sizes(puzzle)
    if message and puzzle.rules.exact_message:
        ideal = [mask for mask in masks if len(mask.open) <= letters + message][::-1]
    else:
        needed = max(letters / _COMFORTABLE_DENSITY, letters + message)
        ideal = [mask for mask in masks if len(mask.open) >= needed]
    unpinned = [index for index, entry in enumerate(puzzle.entries) if not entry.pinned]
    return _first_that_holds(lift(puzzle, unpinned, rng), ideal or masks[-1:], rng)


def smallest_size(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    """Fit Grid to Words: shrink from a size that works until the search fails."""
    best = puzzle
    if not is_complete(puzzle) or len(puzzle.letters) > 2 * sum(map(len, puzzle.words)):
        best = yield from _keeping(puzzle, comfortable_size(puzzle, rng))
        if is_complete(puzzle) and not (is_complete(best) and _is_smaller(best.mask, puzzle)):
            best = puzzle
        if not is_complete(best):
            return best
    patience = min(_PATIENCE_WHEN_SHRINKING, 800 * len(puzzle.entries))
    for mask in [mask for mask in reversed(sizes(puzzle)) if _is_smaller(mask, best)]:
        if smaller := _could_hold(best, mask, rng):
            unpinned = [answer.index for answer in smaller.answers if not answer.entry.pinned]
            attempt = yield from _keeping(
                best, shuffle(lift(smaller, unpinned, rng), rng, patience)
            )
            if not is_complete(attempt):
                break
            best = attempt
    return best


def _is_smaller(mask: Mask, puzzle: Puzzle) -> bool:
    return len(mask.open) < len(puzzle.letters)


def _first_that_holds(puzzle: Puzzle, masks: list[Mask], rng: random.Random) -> Job[Puzzle]:
    """Failing that, the attempt that placed the most words."""
    best = puzzle
    for mask in masks:
        resized = _could_hold(puzzle, mask, rng)
        if not resized and mask is masks[-1]:
            resized = rescaled(puzzle, mask, rng)
        if resized:
            attempt = yield from _keeping(best, place_all(resized, rng, _PATIENCE_WHEN_GROWING))
            if is_complete(attempt):
                return attempt
            best = max(best, attempt, key=lambda candidate: len(candidate.answers))
    return best


def _could_hold(puzzle: Puzzle, mask: Mask, rng: random.Random) -> Puzzle | None:
    """The puzzle at that size, unless it is plain without searching that the words cannot fit."""
    words = range(len(puzzle.entries))
    needed = fewest_cells(puzzle, words) + len(puzzle.spell(puzzle.message))
    longest = max(map(len, puzzle.words), default=0)
    if needed > len(mask.open) or longest > max(mask.rows, mask.cols):
        return None
    resized = rescaled(puzzle, mask, rng)
    if resized and all(map(Survey(resized, resized.directions).could_fit, resized.waiting)):
        return resized
    return None


def _keeping(fallback: Puzzle, attempt: Job[Puzzle]) -> Job[Puzzle]:
    """Stopping during an attempt keeps whichever has more words placed: it, or the fallback."""
    return relay(
        attempt, lambda progress: replace(progress, best=lambda: _better(fallback, progress))
    )


def _better(fallback: Puzzle, progress: Progress) -> Puzzle:
    if progress.best and progress.done > len(fallback.answers):
        return progress.best()
    return fallback
