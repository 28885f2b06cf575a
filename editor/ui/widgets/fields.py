"""Controls that show one value of the puzzle and edit it."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit

from editor.edits import reasons
from editor.edits.outcome import Outcome
from editor.edits.rehoming import rehoming
from editor.edits.settings import set_rules
from editor.model.job import Job
from editor.model.letters import tidy_text
from editor.model.limits import MAX_LABEL_CHARACTERS
from editor.model.listing import wording_language
from editor.model.puzzle import Puzzle
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.widgets.controls import combo
from editor.ui.widgets.inputs import LineEdit


@dataclass(frozen=True)
class Field:
    """One value of the puzzle: how to read it, and the edit that changes it."""

    document: Document
    name: str  # translated, for the undo step and for screen readers
    get: Callable[[Puzzle], Any]
    put: Callable[[Puzzle, Any, random.Random], Outcome | Job[Puzzle]]

    @property
    def value(self) -> Any:
        return self.get(self.document.shown)

    @property
    def step(self) -> str:
        return tr("Change {setting}", setting=self.name)

    def set(self, value: Any, merge: bool = False) -> None:
        self.document.perform(self.step, lambda p, rng: self.put(p, value, rng), merge)

    def follow(self, show: Callable[[], object]) -> None:
        self.document.changed.connect(show)
        show()


def title_field(document: Document) -> Field:
    return Field(
        document, tr("title"), lambda p: p.title, lambda p, text, _: replace(p, title=text)
    )


def rule_field(document: Document, key: str, name: str) -> Field:
    def put(puzzle: Puzzle, value: Any, rng: random.Random) -> Outcome | Job[Puzzle]:
        rules = replace(puzzle.rules, **{key: value})
        return rehoming(lambda p, rng: set_rules(p, rules, rng))(puzzle, rng)

    return Field(document, name, lambda puzzle: getattr(puzzle.rules, key), put)


def choice(field: Field, options: Mapping[Any, str], explanation: str) -> QComboBox:
    box = combo(options)
    box.setToolTip(explanation)

    def show() -> None:
        box.setCurrentIndex(box.findData(field.value))

    def choose() -> None:
        field.set(box.currentData())
        show()  # the edit may have been refused

    box.activated.connect(choose)
    field.follow(show)
    return box


def toggle(field: Field, text: str, explanation: str) -> QCheckBox:
    box = QCheckBox(text)
    box.setToolTip(explanation)

    def show() -> None:
        box.setChecked(field.value)

    def click() -> None:
        field.set(box.isChecked())
        show()

    box.clicked.connect(click)
    field.follow(show)
    return box


def text_box(
    field: Field, placeholder: str, explanation: str, limit: int = MAX_LABEL_CHARACTERS
) -> QLineEdit:
    """Refuses to grow past `limit`. A longer text from an old file can still be shortened."""
    box = LineEdit()
    box.setPlaceholderText(placeholder)
    box.setToolTip(explanation)
    box.setAccessibleName(field.name[:1].upper() + field.name[1:])

    def show() -> None:
        # A space just typed at the end must survive the refresh that it causes.
        if tidy_text(box.text()) != field.value:
            box.setText(field.value)
            box.setCursorPosition(len(box.text()) if box.hasFocus() else 0)

    def edit(typed: str) -> None:
        text = tidy_text(typed)
        if len(text) > max(limit, len(field.value or "")):
            field.document.notices.warn(reasons.text_too_long(field.name, limit))
            show()
        else:
            field.set(text, merge=True)

    box.textEdited.connect(edit)
    field.follow(show)
    return box


def title_box(document: Document) -> QLineEdit:
    """While it is empty it shows the title that the sheet will have, in the sheet's language."""
    field = title_field(document)
    box = text_box(field, "", tr("Printed at the top of the worksheet"))

    def show() -> None:
        puzzle = document.shown
        is_known = puzzle.entries or puzzle.rules.language
        box.setPlaceholderText(wording_language(puzzle).title if is_known else tr("Word Search"))

    field.follow(show)
    return box


def list_box(
    field: Field,
    read: Callable[[str], tuple[str, ...]],
    placeholder: str,
    explanation: str,
    write: Callable[[tuple[str, ...]], str] = ", ".join,
) -> QLineEdit:
    """For several items with commas between. They count once the box is left, and a text that is
    refused stays in it to be put right, until the puzzle changes."""
    box, document = LineEdit(), field.document
    box.setPlaceholderText(placeholder)
    box.setToolTip(explanation)
    shown: tuple[str, ...] | None = None
    shown_for: Puzzle | None = None

    def show() -> None:
        nonlocal shown, shown_for
        if field.value != shown or (document.puzzle is not shown_for and not box.isModified()):
            box.setText(write(field.value))
        shown, shown_for = field.value, document.puzzle

    def edit(puzzle: Puzzle, rng: random.Random) -> Outcome | Job[Puzzle]:
        return field.put(puzzle, read(box.text()), rng)

    def commit() -> None:
        if box.isModified():
            box.setModified(False)
            document.set_typing(None)
            document.perform(field.step, edit)

    box.textEdited.connect(lambda: document.set_typing(edit))
    box.editingFinished.connect(commit)
    field.follow(show)
    return box
