"""A finished puzzle from a theme's words in one go."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from editor.edits.auto_size import comfortable_size
from editor.edits.entries import draw_entries
from editor.edits.grid_shape import placed_in_drawing
from editor.edits.refill import grid_of, refilled
from editor.model.job import Job
from editor.model.mask import Mask
from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Filler, Preset
from editor.model.theme import Theme
from editor.model.translation import tr_later
from editor.shapes.stencil_to_mask import drawing_in, is_rectangle

_MOST_LETTERS_ACROSS_A_DRAWING = 22  # with more, a rectangle's letters are much easier to read


@dataclass(frozen=True)
class Difficulty:
    """How many words a Quick Puzzle has, and how they are hidden."""

    name: str
    words: int
    directions: Preset
    filler: Filler = "alphabet"


INFANT = Difficulty(tr_later("Infant"), 6, "across")
DIFFICULTIES = (
    Difficulty(tr_later("Beginner"), 5, "easy"),
    Difficulty(tr_later("Easy"), 10, "easy"),
    Difficulty(tr_later("Medium"), 15, "medium"),
    Difficulty(tr_later("Hard"), 20, "all", "decoys"),
)


def usual_difficulty(theme: Theme) -> Difficulty:
    return INFANT if theme.is_for_infants else DIFFICULTIES[1]


def themed_puzzle(
    puzzle: Puzzle, theme: Theme, difficulty: Difficulty, rng: random.Random
) -> Job[Puzzle]:
    """In the theme's style and drawing. A shape that the author chose stays, as do the labels."""
    rules = replace(
        theme.applied_to(puzzle.rules),
        directions=difficulty.directions,
        filler=difficulty.filler,
        exact_message=False,
    )
    is_infant = theme.is_for_infants or difficulty.directions == INFANT.directions
    sheet = replace(
        puzzle.sheet,
        list_mode="words",
        style=theme.style,
        pictures=theme.pictures,
        case="lower" if is_infant else "typed",
    )
    entries = theme_words(theme, difficulty.words, rng)
    draft = replace(puzzle, message="", fixed=frozenset())
    draft = replace(draft, entries=entries, title=theme.title, rules=rules, sheet=sheet)
    if not (is_rectangle(puzzle) or drawing_in(puzzle)):
        return (yield from comfortable_size(refilled(draft, rng), rng))
    grid = grid_of(Mask.full(puzzle.rows, puzzle.cols), {})
    draft = refilled(replace(draft, grid=grid, stencil=None, artwork=None), rng)
    if theme.drawing:
        drawn = yield from placed_in_drawing(draft, theme.drawing, rng)
        if not drawn.waiting and max(drawn.rows, drawn.cols) <= _MOST_LETTERS_ACROSS_A_DRAWING:
            return drawn
    return (yield from comfortable_size(draft, rng))


def theme_words(theme: Theme, count: int, rng: random.Random) -> tuple[Entry, ...]:
    return tuple(draw_entries(_pool(theme, count), count, rng))


def _pool(theme: Theme, count: int) -> Sequence[Entry]:
    """For a sheet with pictures, words that each have a different one, if there are enough."""
    if not theme.pictures:
        return theme.entries
    from editor.art.picture_matching import matched

    found = matched([entry.sought for entry in theme.entries], theme.language, theme.title)
    firsts = [n for n, picture in enumerate(found) if picture and picture not in found[:n]]
    return [theme.entries[n] for n in firsts] if len(firsts) >= count else theme.entries


def ready_for_theme(puzzle: Puzzle, theme: Theme, rng: random.Random) -> Puzzle:
    """A puzzle with no words yet takes the theme's language, tiles and filler letters."""
    if puzzle.entries:
        return puzzle
    return refilled(replace(puzzle, rules=theme.applied_to(puzzle.rules)), rng)
