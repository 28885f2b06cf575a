"""The flags for the worksheet's options. Each is named here once, by its field of Sheet."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import click

from editor.art.qt_start import start_qt
from editor.art.styles import style_named
from editor.cli.console import about
from editor.cli.options import Command, all_of
from editor.edits.pictures import with_pictures
from editor.model import sheet
from editor.model.artwork import Asset
from editor.model.errors import UserError
from editor.model.language import language_named
from editor.model.letters import tidy_text
from editor.model.long_text import over_limit
from editor.model.puzzle import Puzzle

_CHOICES = {
    "list_mode": ("--list", sheet.ListMode, "What the pupils are given."),
    "answer_space": ("--answer-space", sheet.AnswerSpace, "Where they write an answer."),
    "list_order": ("--order", sheet.ListOrder, "Of the list."),
    "case": ("--case", sheet.Case, "typed: capitals in the grid, and the list as typed."),
    "font": ("--font", sheet.Font, "One of ours."),
    "grid_style": ("--grid-style", sheet.GridStyle, "The lines round the letters."),
    "paper": ("--paper", sheet.Paper, "Left out, the puzzle's, or else the locale's."),
    "keys": ("--keys", sheet.Keys, "Where the answer key goes."),
}
_SWITCHES = {
    "pictures": ("pictures", "A picture beside each word that has one."),
    "black_and_white": ("black-and-white", "Line art, for a photocopier."),
    "large_print": ("large-print", "A grid of 24 pt or more."),
    "landscape": ("landscape", "Turn the page on its side."),
    "two_up": ("two-up", "Two copies on a page."),
    "two_sided": ("duplex", "For two-sided printing: each sheet starts on a front."),
    "word_bank": ("word-bank", "The answers in a box, under clues or pictures."),
    "letter_counts": ("letter-counts", "After each clue."),
    "underline_hidden": ("underline", "The part of each entry to look for."),
    "arrows": ("arrows", "For the directions in use."),
    "mark_first_letters": ("first-letters", "Ring the first letter of each word."),
    "grid_numbers": ("grid-numbers", "Number the rows and columns."),
    "colour_key": ("colour-key", "A colour for each word on the key."),
    "key_filler": ("key-filler", "Without it, the key has only the answers."),
    "key_positions": ("key-positions", "List each word's row, column and direction."),
}


def sheet_options(command: Command) -> Command:
    """An option that is left out has the value None, and leaves the puzzle's own alone."""
    choices = (
        click.option(flag, name, type=click.Choice(get_args(kind), False), help=explanation)
        for name, (flag, kind, explanation) in _CHOICES.items()
    )
    switches = (
        click.option(f"--{flag}/--no-{flag}", name, default=None, help=explanation)
        for name, (flag, explanation) in _SWITCHES.items()
    )
    texts = (
        click.option(f"--{name.replace('_', '-')}", metavar="TEXT", callback=_read(tidy_text))
        for name in sheet.WORDING
    )
    sizes = click.IntRange(sheet.LETTER_SIZES[0], sheet.LETTER_SIZES[-1])
    return all_of(
        click.option(
            "--style",
            metavar="NAME",
            callback=_read(lambda name: style_named(name).name),
            help="See `wordsearch styles`.",
        ),
        *choices,
        *switches,
        click.option("--letter-size", type=sizes, metavar="POINTS", help="Of the grid's letters."),
        click.option("--logo", metavar="FILE", callback=_read(_logo), help="The school's."),
        click.option("--own-font", metavar="FILE", callback=_read(_font), help="A .ttf or .otf."),
        click.option(
            "--wording",
            "wording_language",
            metavar="LANGUAGE",
            callback=_read(lambda name: language_named(name).code),
            help="Of the instruction and labels. Left out, the words' own.",
        ),
        *texts,
    )(command)


def with_options(puzzle: Puzzle, options: Mapping[str, Any]) -> Puzzle:
    code = options.get("wording_language")
    worded = puzzle.sheet.worded_in(language_named(code)) if code else puzzle.sheet
    changed = with_pictures(replace(puzzle, sheet=replace(worded, **options)))
    refuse_long_text(changed, puzzle)
    return changed


def refuse_long_text(puzzle: Puzzle, before: Puzzle | None = None) -> None:
    """An old file's own long text is left for the checks to name."""
    excused = over_limit(before) if before else []
    for text in over_limit(puzzle):
        if text not in excused:
            raise UserError(f"The limit for {text.name} is {text.limit:,} characters. Shorten it.")


def _read(reader: Callable[[str], object]) -> Callable[[object, object, str | None], object]:
    return lambda _context, _parameter, text: None if text is None else reader(text)


def _logo(name: str) -> Asset:
    from editor.files.sheet_assets import read_logo

    with about(Path(name)):
        return read_logo(Path(name))


def _font(name: str) -> Asset:
    from editor.files.sheet_assets import read_font

    start_qt()
    with about(Path(name)):
        return read_font(Path(name))
