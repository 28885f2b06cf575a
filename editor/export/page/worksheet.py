"""The worksheet PDF: the one page layout, which preview, printing and pictures all render."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, zip_longest

from editor.export.page.blocks import Block
from editor.export.page.grid_art import LARGE_PRINT, LARGE_PRINT_CELL, RIM, letter_size
from editor.export.page.page_layout import PageRoom
from editor.export.page.pages import key_pages, pupil_pages, pupil_space
from editor.export.page.set_keys import Keyed, set_key_pages
from editor.export.page.text_runs import missing, refusal, unprintable
from editor.export.page.two_up import joined
from editor.export.paper import MARGIN, page_size
from editor.export.pdf import Pdf
from editor.model import listing
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.job import Job, Progress
from editor.model.puzzle import Puzzle

_SMALL_LETTERS = 8.0  # points


def worksheet(
    handouts: Sequence[Handout], *, pupils: bool = True, keys: bool = True, booklet: bool = False
) -> Job[bytes]:
    """The pupils' pages, then the keys. A booklet's keys say which page they answer."""
    if not handouts or not (pupils or keys):
        raise UserError("There is nothing to print. Choose a puzzle, and its worksheet or its key.")
    # Each handout is checked, then set for the pupil, then keyed.
    done, total = 0, len(handouts) * (1 + (pupils or booklet) + keys)
    lacking: list[str] = []
    for handout in handouts:
        lacking += unprintable(handout.puzzle) + missing([handout.pupil], handout.puzzle.sheet.font)
        done += 1
        yield Progress(done, total)
    if lacking:
        raise refusal(list(dict.fromkeys(lacking)))

    pdf = Pdf(listing.title(handouts[0].puzzle), handouts[0].puzzle.sheet.font)
    number = 1 if booklet else None
    keyed: list[Keyed] = []
    for sharing in _sharing_paper(handouts):
        keyed += [(handout, number) for handout in sharing]
        # Keys that are saved apart from their booklet still need its page numbers.
        if pupils or booklet:
            done += len(sharing)
            for page in _pupil_paper(sharing, number):
                if pupils:
                    pdf.add_page(page, MARGIN)
                number = number and number + 1
                yield Progress(done, total)

    for copies in _sharing_keys(keyed) if keys else ():
        handout, pupil_page = copies[0]
        alone = len(copies) == 1
        pages = key_pages(handout, number, pupil_page) if alone else set_key_pages(copies, number)
        for index, page in enumerate(pages):
            pdf.add_page(page, MARGIN)
            number = number and number + 1
            yield Progress(done + min(index, len(copies)), total)
        done += len(copies)
    yield Progress(total, total)
    return pdf.finished()


def _sharing_paper(handouts: Sequence[Handout]) -> Iterator[Sequence[Handout]]:
    """One handout at a time, except that half-size copies in a set go in pairs."""
    for size, group in groupby(handouts, _half_page_of):
        run, step = list(group), 2 if size else 1
        yield from (run[start : start + step] for start in range(0, len(run), step))


def _half_page_of(handout: Handout) -> tuple[float, float] | None:
    sheet = handout.puzzle.sheet
    return page_size(sheet) if sheet.two_up and handout.number is not None else None


def _pupil_paper(sharing: Sequence[Handout], number: int | None) -> Iterator[Block]:
    first, sheet = pupil_pages(sharing[0], number), sharing[0].puzzle.sheet
    if not sheet.two_up:
        return first
    if sharing[0].number is None:
        return (joined(sheet, half, half) for half in first)
    second = pupil_pages(sharing[1], number) if len(sharing) > 1 else iter(())
    return (joined(sheet, *halves) for halves in zip_longest(first, second))


def _sharing_keys(keyed: Sequence[Keyed]) -> Iterator[list[Keyed]]:
    """Numbered copies of one puzzle share key pages."""

    def set_of(each: Keyed) -> tuple[str, tuple[float, float]] | None:
        puzzle = each[0].puzzle
        return None if each[0].number is None else (puzzle.title, page_size(puzzle.sheet))

    for in_set, group in groupby(keyed, set_of):
        run = list(group)
        yield from [run] if in_set else ([each] for each in run)


def layout_notes(puzzle: Puzzle) -> list[str]:
    """What a teacher should know about the pupil's page before printing it."""
    try:
        if lacking := unprintable(puzzle):
            raise refusal(lacking)
        space = pupil_space(Handout(puzzle))
        fit = space.fit()
    except UserError as error:
        return [str(error)]
    notes, size = [], letter_size(puzzle, fit.cell)
    if puzzle.sheet.large_print and size < LARGE_PRINT:
        notes.append(
            f"The letters are {int(size)} pt, short of the {LARGE_PRINT:.0f} pt of large print. "
            f"To reach it, {_large_print_remedies(puzzle, space)}."
        )
    elif size < _SMALL_LETTERS:
        remedy = "Print one copy to a page, or use" if puzzle.sheet.two_up else "Use"
        notes.append(f"The letters are very small: {size:.1f} pt. {remedy} a smaller grid.")
    if fit.rest:
        notes.append("The list does not fit with the grid, so it continues on a second page.")
    return notes


def _large_print_remedies(puzzle: Puzzle, space: PageRoom) -> str:
    """Only those that work: each is tried."""
    sheet = puzzle.sheet
    turned = "portrait" if sheet.landscape else "landscape"
    changes = {
        "print one copy to a page": replace(sheet, two_up=False),
        f"turn the page to {turned}": replace(sheet, landscape=not sheet.landscape),
        "use Legal paper": replace(sheet, paper="legal"),
    }
    remedies = []
    for remedy, changed in changes.items():
        try:
            cell = pupil_space(Handout(replace(puzzle, sheet=changed))).full_cell
        except UserError:
            continue  # a long title may not fit the changed page at all
        if letter_size(puzzle, cell) >= LARGE_PRINT:
            remedies.append(remedy)
    rows, cols = (int((side - 2 * RIM) / LARGE_PRINT_CELL) for side in (space.height, space.width))
    return ", or ".join([*remedies, f"use a grid of at most {rows} rows and {cols} columns"])
