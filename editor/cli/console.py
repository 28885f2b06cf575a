"""What the commands share: messages, a progress bar, and word lists."""

import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from editor.files.lists.report import MOST_NAMED
from editor.model.errors import UserError
from editor.model.job import Job, Progress, Result, finish
from editor.model.limits import MAX_WORDS
from editor.model.phrases import named, quoted

if TYPE_CHECKING:
    from editor.files.lists.reading import Reading
    from editor.model.puzzle import Entry, Grid

_BAR_LENGTH = 100


def say(text: str) -> None:
    click.echo(text, err=True)


def run(job: Job[Result], label: str) -> Result:
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        length=_BAR_LENGTH, label=label, file=sys.stderr, hidden=hidden, show_eta=False
    ) as bar:

        def show(progress: Progress) -> None:
            bar.update(_BAR_LENGTH * progress.done // max(progress.total, 1) - bar.pos)

        result = finish(job, show)
        show(Progress(1, 1))
        return result


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Name the file in a refusal that does not."""
    try:
        yield
    except UserError as error:
        if quoted(path.name) in str(error):
            raise
        raise UserError(f"{path.name}: {error}") from error


def read_words(
    path: Path, language: str, encoding: str | None, drop_articles: bool = False
) -> "Reading":
    from editor.files.lists.reading import Choices, read_list

    with about(path):
        reading = read_list(path, Choices(encoding=encoding, drop_articles=drop_articles), language)
    _tell(reading)
    if reading.with_articles and not drop_articles:
        say(
            f"Articles go in the grid too, as in {quoted(reading.with_articles[0])}. "
            "To leave them in the list only, add --drop-articles."
        )
    return reading


def _tell(reading: "Reading") -> None:
    for line in (reading.summary, *reading.doubts):
        say(line)


def words_to_use(
    path: Path,
    language: str,
    encoding: str | None,
    drop_articles: bool,
    count: int | None,
    rng: random.Random,
) -> "Reading":
    """A list's reading, with only the entries that were drawn for the puzzle."""
    reading = read_words(path, language, encoding, drop_articles)
    with about(path):
        return reading._replace(entries=draw_words(reading.entries, count, rng))


def draw_words(
    entries: "Sequence[Entry]", count: int | None, rng: random.Random
) -> "tuple[Entry, ...]":
    """All of them, or that many at random."""
    from editor.edits.entries import draw_entries

    if min(count or len(entries), len(entries)) > MAX_WORDS:
        raise UserError(
            f"This list has {len(entries):,} words, and a puzzle has a limit of {MAX_WORDS:,} "
            "words. Draw some of them with --count, or split the list."
        )
    if count and count > len(entries):
        say(f"The list has only {len(entries)} words, so all of them are used.")
    chosen = tuple(draw_entries(entries, count, rng) if count else entries)
    used = set(chosen)
    if unused := [entry.text for entry in entries if entry not in used]:
        say(
            f"Drew {len(chosen):,} of {len(entries):,} words. "
            f"Not used: {named(unused, MOST_NAMED)}."
        )
    return chosen


def read_finished(
    grid: Path, word_list: Path | None, language: str, encoding: str | None
) -> "tuple[Grid, Reading]":
    """A finished grid and its words, which may be in the same file."""
    from editor.files.finished_grid import grid_among
    from editor.files.lists.reading import Choices, read_sources
    from editor.files.source import open_sources

    is_shared = word_list is None or word_list.resolve() == grid.resolve()
    with about(grid):
        found, sources = grid_among(open_sources(grid, encoding if is_shared else None), language)
    for note in found.notes:
        say(note)
    with about(word_list or grid):
        if is_shared and len(sources) == 1 and not found.rest.strip():
            raise UserError(
                "There is a grid here but no word list. Give the list as a second file."
            )
        if word_list and not is_shared:
            sources = open_sources(word_list, encoding)
        reading = read_sources(sources, Choices(encoding=encoding), language)
    _tell(reading)
    return found.grid, reading


def read_pupils(path: Path, encoding: str | None = None) -> list[str]:
    from editor.files.class_list import read_class_list

    with about(path):
        pupils = read_class_list(path, encoding)
    count = len(pupils.names)
    say(f"Read {count:,} {'name' if count == 1 else 'names'}: {named(pupils.names, 3)}.")
    for doubt in pupils.doubts:
        say(doubt)
    return pupils.names
