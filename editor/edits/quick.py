"""A finished puzzle from a theme's words in one go."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from editor.edits.auto_size import comfortable_size
from editor.edits.entries import draw_entries
from editor.edits.refill import refilled
from editor.model.job import Job
from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Filler, Preset


@dataclass(frozen=True)
class Difficulty:
    name: str
    words: int
    directions: Preset
    filler: Filler = "alphabet"


DIFFICULTIES = (
    Difficulty("Beginner", 5, "easy"),
    Difficulty("Easy", 10, "easy"),
    Difficulty("Medium", 15, "medium"),
    Difficulty("Hard", 20, "all", "decoys"),
)


def quick_puzzle(
    blank: Puzzle, entries: Sequence[Entry], difficulty: Difficulty, rng: random.Random
) -> Job[Puzzle]:
    """`blank` gives the title, language, shape and worksheet options."""
    rules = replace(blank.rules, directions=difficulty.directions, filler=difficulty.filler)
    drawn = tuple(draw_entries(entries, difficulty.words, rng))
    return comfortable_size(refilled(replace(blank, entries=drawn, rules=rules), rng), rng)


def blank_for(puzzle: Puzzle, title: str, language: str) -> Puzzle:
    """Keeps the shape and the worksheet's options, except a list mode meant for other words."""
    rules = replace(puzzle.rules, language=language)
    sheet = replace(puzzle.sheet, list_mode="words")
    return replace(puzzle, title=title, message="", fixed=frozenset(), rules=rules, sheet=sheet)
