"""The step that ends every edit to the grid. It changes as little as it can."""

import random
from collections.abc import Collection, Mapping
from dataclasses import replace

from editor.edits.pictures import with_pictures
from editor.engine.filler import FillerWriter, letter_shares
from editor.engine.scanner import whole_grid
from editor.model.mask import Cell, Mask
from editor.model.puzzle import Entry, Grid, Puzzle

BLANK = ""  # an open cell that tidy will fill


def tidy(before: Puzzle, draft: Puzzle, rng: random.Random, keep: Collection[Cell] = ()) -> Puzzle:
    """Make a draft whole: lift words that no longer fit, write the words and the message, fill
    freed cells, and re-roll the filler that would now cause a problem, except that in `keep`."""
    draft = without_misfits(draft)
    fixed = draft.fixed_letters
    scanner = whole_grid(draft, {**draft.letters, **draft.message_cells, **draft.covered, **fixed})
    filler = FillerWriter(draft, scanner, rng, keep)

    is_same_mix = (before.words, before.rules, before.mask) == (
        draft.words,
        draft.rules,
        draft.mask,
    )
    old_shares = filler.shares if is_same_mix else letter_shares(before)
    unwanted = {BLANK, *(old_shares.keys() - filler.shares.keys())}
    freed = {scanner.lines.spot(cell) for cell in _written(before) if cell in draft.letters}
    stale = [spot for spot in filler.spots if spot in freed or scanner.letters[spot] in unwanted]
    filler.roll(stale)
    if new_letters := [letter for letter in filler.shares if letter not in old_shares]:
        filler.sprinkle(new_letters, among=sorted(set(filler.spots).difference(stale)))
    if draft.rules.filler == "decoys":
        had_decoys = {a.letters for a in before.answers} if len(stale) < len(filler.spots) else ()
        filler.lay_decoys(answer for answer in draft.answers if answer.letters not in had_decoys)
    filler.repair()
    filler.avoid_accidents()
    filler.echo_rare_letters()

    letters = iter(scanner.letters)
    grid = tuple(
        tuple([None if old is None else new for old, new in zip(row, letters, strict=False)])
        for row in draft.grid
    )
    return with_pictures(replace(draft, grid=grid))


def _written(puzzle: Puzzle) -> set[Cell]:
    return {*puzzle.covered, *puzzle.message_cells, *puzzle.fixed}


def without_misfits(draft: Puzzle, giving_way: Collection[int] = ()) -> Puzzle:
    """In a clash, these entries are lifted first, and then the unpinned ones."""
    covered = draft.covered
    if (
        covered.keys() <= draft.letters.keys()
        and all(covered.get(cell, x) == x for cell, x in draft.fixed_letters.items())
        and all(tuple(map(covered.get, a.cells)) == a.letters for a in draft.answers)
    ):
        return draft  # as after most edits, and much quicker to tell
    taken = draft.fixed_letters
    entries = list(draft.entries)
    for answer in sorted(draft.answers, key=lambda a: (a.index in giving_way, not a.entry.pinned)):
        letters = dict(zip(answer.cells, answer.letters, strict=True))
        if all(cell in draft.letters and taken.get(cell, x) == x for cell, x in letters.items()):
            taken |= letters
        else:
            entries[answer.index] = lifted(answer.entry)
    return draft if tuple(entries) == draft.entries else replace(draft, entries=tuple(entries))


def lifted(entry: Entry) -> Entry:
    is_down = entry.placement or entry.pinned
    return entry._replace(placement=None, pinned=False) if is_down else entry


def grid_of(mask: Mask, letters: Mapping[Cell, str]) -> Grid:
    """Open cells with no letter given are left for tidy."""
    return tuple(
        tuple(
            letters.get((row, col), BLANK) if (row, col) in mask.open else None
            for col in range(mask.cols)
        )
        for row in range(mask.rows)
    )


def refilled(puzzle: Puzzle, rng: random.Random) -> Puzzle:
    """With all its filler drawn again."""
    draft = replace(puzzle, grid=grid_of(puzzle.mask, puzzle.fixed_letters))
    return tidy(draft, draft, rng)


def new_puzzle(rng: random.Random, mask: Mask | None = None) -> Puzzle:
    return refilled(Puzzle(grid_of(mask or Mask.full(15, 15), {})), rng)
