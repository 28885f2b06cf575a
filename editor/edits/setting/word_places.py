"""Where a typed or selected word can go, moving nothing."""

import random
from functools import cached_property
from itertools import islice

from editor.edits.entries import with_entry
from editor.edits.refill import lifted
from editor.engine.backwards import forwards
from editor.engine.trial import Opening, Trial
from editor.model.direction import DIRECTIONS, Direction
from editor.model.puzzle import Puzzle

_FEW = 40  # up to so many places can all be shown, and the grid still be read
_SAMPLE = 12  # of more than that
_EXAMPLES = 3


class WordPlaces:
    """One entry's clean places in the allowed directions, or in the one that is aimed at. The
    best are proofread at once, and the rest when they are asked for."""

    def __init__(self, puzzle: Puzzle, index: int, aim: Direction | None) -> None:
        self.index, self.entry = index, puzzle.entries[index]
        self.letters = puzzle.words[index]
        if self.entry.placement:
            puzzle = with_entry(puzzle, index, lifted(self.entry))
        self._trial = trial = Trial(puzzle, [index])
        slots = trial.slots(index, [aim] if aim else puzzle.directions)
        if self.entry.placement:
            slots &= ~trial.slots_along(self.entry.placement, 1)
        readable = trial.slots(index, forwards(puzzle))
        self._rest = trial.openings(index, slots, random.Random(0), readable)
        self.best = list(islice(self._rest, _SAMPLE if slots.bit_count() > _FEW else _FEW))
        self.are_many = slots.bit_count() > _FEW and len(self.best) == _SAMPLE
        self.has_only_bad = bool(slots) and not self.best  # its letters fit, but never cleanly
        self._found = self.best.copy()

    @property
    def shown(self) -> list[Opening]:
        """All of a few places. Of many, those that cross, or failing that some examples."""
        if not self.are_many:
            return self.best
        examples = [] if self.entry.placement else self.best[:_EXAMPLES]
        return [opening for opening in self.best if opening.crossings] or examples

    def at(self, step: int) -> Opening:
        """The best is at 0. Stepping past either end comes round again. There must be a place."""
        self._found += islice(self._rest, max(step + 1 - len(self._found), 0))
        return self._found[step % len(self._found)]

    @cached_property
    def directions(self) -> frozenset[Direction]:
        """Of all eight, those in which it has a clean place."""
        seen = {opening.placement.direction for opening in self.best}
        rng = random.Random(0)
        return frozenset(
            way for way in DIRECTIONS if way in seen or self._trial.best(self.index, [way], rng)
        )
