"""The commands that help with setting a puzzle by hand."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from editor.model.phrases import named
from editor.model.translation import tr, tr_count
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.widgets.controls import action, fill_menu
from editor.ui.words.word_box import WordBox


class SettingCommands(QObject):
    """Stepping through a word's places, Fill the Gaps, and two ways of seeing the grid."""

    def __init__(self, document: Document, profile: Profile, window: QWidget) -> None:
        super().__init__(window)
        self._document, self._profile, self._window = document, profile, window
        self._box: WordBox | None = None
        self.next_place = action(
            self,
            tr("Ne&xt Place"),
            lambda: self._step(1),
            tr("Show the typed or selected word in its next place, for Enter to put it there"),
            "F3",
        )
        self.previous_place = action(
            self,
            tr("Pre&vious Place"),
            lambda: self._step(-1),
            tr("Show the typed or selected word in the place before"),
            "Shift+F3",
        )
        self.fill_gaps = action(
            self,
            tr("Fill th&e Gaps…"),
            self._fill_gaps,
            tr("Add words to the room that is left, moving nothing"),
            "Ctrl+Shift+A",
        )
        self.hide_filler = action(
            self,
            tr("&Hide Filler"),
            lambda: None,
            tr("Show only the words, to see the room that is left. The sheet keeps its filler."),
            "Ctrl+Shift+H",
        )
        self.numbers = action(
            self,
            tr("Row and Column &Numbers"),
            lambda: None,
            tr("Number the grid’s rows and columns. They are not printed."),
        )
        self.hide_filler.setCheckable(True)
        self.numbers.setCheckable(True)
        self.menu = fill_menu(QMenu(window), [self.fill_gaps, None, self.hide_filler, self.numbers])

    @property
    def hides_filler(self) -> bool:
        return self.hide_filler.isChecked()

    def serve(self, box: WordBox, pupil_view: QAction) -> None:
        """Called when the Words tab is built."""
        self._box = box
        box.guide.changed.connect(self._refresh)
        pupil_view.enabledChanged.connect(self.hide_filler.setEnabled)
        # A pupil sees every letter, so each of these views ends the other.
        pupil_view.triggered.connect(lambda: self.hide_filler.setChecked(False))
        self.hide_filler.triggered.connect(lambda: pupil_view.setChecked(False))
        self._refresh()

    def _refresh(self) -> None:
        places = self._box.guide.places if self._box else None
        for command in (self.next_place, self.previous_place):
            command.setEnabled(bool(places and places.best))

    def _step(self, by: int) -> None:
        if self._box:
            self._box.line.setFocus()  # where Enter takes the place
            self._box.guide.step(by)

    def _fill_gaps(self) -> None:
        from editor.ui.words.fill_dialog import choose_filling

        document = self._document
        document.search.stop()
        before = document.puzzle
        if filled := choose_filling(self._window, self._profile, before, document.rng):
            document.perform(tr("Fill the Gaps"), lambda *_: filled)
            added = [entry.text for entry in filled.entries[len(before.entries) :]]
            document.notices.say(
                tr_count(
                    "Added {count} word, and moved none: {words}.",
                    "Added {count} words, and moved none: {words}.",
                    len(added),
                    words=named(added),
                )
            )
