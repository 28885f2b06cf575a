"""Makes a puzzle's support and challenge levels, and keeps them in step with it."""

import random
from collections.abc import Collection, Iterator
from dataclasses import replace

from editor.edits.arranging import place_all
from editor.edits.auto_size import grow, is_complete, larger_sizes
from editor.edits.class_sets import fresh_layout
from editor.edits.grid_shape import rescaled
from editor.edits.levels.drafts import draft_of
from editor.edits.levels.merging import essence, is_shaped_like, merged
from editor.edits.pictures import with_pictures
from editor.edits.reasons import NONE_PLACED
from editor.edits.refill import lifted, refilled
from editor.model.arithmetic import is_sum
from editor.model.errors import UserError
from editor.model.handout import LEVEL_ORDER
from editor.model.job import PAUSE, Job, as_part
from editor.model.puzzle import Entry, Puzzle
from editor.model.sheet import Level
from editor.model.translation import tr
from editor.shapes.stencil_to_mask import is_rectangle, sizes

_SUPPORT_DENSITY = 0.55  # the share of cells that its words fill, at most
_LEAST_CELLS = 25  # in fewer, the words are hardly hidden
_SIZES_TRIED = 4
_PATIENCE = 1500


def are_stale(core: Puzzle) -> bool:
    """Whether it has changed since its levels were last brought up to date."""
    return bool(core.levels_from and essence(core.levels_from) != essence(core))


def with_levels(
    core: Puzzle, rng: random.Random, wanted: Collection[Level] = LEVEL_ORDER
) -> Job[Puzzle]:
    """Its saved levels brought up to date, and any other wanted one made, if it can be."""
    if not core.answers:
        raise UserError(tr(NONE_PLACED))
    before = core.levels_from if are_stale(core) else None
    result = core
    for level in ("support", "challenge"):
        saved = core.by_level.get(level)
        if saved and before:
            job = _updated(saved, level, before, core, rng)
            result = result.with_level(level, (yield from as_part(job, PAUSE)))
        elif not saved and level in wanted:
            made = yield from _laid_out(draft_of(core, level), level, core, rng)
            result = result.with_level(level, made)
    return _in_step(result) if before or result != core else core


def made_again(core: Puzzle, level: Level, rng: random.Random) -> Job[Puzzle]:
    """Without the author's changes to that level."""
    remade = yield from with_levels(core.with_level(level, None), rng)
    return remade if level in remade.by_level else core


def with_word(core: Puzzle, level: Level, text: str, has: bool, rng: random.Random) -> Job[Puzzle]:
    """A word of another level added to this one, or a word taken out of it."""
    core = yield from with_levels(core, rng, [level])
    saved = core.by_level.get(level)
    if saved is None:
        return core
    entries = [entry for entry in saved.entries if entry.text != text]
    known = (entry for each in (core, *core.by_level.values()) for entry in each.entries)
    if has:
        entries += [lifted(entry) for entry in known if entry.text == text][:1]
    if not entries:
        raise UserError(tr("A level needs at least one word. Tick another first."))
    order = {entry.text: index for index, entry in enumerate(core.entries)}
    entries.sort(key=lambda entry: order.get(entry.text, len(order)))
    job = _mended(replace(saved, entries=tuple(entries)), rng)
    return core.with_level(level, (yield from as_part(job, PAUSE)))


def left_out(core: Puzzle, level: Puzzle) -> list[str]:
    """The words of the core's list that a level does not have."""
    has = {entry.text for entry in level.entries}
    listed = (answer.entry for answer in core.answers if not answer.entry.bonus)
    return [word_name(entry) for entry in listed if entry.text not in has]


def word_name(entry: Entry) -> str:
    """A teacher knows a sum by its question."""
    return entry.clue if is_sum(entry.clue) else entry.text


def _in_step(core: Puzzle) -> Puzzle:
    has_levels = core.support or core.challenge
    return replace(core, levels_from=core.without_levels if has_levels else None)


