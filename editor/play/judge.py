"""Which word, if any, a selection finds."""

from collections.abc import Mapping
from enum import Enum

from editor.model.direction import DIRECTIONS
from editor.model.mask import Cell
from editor.model.puzzle import Answer, Placement, Puzzle


class Kind(Enum):
    """Each value names a sentence in resources/pupil/."""

    FOUND = "found"
    BONUS = "bonus"
    ALREADY_FOUND = "already_found"
    INSIDE = "inside"
    WRONG = "wrong"
    NOT_PLAYING = "not_playing"

    @property
    def is_find(self) -> bool:
        return self in (Kind.FOUND, Kind.BONUS)


def judge(
    puzzle: Puzzle, found: Mapping[int, tuple[Cell, ...]], cells: tuple[Cell, ...]
) -> tuple[Kind, Answer | None]:
    if not _is_run(puzzle, cells):
        return Kind.WRONG, None
    place = set(cells)
    letters = tuple(puzzle.letters[cell] for cell in cells)

    def at_home(answer: Answer) -> bool:
        return set(answer.cells) == place

    matches = [a for a in puzzle.answers if a.letters in (letters, letters[::-1])]
    # Between "was" and "saw": the one that was put here, then the one read the way it was drawn.
    matches.sort(key=lambda answer: (not at_home(answer), answer.letters != letters))

    # A word's own place always counts, or one placed inside another could never be found.
    if any(place < set(answer.cells) for answer in puzzle.answers):
        listed = next((answer for answer in matches if not answer.entry.bonus), None)
        matches = [answer for answer in matches if at_home(answer)]
        if listed and not matches:
            return Kind.INSIDE, listed

    found_here = [answer for answer in matches if set(found.get(answer.index, ())) == place]
    # Selecting the same cells again finds a second word only by reading them the other way.
    is_new_reading = all(answer.letters != letters for answer in found_here)
    for answer in matches:
        earned = at_home(answer) or not found_here or (is_new_reading and answer.letters == letters)
        if earned and answer.index not in found:
            return Kind.BONUS if answer.entry.bonus else Kind.FOUND, answer
    return (Kind.ALREADY_FOUND, (found_here or matches)[0]) if matches else (Kind.WRONG, None)


def _is_run(puzzle: Puzzle, cells: tuple[Cell, ...]) -> bool:
    return (
        bool(cells)
        and all(cell in puzzle.letters for cell in cells)
        and any(Placement(*cells[0], way).cells(len(cells)) == cells for way in DIRECTIONS)
    )
