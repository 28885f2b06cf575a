from dataclasses import dataclass

from editor.model.puzzle import Puzzle
from editor.model.sheet import Level


@dataclass(frozen=True)
class Handout:
    """One puzzle in a printed set, with what tells it from the others."""

    puzzle: Puzzle
    number: int | None = None  # in a class set; its key carries the same
    pupil: str = ""  # printed on the name line
    level: Level | None = None
    place: int = 0  # of its puzzle in a pack
