"""A preview of a list before it is added."""

import random
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from editor.edits.entries import draw_entries, objection
from editor.files.groups.reading import plain_titles
from editor.files.lists.report import MOST_NAMED
from editor.model.limits import MAX_WORDS
from editor.model.phrases import named
from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Rules
from editor.model.translation import tr, tr_count
from editor.ui.importing.list_source import ListSource
from editor.ui.importing.long_notice import LongNotice
from editor.ui.profile import Profile
from editor.ui.widgets.controls import button, column, heading, label, row
from editor.ui.widgets.dialogs import lay_out
from editor.ui.widgets.notice import Notice, NoticeView, Offer
from editor.ui.widgets.theme import MAIN_BUTTON
from editor.ui.words.entry_table import EntryTable, UseCount

_LONG_LIST, _AFTER_THE_PREVIEW_MS = 400, 250
_FROM_A_POOL = 20  # words to draw at first, from a list too long for any puzzle


class ListDialog(QDialog):
    """What it shows is what is added: `entries`, drawn from the list and edited."""

    def __init__(
        self,
        parent: QWidget,
        profile: Profile,
        rules: Rules,
        rng: random.Random,
        source: str | Path,
    ) -> None:
        super().__init__(parent)
        self._rules, self._rng = rules, rng
        self._own_parts: dict[str, str] = {}  # the hidden parts that the author typed, by word
        self.entries: list[Entry] = []
        self.source = ListSource(profile, rules.language)
        self.table, self.count, self.notice = EntryTable(editable=True), UseCount(), LongNotice()
        self._again = button(
            tr("Draw Again"), self._draw, tr("Other words from the list, at random")
        )
        self.place_now = QCheckBox(tr("Place them now"))
        self.place_now.setToolTip(tr("Words that are already placed stay where they are"))
        self.place_now.setChecked(True)
        self._hint = label(tr("Double-click a word to change what is hidden"), faint=True)
        left = column(heading(tr("Your list")), self.source)
        right = column(
            row(heading(tr("What will be added")), None, self._hint),
            self.table,
            self.notice,
            row(self.count, self._again, None, self.place_now),
            stretch=self.table,
        )
        sides = row(left, right, spacing=14)
        sides.setStretch(0, 2)
        sides.setStretch(1, 3)
        self.wants_pack = False  # instead of the words
        self.pack_offer = NoticeView(narrow=False)
        self.add_button = lay_out(
            self,
            tr("Add a List"),
            column(self.pack_offer, sides, stretch=sides, spacing=10),
            tr("Add"),
        )
        self.resize(880, 540)
        self.source.changed.connect(self._offer)
        self.count.valueChanged.connect(lambda: self._draw())
        self.table.hidden_edited.connect(self._hide_part)
        self.source.load(source)
        (self.add_button if self.source.reading else self.source.text).setFocus()

    @property
    def _pool(self) -> tuple[Entry, ...]:
        return self.source.reading.entries if self.source.reading else ()

    def _offer(self) -> None:
        self.count.blockSignals(True)
        self.count.offer(len(self._pool))
        if self.count.value() > MAX_WORDS:
            self.count.setValue(_FROM_A_POOL)
        self.count.setMaximum(min(len(self._pool), MAX_WORDS))
        self.count.blockSignals(False)
        self._draw()
        if len(self._pool) > _LONG_LIST:  # looking for groups takes as long again as reading it
            self.pack_offer.show_notice(None)
            QTimer.singleShot(_AFTER_THE_PREVIEW_MS, self, self._offer_pack)
        else:
            self._offer_pack()

    def _offer_pack(self) -> None:
        titles = plain_titles(self.source.sources, self.source.choices, self._rules.language)
        self.add_button.setStyleSheet("" if titles else MAIN_BUTTON)
        if not titles:
            self.pack_offer.show_notice(None)
            return
        text = tr_count(
            "This is {count} list: {titles}. Make a puzzle of it?",
            "These are {count} lists: {titles}. Make a puzzle of each?",
            len(titles),
            titles=named(titles, 3),
        )
        offer = Offer(tr("Make a Pack…"), self._choose_pack)
        self.pack_offer.show_notice(Notice(text, offers=(offer,)))
        self.pack_offer.buttons[0].setStyleSheet(MAIN_BUTTON)

    def _choose_pack(self) -> None:
        self.wants_pack = True
        super().accept()

    def _draw(self) -> None:
        drawn = draw_entries(self._pool, self.count.value(), self._rng)
        self.entries = [e._replace(hidden=self._own_parts.get(e.text, e.hidden)) for e in drawn]
        self._show()

    def _hide_part(self, index: int, part: str) -> None:
        """An empty part goes back to the usual one."""
        text = self.entries[index].text
        usual = next(entry for entry in self._pool if entry.text == text)
        edited = usual._replace(hidden=part or usual.hidden)
        listed = Puzzle(((None,),), tuple(self.entries), rules=self._rules)
        if refusal := objection(listed, edited, replacing=index):
            self.notice.show_notice(Notice(refusal.reason, is_problem=True))
            return
        self._own_parts.pop(text, None)
        if edited.sought != usual.sought:
            self._own_parts[text] = part
        self.entries[index] = edited
        self._show()

    def _show(self) -> None:
        self.table.show_entries(self.entries, self._rules)
        used = {entry.text for entry in self.entries}
        unused = [entry.text for entry in self._pool if entry.text not in used]
        notice = self.source.notice
        if notice and unused:
            left = tr("Not used: {words}.", words=named(unused, MOST_NAMED))
            notice = replace(notice, text=f"{notice.text}\n{left}")
        self.notice.show_notice(notice)
        self._hint.setVisible(bool(self.entries))
        self._again.setVisible(bool(unused))
        self.add_button.setEnabled(bool(self.entries))
        self.add_button.setText(
            tr_count("Add {count} Word", "Add {count} Words", len(self.entries))
            if self.entries
            else tr("Add")
        )

    def accept(self) -> None:
        self.source.catch_up()
        # A hidden part that was still being typed reaches `_hide_part` by a queued signal.
        self.add_button.setFocus()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
        if self.entries:
            super().accept()
