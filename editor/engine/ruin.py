"""Which words a move takes up."""

import random
from functools import cache

from editor.engine.layout import Layout
from editor.engine.tape import any_slot, each_slot, tally

_FEWEST, _MOST = 5, 9  # neighbours lifted together
_RADIUS = 3
_PROBES = 12
_PATTERNS = 512
_SLOTS_COMPARED = 4


@cache
def _scatters(cols: int) -> list[list[int]]:
    """Steps from a spot to some others nearby. Drawing them anew would slow every move."""
    steps = range(-_RADIUS, _RADIUS + 1)
    near = [down * cols + right for down in steps for right in steps]
    rng = random.Random(cols)
    return [rng.sample(near, _PROBES) for _ in range(_PATTERNS)]


def neighbours(layout: Layout, rng: random.Random) -> list[int]:
    """Some words round a random spot, and one from anywhere, which may suit the hole better."""
    board, chance = layout.board, rng.random
    owners, size = board.owners, len(board.owners)
    centre = board.tape.open_spots[int(chance() * len(board.tape.open_spots))]
    wanted = _FEWEST + int(chance() * (_MOST - _FEWEST + 1))
    lifted = board.anchor
    for step in _scatters(board.tape.lines.cols)[int(chance() * _PATTERNS)]:
        if 0 <= centre + step < size:
            lifted |= owners[centre + step]
            if lifted.bit_count() > wanted:
                break
    stranger = layout.words[int(chance() * len(layout.words))]
    if stranger in board.slots:
        lifted |= 1 << stranger
    return list(each_slot(lifted ^ board.anchor))


def clearing(layout: Layout, word: int, rng: random.Random) -> tuple[int, set[int]]:
    """A slot for the word with little in its way, and the words that are. Chance alone seldom
    frees a long line."""
    board = layout.board
    tiers = tally(layout.unbanned[word] or layout.reach[word], board.space.clashes(word))
    # Mostly among those with the fewest clashes, but those may all be dead ends.
    choices = [slots for tier in [*tiers[1:], 0] if (slots := tiers[0] ^ tier)]
    slots = choices[min(int(rng.expovariate(1)), len(choices) - 1)]
    drawn = [any_slot(slots, rng) for _ in range(_SLOTS_COMPARED)]
    return min(((slot, board.in_the_way(word, slot)) for slot in drawn), key=lambda x: len(x[1]))
