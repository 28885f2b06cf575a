"""From puzzles and an edition to the sheets that are handed out."""

import random
from collections.abc import Sequence
from dataclasses import replace

from editor.edits.class_sets import HandoutSet, class_set, levels, without_waiting
from editor.export.edition import Edition
from editor.model.handout import Handout
from editor.model.job import Job
from editor.model.pack import Place
from editor.model.puzzle import Puzzle


def originals(puzzles: Sequence[Puzzle], edition: Edition) -> list[tuple[Place, Puzzle]]:
    """The puzzles and saved levels that the sheets will come from, to be checked beforehand."""
    return [(Place(index), puzzle) for index, puzzle in enumerate(puzzles)]


def make_handouts(
    puzzles: Sequence[Puzzle], edition: Edition, rng: random.Random
) -> Job[HandoutSet]:
    """Puzzle by puzzle, and within each in the order of the class list."""
    if not edition.is_set:
        return HandoutSet([Handout(puzzle, index=at) for at, puzzle in enumerate(puzzles)])
    handouts, shortfalls = [], []
    for index, puzzle in enumerate(map(without_waiting, puzzles)):
        if edition.levels:
            made = yield from levels(puzzle, rng)
        else:
            made = yield from class_set(puzzle, edition.sheets_each, rng, edition.pupils)
        handouts += [replace(handout, index=index) for handout in made.handouts]
        shortfalls.append(made.shortfall)
    return HandoutSet(handouts, " ".join(filter(None, shortfalls)))
