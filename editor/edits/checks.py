"""The proofreader's findings in plain words, with remedies, for the window and `check` alike."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from editor.edits import reasons, remedies
from editor.edits.advice import foreign_wording
from editor.edits.entries import accept_spelling, rename
from editor.edits.outcome import Remedy
from editor.engine.placing import Obstacle, Survey
from editor.engine.proofread import Finding, Flaw, proofread
from editor.model.direction import DIRECTIONS
from editor.model.mask import Cell
from editor.model.phrases import counted, quoted
from editor.model.puzzle import Puzzle
from editor.model.sheet import Sheet

_ENOUGH_TO_BUNCH = 8  # fewer words can lie close together by chance


@dataclass(frozen=True)
class Check:
    is_error: bool  # otherwise a note, which does not stand in the way of printing
    text: str
    cells: tuple[Cell, ...] = ()
    word: int | None = None
    fixes: tuple[Remedy, ...] = ()
    only_waiting: bool = False  # the word is not placed, and could be

    def __str__(self) -> str:
        return f"{'error' if self.is_error else 'note'}: {self.text}"


def checks(puzzle: Puzzle) -> list[Check]:
    """Errors first, and of those what a pupil could read before what is merely missing."""
    findings = sorted(proofread(puzzle), key=lambda finding: finding.flaw.value)
    found = [_worded(puzzle, finding) for finding in findings]
    found += [*_not_placed(puzzle), *_message(puzzle), *_whole_sheet(puzzle)]
    return sorted(found, key=lambda check: not check.is_error)


def errors(puzzle: Puzzle) -> list[Check]:
    return [check for check in checks(puzzle) if check.is_error]


def spelling_notes(puzzle: Puzzle) -> list[Check]:
    """Apart from the other checks, because the first call loads a dictionary."""
    from editor.edits.spellcheck import misspellings

    likely = misspellings([entry.text for entry in puzzle.entries], puzzle.language.code)
    return [
        _spelling_note(puzzle, index, likely[entry.text])
        for index, entry in enumerate(puzzle.entries)
        if entry.text in likely and not entry.spelling_accepted
    ]


def _spelling_note(puzzle: Puzzle, index: int, likely: str) -> Check:
    answer = puzzle.answer(index)
    fixes = (
        Remedy("Correct it", lambda p, rng: rename(p, index, likely, rng)),
        Remedy("Keep my spelling", lambda p, _: accept_spelling(p, index)),
    )
    text = f"{quoted(puzzle.entries[index].text)}: did you mean {quoted(likely)}?"
    return Check(False, text, answer.cells if answer else (), index, fixes)


def _whole_sheet(puzzle: Puzzle) -> Iterator[Check]:
    if not puzzle.entries:
        yield Check(True, reasons.NO_WORDS)
    # English labels suit any foreign-language lesson. Others were left from the last puzzle.
    wording = foreign_wording(puzzle)
    if wording and puzzle.sheet.name_label != Sheet.name_label:
        yield Check(False, wording.text, fixes=wording.remedies)
    loose = sum(not answer.entry.pinned for answer in puzzle.answers)
    if (
        loose >= _ENOUGH_TO_BUNCH
        and puzzle.rules.crossings != "most"
        and _extent(puzzle.covered) < _extent(puzzle.letters) / 2
    ):
        yield Check(False, "The words are all in one part of the grid.", fixes=(remedies.SPREAD,))


def _extent(cells: Iterable[Cell]) -> int:
    rows, cols = zip(*cells, strict=True)
    area: int = (max(rows) - min(rows) + 1) * (max(cols) - min(cols) + 1)
    return area


def _not_placed(puzzle: Puzzle) -> Iterator[Check]:
    survey, any_way = Survey(puzzle, puzzle.directions), Survey(puzzle, DIRECTIONS)
    for index in puzzle.waiting:
        obstacle = survey.obstacle(index)
        text = f"{quoted(puzzle.entries[index].text)} is not placed"
        if obstacle is not Obstacle.NONE:
            text += f": it {reasons.no_place(survey, index).replace(':', ', as', 1)}"
        could_fit = survey.could_fit(index)
        fixes = (remedies.PLACE_ALL,) if could_fit else remedies.more_room(any_way, [index])
        fixes = fixes or (remedies.remove(index),)
        yield Check(True, f"{text}.", (), index, fixes, only_waiting=could_fit)


def _message(puzzle: Puzzle) -> Iterator[Check]:
    if not puzzle.spell(puzzle.message):
        return
    spare, cells = puzzle.spare_cells, puzzle.message_cells
    if spare < 0:
        text = f"The hidden message needs {counted(-spare, 'more leftover cell')}."
        yield Check(True, text, fixes=remedies.message_room(puzzle))
    elif not puzzle.message_reads:
        wrong = tuple(cell for cell in cells if puzzle.letters[cell] != cells[cell])
        fixed = puzzle.fixed.intersection(wrong)
        cause = "a fixed letter is in its way" if fixed else "its letters are not in the grid"
        fix = remedies.release(fixed) if fixed else remedies.NEW_FILLER
        yield Check(True, f"The hidden message does not read: {cause}.", wrong, fixes=(fix,))
    elif spare and puzzle.rules.exact_message:
        text = f"The hidden message is not an exact fit: {counted(spare, 'cell')} left over."
        extra = puzzle.leftover[len(cells) :]
        yield Check(True, text, extra, fixes=remedies.message_room(puzzle))
    if any(answer.entry.bonus for answer in puzzle.answers):
        yield Check(False, "Pupils must find the bonus words too, or the message will not read.")


def _worded(puzzle: Puzzle, finding: Finding) -> Check:
    cells, index = finding.cells, finding.word
    where = f"row {cells[0][0] + 1}, column {cells[0][1] + 1}"
    answer = puzzle.answer(index)
    if answer is None:
        rude = quoted("".join(puzzle.letters[cell] for cell in cells))
        text = f"The blocked word {rude} can be read from {where}."
        return Check(True, text, cells, fixes=remedies.break_up(puzzle, cells))
    word = quoted(answer.entry.text)
    other = quoted(puzzle.entries[finding.other].text) if finding.other is not None else ""
    note = Check(False, "", cells, index, (remedies.move(answer.index),))
    match finding.flaw:
        case Flaw.DIRECTION:
            direction = answer.placement.direction
            text = f"{word} runs {direction.phrase}, which the rules do not allow."
            fixes = (remedies.obey_directions(puzzle),) if not answer.entry.pinned else note.fixes
            # A word that the author pinned there is plainly meant.
            is_error = not answer.entry.pinned
            return Check(is_error, text, cells, index, (*fixes, remedies.allow(direction)))
        case Flaw.INSIDE:
            return Check(False, f"{word} can also be read inside {other}.", cells, index)
        case Flaw.OVERLAP:
            return replace(note, text=f"{word} overlaps {other} along the same line.")
        case Flaw.CROSSING:
            return replace(note, text=f"{word} crosses {other}, though crossings are off.")
        case _:
            text = f"{word} occurs twice: it can also be read from {where}."
            return Check(True, text, cells, index, remedies.break_up(puzzle, cells))
