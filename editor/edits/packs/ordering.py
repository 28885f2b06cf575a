"""Changes to which puzzles a pack has, and to their order."""

from collections.abc import Sequence
from dataclasses import replace

from editor.edits.outcome import Refusal
from editor.model.group import check_pack_size
from editor.model.pack import Pack, Work, puzzles_of
from editor.model.puzzle import Puzzle
from editor.model.translation import tr


def inserted(work: Work, index: int, puzzle: Puzzle) -> Pack:
    """A single puzzle becomes a pack."""
    puzzles = puzzles_of(work)
    check_pack_size(len(puzzles) + 1)
    return _holding(work, (*puzzles[:index], puzzle, *puzzles[index:]))


def removed(work: Work, index: int) -> Pack | Refusal:
    puzzles = puzzles_of(work)
    if len(puzzles) == 1:
        return Refusal(tr("A pack needs at least one puzzle. Add another first."))
    return _holding(work, (*puzzles[:index], *puzzles[index + 1 :]))


def moved(work: Work, index: int, to: int) -> Pack:
    puzzles = list(puzzles_of(work))
    puzzles.insert(to, puzzles.pop(index))
    return _holding(work, puzzles)


def _holding(work: Work, puzzles: Sequence[Puzzle]) -> Pack:
    return replace(work, puzzles=tuple(puzzles)) if isinstance(work, Pack) else Pack(tuple(puzzles))
