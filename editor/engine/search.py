"""Fits many words: a first layout, annealing until all are placed, a polish, and easing.
docs/search.md gives the method and the reasons for it."""

import random
from collections.abc import Collection, Iterator, Mapping
from math import ceil

from editor.engine.annealing import Annealer
from editor.engine.beam import Beam
from editor.engine.choosing import Spreader
from editor.engine.easing import Easer
from editor.engine.first_layout import build, resume
from editor.engine.layout import Layout, Wanted
from editor.engine.lookalikes import likely_accidents
from editor.engine.message_room import MessageRoom
from editor.engine.ranking import NO_LAYOUT, Rank, Record
from editor.model.puzzle import Placement, Puzzle

_ROOMY_TRIES = 6
_NEAR_MISS = 2  # words left over, at which spreading out is worth another try
_STEPS_PER_ROUND = 100
_STEPS_NEAR_HOME = 3000  # after which fitting everything matters more than moving little
_STEPS_STALLED = 800  # for each word left over: roaming pays only near a solution
_STEPS_ROAMING = 5000
_STEPS_BEFORE_BEAM = 2000
_BEAM_GROWTH = 3  # each is this much later and wider than the last
_DRAFTS_PER_STEP = 1.5  # in a whole beam search, for each step of annealing before it
_MOST_WORDS_FOR_BEAM = 100  # with more it would be too narrow, and annealing alone does better
_WIDEST_BEAM = 1500  # sorting the offers of more would stall the window
_POLISHING_PATIENCE = 300
_MOST_POLISHING_STEPS = 1500
_TAPE_PER_YIELD = 60_000  # a step takes longer on a longer tape
_MOST_STEPS_PER_YIELD = 25


class Search:
    """Lays out the `wanted` words round the `locked` ones, leaving those that have a place in the
    puzzle there if it can."""

    def __init__(
        self, puzzle: Puzzle, locked: Collection[int], wanted: Wanted, rng: random.Random
    ) -> None:
        self._rng, self._crossings = rng, puzzle.rules.crossings
        self._locked = [answer for answer in puzzle.answers if answer.index in locked]
        self._layout = Layout(puzzle, locked, wanted, likely_accidents(puzzle))
        self._message = MessageRoom(puzzle, locked, self._layout.words)
        self._record = Record(self._layout, self._message, self._crossings == "most")
        tape_length = len(self._layout.board.tape.spots)
        self._steps_per_yield = min(_TAPE_PER_YIELD // tape_length, _MOST_STEPS_PER_YIELD)

    @property
    def best(self) -> dict[int, Placement]:
        return self._layout.placements(self._record.slots)

    @property
    def rank(self) -> Rank:
        return self._record.rank

    @property
    def has_layout(self) -> bool:
        return self.rank is not NO_LAYOUT

    @property
    def placed(self) -> int:
        return len(self._locked) + len(self._record.slots)

    def run(self, patience: int, start: Mapping[int, Placement] | None = None) -> Iterator[None]:
        """Until everything fits, or `patience` steps have brought nothing better. Every layout
        that counts as better is strictly so by a bounded measure, so this always ends."""
        yield from self._first_layout() if start is None else self._resume(start)
        if self._layout.words and not self.rank.is_perfect:
            annealer = Annealer(self._layout, self._message, self._rng)
            yield from self._anneal(annealer, patience)
            if self.rank.is_complete:
                yield from self._polish(annealer)
        if self.rank.is_complete:
            yield from Easer(self._layout, self._record, self._spreader(), self._rng).run()

    def _spreader(self) -> Spreader:
        return Spreader(self._layout.board, self._locked, self._crossings, self._rng)

    def _first_layout(self) -> Iterator[None]:
        """Spread out if there is room for that, and otherwise packed."""
        layout = self._layout
        for _ in range(0 if layout.is_overfull else _ROOMY_TRIES):
            yield from self._build(self._spreader())
            if self.rank.is_complete or len(layout.waiting()) > _NEAR_MISS:
                break
        if not self.rank.is_complete:
            yield from self._build(None)

    def _build(self, spreader: Spreader | None) -> Iterator[None]:
        yield from build(self._layout, spreader, self._rng)
        self._record.consider()
        yield

    def _resume(self, start: Mapping[int, Placement]) -> Iterator[None]:
        yield from resume(self._layout, start)
        self._record.consider()

    def _anneal(self, annealer: Annealer, patience: int) -> Iterator[None]:
        """Careful while that brings progress. When it stalls, roam without proofreading, which is
        quicker and freer, and take care again from a layout that looks worth cleaning. Now and
        then, start again from a beam search."""
        record, layout = self._record, self._layout
        step = improved = switched = 0
        suits_beam = len(layout.words) <= _MOST_WORDS_FOR_BEAM and not layout.is_overfull
        next_beam = _STEPS_BEFORE_BEAM + (_STEPS_NEAR_HOME if layout.homes else 0)
        while step - improved < patience and not record.rank.is_complete:
            near_home = bool(layout.homes) and step < _STEPS_NEAR_HOME
            if step % _STEPS_PER_ROUND == 0:
                annealer.forgive()
                annealer.keep_near_home(near_home)
            step += 1
            changed = annealer.step()
            left_over = record.rank.waiting
            if not annealer.is_careful:
                # Cleaning costs a word or two, so at first only a clear lead is worth it.
                lead = 1 if step - switched > _STEPS_ROAMING else 2
                if len(annealer.waiting) <= max(left_over - lead, 0):
                    annealer.take_care()
                    switched, changed = step, True
            elif left_over and step - max(improved, switched) > _STEPS_STALLED * left_over:
                annealer.is_careful, switched = near_home or layout.is_overfull, step
            if left_over and suits_beam and step >= next_beam:
                width = min(_DRAFTS_PER_STEP * step / len(layout.words), _WIDEST_BEAM)
                yield from Beam(layout, ceil(width), self._rng).run()
                annealer.take_care()
                next_beam, switched, changed = step * _BEAM_GROWTH, step, True
            if changed and annealer.is_careful and record.consider():
                improved = step
            if step % self._steps_per_yield == 0:
                yield

    def _polish(self, annealer: Annealer) -> Iterator[None]:
        """With everything placed: bring moved words home, or gain crossings."""
        annealer.begin_polishing()
        improved = 0
        for step in range(_MOST_POLISHING_STEPS):
            if self.rank.is_perfect or step - improved > _POLISHING_PATIENCE:
                return
            if annealer.step() and self._record.consider():
                improved = step
            if step % self._steps_per_yield == 0:
                yield
