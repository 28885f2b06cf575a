"""The last stage of a search. With every word placed, it moves a few to be rid of blemishes: mildly
rude words, words that touch end to end, a hidden message that can be read at a glance, and cells
that no filler would suit.

A move counts only if every word still has a place, so none of this can cost one.
"""

import random
from collections.abc import Callable, Iterator, Sequence

from editor.engine.choosing import Spreader
from editor.engine.layout import Layout
from editor.engine.ranking import Record
from editor.engine.tape import each_slot

_ROUNDS = 3
_TRIES_ALONE = 4
_TRIES_IN_COMPANY = 40
_TRIES_NEARBY = 20
_MOST_COMPANIONS = 3
_MOST_FAILURES_IN_COMPANY = 100  # in a row: the grid is then too full to be worth the time
_TRIES_FOR_TROUBLES = 120
_MOST_TROUBLES = 12  # more than moving a few words could end


class Easer:
    """Works on the record's layout, and leaves alone the words that the author has seen placed."""

    def __init__(
        self, layout: Layout, record: Record, spreader: Spreader, rng: random.Random
    ) -> None:
        self._layout, self._board, self._record = layout, layout.board, record
        self._spreader, self._rng = spreader, rng
        self._loose = [
            word for word, slot in record.slots.items() if layout.homes.get(word) != slot
        ]
        self._failures = 0

    def run(self) -> Iterator[None]:
        if not self._loose:
            return
        self._layout.restore(self._record.slots)
        for word, slot in self._record.slots.items():
            self._spreader.note(word, slot)
        layout = self._layout
        yield from self._clear_all(lambda: True)
        yield from self._reduce(lambda: layout.message_trouble(mild=True), is_grave=False)
        before = self._record.slots
        yield from self._reduce(layout.hemmed_in, is_grave=True)
        if self._record.slots != before:  # those moves may have cost a blemish
            troubles = self._count_troubles()
            yield from self._clear_all(lambda: self._count_troubles() <= troubles)

    def _count_troubles(self) -> tuple[int, int]:
        return len(self._layout.hemmed_in()), len(self._layout.message_trouble(mild=True))

    def _clear_all(self, is_better: Callable[[], bool]) -> Iterator[None]:
        for _ in range(_ROUNDS):
            before = self._record.slots
            for words in self._blemishes():
                if all(self._board.slots[word] == before[word] for word in words):
                    yield from self._clear(words, is_better)
            if self._record.slots == before:
                break

    def _blemishes(self) -> list[list[int]]:
        """For each, the words of which moving any one would end it."""
        layout, board, loose = self._layout, self._board, set(self._loose)
        found = []
        for fault in layout.mild_faults():
            words = {word for spot in fault.spots for word in each_slot(board.owners[spot])}
            found.append(sorted(words & loose))
        in_line = board.in_line()
        for word in self._loose:
            slot = board.slots[word]
            touches = in_line >> slot - 1 & 1 or in_line >> slot + layout.length[word] & 1
            if touches or not layout.preferred[word] >> slot & 1:
                found.append([word])
        return [words for words in found if words]

    def _clear(self, words: list[int], is_better: Callable[[], bool]) -> Iterator[None]:
        for attempt in range(_TRIES_ALONE):
            if self._move([words[attempt % len(words)]], None, is_better):
                return
        yield
        for _ in range(_TRIES_IN_COMPANY):
            if self._failures > _MOST_FAILURES_IN_COMPANY:
                return
            if self._move(self._in_company([self._rng.choice(words)], 1), None, is_better):
                self._failures = 0
                return
            self._failures += 1
            yield
        # Taking a word away shifts the hidden message, which may be at fault however it falls.
        for _ in range(_TRIES_NEARBY):
            word = self._rng.choice(words)
            spot = self._rng.choice(self._board.spots(word, self._board.slots[word]))
            if self._move([word], spot, is_better):
                return
            yield

    def _in_company(self, words: list[int], fewest: int) -> list[int]:
        """With a few others, whose places may suit them."""
        others = self._rng.choices(self._loose, k=self._rng.randint(fewest, _MOST_COMPANIONS))
        return list(dict.fromkeys([*words, *others]))

    def _reduce(
        self, troubles: Callable[[], list[Sequence[int]]], is_grave: bool
    ) -> Iterator[None]:
        """Pick a spot in one of the troubles, and take its word away or lay a word through it.
        A grave trouble would end as an error, so at last it is worth a blemish."""
        rng, owners, loose = self._rng, self._board.owners, set(self._loose)
        left = troubles()

        def is_better() -> bool:
            return len(troubles()) < len(left)

        for attempt in range(_TRIES_FOR_TROUBLES):
            if not 0 < len(left) <= _MOST_TROUBLES:
                return
            fussy = not is_grave or attempt < _TRIES_FOR_TROUBLES // 2
            spot = rng.choice(rng.choice(left))
            if users := [word for word in each_slot(owners[spot]) if word in loose]:
                has_moved = self._move(self._in_company(users, 0), None, is_better, fussy)
            else:
                has_moved = self._move([rng.choice(self._loose)], spot, is_better, fussy)
            if has_moved:
                self._layout.lift_bans()
                left = troubles()
            yield

    def _move(
        self,
        words: Sequence[int],
        through: int | None,
        is_better: Callable[[], bool],
        fussy: bool = True,
    ) -> bool:
        """Give the words clean places, with no blemish if `fussy`, or leave them where they are."""
        layout, board = self._layout, self._board
        before, lifted = board.space, {word: board.slots[word] for word in words}
        board.lift(words)
        for word, slot in lifted.items():
            self._spreader.forget(word, slot)
        put: dict[int, int] = {}
        for word in words:
            slots = layout.legal(word)
            if fussy:
                slots &= layout.preferred[word] & board.apart(word)
            if through is not None:
                slots &= board.tape.covering(through, layout.length[word])
            if not slots:
                break
            put[word] = self._spreader.choose(word, slots)
            board.put(word, put[word])
        is_kept = (
            len(put) == len(lifted)
            and not layout.objects_to(lifted.items(), put.items(), mild=fussy)
            and is_better()
            and self._record.replace_if_complete()
        )
        if not is_kept:
            board.adopt(before, put, lifted)
        for word in words:
            self._spreader.note(word, board.slots[word])
        return is_kept
