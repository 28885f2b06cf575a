"""A puzzle for each group of words, all in one design."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from editor.edits.ages import Age, sized_for_age, with_age_options, without_infant_look
from editor.edits.arranging import place_all
from editor.edits.auto_size import comfortable_size, has_room, is_complete
from editor.edits.checking.checks import errors
from editor.edits.entries import add_entries, suited_to_sums
from editor.edits.grid_shape import placed_in_drawing
from editor.edits.outcome import Refusal, Report
from editor.edits.pictures import with_pictures
from editor.edits.refill import new_puzzle, refilled
from editor.edits.sums import retried
from editor.model.arithmetic import are_sums
from editor.model.errors import UserError
from editor.model.group import Group, check_pack_size
from editor.model.job import SEARCH_SECONDS, Job, Progress, as_part, within
from editor.model.pack import Pack, Work, puzzles_of
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_count
from editor.shapes.stencil_to_mask import drawing_in

_PATIENCE_AT_ITS_OWN_SIZE = 1500  # a larger grid is a better answer than a long search


def blank_like(puzzle: Puzzle, rng: random.Random) -> Puzzle:
    """Its design alone: shape, rules and sheet. A hidden message belongs to its own words."""
    rules = replace(puzzle.rules, exact_message=False)
    design = Puzzle(
        puzzle.grid, rules=rules, sheet=puzzle.sheet, stencil=puzzle.stencil, artwork=puzzle.artwork
    )
    return refilled(design, rng)


def in_design(
    design: Puzzle,
    group: Group,
    rng: random.Random,
    age: Age | None = None,
    keeps_size: bool = True,
) -> Job[Puzzle]:
    """At the design's size if the words fit it well, and otherwise at one that they do."""
    rules = group.theme.applied_to(design.rules) if group.theme else design.rules
    added = add_entries(replace(design, title=group.title, rules=rules), group.entries, rng)
    if isinstance(added, Refusal):
        raise UserError(added.reason)
    draft = suited_to_sums(added)
    draft = with_age_options(draft, age) if age else with_pictures(draft)
    if draft.sheet.list_mode == "clues" and not any(entry.clue for entry in draft.entries):
        draft = replace(draft, sheet=replace(draft.sheet, list_mode="words"))
    search = retried(partial(_laid_out, refilled(draft, rng), age, keeps_size, rng))
    return within(SEARCH_SECONDS, search)


def _laid_out(draft: Puzzle, age: Age | None, keeps_size: bool, rng: random.Random) -> Job[Puzzle]:
    if age:
        return (yield from sized_for_age(draft, age, rng))
    if keeps_size and has_room(draft) and not are_sums(draft.entries):
        placed = yield from place_all(draft, rng, _PATIENCE_AT_ITS_OWN_SIZE)
        if is_complete(placed):
            return placed
    if name := drawing_in(draft):
        return (yield from placed_in_drawing(draft, name, rng))
    return (yield from comfortable_size(draft, rng))


def make_puzzles(
    groups: Sequence[Group], build: Callable[[Group], Job[Puzzle]]
) -> Job[tuple[Puzzle, ...]]:
    """A saved puzzle keeps its letters and its look."""
    check_pack_size(len(groups))
    puzzles = []
    for done, group in enumerate(groups):
        progress = Progress(done, len(groups))
        yield progress
        if group.saved:
            puzzles.append(replace(group.saved, title=group.title))
            continue
        try:
            made = yield from as_part(build(group), progress)
        except UserError as error:
            raise UserError(tr("{name}: {note}", name=quoted(group.title), note=error)) from error
        puzzles.append(made.uncached())
    return tuple(puzzles)


def new_pack(
    like: Puzzle, groups: Sequence[Group], title: str, age: Age | None, rng: random.Random
) -> Job[Pack]:
    like = without_infant_look(like, rng) if age else like  # the age picks these for each list
    # Nobody chose the size of an empty window's grid, in which a few short words would be lost.
    is_chosen = bool(like.entries) or like.mask != new_puzzle(rng).mask
    build = partial(in_design, blank_like(like, rng), rng=rng, age=age, keeps_size=is_chosen)
    return Pack((yield from make_puzzles(groups, build)), title)


def kept_by(work: Work) -> tuple[Puzzle, ...]:
    """The puzzles that new ones would join. An empty window has none."""
    return puzzles_of(work) if isinstance(work, Pack) or work.entries else ()


def with_more(
    work: Work, like: Puzzle, groups: Sequence[Group], age: Age | None, rng: random.Random
) -> Job[Pack]:
    """A single puzzle becomes the first of a pack."""
    check_pack_size(len(kept_by(work)) + len(groups))
    added = yield from new_pack(like, groups, "", age, rng)
    pack = work if isinstance(work, Pack) else added
    return replace(pack, puzzles=(*kept_by(work), *added.puzzles))


def making_report(made: Sequence[Puzzle]) -> Report:
    faults = [(puzzle, found[0]) for puzzle in made if (found := errors(puzzle.uncached()))]
    if not faults:
        return Report(
            tr_count(
                "Made {count} puzzle, with every word placed.",
                "Made {count} puzzles, with every word placed.",
                len(made),
            )
        )
    puzzle, fault = faults[0]
    text = tr_count(
        "{count} puzzle needs a look before printing. In {title}: {fault}",
        "{count} puzzles need a look before printing. In {title}: {fault}",
        len(faults),
        title=quoted(puzzle.title),
        fault=fault.text,
    )
    return Report(text, is_problem=True)
