"""Writing what a command made, and the exit status that goes with it."""

import os
import random
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from editor.cli.console import read_pupils, run, say, start_qt
from editor.edits.checks import errors
from editor.edits.class_sets import HandoutSet, check_copies, class_set, levels, without_waiting
from editor.export.outputs import SUFFIXES, outputs
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.model.sheet import Paper


@dataclass(frozen=True)
class Output:
    path: Path
    paper: Paper | None
    key: bool | None
    allow_problems: bool
    copies: int | None = None
    names: Path | None = None
    levels: bool = False
    sources: tuple[Path | None, ...] = ()  # the files that the command reads

    def __post_init__(self) -> None:
        """Refuse bad usage before any long work."""
        read = [os.path.realpath(path) for path in (*self.sources, self.names) if path]
        if os.path.realpath(self.path) in read:
            raise UserError(
                f"{quoted(self.path.name)} is one of the files to be read, and would be lost. "
                "Choose another name for the output."
            )
        if self._suffix not in (".json", *SUFFIXES):
            raise UserError(
                f"{quoted(self.path.name)} must end in .json, {', '.join(SUFFIXES)}, "
                "which picks the format."
            )
        if self.copies is not None:
            check_copies(self.copies)
        if self.levels and self._is_class_set:
            raise UserError("Ask for --levels or for a class set, not both at once.")
        if (self.levels or self._is_class_set) and self._suffix in (".json", ".html"):
            raise UserError(f"A {self._suffix} file holds one puzzle. Write a set to a .pdf.")

    @property
    def _suffix(self) -> str:
        return self.path.suffix.lower()

    @property
    def _is_class_set(self) -> bool:
        return (self.copies or 1) > 1 or self.names is not None

    def with_options(self, puzzle: Puzzle) -> Puzzle:
        sheet = replace(puzzle.sheet, paper=self.paper or puzzle.sheet.paper)
        if self.key is False or (self.key and sheet.keys == "none"):
            sheet = replace(sheet, keys="included" if self.key else "none")
        return replace(puzzle, sheet=sheet)

    def write(self, puzzle: Puzzle, rng: random.Random) -> None:
        from editor.files.puzzle_file import save_puzzle

        puzzle = self.with_options(puzzle)
        problems = [str(error) for error in errors(puzzle)]
        if self._suffix == ".json":
            save_puzzle(puzzle, self.path)
            _finish(problems)
            return
        made = HandoutSet([Handout(puzzle)])
        if self.allow_problems or not problems:
            made = self._set(puzzle, rng) or made
        self.write_pages(made.handouts, problems + [made.shortfall] * bool(made.shortfall))

    def _set(self, puzzle: Puzzle, rng: random.Random) -> HandoutSet | None:
        if self.levels:
            return run(levels(without_waiting(puzzle), rng), "Making levels")
        if not self._is_class_set:
            return None
        pupils = read_pupils(self.names) if self.names else []
        copies = self.copies or len(pupils)
        return run(class_set(without_waiting(puzzle), copies, rng, pupils), "Making copies")

    def write_pages(
        self, handouts: Sequence[Handout], problems: list[str], booklet: bool = False
    ) -> None:
        from editor.files.disk import write_bytes

        if not handouts or (problems and not self.allow_problems):
            advice = " Mend that, or add --allow-problems." * (not self.allow_problems)
            _finish([*problems, f"Nothing was written.{advice}"])
        if self._suffix in (".pdf", ".png"):
            start_qt()
        files = run(outputs(handouts, self.path, handouts[0].puzzle.sheet.keys, booklet), "Writing")
        for path, data in files.items():
            write_bytes(path, data)
        if len(files) > 1:
            say(f"Wrote {', '.join(path.name for path in files)}.")
        _finish(problems)


def _finish(problems: list[str]) -> None:
    for problem in problems:
        say(problem)
    if problems:
        sys.exit(1)
