"""Room for a word that has no place, made by moving as few others as will do."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace

from editor.edits.arranging import place_words
from editor.edits.outcome import Remedy
from editor.edits.refill import tidy
from editor.engine.fewest_moves import fewest_moves
from editor.engine.placing import Obstacle, Survey
from editor.model.direction import Direction
from editor.model.job import PAUSE, Job, all_or_nothing
from editor.model.phrases import named, quoted
from editor.model.puzzle import Answer, Placement, Puzzle
from editor.model.translation import tr, tr_count

_PATIENCE = 3000  # the author has not asked for this search, so it must not run on


class RoomRemedy(Remedy):
    """Make room. One that knows which words it will move takes the place of one that does not."""


@dataclass(frozen=True)
class Rearrangement:
    """New places for a waiting word, and for the answers that give way to it."""

    draft: Puzzle  # in which the word is waiting
    index: int
    placements: Mapping[int, Placement]

    @property
    def movers(self) -> list[Answer]:
        """Where they are now."""
        return [answer for answer in self.draft.answers if answer.index in self.placements]

    @property
    def problem(self) -> str:
        return tr("{word} has no place yet.", word=quoted(self.draft.entries[self.index].text))

    @property
    def remedy(self) -> RoomRemedy:
        if any(answer.entry.pinned for answer in self.movers):
            return RoomRemedy(tr("Make room, moving pinned words"), self.carried_out)
        return RoomRemedy(tr("Make room"), self.carried_out)

    @property
    def sentence(self) -> str:
        texts = [answer.entry.text for answer in self.movers]
        return tr_count(
            "It fits if {count} word moves: {words}.",
            "It fits if {count} words move: {words}.",
            len(texts),
            words=named(texts),
        )

    def carried_out(self, puzzle: Puzzle, rng: random.Random) -> Puzzle:
        """`puzzle` is the one that the draft was made from."""
        entries = tuple(
            entry._replace(placement=self.placements.get(index, entry.placement))
            for index, entry in enumerate(self.draft.entries)
        )
        return tidy(puzzle, replace(self.draft, entries=entries), rng)


def rearrangement(
    draft: Puzzle, index: int, direction: Direction | None
) -> Job[Rearrangement | None]:
    """Pinned words move only if nothing else will do. None if no way was found."""
    obstacle = Survey(draft, (direction,) if direction else draft.directions).obstacle(index)
    if obstacle is Obstacle.TOO_LONG:
        return None
    yield PAUSE
    # A word that goes against the rules is meant to, and could not be put back that way.
    obedient = [a for a in draft.answers if a.placement.direction in draft.directions]
    loose = [answer.index for answer in obedient if not answer.entry.pinned]
    placements = None
    if loose and obstacle is not Obstacle.PINNED:
        placements = yield from fewest_moves(draft, index, direction, loose)
        if not placements and obstacle is Obstacle.CROWDED:
            placements = yield from _annealed(draft, index, direction)
    if not placements and len(obedient) > len(loose):
        placements = yield from fewest_moves(draft, index, direction, [a.index for a in obedient])
    return Rearrangement(draft, index, placements) if placements and len(placements) > 1 else None


def _annealed(
    draft: Puzzle, index: int, direction: Direction | None
) -> Job[dict[int, Placement] | None]:
    """For a grid so full that many words must move. They are few, if not always the fewest."""
    search = place_words(draft, {index: direction}, random.Random(0), _PATIENCE)
    result = yield from all_or_nothing(search)
    if not result.entries[index].placement:
        return None
    return {
        answer.index: answer.placement
        for answer in result.answers
        if answer.placement != draft.entries[answer.index].placement
    }
