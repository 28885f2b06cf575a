"""The sheets of a printed set, and the pupils that they are for."""

from dataclasses import dataclass
from typing import NamedTuple

from editor.model.puzzle import Puzzle
from editor.model.sheet import Level
from editor.model.translation import tr_in

LEVEL_ORDER: tuple[Level, ...] = ("support", "core", "challenge")


def level_name(level: Level) -> str:
    """In the window's language."""
    names = {
        "support": tr_in("level", "Support"),
        "core": tr_in("level", "Core"),
        "challenge": tr_in("level", "Challenge"),
    }
    return names[level]


class Pupil(NamedTuple):
    """One line of a class list. It is never a part of a puzzle or a pack."""

    name: str
    level: Level | None = None  # None if the list gives none


@dataclass(frozen=True)
class Handout:
    """One puzzle in a printed set, with what tells it from the others."""

    puzzle: Puzzle
    number: int | None = None  # in a class set; its key carries the same
    pupil: str = ""  # printed on the name line
    level: Level | None = None
    index: int = 0  # of its puzzle in the pack
    core: Puzzle | None = None  # if it is a level: they are all decorated alike
