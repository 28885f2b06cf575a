"""All that needs a look before printing, with remedies, for the window and `check` alike."""

from collections.abc import Iterable, Iterator

from editor.edits import reasons, remedies
from editor.edits.checking.accident_notes import accident_notes
from editor.edits.checking.advice import foreign_wording
from editor.edits.checking.findings import Check, grid_checks
from editor.edits.checking.giveaways import giveaways
from editor.edits.checking.language_checks import language_notes, spelling_notes
from editor.engine.placing import Obstacle, Survey
from editor.model.direction import DIRECTIONS
from editor.model.job import PAUSE, Job, finish
from editor.model.long_text import over_limit
from editor.model.mask import Cell
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.model.sheet import Sheet
from editor.model.translation import grouped, tr, tr_count

__all__ = ["Check", "all_checks", "checking", "checks", "errors", "spelling_notes"]

_ENOUGH_TO_BUNCH = 8  # fewer words can lie close together by chance
_MOST_TRACED = 3  # finding which pinned word is in the way takes several surveys of the grid


def checks(puzzle: Puzzle, further: Iterable[Check] = ()) -> list[Check]:
    """Errors first, and of those what a pupil could read before what is merely missing.

    `further` is for problems that only a higher layer can see, such as a letter that no font has.
    """
    return finish(checking(puzzle, further))


def checking(puzzle: Puzzle, further: Iterable[Check] = ()) -> Job[list[Check]]:
    found = []
    yield PAUSE
    accidents = yield from accident_notes(puzzle)
    for part in (
        _needed(puzzle),
        further,
        giveaways(puzzle),
        language_notes(puzzle),
        accidents,
        _whole_sheet(puzzle),
    ):
        for check in part:
            found.append(check)
            yield PAUSE
        yield PAUSE
    return sorted(found, key=lambda check: not check.is_error)


def all_checks(puzzle: Puzzle, further: Iterable[Check] = ()) -> list[Check]:
    """With spelling, for a caller that can wait for a dictionary to load."""
    return checks(puzzle, further) + finish(spelling_notes(puzzle))


def errors(puzzle: Puzzle) -> list[Check]:
    return [check for check in _needed(puzzle) if check.is_error]


def _needed(puzzle: Puzzle) -> Iterator[Check]:
    """The checks that can find an error."""
    yield from grid_checks(puzzle)
    yield from _not_placed(puzzle)
    yield from _message(puzzle)
    yield from _too_long(puzzle)
    if not puzzle.entries:
        yield Check(True, tr(reasons.NO_WORDS))


def _too_long(puzzle: Puzzle) -> Iterator[Check]:
    """Only a puzzle saved in format 1 can hold such text."""
    for text in over_limit(puzzle):
        yield Check(
            text.is_huge,
            tr(
                "Shorten {text}: it has {length} characters, and the limit is {limit}.",
                text=text.name,
                length=grouped(text.length),
                limit=grouped(text.limit),
            ),
            word=text.index,
        )


def _whole_sheet(puzzle: Puzzle) -> Iterator[Check]:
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
        yield Check(
            False, tr("The words are all in one part of the grid."), fixes=(remedies.spread(),)
        )


def _extent(cells: Iterable[Cell]) -> int:
    rows, cols = zip(*cells, strict=True)
    area: int = (max(rows) - min(rows) + 1) * (max(cols) - min(cols) + 1)
    return area


def _not_placed(puzzle: Puzzle) -> Iterator[Check]:
    survey, any_way = Survey(puzzle, puzzle.directions), Survey(puzzle, DIRECTIONS)
    behind_pins = 0
    for index in puzzle.waiting:
        obstacle = survey.obstacle(index)
        behind_pins += obstacle is Obstacle.PINNED
        if obstacle is Obstacle.NONE or (
            obstacle is Obstacle.PINNED and behind_pins > _MOST_TRACED
        ):
            text = tr("{word} is not placed.", word=quoted(puzzle.entries[index].text))
        else:
            text = tr(
                "This word is not placed: {reason}", reason=reasons.why_not_placed(survey, index)
            )
        could_fit = survey.could_fit(index)
        fixes = (remedies.place_waiting(),) if could_fit else remedies.more_room(any_way, [index])
        fixes = fixes or (remedies.remove(index),)
        yield Check(True, text, (), index, fixes, only_waiting=could_fit)


def _message(puzzle: Puzzle) -> Iterator[Check]:
    if not puzzle.spell(puzzle.message):
        return
    spare, cells = puzzle.spare_cells, puzzle.message_cells
    if spare < 0:
        text = tr_count(
            "The hidden message needs {count} more leftover cell.",
            "The hidden message needs {count} more leftover cells.",
            -spare,
        )
        yield Check(True, text, fixes=remedies.message_room(puzzle))
    elif not puzzle.message_reads:
        wrong = tuple(cell for cell in cells if puzzle.letters[cell] != cells[cell])
        if fixed := puzzle.fixed.intersection(wrong):
            text = tr("The hidden message does not read: a fixed letter is in its way.")
            yield Check(True, text, wrong, fixes=(remedies.release(fixed),))
        else:
            text = tr("The hidden message does not read: its letters are not in the grid.")
            yield Check(True, text, wrong, fixes=(remedies.new_filler(),))
    elif spare and puzzle.rules.exact_message:
        text = tr_count(
            "The hidden message is not an exact fit: {count} cell left over.",
            "The hidden message is not an exact fit: {count} cells left over.",
            spare,
        )
        extra = puzzle.leftover[len(cells) :]
        yield Check(True, text, extra, fixes=remedies.message_room(puzzle))
    if any(answer.entry.bonus for answer in puzzle.answers):
        yield Check(
            False, tr("Pupils must find the bonus words too, or the message will not read.")
        )
