"""Changing the open puzzle's levels, whichever of them the tabs are showing."""

import random
from collections.abc import Callable

from editor.model.job import Job
from editor.model.pack import Place, Work, puzzle_at, with_puzzle
from editor.model.puzzle import Puzzle
from editor.ui.document import Document


def change_levels(
    document: Document, label: str, edit: Callable[[Puzzle, random.Random], Job[Puzzle]]
) -> None:
    """One undo step. `edit` takes the core puzzle, and gives it back with other levels."""
    place = Place(document.place.index)

    def changed(work: Work, rng: random.Random) -> Job[Work]:
        core = yield from edit(puzzle_at(work, place), rng)
        return with_puzzle(work, place, core)

    document.perform_on_work(label, changed)


def remove_levels(document: Document, label: str) -> None:
    place, core = Place(document.place.index), document.core.without_levels
    document.perform_on_work(label, lambda work, _: with_puzzle(work, place, core))
