"""Place Word: one word, at a random place, moving nothing else."""

import random

from editor.edits import reasons
from editor.edits.arranging import place_words
from editor.edits.auto_size import can_grow, larger_sizes
from editor.edits.entries import namesake, set_pinned, with_entry, with_waiting
from editor.edits.grid_shape import rescaled
from editor.edits.outcome import Outcome, Refusal, Remedy
from editor.edits.refill import tidy
from editor.edits.setting.making_room import RoomRemedy
from editor.engine.placing import Obstacle, Survey, fewest_cells, find_place
from editor.model.direction import DIRECTIONS, Direction
from editor.model.job import Job, then
from editor.model.limits import MAX_SIDE
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.model.translation import tr


def place_word(
    puzzle: Puzzle, text: str, direction: Direction | None, rng: random.Random
) -> Outcome:
    """With no direction, in any that the rules allow."""
    found = with_waiting(puzzle, text)
    if isinstance(found, Refusal):
        if other := namesake(puzzle, text):
            add = Remedy(
                tr("Add as {word}", word=quoted(other)),
                lambda p, rng: place_word(p, other, direction, rng),
            )
            return found._replace(remedies=(add,))
        return found
    draft, index = found
    if placed := _placed(draft, index, direction, rng):
        return tidy(puzzle, placed, rng)
    survey = Survey(draft, (direction,) if direction else draft.directions)
    reason = reasons.why_not_placed(survey, index)
    return Refusal(reason, _remedies(survey, index, direction, is_new=draft is not puzzle))


def _placed(
    draft: Puzzle, index: int, direction: Direction | None, rng: random.Random
) -> Puzzle | None:
    placement = find_place(draft, index, (direction,) if direction else draft.directions, rng)
    if placement is None:
        return None
    placed = with_entry(draft, index, draft.entries[index]._replace(placement=placement))
    return _pinned_if_astray(placed, index)


def _pinned_if_astray(puzzle: Puzzle, index: int) -> Puzzle:
    """A direction chosen against the rules is meant: no error, and not for Shuffle to undo."""
    placement = puzzle.entries[index].placement
    if placement and placement.direction not in puzzle.directions:
        return set_pinned(puzzle, index, True)
    return puzzle


def _remedies(
    survey: Survey, index: int, direction: Direction | None, is_new: bool
) -> tuple[Remedy, ...]:
    draft = survey.puzzle
    text = draft.entries[index].text
    remedies = []
    if working := Survey(draft, DIRECTIONS).open_directions(index):
        # Clockwise from “right”, which puts the easiest to read first.
        other = min(
            working, key=lambda d: (d not in draft.directions, DIRECTIONS.index(d.turned(-2)))
        )
        label = tr("Place it going {direction}", direction=other.phrase)
        remedies.append(Remedy(label, lambda p, rng: place_word(p, text, other, rng)))
    words = [index, *(answer.index for answer in draft.answers)]
    is_allowed = set(survey.directions) <= set(draft.directions)
    hopeless = is_allowed and fewest_cells(draft, words) > len(draft.letters)
    if survey.obstacle(index) is Obstacle.CROWDED and not hopeless:
        remedies.append(
            RoomRemedy(tr("Make room"), lambda p, rng: make_room(p, text, direction, rng))
        )
    if len(draft.words[index]) <= MAX_SIDE and can_grow(draft):
        remedies.append(
            Remedy(tr("Grow the grid"), lambda p, rng: grow_for(p, text, direction, rng))
        )
    if is_new:
        remedies.append(
            Remedy(tr("Keep it for later"), lambda p, rng: keep_for_later(p, text, rng))
        )
    return tuple(remedies)


def keep_for_later(puzzle: Puzzle, text: str, rng: random.Random) -> Outcome:
    found = with_waiting(puzzle, text)
    return found if isinstance(found, Refusal) else tidy(puzzle, found[0], rng)


def make_room(
    puzzle: Puzzle, text: str, direction: Direction | None, rng: random.Random
) -> Refusal | Job[Puzzle]:
    """Move as few unpinned words as will let this one in."""
    found = with_waiting(puzzle, text)
    if isinstance(found, Refusal):
        return found
    draft, index = found
    search = place_words(tidy(puzzle, draft, rng), {index: direction}, rng)
    return then(search, lambda result: _pinned_if_astray(result, index))


def grow_for(puzzle: Puzzle, text: str, direction: Direction | None, rng: random.Random) -> Outcome:
    """The smallest larger grid that takes the word, if possible one that keeps all the others."""
    found = with_waiting(puzzle, text)
    if isinstance(found, Refusal):
        return found
    draft, index = found
    fallback = None
    for mask in larger_sizes(draft):
        if max(mask.rows, mask.cols) < len(draft.words[index]):
            continue
        grown = rescaled(tidy(puzzle, draft, rng), mask, rng)
        if grown and (placed := _placed(grown, index, direction, rng)):
            if len(grown.answers) == len(draft.answers):
                return tidy(grown, placed, rng)
            if fallback:
                break
            fallback = tidy(grown, placed, rng)
    return fallback or Refusal(reasons.no_larger_grid(text))
