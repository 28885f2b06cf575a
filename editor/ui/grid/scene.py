"""What the grid shows, as a value: the same scene always draws the same."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum, auto

from editor.model.colours import word_colour
from editor.model.listing import shown_letter
from editor.model.mask import Cell
from editor.model.puzzle import Puzzle
from editor.model.sheet import Font


class Look(IntEnum):
    PLAIN = auto()  # as a pupil sees it
    FILLER = auto()
    ANSWER = auto()
    MESSAGE = auto()
    FIXED = auto()
    GHOST = auto()
    CONFLICT = auto()


class Mark(IntEnum):
    """Each has a form of its own as well as a colour."""

    CROSSING = auto()  # a ring
    CONFLICT = auto()  # a cross
    ENABLE = auto()  # a plus
    DISABLE = auto()  # a stroke
    SPOTLIGHT = auto()  # a filled frame
    CURSOR = auto()  # an empty frame


class Outline(IntEnum):
    THIN = auto()
    SELECTED = auto()
    DASHED = auto()


@dataclass(frozen=True)
class Capsule:
    first: Cell
    last: Cell
    colour: str
    outline: Outline = Outline.THIN
    opacity: float = 1.0


@dataclass(frozen=True)
class Scene:
    rows: int
    cols: int
    open: frozenset[Cell]
    letters: Mapping[Cell, tuple[str, Look]]
    capsules: tuple[Capsule, ...] = ()
    marks: frozenset[tuple[Cell, Mark]] = field(default_factory=frozenset)
    font: Font = "lexend"
    shows_disabled: bool = False


def pupil_scene(puzzle: Puzzle) -> Scene:
    letters = {cell: (text, Look.PLAIN) for cell, text in _shown(puzzle).items()}
    return Scene(puzzle.rows, puzzle.cols, puzzle.mask.open, letters, font=puzzle.sheet.font)


def author_scene(puzzle: Puzzle, selection: int | None = None) -> Scene:
    shown, filler = _shown(puzzle), Look.FILLER
    letters = {cell: (text, filler) for cell, text in shown.items()}
    for cells, look in (
        (puzzle.message_cells, Look.MESSAGE),
        (puzzle.covered, Look.ANSWER),
        (puzzle.fixed, Look.FIXED),
    ):
        letters.update({cell: (shown[cell], look) for cell in cells})
    capsules = tuple(
        Capsule(
            answer.cells[0],
            answer.cells[-1],
            word_colour(answer.index),
            Outline.SELECTED if answer.index == selection else Outline.THIN,
        )
        for answer in puzzle.answers
    )
    return Scene(
        puzzle.rows, puzzle.cols, puzzle.mask.open, letters, capsules, font=puzzle.sheet.font
    )


def _shown(puzzle: Puzzle) -> Mapping[Cell, str]:
    cases = {letter: shown_letter(puzzle, letter) for letter in set(puzzle.letters.values())}
    return {cell: cases[letter] for cell, letter in puzzle.letters.items()}
