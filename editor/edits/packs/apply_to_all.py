"""Gives every puzzle in a pack some of the design of one of them."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from editor.edits.ages import age_of, for_age
from editor.edits.arranging import shuffle
from editor.edits.auto_size import grow
from editor.edits.entries import suited_to_sums
from editor.edits.grid_shape import placed_in_drawing, reshape
from editor.edits.outcome import Refusal
from editor.edits.pictures import with_pictures
from editor.edits.rehoming import rehome
from editor.edits.settings import set_rules
from editor.model import listing
from editor.model.arithmetic import are_sums
from editor.model.errors import UserError
from editor.model.job import SEARCH_SECONDS, Job, Progress, as_part, within
from editor.model.pack import Pack
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.model.sheet import WORDING
from editor.model.translation import tr, tr_later
from editor.shapes.stencil_to_mask import drawing_in

_PATIENCE = 1500  # a larger grid is a better answer than a long search


@dataclass(frozen=True)
class Aspect:
    """A part of a puzzle's design, which is copied as one."""

    name: str
    sheet: tuple[str, ...] = ()  # fields of Sheet
    rules: tuple[str, ...] = ()  # fields of Rules


AGE = Aspect(tr_later("Age (lays the words out again)"))
SHAPE = Aspect(tr_later("Shape and size (lays the words out again)"))
ASPECTS = (
    AGE,
    Aspect(tr_later("Page style"), ("style",)),
    Aspect(tr_later("Pictures and colour"), ("pictures", "black_and_white")),
    Aspect(
        tr_later("Kind of list"),
        (
            *("list_mode", "list_order", "answer_space"),
            *("word_bank", "letter_counts", "underline_hidden"),
        ),
    ),
    Aspect(
        tr_later("Letters and font"), ("case", "font", "own_font", "large_print", "letter_size")
    ),
    Aspect(
        tr_later("Paper and layout"),
        (
            *("paper", "landscape", "two_up", "two_sided", "logo"),
            *("grid_style", "grid_numbers", "arrows", "mark_first_letters"),
        ),
    ),
    Aspect(tr_later("Answer key"), ("keys", "colour_key", "key_filler", "key_positions")),
    Aspect(tr_later("Wording"), (*WORDING, "wording_language")),
    Aspect(tr_later("Directions"), rules=("directions",)),
    Aspect(tr_later("Crossings and filler"), rules=("crossings", "filler", "alphabet")),
    Aspect(
        tr_later("Language and spelling"),
        rules=("language", "drop_accents", "spell_out", "drop_articles", "tiles"),
    ),
    Aspect(tr_later("Blocked words"), rules=("block_words", "own_blocked")),
    SHAPE,
)


def differing(puzzles: Sequence[Puzzle], model: Puzzle, aspect: Aspect) -> int:
    """How many of the puzzles it would change."""
    wanted = _value(model, aspect)
    return sum(_value(puzzle, aspect) != wanted for puzzle in puzzles) if wanted else 0


def _value(puzzle: Puzzle, aspect: Aspect) -> object:
    if aspect is AGE:
        return age_of(puzzle)
    if aspect is SHAPE:  # each list takes the size of drawing that suits it
        opened = [[cell is not None for cell in row] for row in puzzle.grid]
        return drawing_in(puzzle) or (opened, puzzle.artwork)
    sheet = [getattr(puzzle.sheet, name) for name in aspect.sheet]
    return sheet, [getattr(puzzle.rules, name) for name in aspect.rules]


def applied_to_all(
    pack: Pack, index: int, aspects: Collection[Aspect], rng: random.Random
) -> Job[Pack]:
    """A word moves only if it must, unless the age or the shape changes. Levels follow later."""
    model, puzzles = pack.puzzles[index], []
    for done, puzzle in enumerate(pack.puzzles):
        progress = Progress(done, len(pack.puzzles))
        yield progress
        if any(differing([puzzle], model, aspect) for aspect in aspects):
            search = _like(puzzle.uncached(), model, aspects, rng)
            puzzle = (yield from as_part(search, progress)).uncached()
        puzzles.append(puzzle)
    return replace(pack, puzzles=tuple(puzzles))


def _like(
    puzzle: Puzzle, model: Puzzle, aspects: Collection[Aspect], rng: random.Random
) -> Job[Puzzle]:
    waited = len(puzzle.waiting)
    if AGE in aspects and (age := age_of(model)) and age != age_of(puzzle):
        puzzle = yield from _bounded(for_age(puzzle, age, rng))
    puzzle = _with_sheet(puzzle, model, aspects)
    wanted = {name: getattr(model.rules, name) for aspect in aspects for name in aspect.rules}
    if (rules := replace(puzzle.rules, **wanted)) != puzzle.rules:
        ruled = set_rules(puzzle, rules, rng)
        if isinstance(ruled, Refusal):
            name = quoted(listing.title(puzzle))
            raise UserError(tr("{name}: {note}", name=name, note=ruled.reason))
        puzzle = yield from _bounded(rehome(puzzle, suited_to_sums(ruled), rng))
    if SHAPE in aspects and differing([puzzle], model, SHAPE):
        puzzle = yield from _bounded(_in_shape(puzzle, model, rng))
        if len(puzzle.waiting) > waited:
            puzzle = yield from _bounded(grow(puzzle, rng))
    return puzzle


def _bounded(search: Job[Puzzle]) -> Job[Puzzle]:
    return within(SEARCH_SECONDS, search)


def _with_sheet(puzzle: Puzzle, model: Puzzle, aspects: Collection[Aspect]) -> Puzzle:
    """A puzzle keeps its own kind of list if it has no clues to show, or is made of sums."""
    wanted = {name: getattr(model.sheet, name) for aspect in aspects for name in aspect.sheet}
    lacks_clues = not any(entry.clue for entry in puzzle.entries)
    if are_sums(puzzle.entries) or (lacks_clues and model.sheet.list_mode in ("clues", "pairs")):
        wanted.pop("list_mode", None)
    return with_pictures(replace(puzzle, sheet=replace(puzzle.sheet, **wanted)))


def _in_shape(puzzle: Puzzle, model: Puzzle, rng: random.Random) -> Job[Puzzle]:
    if name := drawing_in(model):
        return placed_in_drawing(puzzle, name, rng)
    shaped = reshape(puzzle, model.mask, rng)
    return shuffle(replace(shaped, stencil=model.stencil, artwork=model.artwork), rng, _PATIENCE)
