"""Type a word, pick a direction, Place Word."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from editor.edits.aiming import aiming
from editor.edits.outcome import Edit
from editor.edits.place_word import place_word
from editor.model.letters import tidy_text
from editor.model.phrases import quoted
from editor.ui.document import Document
from editor.ui.widgets import theme
from editor.ui.widgets.controls import button, column, heading
from editor.ui.widgets.inputs import LineEdit
from editor.ui.widgets.notice import Notice, NoticeView, Offer
from editor.ui.words.directions import DirectionPicker

_ENOUGH_TO_RECOGNISE = 1000  # characters of a paste
_TOO_LONG_TO_DROP = "That list is too long to drop here. Copy and paste it, or use Add List…"


class _WordEdit(LineEdit):
    """The line in which a word is typed."""

    def leaves_to_window(self, key: QKeyEvent) -> bool:
        """Half-typed text is the box's to undo. A picture or a file is the window's to paste."""
        if key.matches(QKeySequence.StandardKey.Paste):
            data = QGuiApplication.clipboard().mimeData()
            return bool(data) and (data.hasUrls() or not data.hasText())
        is_undo = key.matches(QKeySequence.StandardKey.Undo)
        if is_undo and self.isUndoAvailable() and self.text():
            return False
        return super().leaves_to_window(key)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
        super().keyPressEvent(event)


class WordBox(QWidget):
    """Where one word is typed, aimed and placed, and a refusal is explained."""

    list_given = Signal(str)  # several words, pasted or typed

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.has_failed = False  # Place Word found no place for the word that is still in the box
        self.line: QLineEdit = _WordEdit()
        self.line.setPlaceholderText("Type a word, or paste a list")
        self.line.setAccessibleName("Word")
        self.line.setToolTip(
            "Enter finds it a place. A click in the grid puts it there, and Ctrl+R turns it."
        )
        self.line.setMinimumHeight(self.line.sizeHint().height() + 8)
        self.directions = DirectionPicker(document)
        self.place_button = button("Place Word", self.place, "Find a place for the word (Enter)")
        self.place_button.setStyleSheet(theme.MAIN_BUTTON)
        self.notice = NoticeView(narrow=True)
        self.setLayout(
            column(heading("Word"), self.line, self.directions, self.place_button, self.notice)
        )

        self.line.returnPressed.connect(self.place)
        self.line.textEdited.connect(lambda: document.select(None))
        self.line.textChanged.connect(self._typed)
        self.directions.compass.entered.connect(self.place)
        self.directions.compass.clicked.connect(self.line.setFocus)
        document.changed.connect(self._clear_notice)

    def place(self) -> None:
        text, direction = self.line.text(), self._document.aim
        if text.count(",") + text.count(";") > 1:
            self._hand_over(text, "")
        else:
            self.submit(lambda puzzle, rng: place_word(puzzle, text, direction, rng))
            self.has_failed = bool(self.line.text())

    def submit(self, edit: Edit, label: str = "") -> None:
        """Try an edit that puts the typed word in the puzzle."""
        label = label or f"Place {quoted(tidy_text(self.line.text()), 30)}"
        refusal = self._document.attempt(label, aiming(edit, self._document.aim))
        self.line.setFocus()
        if refusal:
            self._document.notices.clear()
            offers = (
                Offer(r.label, partial(self.submit, r.edit, r.label)) for r in refusal.remedies
            )
            self.notice.show_notice(Notice(refusal.reason, True, tuple(offers)))
        else:
            self.line.setText("")

    def _typed(self, text: str) -> None:
        self.has_failed = False
        self._clear_notice()
        is_cut = len(text.encode("utf-16-le", "surrogatepass")) >= 2 * (self.line.maxLength() - 1)
        if not (is_cut or len(text.strip().splitlines()) > 1 or "\t" in text.strip()):
            return
        pasted = QGuiApplication.clipboard().text()
        # The box holds only the start of a very long list, and the clipboard all of it.
        start = text.find(pasted[:_ENOUGH_TO_RECOGNISE]) if pasted.strip() else -1
        if start >= 0:
            self._hand_over(pasted, text[:start] + text[start + len(pasted) :])
        elif is_cut:
            self.line.setText("")
            self.notice.show_notice(Notice(_TOO_LONG_TO_DROP, True))
        else:
            self._hand_over(text, "")

    def _hand_over(self, words: str, half_typed: str) -> None:
        self.line.setText(half_typed)
        self.list_given.emit(words)

    def _clear_notice(self) -> None:
        self.notice.show_notice(None)
