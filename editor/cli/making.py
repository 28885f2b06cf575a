"""The commands that write a file."""

import math
import random
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from editor.cli.console import about, read_words, run, say, start_qt
from editor.cli.options import (
    list_options,
    output_options,
    parse_directions,
    parse_size,
    set_options,
)
from editor.cli.output import Output
from editor.edits import import_grid
from editor.edits.arranging import place_all
from editor.edits.auto_size import comfortable_size, smallest_size
from editor.edits.checks import errors
from editor.edits.entries import add_entries, draw_entries
from editor.edits.outcome import Refusal
from editor.edits.refill import grid_of
from editor.edits.report import search_report
from editor.edits.settings import set_message
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.job import SEARCH_SECONDS, within
from editor.model.letters import grid_letters, tidy_text
from editor.model.mask import Mask, Stencil
from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Crossings, Filler, Rules
from editor.shapes import PICTURE_SUFFIXES
from editor.shapes.stencil_to_mask import fit, stencil_of


@click.command()
@click.argument("word_list", metavar="LIST", type=Path, required=False)
@output_options
@click.option("--theme", metavar="NAME", help="A built-in list, instead of LIST.")
@click.option("--count", type=click.IntRange(min=1), metavar="N", help="Use N of the words.")
@click.option("--size", metavar="15|12x20", help="Rows x columns. Left out, what suits the words.")
@click.option("--smallest", is_flag=True, help="The smallest grid that can be found.")
@click.option("--shape", metavar="NAME", help="See `wordsearch shapes`.")
@click.option("--mask", type=Path, metavar="FILE", help="A picture, or text of '#' and '.'.")
@click.option("--directions", default="all", metavar="E,S,SE|easy|medium|all", help="Default: all.")
@click.option(
    "--crossings",
    type=click.Choice(["none", "some", "most"]),
    default="some",
    help="Default: some.",
)
@click.option(
    "--filler",
    type=click.Choice(["alphabet", "words", "decoys"]),
    default="alphabet",
    help="Default: alphabet.",
)
@click.option("--title")
@click.option("--message", default="", help="Spelt by the leftover cells.")
@click.option("--exact-fit", is_flag=True, help="The message uses every leftover cell.")
@click.option("--drop-accents", is_flag=True, help="In the grid; the list keeps them.")
@click.option(
    "--time-limit",
    type=click.FloatRange(0, 86_400),
    default=SEARCH_SECONDS,
    metavar="SECONDS",
    help=f"For the search. Default: {SEARCH_SECONDS:g}.",
)
@list_options
@set_options
def make(
    word_list: Path | None,
    theme: str | None,
    count: int | None,
    size: str | None,
    smallest: bool,
    shape: str | None,
    mask: Path | None,
    directions: str,
    crossings: Crossings,
    filler: Filler,
    title: str | None,
    message: str,
    exact_fit: bool,
    drop_accents: bool,
    time_limit: float,
    language: str,
    encoding: str | None,
    seed: int | None,
    **output: Any,
) -> None:
    """Build a puzzle from a word list."""
    target, rng = Output(**output, sources=(word_list, mask)), random.Random(seed)
    if math.isnan(time_limit):
        raise UserError("The time limit is not a number. Give it in seconds.")
    if size and smallest:
        raise UserError("Give --size or --smallest, not both.")
    allowed = parse_directions(directions)
    outline, stencil, size_is_set = _outline(parse_size(size) if size else None, shape, mask)
    entries, own_title, language = _source(word_list, theme, language, encoding)
    if (message or exact_fit) and not grid_letters(message):
        raise UserError("The hidden message has no letters. Give one with --message.")
    if count and count > len(entries):
        say(f"The list has only {len(entries)} words, so all of them are used.")
    rules = Rules(allowed, crossings, filler, language, drop_accents, exact_message=exact_fit)
    blank = Puzzle(
        grid_of(outline, {}),
        title=tidy_text(own_title if title is None else title),
        rules=rules,
        stencil=stencil,
    )
    chosen = draw_entries(entries, count, rng) if count else entries
    puzzle = add_entries(set_message(blank, message, rng), chosen, rng)
    if isinstance(puzzle, Refusal):
        raise UserError(puzzle.reason)
    if len(puzzle.entries) < len(chosen):
        say("Words that are the same without their accents are used once.")
    search = smallest_size if smallest else place_all if size_is_set else comfortable_size
    made = run(within(time_limit, search(puzzle, rng)), "Placing words")
    if made.waiting:
        say(search_report(made, made).text)
    target.write(made, rng)


