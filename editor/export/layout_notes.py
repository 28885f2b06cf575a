"""What a teacher should know about the pupil's page before printing it."""

from dataclasses import replace
from functools import reduce
from typing import Any

from editor.edits.outcome import Remedy, Report
from editor.export.list_content import unclear_pictures
from editor.export.obstacles import obstacles
from editor.export.sheet_content import content_of
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.phrases import named
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_later
from editor.writers.page.extent import RIM, letter_size, tightest_cell, wanted_letter_size
from editor.writers.page.page_layout import PageRoom
from editor.writers.page.pages import arranged, pupil_room

_SMALL_LETTERS = 8.0  # points
_WORTH_TURNING = 1.15
_SHORT_OF_CHOSEN = tr_later(
    "The letters are {size} pt, short of the {wanted} pt that you chose. To reach it, {ways}."
)
_SHORT_OF_LARGE = tr_later(
    "The letters are {size} pt, short of the {wanted} pt of large print. To reach it, {ways}."
)
_SMALL = tr_later("The letters are very small: {size} pt. Use a smaller grid.")
_SMALL_ON_HALF = tr_later("The letters are very small: {size} pt. Print one copy to a page.")


def layout_notes(puzzle: Puzzle) -> list[Report]:
    if found := obstacles(puzzle):
        return [Report(each.text, True, each.fixes) for each in found]
    room = _room(puzzle)
    fit, notes = arranged(room), []
    size, wanted = letter_size(room.look, fit.cell), wanted_letter_size(room.look)
    if wanted and size < wanted:
        short = _SHORT_OF_CHOSEN if puzzle.sheet.letter_size else _SHORT_OF_LARGE
        ways = _ways_to_reach(wanted, puzzle, room)
        notes.append(Report(tr(short, size=int(size), wanted=round(wanted), ways=ways), True))
    elif size < _SMALL_LETTERS and not wanted:
        small = _SMALL_ON_HALF if puzzle.sheet.two_up else _SMALL
        notes.append(Report(tr(small, size=f"{size:.1f}"), True))
    if fit.rest:
        text = tr("The list does not fit with the grid, so it continues on a second page.")
        notes.append(Report(text, True))
    if unclear := unclear_pictures(puzzle, room.look.colour):
        words = named([puzzle.entries[index].text for index in unclear])
        text = tr(
            "Without colour no picture can show {words}, so the list gives a clue or the word.",
            words=words,
        )
        notes.append(Report(text, True))
    return notes + _turning(puzzle, room, fit.cell)


def _turning(puzzle: Puzzle, room: PageRoom, cell: float) -> list[Report]:
    """An offer of landscape, for a wide grid that it would make clearly larger."""
    if puzzle.sheet.landscape or room.extent.cols <= room.extent.rows:
        return []
    turned = _room_with(puzzle, landscape=True)
    fit = turned and turned.fit()
    if not fit or fit.rest or fit.cell < _WORTH_TURNING * cell:
        return []
    size = letter_size(room.look, fit.cell)
    remedy = Remedy(tr("Turn the page"), lambda each, _: _with(each, landscape=True))
    text = tr("In landscape this wide grid has letters of {size} pt.", size=round(size))
    return [Report(text, False, (remedy,))]


def _ways_to_reach(wanted: float, puzzle: Puzzle, room: PageRoom) -> str:
    """Only those that work: each is tried."""
    landscape = puzzle.sheet.landscape
    turn = tr("turn the page to portrait") if landscape else tr("turn the page to landscape")
    rooms = {
        tr("print one copy to a page"): _room_with(puzzle, two_up=False),
        turn: _room_with(puzzle, landscape=not landscape),
    }
    if room.look.is_small:
        rooms[tr("use full-size paper")] = _room_with(puzzle, paper=None)
    else:
        rooms[tr("use Legal paper")] = _room_with(puzzle, paper="legal")
    ways = [
        way
        for way, other in rooms.items()
        if other and letter_size(other.look, other.full_cell) >= wanted
    ]
    rows, cols = (
        int((side - 2 * RIM) / tightest_cell(wanted)) for side in (room.height, room.width)
    )
    smaller = tr("use a grid of at most {rows} rows and {cols} columns", rows=rows, cols=cols)
    ways.append(tr("use a smaller grid") if puzzle.artwork else smaller)
    return reduce(lambda one, other: tr("{one}, or {other}", one=one, other=other), ways)


def _room_with(puzzle: Puzzle, **options: Any) -> PageRoom | None:
    try:
        return _room(_with(puzzle, **options))
    except UserError:
        return None  # a long title may not fit the changed page at all


def _with(puzzle: Puzzle, **options: Any) -> Puzzle:
    return replace(puzzle, sheet=replace(puzzle.sheet, **options))


def _room(puzzle: Puzzle) -> PageRoom:
    return pupil_room(content_of(Handout(puzzle)))
