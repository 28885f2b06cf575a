"""What the commands share: messages, a progress bar, word lists, and Qt without a display."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import click

from editor.model.errors import UserError
from editor.model.job import Job, Progress, Result, finish
from editor.model.phrases import counted, named, quoted

if TYPE_CHECKING:
    from editor.files.lists.reading import Reading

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


def read_words(path: Path, language: str, encoding: str | None) -> "Reading":
    from editor.files.lists.reading import Choices, read_list

    with about(path):
        reading = read_list(path, Choices(encoding=encoding), language)
    for line in (reading.summary, *reading.doubts):
        say(line)
    return reading


def read_pupils(path: Path) -> list[str]:
    from editor.files.class_list import pupils_in
    from editor.files.text import read_text

    with about(path):
        pupils = pupils_in(read_text(path))
        if not pupils:
            raise UserError("This class list has no names in it. Put one name on each line.")
    say(f"Read {counted(len(pupils), 'name')}: {named(pupils, 3)}.")
    return pupils


@cache
def start_qt() -> object:
    """Fonts and pictures need a Qt application, though not a screen. The cache keeps it alive."""
    from PySide6.QtCore import QLoggingCategory
    from PySide6.QtGui import QGuiApplication

    # A damaged picture gets our one message, not the decoder's as well.
    QLoggingCategory.setFilterRules("qt.gui.imageio*=false\nqt.svg*=false\nqt.text.font.db=false")
    # Elsewhere the usual platform works with no screen, and is the one that knows the fonts.
    if sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    return QGuiApplication.instance() or QGuiApplication(["wordsearch"])
