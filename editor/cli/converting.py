"""The commands that write out a puzzle that exists already."""

import random
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from editor.cli.console import read_finished
from editor.cli.options import list_options, output_options, set_options
from editor.cli.output import Output
from editor.cli.sheet_options import refuse_long_text, sheet_options
from editor.edits import import_grid
from editor.export.formats import PDF
from editor.model.errors import UserError
from editor.model.letters import tidy_text


@click.command()
@click.argument("puzzle", metavar="PUZZLE.json", type=Path)
@output_options
@set_options
@click.option("--encoding", metavar="NAME", help="The class list's, if it is guessed wrongly.")
@sheet_options
def export(puzzle: Path, seed: int | None, **output: Any) -> None:
    """Write a saved puzzle in another format."""
    from editor.files.puzzle_file import load_puzzle

    Output(**output).write(load_puzzle(puzzle), random.Random(seed))


@click.command()
@click.argument("puzzles", metavar="PUZZLE.json...", type=Path, nargs=-1, required=True)
@output_options
@sheet_options
def booklet(puzzles: tuple[Path, ...], **output: Any) -> None:
    """Join saved puzzles in one PDF, with page numbers and the keys at the back."""
    from editor.files.puzzle_file import load_puzzle

    target = Output(**output)
    if target.format is not PDF:
        raise UserError("A booklet is a PDF. Give an output name that ends in .pdf.")
    loaded = [(f"{path.name}: ", load_puzzle(path)) for path in puzzles]
    target.export(loaded, random.Random(0), booklet=True)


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