def _laid_out(draft: Puzzle, level: Level, core: Puzzle, rng: random.Random) -> Job[Puzzle | None]:
    """`draft` is on the core's grid."""
    attempts = _smaller if level == "support" else _no_smaller
    for attempt in attempts(draft, core, rng):
        yield PAUSE
        if attempt and (made := (yield from fresh_layout(attempt, rng, PAUSE, set()))):
            return made
    return None


def _smaller(draft: Puzzle, core: Puzzle, rng: random.Random) -> Iterator[Puzzle | None]:
    """The smallest roomy grids of the same shape, or else any smaller one; then the core's."""
    letters, longest = sum(map(len, draft.words)), max(map(len, draft.words))
    least = max(letters + len(draft.spell(draft.message)), _LEAST_CELLS)
    masks = [
        mask
        for mask in sizes(draft)
        if least <= len(mask.open) < len(draft.letters) and max(mask.rows, mask.cols) >= longest
    ]
    # A word that spans the grid would lie in much the same place on every pupil's copy.
    wide = (mask for mask in masks if max(mask.rows, mask.cols) > longest)
    roomy = [mask for mask in wide if letters <= _SUPPORT_DENSITY * len(mask.open)]
    for mask in roomy or masks[-1:]:
        yield rescaled(draft, mask, rng)
    yield draft
    # In a thin shape the words may fit only the way that they do in the core.
    yield replace(draft, rules=replace(draft.rules, directions=core.rules.directions))


def _no_smaller(draft: Puzzle, core: Puzzle, rng: random.Random) -> Iterator[Puzzle | None]:
    """If its list is no harder than the core's, a larger grid gives it more to search."""
    is_harder = draft.sheet != core.sheet
    if is_harder:
        yield draft
    first = 1 if is_rectangle(draft) and not is_harder else 0
    for mask in larger_sizes(draft)[first : first + _SIZES_TRIED]:
        yield rescaled(draft, mask, rng)
    if not is_harder:
        yield draft


def _updated(
    saved: Puzzle, level: Level, before: Puzzle, core: Puzzle, rng: random.Random
) -> Job[Puzzle]:
    draft = merged(saved, level, before, core)
    if not draft.entries:  # the few words that the author kept have all gone
        draft = replace(draft, entries=draft_of(core, level).entries)
    is_set_by_hand = draft.fixed - before.fixed or any(entry.pinned for entry in draft.entries)
    follows_shape = is_shaped_like(saved, before)
    needs_new_grid = (
        (follows_shape and not is_shaped_like(core, before))
        or (_is_in_proportion(saved, level, before) and not _is_in_proportion(saved, level, core))
        or 2 * len(draft.answers) < len(saved.answers)
    )
    if needs_new_grid and not is_set_by_hand:
        ground = core if follows_shape else saved
        bare = replace(
            draft,
            grid=ground.grid,
            stencil=ground.stencil,
            artwork=ground.artwork,
            fixed=frozenset(),
            entries=tuple(map(lifted, draft.entries)),
        )
        if made := (yield from _laid_out(refilled(bare, rng), level, core, rng)):
            return made
    if _layout_of(draft) == _layout_of(saved):
        return with_pictures(draft)
    return (yield from _mended(draft, rng))


def _is_in_proportion(saved: Puzzle, level: Level, core: Puzzle) -> bool:
    is_smaller = len(saved.letters) < len(core.letters)
    return is_smaller == (level == "support")


def _layout_of(puzzle: Puzzle) -> object:
    return puzzle.words, [entry.placement for entry in puzzle.entries], puzzle.message, puzzle.rules


def _mended(draft: Puzzle, rng: random.Random) -> Job[Puzzle]:
    """Words stay where they can, and the grid grows if it must. One that fits nowhere waits."""
    astray = [a.entry for a in draft.answers if a.placement.direction not in draft.directions]
    entries = tuple(lifted(e) if e in astray and not e.pinned else e for e in draft.entries)
    placed = yield from place_all(refilled(replace(draft, entries=entries), rng), rng, _PATIENCE)
    return placed if is_complete(placed) else (yield from grow(placed, rng))
