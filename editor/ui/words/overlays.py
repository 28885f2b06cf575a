"""What the Words tab draws over the puzzle: ghosts of words, and the places that one could take."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from editor.edits.setting.making_room import Rearrangement
from editor.edits.setting.word_places import WordPlaces
from editor.model.colours import word_colour
from editor.model.listing import shown_letter
from editor.model.mask import Cell
from editor.model.puzzle import Fit, Placement, Puzzle
from editor.ui.grid.scene import Capsule, LetterRole, Mark, Outline, Scene

_MOST_OUTLINED = 3


@dataclass(frozen=True)
class Ghost:
    """A word as it would lie if it were put, or let go, where the author is pointing."""

    index: int  # of its entry, or one past the last for a new word
    text: str
    placement: Placement
    fit: Fit


def with_ghosts(scene: Scene, puzzle: Puzzle, ghosts: Iterable[Ghost]) -> Scene:
    for ghost in ghosts:
        fit = ghost.fit
        on_grid = list(filter(puzzle.mask.holds, fit.cells))
        letters = {
            cell: (
                shown_letter(puzzle, letter),
                LetterRole.CONFLICT if cell in fit.conflicts else LetterRole.GHOST,
            )
            for cell, letter in zip(fit.cells, fit.letters, strict=True)
            if cell in on_grid
        }
        # A word that runs off the grid is marked where it leaves.
        conflicts = [*fit.conflicts, *(on_grid[-1:] if len(on_grid) < len(fit.cells) else ())]
        scene = replace(scene, letters={**scene.letters, **letters})
        scene = marked(marked(scene, fit.crossings, Mark.CROSSING), conflicts, Mark.CONFLICT)
        scene = outlined(scene, fit.cells, Outline.DASHED, ghost.index)
    return scene


def with_places(scene: Scene, puzzle: Puzzle, places: WordPlaces, ghosts: Sequence[Ghost]) -> Scene:
    """An arrowhead where each starts, and an outline round a few of those that cross most. They
    give way to a ghost, so that its letters and its own crossings can be read."""
    shown, haunted = places.shown, {cell for ghost in ghosts for cell in ghost.fit.cells}
    drawn = [haunted]
    for opening in shown:
        cells = opening.placement.cells(len(places.letters))
        is_clear = all(len(other.intersection(cells)) < 2 for other in drawn)
        if opening.crossings == shown[0].crossings and is_clear and len(drawn) <= _MOST_OUTLINED:
            drawn.append(set(cells))
            outline = Outline.BEST_PLACE if opening.crossings else Outline.EXAMPLE
            scene = outlined(scene, cells, outline)
            if not ghosts:
                fit = puzzle.fit(places.letters, opening.placement, places.index)
                scene = marked(scene, fit.crossings, Mark.CROSSING)
    starts = (opening.placement for opening in shown)
    return replace(scene, starts=frozenset(s for s in starts if (s.row, s.col) not in haunted))


def with_rearrangement(scene: Scene, plan: Rearrangement) -> Scene:
    """The words that would move, and the place that they would free."""
    scene = marked(scene, (cell for a in plan.movers for cell in a.cells), Mark.SPOTLIGHT)
    cells = plan.placements[plan.index].cells(len(plan.draft.words[plan.index]))
    return outlined(scene, cells, Outline.BEST_PLACE)


def marked(scene: Scene, cells: Iterable[Cell], mark: Mark) -> Scene:
    return replace(scene, marks=scene.marks | {(cell, mark) for cell in cells})


def outlined(scene: Scene, cells: Sequence[Cell], outline: Outline, index: int = 0) -> Scene:
    capsule = Capsule(cells[0], cells[-1], word_colour(index), outline)
    return replace(scene, capsules=(*scene.capsules, capsule))
