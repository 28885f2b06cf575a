"""Where a pack's words come from: files, pasted text and themes, in that order."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from editor.files.groups.gathering import SUFFIXES, groups_in_file, in_natural_order, title_of
from editor.files.groups.reading import Grouping, joined, read_groups
from editor.files.lists.table import Choices
from editor.files.source import Source
from editor.model.errors import UserError
from editor.model.group import Group, check_pack_size
from editor.model.phrases import named
from editor.model.translation import tr
from editor.ui.importing.encoding_row import EncodingRow
from editor.ui.importing.paste_box import PasteBox, is_too_long_to_show
from editor.ui.pack_making.theme_picker import choose_themes
from editor.ui.profile import Profile
from editor.ui.widgets.controls import button, column, label, row
from editor.ui.widgets.dialogs import files_to_open

Given = str | Sequence[Path]


class PackSources(QWidget):
    """A file that cannot be read is named in `problems`, and the others are still used."""

    changed = Signal()

    def __init__(self, profile: Profile, language: str, rng: random.Random) -> None:
        super().__init__()
        self._profile, self._language, self._rng = profile, language, rng
        self._choices = Choices(drop_articles=True)
        self._files: dict[Path, Grouping | UserError] = {}
        self._long_paste = ""
        self._themes: list[Group] = []
        self.grouping = Grouping()
        self.problems: list[str] = []
        open_files = button(
            tr("Open Files…"),
            self._open,
            tr("Spreadsheets, word lists, or saved puzzles and packs"),
        )
        themes = button(
            tr("Themes…"), self._add_themes, tr("A puzzle for each theme that you tick")
        )
        self._names = label("", wrap=True)
        self._clear = button(tr("Clear"), self._start_again, tr("Take out the files and themes"))
        self.text = PasteBox(tr("Word lists"), several=True)
        self.text.setPlaceholderText(
            tr(
                "Or paste a spreadsheet, or type lists under headings:\n\n"
                "Week 1\nrain\ntrain\n\nWeek 2\nnight\nlight"
            )
        )
        self.articles = QCheckBox(tr("Leave articles out of the grid"))
        self.articles.setChecked(True)
        self._encoding = EncodingRow()
        self.setLayout(
            column(
                row(open_files, themes),
                row(self._names, self._clear, stretch=self._names),
                self.text,
                self.articles,
                self._encoding,
                stretch=self.text,
            )
        )
        self._timer = QTimer(self, interval=200, singleShot=True)
        self._timer.timeout.connect(self._read)
        self.text.textChanged.connect(self._timer.start)
        self.text.given.connect(self.load)
        self.articles.clicked.connect(
            lambda on: self._choose(self._choices._replace(drop_articles=on))
        )
        self._encoding.chosen.connect(
            lambda name: self._choose(self._choices._replace(encoding=name))
        )

    def load(self, given: Given, choices: Choices | None = None) -> None:
        if choices:
            self._choices = Choices(encoding=choices.encoding, drop_articles=choices.drop_articles)
            self.articles.setChecked(choices.drop_articles)
        if not isinstance(given, str):
            self._read_files(in_natural_order(given))
        elif is_too_long_to_show(given):
            self._long_paste = given
        else:
            self.text.setPlainText(given)
        self._read()

    def catch_up(self) -> None:
        """Read the last keys typed, if they are still waiting for a pause."""
        if self._timer.isActive():
            self._read()

    def _open(self) -> None:
        title, kind = tr("Open Lists for a Pack"), tr("Word lists and puzzles")
        self.load(files_to_open(self, self._profile, title, kind, SUFFIXES, several=True))

    def _add_themes(self) -> None:
        self._themes += choose_themes(self, self._rng)
        self._read()

    def _start_again(self) -> None:
        self._files, self._themes, self._long_paste = {}, [], ""
        self._choices = self._choices._replace(encoding=None)
        self._read()

    def _choose(self, choices: Choices) -> None:
        self._choices = choices
        self._read_files(list(self._files))
        self._read()

    def _read_files(self, paths: Sequence[Path]) -> None:
        def read(path: Path) -> Grouping:
            check_pack_size(len(paths))
            return groups_in_file(path, self._choices, self._language)

        self._files |= {path: _attempt(partial(read, path)) for path in paths}

    def _read(self) -> None:
        self._timer.stop()
        parts = [(title_of(path), found) for path, found in self._files.items()]
        for text in filter(str.strip, (self._long_paste, self.text.toPlainText())):
            pasted = [Source(text.removeprefix("\ufeff"))]
            parts.append(
                ("", _attempt(partial(read_groups, pasted, self._choices, self._language)))
            )
        parts += [("", Grouping((theme,))) for theme in self._themes]
        good = [(name, found) for name, found in parts if isinstance(found, Grouping)]
        whole = _attempt(partial(joined, [found for _, found in good], [name for name, _ in good]))
        results = [whole, *(found for _, found in parts)]
        self.problems = list(dict.fromkeys(str(r) for r in results if isinstance(r, UserError)))
        self.grouping = whole if isinstance(whole, Grouping) else Grouping()
        self._show_choices()
        self.changed.emit()

    def _show_choices(self) -> None:
        names = [path.name for path in self._files] + [tr(theme.title) for theme in self._themes]
        names += [self._long_paste[:80]] if self._long_paste else []
        self._names.setText(named(names, 3))
        self._names.setVisible(bool(names))
        self._clear.setVisible(bool(names))
        self.articles.setVisible(bool(self.grouping.with_articles))
        encoding = self._choices.encoding or self.grouping.doubtful_encoding
        self._encoding.show_encoding(encoding, bool(encoding and self._files))


def _attempt(read: Callable[[], Grouping]) -> Grouping | UserError:
    try:
        return read()
    except UserError as error:
        return error
