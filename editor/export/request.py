"""What was asked for, and the one policy for it: what stops it, which sheets, where keys go."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from pathlib import Path

from editor.edits.checks import Check, errors
from editor.edits.class_sets import HandoutSet
from editor.export.edition import ONE_SHEET, Edition
from editor.export.file_names import puzzle_path
from editor.export.formats import PDF, Format
from editor.export.handouts import make_handouts
from editor.export.obstacles import obstacles, refuse_huge_text, unprintable_names
from editor.export.sheet_content import content_of
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.job import Job, Progress, relay
from editor.model.limits import MAX_SHEETS
from editor.model.pack import Pack, Work, puzzles_of
from editor.model.puzzle import Puzzle
from editor.model.sheet import Keys
from editor.writers.content import Batch


@dataclass(frozen=True)
class ExportRequest:
    """One export or print job. Making one refuses whatever could never be written."""

    work: Work
    format: Format = PDF
    edition: Edition = ONE_SHEET
    apart: bool = False  # a file for each puzzle of a pack

    def __post_init__(self) -> None:
        self.edition.check_fits(self.format.suffix, self.format.holds_sets)
        if len(self.puzzles) * (self.edition.copies or 1) > MAX_SHEETS:
            raise UserError(f"One export holds at most {MAX_SHEETS:,} sheets. Make it in parts.")
        for puzzle in self.puzzles:
            if puzzle.sheet.list_mode in self.format.cannot_list:
                raise UserError(
                    f"A {self.format.suffix} file cannot show this kind of list. "
                    "List the words or their clues, or write a .pdf."
                )
            if self.format.draws_text:
                refuse_huge_text(puzzle)
                if found := obstacles(puzzle):
                    raise UserError(found[0].text)
        if self.format.draws_text and (reason := unprintable_names(self.edition.pupils)):
            raise UserError(reason)

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return puzzles_of(self.work)

    @property
    def errors(self) -> list[tuple[int, Check]]:
        """Each with the place of its puzzle. They stop the export unless the author insists."""
        return [(at, error) for at, puzzle in enumerate(self.puzzles) for error in errors(puzzle)]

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
        sheets = []
        for handout in handouts:
            sheets.append(content_of(handout))
            yield Progress(0, len(handouts))
        asked = any(puzzle.sheet.two_sided for puzzle in self.puzzles)
        two_sided = asked and "two_sided" not in self.format.cannot
        batch = Batch(tuple(sheets), keys=self.keys != "none", two_sided=two_sided)
        if isinstance(self.work, Pack):
            return replace(batch, book=self.work.book, pack_title=self.work.title)
        return batch

    def files(self, handouts: Sequence[Handout], path: Path) -> Job[dict[Path, bytes]]:
        """The contents of each, the one asked for first. None is written until all are made."""
        if self.apart and isinstance(self.work, Pack):
            return (yield from self._file_each(handouts, path))
        batch = yield from self.batch(handouts)
        batches = {path: batch}
        if self.keys == "separate":
            key_path = path.with_stem(f"{path.stem}-key")
            batches = {path: replace(batch, keys=False), key_path: replace(batch, pupils=False)}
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
            files |= yield from relay(writing, partial(_instead, progress))
        return files


def _instead(progress: Progress, _of_part: Progress) -> Progress:
    return progress


def preview_pdf(puzzle: Puzzle) -> Job[bytes]:
    """The sheet and its key whatever the checks say. What no font has shows as a stand-in."""
    refuse_huge_text(puzzle)
    sheet = puzzle.sheet
    content = content_of(Handout(puzzle))
    batch = Batch((content,), keys=sheet.keys != "none", two_sided=sheet.two_sided)
    (pdf,) = yield from PDF.write(batch)
    return pdf
