"""What the grid shows, as a value: the same scene always draws the same."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from functools import lru_cache

from editor.art.fonts import Typeface
from editor.model.colours import word_colour
from editor.model.listing import shown_letter
from editor.model.mask import Cell
from editor.model.puzzle import Placement, Puzzle
from editor.ui.grid.backdrop import Backdrop, backdrop_of


class LetterRole(IntEnum):
    """What a letter is there for, which decides its colour."""

    PLAIN = auto()  # as a pupil sees it
    FILLER = auto()
    ANSWER = auto()
    MESSAGE = auto()
    FIXED = auto()
    GHOST = auto()
    CONFLICT = auto()


Lettering = Mapping[Cell, tuple[str, LetterRole]]


class Mark(IntEnum):
    """A sign on a cell. Each has a form of its own as well as a colour."""

    CROSSING = auto()  # a ring
    CONFLICT = auto()  # a cross
    ENABLE = auto()  # a plus
    DISABLE = auto()  # a stroke
    SPOTLIGHT = auto()  # a filled frame
    CURSOR = auto()  # an empty frame


class Outline(IntEnum):
    """How a capsule's edge is drawn."""

    EXAMPLE = auto()  # a place that a word could take, faintly
    BEST_PLACE = auto()  # one where it would cross most
    THIN = auto()
    SELECTED = auto()
    DASHED = auto()


@dataclass(frozen=True)
class Capsule:
    """The rounded band that marks a word."""

    first: Cell
    last: Cell
    colour: str
    outline: Outline = Outline.THIN
    opacity: float = 1.0


@dataclass(frozen=True)
class Scene:
    """Everything that the grid shows at one moment."""

    rows: int
    cols: int
    open: frozenset[Cell]
    letters: Lettering
    capsules: tuple[Capsule, ...] = ()
    marks: frozenset[tuple[Cell, Mark]] = frozenset()
    starts: frozenset[Placement] = frozenset()  # an arrowhead for each place that a word could take
    font: Typeface = "lexend"
    backdrop: Backdrop = field(default_factory=Backdrop)
    shows_disabled: bool = False
    announcement: str = ""  # in large letters over the middle


def pupil_scene(puzzle: Puzzle) -> Scene:
    return _scene(puzzle, _lettering(puzzle, for_author=False))


def author_scene(puzzle: Puzzle, selected: Collection[int] = (), with_filler: bool = True) -> Scene:
    return _author_scene(puzzle, frozenset(selected), with_filler)


@lru_cache(maxsize=2)  # each key asks for it, and the pointer at every cell that it crosses
def _author_scene(puzzle: Puzzle, selected: frozenset[int], with_filler: bool) -> Scene:
    capsules = _capsules(replace(puzzle, grid=(), title="", message=""), selected)
    return _scene(puzzle, _lettering(puzzle, True, with_filler), capsules)


@lru_cache(maxsize=2)  # typing a title or a message leaves them as they are
def _capsules(puzzle: Puzzle, selected: frozenset[int]) -> tuple[Capsule, ...]:
    return tuple(
        Capsule(
            answer.cells[0],
            answer.cells[-1],
            word_colour(answer.index),
            Outline.SELECTED if answer.index in selected else Outline.THIN,
        )
        for answer in puzzle.answers
    )


def _scene(puzzle: Puzzle, letters: Lettering, capsules: tuple[Capsule, ...] = ()) -> Scene:
    mask = puzzle.mask
    font, backdrop = puzzle.sheet.own_font or puzzle.sheet.font, backdrop_of(puzzle)
    return Scene(mask.rows, mask.cols, mask.open, letters, capsules, font=font, backdrop=backdrop)


@lru_cache(maxsize=2)  # the pointer asks for a scene at every cell that it crosses
def _lettering(puzzle: Puzzle, for_author: bool, with_filler: bool = True) -> Lettering:
    cells, usual = puzzle.letters, LetterRole.FILLER if for_author else LetterRole.PLAIN
    shown = {letter: shown_letter(puzzle, letter) for letter in set(cells.values())}
    dressed = {letter: (shown[letter] if with_filler else "", usual) for letter in shown}
    letters = dict(zip(cells, map(dressed.__getitem__, cells.values()), strict=True))
    special = {
        LetterRole.MESSAGE: puzzle.message_cells,
        LetterRole.ANSWER: puzzle.covered,
        LetterRole.FIXED: puzzle.fixed,
    }
    for look, where in special.items() if for_author else ():
        letters.update({cell: (shown[cells[cell]], look) for cell in where})
    return letters
