"""Fill the Gaps: where the words come from, and which of them fit."""

import random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QListWidget, QListWidgetItem, QWidget

from editor.edits.setting import filling
from editor.edits.setting.vetting import suited
from editor.model.job import Job
from editor.model.limits import MAX_WORDS
from editor.model.puzzle import Entry, Puzzle
from editor.model.theme import themes
from editor.model.translation import tr, tr_count
from editor.ui.importing.list_source import ListSource
from editor.ui.profile import Profile
from editor.ui.runner import Runner
from editor.ui.widgets.controls import column, combo, form, label, row, spin
from editor.ui.widgets.dialogs import lay_out, run_dialog

_SUITED, _OWN_LIST = "*suited", "*own"  # no theme has such a name
_USUAL_COUNT = 10


def choose_filling(
    parent: QWidget, profile: Profile, puzzle: Puzzle, rng: random.Random
) -> Puzzle | None:
    dialog = FillDialog(parent, profile, puzzle, rng.getrandbits(64))
    return dialog.filled if run_dialog(dialog) else None


class FillDialog(QDialog):
    """Fills a copy of the puzzle after each choice, so the words shown are those to be added."""

    def __init__(self, parent: QWidget, profile: Profile, puzzle: Puzzle, seed: int) -> None:
        super().__init__(parent)
        self._puzzle, self._seed = puzzle, seed
        self.filled: Puzzle | None = None
        self._unwanted: set[str] = set()
        self._ranked: dict[tuple[Entry, ...] | None, list[Entry]] = {}  # for the latest source
        own = [t for t in themes() if t.language == puzzle.language.code or not puzzle.entries]
        self.source = combo(
            {_SUITED: tr("Words that suit this puzzle"), _OWN_LIST: tr("A list of my own")}
            | {theme.name: tr(theme.title) for theme in own}
        )
        self.source.setMinimumContentsLength(24)
        self.own_list = ListSource(profile, puzzle.rules.language)
        self.count = spin(1, MAX_WORDS, _USUAL_COUNT, tr("At most"))
        self.bonus = QCheckBox(tr("As bonus words"))
        self.bonus.setToolTip(tr("In the grid and the key, but not in the pupils’ list"))
        if puzzle.spell(puzzle.message):
            self.bonus.setEnabled(False)
            self.bonus.setToolTip(tr("The hidden message reads only when every word is listed."))
        self.found = QListWidget()
        self.found.setSpacing(2)  # or the tick boxes touch
        self.found.setAccessibleName(tr("Words that fit"))
        self.summary = label("", wrap=True)
        choices = form((tr("Words from"), self.source), (tr("At most"), self.count), self.bonus)
        hint = label(
            tr("Rude words are left out, and so is any that is too like one of yours."),
            wrap=True,
            faint=True,
        )
        left = column(choices, self.own_list, None, hint)
        left.setStretchFactor(self.own_list, 100)
        sides = row(left, column(self.summary, self.found, stretch=self.found), spacing=14)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        self.add_button = lay_out(self, tr("Fill the Gaps"), sides, tr("Add These Words"))
        self.resize(680, 420)

        self._runner = Runner(self)
        self.finished.connect(self._runner.cancel)
        for signal in (self.source.activated, self.count.valueChanged, self.bonus.toggled):
            signal.connect(self._try_words)
        self.own_list.changed.connect(self._try_words)
        self.own_list.text.textChanged.connect(self._forget)
        self.found.itemChanged.connect(self._turn_down, Qt.ConnectionType.QueuedConnection)
        self._try_words()

    def _forget(self) -> None:
        self._runner.cancel()
        self.filled = None
        self.found.clear()
        self.add_button.setEnabled(False)

    def _turn_down(self) -> None:
        items = map(self.found.item, range(self.found.count()))
        self._unwanted |= {i.text() for i in items if i.checkState() is Qt.CheckState.Unchecked}
        self._try_words()

    def _try_words(self, *_: object) -> None:
        self._forget()
        source, reading = self.source.currentData(), self.own_list.reading
        self.own_list.setVisible(source == _OWN_LIST)
        if source == _OWN_LIST and not reading:
            self.summary.setText(self.own_list.problem or tr("Type, paste or open a list."))
            return
        entries: tuple[Entry, ...] | None = None
        if source == _OWN_LIST and reading:
            entries = reading.entries
        elif source != _SUITED:
            theme = next(theme for theme in themes() if theme.name == source)
            entries = tuple(suited(self._puzzle, theme.entries))
        self.summary.setText(tr("Trying words…"))
        self._runner.start("", self._filling(entries), self._show)

    def _filling(self, entries: tuple[Entry, ...] | None) -> Job[Puzzle]:
        puzzle, rng = self._puzzle, random.Random(self._seed)
        if entries not in self._ranked:
            self._ranked = {entries: (yield from filling.candidates(puzzle, entries))}
        wanted = [entry for entry in self._ranked[entries] if entry.text not in self._unwanted]
        count, bonus = self.count.value(), self.bonus.isChecked()
        return (yield from filling.fill_gaps(puzzle, wanted, count, rng, bonus))

    def _show(self, filled: Puzzle) -> None:
        added = filled.entries[len(self._puzzle.entries) :]
        if not added:
            self.summary.setText(
                tr("None of these words fits. Try other words, or make the grid larger.")
            )
            return
        for entry in added:
            item = QListWidgetItem(entry.text)
            item.setCheckState(Qt.CheckState.Checked)
            self.found.addItem(item)
        self.summary.setText(
            tr_count(
                "{count} word fits, and nothing moves. Untick it to try another.",
                "{count} words fit, and nothing moves. Untick one to try another.",
                len(added),
            )
        )
        self.filled = filled
        self.add_button.setEnabled(True)
