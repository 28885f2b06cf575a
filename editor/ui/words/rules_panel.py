"""The rules, the size and the hidden message."""

import re
from dataclasses import replace

from PySide6.QtWidgets import QToolButton, QWidget

from editor.edits.settings import set_message
from editor.model.direction import DIRECTIONS, Direction
from editor.model.language import languages
from editor.model.phrases import counted
from editor.model.puzzle import Puzzle
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.widgets import theme
from editor.ui.widgets.controls import (
    button_for,
    column,
    combo,
    folded,
    form,
    heading,
    holder,
    label,
    row,
)
from editor.ui.widgets.fields import Field, choice, rule_field, text_box, toggle
from editor.ui.widgets.icons import set_icon
from editor.ui.widgets.inputs import LineEdit
from editor.ui.widgets.size_box import SizeBox
from editor.ui.words.commands import WordCommands
from editor.ui.words.compass import arrow_icon

_PRESETS = {
    "across": "Across only",
    "easy": "Easy: across, down",
    "medium": "Medium: diagonals too",
    "all": "All: backwards too",
    "": "Choose…",
}


class RulesPanel(QWidget):
    def __init__(self, document: Document, profile: Profile, commands: WordCommands) -> None:
        super().__init__()
        self._document = document
        self._directions = rule_field(document, "directions", "directions")
        self.presets = combo(_PRESETS)
        self.presets.setToolTip("The directions that Random, Place All and Shuffle may use")
        self.presets.activated.connect(self._choose_preset)
        self.arrows = {direction: self._arrow(direction) for direction in DIRECTIONS}
        self._arrow_row = holder(row(*self.arrows.values(), spacing=2))
        self._arrow_row.setStyleSheet(theme.CHOICE_BUTTON)

        field = replace(
            rule_field(document, "language", "language"),
            after=lambda puzzle: profile.remember(language=puzzle.rules.language),
        )
        names = sorted((language.name, code) for code, language in languages().items())
        options = {"": "Automatic"} | {code: name for name, code in names}
        self.language = choice(
            field, options, "Sets the filler’s alphabet, capitals and blocked words"
        )
        self.size_box = SizeBox(document)

        message = Field(document, "hidden message", lambda puzzle: puzzle.message, set_message)
        self.message = text_box(
            message,
            "Spelt by the leftover letters",
            "Pupils read it from the letters that no word uses",
        )
        self.message_count = label("", wrap=True, faint=True)
        self.exact = toggle(
            rule_field(document, "exact_message", "exact fit"),
            "Exact fit: no letters to spare",
            "Place All and Shuffle look for a layout that leaves only the message",
        )
        self.setLayout(
            column(
                form(
                    ("Directions", self.presets),
                    self._arrow_row,
                    ("Size", self.size_box),
                    ("", button_for(commands.fit_grid)),
                    ("Language", self.language),
                ),
                column(
                    heading("Hidden message"),
                    self.message,
                    self.message_count,
                    self.exact,
                    spacing=4,
                ),
                self._more(commands),
                spacing=10,
            )
        )
        self._directions.follow(self._refresh)

    def _more(self, commands: WordCommands) -> QWidget:
        document = self._document
        crossings = {"none": "None", "some": "Some", "most": "As many as possible"}
        fillers = {"alphabet": "The alphabet", "words": "The words’ letters", "decoys": "Decoys"}
        self.crossings = choice(
            rule_field(document, "crossings", "crossings"),
            crossings,
            "How much words share letters when they are placed",
        )
        self.filler = choice(
            rule_field(document, "filler", "filler"),
            fillers,
            "What fills the other cells. Decoys begin like real answers.",
        )
        self.drop_accents = toggle(
            rule_field(document, "drop_accents", "accents"),
            "No accents in the grid",
            "The list keeps its accents",
        )
        self.block = toggle(
            rule_field(document, "block_words", "blocking"),
            "Keep rude words out",
            "In all eight directions, in English and the puzzle’s language",
        )
        self._own = rule_field(document, "own_blocked", "blocked words")
        self.own_blocked = LineEdit()
        self.own_blocked.setPlaceholderText("Other words to keep out")
        self.own_blocked.setAccessibleName("Other words to keep out")
        self.own_blocked.setToolTip(
            "Separate them with commas. They are kept for your next puzzles."
        )
        self.own_blocked.editingFinished.connect(lambda: self._own.set(self._typed_blocked()))
        return folded(
            "More rules",
            form(
                ("Crossings", self.crossings),
                ("Filler", self.filler),
                self.drop_accents,
                self.block,
                self.own_blocked,
                button_for(commands.new_filler),
            ),
        )

    def _typed_blocked(self) -> tuple[str, ...]:
        return tuple(filter(None, re.split(r"[\s,;]+", self.own_blocked.text())))

    def _arrow(self, direction: Direction) -> QToolButton:
        arrow = QToolButton()
        arrow.setCheckable(True)
        arrow.setAccessibleName(f"Allow {direction.phrase}")
        arrow.setToolTip(f"Allow words going {direction.phrase}")
        set_icon(arrow, arrow_icon(direction))
        arrow.clicked.connect(self._choose_arrows)
        return arrow

    def _choose_preset(self) -> None:
        self._directions.set(self.presets.currentData() or self._document.puzzle.directions)

    def _choose_arrows(self) -> None:
        if chosen := tuple(d for d, arrow in self.arrows.items() if arrow.isChecked()):
            self._directions.set(chosen)
        else:
            self._refresh()
            self._document.notices.warn(
                "Words need at least one direction. Allow another one first."
            )

    def _refresh(self) -> None:
        puzzle = self._document.shown
        chosen, allowed = puzzle.rules.directions, puzzle.directions
        self.presets.setCurrentIndex(
            self.presets.findData(chosen if isinstance(chosen, str) else "")
        )
        self._arrow_row.setVisible(not isinstance(chosen, str))
        for direction, arrow in self.arrows.items():
            arrow.setChecked(direction in allowed)
        guess = f": {puzzle.language.name}" if puzzle.entries and not puzzle.rules.language else ""
        self.language.setItemText(0, f"Automatic{guess}")
        self.message_count.setText(_message_count(puzzle))
        self.message_count.setVisible(bool(puzzle.message))
        self.exact.setVisible(bool(puzzle.message))
        if not self.own_blocked.hasFocus() and self._typed_blocked() != puzzle.rules.own_blocked:
            self.own_blocked.setText(", ".join(puzzle.rules.own_blocked))


def _message_count(puzzle: Puzzle) -> str:
    needed, spare = counted(len(puzzle.spell(puzzle.message)), "cell"), puzzle.spare_cells
    return f"Needs {needed}; {f'{spare} to spare' if spare >= 0 else f'{-spare} too few are left'}."
