"""The commands that write out a puzzle that exists already."""

import random
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from editor.cli.console import read_finished
from editor.cli.options import book_options, expanded, list_options, output_options, set_options
from editor.cli.output import Output, labels_in
from editor.cli.sheet_options import refuse_long_text, sheet_options
from editor.edits import import_grid
from editor.model.errors import UserError
from editor.model.letters import tidy_text
from editor.model.pack import Pack, puzzles_of


@click.command()
@click.argument("puzzle", metavar="PUZZLE.json|PACK.json", type=Path)
@output_options
@book_options
@set_options
@click.option("--encoding", metavar="NAME", help="The class list's, if it is guessed wrongly.")
@sheet_options
def export(puzzle: Path, seed: int | None, **output: Any) -> None:
    """Write a saved puzzle or pack in another format."""
    from editor.files.pack_file import load_work

    Output(**output).write(load_work(puzzle), random.Random(seed))


@click.command()
@click.argument("puzzles", metavar="PUZZLE.json...", type=Path, nargs=-1, required=True)
@output_options
@book_options
@sheet_options
def booklet(puzzles: tuple[Path, ...], **output: Any) -> None:
    """Join saved puzzles in one PDF or Word file, with page numbers and the keys at the back."""
    from editor.files.pack_file import load_work

    target = Output(**output)
    if target.path.suffix.lower() not in (".pdf", ".docx"):
        raise UserError(
            "A booklet is a PDF or a Word file. Give an output name that ends in .pdf or .docx."
        )
    works = [(path, load_work(path)) for path in expanded(puzzles)]
    labels = [f"{path.name}: {label}" for path, work in works for label in labels_in(work)]
    target.bind(Pack(tuple(each for _, work in works for each in puzzles_of(work))), labels)


@click.command()
@click.argument("grid", metavar="GRID", type=Path)
@click.argument("word_list", metavar="[LIST]", type=Path, required=False)
@output_options
@click.option("--title")
@list_options
@sheet_options
def solve(
    grid: Path,
    word_list: Path | None,
    title: str | None,
    language: str,
    encoding: str | None,
    **output: Any,
) -> None:
    """Find the listed words in a finished grid. The list may be in the grid's own file."""
    target = Output(**output, sources=(grid, word_list))
    letters, reading = read_finished(grid, word_list, language, encoding)
    solution = import_grid.solve(letters, reading.entries, language)
    click.echo(f"{solution.summary}\nLeftover letters: {solution.leftover_letters}")
    titled = replace(solution.puzzle, title=tidy_text(reading.title if title is None else title))
    refuse_long_text(titled)
    target.write(titled, random.Random(0))
