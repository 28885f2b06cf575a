"""Where the typed or selected word can go, kept up to date with the puzzle."""

from PySide6.QtCore import QObject, QTimer, Signal

from editor.edits.aiming import aimed
from editor.edits.entries import with_waiting
from editor.edits.outcome import Refusal
from editor.edits.setting.making_room import Rearrangement, rearrangement
from editor.edits.setting.word_places import WordPlaces
from editor.engine.trial import Opening
from editor.model.limits import MAX_WORD_CHARACTERS
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_count
from editor.ui.document import Document
from editor.ui.runner import BackgroundRunner

_PAUSE_MS = 300  # before looking for words to move, as a half-typed word needs no room
_MANY_WORDS = 200


class PlaceGuide(QObject):
    """All that it holds is dropped the moment that the word, the aim or the puzzle changes."""

    changed = Signal()
    stepped = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.places: WordPlaces | None = None
        self.rearrangement: Rearrangement | None = None  # found later, for a word with no place
        self._text, self._is_active = "", False
        self._step: int | None = None
        self._asked: tuple[Puzzle, object] | None = None
        self._draft = document.puzzle
        self._runner = BackgroundRunner(self)
        self._pause = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self._look_for_room)
        self._later = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._later.timeout.connect(self._show_places)
        document.changed.connect(self._refresh)
        document.search.changed.connect(self._refresh)

    def follow(self, typed: str) -> None:
        self._text = typed.strip()
        self._refresh()

    def set_active(self, is_active: bool) -> None:
        self._is_active = is_active
        self._refresh()

    @property
    def stepped_to(self) -> Opening | None:
        return self.places.at(self._step) if self.places and self._step is not None else None

    def step(self, by: int) -> None:
        if self.places and self.places.best:
            self._step = min(by, 0) if self._step is None else self._step + by
            self.changed.emit()
            self.stepped.emit()

    def stop_stepping(self) -> bool:
        """False if the author was not."""
        step, self._step = self._step, None
        if step is not None:
            self.changed.emit()
        return step is not None

    def status(self) -> str:
        """Empty when no word is waiting for a place."""
        places = self.places
        if not places:
            return ""
        word = quoted(places.entry.text, 30)
        if chosen := self.stepped_to:
            return _about_step(word, chosen)
        if places.entry.placement:
            return ""
        if places.are_many:
            return tr("{word} has many places. F3 steps through them, best first.", word=word)
        if places.best:
            return tr_count(
                "{word} has {count} place. F3 goes to it.",
                "{word} has {count} places. F3 steps through them, best first.",
                len(places.best),
                word=word,
            )
        if places.has_only_bad:
            return tr(
                "Wherever {word} fits, it would spell a rude word or a second copy, or upset the "
                "hidden message.",
                word=word,
            )
        return tr("{word} has no place yet.", word=word)

    def _refresh(self) -> None:
        document = self._document
        word = self._text or document.selection
        is_wanted = self._is_active and word is not None and not document.search.is_running
        asked = (document.puzzle, (word, document.aim)) if is_wanted else None
        if asked == self._asked:
            return
        is_same_word = bool(asked and self._asked and asked[1] == self._asked[1])
        self._asked, self._step, self.rearrangement = asked, None, None
        self._runner.cancel()
        self._pause.stop()
        if is_same_word and len(document.puzzle.entries) > _MANY_WORDS:
            # The author is typing elsewhere, and that key has had enough to do.
            self.places = None
            self._later.start()
            self.changed.emit()
        else:
            self._show_places()

    def _show_places(self) -> None:
        self._later.stop()
        self.places = self._find_places() if self._asked else None
        if self.places and not (self.places.best or self.places.entry.placement):
            self._pause.start()
        self.changed.emit()

    def _find_places(self) -> WordPlaces | None:
        puzzle, aim, index = self._document.puzzle, self._document.aim, self._document.selection
        if self._text or index is None:
            found = with_waiting(puzzle, self._text[: MAX_WORD_CHARACTERS + 1])
            if isinstance(found, Refusal):
                return None
            puzzle, index = found
        self._draft = puzzle
        return WordPlaces(puzzle, index, aim)

    def _look_for_room(self) -> None:
        if self.places:
            aim = self._document.aim
            search = rearrangement(aimed(self._draft, aim), self.places.index, aim)
            self._runner.start("", search, self._found_room)

    def _found_room(self, plan: Rearrangement | None) -> None:
        if plan:
            self.rearrangement = plan
            self.changed.emit()


def _about_step(word: str, chosen: Opening) -> str:
    start = chosen.placement
    fields = {"row": start.row + 1, "column": start.col + 1, "direction": start.direction.phrase}
    if not chosen.crossings:
        return tr(
            "Enter puts {word} at row {row}, column {column}, going {direction}.",
            word=word,
            **fields,
        )
    return tr_count(
        "Enter puts {word} at row {row}, column {column}, going {direction}, sharing "
        "{count} letter.",
        "Enter puts {word} at row {row}, column {column}, going {direction}, sharing "
        "{count} letters.",
        chosen.crossings,
        word=word,
        **fields,
    )
