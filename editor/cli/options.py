"""Options that several commands take, and the reading of their values."""

import glob
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar, get_args

import click

from editor.export.formats import SUFFIXES
from editor.model.book import KeysPerPage
from editor.model.direction import Direction
from editor.model.errors import UserError
from editor.model.language import language_named
from editor.model.limits import MAX_COPIES
from editor.model.mask import check_size
from editor.model.phrases import quoted
from editor.model.rules import PRESETS, Preset

Command = TypeVar("Command", bound=Callable[..., None])


def parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×]\s*(\d{1,9})\s*)?", text.lower())
    if not found:
        raise UserError(f"{quoted(text)} is not a size. Give 15, or rows x columns as in 12x20.")
    rows, cols = int(found[1]), int(found[2] or found[1])
    check_size(rows, cols)
    return rows, cols


def parse_directions(text: str) -> Preset | tuple[Direction, ...]:
    for preset in PRESETS:
        if text.strip().lower() == preset:
            return preset
    names = text.upper().replace(",", " ").split()
    if not names or not set(names) <= Direction.__members__.keys():
        raise UserError(
            f"{quoted(text)} is not a set of directions. Give across, easy, medium, all, "
            f"or some of {','.join(Direction.__members__)}."
        )
    return tuple(dict.fromkeys(Direction[name] for name in names))


def expanded(paths: Iterable[Path]) -> list[Path]:
    """Windows leaves "*" and "?" for the program to expand. A bracket is part of a name."""
    result = []
    for path in paths:
        is_pattern = {"*", "?"} & set(str(path)) and not os.path.lexists(path)
        matches = glob.glob(str(path).replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        result += sorted(map(Path, matches)) or [path]
    return result


def all_of(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def list_options(command: Command) -> Command:
    return all_of(
        click.option(
            "--language",
            metavar="CODE",
            callback=lambda _, __, name: language_named(name).code if name else "",
            help="Such as es or he. Left out, it is guessed from the words.",
        ),
        click.option("--encoding", metavar="NAME", help="The list's, if it is guessed wrongly."),
    )(command)


def output_options(command: Command) -> Command:
    return all_of(
        click.option(
            "-o",
            "--output",
            "path",
            type=Path,
            metavar="OUT",
            required=True,
            help=f"Its extension picks the format: .json, {SUFFIXES}.",
        ),
        click.option("--key/--no-key", default=None, help="The answer key; on by default."),
        click.option("--allow-problems", is_flag=True, help="Write it even if it has errors."),
    )(command)


def book_options(command: Command) -> Command:
    """Each switch is named after its field of Book. Left out, it leaves a pack's own alone."""
    switches = {
        "cover": "A first page with the pack's title.",
        "contents": "A page that lists the puzzles.",
        "page-numbers": "On by default.",
        "binding-margin": "A wider inner margin, on facing pages.",
        "by-pupil": "A set makes a booklet for each pupil, not a pile for each puzzle.",
    }
    return all_of(
        click.option("--title", "pack_title", metavar="TEXT", help="The pack's own."),
        *(
            click.option(f"--{flag}/--no-{flag}", default=None, help=explanation)
            for flag, explanation in switches.items()
        ),
        click.option(
            "--keys-per-page", type=click.Choice(get_args(KeysPerPage)), help="At the back."
        ),
        click.option("--apart", is_flag=True, help="A file for each puzzle, named after OUT."),
    )(command)


def set_options(command: Command) -> Command:
    return all_of(
        click.option(
            "--copies",
            type=int,
            metavar="N",
            help=f"A class set of up to {MAX_COPIES} different layouts.",
        ),
        click.option("--names", type=Path, metavar="FILE", help="A class list, one name a line."),
        click.option("--levels", is_flag=True, help="Support, core and challenge sheets."),
        click.option(
            "--groups",
            type=Path,
            metavar="FILE",
            help="Names and levels: each pupil gets their level's sheet.",
        ),
        click.option("--seed", type=int, metavar="N", help="Makes the result repeatable."),
    )(command)
