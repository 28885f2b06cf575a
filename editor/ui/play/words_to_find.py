"""The right side of the Play tab."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QGuiApplication,
    QIcon,
    QPainter,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from editor.art.figures import Art, fitted
from editor.art.qt_painting import paint_placed
from editor.art.scenery import artwork_placed
from editor.export.list_content import pupil_list
from editor.model import listing
from editor.model.colours import word_colour
from editor.model.errors import UserError
from editor.model.puzzle import Puzzle
from editor.play.game import Game
from editor.ui.play.scaling import ScalingPanel
from editor.ui.play.session import Session
from editor.ui.play.underlining import LINE_ROLE, UnderliningDelegate
from editor.ui.widgets.controls import column, label
from editor.ui.widgets.icons import coloured_icon, icon, untinted_icon
from editor.writers.content import Item, WordList
from editor.writers.screen_lines import ScreenLine, credit_for, line_of

_EMPHASIS = 1.2
_SHRINKING = (1.0, 0.9, 0.8, 0.7, 0.6)
_PADDING = 6
_PICTURE_LINES = 2.4  # a picture's height, in lines of text
_PICTURE, _TICK, _GAP = 160, 64, 16  # pixels of an icon that has both


class WordsToFind(ScalingPanel):
    """The pupil's list, ticked off as words are found."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._words = WordList((), is_key=False)
        self.title = self.sized(label("", wrap=True), 1.5, bold=True)
        self.instruction = label("", wrap=True, faint=True)
        self.bank = self.sized(label("", wrap=True), _EMPHASIS)
        self.bank.setAccessibleName("Word bank")
        self.credit = self.sized(label("", wrap=True, faint=True), 0.75)
        self.list = QListWidget()
        self.list.setItemDelegate(UnderliningDelegate(self.list))
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setAccessibleName("Words to find")
        self.list.setToolTip("Choose a word, then Hint, for help with that word")
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        parts = self.title, self.instruction, self.list, self.bank, self.credit
        self.setLayout(column(*parts, margin=10))
        self.list.itemSelectionChanged.connect(self._choose)
        session.changed.connect(self._refresh)
        self._refresh()

    def _choose(self) -> None:
        chosen = self.list.selectedItems()
        self._session.hint_target = chosen[0].data(Qt.ItemDataRole.UserRole) if chosen else None

    def changeEvent(self, event: QEvent, /) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self._fit()

    def _fit(self) -> None:
        """The largest type in which columns show every word. Clues, or too many words, scroll."""
        texts = [self.list.item(row).text() for row in range(self.list.count())]
        room, font = self.list.maximumViewportSize(), QFont(self.font())
        largest = font.pointSizeF() * _EMPHASIS
        smallest = QGuiApplication.font().pointSizeF()
        sizes = [max(largest * share, smallest) for share in _SHRINKING]
        has_clues = any(item.is_riddle and not item.picture for item in self._words.items)
        for size in () if has_clues else sizes:
            font.setPointSizeF(size)
            metrics, icons = QFontMetrics(font), self._icon_size(font)
            down = max(1, room.height() // (icons.height() + _PADDING))
            columns = [texts[start : start + down] for start in range(0, len(texts), down)]
            widths = (max(map(metrics.horizontalAdvance, each)) for each in columns)
            if sum(width + icons.width() + 3 * _PADDING for width in widths) <= room.width():
                self.list.setWrapping(True)
                break
        else:
            font.setPointSizeF(largest)
            self.list.setWrapping(False)
        self.list.setFont(font)
        self.list.setIconSize(self._icon_size(font))

    def _icon_size(self, font: QFont) -> QSize:
        line = QFontMetrics(font).height()
        if not self._words.has_pictures:
            return QSize(line, line)
        return QSize(_TICK + _GAP + _PICTURE, _PICTURE) * (line * _PICTURE_LINES / _PICTURE)

    def _refresh(self) -> None:
        game, target = self._session.game, self._session.hint_target
        self.title.setText(listing.title(game.puzzle))
        try:
            self._words, credit = _contents(game.puzzle)
            self.instruction.setText(listing.play_instruction(game.puzzle))
        except UserError as error:  # a damaged picture, or a drawing that is not known
            self._words, credit = WordList((), is_key=False), ""
            self.instruction.setText(str(error))
        for text, shown in ((self.bank, "  ·  ".join(self._words.bank)), (self.credit, credit)):
            text.setText(shown)
            text.setVisible(bool(shown))
        bonuses = [
            Item(index, f"{listing.shown_word(game.puzzle, entry.text)} (bonus)")
            for index in game.found
            if (entry := game.puzzle.entries[index]).bonus
        ]
        missed = {answer.index for answer in game.missed}
        scrolled = self.list.verticalScrollBar().value()
        self.list.clear()
        for item in (*self._words.items, *bonuses):
            row = self._add_row(game, item, item.index in missed)
            row.setSelected(item.index == target and target not in game.found)
        self._fit()
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)

    def _add_row(self, game: Game, item: Item, is_missed: bool) -> QListWidgetItem:
        is_found = item.index in game.found
        line = _solved_line(game.puzzle, item) if is_found or is_missed else line_of(item)
        row = QListWidgetItem("".join(line) or "?", self.list)
        row.setData(Qt.ItemDataRole.UserRole, item.index)
        row.setData(LINE_ROLE, list(line))
        tick, spoken = icon("checkbox-blank-outline"), row.text()
        if is_found:
            tick = coloured_icon("checkbox-marked", word_colour(item.index))
            spoken = f"{spoken}, found"
            row.setForeground(QGuiApplication.palette().placeholderText())
        elif is_missed:
            tick, spoken = icon("alert-circle"), f"{spoken}, missed"
        elif item.picture and not item.text:
            spoken = f"Picture {self.list.count()}"  # any description would give it away
        row.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        row.setIcon(_beside(tick, item.picture) if self._words.has_pictures else tick)
        return row


