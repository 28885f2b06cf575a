"""Commands for a language lesson and a maths lesson."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QToolButton, QWidget

from editor.edits.sums import add_sums
from editor.edits.swapping import looks_like_pairs, swap_sides
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.widgets.controls import action, tool_button
from editor.ui.widgets.dialogs import run_dialog


class LessonCommands(QObject):
    """`swap` and `sums` are for a menu, and `swap_button` is for the word list's heading."""

    def __init__(self, document: Document, window: QWidget) -> None:
        super().__init__(window)
        self._document, self._window = document, window
        self.swap = action(
            self,
            tr("S&wap Words and Clues"),
            lambda: document.perform(tr("Swap Words and Clues"), swap_sides),
            tr("Hide the translations, and give the words as their clues"),
            icon="swap-horizontal",
        )
        self.swap.setIconText(tr("Swap"))
        self.sums = action(
            self,
            tr("Ti&mes Tables and Adding…"),
            self._choose_sums,
            tr("A maths puzzle with no list to type: the sums are the clues"),
        )
        document.changed.connect(self._refresh)
        self._refresh()

    def swap_button(self) -> QToolButton:
        """On screen only while the list is one of words and translations."""
        button = tool_button(self.swap, Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setAutoRaise(True)
        button.hide()
        self._document.changed.connect(
            lambda: button.setVisible(looks_like_pairs(self._document.shown))
        )
        return button

    def _refresh(self) -> None:
        self.swap.setEnabled(any(entry.clue for entry in self._document.shown.entries))

    def _choose_sums(self) -> None:
        from editor.ui.importing.sums_dialog import SumsDialog

        dialog = SumsDialog(self._window, self._document.rng, self._document.puzzle.rules.language)
        if run_dialog(dialog):
            chosen, title = dialog.chosen, dialog.title
            self._document.perform(tr("Add sums"), lambda p, rng: add_sums(p, chosen, title, rng))
