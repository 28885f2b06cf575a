"""A preview of a pack's puzzles and their titles, before any is made."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QWidget

from editor.edits.ages import AGES, Age
from editor.files.lists.table import Choices
from editor.model.errors import UserError
from editor.model.group import Group, check_pack_size, split_all
from editor.model.letters import tidy_text
from editor.model.limits import MAX_LABEL_CHARACTERS, MAX_PACK_PUZZLES, MAX_WORDS
from editor.model.phrases import named
from editor.model.translation import grouped, tr, tr_count
from editor.ui.importing.long_notice import LongNotice
from editor.ui.pack_making.group_table import GroupTable
from editor.ui.pack_making.sources import Given, PackSources
from editor.ui.profile import Profile
from editor.ui.widgets.controls import column, combo, form, heading, label, row, spin
from editor.ui.widgets.dialogs import lay_out, run_dialog
from editor.ui.widgets.notice import Notice

_USUAL_WORDS = 15
_TOO_MANY_FOR_ONE = 30  # a lone list of more is surely meant to be split
_MOST_NOTES = 40


@dataclass(frozen=True)
class PackChoice:
    """What the author chose in the dialog."""

    groups: list[Group]
    title: str
    age: Age | None  # None for the open puzzle's design as it is
    drop_articles: bool


class PackDialog(QDialog):
    """`joining` is how many puzzles the new ones will follow: none for a new pack."""

    def __init__(
        self, parent: QWidget, profile: Profile, language: str, rng: random.Random, joining: int
    ) -> None:
        super().__init__(parent)
        self._joining = joining
        self._is_split_chosen = False
        self._groups: list[Group] = []
        self.sources = PackSources(profile, language, rng)
        self.table, self.notice = GroupTable(), LongNotice()
        self.title = QLineEdit(maxLength=MAX_LABEL_CHARACTERS)
        self.title.setPlaceholderText(tr("For the cover, such as “Autumn spellings”"))
        self.split = QCheckBox(tr("Split long lists. Most words in a puzzle:"))
        self.most_words = spin(2, MAX_WORDS, _USUAL_WORDS, tr("Most words in a puzzle"))
        self.most_words.setEnabled(False)
        ages = {k: tr("For ages {ages}", ages=age.title) for k, age in enumerate(AGES)}
        self.design = combo({None: tr("Like the open puzzle")} | ages)
        self._hint = label("", wrap=True, faint=True)
        options = form((tr("Pack title"), self.title), (tr("Design"), self.design))
        options.setRowVisible(0, not joining)
        right = column(
            heading(tr("The puzzles")),
            self._hint,
            self.table,
            self.notice,
            row(self.split, self.most_words, None),
            options,
            stretch=self.table,
        )
        sides = row(column(heading(tr("Your lists")), self.sources), right, spacing=14)
        sides.setStretch(0, 1)
        sides.setStretch(1, 2)
        name = tr("Add Puzzles") if joining else tr("New Pack")
        self.make_button = lay_out(self, name, sides, "")
        self.resize(940, 620)
        self.sources.changed.connect(self._offer)
        self.split.clicked.connect(self._choose_split)
        self.most_words.valueChanged.connect(self._list)
        self.table.ticked.connect(self._show_state)

    def ask(
        self, given: Given, choices: Choices | None, may_go_on: Callable[[], bool]
    ) -> PackChoice | None:
        self.sources.load(given, choices)
        (self.make_button if given else self.sources.text).setFocus()
        if not run_dialog(self, may_go_on):
            return None
        age = self.design.currentData()
        return PackChoice(
            self.table.chosen,
            tidy_text(self.title.text()),
            None if age is None else AGES[age],
            self.sources.articles.isChecked(),
        )

    def _offer(self) -> None:
        grouping = self.sources.grouping
        if not self.title.isModified():
            self.title.setText(grouping.title)
        if not self._is_split_chosen:
            sizes = [len(group.entries) for group in grouping.groups if not group.saved]
            self.split.setChecked(len(sizes) == 1 and sizes[0] > _TOO_MANY_FOR_ONE)
        self._list()

    def _choose_split(self) -> None:
        self._is_split_chosen = True
        self._list()

    def _list(self) -> None:
        self.most_words.setEnabled(self.split.isChecked())
        most = self.most_words.value() if self.split.isChecked() else None
        self._groups = split_all(self.sources.grouping.groups, most)
        self.table.show_groups(self._groups if len(self._groups) <= MAX_PACK_PUZZLES else [])
        self._show_state()

    def _obstacle(self) -> str:
        chosen = self.table.chosen
        try:
            check_pack_size(len(self._groups))
            check_pack_size(self._joining + len(chosen))
        except UserError as error:
            return str(error)
        if long := [group.title for group in chosen if len(group.entries) > MAX_WORDS]:
            return tr(
                "A puzzle has a limit of {limit} words. Split {lists}.",
                limit=grouped(MAX_WORDS),
                lists=named(long),
            )
        return ""

    def _show_state(self) -> None:
        count, obstacle = len(self.table.chosen), self._obstacle()
        problems = [*filter(None, [obstacle]), *self.sources.problems]
        lines = [*problems, *self.sources.grouping.notes][:_MOST_NOTES]
        self.notice.show_notice(Notice("\n".join(lines), bool(problems)) if lines else None)
        self._hint.setText(
            tr("Untick one to leave it out. Double-click a title to change it.")
            if self._groups
            else tr("Each week, heading, worksheet or file becomes a puzzle.")
        )
        self.make_button.setEnabled(count > 0 and not obstacle)
        if not count:
            self.make_button.setText(tr("Make Puzzles"))
        elif self._joining:
            self.make_button.setText(tr_count("Add {count} Puzzle", "Add {count} Puzzles", count))
        else:
            self.make_button.setText(tr_count("Make {count} Puzzle", "Make {count} Puzzles", count))

    def accept(self) -> None:
        self.make_button.setFocus()  # which ends the editing of a title
        self.sources.catch_up()
        if self.make_button.isEnabled():
            super().accept()
