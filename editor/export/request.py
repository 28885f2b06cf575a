"""What was asked for, and the one policy for it: what stops it, which sheets, where keys go."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from editor.edits.checking.checks import Check, errors
from editor.edits.class_sets import HandoutSet
from editor.edits.packs.locating import located
from editor.export.edition import ONE_SHEET, Edition
from editor.export.file_names import puzzle_path
from editor.export.formats import PDF, Format
from editor.export.handouts import make_handouts, originals
from editor.export.loading import arrange_pages, load_for_page
from editor.export.sheet_content import content_of
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.job import Job, Progress, as_part
from editor.model.limits import MAX_SHEETS
from editor.model.pack import Pack, Place, Work, puzzles_of
from editor.model.puzzle import Puzzle
from editor.model.sheet import Keys
from editor.model.translation import grouped, tr
from editor.writers.content import Batch, SheetContent


@dataclass(frozen=True)
class ExportRequest:
    """One export or print job. Making one refuses whatever could never be written."""

    work: Work
    format: Format = PDF
    edition: Edition = ONE_SHEET
    apart: bool = False  # a file for each puzzle of a pack
    core: Puzzle | None = None  # if the work is one of its levels

    def __post_init__(self) -> None:
        self.edition.check_fits(self.format.suffix, self.format.holds_sets)
        if len(self.puzzles) * self.edition.sheets_each > MAX_SHEETS:
            raise UserError(
                tr(
                    "One export holds at most {limit} sheets. Make it in parts.",
                    limit=grouped(MAX_SHEETS),
                )
            )
        for place, puzzle in originals(self.puzzles, self.edition):
            if reason := self._refusal(puzzle):
                raise UserError(located(self.work, place, reason))
        title = self.work.title if isinstance(self.work, Pack) else ""
        if self.format.draws_text:
            from editor.export.obstacles import unprintable_heads

            if reason := unprintable_heads(title, self.edition.pupils):
                raise UserError(reason)

    def _refusal(self, puzzle: Puzzle) -> str:
        if puzzle.sheet.list_mode in self.format.cannot_list:
            return tr(
                "A {suffix} file cannot show this kind of list. "
                "List the words or their clues, or write a .pdf.",
                suffix=self.format.suffix,
            )
        if not self.format.draws_text:
            return ""
        from editor.export.obstacles import obstacles, refuse_huge_text  # they load the page layout

        refuse_huge_text(puzzle)
        return next((found.text for found in obstacles(puzzle)), "")

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return puzzles_of(self.work)

    @property
    def errors(self) -> list[tuple[Place, Check]]:
        """They stop the export unless the author insists."""
        checked = originals(self.puzzles, self.edition)
        return [(place, error) for place, puzzle in checked for error in errors(puzzle)]

    @property
    def keys(self) -> Keys:
        """Puzzles that disagree have their keys at the back, whatever their order."""
        wishes = {puzzle.sheet.keys for puzzle in self.puzzles}
        wish = wishes.pop() if len(wishes) == 1 else "included"
        if not self.format.has_key:
            return "none"
        return "separate" if wish == "included" and self.format.file_per_page else wish

    def handouts(self, rng: random.Random) -> Job[HandoutSet]:
        return make_handouts(self.puzzles, self.edition, rng)

    def batch(self, handouts: Sequence[Handout]) -> Job[Batch]:
        """The sheets and their keys together, as a printer takes them."""
        sheets, paperless = [], "paper" in self.format.cannot
        for handout in (replace(each, core=each.core or self.core) for each in handouts):
            sheets.append(content_of(_on_any_paper(handout) if paperless else handout))
            yield Progress(0, len(handouts))
        return _batch(self.work, sheets, self.keys != "none", self.format)

    def files(self, handouts: Sequence[Handout], path: Path) -> Job[dict[Path, bytes]]:
        """The contents of each, the one asked for first. None is written until all are made."""
        if self.apart and isinstance(self.work, Pack):
            return (yield from self._file_each(handouts, path))
        batch = yield from self.batch(handouts)
        batches = {path: batch}
        if self.keys == "separate":
            key_path = path.with_stem(f"{path.stem}-key")
            batches = {path: batch._replace(keys=False), key_path: batch._replace(pupils=False)}
        files = {}
        for first, each in batches.items():
            for number, data in enumerate((yield from self.format.write(each)), 1):
                files[first.with_stem(f"{first.stem}-{number}") if number > 1 else first] = data
        return files

    def _file_each(self, handouts: Sequence[Handout], path: Path) -> Job[dict[Path, bytes]]:
        files: dict[Path, bytes] = {}
        total = len(self.puzzles)
        for place, own in groupby(handouts, lambda handout: handout.index):
            puzzle, progress = self.puzzles[place], Progress(place, total)
            named = puzzle_path(path, place + 1, total, puzzle.title)
            writing = replace(self, work=puzzle).files(list(own), named)
            files |= yield from as_part(writing, progress)
        return files


def _on_any_paper(handout: Handout) -> Handout:
    """For a format with no paper, as it may take Qt to tell which paper is the local one."""
    puzzle = handout.puzzle
    return replace(handout, puzzle=replace(puzzle, sheet=replace(puzzle.sheet, paper="a4")))


def _batch(work: Work, sheets: Sequence[SheetContent], keys: bool, target: Format) -> Batch:
    two_sided = is_two_sided(work) and "two_sided" not in target.cannot
    batch = Batch(tuple(sheets), keys=keys, two_sided=two_sided)
    if not isinstance(work, Pack):
        return batch
    from editor.export.cover_pictures import cover_pictures

    pictures = cover_pictures(work.puzzles) if work.book.cover and target.draws_text else ()
    return batch._replace(book=work.book, pack_title=work.title, cover_pictures=pictures)


def is_two_sided(work: Work) -> bool:
    """A binding margin changes sides from page to page, which is right only on both sides."""
    is_bound = isinstance(work, Pack) and work.book.binding_margin
    return is_bound or any(puzzle.sheet.two_sided for puzzle in puzzles_of(work))


def preview_pdf(work: Work, core: Puzzle | None = None) -> Job[bytes]:
    """The sheets and their keys whatever the checks say. What no font has shows as a stand-in."""
    from editor.export.obstacles import refuse_huge_text

    puzzles, sheets = puzzles_of(work), []
    for index, puzzle in enumerate(puzzles):
        refuse_huge_text(puzzle)
        yield from as_part(load_for_page(puzzle), Progress(0, len(puzzles)))
        sheets.append(content_of(Handout(puzzle, index=index, core=core)))
        yield Progress(0, len(puzzles))
    has_keys = any(puzzle.sheet.keys != "none" for puzzle in puzzles)
    if not isinstance(work, Pack):
        yield from arrange_pages(sheets[0], has_keys)
    (pdf,) = yield from PDF.write(_batch(work, sheets, has_keys, PDF))
    return pdf
