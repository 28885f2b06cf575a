"""The right side of the Play tab."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from editor.model import listing
from editor.model.colours import word_colour
from editor.model.play_line import PlayLine, play_line, solved_line
from editor.ui.play.scaling import ScalingPanel
from editor.ui.play.session import Session
from editor.ui.play.underlining import LINE_ROLE, UnderliningDelegate
from editor.ui.widgets.controls import column, label
from editor.ui.widgets.icons import coloured_icon, icon

_EMPHASIS = 1.2
_SHRINKING = (1.0, 0.9, 0.8, 0.7, 0.6)
_PADDING = 6


class WordsToFind(ScalingPanel):
    """The pupil's list, ticked off as words are found."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.title = self.sized(label("", wrap=True), 1.5, bold=True)
        self.instruction = label("", wrap=True, faint=True)
        self.list = QListWidget()
        self.list.setItemDelegate(UnderliningDelegate(self.list))
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setAccessibleName("Words to find")
        self.list.setToolTip("Choose a word, then Hint, for help with that word")
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setLayout(column(self.title, self.instruction, self.list, margin=10))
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
        has_riddles = any(item.is_riddle for item in self._session.game.items)
        for size in () if has_riddles else sizes:
            font.setPointSizeF(size)
            metrics = QFontMetrics(font)
            down = max(1, room.height() // (metrics.height() + _PADDING))
            columns = [texts[start : start + down] for start in range(0, len(texts), down)]
            widths = (max(map(metrics.horizontalAdvance, each)) for each in columns)
            if sum(width + metrics.height() + 3 * _PADDING for width in widths) <= room.width():
                self.list.setWrapping(True)
                break
        else:
            font.setPointSizeF(largest)
            self.list.setWrapping(False)
        self.list.setFont(font)
        side = QFontMetrics(font).height()
        self.list.setIconSize(QSize(side, side))

    def _refresh(self) -> None:
        game, target = self._session.game, self._session.hint_target
        self.title.setText(listing.title(game.puzzle))
        self.instruction.setText(listing.play_instruction(game.puzzle))
        missed = {answer.index for answer in game.missed}
        rows: dict[int, PlayLine] = {}
        for each in game.items:
            is_known = each.answer.index in game.found or each.answer.index in missed
            rows[each.answer.index] = (solved_line if is_known else play_line)(game.puzzle, each)
        for index in game.found:
            if (entry := game.puzzle.entries[index]).bonus:
                rows[index] = PlayLine(f"{listing.shown_word(game.puzzle, entry.text)} (bonus)")
        scrolled = self.list.verticalScrollBar().value()
        self.list.clear()
        for index, line in rows.items():
            text = "".join(line) or "?"
            item = QListWidgetItem(icon("checkbox-blank-outline"), text, self.list)
            item.setData(Qt.ItemDataRole.UserRole, index)
            item.setData(LINE_ROLE, list(line))
            item.setSelected(index == target and index not in game.found)
            if index in game.found:
                item.setIcon(coloured_icon("checkbox-marked", word_colour(index)))
                item.setForeground(QGuiApplication.palette().placeholderText())
                item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{text}, found")
            elif index in missed:
                item.setIcon(icon("alert-circle"))
                item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{text}, missed")
        self._fit()
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)
