"""Writing what a command made, and the exit status that goes with it."""

import os
import random
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from editor.cli.console import read_pupils, run, say, start_qt
from editor.cli.sheet_options import with_options
from editor.edits.checks import checks, errors
from editor.export.edition import Edition
from editor.export.formats import format_of
from editor.model.errors import UserError
from editor.model.pack import Pack
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle


class Output:
    """A command's output options. Making one refuses bad usage before any long work."""

    def __init__(
        self,
        path: Path,
        key: bool | None,
        allow_problems: bool,
        copies: int | None = None,
        names: Path | None = None,
        levels: bool = False,
        sources: Sequence[Path | None] = (),  # the files that the command reads
        encoding: str | None = None,  # of the class list
        **sheet: Any,
    ) -> None:
        if os.path.realpath(path) in (os.path.realpath(p) for p in (*sources, names) if p):
            raise UserError(
                f"{quoted(path.name)} is one of the files to be read, and would be lost. "
                "Choose another name for the output."
            )
        self.path, self._key, self._allow_problems = path, key, allow_problems
        self.format = None if path.suffix.lower() == ".json" else format_of(path)
        self._sheet = {name: value for name, value in sheet.items() if value is not None}
        self._edition = Edition(
            copies, tuple(read_pupils(names, encoding)) if names else (), levels
        )
        self._edition.check_fits(path.suffix.lower(), bool(self.format and self.format.holds_sets))

    def with_options(self, puzzle: Puzzle) -> Puzzle:
        options = self._sheet
        if self._key is False or (self._key and puzzle.sheet.keys == "none"):
            options = {"keys": "included" if self._key else "none"} | options
        return with_options(puzzle, options)

    def write(self, puzzle: Puzzle, rng: random.Random) -> None:
        from editor.files.puzzle_file import save_puzzle

        for note in checks(self.with_options(puzzle)):
            if not note.is_error:
                say(str(note))
        if self.format:
            self.export([("", puzzle)], rng)
            return
        puzzle = self.with_options(puzzle)
        save_puzzle(puzzle, self.path)
        if problems := errors(puzzle):
            _fail(list(map(str, problems)))

    def export(
        self, named: Sequence[tuple[str, Puzzle]], rng: random.Random, booklet: bool = False
    ) -> None:
        """Each puzzle comes with what to put before a problem of its own."""
        from editor.export.request import ExportRequest
        from editor.files.disk import write_bytes

        target = format_of(self.path)
        puzzles = tuple(self.with_options(puzzle) for _, puzzle in named)
        if target.needs_qt:
            start_qt()
        request = ExportRequest(Pack(puzzles) if booklet else puzzles[0], target, self._edition)
        problems = [f"{named[place][0]}{error}" for place, error in request.errors]
        self._stop_for(problems)
        made = run(request.handouts(rng), "Making the puzzles")
        problems += [made.shortfall] if made.shortfall else []
        self._stop_for(problems, nothing_made=not made.handouts)
        files = run(request.files(made.handouts, self.path), "Writing")
        for path, data in files.items():
            write_bytes(path, data)
        if len(files) > 1:
            say(f"Wrote {', '.join(path.name for path in files)}.")
        if left_out := target.leaves_out(puzzles[0]):
            say(left_out)
        if problems:
            _fail(problems)

    def _stop_for(self, problems: list[str], nothing_made: bool = False) -> None:
        if problems and not self._allow_problems:
            _fail([*problems, "Nothing was written. Mend that, or add --allow-problems."])
        if nothing_made:
            _fail([*problems, "Nothing was written."])


def _fail(problems: list[str]) -> NoReturn:
    for problem in problems:
        say(problem)
    sys.exit(1)
