"""Words that an edit took off the grid without being asked to."""

import random
from collections.abc import Collection

from editor.edits import remedies
from editor.edits.arranging import place_words
from editor.edits.outcome import Remedy, Report
from editor.engine.placing import Survey
from editor.model.direction import DIRECTIONS
from editor.model.job import Job
from editor.model.phrases import named
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_count


def newly_lost(before: Puzzle, after: Puzzle) -> frozenset[str]:
    """Their texts, which stay the same when other words are added or deleted."""
    if len(before.entries) != len(after.entries):
        return frozenset()
    return frozenset(after.entries[i].text for i in after.waiting if before.entries[i].placement)


def still_lost(puzzle: Puzzle, texts: Collection[str]) -> list[int]:
    return [index for index in puzzle.waiting if puzzle.entries[index].text in texts]


def lost_report(puzzle: Puzzle, words: list[int]) -> Report:
    texts = [puzzle.entries[index].text for index in words]

    def place_again(current: Puzzle, rng: random.Random) -> Job[Puzzle]:
        return place_words(current, dict.fromkeys(still_lost(current, texts)), rng)

    text = tr_count(
        "{words} no longer fits, and went back to the list as not placed.",
        "{words} no longer fit, and went back to the list as not placed.",
        len(words),
        words=named(texts),
    )
    again = Remedy(tr_count("Place it again", "Place them again", len(words)), place_again)
    survey = Survey(puzzle, puzzle.directions)
    ways = [again] if any(map(survey.could_fit, words)) else []
    if not all(map(survey.open_directions, words)):
        ways += remedies.more_room(Survey(puzzle, DIRECTIONS), words)
    return Report(text, True, tuple(ways[:2]))


def moved_report(before: Puzzle, after: Puzzle) -> Report:
    """For a change after which every displaced word found a new place."""
    if before.mask != after.mask:  # the others may have shifted with the shape, so none is counted
        return Report(tr("The words that needed a new place have one."))
    moved = sum(
        old.placement != new.placement
        for old, new in zip(before.entries, after.entries, strict=False)
    )
    return Report(
        tr_count("{count} word has a new place.", "{count} words have new places.", moved)
    )
