"""Writing what a command made, and the exit status that goes with it."""

import os
import random
import sys
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, NoReturn

from editor.cli.console import about, read_pupils, run, say
from editor.cli.sheet_options import with_options
from editor.edits.checking.checks import checks, errors
from editor.export.edition import Edition
from editor.export.formats import format_of
from editor.model.book import Book
from editor.model.errors import UserError
from editor.model.letters import tidy_text
from editor.model.limits import MAX_LABEL_CHARACTERS, MAX_SHEETS
from editor.model.pack import Pack, Work, puzzles_of
from editor.model.phrases import named, quoted
from editor.model.puzzle import Puzzle
from editor.model.sheet import Level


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
        groups: Path | None = None,
        apart: bool = False,
        pack_title: str | None = None,
        sources: Sequence[Path | None] = (),  # the files that the command reads
        encoding: str | None = None,  # of the class list
        **flags: Any,  # the fields of Sheet and of Book
    ) -> None:
        read = (*sources, names, groups)
        if os.path.realpath(path) in (os.path.realpath(each) for each in read if each):
            raise UserError(
                f"{quoted(path.name)} is one of the files to be read, and would be lost. "
                "Choose another name for the output."
            )
        if len(pack_title or "") > MAX_LABEL_CHARACTERS:
            raise UserError(
                f"The limit for the title is {MAX_LABEL_CHARACTERS} characters. Shorten it."
            )
        self.path, self._key, self._allow_problems = path, key, allow_problems
        self.format = None if path.suffix.lower() == ".json" else format_of(path)
        self._apart, self._pack_title = apart, pack_title
        given = {name: value for name, value in flags.items() if value is not None}
        self._book = {f.name: given.pop(f.name) for f in fields(Book) if f.name in given}
        self._sheet = given
        self._edition = _edition(copies, names, levels, groups, encoding)
        self._edition.check_fits(path.suffix.lower(), bool(self.format and self.format.holds_sets))

    def refuse_too_many(self, puzzles: int) -> None:
        """Before any is made."""
        if (sheets := puzzles * self._edition.sheets_each) > MAX_SHEETS:
            raise UserError(
                f"That would be {sheets:,} sheets, and one export holds at most {MAX_SHEETS:,} "
                "sheets. Make it in parts, with --only."
            )

    def with_options(self, puzzle: Puzzle) -> Puzzle:
        options = self._sheet
        if self._key is False or (self._key and puzzle.sheet.keys == "none"):
            options = {"keys": "included" if self._key else "none"} | options
        return with_options(puzzle, options)

    def _as_asked(self, work: Work) -> Work:
        if isinstance(work, Pack):
            title = work.title if self._pack_title is None else tidy_text(self._pack_title)
            puzzles = tuple(map(self.with_options, work.puzzles))
            return Pack(puzzles, title, replace(work.book, **self._book))
        if self._book or self._apart or self._pack_title is not None:
            raise UserError(
                "This is a single puzzle, and a pack's options were given. "
                "To bind it, use `wordsearch pack`."
            )
        return self.with_options(work)

    def write(self, work: Work, rng: random.Random) -> None:
        work, labels = self._as_asked(work), labels_in(work)
        problems = []
        for label, puzzle in zip(labels, puzzles_of(work), strict=True):
            for check in checks(puzzle):
                if not check.is_error:
                    say(f"{label}{check}")
            if not self.format:
                problems += [f"{label}{error}" for error in errors(puzzle)]
        if self.format:
            self._export(work, labels, rng)
            return
        self._save(work)
        if problems:
            _fail(problems)

    def bind(self, pack: Pack, labels: Sequence[str]) -> None:
        """With no notes. Each label goes before a problem of that puzzle."""
        self._export(self._as_asked(pack), labels, random.Random(0))

    def _save(self, work: Work) -> None:
        from editor.export.file_names import puzzle_path
        from editor.files.pack_file import save_work

        if not self._apart:
            save_work(work, self.path)
            return
        puzzles = puzzles_of(work)
        for number, puzzle in enumerate(puzzles, 1):
            path = puzzle_path(self.path, number, len(puzzles), puzzle.title)
            save_work(puzzle, path)
            say(f"Wrote {path.name}.")

    def _export(self, work: Work, labels: Sequence[str], rng: random.Random) -> None:
        from editor.export.request import ExportRequest
        from editor.files.disk import write_bytes

        target = format_of(self.path)
        request = ExportRequest(work, target, self._edition, self._apart)
        problems = [
            f"{labels[place.index]}{level_label(place.level)}{error}"
            for place, error in request.errors
        ]
        self._stop_for(problems)
        made = run(request.handouts(rng), "Making the puzzles")
        for note in made.notes:
            say(note)
        problems += [made.shortfall] if made.shortfall else []
        self._stop_for(problems, nothing_made=not made.handouts)
        files = run(request.files(made.handouts, self.path), "Writing")
        for path, data in files.items():
            write_bytes(path, data)
        if list(files) != [self.path]:
            say(f"Wrote {', '.join(path.name for path in files)}.")
        if left_out := target.leaves_out(*puzzles_of(work)):
            say(left_out)
        if problems:
            _fail(problems)

    def _stop_for(self, problems: list[str], nothing_made: bool = False) -> None:
        if problems and not self._allow_problems:
            _fail([*problems, "Nothing was written. Mend that, or add --allow-problems."])
        if nothing_made:
            _fail([*problems, "Nothing was written."])


def labels_in(work: Work) -> list[str]:
    """What to put before a line about each of its puzzles."""
    if not isinstance(work, Pack):
        return [""]
    return [
        f"Puzzle {number}, {quoted(puzzle.title)}: " if puzzle.title else f"Puzzle {number}: "
        for number, puzzle in enumerate(work.puzzles, 1)
    ]


def level_label(level: Level) -> str:
    return "" if level == "core" else f"{level.title()} level: "


def _edition(
    copies: int | None, names: Path | None, levels: bool, groups: Path | None, encoding: str | None
) -> Edition:
    if not groups:
        return Edition(copies, tuple(read_pupils(names, encoding)) if names else (), levels)
    if names or levels:
        raise UserError("--groups gives the names and the levels. Leave out --names and --levels.")
    from editor.files.class_list import read_class_list

    with about(groups):
        found = read_class_list(groups, encoding, with_levels=True)
    count = len(found.names)
    say(f"Read {count:,} {'name' if count == 1 else 'names'}: {named(found.names, 3)}.")
    for doubt in found.doubts:
        say(doubt)
    return Edition.for_class(found.pupils, copies)


def _fail(problems: list[str]) -> NoReturn:
    for problem in problems:
        say(problem)
    sys.exit(1)
