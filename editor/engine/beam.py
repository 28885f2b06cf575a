"""Builds many layouts side by side, a word at a time, and carries on with the roomiest.

Annealing mends one corner at a time, so it seldom finds a knot of long words that all cross each
other. This does, as it compares many ways of adding a word to each of many knots.
"""

import random
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from operator import attrgetter
from typing import NamedTuple

from editor.engine.layout import Layout
from editor.engine.space import Space, room_in
from editor.engine.tape import any_slot, each_slot

_WORTH_OF_LETTER = 2.4  # once it is placed, in the units of `room_in`
_NOISE = 1.0  # or the drafts would all be alike
_WORDS_TRIED = 20  # the longest of those that wait
_WORDS_THAT_MUST_FIT = 4
_MOST_SLOTS_TRIED = 4  # if more are equally good, none is special and one will do
_DRAFTS_PROOFREAD = 50


class _Draft(NamedTuple):
    """A layout that is not finished, and has not been proofread."""

    space: Space
    slots: dict[int, int]
    waiting: list[int]  # longest first
    letters: int  # of the words that are down


class _Offer(NamedTuple):
    """One more word for a draft."""

    worth: float
    draft: _Draft
    word: int
    slot: int


class Beam:
    """Keeps `width` drafts at each step, and takes time in proportion."""

    def __init__(self, layout: Layout, width: int, rng: random.Random) -> None:
        self._layout, self._width, self._rng = layout, width, rng
        self._offers: dict[tuple[int, int], _Offer] = {}  # one for each way of leaving room

    def run(self) -> Iterator[None]:
        """Lays the words out afresh and clean, as far as they go."""
        layout, board = self._layout, self._layout.board
        words = sorted(layout.words, key=lambda word: -layout.length[word] - self._rng.random())
        drafts = [_Draft(board.without(board.slots), {}, words, 0)]
        self._offer(drafts[0], (layout.reach[word] for word in words))
        for _ in words:
            offers = sorted(self._offers.values(), key=attrgetter("worth"), reverse=True)
            self._offers, longer = {}, []
            for offer in offers:
                if draft := self._take(offer):
                    longer.append(draft)
                if len(longer) == self._width:
                    break
                yield
            drafts = longer or drafts
        yield from self._adopt_cleanest(drafts[:_DRAFTS_PROOFREAD])

    def _take(self, offer: _Offer) -> _Draft | None:
        """None if the word would shut out a long one."""
        _, before, word, slot = offer
        layout, space = self._layout, before.space.copy()
        space.put(word, slot)
        waiting = [other for other in before.waiting if other != word]
        legal = (space.legal(other) & layout.reach[other] for other in waiting)
        longest = list(islice(legal, _WORDS_THAT_MUST_FIT))
        if not all(longest):
            return None
        letters = before.letters + layout.length[word]
        draft = _Draft(space, before.slots | {word: slot}, waiting, letters)
        self._offer(draft, chain(longest, legal))
        return draft

    def _offer(self, draft: _Draft, legal: Iterable[int]) -> None:
        """`legal` has the slots of each word that waits."""
        space, tape, offers = draft.space, draft.space.tape, self._offers
        for word, slots in zip(draft.waiting[:_WORDS_TRIED], legal, strict=False):
            if not slots:
                break
            length = self._layout.length[word]
            letters = draft.letters + length
            for slot in self._most_crossing(space, word, slots):
                empty = space.empty ^ (space.empty & tape.footprint(slot, length)[0])
                if (empty, letters) not in offers:
                    worth = _WORTH_OF_LETTER * letters + room_in(empty, tape)
                    worth += _NOISE * self._rng.random()
                    offers[empty, letters] = _Offer(worth, draft, word, slot)

    def _most_crossing(self, space: Space, word: int, slots: int) -> Iterable[int]:
        if slots.bit_count() > 1:
            slots = space.crossing(word, slots)[-1]
        if slots.bit_count() > _MOST_SLOTS_TRIED:
            return [any_slot(slots, self._rng)]
        return each_slot(slots)

    def _adopt_cleanest(self, drafts: Iterable[_Draft]) -> Iterator[None]:
        cleaned = []
        for draft in drafts:
            self._layout.restore(draft.slots)
            self._layout.evict_culprits()
            cleaned.append(self._layout.board.slots.copy())
            yield
        self._layout.restore(max(cleaned, key=len))
