"""Fits many words by ruin and recreate: lift a few, put them back with those that wait, and keep
the result by the rule of simulated annealing. docs/architecture.md gives the reasoning."""

import math
import random
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from editor.engine.choosing import Spreader, loosest, tightest
from editor.engine.layout import Layout, Wanted
from editor.engine.placing import fewest_cells
from editor.engine.tape import any_slot, each_slot
from editor.model.limits import MAX_WORDS
from editor.model.puzzle import Placement, Puzzle

# Costs are in occupied cells.
_TEMPERATURE = 1.4
_COST_PER_WAITING_LETTER = 1.75
_COST_GROWTH = 0.005  # each step that a word waits, so that awkward words get their turn
_COST_KEPT = 0.95  # of that growth, each round
_WORTH_OF_ELBOW_ROOM = 1.0  # empty cells are only of use side by side
_COST_OF_MOVING = 3.0  # a word from where the author last saw it

_STEPS_PER_ROUND = 100
_STEPS_PER_YIELD = 10
_STEPS_NEAR_HOME = 3000  # after which fitting everything matters more than moving little
_FRESH_STARTS = 6
_WAITING_TRIED = 4
_LIFTED = (3, 8)
_RADIUS = 3
_CHANCE_OF_AIMING = 0.15
_ORDER_NOISE = 3.5


class Rank(NamedTuple):
    """Lower is better."""

    message_garbled: bool
    waiting: int
    waiting_letters: int
    message_misfit: int
    moved: int
    occupied: int  # counted only when the rules ask for the most crossings

    @property
    def is_complete(self) -> bool:
        return not any(self[:4])


_NO_LAYOUT = Rank(True, MAX_WORDS + 1, 0, 0, 0, 0)


