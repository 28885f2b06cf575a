"""The rules, the size and the hidden message."""

import random
import re
from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QLayout, QWidget

from editor.edits.outcome import Outcome
from editor.edits.settings import set_message
from editor.model.job import Job
from editor.model.language import languages
from editor.model.limits import MAX_MESSAGE_CHARACTERS
from editor.model.puzzle import Puzzle
from editor.model.spelling import read_alphabet, read_tiles
from editor.model.translation import grouped, tr, tr_count
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.widgets.controls import (
    button_for,
    column,
    folded,
    form,
    label,
    unfold,
)
from editor.ui.widgets.fields import Field, choice, list_box, rule_field, text_box, toggle
from editor.ui.widgets.size_box import SizeBox
from editor.ui.words.commands import WordCommands


class RulesPanel(QWidget):
    """The lower left of the Words tab, with the rarer rules folded away."""

    def __init__(self, document: Document, profile: Profile, commands: WordCommands) -> None:
        super().__init__()
        self._document = document
        self.size_box = SizeBox(document)

        message = Field(document, tr("hidden message"), lambda puzzle: puzzle.message, set_message)
        self.message = text_box(
            message,
            tr("Spelt by the leftover letters"),
            tr("Pupils read it from the letters that no word uses"),
            MAX_MESSAGE_CHARACTERS,
        )
        self.message_count = label("", wrap=True, faint=True)
        self.exact = toggle(
            rule_field(document, "exact_message", tr("exact fit")),
            tr("Exact fit: no letters to spare"),
            tr("Place All and Shuffle look for a layout that leaves only the message"),
        )
        self._message_fold = folded(
            tr("Hide a message"),
            column(self.message, self.message_count, self.exact, spacing=4),
            typing_in=self.message,
        )
        self._fit_grid = button_for(commands.fit_grid)
        self.setLayout(
            column(
                form((tr("Size"), self.size_box)),
                self._fit_grid,
                self._message_fold,
                folded(tr("More rules"), lambda: _more_rules(document, profile, commands)),
            )
        )
        message.follow(self._refresh)

    def _refresh(self) -> None:
        puzzle = self._document.shown
        self._fit_grid.setVisible(bool(puzzle.entries))
        if puzzle.message and not self.message_count.text():
            unfold(self._message_fold)
        self.message_count.setText(_message_count(puzzle) if puzzle.message else "")
        self.message_count.setVisible(bool(puzzle.message))
        self.exact.setVisible(bool(puzzle.message))


def _more_rules(document: Document, profile: Profile, commands: WordCommands) -> QLayout:
    crossings = {"none": tr("None"), "some": tr("Some"), "most": tr("As many as possible")}
    fillers = {
        "alphabet": tr("The alphabet"),
        "words": tr("The words’ letters"),
        "decoys": tr("Decoys"),
    }
    crossing = choice(
        rule_field(document, "crossings", tr("crossings")),
        crossings,
        tr("How much words share letters when they are placed"),
    )
    filler = choice(
        rule_field(document, "filler", tr("filler")),
        fillers,
        tr("What fills the other cells. Decoys begin like real answers."),
    )
    drop_accents = toggle(
        rule_field(document, "drop_accents", tr("accents")),
        tr("No accents in the grid"),
        tr("The list keeps its accents"),
    )
    block = toggle(
        rule_field(document, "block_words", tr("blocking")),
        tr("Keep rude words out"),
        tr("In all eight directions, in English and every language that the words may be in"),
    )
    own_blocked = list_box(
        rule_field(document, "own_blocked", tr("blocked words")),
        _read_words,
        tr("Other words to keep out"),
        tr("Separate them with commas. They are kept for your next puzzles."),
    )
    own_blocked.setAccessibleName(tr("Other words to keep out"))
    tiles = list_box(
        rule_field(document, "tiles", tr("tiles")),
        read_tiles,
        tr("such as sh, ch, ee"),
        tr("Each of these groups of letters takes one cell"),
    )
    alphabet = list_box(
        rule_field(document, "alphabet", tr("filler letters")),
        read_alphabet,
        tr("all, or such as satpin"),
        tr("Fill with these letters only. Put commas between them if some are groups."),
        _write_alphabet,
    )
    spell_out = toggle(
        rule_field(document, "spell_out", tr("spelling out")),
        tr("Œ as OE, ß as SS, Ä as AE"),
        tr("Two cells for each of these in the grid. The list keeps its spelling."),
    )
    drop_articles = toggle(
        rule_field(document, "drop_articles", tr("articles")),
        tr("Leave articles out (le, der, to)"),
        tr("Articles and “to” stay in the list, and are left out of the grid"),
    )
    return form(
        (tr("Language"), _language_box(document, profile)),
        (tr("Crossings"), crossing),
        (tr("Filler"), filler),
        (tr("Fill with"), alphabet),
        (tr("Tiles"), tiles),
        drop_articles,
        drop_accents,
        spell_out,
        block,
        own_blocked,
        button_for(commands.new_filler),
    )


def _language_box(document: Document, profile: Profile) -> QComboBox:
    rule = rule_field(document, "language", tr("language"))

    def choose(puzzle: Puzzle, code: str, rng: random.Random) -> Outcome | Job[Puzzle]:
        profile.expect_language(puzzle, code)
        return rule.put(puzzle, code, rng)

    field = replace(rule, put=choose)
    names = sorted((tr(language.name), code) for code, language in languages().items())
    options = {"": tr("Automatic")} | {code: name for name, code in names}
    box = choice(field, options, tr("Sets the filler’s alphabet, capitals and blocked words"))
    field.follow(lambda: box.setItemText(0, _automatic(document.shown)))
    return box


def _automatic(puzzle: Puzzle) -> str:
    if puzzle.rules.language or not puzzle.entries:
        return tr("Automatic")
    name = tr(puzzle.language.name)
    if puzzle.guess.is_sure:
        return tr("Automatic: {language}", language=name)
    return tr("Automatic: {language}?", language=name)


def _read_words(text: str) -> tuple[str, ...]:
    return tuple(filter(None, re.split(r"[\s,;]+", text)))


def _write_alphabet(groups: tuple[str, ...]) -> str:
    """With no comma, a lone group would be read back as its separate letters."""
    return f"{groups[0]}," if len(groups) == 1 else ", ".join(groups)


def _message_count(puzzle: Puzzle) -> str:
    needed, spare = len(puzzle.spell(puzzle.message)), puzzle.spare_cells
    if spare < 0:
        return tr_count(
            "Needs {count} cell; {short} too few are left.",
            "Needs {count} cells; {short} too few are left.",
            needed,
            short=grouped(-spare),
        )
    return tr_count(
        "Needs {count} cell; {spare} to spare.",
        "Needs {count} cells; {spare} to spare.",
        needed,
        spare=grouped(spare),
    )
