"""The `wordsearch` command. Heavy imports wait until a command needs them."""

import atexit
import gc
import io
import sys
from pathlib import Path

import click

from editor.cli.converting import booklet, export, solve
from editor.cli.inspecting import check, drawings, pictures, shapes, styles, themes
from editor.cli.make import make
from editor.cli.pack import pack
from editor.cli.suggest import suggest
from editor.cli.words import words
from editor.launch import missing_library, run_window
from editor.model.errors import UserError


class _Commands(click.Group):
    """Turns a refusal into one message and status 2."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """`wordsearch PUZZLE.json` is short for `wordsearch open PUZZLE.json`."""
        if args[0] not in self.commands and (Path(args[0]).suffix or Path(args[0]).is_file()):
            args = ["open", *args]
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except UserError as error:
            refusal = error
        except ImportError as error:
            if "PySide6" not in (error.path or ""):
                raise
            refusal = missing_library(error)
        click.echo(f"wordsearch: {refusal}", err=True)
        sys.exit(2)


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="wordsearch-studio", prog_name="Word Search Studio")
@click.pass_context
def cli(ctx: click.Context) -> None:
    """Word Search Studio. With no command, or with only a PUZZLE.json, opens the window.

    Exits with 0 when done, 1 when the puzzle has an error, and 2 for bad input.
    """
    if ctx.invoked_subcommand is None:
        ctx.invoke(open_window)


@cli.command("open")
@click.argument("puzzle", type=Path, required=False)
def open_window(puzzle: Path | None = None) -> None:
    """Open the window."""
    sys.exit(run_window(puzzle))


for _command in (
    make,
    pack,
    export,
    booklet,
    solve,
    check,
    suggest,
    words,
    pictures,
    shapes,
    drawings,
    styles,
    themes,
):
    cli.add_command(_command)


def main() -> None:
    gc.set_threshold(500_000)  # a command makes many objects, and little garbage
    atexit.register(gc.freeze)  # or Python would search them all for cycles on its way out
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # On Windows, Click would expand "~" and take "list[1].txt" for a pattern.
    cli(prog_name="wordsearch", windows_expand_args=False)