def _source(
    word_list: Path | None, theme: str | None, language: str, encoding: str | None
) -> tuple[tuple[Entry, ...], str, str]:
    """The words, their title and their language."""
    if word_list and not theme:
        reading = read_words(word_list, language, encoding)
        return reading.entries, reading.title, language
    if theme and not word_list:
        from editor.files.themes import theme_named

        chosen = theme_named(theme)
        return chosen.entries, chosen.title, language or chosen.language
    raise UserError("Give either a word list or --theme NAME.")


def _outline(
    size: tuple[int, int] | None, shape: str | None, mask_file: Path | None
) -> tuple[Mask, Stencil | None, bool]:
    """The mask to start from, what it was drawn from, and whether its size is settled."""
    rows, cols = size or (15, 15)
    if shape and mask_file:
        raise UserError("Give --shape or --mask, not both.")
    if shape:
        from editor.shapes import gallery

        named = gallery.shape_named(shape)
        start_qt()
        stencil = gallery.stencil(named)
    elif mask_file and mask_file.suffix.lower() in PICTURE_SUFFIXES:
        start_qt()
        from editor.shapes.picture import picture_stencil, read_picture, suggested_tracing

        with about(mask_file):
            image = read_picture(mask_file)
            stencil = picture_stencil(image, suggested_tracing(image), mask_file.stem)
    elif mask_file:
        from editor.files.text import read_text
        from editor.shapes.text_mask import parse_mask

        with about(mask_file):
            drawn = parse_mask(read_text(mask_file))
        if size in (None, (drawn.rows, drawn.cols)):
            return drawn, None, True
        stencil = stencil_of(drawn)
    else:
        return Mask.full(rows, cols), None, size is not None
    if size and max(size) < stencil.min_size:
        say(f"This shape is hard to recognise at a size below {stencil.min_size}.")
    return fit(stencil, rows, cols), stencil, size is not None


@click.command()
@click.argument("puzzle", metavar="PUZZLE.json", type=Path)
@output_options
@set_options
def export(puzzle: Path, seed: int | None, **output: Any) -> None:
    """Write a saved puzzle in another format."""
    from editor.files.puzzle_file import load_puzzle

    Output(**output).write(load_puzzle(puzzle), random.Random(seed))


@click.command()
@click.argument("puzzles", metavar="PUZZLE.json...", type=Path, nargs=-1, required=True)
@output_options
def booklet(puzzles: tuple[Path, ...], **output: Any) -> None:
    """Join saved puzzles in one PDF, with page numbers and the keys at the back."""
    from editor.files.puzzle_file import load_puzzle

    target = Output(**output)
    if target.path.suffix.lower() != ".pdf":
        raise UserError("A booklet is a PDF. Give an output name that ends in .pdf.")
    loaded = [(path, target.with_options(load_puzzle(path))) for path in puzzles]
    problems = [f"{path.name}: {error}" for path, puzzle in loaded for error in errors(puzzle)]
    target.write_pages([Handout(puzzle) for _, puzzle in loaded], problems, booklet=True)


@click.command()
@click.argument("grid", metavar="GRID.txt", type=Path)
@click.argument("word_list", metavar="LIST", type=Path)
@output_options
@click.option("--title")
@list_options
def solve(
    grid: Path,
    word_list: Path,
    title: str | None,
    language: str,
    encoding: str | None,
    **output: Any,
) -> None:
    """Find the listed words in a finished grid."""
    from editor.files.finished_grid import parse_grid
    from editor.files.text import read_text

    target = Output(**output, sources=(grid, word_list))
    with about(grid):
        letters = parse_grid(read_text(grid), language)
    reading = read_words(word_list, language, encoding)
    solution = import_grid.solve(letters, reading.entries, language)
    click.echo(f"{solution.summary}\nLeftover letters: {solution.leftover_letters}")
    titled = replace(solution.puzzle, title=tidy_text(reading.title if title is None else title))
    target.write(titled, random.Random(0))
