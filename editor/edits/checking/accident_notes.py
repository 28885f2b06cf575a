"""Notes for words that appear by accident, and that a pupil could take for answers."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from editor.edits import remedies
from editor.edits.by_hand import start_of
from editor.edits.checking.findings import Check
from editor.edits.entries import objection, with_entry
from editor.edits.outcome import Outcome, Remedy
from editor.edits.refill import tidy
from editor.engine.accidents import Accident, Accidents
from editor.engine.lines import lines_of
from editor.model.mask import Cell
from editor.model.phrases import quoted
from editor.model.puzzle import Entry, Puzzle
from editor.model.translation import tr

_MOST_NOTES = 10  # more appear as these are mended


def accident_notes(puzzle: Puzzle) -> Iterator[Check]:
    found = Accidents(puzzle).among([letter or "" for row in puzzle.grid for letter in row])
    for accident in islice(found, _MOST_NOTES):
        yield _note(puzzle, accident)


def _note(puzzle: Puzzle, accident: Accident) -> Check:
    cells = tuple(lines_of(puzzle.rows, puzzle.cols).cells[spot] for spot in accident.spots)
    entry, form_of = accident.word
    spelt = quoted("".join(puzzle.letters[cell] for cell in cells))
    where = {"word": spelt, "row": cells[0][0] + 1, "column": cells[0][1] + 1}
    fixes = remedies.break_up(puzzle, cells, is_error=False)
    if form_of is not None:
        text = tr(
            "{word} can be read from row {row}, column {column}, and pupils may take it for "
            "{listed}.",
            listed=quoted(puzzle.entries[form_of].text),
            **where,
        )
        return Check(False, text, cells, fixes=fixes)
    text = tr(
        "{word} can be read from row {row}, column {column}. It belongs to the theme, but is not "
        "in the list.",
        **where,
    )
    # One more word would shift the hidden message, and one along an answer would overlap it.
    if not puzzle.message and all(len({*a.cells} & {*cells}) < 2 for a in puzzle.answers):
        fixes += (_keep_as_bonus(entry, cells),)
    return Check(False, text, cells, fixes=fixes)


def _keep_as_bonus(entry: Entry, cells: tuple[Cell, ...]) -> Remedy:
    bonus = replace(entry, placement=start_of(cells), bonus=True)

    def keep(puzzle: Puzzle, rng: random.Random) -> Outcome:
        draft = with_entry(puzzle, len(puzzle.entries), bonus)
        return objection(puzzle, bonus) or tidy(puzzle, draft, rng)

    return Remedy(tr("Make it a bonus word"), keep)
