"""The `wordsearch` command. Heavy imports wait until a command needs them."""

import gc
import io
import os
import sys
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec
from pathlib import Path

import click

from editor.launch import missing_library, run_window
from editor.model.errors import UserError

_COMMANDS_BY_MODULE = {
    "make": ("make",),
    "pack": ("pack",),
    "converting": ("export", "booklet", "solve"),
    "inspecting": ("check", "pictures", "shapes", "drawings", "styles", "themes"),
    "suggest": ("suggest",),
    "words": ("words",),
}
_MODULE_OF = {name: module for module, names in _COMMANDS_BY_MODULE.items() for name in names}


class _Commands(click.Group):
    """Loads only the command that is asked for, and turns a refusal into a message and status 2."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*self.commands, *_MODULE_OF})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # For a misspelt name, click looks among all those loaded for one that is like it.
        for name in [cmd_name] if cmd_name in self.list_commands(ctx) else _MODULE_OF:
            if name not in self.commands:
                self.add_command(getattr(import_module(f"editor.cli.{_MODULE_OF[name]}"), name))
        return self.commands.get(cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """`wordsearch PUZZLE.json` is short for `wordsearch open PUZZLE.json`."""
        first = Path(args[0])
        if args[0] not in self.list_commands(ctx) and (first.suffix or first.is_file()):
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


def _defer(name: str) -> None:
    """The module can be imported at no cost, and is loaded when something in it is used."""
    spec = find_spec(name)
    assert spec
    assert spec.loader
    spec.loader = LazyLoader(spec.loader)
    sys.modules[name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    package, _, part = name.rpartition(".")
    setattr(sys.modules[package], part, module)


def main() -> None:
    gc.set_threshold(500_000)  # a command makes many objects, and little garbage
    _defer("PIL.Image")  # reportlab imports it, though few sheets have a bitmap
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # On Windows, Click would expand "~" and take "list[1].txt" for a pattern.
    try:
        cli(prog_name="wordsearch", windows_expand_args=False)
    except SystemExit as ending:
        if "PySide6" in sys.modules or not isinstance(ending.code, int):
            gc.freeze()  # or Python would search every object for cycles on its way out
            raise
        # Click has flushed all output, and freeing each object would only take time.
        os._exit(ending.code)
