"""The three levels side by side, with a tick for each word that a level has."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from editor.edits.levels.making import are_stale, made_again, with_levels, with_word, word_name
from editor.edits.reasons import NONE_PLACED
from editor.model.handout import LEVEL_ORDER, level_name
from editor.model.listing import title
from editor.model.pack import Place, puzzles_of
from editor.model.sheet import Level
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.levels.editing import change_levels, remove_levels
from editor.ui.levels.level_page import LevelPage
from editor.ui.levels.tick_table import TickTable
from editor.ui.widgets import theme
from editor.ui.widgets.controls import button, column, combo, heading, holder, row
from editor.ui.widgets.dialogs import run_dialog
from editor.ui.widgets.notice import Notice, NoticeView, Offer
from editor.ui.widgets.scrolling import DialogBody, Squeezable


def compare_levels(
    document: Document, window: QWidget, export: Callable[[], object] | None = None
) -> None:
    """Makes the open puzzle's levels or brings them up to date, and shows them."""
    document.search.stop()
    document.visit(Place(document.place.index))
    if not document.puzzle.answers:
        document.notices.warn(tr(NONE_PLACED))
    elif run_dialog(Comparison(document, window, can_export=bool(export))) and export:
        export()


class Comparison(QDialog):
    """Each change is made at once, as an undo step. It is accepted only to export."""

    def __init__(self, document: Document, parent: QWidget, can_export: bool) -> None:
        super().__init__(parent)
        self._document = document
        self._texts: list[str] = []
        self.setWindowTitle(tr("Three Levels"))
        titles = map(title, puzzles_of(document.work))
        self._puzzles = combo({at: f"{at + 1}. {text}" for at, text in enumerate(titles)})
        self._puzzles.setAccessibleName(tr("Puzzle"))
        self._words = TickTable(tr("Words in each level"), tr("Word"), ("support", "challenge"))
        self.pages = {
            level: LevelPage(level, partial(self._open, level), partial(self._make_again, level))
            for level in LEVEL_ORDER
        }
        self._notice = NoticeView(narrow=False)
        self._undo = button(tr("Undo"), document.undo)
        self._export = button(tr("Export PDF…"), self.accept)
        self._lay_out(can_export)
        self.resize(1320, 760)

        # Checking three puzzles takes a moment, so a burst of signals is answered once.
        self._timer = QTimer(self, interval=0, singleShot=True)
        self._timer.timeout.connect(self._refresh)
        self._was_busy = False
        document.changed.connect(self._timer.start)
        document.search.changed.connect(self._follow_search)
        document.notices.changed.connect(self._refresh_soon)
        self._puzzles.activated.connect(self._turn_to)
        self._words.ticked.connect(self._tick)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo.click)
        QShortcut(QKeySequence.StandardKey.Redo, self).activated.connect(document.redo)
        self._first_step = document.history.index()
        self._bring_up_to_date()

    def _lay_out(self, can_export: bool) -> None:
        words = holder(column(self._puzzles, heading(tr("Words"), 1.15), self._words))
        sides = row(words, *self.pages.values(), spacing=10)
        for at, share in enumerate((4, 5, 5, 5)):
            sides.setStretch(at, share)
        body = DialogBody(Squeezable(column(sides)))
        remove = button(tr("Remove Levels"), self._remove, tr("Keep only the core puzzle"))
        close = button(tr("Done"), self.reject)
        buttons = row(self._undo, remove, None, close, self._export)
        self.setLayout(column(body, self._notice, buttons, stretch=body, spacing=10, margin=14))
        self._puzzles.setVisible(self._puzzles.count() > 1)
        self._export.setVisible(can_export)
        main = self._export if can_export else close
        main.setStyleSheet(theme.MAIN_BUTTON)
        main.setDefault(True)

    def _follow_search(self) -> None:
        if self._document.search.is_running != self._was_busy:
            self._was_busy = not self._was_busy
            self._timer.start()

    def _refresh_soon(self) -> None:
        self._timer.start()

    def _refresh(self) -> None:
        document = self._document
        core, is_busy = document.core, document.search.is_running
        self._puzzles.setCurrentIndex(document.place.index)
        self._undo.setEnabled(document.history.index() > self._first_step)
        self._export.setEnabled(not is_busy)
        for page in self.pages.values():
            page.show_level(core, is_busy)
        if not is_busy:
            self._show_words()
            self._notice.show_notice(self._what_to_say())

    def _show_words(self) -> None:
        levels = self._document.core.by_level
        has = {level: {entry.text for entry in each.entries} for level, each in levels.items()}
        entries = (entry for each in (levels["core"], *levels.values()) for entry in each.entries)
        names = {entry.text: word_name(entry) for entry in entries}
        self._texts = list(names)
        self._words.show_rows(
            [(names[text], [level for level in has if text in has[level]]) for text in names]
        )

    def _what_to_say(self) -> Notice | None:
        core, current = self._document.core, self._document.notices.current
        if current and current.is_problem:
            return Notice(current.text, True)
        if are_stale(core):
            offer = Offer(tr("Update"), self._bring_up_to_date)
            return Notice(tr("These levels lack your latest changes to the core."), True, (offer,))
        return None

    def _bring_up_to_date(self) -> None:
        has_levels = len(self._document.core.by_level) > 1
        name = tr("Update Levels") if has_levels else tr("Make Levels")
        change_levels(self._document, name, with_levels)
        self._timer.start()

    def _turn_to(self, index: int) -> None:
        self._document.search.cancel()
        self._document.visit(Place(index))
        self._bring_up_to_date()

    def _tick(self, at: int, level: Level, has: bool) -> None:
        text = self._texts[at]
        if not self._document.search.is_running:  # which a second change would throw away
            change_levels(
                self._document,
                tr("Change the Words of {level}", level=level_name(level)),
                lambda core, rng: with_word(core, level, text, has, rng),
            )
        self._timer.start()

    def _make_again(self, level: Level) -> None:
        name = tr("Make {level} Again", level=level_name(level))
        change_levels(self._document, name, lambda core, rng: made_again(core, level, rng))

    def _open(self, level: Level) -> None:
        self._document.visit(Place(self._document.place.index, level))
        self.reject()

    def _remove(self) -> None:
        self._document.search.cancel()
        remove_levels(self._document, tr("Remove Levels"))
        self._document.notices.say(tr("The levels were removed. Undo brings them back."))
        self.reject()
