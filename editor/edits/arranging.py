"""Place All and Shuffle: the edits that search."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from editor.edits.entries import lift
from editor.edits.refill import lifted, refilled, tidy
from editor.engine.layout import Wanted
from editor.engine.placing import Survey, fewest_cells, pinned_words
from editor.engine.scanner import Scanner
from editor.engine.search import Search
from editor.model.job import Job, Progress
from editor.model.puzzle import Placement, Puzzle

_PATIENCE_BEFORE_MOVING = 2000


def full_patience(puzzle: Puzzle) -> int:
    """Steps without progress after which a search gives up. Small lists run out of new layouts
    to try in moments; for long ones it is the time limit that ends a search."""
    return 1000 + 600 * len(puzzle.entries) ** 2


def place_all(puzzle: Puzzle, rng: random.Random, patience: int | None = None) -> Job[Puzzle]:
    return place_words(puzzle, dict.fromkeys(puzzle.waiting), rng, patience)


def place_again(puzzle: Puzzle, words: Iterable[int], rng: random.Random) -> Job[Puzzle]:
    """Find new places for these words, pinned or not."""
    wanted: Wanted = dict.fromkeys(words)
    return place_words(lift(puzzle, wanted, rng), wanted, rng)


def place_round(puzzle: Puzzle, words: Iterable[int], rng: random.Random) -> Job[Puzzle]:
    """Place these waiting words, and move no other."""
    return place_words(puzzle, dict.fromkeys(words), rng, may_move=False)


def place_words(
    puzzle: Puzzle,
    wanted: Wanted,
    rng: random.Random,
    patience: int | None = None,
    may_move: bool = True,
) -> Job[Puzzle]:
    """First round the words that are down. Only if that fails may unpinned words move, and that
    layout is used only if it is complete and clean."""
    patience = patience or full_patience(puzzle)
    seed = rng.getrandbits(64)  # so that looking at the best so far does not change the result
    placed, pinned = {answer.index for answer in puzzle.answers}, pinned_words(puzzle)
    movable = dict.fromkeys(sorted(placed - pinned))

    staying = Search(puzzle, placed, wanted, rng)

    def best() -> Puzzle:
        return tidy(puzzle, _with_layout(puzzle, staying.best), random.Random(seed))

    first_try = min(patience, _PATIENCE_BEFORE_MOVING) if movable else patience
    yield from _watched(staying.run(first_try), staying, puzzle, best)
    if not (movable and may_move):
        return best()

    draft = _with_layout(puzzle, staying.best)
    survey = Survey(puzzle, puzzle.directions)
    left = [w for w in wanted if w not in staying.best and (wanted[w] or survey.could_fit(w))]
    if not left and staying.rank.is_complete and not _has_movable_fault(draft):
        return best()
    if fewest_cells(puzzle, [*placed, *staying.best, *left]) > len(puzzle.letters):
        return best()

    moving = Search(puzzle, pinned, movable | dict(wanted), rng)
    start = {answer.index: answer.placement for answer in draft.answers}

    def better() -> Puzzle:
        if moving.rank.is_complete and movable.keys() <= moving.best.keys():
            return tidy(puzzle, _with_layout(puzzle, moving.best), random.Random(seed))
        return best()

    yield from _watched(moving.run(patience, start), staying, puzzle, better)
    if not (moving.rank.is_complete or moving.rank.waiting):
        # Every word is placed but the message does not read. That search kept the words near their
        # old places, which may be the cause, so this one starts from an empty grid.
        moving = Search(without_loose_words(puzzle), pinned, movable | dict(wanted), rng)
        yield from _watched(moving.run(patience), staying, puzzle, better)
    return better()


def shuffle(puzzle: Puzzle, rng: random.Random, patience: int | None = None) -> Job[Puzzle]:
    """Lay out every unpinned word afresh. A layout with fewer words than before is no better than
    the one there is, so the puzzle is then left alone."""
    seed = rng.getrandbits(64)
    pinned = pinned_words(puzzle)
    bare = without_loose_words(puzzle)
    search = Search(bare, pinned, dict.fromkeys(bare.waiting), rng)

    def best() -> Puzzle:
        if search.placed < len(puzzle.answers):
            return puzzle
        return refilled(_with_layout(bare, search.best), random.Random(seed))

    yield from _watched(search.run(patience or full_patience(puzzle)), search, puzzle, best)
    return best()


def without_loose_words(puzzle: Puzzle) -> Puzzle:
    """A draft in which only the pinned words are placed."""
    entries = tuple(entry if entry.pinned else lifted(entry) for entry in puzzle.entries)
    return replace(puzzle, entries=entries)


def _watched(
    steps: Iterator[None], search: Search, puzzle: Puzzle, best: Callable[[], Puzzle]
) -> Iterator[Progress]:
    for _ in steps:
        # Until the first layout is whole, stopping has no result to keep.
        yield Progress(search.placed, len(puzzle.entries), best if search.has_layout else None)


def _with_layout(puzzle: Puzzle, placements: Mapping[int, Placement]) -> Puzzle:
    entries = tuple(
        entry._replace(placement=placements[index]) if index in placements else entry
        for index, entry in enumerate(puzzle.entries)
    )
    return replace(puzzle, entries=entries)


def _has_movable_fault(draft: Puzzle) -> bool:
    placed = [answer.index for answer in draft.answers]
    scanner = Scanner(draft, placed, placed)
    held = {cell for a in draft.answers if a.entry.pinned for cell in a.cells} | draft.fixed
    return any(
        scanner.lines.cells[spot] not in held for fault in scanner.faults() for spot in fault.spots
    )
