"""The layout that a search starts from. For a roomy grid it is also the last."""

import random
from collections.abc import Iterator, Mapping
from itertools import accumulate

from editor.engine.choosing import Spreader, tightest
from editor.engine.layout import Layout
from editor.model.puzzle import Placement

_CLEANINGS = 6
_WORDS_PER_YIELD = 50
_WORDS_PER_CLEANING = 100  # a long list cleaned all at once would stall the window


def build(layout: Layout, spreader: Spreader | None, rng: random.Random) -> Iterator[None]:
    """Lay the words out afresh and clean: spread out, or with no spreader, packed."""
    board = layout.board
    board.lift(list(board.slots))
    queue = _in_order(layout, rng)
    for _ in range(_CLEANINGS):
        evicted: list[int] = []
        for count, word in enumerate(queue, 1):
            if slots := layout.legal(word):
                if spreader:
                    board.put(word, spreader.choose(word, slots & layout.preferred[word] or slots))
                    spreader.note(word, board.slots[word])
                else:
                    board.put(word, tightest(board.space, word, slots, rng))
            if count % _WORDS_PER_YIELD == 0:
                yield
            if count % _WORDS_PER_CLEANING == 0:
                evicted += layout.evict_culprits()
                yield
        queue = evicted + layout.evict_culprits()
        if not queue:
            break


def resume(layout: Layout, start: Mapping[int, Placement]) -> Iterator[None]:
    """Put the words where they were, as far as that is allowed and clean."""
    for count, (word, slot) in enumerate(layout.slots_of(start).items(), 1):
        if word in layout.reach and layout.legal(word) >> slot & 1:
            layout.board.put(word, slot)
        if count % _WORDS_PER_YIELD == 0:
            yield
        if count % _WORDS_PER_CLEANING == 0:
            layout.evict_culprits()
            yield
    layout.evict_culprits()


def _in_order(layout: Layout, rng: random.Random) -> list[int]:
    """Longest first; but of a list too long for the grid, only the shortest that would fill it."""
    words = sorted(layout.words, key=lambda word: layout.length[word] + rng.random())
    count = len(words)
    if layout.is_overfull:
        cells = layout.board.space.empty.bit_count() // len(layout.board.tape.heading)
        count = sum(total <= cells for total in accumulate(layout.length[w] for w in words))
    return words[:count][::-1] + words[count:]
