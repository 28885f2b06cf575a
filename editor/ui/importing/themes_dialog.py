"""The built-in themes: add one's words, or get a finished puzzle in one click."""

import random
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from editor.edits.quick import DIFFICULTIES, INFANT, Difficulty, usual_difficulty
from editor.files import themes
from editor.model.rules import Rules
from editor.model.theme import Theme
from editor.model.translation import tr, tr_later
from editor.ui.widgets.controls import button, column, combo, label, row
from editor.ui.widgets.dialogs import lay_out, run_dialog
from editor.ui.words.entry_table import EntryTable, UseCount

_LEVELS = (INFANT, *DIFFICULTIES)
_WAYS = {
    "across": tr_later("across only"),
    "easy": tr_later("across and down"),
    "medium": tr_later("diagonals too"),
    "all": tr_later("every direction"),
}


@dataclass(frozen=True)
class ThemeChoice:
    """What the author chose in the Themes dialog."""

    theme: Theme
    difficulty: Difficulty
    only_add: bool  # to the open puzzle, instead of making a new one


def choose_theme(parent: QWidget, rng: random.Random) -> ThemeChoice | None:
    dialog = ThemesDialog(parent)
    if not (run_dialog(dialog) and dialog.found):
        return None
    return ThemeChoice(dialog.theme or rng.choice(dialog.found), dialog.difficulty, dialog.only_add)


class ThemesDialog(QDialog):
    """The level follows the theme until the author chooses one."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.only_add = self._is_level_chosen = False
        self.found: list[Theme] = []
        self.search = QLineEdit(
            placeholderText=tr("Search, such as “animals”"), clearButtonEnabled=True
        )
        self.search.setAccessibleName(tr("Search themes"))
        self.age = combo(
            {None: tr("Any age")} | {age: tr("Age {age}", age=age) for age in range(4, 17)}
        )
        self.age.setAccessibleName(tr("Age"))
        self.age.setSizeAdjustPolicy(self.age.SizeAdjustPolicy.AdjustToContents)
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setHeaderLabels([tr("Theme"), tr("Ages")])
        self.list.setAccessibleName(tr("Themes"))
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.setColumnWidth(1, self.fontMetrics().horizontalAdvance("10–16") + 20)
        self.table, self.count = EntryTable(), UseCount()
        self.level = combo({n: _described(level) for n, level in enumerate(_LEVELS)})
        self.level.setAccessibleName(tr("Level"))
        self.level.setMinimumContentsLength(26)
        self.level.setCurrentIndex(_LEVELS.index(DIFFICULTIES[1]))
        self.add_button = button(
            tr("Add to My Puzzle"), self._add, tr("Keep the puzzle, and add these words")
        )
        left = column(row(self.search, self.age, stretch=self.search), self.list)
        right = column(
            self.table,
            row(label(tr("Level")), self.level, self.count, stretch=self.level),
            row(None, self.add_button),
        )
        sides = row(left, right, spacing=14)
        sides.setStretch(0, 2)
        sides.setStretch(1, 3)
        self.quick_button = lay_out(self, tr("Themes"), sides, tr("Quick Puzzle"))
        self.quick_button.setToolTip(tr("Replace the words with a finished puzzle from this theme"))
        self.resize(880, 520)
        self.search.textChanged.connect(self._search)
        self.age.activated.connect(self._search)
        self.list.currentItemChanged.connect(self._show_theme)
        self.list.itemActivated.connect(self.accept)
        self.level.activated.connect(self._choose_level)
        self._search()

    @property
    def theme(self) -> Theme | None:
        """None for a surprise from among those found."""
        item = self.list.currentItem()
        place = item.data(0, Qt.ItemDataRole.UserRole) if item else None
        return None if place is None else self.found[place]

    @property
    def difficulty(self) -> Difficulty:
        return replace(_LEVELS[self.level.currentIndex()], words=self.count.value())

    def _search(self) -> None:
        self.list.clear()
        self.found = themes.search(self.search.text(), self.age.currentData())
        items = [QTreeWidgetItem([tr(t.title), f"{t.min_age}–{t.max_age}"]) for t in self.found]
        for place, item in enumerate(items):
            item.setData(0, Qt.ItemDataRole.UserRole, place)
        if len(items) > 1:
            items.insert(
                len(items) if self.search.text() else 0, QTreeWidgetItem([tr("Surprise me")])
            )
        self.list.addTopLevelItems(items)
        if items:
            self.list.setCurrentItem(items[0])
        self._show_theme()

    def _choose_level(self) -> None:
        self._is_level_chosen = True
        self._show_theme()

    def _show_theme(self) -> None:
        theme = self.theme
        if theme and not self._is_level_chosen:
            self.level.setCurrentIndex(_LEVELS.index(usual_difficulty(theme)))
        self.table.show_entries(
            theme.entries if theme else (), Rules(tiles=theme.tiles if theme else ())
        )
        self.count.offer(
            min((len(t.entries) for t in ([theme] if theme else self.found)), default=0)
        )
        self.count.setValue(_LEVELS[self.level.currentIndex()].words)
        if not theme:
            self.count.setSuffix(" " + tr("words"))
        self.add_button.setEnabled(theme is not None)
        self.quick_button.setEnabled(bool(self.found))

    def _add(self) -> None:
        self.only_add = True
        self.accept()


def _described(level: Difficulty) -> str:
    return tr("{level}: {directions}", level=tr(level.name), directions=tr(_WAYS[level.directions]))
