"""One move of the search: lift a few words, put them back with some that wait, and keep the
result by the rule of simulated annealing."""

import math
import random

from editor.engine.choosing import loosest, tightest
from editor.engine.layout import Layout
from editor.engine.message_room import MessageRoom
from editor.engine.ruin import clearing, neighbours
from editor.engine.space import Space, room_in

# Costs are in occupied cells.
_TEMPERATURE = 1.5
_POLISHING_TEMPERATURE = 0.3
_COST_PER_WAITING_LETTER = 1.65
_COST_GROWTH = 0.001  # a letter, each time a word is tried, so awkward words get their turn
_GROWTH_KEPT = 0.88  # each round
_COST_OF_MOVING = 3.0  # a word from where the author last saw it
_COST_OF_MISFIT = 2.0  # each cell by which an exact message is out

_WAITING_TRIED = 5
_ORDER_NOISE = 4.0
_CHANCE_OF_AIMING = 0.03
_CHANCE_OF_AIMING_NEAR_HOME = 0.7
_STRAYS_LIFTED = 12

Slots = dict[int, int]


class Annealer:
    """Makes the moves, and knows what each word costs while it waits."""

    def __init__(self, layout: Layout, message: MessageRoom, rng: random.Random) -> None:
        self._layout, self._board, self._message, self._rng = layout, layout.board, message, rng
        self._usual = [_COST_PER_WAITING_LETTER * length for length in layout.length]
        if layout.is_overfull and layout.board.slots:
            # Every word then counts the same, and is worth more than the cells of any now down.
            self._usual = [max(self._usual[word] for word in layout.board.slots)] * len(self._usual)
        self._cost = self._usual.copy()
        self._homes: Slots = {}  # those that words are drawn back to just now
        self._polishing = False
        self.is_careful = True  # otherwise moves go unread, and the layout may have faults
        self._take_stock()

    def keep_near_home(self, near: bool) -> None:
        self._homes = self._layout.homes if near else {}

    def begin_polishing(self) -> None:
        """No word may wait again, and so there is no more need to leave room."""
        self._polishing = True
        self.keep_near_home(True)
        self._take_stock()

    def forgive(self) -> None:
        self._layout.lift_bans()
        for word in self._layout.words:
            self._cost[word] -= (self._cost[word] - self._usual[word]) * (1 - _GROWTH_KEPT)

    def take_care(self) -> None:
        """Clean the layout, and keep it so from now on."""
        self.is_careful = True
        self._layout.evict_culprits()
        self._take_stock()

    def _take_stock(self) -> None:
        self.waiting = sorted(self._layout.waiting(), key=self._layout.length.__getitem__)
        self._fitting_message = self._message.is_exact and not self.waiting
        self._energy_now = self._energy(self._board.space)

    def step(self) -> bool:
        """True if the layout changed."""
        tried = self._some_waiting()
        for word in tried:
            self._cost[word] += _COST_GROWTH * self._layout.length[word]
        lifted, put = self._ruin(tried)
        space = self._board.without(lifted)
        self._recreate(space, [*lifted, *tried], put)
        return (
            put != lifted and self._accepts(space, lifted, put) and self._keep(space, lifted, put)
        )

    def _accepts(self, space: Space, lifted: Slots, put: Slots) -> bool:
        lost, gained = lifted.keys() - put.keys(), put.keys() - lifted.keys()
        if gained and not lost:
            return True
        if lost and self._polishing:
            return False
        rise = self._energy(space) - self._energy_now
        for word in lost:
            rise += self._cost[word]
        for word in gained:
            rise -= self._cost[word]
        if self._homes:
            rise += _COST_OF_MOVING * (self._away(put) - self._away(lifted))
        temperature = _POLISHING_TEMPERATURE if self._polishing else _TEMPERATURE
        return rise <= -temperature * math.log(1 - self._rng.random())

    def _some_waiting(self) -> list[int]:
        waiting, chance = self.waiting, self._rng.random
        if len(waiting) <= _WAITING_TRIED:
            return waiting
        bias = 3 if self._layout.is_overfull else 1  # towards the shortest
        return list({waiting[int(chance() ** bias * len(waiting))] for _ in range(_WAITING_TRIED)})

    def _ruin(self, tried: list[int]) -> tuple[Slots, Slots]:
        """The words to lift, and any word that is to take a slot cleared for it."""
        layout, slots, rng = self._layout, self._board.slots, self._rng
        if rng.random() < (_CHANCE_OF_AIMING_NEAR_HOME if self._homes else _CHANCE_OF_AIMING):
            newcomers = [word for word in slots if word not in self._homes] if self._homes else []
            if targets := tried or newcomers:
                word = rng.choice(targets)
                slot, way = clearing(layout, word, rng)
                # A new place for a newcomer may let the words that it displaced go back.
                strays = [] if tried else layout.strays()[:_STRAYS_LIFTED]
                return {w: slots[w] for w in (word, *way, *strays) if w in slots}, {word: slot}
        return {word: slots[word] for word in neighbours(layout, rng)}, {}

    def _recreate(self, space: Space, words: list[int], put: Slots) -> None:
        """Put in as many of the words as will go, roughly the dearest first, noting their slots."""
        rng, cost, homes, unbanned = self._rng, self._cost, self._homes, self._layout.unbanned
        for word, slot in put.items():
            space.put(word, slot)
        if put:  # its slot is won, so the rest may go home before another word takes their place
            for word in words:
                if (
                    word in homes
                    and word not in put
                    and (space.legal(word) & unbanned[word]) >> homes[word] & 1
                ):
                    put[word] = homes[word]
                    space.put(word, homes[word])
        loosen = self._fitting_message and self._message.spare(self._board.space) > 0
        choose, chance = loosest if loosen else tightest, rng.random
        for _, word in sorted([(chance() * _ORDER_NOISE - cost[w], w) for w in words]):
            if word not in put and (slots := space.legal(word) & unbanned[word]):
                at_home = word in homes and slots >> homes[word] & 1
                put[word] = slot = homes[word] if at_home else choose(space, word, slots, rng)
                space.put(word, slot)

    def _away(self, slots: Slots) -> int:
        return sum(self._homes.get(word, slot) != slot for word, slot in slots.items())

    def _energy(self, space: Space) -> float:
        if self._fitting_message:
            return _COST_OF_MISFIT * self._message.misfit(space)
        empty = space.empty
        if self._polishing:
            return 0 if self._homes else -empty.bit_count() / len(space.tape.heading)
        return -room_in(empty, space.tape)

    def _keep(self, space: Space, lifted: Slots, put: Slots) -> bool:
        board, before = self._board, self._board.space
        board.adopt(space, lifted, put)
        left, taken = lifted.items() - put.items(), put.items() - lifted.items()
        if self.is_careful and self._layout.objects_to(left, taken):
            board.adopt(before, put, lifted)
            return False
        self._take_stock()
        return True
