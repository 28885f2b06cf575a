"""Puzzles made without the engine, for tests of everything else."""

import random
from dataclasses import replace

from editor.model.direction import DIRECTIONS, Direction
from editor.model.letters import grid_letters
from editor.model.mask import Mask
from editor.model.puzzle import Entry, Placement, Puzzle


def at(text, row, col, direction, **fields):
    return Entry(text, placement=Placement(row, col, Direction(direction)), **fields)


def drawn(picture, *entries, **fields):
    """A puzzle from rows separated by spaces, with "." for a disabled cell."""
    grid = tuple(tuple(None if c == "." else c for c in row) for row in picture.split())
    return Puzzle(grid, entries, **fields)


def mask_of(picture):
    return drawn(picture).mask


def scattered(words, mask=None, seed=0, **fields):
    """The words (texts or entries) at random places, in filler made of their own letters."""
    rng = random.Random(seed)
    mask = mask or Mask.full(15, 15)
    draft = Puzzle((), **fields)
    starts, taken, entries = sorted(mask.open), {}, []
    for word in words:
        entry = word if isinstance(word, Entry) else Entry(word)
        letters = draft.spell_entry(entry)
        for _ in range(300):
            placement = Placement(*rng.choice(starts), rng.choice(DIRECTIONS))
            cells = dict(zip(placement.cells(len(letters)), letters, strict=True))
            fits = all(c in mask.open and taken.get(c, x) == x for c, x in cells.items())
            if fits and sum(c in taken for c in cells) < 2:
                taken |= cells
                entry = entry._replace(placement=placement)
                break
        entries.append(entry)
    pool = list(taken.values()) or grid_letters("abcdef")

    def filled(letters):
        return tuple(
            tuple(letters.get((row, col)) for col in range(mask.cols)) for row in range(mask.rows)
        )

    letters = {cell: rng.choice(pool) for cell in starts} | taken
    puzzle = replace(draft, grid=filled(letters), entries=tuple(entries))
    return replace(puzzle, grid=filled(letters | puzzle.message_cells))
