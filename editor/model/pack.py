"""A pack is one document of many puzzles. A place says which puzzle, and which of its levels."""

from dataclasses import dataclass, field, replace

from editor.model.book import Book
from editor.model.puzzle import Puzzle
from editor.model.sheet import Level


@dataclass(frozen=True)
class Pack:
    """One puzzle or more, in the order in which they are printed."""

    puzzles: tuple[Puzzle, ...]
    title: str = ""
    book: Book = field(default_factory=Book)


Work = Puzzle | Pack  # what one file holds, and one window


@dataclass(frozen=True)
class Place:
    """One grid in a work. A single puzzle is at index 0."""

    index: int = 0
    level: Level = "core"


START = Place()


def puzzles_of(work: Work) -> tuple[Puzzle, ...]:
    return work.puzzles if isinstance(work, Pack) else (work,)


def nearest_place(work: Work, place: Place) -> Place:
    """The place itself, unless its puzzle or its level has gone."""
    puzzles = puzzles_of(work)
    index = min(place.index, len(puzzles) - 1)
    return Place(index, place.level if place.level in puzzles[index].by_level else "core")


def puzzle_at(work: Work, place: Place) -> Puzzle:
    return puzzles_of(work)[place.index].by_level[place.level]


def with_puzzle(work: Work, place: Place, puzzle: Puzzle) -> Work:
    puzzles = puzzles_of(work)
    if place.level != "core":
        puzzle = puzzles[place.index].with_level(place.level, puzzle)
    if not isinstance(work, Pack):
        return puzzle
    return replace(work, puzzles=(*puzzles[: place.index], puzzle, *puzzles[place.index + 1 :]))
