"""Type a word, pick a direction, Place Word."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from editor.edits.aiming import aiming
from editor.edits.by_hand import put_entry
from editor.edits.outcome import Edit, Refusal
from editor.edits.place_word import place_word
from editor.edits.setting.making_room import RoomRemedy
from editor.model.letters import tidy_text
from editor.model.phrases import quoted
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.widgets import theme
from editor.ui.widgets.controls import button, column, heading
from editor.ui.widgets.inputs import LineEdit
from editor.ui.widgets.notice import Notice, NoticeView, Offer
from editor.ui.widgets.pasted import holds_words
from editor.ui.widgets.scrolling import bring_into_view
from editor.ui.words.directions import DirectionPicker
from editor.ui.words.place_guide import PlaceGuide

_ENOUGH_TO_RECOGNISE = 1000  # characters of a paste
_STEPS: dict[int, int] = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}


class _WordEdit(LineEdit):
    """The line in which a word is typed."""

    stepped = Signal(int)

    def leaves_to_window(self, key: QKeyEvent) -> bool:
        """Half-typed text is the box's to undo. A picture or a file is the window's to paste."""
        if key.matches(QKeySequence.StandardKey.Paste):
            data = QGuiApplication.clipboard().mimeData()
            return bool(data) and (data.hasUrls() or not holds_words(data))
        is_undo = key.matches(QKeySequence.StandardKey.Undo)
        if is_undo and self.isUndoAvailable() and self.text():
            return False
        return super().leaves_to_window(key)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
        if event.key() in _STEPS:
            self.stepped.emit(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)


class WordBox(QWidget):
    """Where one word is typed, aimed and placed, and a refusal is explained."""

    list_given = Signal(str)  # several words, pasted or typed

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.has_failed = False  # Place Word found no place for the word that is still in the box
        self._refusal: Refusal | None = None
        self.guide = PlaceGuide(document, self)
        self.line = _WordEdit()
        self.line.setPlaceholderText(tr("Type a word, or paste a list"))
        self.line.setAccessibleName(tr("Word"))
        self.line.setToolTip(
            tr("Enter finds it a place. A click in the grid puts it there, and Ctrl+R turns it.")
        )
        self.line.setMinimumHeight(self.line.sizeHint().height() + 8)
        self.directions = DirectionPicker(document)
        self.place_button = button(
            tr("Place Word"), self.place, tr("Find a place for the word (Enter)")
        )
        self.place_button.setStyleSheet(theme.MAIN_BUTTON)
        self.notice = NoticeView(narrow=True)
        self.setLayout(
            column(heading(tr("Word")), self.line, self.directions, self.place_button, self.notice)
        )

        self.line.returnPressed.connect(self.place)
        self.line.textEdited.connect(lambda: document.select(None))
        self.line.textChanged.connect(self._typed)
        self.line.stepped.connect(self.guide.step)
        self.directions.compass.entered.connect(self.place)
        self.directions.compass.clicked.connect(self.line.setFocus)
        document.changed.connect(self._forget_refusal)
        self.guide.changed.connect(self._follow_guide)

    def place(self) -> None:
        text, direction = self.line.text(), self._document.aim
        if text.count(",") + text.count(";") > 1:
            self._hand_over(text, "")
        elif (places := self.guide.places) and (chosen := self.guide.stepped_to):
            entry, where = places.entry, chosen.placement
            label = placing_label(entry.text, is_move=entry.placement is not None)
            self.submit(lambda puzzle, rng: put_entry(puzzle, entry, where, rng), label)
        else:
            self.submit(lambda puzzle, rng: place_word(puzzle, text, direction, rng))
            self.has_failed = bool(self.line.text())

    def submit(self, edit: Edit, label: str = "") -> None:
        """Try an edit that puts the typed word in the puzzle."""
        label = label or placing_label(tidy_text(self.line.text()))
        self._refusal = self._document.attempt(label, aiming(edit, self._document.aim))
        self.line.setFocus()
        if self._refusal:
            self._document.notices.clear()
            self._show_notice()
        else:
            self.line.setText("")

    def _follow_guide(self) -> None:
        places = self.guide.places
        self.directions.compass.show_room(places.directions if places else None)
        self._show_notice()

    def _show_notice(self) -> None:
        """Why the word was refused, and the fewest moves that would let it in."""
        refusal, plan = self._refusal, self.guide.rearrangement
        sentences = [refusal.reason] if refusal else []
        remedies = refusal.remedies if refusal else ()
        if plan:
            sentences = [*(sentences or [plan.problem]), plan.sentence]
            remedies = (plan.remedy, *(r for r in remedies if not isinstance(r, RoomRemedy)))
        offers = tuple(Offer(r.label, partial(self.submit, r.edit, r.label)) for r in remedies)
        self.notice.show_notice(Notice(" ".join(sentences), True, offers) if sentences else None)
        if plan and not refusal and self.line.hasFocus():
            bring_into_view(self.line)  # an unasked offer must not scroll away what is being typed

    def _typed(self, text: str) -> None:
        self.has_failed = False
        self._forget_refusal()
        is_cut = len(text.encode("utf-16-le", "surrogatepass")) >= 2 * (self.line.maxLength() - 1)
        if not (is_cut or len(text.strip().splitlines()) > 1 or "\t" in text.strip()):
            self.guide.follow(text)
            return
        pasted = QGuiApplication.clipboard().text()
        # The box holds only the start of a very long list, and the clipboard all of it.
        start = text.find(pasted[:_ENOUGH_TO_RECOGNISE]) if pasted.strip() else -1
        if start >= 0:
            self._hand_over(pasted, text[:start] + text[start + len(pasted) :])
        elif is_cut:
            self.line.setText("")
            self._refusal = Refusal(
                tr("That list is too long to drop here. Copy and paste it, or use Add List…")
            )
            self._show_notice()
        else:
            self._hand_over(text, "")

    def _hand_over(self, words: str, half_typed: str) -> None:
        self.line.setText(half_typed)
        self.list_given.emit(words)

    def _forget_refusal(self) -> None:
        if self._refusal:
            self._refusal = None
            self._show_notice()


def placing_label(text: str, is_move: bool = False) -> str:
    """For the undo step."""
    word = quoted(text, 30)
    return tr("Move {word}", word=word) if is_move else tr("Place {word}", word=word)
