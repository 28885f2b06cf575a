"""The commands that only print."""

import sys
from pathlib import Path

import click

from editor.art.qt_start import start_qt
from editor.art.styles import STYLES
from editor.cli.console import read_words
from editor.cli.options import list_options
from editor.cli.output import labels_in, level_label
from editor.edits.checking.checks import all_checks
from editor.model.pack import puzzles_of


@click.command()
@click.argument("puzzle", metavar="PUZZLE.json|PACK.json", type=Path)
def check(puzzle: Path) -> None:
    """Proofread a puzzle or a pack: one line a problem."""
    from editor.export.obstacles import obstacles
    from editor.files.pack_file import load_work

    work = load_work(puzzle)
    start_qt()
    failed = []
    for label, whole in zip(labels_in(work), puzzles_of(work), strict=True):
        for level, each in whole.by_level.items():
            where = label + level_label(level)
            for problem in all_checks(each, obstacles(each)):
                # The kind of problem stays at the front of the line, where scripts look for it.
                click.echo(problem._replace(text=where + problem.text))
                if problem.is_error:
                    failed.append(where + problem.text)
    if failed:
        click.echo(f"{puzzle.name} is not ready to print. {failed[0]}", err=True)
        sys.exit(1)


@click.command()
@click.argument("word_list", metavar="LIST", type=Path)
@list_options
def pictures(word_list: Path, language: str, encoding: str | None) -> None:
    """Show each word's picture: word, TAB, the picture's name or nothing."""
    from editor.art.picture_matching import matched

    reading = read_words(word_list, language, encoding, drop_articles=True)
    found = matched([entry.sought for entry in reading.entries], language, reading.title)
    for entry, picture in zip(reading.entries, found, strict=True):
        click.echo(f"{entry.text}\t{picture or ''}")


@click.command()
def drawings() -> None:
    """List the drawings that can hold a grid: name, TAB, title."""
    from editor.art import drawings as built_in

    for drawing in sorted(built_in.drawings(), key=lambda drawing: drawing.name):
        click.echo(f"{drawing.name}\t{drawing.title}")


@click.command()
def styles() -> None:
    """List the page styles: name, TAB, title."""
    for style in STYLES:
        click.echo(f"{style.name}\t{style.title}")


@click.command()
def shapes() -> None:
    """List the shapes' names."""
    from editor.shapes.gallery import catalogue

    click.echo("\n".join(sorted(shape.name for shape in catalogue())))


@click.command()
def themes() -> None:
    """List the built-in themes: name, TAB, ages, TAB, title."""
    from editor.files import themes as built_in

    for theme in built_in.themes():
        click.echo(f"{theme.name}\t{theme.min_age}-{theme.max_age}\t{theme.title}")