class Search:
    """Lays out the `wanted` words round the `locked` ones, leaving those that have a place in the
    puzzle there if it can."""

    def __init__(
        self, puzzle: Puzzle, locked: Collection[int], wanted: Wanted, rng: random.Random
    ) -> None:
        self._puzzle, self._rng = puzzle, rng
        self._locked = [answer for answer in puzzle.answers if answer.index in locked]
        self._layout = Layout(puzzle, locked, wanted)
        self._board = self._layout.board
        self._length = [len(word) for word in puzzle.words]
        possible = [word for word in wanted if self._layout.reach[word]]
        self._words = sorted(possible, key=lambda word: rng.random() - self._length[word])
        self._waiting = list(self._words)
        self._cost = [_COST_PER_WAITING_LETTER * length for length in self._length]
        self._open = list(map(self._board.tape.lines.spot, puzzle.letters))
        self._fixed = list(map(self._board.tape.lines.spot, puzzle.fixed))
        self._covered_before = {
            self._board.tape.lines.spot(cell) for answer in self._locked for cell in answer.cells
        }
        self._cells_for_words = self._room_beside_message([*locked, *possible])
        self._exact = self._cells_for_words is not None and puzzle.rules.exact_message
        homes = {a.index: a.placement for a in puzzle.answers if a.index in possible}
        self._homes = self._layout.slots_of(homes)
        self._pull = self._homes  # the homes that words are drawn back to just now
        self._best: dict[int, int] = {}
        self.rank = _NO_LAYOUT

    def _room_beside_message(self, words: list[int]) -> int | None:
        """None with no message, or with one that no layout could suit."""
        puzzle = self._puzzle
        room = len(puzzle.letters) - len(puzzle.spell(puzzle.message))
        too_short = puzzle.rules.exact_message and room > sum(self._length[w] for w in words)
        if room == len(puzzle.letters) or room < fewest_cells(puzzle, words) or too_short:
            return None
        return room

    @property
    def best(self) -> dict[int, Placement]:
        return self._layout.placements(self._best)

    @property
    def has_layout(self) -> bool:
        return self.rank is not _NO_LAYOUT

    @property
    def placed(self) -> int:
        return len(self._locked) + len(self._best)

    def run(self, patience: int, start: Mapping[int, Placement] | None = None) -> Iterator[None]:
        """Until everything fits, or `patience` steps have brought nothing better. Every layout
        that counts as better is strictly so by a bounded measure, so this always ends."""
        if start is None:
            yield from self._first_layout()
        else:
            for word, slot in self._layout.slots_of(start).items():
                if word in self._words and self._layout.legal(word) >> slot & 1:
                    self._board.put(word, slot)
            self._layout.evict_culprits()
            self._settle()
        steps = idle = 0
        while self._words and not self.rank.is_complete and idle < patience:
            steps += 1
            idle = 0 if self._step(_TEMPERATURE) else idle + 1
            if steps % _STEPS_PER_ROUND == 0:
                self._forgive()
                self._pull = self._homes if steps < _STEPS_NEAR_HOME else {}
            if steps % _STEPS_PER_YIELD == 0:
                yield
        if self._words and self.rank.is_complete and (self.rank.moved or self.rank.occupied):
            yield from self._polish()

    def _first_layout(self) -> Iterator[None]:
        """Spread out if there is room for that, and otherwise packed."""
        for _ in range(_FRESH_STARTS):
            yield from self._build(roomy=True)
            if self.rank.is_complete or len(self._waiting) > 1 + len(self._words) // 20:
                break
        if not self.rank.is_complete:
            yield from self._build(roomy=False)

    def _build(self, roomy: bool) -> Iterator[None]:
        board, layout = self._board, self._layout
        for word in list(board.slots):
            board.lift(word)
        spreader = Spreader(board, self._locked, self._puzzle.rules.crossings, self._rng)
        queue = self._words
        for _ in range(_FRESH_STARTS):
            for count, word in enumerate(queue, 1):
                if slots := layout.legal(word):
                    if roomy:
                        board.put(word, spreader.choose(word, slots))
                        spreader.note(word, board.slots[word])
                    else:
                        board.put(word, tightest(board, word, slots, self._rng))
                if count % (5 * _STEPS_PER_YIELD) == 0:
                    yield
            queue = layout.evict_culprits()
        self._settle()
        yield

    def _polish(self) -> Iterator[None]:
        """With everything placed: bring moved words home, or gain crossings."""
        self._pull = self._homes
        for step in range(min(20 * len(self._words), 1500)):
            self._step(temperature=0.3)
            if not (self.rank.moved or self.rank.occupied):
                return
            if step % _STEPS_PER_YIELD == 0:
                yield

    def _forgive(self) -> None:
        self._layout.lift_bans()
        for word in self._words:
            usual = _COST_PER_WAITING_LETTER * self._length[word]
            self._cost[word] = usual + (self._cost[word] - usual) * _COST_KEPT

    def _step(self, temperature: float) -> bool:
        """One move. True if it gave the best layout yet."""
        board, rng, cost, waiting = self._board, self._rng, self._cost, self._waiting
        for word in waiting:
            cost[word] += _COST_GROWTH
        tried = waiting if len(waiting) <= _WAITING_TRIED else rng.sample(waiting, _WAITING_TRIED)
        # Drawing the threshold first lets a hopeless move be given up half-way.
        allowance = self._energy() - temperature * math.log(1 - rng.random())
        allowance += sum([cost[word] for word in tried])
        loosen = self._exact and not waiting and self._message_misfit() > 0 and self._is_underfull()
        saved = board.snapshot()

        queue = self._ruin(tried)
        queue.sort(key=lambda w: rng.random() * _ORDER_NOISE - cost[w] / _COST_PER_WAITING_LETTER)
        choose = loosest if loosen else tightest
        for word in queue:
            if slots := self._layout.legal(word):
                home = self._pull.get(word)
                at_home = home is not None and slots >> home & 1
                board.put(word, self._pull[word] if at_home else choose(board, word, slots, rng))
            else:
                allowance -= cost[word]
                if not self._exact and self._energy() > allowance:
                    break
        else:
            if board.slots != saved[-1] and self._energy() <= allowance:
                allowance -= sum([cost[word] for word in self._layout.evict_culprits()])
                if self._energy() <= allowance:
                    return self._settle()
        board.restore(saved)
        return False

    def _ruin(self, tried: list[int]) -> list[int]:
        """Lift some neighbouring words. Gives all the words to put back."""
        board, chance = self._board, self._rng.random
        if tried and chance() < (0.7 if self._pull else _CHANCE_OF_AIMING):
            # Clear a slot for a waiting word: chance alone seldom frees a long line.
            word = self._rng.choice(tried)
            slots = [any_slot(self._layout.reach[word], self._rng) for _ in range(4)]
            lifted, slot = min(
                ((board.in_the_way(word, slot), slot) for slot in slots),
                key=lambda way: way[0].bit_count(),
            )
            for other in each_slot(lifted):
                board.lift(other)
            board.put(word, slot)
            return [*each_slot(lifted), *(other for other in tried if other != word)]

        owners, cols, side = board.owners, board.tape.lines.cols, 2 * _RADIUS + 1
        corner = self._open[int(chance() * len(self._open))] - _RADIUS * (cols + 1)
        wanted = _LIFTED[0] + int(chance() * (_LIFTED[1] - _LIFTED[0] + 1))
        lifted = board.anchor
        for _ in range(12):
            spot = corner + int(chance() * side) + cols * int(chance() * side)
            if 0 <= spot < len(owners):
                lifted |= owners[spot]
                if lifted.bit_count() > wanted:
                    break
        stranger = self._words[int(chance() * len(self._words))]  # may suit the hole better
        if stranger in board.slots:
            lifted |= 1 << stranger
        queue = list(each_slot(lifted ^ board.anchor))
        for word in queue:
            board.lift(word)
        return queue + tried

    def _energy(self) -> float:
        board = self._board
        if self._exact and not self._waiting:
            energy = 2.0 * self._message_misfit()
        else:
            energy = board.occupied - _WORTH_OF_ELBOW_ROOM * board.elbow_room()
        if self._pull:
            away = [w for w, slot in board.slots.items() if self._pull.get(w, slot) != slot]
            energy += _COST_OF_MOVING * len(away)
        return energy

    def _covered(self) -> int:
        board = self._board
        bare = [s for s in self._fixed if board.owners[s] == board.anchor]
        return board.occupied - len(set(bare) - self._covered_before)

    def _is_underfull(self) -> bool:
        return self._cells_for_words is not None and self._covered() < self._cells_for_words

    def _message_misfit(self) -> int:
        if self._cells_for_words is None:
            return 0
        excess = self._covered() - self._cells_for_words
        return abs(excess) if self._exact else max(excess, 0)

    def _settle(self) -> bool:
        """Take stock of a layout that is being kept. True if it is the best yet."""
        slots = self._board.slots
        self._waiting = [word for word in self._words if word not in slots]
        rank = Rank(
            False,
            len(self._waiting),
            sum([self._length[word] for word in self._waiting]),
            self._message_misfit(),
            len(self._homes.items() - slots.items()),
            self._board.occupied if self._puzzle.rules.crossings == "most" else 0,
        )
        if rank < self.rank and self._layout.scanner.message_trouble():
            rank = rank._replace(message_garbled=True)
        if rank >= self.rank:
            return False
        self.rank, self._best = rank, slots.copy()
        return True
