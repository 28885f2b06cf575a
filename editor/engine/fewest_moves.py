"""The fewest words that must move to let one more in."""

import random
from collections.abc import Collection, Iterator

from editor.engine.layout import Layout
from editor.engine.message_room import MessageRoom
from editor.engine.tape import any_slot, each_slot, tally
from editor.model.direction import Direction
from editor.model.job import PAUSE, Job, Progress
from editor.model.puzzle import Placement, Puzzle

_MOST_MOVED = 4
_MOST_STEPS = 20_000  # for each number of words; beyond that the annealing search does better
_STEPS_IN_A_SLICE = 20
_MOST_FREE_SLOTS_TRIED = 12


def fewest_moves(
    puzzle: Puzzle, word: int, direction: Direction | None, movable: Collection[int]
) -> Job[dict[int, Placement] | None]:
    """New places for the waiting word and for those that give way to it. It tries every way of
    moving one word, then two, and so on, and gives None if it finds none within its limits."""
    search = _Displacing(puzzle, word, direction, movable)
    yield PAUSE
    for allowance in range(1, min(len(movable), _MOST_MOVED) + 1):
        search.steps_left = _MOST_STEPS
        if (yield from search.settle([word], allowance, frozenset())):
            layout = search.layout
            return layout.placements(dict(layout.board.slots.items() - layout.homes.items()))
    return None


class _Displacing:
    """Puts a word where others are in its way, and then finds each of those a place in turn."""

    def __init__(
        self, puzzle: Puzzle, word: int, direction: Direction | None, movable: Collection[int]
    ) -> None:
        locked = {answer.index for answer in puzzle.answers}.difference(movable)
        wanted = dict.fromkeys(sorted(movable), None) | {word: direction}
        self.layout = Layout(puzzle, locked, wanted)
        self.layout.restore(self.layout.homes)
        self.steps_left = 0
        self._message = MessageRoom(puzzle, locked, wanted)
        self._rng = random.Random(0)  # the same puzzle gets the same advice

    def settle(self, homeless: list[int], allowance: int, settled: frozenset[int]) -> Job[bool]:
        """Place these words, lifting at most `allowance` more. On failure nothing has changed."""
        layout, board = self.layout, self.layout.board
        if not homeless:
            is_short = self._message.matters and self._message.spare(board.space) < 0
            return not (is_short or layout.message_trouble())
        word, *others = homeless
        for slot in self._slots(word, allowance):
            self.steps_left -= 1
            if self.steps_left < 0:
                break
            if self.steps_left % _STEPS_IN_A_SLICE == 0:
                yield Progress(_MOST_STEPS - self.steps_left, _MOST_STEPS)
            in_the_way = board.in_the_way(word, slot)
            if len(in_the_way) > allowance or not settled.isdisjoint(in_the_way):
                continue
            left = {other: board.slots[other] for other in sorted(in_the_way)}
            board.lift(left)
            board.put(word, slot)
            if not layout.objects_to(left.items(), [(word, slot)], mild=True) and (
                yield from self.settle([*others, *left], allowance - len(left), settled | {word})
            ):
                return True
            board.lift([word])
            for other, home in left.items():
                board.put(other, home)
        return False

    def _slots(self, word: int, allowance: int) -> Iterator[int]:
        """Some that are free, those that cross most first; then those with fewest clashes."""
        space, slots = self.layout.board.space, self.layout.preferred[word]
        free = space.legal(word) & slots
        tiers, untried = space.crossing(word, free), free
        for _ in range(min(free.bit_count(), _MOST_FREE_SLOTS_TRIED)):
            slot = any_slot(next(t & untried for t in reversed(tiers) if t & untried), self._rng)
            untried ^= 1 << slot
            yield slot
        if allowance:
            tiers = tally(slots & ~free, space.clashes(word))
            for at_least, more in zip(tiers, [*tiers[1:], 0], strict=True):
                yield from each_slot(at_least ^ more)
