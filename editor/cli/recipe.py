"""The options by which `make` and `pack` turn words into a puzzle."""

import math
import random
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, get_args

import click

from editor.cli.console import say
from editor.cli.options import Command, all_of, parse_directions, parse_size
from editor.cli.sheet_options import refuse_long_text
from editor.cli.starting_grid import starting_grid
from editor.cli.words import tiles_option
from editor.edits.ages import preset_for, sized_for_age, with_age_options
from editor.edits.arranging import place_all
from editor.edits.auto_size import comfortable_size, smallest_size
from editor.edits.entries import add_entries
from editor.edits.grid_shape import apply_drawing, placed_in_drawing, resize
from editor.edits.outcome import Refusal
from editor.edits.refill import grid_of, refilled
from editor.edits.settings import set_message
from editor.edits.sums import retried
from editor.model.errors import UserError
from editor.model.job import SEARCH_SECONDS, Job, within
from editor.model.letters import grid_letters
from editor.model.mask import Mask, Stencil
from editor.model.puzzle import Puzzle
from editor.model.rules import Crossings, Filler
from editor.model.spelling import read_alphabet


def recipe_options(command: Command) -> Command:
    option = click.option
    return all_of(
        option(
            "--age", type=click.IntRange(2, 120), metavar="N", help="Other options overrule it."
        ),
        option(
            "--size", metavar="15|12x20", help="Rows x columns. Left out, what suits the words."
        ),
        option("--smallest", is_flag=True, help="The smallest grid that can be found."),
        option("--shape", metavar="NAME", help="See `wordsearch shapes`."),
        option("--drawing", metavar="NAME", help="See `wordsearch drawings`."),
        option("--mask", type=Path, metavar="FILE", help="A picture, or text of '#' and '.'."),
        option(
            "--directions",
            metavar="E,S,SE|across|easy|medium|all",
            help="Default: all; sums, easy.",
        ),
        option("--crossings", type=click.Choice(get_args(Crossings)), help="Default: some."),
        option("--filler", type=click.Choice(get_args(Filler)), help="Default: alphabet."),
        option("--alphabet", metavar="LETTERS", help="Filler from these only, such as satpin."),
        tiles_option,
        option("--message", default="", help="Spelt by the leftover cells."),
        option("--exact-fit", is_flag=True, help="The message uses every leftover cell."),
        option("--drop-accents", is_flag=True, help="In the grid; the list keeps them."),
        option("--spell-out", is_flag=True, help="Œ as OE, ß as SS and Ä as AE, in the grid."),
        option(
            "--time-limit",
            type=click.FloatRange(0, 86_400),
            default=SEARCH_SECONDS,
            metavar="SECONDS",
            help=f"For a puzzle's search. Default: {SEARCH_SECONDS:g}.",
        ),
    )(command)


class Recipe:
    """It takes its options out of those that click gave, and refuses any that clash."""

    def __init__(self, options: dict[str, Any]) -> None:
        age, size = options.pop("age"), options.pop("size")
        self.mask_file: Path | None = options.pop("mask")
        self._shape: str | None = options.pop("shape")
        self._drawing: str | None = options.pop("drawing")
        self._smallest: bool = options.pop("smallest")
        self._message: str = options.pop("message")
        self._seconds: float = options.pop("time_limit")
        self._rules = _rules(options)
        if math.isnan(self._seconds):
            raise UserError("The time limit is not a number. Give it in seconds.")
        if size and self._smallest:
            raise UserError("Give --size or --smallest, not both.")
        if sum(map(bool, (self._shape, self._drawing, self.mask_file))) > 1:
            raise UserError("Give --shape, --drawing or --mask: one of them, not both or all.")
        if (self._message or self._rules["exact_message"]) and not grid_letters(self._message):
            raise UserError("The hidden message has no letters. Give one with --message.")
        self._size = parse_size(size) if size else None
        self._preset = preset_for(age) if age else None

    @cached_property
    def _start(self) -> tuple[Mask, Stencil | None, bool]:
        return starting_grid(self._size, self._shape, self.mask_file)

    def build(
        self, words: Puzzle, with_sheet: Callable[[Puzzle], Puzzle], rng: random.Random
    ) -> Job[Puzzle]:
        """`words` has no grid yet. `with_sheet` applies the worksheet's flags."""
        outline, stencil, size_is_set = self._start
        rules = replace(words.rules, **self._rules)
        blank = replace(words, grid=grid_of(outline, {}), entries=(), rules=rules, stencil=stencil)
        refuse_long_text(blank)
        blank = set_message(blank, self._message, rng) if self._message else blank
        puzzle = add_entries(blank, words.entries, rng)
        if isinstance(puzzle, Refusal):
            raise UserError(puzzle.reason)
        if len(puzzle.entries) < len(words.entries):
            say("Words that have the same letters in the grid are used once.")
        if self._preset:
            puzzle = with_age_options(puzzle, self._preset)
            puzzle = refilled(replace(puzzle, rules=replace(puzzle.rules, **self._rules)), rng)
        puzzle = with_sheet(puzzle)
        if self._drawing and (self._size or self._smallest):
            puzzle = apply_drawing(puzzle, self._drawing, rng)
            puzzle = resize(puzzle, *self._size, rng) if self._size else puzzle
        return within(self._seconds, retried(partial(self._search, puzzle, size_is_set, rng)))

    def _search(self, puzzle: Puzzle, size_is_set: bool, rng: random.Random) -> Job[Puzzle]:
        if self._smallest:
            return smallest_size(puzzle, rng)
        if size_is_set:
            return place_all(puzzle, rng)
        if self._drawing:
            return placed_in_drawing(puzzle, self._drawing, rng)
        if self._preset:
            return sized_for_age(puzzle, self._preset, rng)
        return comfortable_size(puzzle, rng)


def _rules(options: dict[str, Any]) -> dict[str, Any]:
    """Takes the rules that were given out of the options, by their fields of Rules."""
    readers = {"directions": parse_directions, "alphabet": read_alphabet}
    rules = {name: options.pop(name) for name in (*readers, "crossings", "filler")}
    given = {name: readers.get(name, str)(text) for name, text in rules.items() if text is not None}
    if tiles := options.pop("tiles"):
        given["tiles"] = tiles
    switches = {name: options.pop(name) for name in ("drop_accents", "spell_out")}
    return given | switches | {"exact_message": options.pop("exact_fit")}
