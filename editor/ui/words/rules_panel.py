"""The rules, the size and the hidden message."""

import re
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from editor.edits.settings import set_message
from editor.model.language import languages
from editor.model.limits import MAX_MESSAGE_CHARACTERS
from editor.model.phrases import counted
from editor.model.puzzle import Puzzle
from editor.model.spelling import read_alphabet, read_tiles
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.widgets.controls import (
    button_for,
    column,
    folded,
    form,
    heading,
    label,
)
from editor.ui.widgets.fields import Field, choice, list_box, rule_field, text_box, toggle
from editor.ui.widgets.size_box import SizeBox
from editor.ui.words.commands import WordCommands


class RulesPanel(QWidget):
    """The lower left of the Words tab, with the rarer rules folded away."""

    def __init__(self, document: Document, profile: Profile, commands: WordCommands) -> None:
        super().__init__()
        self._document = document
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
            MAX_MESSAGE_CHARACTERS,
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
        message.follow(self._refresh)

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
            "In all eight directions, in English and every language that the words may be in",
        )
        self.own_blocked = list_box(
            rule_field(document, "own_blocked", "blocked words"),
            _read_words,
            "Other words to keep out",
            "Separate them with commas. They are kept for your next puzzles.",
        )
        self.own_blocked.setAccessibleName("Other words to keep out")
        self.tiles = list_box(
            rule_field(document, "tiles", "tiles"),
            read_tiles,
            "such as sh, ch, ee",
            "Each of these groups of letters takes one cell",
        )
        self.alphabet = list_box(
            rule_field(document, "alphabet", "filler letters"),
            read_alphabet,
            "all, or such as satpin",
            "Fill with these letters only. Put commas between them if some are groups.",
            _write_alphabet,
        )
        self.spell_out = toggle(
            rule_field(document, "spell_out", "spelling out"),
            "Œ as OE, ß as SS, Ä as AE",
            "Two cells for each of these in the grid. The list keeps its spelling.",
        )
        self.drop_articles = toggle(
            rule_field(document, "drop_articles", "articles"),
            "Leave articles out (le, der, to)",
            "Articles and “to” stay in the list, and are left out of the grid",
        )
        return folded(
            "More rules",
            form(
                ("Crossings", self.crossings),
                ("Filler", self.filler),
                ("Fill with", self.alphabet),
                ("Tiles", self.tiles),
                self.drop_articles,
                self.drop_accents,
                self.spell_out,
                self.block,
                self.own_blocked,
                button_for(commands.new_filler),
            ),
        )

    def _refresh(self) -> None:
        puzzle = self._document.shown
        self.language.setItemText(0, _automatic(puzzle))
        self.message_count.setText(_message_count(puzzle))
        self.message_count.setVisible(bool(puzzle.message))
        self.exact.setVisible(bool(puzzle.message))


def _automatic(puzzle: Puzzle) -> str:
    if puzzle.rules.language or not puzzle.entries:
        return "Automatic"
    name = puzzle.language.name
    return f"Automatic: {name}" if puzzle.guess.is_sure else f"Automatic: {name}?"


def _read_words(text: str) -> tuple[str, ...]:
    return tuple(filter(None, re.split(r"[\s,;]+", text)))


def _write_alphabet(groups: tuple[str, ...]) -> str:
    """With no comma, a lone group would be read back as its separate letters."""
    return f"{groups[0]}," if len(groups) == 1 else ", ".join(groups)


def _message_count(puzzle: Puzzle) -> str:
    needed, spare = counted(len(puzzle.spell(puzzle.message)), "cell"), puzzle.spare_cells
    if spare < 0:
        return f"Needs {needed}; {-spare:,} too few are left."
    return f"Needs {needed}; {spare:,} to spare."
