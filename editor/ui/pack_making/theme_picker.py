"""Several themes at once, for a puzzle each."""

import random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QListWidgetItem, QWidget

from editor.edits.quick import theme_words
from editor.files import themes
from editor.model.group import Group
from editor.model.theme import Theme
from editor.model.translation import tr
from editor.ui.widgets.controls import column, form, spin
from editor.ui.widgets.dialogs import lay_out, run_dialog

_USUAL_WORDS, _MOST_WORDS = 12, 60


def choose_themes(parent: QWidget, rng: random.Random) -> list[Group]:
    picker = ThemePicker(parent)
    if not run_dialog(picker):
        return []
    count = picker.count.value()
    return [Group(each.title, theme_words(each, count, rng), each) for each in picker.chosen]


class ThemePicker(QDialog):
    """A search hides the themes that it does not find, and their ticks stay."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.search = QLineEdit(placeholderText=tr("Search, such as “animals”"))
        self.search.setAccessibleName(tr("Search themes"))
        self.list = QListWidget()
        self.list.setSpacing(2)  # or the tick boxes touch
        self.list.setAccessibleName(tr("Themes"))
        self._items: list[tuple[Theme, QListWidgetItem]] = []
        for theme in themes.search(""):
            ages = f"{theme.min_age}–{theme.max_age}"
            item = QListWidgetItem(tr("{theme} (ages {ages})", theme=tr(theme.title), ages=ages))
            item.setCheckState(Qt.CheckState.Unchecked)
            self.list.addItem(item)
            self._items.append((theme, item))
        self.count = spin(2, _MOST_WORDS, _USUAL_WORDS, tr("Words from each"))
        content = column(self.search, self.list, form((tr("Words from each"), self.count)))
        add = lay_out(self, tr("Tick a Theme for Each Puzzle"), content, tr("Add"))
        add.setEnabled(False)
        self.resize(420, 500)
        self.list.itemChanged.connect(lambda: add.setEnabled(bool(self.chosen)))
        self.search.textChanged.connect(self._search)

    @property
    def chosen(self) -> list[Theme]:
        return [theme for theme, item in self._items if item.checkState() == Qt.CheckState.Checked]

    def _search(self, query: str) -> None:
        found = {theme.name for theme in themes.search(query)}
        for theme, item in self._items:
            item.setHidden(theme.name not in found)
