"""One click that suits the whole puzzle to an age."""

import random
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from editor.edits.ages import AGES, Age, age_of, for_age
from editor.model.job import Job, finish
from editor.model.puzzle import Puzzle
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.widgets import theme
from editor.ui.widgets.controls import row


class AgeButtons(QWidget):
    """A button stays down for as long as the puzzle keeps that age's choices."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._buttons = {age: QToolButton() for age in AGES}
        for age, button in self._buttons.items():
            button.setText(age.title)
            button.setToolTip(tr(age.summary))
            button.setAccessibleDescription(tr(age.summary))
            button.setCheckable(True)
            # Or Ctrl+Z would go on undoing the typing in whichever box had the cursor.
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            button.setStyleSheet(theme.CHOICE_BUTTON)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self._choose, age))
        self.setLayout(row(*self._buttons.values(), spacing=3))
        document.changed.connect(self._show)
        self._show()

    def _choose(self, age: Age, _checked: bool = False) -> None:
        def edit(puzzle: Puzzle, rng: random.Random) -> Puzzle | Job[Puzzle]:
            search = for_age(puzzle, age, rng)
            return search if puzzle.entries else finish(search)  # with no words, nothing to report

        self._document.perform(tr("Ages {ages}", ages=age.title), edit)
        self._show()

    def _show(self) -> None:
        current = age_of(self._document.shown)
        for age, button in self._buttons.items():
            button.setChecked(age is current)
