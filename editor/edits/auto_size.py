"""Finding the size of grid that suits the words. The shape is kept at every size."""

import random
from dataclasses import replace

from editor.edits.arranging import place_all, shuffle
from editor.edits.entries import lift
from editor.edits.grid_shape import COMFORTABLE_DENSITY, rescaled
from editor.edits.refill import grid_of
from editor.engine.placing import Survey, fewest_cells
from editor.model.job import Job, Progress, relay, then
from editor.model.limits import MAX_SIDE, MIN_SIDE
from editor.model.mask import Mask
from editor.model.puzzle import Puzzle
from editor.shapes.stencil_to_mask import is_rectangle, sizes

_SNUG_DENSITY = 0.7  # any fuller, and the words hardly need looking for
_EXACT_TRIES = 6
_PATIENCE_WHEN_GROWING = 1500
_PATIENCE_WHEN_SHRINKING = 25_000


def larger_sizes(puzzle: Puzzle) -> list[Mask]:
    """A rectangle gains a row and a column at a time, so that even a thin one can grow far."""
    if not can_grow(puzzle):
        return []
    if is_rectangle(puzzle):
        rows, cols = puzzle.rows, puzzle.cols
        steps = range(1, MAX_SIDE - min(rows, cols) + 1)
        return [Mask.full(min(rows + k, MAX_SIDE), min(cols + k, MAX_SIDE)) for k in steps]
    return [mask for mask in sizes(puzzle) if len(mask.open) > len(puzzle.letters)]


def can_grow(puzzle: Puzzle) -> bool:
    """Without drawing the shape again, which is slow."""
    if not puzzle.letters:
        return False
    if is_rectangle(puzzle):
        return min(puzzle.rows, puzzle.cols) < MAX_SIDE
    return all(max(line) - min(line) + 1 < MAX_SIDE for line in zip(*puzzle.letters, strict=True))


def _within_reach(puzzle: Puzzle) -> list[int]:
    """A word that no grid could hold is no reason to make a huge one for the others."""
    return [index for index, word in enumerate(puzzle.words) if len(word) <= MAX_SIDE]


def is_complete(puzzle: Puzzle) -> bool:
    """Every word that any grid could hold is placed, and the message reads as the rules ask."""
    if len(puzzle.answers) < len(_within_reach(puzzle)):
        return False
    if not puzzle.spell(puzzle.message):
        return True
    return puzzle.message_reads and not (puzzle.rules.exact_message and puzzle.spare_cells)