@lru_cache(maxsize=2)
def _contents(puzzle: Puzzle) -> tuple[WordList, str]:
    """The list as the sheet has it, and the credit that its pictures and the drawing need."""
    words = pupil_list(puzzle, colour=True)
    drawing = artwork_placed(puzzle.artwork).art if puzzle.artwork else None
    return words, credit_for([drawing, *(item.picture for item in words.items)])


def _solved_line(puzzle: Puzzle, item: Item) -> ScreenLine:
    """Once it is found, a word stays with its clue."""
    entry = puzzle.entries[item.index]
    word = listing.shown_word(puzzle, entry.text)
    if not item.is_riddle:
        return line_of(item)
    if not (item.text and puzzle.sheet.list_mode in ("clues", "pictures")):
        return ScreenLine(word)
    if any(map(str.isalpha, word)):
        return ScreenLine(f"{word} – {entry.clue}")
    # After a number, the dash would read as a minus.
    return ScreenLine(f"{entry.clue.rstrip(' =?_')} = {word}")


def _beside(tick: QIcon, picture: Art | None) -> QIcon:
    pixmap = QPixmap(_TICK + _GAP + _PICTURE, _PICTURE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        tick.paint(painter, QRect(0, 0, _TICK, _PICTURE))
        if picture:
            painter.drawPixmap(_TICK + _GAP, 0, _on_white(picture))
    return untinted_icon(pixmap)


@lru_cache(maxsize=128)
def _on_white(picture: Art) -> QPixmap:
    """Black lines would vanish in a dark window."""
    pixmap = QPixmap(_PICTURE, _PICTURE)
    pixmap.fill(Qt.GlobalColor.white)
    with QPainter(pixmap) as painter:
        paint_placed(painter, fitted(picture, 0, 0, _PICTURE, _PICTURE))
    return pixmap
