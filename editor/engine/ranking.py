"""Which of two layouts the author would rather have, and the best one so far."""

from typing import NamedTuple

from editor.engine.layout import Layout
from editor.engine.message_room import MessageRoom
from editor.model.limits import MAX_WORDS


class Rank(NamedTuple):
    """How good a layout is. Lower is better, and an earlier field counts before a later one."""

    message_garbled: bool
    waiting: int
    waiting_letters: int
    message_misfit: int
    moved: int
    occupied: int  # counted only when the rules ask for the most crossings

    @property
    def is_complete(self) -> bool:
        return not any(self[:4])

    @property
    def is_perfect(self) -> bool:
        return not any(self)


NO_LAYOUT = Rank(True, MAX_WORDS + 1, 0, 0, 0, 0)


class Record:
    """The best layout so far."""

    def __init__(self, layout: Layout, message: MessageRoom, most_crossings: bool) -> None:
        self._layout, self._message, self._most_crossings = layout, message, most_crossings
        self.rank = NO_LAYOUT
        self.slots: dict[int, int] = {}

    def consider(self) -> bool:
        """Keep the layout as it stands, which must be clean, if it is the best yet."""
        rank = self._rank_but_for_message()
        if rank < self.rank and self._layout.scanner.message_trouble():
            rank = rank._replace(message_garbled=True)
        if rank >= self.rank:
            return False
        self.rank, self.slots = rank, self._layout.board.slots.copy()
        return True

    def replace_if_complete(self) -> bool:
        """Keep a clean layout that is better in a way that the rank does not measure."""
        rank = self._rank_but_for_message()
        if not rank.is_complete or self._layout.scanner.message_trouble():
            return False
        self.rank, self.slots = rank, self._layout.board.slots.copy()
        return True

    def _rank_but_for_message(self) -> Rank:
        """Proofreading the message is slow, so it is left until the rest looks promising."""
        layout, space = self._layout, self._layout.board.space
        waiting = layout.waiting()
        return Rank(
            False,
            len(waiting),
            sum([layout.length[word] for word in waiting]),
            self._message.misfit(space),
            len(layout.strays()),
            (space.tape.open ^ space.empty).bit_count() if self._most_crossings else 0,
        )