def grow(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    """The first larger size that holds everything, with placed words staying where they can."""
    return _first_that_holds(puzzle, larger_sizes(puzzle), rng)


def comfortable_size(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    """Laid out afresh, with room to spare but no wasteland."""
    return _sized_for(puzzle, COMFORTABLE_DENSITY, rng)


def snug_size(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    """Fit Grid to Words: the smallest size that holds them with enough filler to hide them."""
    was_fine = is_complete(puzzle) and has_room(puzzle)

    def if_better(result: Puzzle) -> Puzzle:
        is_better = is_complete(result) and _is_smaller(result.mask, puzzle)
        return puzzle if was_fine and not is_better else result

    return then(_sized_for(puzzle, _SNUG_DENSITY, rng), if_better)


def has_room(puzzle: Puzzle) -> bool:
    """For its words at its present size, with enough filler to hide them."""
    return len(puzzle.letters) >= _cells_for(puzzle, _SNUG_DENSITY)


def _cells_for(puzzle: Puzzle, density: float) -> float:
    """A hidden message counts as filler."""
    letters = sum(len(puzzle.words[index]) for index in _within_reach(puzzle))
    return max(letters / density, letters + len(puzzle.spell(puzzle.message)))


def _sized_for(puzzle: Puzzle, density: float, rng: random.Random) -> Job[Puzzle]:
    needed = _cells_for(puzzle, density)
    masks = sizes(puzzle)
    if is_rectangle(puzzle) and masks[-1].rows != masks[-1].cols:
        largest = replace(puzzle, grid=grid_of(masks[-1], {}))
        masks += larger_sizes(largest)
    ideal = [mask for mask in masks if len(mask.open) >= needed] or masks[-1:]
    if puzzle.spell(puzzle.message) and puzzle.rules.exact_message:
        ideal = [*_exact_sizes(puzzle), *ideal]
    loose = [answer.index for answer in puzzle.answers if not answer.entry.pinned]
    attempts = _first_that_holds(lift(puzzle, loose, rng) if loose else puzzle, ideal, rng)
    # Neither stopping early nor failing may leave fewer words placed than there were.
    return then(attempts, lambda result: max(result, puzzle, key=lambda p: len(p.answers)))


def _exact_sizes(puzzle: Puzzle) -> list[Mask]:
    """Those that a few crossings could fill exactly, the likeliest first."""
    if is_rectangle(puzzle):
        return [Mask.full(*size) for size in _exact_rectangles(puzzle)[:_EXACT_TRIES]]
    cells = _exact_cells(puzzle)
    return [mask for mask in reversed(sizes(puzzle)) if len(mask.open) in cells][:_EXACT_TRIES]


def may_fit_exactly(puzzle: Puzzle) -> bool:
    """At some size. Without drawing a shape again, which is slow."""
    return bool(_exact_rectangles(puzzle) if is_rectangle(puzzle) else puzzle.letters)


def _exact_cells(puzzle: Puzzle) -> range:
    words, message = _within_reach(puzzle), len(puzzle.spell(puzzle.message))
    most = sum(len(puzzle.words[word]) for word in words)
    return range(fewest_cells(puzzle, words) + message, most + message + 1)


def _exact_rectangles(puzzle: Puzzle) -> list[tuple[int, int]]:
    """Squares lie too far apart for an exact fit, so the proportions may change."""
    cells = _exact_cells(puzzle)
    longest = max((len(puzzle.words[word]) for word in _within_reach(puzzle)), default=0)
    found = [
        (short, long)
        for short in range(MIN_SIDE, MAX_SIDE + 1)
        for long in range(max(short, longest), MAX_SIDE + 1)
        if short * long in cells
    ]
    found.sort(key=lambda size: 2 * (size[1] - size[0]) - size[0] * size[1])
    return [(b, a) for a, b in found] if puzzle.rows > puzzle.cols else found


def smallest_size(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    """Shrink from a size that works until the search fails, leaving no filler if need be."""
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
            best = max(best, attempt, key=_merit)
            # Past the size of an exact fit, every larger grid is further from it.
            if _is_too_roomy(attempt):
                break
    return best


def _merit(puzzle: Puzzle) -> tuple[int, bool]:
    return len(puzzle.answers), puzzle.message_reads


def _is_too_roomy(puzzle: Puzzle) -> bool:
    cells = sum(map(len, puzzle.words)) + len(puzzle.spell(puzzle.message))
    has_everything = puzzle.message_reads and not puzzle.waiting
    return has_everything and len(puzzle.letters) > cells


def _could_hold(puzzle: Puzzle, mask: Mask, rng: random.Random) -> Puzzle | None:
    """The puzzle at that size, unless it is plain without searching that the words cannot fit."""
    words = _within_reach(puzzle)
    needed = fewest_cells(puzzle, words) + len(puzzle.spell(puzzle.message))
    longest = max((len(puzzle.words[word]) for word in words), default=0)
    if needed > len(mask.open) or longest > max(mask.rows, mask.cols):
        return None
    resized = rescaled(puzzle, mask, rng)
    if resized is None:
        return None
    waiting = set(resized.waiting).intersection(words)
    return resized if all(map(Survey(resized, resized.directions).could_fit, waiting)) else None


def _keeping(fallback: Puzzle, attempt: Job[Puzzle]) -> Job[Puzzle]:
    """Stopping during an attempt keeps whichever has more words placed: it, or the fallback."""
    return relay(
        attempt, lambda progress: progress._replace(best=lambda: _better(fallback, progress))
    )


def _better(fallback: Puzzle, progress: Progress) -> Puzzle:
    if progress.best and progress.done > len(fallback.answers):
        return progress.best()
    return fallback
