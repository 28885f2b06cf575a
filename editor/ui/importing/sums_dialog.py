"""Choose times tables or adding, and see the sums that the puzzle will have."""

import random

from PySide6.QtWidgets import QDialog, QGridLayout, QToolButton, QWidget

from editor.edits import sums
from editor.edits.entries import draw_entries
from editor.model.puzzle import Entry
from editor.model.translation import tr
from editor.ui.widgets import theme
from editor.ui.widgets.controls import column, combo, holder, label, row, spin
from editor.ui.widgets.dialogs import lay_out
from editor.ui.words.entry_table import HIDDEN_TITLE, EntryTable, UseCount

_OFFERED_TABLES = range(2, 13)


class SumsDialog(QDialog):
    """When it is accepted, `chosen` and `title` are its result."""

    def __init__(self, parent: QWidget | None, rng: random.Random, language: str = "") -> None:
        super().__init__(parent)
        self._rng, self._language = rng, language
        self._sums = sums.Sums("", (), "")
        self.chosen: list[Entry] = []
        self.kind = combo({"times": tr("Times tables"), "adding": tr("Adding")})
        self.kind.setAccessibleName(tr("Kind of sum"))
        self.tables = {table: self._table_button(table) for table in _OFFERED_TABLES}
        buttons = QGridLayout()
        buttons.setContentsMargins(0, 0, 0, 0)
        buttons.setSpacing(3)
        for place, each in enumerate(self.tables.values()):
            buttons.addWidget(each, 0, place)
        self.total = spin(sums.TOTALS[0], sums.TOTALS[-1], 20, tr("The largest answer"))
        self.total.setPrefix(tr("Answers up to") + " ")
        self._for_times, self._for_adding = holder(buttons), holder(row(self.total, None))
        self.table, self.count = EntryTable(), UseCount()
        self.table.setHeaderLabels([tr("Answer"), tr(HIDDEN_TITLE), tr("Sum")])
        self.note = label("", wrap=True)
        content = column(
            row(self.kind, self.count, stretch=self.kind),
            self._for_times,
            self._for_adding,
            self.table,
            self.note,
            stretch=self.table,
            spacing=8,
        )
        self.make_button = lay_out(
            self, tr("Times Tables and Adding"), content, tr("Add These Sums")
        )
        self.resize(460, 500)
        for each in self.tables.values():
            each.toggled.connect(self._make)
        self.kind.currentIndexChanged.connect(self._make)
        self.total.valueChanged.connect(self._make)
        self.count.valueChanged.connect(self._draw)
        self._make()

    @property
    def title(self) -> str:
        return self._sums.title

    @staticmethod
    def _table_button(table: int) -> QToolButton:
        result = QToolButton()
        result.setText(f"×{table}")
        result.setCheckable(True)
        result.setAccessibleName(tr("The {table} times table", table=table))
        result.setMinimumSize(36, 30)
        result.setStyleSheet(theme.CHOICE_BUTTON)
        return result

    def _make(self) -> None:
        is_adding = self.kind.currentData() == "adding"
        tables = [table for table, each in self.tables.items() if each.isChecked()]
        self._for_times.setVisible(not is_adding)
        self._for_adding.setVisible(is_adding)
        if is_adding:
            self._sums = sums.additions(self.total.value(), self._rng, self._language)
        elif tables:
            self._sums = sums.times_tables(tables, self._rng)
        else:
            self._sums = sums.Sums("", (), tr("Choose one or more tables."))
        self.note.setText(self._sums.note)
        wanted = max(self.count.value(), sums.USUAL_COUNT)
        self.count.offer(len(self._sums.entries))
        self.count.setValue(wanted)
        self._draw()

    def _draw(self) -> None:
        self.chosen = draw_entries(self._sums.entries, self.count.value(), self._rng)
        self.table.show_entries(self.chosen)
        self.make_button.setEnabled(bool(self.chosen))
