"""Carries changes to a core puzzle into a level, and keeps what the author changed there."""

from dataclasses import fields, replace
from typing import TypeVar

from editor.edits.levels.drafts import draft_of
from editor.edits.refill import lifted
from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Rules
from editor.model.sheet import Level, Sheet
from editor.shapes.stencil_to_mask import sizes

Value = TypeVar("Value")
Record = TypeVar("Record", Rules, Sheet)
_LIKE_A_CORRECTION = 0.8  # of the letters in common


def essence(puzzle: Puzzle) -> object:
    """All that a puzzle's levels are made from: not its filler, nor where its words lie."""
    words = [(_as_listed(entry), bool(entry.placement)) for entry in puzzle.entries]
    design = puzzle.rules, puzzle.sheet, puzzle.mask, _outline(puzzle)
    return puzzle.title, puzzle.message, words, design


def merged(saved: Puzzle, level: Level, before: Puzzle, core: Puzzle) -> Puzzle:
    """A draft of the saved level, on its own grid, now that the core is no longer `before`."""
    old, new = draft_of(before, level), draft_of(core, level)
    if _has_another_list(core, before):
        # What the author added to the level was about the old words.
        saved = replace(
            saved,
            title=saved.title if new.title == old.title else old.title,
            message=saved.message if new.message == old.message else old.message,
            entries=(),
        )
    return replace(
        saved,
        title=_chosen(old.title, saved.title, new.title),
        message=_chosen(old.message, saved.message, new.message),
        rules=_field_by_field(old.rules, saved.rules, new.rules),
        sheet=_field_by_field(old.sheet, saved.sheet, new.sheet),
        entries=_merged_words(saved, before, core, _texts(old), _texts(new)),
    )


def _has_another_list(core: Puzzle, before: Puzzle) -> bool:
    earlier, now = _texts(before), _texts(core)
    return earlier.isdisjoint(now) and not _corrections(earlier, now)


def _chosen(old: Value, own: Value, new: Value) -> Value:
    return new if own == old else own


def _field_by_field(old: Record, own: Record, new: Record) -> Record:
    names = (field.name for field in fields(own))
    values = {name: _chosen(*(getattr(each, name) for each in (old, own, new))) for name in names}
    return replace(own, **values)


def _merged_words(
    saved: Puzzle, before: Puzzle, core: Puzzle, offered_before: set[str], offered: set[str]
) -> tuple[Entry, ...]:
    earlier = {entry.text: entry for entry in before.entries}
    own = {entry.text: entry for entry in saved.entries}
    corrected = _corrections(_texts(before), _texts(core))
    entries = []
    for entry in core.entries:
        name = corrected.get(entry.text, entry.text)
        mine = own.pop(name, None)
        # A word that is off the core's grid for now stays as it is in the level.
        is_offered = entry.text in offered if entry.placement else bool(mine)
        if not _chosen(name in offered_before, bool(mine), is_offered):
            continue
        if mine:
            old, new = _as_listed(earlier.get(name, entry)), _as_listed(entry)
            word = Entry._make(map(_chosen, old, _as_listed(mine), new))
            entries.append(word._replace(placement=mine.placement, pinned=mine.pinned))
        else:
            entries.append(lifted(entry))
    taken = set(map(saved.spell_entry, entries))
    added = (entry for text, entry in own.items() if text not in earlier)
    return (*entries, *(entry for entry in added if saved.spell_entry(entry) not in taken))


def _corrections(before: set[str], after: set[str]) -> dict[str, str]:
    """The old spelling of each word that was corrected rather than replaced."""
    from difflib import get_close_matches

    gone, found = sorted(before - after), {}
    for text in sorted(after - before):
        for old in get_close_matches(text, gone, 1, _LIKE_A_CORRECTION):
            found[text] = old
            gone.remove(old)
    return found


def _texts(puzzle: Puzzle) -> set[str]:
    return {entry.text for entry in puzzle.entries}


def _as_listed(entry: Entry) -> Entry:
    """Without its place, or a picture that the program chose and would choose again."""
    picture = None if entry.picture_matched else entry.picture
    return lifted(entry)._replace(picture=picture, picture_matched=False)


def is_shaped_like(puzzle: Puzzle, other: Puzzle) -> bool:
    """At any size."""
    if _outline(puzzle) != _outline(other):
        return False
    is_painted = not (puzzle.stencil or puzzle.artwork or puzzle.mask.is_full)
    return not is_painted or puzzle.mask == other.mask or puzzle.mask in sizes(other)


def _outline(puzzle: Puzzle) -> object:
    artwork = puzzle.artwork and replace(puzzle.artwork, left=0, top=0, width=1, height=1)
    return puzzle.stencil, artwork, not (puzzle.stencil or artwork) and puzzle.mask.is_full
