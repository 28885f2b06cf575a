"""One line of the checks, and the proofreader's findings put in that form."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from editor.edits import remedies
from editor.edits.outcome import Remedy
from editor.engine.proofread import Finding, Flaw, proofread
from editor.model.mask import Cell
from editor.model.phrases import named, quoted
from editor.model.puzzle import Answer, Puzzle
from editor.model.translation import tr


class Check(NamedTuple):
    """Something to look at before printing, where it is, and the ways to mend it."""

    is_error: bool  # otherwise a note, which does not stand in the way of printing
    text: str
    cells: tuple[Cell, ...] = ()
    word: int | None = None
    fixes: tuple[Remedy, ...] = ()
    only_waiting: bool = False  # the word is not placed, and could be

    def __str__(self) -> str:
        return (
            tr("error: {text}", text=self.text)
            if self.is_error
            else tr("note: {text}", text=self.text)
        )


def grid_checks(puzzle: Puzzle) -> Iterator[Check]:
    findings = sorted(proofread(puzzle), key=lambda finding: finding.flaw.value)
    if mild := [finding for finding in findings if finding.flaw is Flaw.MILD]:
        yield _mild(puzzle, mild)
    if bound := [finding for finding in findings if finding.flaw is Flaw.BOUND_TO_REPEAT]:
        yield _bound_to_repeat(puzzle, bound)
    for finding in findings:
        if finding.flaw not in (Flaw.MILD, Flaw.BOUND_TO_REPEAT):
            answer = puzzle.answer(finding.word)
            yield _of_answer(puzzle, finding, answer) if answer else _of_cells(puzzle, finding)


def _spelt(puzzle: Puzzle, finding: Finding) -> str:
    return "".join(puzzle.letters[cell] for cell in finding.cells)


def _start(finding: Finding) -> str:
    row, col = finding.cells[0]
    return tr("row {row}, column {column}", row=row + 1, column=col + 1)


def _blaming_message(puzzle: Puzzle, finding: Finding, text: str) -> str:
    """The message looks like filler, so the author would not know why new filler is no help."""
    cells = finding.cells
    if puzzle.message_cells.keys().isdisjoint(cells) or not remedies.are_written(puzzle, cells):
        return text
    return " ".join([text, tr("The hidden message helps to spell it.")])


def _mild(puzzle: Puzzle, findings: Sequence[Finding]) -> Check:
    """One note for them all. Its fix is for the first, and the filler's come first, as changing
    the filler mends all of those at once."""
    first = min(findings, key=lambda finding: remedies.are_written(puzzle, finding.cells))
    words = list(dict.fromkeys(_spelt(puzzle, finding) for finding in findings))
    if len(words) == 1:
        spelt = quoted(_spelt(puzzle, first))
        text = tr(
            "{spelt} can be read from {start}, and pupils may find it rude.",
            spelt=spelt,
            start=_start(first),
        )
    else:
        text = tr(
            "{words} can be read in the grid, and pupils may find them rude.", words=named(words)
        )
    answer = puzzle.answer(first.word)
    if answer:
        fixes = remedies.face_forwards(puzzle, answer)
    else:
        fixes = remedies.break_up(puzzle, first.cells, is_error=False)
    cells = dict.fromkeys(cell for finding in findings for cell in finding.cells)
    return Check(False, text, tuple(cells), fixes=fixes)


def _bound_to_repeat(puzzle: Puzzle, findings: Sequence[Finding]) -> Check:
    words = named(list(dict.fromkeys(_spelt(puzzle, finding) for finding in findings)))
    text = tr(
        "{words} can be found more than once. With so many two-digit answers that share "
        "a digit, no filler can prevent it. Accept any copy, or use fewer of them.",
        words=words,
    )
    return Check(False, text, tuple(cell for finding in findings for cell in finding.cells))


def _of_cells(puzzle: Puzzle, finding: Finding) -> Check:
    cells, spelt = finding.cells, quoted(_spelt(puzzle, finding))
    if finding.flaw is Flaw.UNBROKEN:
        text = tr(
            "The hidden message can be read at a glance, from {start}.", start=_start(finding)
        )
        return Check(False, text, cells, fixes=remedies.hide_message(puzzle))
    if finding.flaw is Flaw.PAST_MESSAGE:
        text = tr(
            "The leftover letters after the hidden message spell the blocked word {spelt}, "
            "from {start}.",
            spelt=spelt,
            start=_start(finding),
        )
    else:
        text = tr(
            "The blocked word {spelt} can be read from {start}.", spelt=spelt, start=_start(finding)
        )
        text = _blaming_message(puzzle, finding, text)
    return Check(True, text, cells, fixes=remedies.break_up(puzzle, cells))


def _of_answer(puzzle: Puzzle, finding: Finding, answer: Answer) -> Check:
    word, direction = quoted(answer.entry.text), answer.placement.direction
    other = quoted(puzzle.entries[finding.other].text) if finding.other is not None else ""
    move = (remedies.move(answer.index),)

    def check(is_error: bool, text: str, fixes: tuple[Remedy, ...] = ()) -> Check:
        return Check(is_error, text, finding.cells, answer.index, fixes)

    match finding.flaw:
        case Flaw.BACKWARDS:
            spelt = quoted(_spelt(puzzle, finding))
            text = tr(
                "{word} runs {direction}, so the blocked word {spelt} reads forwards.",
                word=word,
                direction=direction.phrase,
                spelt=spelt,
            )
            return check(True, text, remedies.face_forwards(puzzle, answer))
        case Flaw.DIRECTION:
            text = tr(
                "{word} runs {direction}, which the rules do not allow.",
                word=word,
                direction=direction.phrase,
            )
            if answer.entry.pinned:  # the author put it there, so it is plainly meant
                return check(False, text, (*move, remedies.allow(direction)))
            return check(True, text, (remedies.obey_directions(puzzle), remedies.allow(direction)))
        case Flaw.INSIDE:
            return check(
                False, tr("{word} can also be read inside {other}.", word=word, other=other)
            )
        case Flaw.OVERLAP:
            return check(
                False,
                tr("{word} overlaps {other} along the same line.", word=word, other=other),
                move,
            )
        case Flaw.CROSSING:
            return check(
                False,
                tr("{word} crosses {other}, though crossings are off.", word=word, other=other),
                move,
            )
        case _:
            text = tr(
                "{word} occurs twice: it can also be read from {start}.",
                word=word,
                start=_start(finding),
            )
            text = _blaming_message(puzzle, finding, text)
            return check(True, text, remedies.break_up(puzzle, finding.cells))
