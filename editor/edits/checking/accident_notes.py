"""Notes for words that appear by accident, and that a pupil could take for answers."""

import random

from editor.edits import remedies
from editor.edits.by_hand import start_of
from editor.edits.checking.findings import Check
from editor.edits.entries import objection, with_entry
from editor.edits.outcome import Outcome, Remedy
from editor.edits.refill import tidy
from editor.engine.accidents import Accident, accidents
from editor.engine.lines import lines_of
from editor.engine.scanner import whole_grid
from editor.model.job import PAUSE, Job
from editor.model.mask import Cell
from editor.model.phrases import quoted
from editor.model.puzzle import Entry, Puzzle
from editor.model.translation import tr

_MOST_NOTES = 10  # more appear as these are mended


def accident_notes(puzzle: Puzzle) -> Job[list[Check]]:
    notes = []
    for accident in accidents(puzzle, whole_grid(puzzle, puzzle.letters)):
        yield PAUSE
        entry, form_of = accident.word
        if form_of is None or (yield from _is_real(entry, puzzle)):
            notes.append(_note(puzzle, accident))
        if len(notes) == _MOST_NOTES:
            break
    return notes


def _is_real(form: Entry, puzzle: Puzzle) -> Job[bool]:
    """The rules for forms know nothing of meaning, and would give "until" a plural."""
    from editor.edits.checking.spellcheck import is_word

    return (yield from is_word(form.text, puzzle.language.code))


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
    bonus = entry._replace(placement=start_of(cells), bonus=True)

    def keep(puzzle: Puzzle, rng: random.Random) -> Outcome:
        draft = with_entry(puzzle, len(puzzle.entries), bonus)
        return objection(puzzle, bonus) or tidy(puzzle, draft, rng)

    return Remedy(tr("Make it a bonus word"), keep)
