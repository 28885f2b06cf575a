"""A text area for a list or a grid."""

from pathlib import Path

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtWidgets import QPlainTextEdit

_MOST_CHARACTERS = 200_000
_LONGEST_LINE = 20_000


def is_too_long_to_show(text: str) -> bool:
    """Qt takes seconds or minutes to lay out a very long paragraph."""
    return len(text) > _MOST_CHARACTERS or any(len(x) > _LONGEST_LINE for x in text.splitlines())


class PasteBox(QPlainTextEdit):
    """It hands on a dropped file, or a paste too long to show, instead of inserting it."""

    given = Signal(object)  # a str; a Path, or a list of them if it takes several

    def __init__(self, name: str, several: bool = False) -> None:
        super().__init__(tabChangesFocus=True)
        self._several = several
        self.setAccessibleName(name)

    def insertFromMimeData(self, source: QMimeData, /) -> None:
        if files := [Path(url.toLocalFile()) for url in source.urls() if url.isLocalFile()]:
            self.given.emit(files if self._several else files[0])
        elif is_too_long_to_show(source.text()):
            self.given.emit(source.text())
        else:
            super().insertFromMimeData(source)
