"""`wordsearch make`: a puzzle from a list, a theme or a kind of sum."""

import math
import random
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, get_args

import click

from editor.cli.console import run, say
from editor.cli.options import (
    list_options,
    output_options,
    parse_directions,
    parse_size,
    set_options,
)
from editor.cli.output import Output
from editor.cli.sheet_options import refuse_long_text, sheet_options
from editor.cli.starting_grid import starting_grid
from editor.cli.word_source import WordOptions, source_options, words_from
from editor.cli.words import tiles_option
from editor.edits.ages import Age, preset_for, sized_for_age, with_age_options
from editor.edits.arranging import place_all
from editor.edits.auto_size import comfortable_size, smallest_size
from editor.edits.entries import add_entries
from editor.edits.grid_shape import apply_drawing, placed_in_drawing, resize
from editor.edits.outcome import Refusal
from editor.edits.refill import grid_of, refilled
from editor.edits.report import search_report
from editor.edits.settings import set_message
from editor.edits.sums import retried
from editor.model.errors import UserError
from editor.model.job import SEARCH_SECONDS, Job, within
from editor.model.letters import grid_letters, tidy_text
from editor.model.puzzle import Puzzle
from editor.model.rules import Crossings, Filler
from editor.model.spelling import read_alphabet


@click.command()
@click.argument("word_list", metavar="LIST", type=Path, required=False)
@output_options
@source_options
@click.option("--age", type=click.IntRange(2, 120), metavar="N", help="Other options overrule it.")
@click.option("--size", metavar="15|12x20", help="Rows x columns. Left out, what suits the words.")
@click.option("--smallest", is_flag=True, help="The smallest grid that can be found.")
@click.option("--shape", metavar="NAME", help="See `wordsearch shapes`.")
@click.option("--drawing", metavar="NAME", help="See `wordsearch drawings`.")
@click.option("--mask", type=Path, metavar="FILE", help="A picture, or text of '#' and '.'.")
@click.option(
    "--directions", metavar="E,S,SE|across|easy|medium|all", help="Default: all; sums, easy."
)
@click.option("--crossings", type=click.Choice(get_args(Crossings)), help="Default: some.")
@click.option("--filler", type=click.Choice(get_args(Filler)), help="Default: alphabet.")
@click.option("--alphabet", metavar="LETTERS", help="Filler from these only, such as satpin.")
@tiles_option
@click.option("--title")
@click.option("--message", default="", help="Spelt by the leftover cells.")
@click.option("--exact-fit", is_flag=True, help="The message uses every leftover cell.")
@click.option("--drop-accents", is_flag=True, help="In the grid; the list keeps them.")
@click.option("--spell-out", is_flag=True, help="Œ as OE, ß as SS and Ä as AE, in the grid.")
@click.option(
    "--time-limit",
    type=click.FloatRange(0, 86_400),
    default=SEARCH_SECONDS,
    metavar="SECONDS",
    help=f"For the search. Default: {SEARCH_SECONDS:g}.",
)
@list_options
@set_options
@sheet_options
def make(
    age: int | None,
    size: str | None,
    smallest: bool,
    shape: str | None,
    drawing: str | None,
    mask: Path | None,
    title: str | None,
    message: str,
    time_limit: float,
    seed: int | None,
    **options: Any,
) -> None:
    """Build a puzzle from a word list."""
    source, rules, rng = WordOptions.taken_from(options), _rules(options), random.Random(seed)
    target = Output(**options, sources=(source.word_list, mask), encoding=source.encoding)
    if math.isnan(time_limit):
        raise UserError("The time limit is not a number. Give it in seconds.")
    if size and smallest:
        raise UserError("Give --size or --smallest, not both.")
    if sum(map(bool, (shape, drawing, mask))) > 1:
        raise UserError("Give --shape, --drawing or --mask: one of them, not both or all.")
    if (message or rules["exact_message"]) and not grid_letters(message):
        raise UserError("The hidden message has no letters. Give one with --message.")
    rows_and_cols = parse_size(size) if size else None
    outline, stencil, size_is_set = starting_grid(rows_and_cols, shape, mask)
    words = words_from(source, rng)
    blank = replace(
        words,
        grid=grid_of(outline, {}),
        entries=(),
        title=tidy_text(words.title if title is None else title),
        rules=replace(words.rules, **rules),
        stencil=stencil,
    )
    refuse_long_text(blank)
    puzzle = add_entries(set_message(blank, message, rng), words.entries, rng)
    if isinstance(puzzle, Refusal):
        raise UserError(puzzle.reason)
    if len(puzzle.entries) < len(words.entries):
        say("Words that have the same letters in the grid are used once.")
    preset = preset_for(age) if age else None
    if preset:
        puzzle = with_age_options(puzzle, preset)
        puzzle = refilled(replace(puzzle, rules=replace(puzzle.rules, **rules)), rng)
    puzzle = target.with_options(puzzle)
    if drawing and (rows_and_cols or smallest):
        puzzle = apply_drawing(puzzle, drawing, rng)
        puzzle = resize(puzzle, *rows_and_cols, rng) if rows_and_cols else puzzle
    if smallest or size_is_set:
        search = partial(smallest_size if smallest else place_all, puzzle, rng)
    else:
        search = partial(_at_any_size, puzzle, drawing, preset, rng)
    made = run(within(time_limit, retried(search)), "Placing words")
    if made.waiting:
        say(search_report(made, made).text)
    target.write(made, rng)


def _rules(options: dict[str, Any]) -> dict[str, Any]:
    """Takes the rules that were given out of the options, by their fields of Rules."""
    readers = {"directions": parse_directions, "alphabet": read_alphabet}
    rules = {name: options.pop(name) for name in (*readers, "crossings", "filler")}
    given = {name: readers.get(name, str)(text) for name, text in rules.items() if text is not None}
    if tiles := options.pop("tiles"):
        given["tiles"] = tiles
    switches = {name: options.pop(name) for name in ("drop_accents", "spell_out")}
    return given | switches | {"exact_message": options.pop("exact_fit")}


def _at_any_size(
    puzzle: Puzzle, drawing: str | None, preset: Age | None, rng: random.Random
) -> Job[Puzzle]:
    if drawing:
        return placed_in_drawing(puzzle, drawing, rng)
    return sized_for_age(puzzle, preset, rng) if preset else comfortable_size(puzzle, rng)
