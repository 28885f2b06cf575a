"""Age presets: case, size, directions, filler and list, all in one step."""

import random
import re
import zlib
from dataclasses import replace
from typing import NamedTuple

from editor.art.drawings import suited_drawings
from editor.art.styles import suited_style
from editor.edits.arranging import shuffle
from editor.edits.auto_size import comfortable_size
from editor.edits.entries import lift
from editor.edits.grid_shape import placed_in_drawing, rescaled, set_all
from editor.edits.pictures import with_pictures
from editor.edits.refill import refilled
from editor.model import arithmetic
from editor.model.job import Job
from editor.model.mask import Mask
from editor.model.puzzle import Puzzle
from editor.model.rules import Crossings, Filler, Preset
from editor.model.sheet import PLAIN, Case, ListMode, Sheet
from editor.model.translation import tr_later
from editor.shapes.stencil_to_mask import drawing_in, is_rectangle

# For spellings and other lists with no topic: roomy drawings, enough for the weeks of a term.
_FOR_ANY_WORDS = (
    *("owl", "hot-air-balloon", "frog", "apple", "robot", "panda", "toadstool"),
    *("octopus", "school-bag", "hamster", "castle", "penguin", "hippo"),
)
_SIDE_BEFORE_WORDS = 10  # an empty grid must have room for "butterfly"


class Age(NamedTuple):
    """What suits pupils of one age."""

    title: str
    youngest: int
    summary: str
    case: Case
    directions: Preset
    crossings: Crossings
    filler: Filler
    least_side: int  # of a rectangle, however few the words
    is_illustrated: bool = False
    uses_clues: bool = False


AGES = (
    Age(
        "4–5",
        4,
        tr_later("Large lower-case letters, across only, with pictures"),
        "lower",
        "across",
        "none",
        "alphabet",
        6,
        is_illustrated=True,
    ),
    Age(
        "6–7",
        6,
        tr_later("Lower case, across and down, with pictures"),
        "lower",
        "easy",
        "some",
        "alphabet",
        8,
        is_illustrated=True,
    ),
    Age(
        "8–10",
        8,
        tr_later("Capitals, with diagonals but nothing backwards"),
        "typed",
        "medium",
        "some",
        "alphabet",
        12,
    ),
    Age(
        "11+",
        11,
        tr_later("Every direction, false starts, and clues if there are any"),
        "typed",
        "all",
        "most",
        "decoys",
        15,
        uses_clues=True,
    ),
)


def preset_for(years: int) -> Age:
    return next((age for age in reversed(AGES) if years >= age.youngest), AGES[0])


def age_of(puzzle: Puzzle) -> Age | None:
    """The preset whose choices the puzzle still has."""
    rules = puzzle.rules
    choices = (puzzle.sheet.case, rules.directions, rules.filler)
    return next((a for a in AGES if choices == (a.case, a.directions, a.filler)), None)


def for_age(puzzle: Puzzle, age: Age, rng: random.Random) -> Job[Puzzle]:
    if not age.is_illustrated:
        puzzle = without_infant_look(puzzle, rng)
    return sized_for_age(with_age_options(puzzle, age), age, rng)


def without_infant_look(puzzle: Puzzle, rng: random.Random) -> Puzzle:
    """Takes back the drawing and style that a younger preset gave, but not the author's own."""
    before = age_of(puzzle)
    if not (before and before.is_illustrated):
        return puzzle
    if puzzle.sheet.style == _suited_style(puzzle):
        puzzle = replace(puzzle, sheet=replace(puzzle.sheet, style=Sheet.style))
    if drawing_in(puzzle) and drawing_in(puzzle) == _suited_drawing(puzzle):
        return set_all(puzzle, True, rng)
    return puzzle


def with_age_options(puzzle: Puzzle, age: Age) -> Puzzle:
    """The rules and the sheet alone. A page style that the author chose stays."""
    entries, sheet = puzzle.entries, puzzle.sheet
    all_clued = bool(entries) and all(entry.clue for entry in entries)
    # Sums are no puzzle with their answers listed, and backwards 21 is another number.
    are_sums = arithmetic.are_sums(entries)
    directions = "medium" if are_sums and age.directions == "all" else age.directions
    list_mode: ListMode = "clues" if are_sums or (age.uses_clues and all_clued) else "words"
    style = sheet.style
    if age.is_illustrated and style == Sheet.style:
        style = _suited_style(puzzle)
    pictures = age.is_illustrated and not are_sums
    sheet = replace(sheet, case=age.case, list_mode=list_mode, pictures=pictures, style=style)
    rules = replace(puzzle.rules, directions=directions, crossings=age.crossings, filler=age.filler)
    return with_pictures(replace(puzzle, rules=rules, sheet=sheet))


def sized_for_age(puzzle: Puzzle, age: Age, rng: random.Random) -> Job[Puzzle]:
    """Laid out afresh, but for pinned words. For the young, a bare rectangle becomes a drawing."""
    loose = [answer.index for answer in puzzle.answers if not answer.entry.pinned]
    bare = refilled(lift(puzzle, loose, rng), rng)
    if not bare.answers and not bare.fixed and (name := _drawing_for(bare, age)):
        drawn = yield from placed_in_drawing(bare, name, rng)
        if not drawn.waiting or drawing_in(bare):
            return drawn
    sized = (yield from comfortable_size(bare, rng)) if bare.entries else bare
    side = age.least_side if bare.entries else max(age.least_side, _SIDE_BEFORE_WORDS)
    is_small = max(sized.rows, sized.cols) < age.least_side or not bare.entries
    if is_small and is_rectangle(sized) and not sized.rules.exact_message:
        larger = rescaled(sized, Mask.full(side, side), rng) or sized
        return (yield from shuffle(larger, rng))
    return sized


def _drawing_for(puzzle: Puzzle, age: Age) -> str:
    is_bare = is_rectangle(puzzle) and not puzzle.artwork and not puzzle.rules.exact_message
    if not (age.is_illustrated and is_bare and puzzle.sheet.style != PLAIN):
        return drawing_in(puzzle)
    return _suited_drawing(puzzle)


def _suited_style(puzzle: Puzzle) -> str:
    return suited_style(puzzle.title, [entry.sought for entry in puzzle.entries]).name


def _suited_drawing(puzzle: Puzzle) -> str:
    """By the words, or else by their pictures' names, which are English in any language."""
    words = [entry.sought for entry in puzzle.entries]
    pictures = [e.picture if isinstance(e.picture, str) else e.sought for e in puzzle.entries]
    suited = suited_drawings(words, puzzle.title) or suited_drawings(pictures)
    names = [drawing.name for drawing in suited]
    numbers = re.findall(r"\d{1,4}", puzzle.title)
    if names and (not numbers or suited_drawings(words) or suited_drawings(pictures)):
        return names[0]
    if not puzzle.entries:
        return ""
    # The sheets of a series take turns, by their titles. "Autumn, week 2" keeps to autumn's.
    turn = sum(map(int, numbers)) - 1 if numbers else zlib.crc32(puzzle.title.encode())
    choices = names or _FOR_ANY_WORDS
    return choices[turn % len(choices)]
