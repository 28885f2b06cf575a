"""Where a list comes from, and the choices that put a wrong reading right."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from editor.files.lists.reading import (
    NO_CLUES,
    Choices,
    Reading,
    read_sources,
)
from editor.files.lists.report import omissions
from editor.files.source import SUFFIXES, Source, open_sources
from editor.model.errors import UserError
from editor.model.phrases import quoted
from editor.model.translation import tr
from editor.ui.importing.encoding_row import EncodingRow
from editor.ui.importing.paste_box import PasteBox, is_too_long_to_show
from editor.ui.profile import Profile
from editor.ui.widgets.controls import button, column, combo, form, holder, row
from editor.ui.widgets.dialogs import files_to_open
from editor.ui.widgets.notice import Notice


class ListSource(QWidget):
    """Typed or pasted text, or else a file, and how to read it."""

    changed = Signal()

    def __init__(self, profile: Profile, language: str, offers_articles: bool = True) -> None:
        super().__init__()
        self._profile, self._language = profile, language
        self._offers_articles = offers_articles
        self.choices = Choices(drop_articles=offers_articles)
        self._unshown: Path | str = ""  # a file, or a paste too long for the text area
        self.sources: list[Source] = []
        self.reading: Reading | None = None
        self.problem = ""
        self.text = PasteBox(tr("Word list"))
        self.open_button = button(
            tr("Open a File…"), self._open, tr("Text, CSV, Excel, OpenDocument or Word")
        )
        self.word_column, self.clue_column = combo({}), combo({})
        self.swap_button = button(tr("Swap"), self._swap, tr("Swap the words and the clues"))
        self.every_cell = QCheckBox(tr("Every cell is a word"))
        self.first_row = QCheckBox(tr("Never skip the first row"))
        self.articles = QCheckBox(tr("Leave articles out of the grid"))
        self.articles.setToolTip(
            tr("“le chien” and “to swim” stay so in the list. A name keeps its own.")
        )
        self.articles.setChecked(offers_articles)
        self.sheet = combo({})
        self._sheets = holder(form((tr("Sheet"), self.sheet)))
        self._columns = holder(
            form(
                (tr("Words"), self.word_column),
                (tr("Clues"), row(self.clue_column, self.swap_button, stretch=self.clue_column)),
            )
        )
        self._encoding = EncodingRow()
        self.setLayout(
            column(
                self.text,
                self.open_button,
                self._sheets,
                self._columns,
                self.articles,
                self.every_cell,
                self.first_row,
                self._encoding,
                stretch=self.text,
            )
        )

        self._timer = QTimer(self, interval=120, singleShot=True)
        self._timer.timeout.connect(self.read)
        self.text.given.connect(self.load)
        self.text.textChanged.connect(self._typed)
        self.word_column.activated.connect(
            lambda index: self._choose(word_column=index, clue_column=None)
        )
        self.clue_column.activated.connect(
            lambda: self._choose(
                word_column=self.word_column.currentIndex(),
                clue_column=self.clue_column.currentData(),
            )
        )
        self.every_cell.clicked.connect(
            lambda on: self._choose(every_cell=on, word_column=None, clue_column=None)
        )
        self.first_row.clicked.connect(lambda on: self._choose(first_row_is_word=on or None))
        self.articles.clicked.connect(lambda on: self._choose(drop_articles=on))
        self.sheet.activated.connect(self._choose_sheet)
        self._encoding.chosen.connect(lambda name: self._choose(encoding=name))
        self.read()

    @property
    def given(self) -> str | Path:
        return self._unshown or self.text.toPlainText()

    def load(self, source: str | Path) -> None:
        shown = "" if isinstance(source, Path) or is_too_long_to_show(source) else source
        self.text.setPlainText(shown)
        self._unshown = "" if shown else source
        self.choices = Choices(drop_articles=self.articles.isChecked())
        self.read()

    def _open(self) -> None:
        for path in files_to_open(
            self, self._profile, tr("Open a Word List"), tr("Word lists"), SUFFIXES
        ):
            self.load(path)

    def _typed(self) -> None:
        self._unshown = ""
        self._timer.start()

    def _choose(self, **changes: Any) -> None:
        self.choices = self.choices._replace(**changes)
        self.read()

    def _choose_sheet(self) -> None:
        self._forget_columns()
        self._choose(sheet=self.sheet.currentData())

    def _forget_columns(self) -> None:
        kept = self.choices
        self.choices = Choices(encoding=kept.encoding, drop_articles=kept.drop_articles)

    def _swap(self) -> None:
        if self.reading and self.reading.clue_column is not None:
            self._choose(word_column=self.reading.clue_column, clue_column=self.reading.word_column)

    def catch_up(self) -> None:
        """Read the last keys typed, if they are still waiting for a pause."""
        if self._timer.isActive():
            self.read()

    def read(self) -> None:
        self._timer.stop()
        self.sources, self.reading, self.problem = [], None, ""
        try:
            if isinstance(given := self.given, Path):
                self.sources = open_sources(given, self.choices.encoding)
            elif given.strip():
                self.sources = [Source(given.removeprefix("\ufeff"))]
            if self.sources:
                self.reading = read_sources(self.sources, self.choices, self._language)
        except UserError as error:
            self.problem = str(error)
            self._forget_columns()
        self._show_choices()
        self.changed.emit()

    def _show_choices(self) -> None:
        reading = self.reading
        path = self._unshown if isinstance(self._unshown, Path) else None
        reads = (
            tr("Reading {name}.", name=quoted(path.name))
            if path
            else tr("Reading a long pasted list.")
        )
        self.text.setPlaceholderText(
            reads + "\n\n" + tr("Type or paste here to use other words instead.")
            if self._unshown
            else tr("Type or paste your words here, one a line.\n\nFor a clue:\nmagma: melted rock")
        )
        columns = dict(enumerate(reading.columns if reading else ()))
        _refill(self.word_column, columns, reading and reading.word_column)
        clue = reading.clue_column if reading and reading.clue_column is not None else NO_CLUES
        _refill(self.clue_column, {NO_CLUES: tr("No clues")} | columns, clue)
        self.swap_button.setEnabled(clue != NO_CLUES)
        every_cell = bool(reading and reading.every_cell)
        self._columns.setVisible(len(columns) > 1 and not every_cell)
        self.every_cell.setVisible(len(columns) > 1 or every_cell)
        self.every_cell.setChecked(every_cell)
        self.first_row.setVisible(reading is not None)
        self.first_row.setChecked(bool(self.choices.first_row_is_word))
        encoding = reading.encoding if reading else self.choices.encoding or ""
        self._encoding.show_encoding(encoding, bool(path and (encoding or self.problem)))
        self.articles.setVisible(bool(self._offers_articles and reading and reading.with_articles))
        sheets = reading.sheets if reading else ()
        _refill(self.sheet, {name: name for name in sheets}, reading and reading.sheet)
        self._sheets.setVisible(len(sheets) > 1)

    @property
    def notice(self) -> Notice | None:
        if self.reading:
            lines = (self.reading.found, *self.reading.doubts, omissions(self.reading.skipped))
            return Notice("\n".join(filter(None, lines)))
        return Notice(self.problem, is_problem=True) if self.problem else None


def _refill(box: QComboBox, options: dict[Any, str], chosen: object) -> None:
    box.clear()
    for value, text in options.items():
        box.addItem(text, value)
    box.setCurrentIndex(box.findData(chosen))
