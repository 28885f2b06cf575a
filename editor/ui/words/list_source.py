"""Where a list comes from, and the choices that put a wrong reading right."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QPlainTextEdit, QWidget

from editor.files.lists.reading import (
    NO_CLUES,
    Choices,
    Reading,
    parse_list,
    read_list,
)
from editor.files.source import SUFFIXES
from editor.files.text import ENCODINGS
from editor.model.errors import UserError
from editor.model.phrases import quoted
from editor.ui.profile import Profile
from editor.ui.widgets.controls import button, column, combo, form, holder, row
from editor.ui.widgets.dialogs import files_to_open
from editor.ui.widgets.notice import Notice


class ListSource(QWidget):
    """Typed or pasted text, or else a file, and how to read it."""

    changed = Signal()

    def __init__(self, profile: Profile, language: str) -> None:
        super().__init__()
        self._profile, self._language = profile, language
        self._choices = Choices()
        self.path: Path | None = None
        self.reading: Reading | None = None
        self.problem = ""
        self.text = QPlainTextEdit()
        self.text.setAccessibleName("Word list")
        self.text.setTabChangesFocus(True)
        self.open_button = button(
            "Open a File…", self._open, "Text, CSV, Excel, OpenDocument or Word"
        )
        self.word_column, self.clue_column = combo({}), combo({})
        self.swap_button = button("Swap", self._swap, "Swap the words and the clues")
        self.every_cell = QCheckBox("Every cell is a word")
        self.first_row = QCheckBox("Never skip the first row")
        self.encoding = combo(ENCODINGS)
        self.encoding.setToolTip("Try another if the letters look wrong")
        self._columns = holder(
            form(
                ("Words", self.word_column),
                ("Clues", row(self.clue_column, self.swap_button, stretch=self.clue_column)),
            )
        )
        self._encoding_row = holder(form(("Letters", self.encoding)))
        self.setLayout(
            column(
                self.text,
                self.open_button,
                self._columns,
                self.every_cell,
                self.first_row,
                self._encoding_row,
                stretch=self.text,
            )
        )

        self._timer = QTimer(self, interval=120, singleShot=True)
        self._timer.timeout.connect(self.read)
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
        self.encoding.activated.connect(lambda: self._choose(encoding=self.encoding.currentData()))
        self.read()

    def load(self, source: str | Path) -> None:
        self.text.setPlainText(source if isinstance(source, str) else "")
        self.path = source if isinstance(source, Path) else None
        self._choices = Choices()
        self.read()

    def _open(self) -> None:
        for path in files_to_open(self, self._profile, "Open a Word List", "Word lists", SUFFIXES):
            self.load(path)

    def _typed(self) -> None:
        self.path = None
        self._timer.start()

    def _choose(self, **changes: Any) -> None:
        self._choices = replace(self._choices, **changes)
        self.read()

    def _swap(self) -> None:
        if self.reading and self.reading.clue_column is not None:
            self._choose(word_column=self.reading.clue_column, clue_column=self.reading.word_column)

    def read(self) -> None:
        self._timer.stop()
        self.reading, self.problem = None, ""
        try:
            if self.path:
                self.reading = read_list(self.path, self._choices, self._language)
            elif (text := self.text.toPlainText()).strip():
                self.reading = parse_list(text, self._choices, self._language)
        except UserError as error:
            self.problem = str(error)
            self._choices = Choices(encoding=self._choices.encoding)
        self._show_choices()
        self.changed.emit()

    def _show_choices(self) -> None:
        reading = self.reading
        self.text.setPlaceholderText(
            f"Reading {quoted(self.path.name)}.\n\nType or paste here to use other words instead."
            if self.path
            else "Type or paste your words here, one a line.\n\nFor a clue:\nmagma: melted rock"
        )
        columns = dict(enumerate(reading.columns if reading else ()))
        _refill(self.word_column, columns, reading and reading.word_column)
        clue = reading.clue_column if reading and reading.clue_column is not None else NO_CLUES
        _refill(self.clue_column, {NO_CLUES: "No clues"} | columns, clue)
        self.swap_button.setEnabled(clue != NO_CLUES)
        every_cell = bool(reading and reading.every_cell)
        self._columns.setVisible(len(columns) > 1 and not every_cell)
        self.every_cell.setVisible(len(columns) > 1 or every_cell)
        self.every_cell.setChecked(every_cell)
        self.first_row.setVisible(reading is not None)
        self.first_row.setChecked(bool(self._choices.first_row_is_word))
        encoding = reading.encoding if reading else self._choices.encoding or ""
        if encoding and self.encoding.findData(encoding) < 0:
            self.encoding.addItem(encoding, encoding)
        self.encoding.setCurrentIndex(self.encoding.findData(encoding))
        self._encoding_row.setVisible(bool(self.path and (encoding or self.problem)))

    @property
    def notice(self) -> Notice | None:
        if self.reading:
            lines = (self.reading.summary, *self.reading.doubts)
            return Notice("\n".join(lines))
        return Notice(self.problem, is_problem=True) if self.problem else None


def _refill(box: QComboBox, options: dict[int, str], chosen: object) -> None:
    box.clear()
    for value, text in options.items():
        box.addItem(text, value)
    box.setCurrentIndex(box.findData(chosen))
