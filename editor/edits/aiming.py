"""The direction picked on the compass, and what it means for the allowed directions."""

import random
from collections.abc import Iterable
from dataclasses import replace

from editor.edits.arranging import place_round, place_words
from editor.edits.outcome import Edit, Outcome
from editor.model.direction import DIRECTIONS, Direction
from editor.model.job import Job
from editor.model.puzzle import Puzzle


def aimed(puzzle: Puzzle, direction: Direction | None) -> Puzzle:
    """Ready for words going that way. While every word goes that way it is the only direction
    allowed, so that Shuffle, Fit Grid and a class set keep to it; otherwise it is one more."""
    if direction is None:
        return puzzle
    allowed = {direction}
    if not all_go(puzzle, direction):
        allowed.update(puzzle.directions)
    if allowed == set(puzzle.directions):
        return puzzle
    directions = tuple(each for each in DIRECTIONS if each in allowed)
    return replace(puzzle, rules=replace(puzzle.rules, directions=directions))


def aiming(edit: Edit, direction: Direction | None) -> Edit:
    """The edit, made on the `aimed` puzzle. If no word ends up going that way, the directions stay
    as they were."""

    def aimed_edit(puzzle: Puzzle, rng: random.Random) -> Outcome | Job[Puzzle]:
        result = edit(aimed(puzzle, direction), rng)
        if isinstance(result, Puzzle) and not _any_goes(result, direction):
            return replace(result, rules=replace(result.rules, directions=puzzle.rules.directions))
        return result

    return aimed_edit


def _any_goes(puzzle: Puzzle, direction: Direction | None) -> bool:
    return any(answer.placement.direction is direction for answer in puzzle.answers)


def all_go(puzzle: Puzzle, direction: Direction) -> bool:
    return all(answer.placement.direction is direction for answer in puzzle.answers)


def place_aimed(
    puzzle: Puzzle, words: Iterable[int], direction: Direction | None, rng: random.Random
) -> Job[Puzzle]:
    """Place these waiting words going that way, and move no other. One that has no room that way
    takes another allowed direction, if there is one."""
    wanted = dict.fromkeys(words, direction)
    result = yield from place_words(aimed(puzzle, direction), wanted, rng, may_move=False)
    left = [word for word in result.waiting if word in wanted]
    if left and direction and len(result.directions) > 1:
        return (yield from place_round(result, left, rng))
    return result
