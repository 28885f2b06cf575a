"""The two sides of the Play tab: the clock and score, and the words to find."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QFont, QGuiApplication
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QProgressBar, QWidget

from editor.model import listing
from editor.model.colours import word_colour
from editor.play.game import DEFAULT_LIMIT, State
from editor.ui.controls import button_for, column, combo, divider, form, label, row, spin
from editor.ui.icons import coloured_icon, icon
from editor.ui.play.session import Session


class _Scaling(QWidget):
    """Its labels keep their proportions to its font, which grows for a whiteboard."""

    def __init__(self) -> None:
        super().__init__()
        self._scales: dict[QWidget, tuple[float, bool]] = {}

    def sized(self, text: QLabel, scale: float, bold: bool = False) -> QLabel:
        self._scales[text] = scale, bold
        self._rescale()
        return text

    def _rescale(self) -> None:
        for widget, (scale, bold) in self._scales.items():
            font = QFont(self.font())
            font.setPointSizeF(font.pointSizeF() * scale)
            font.setBold(bold)
            widget.setFont(font)

    def changeEvent(self, event: QEvent, /) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._rescale()


class Scoreboard(_Scaling):
    def __init__(self, session: Session, full_screen: QAction) -> None:
        super().__init__()
        self._session = session
        self.clock = self.sized(label(""), 3.2, bold=True)
        self.score = self.sized(label(""), 1.3, bold=True)
        self.sentence = self.sized(label("", wrap=True), 1.2)
        self.message = self.sized(label("", wrap=True), 1.5, bold=True)
        self.message.setForegroundRole(self.palette().ColorRole.LinkVisited)
        for text in (self.clock, self.score, self.sentence, self.message):
            text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.meter = QProgressBar(format="%v of %m found")
        self.meter.setAccessibleName("Progress")
        self.pause = button_for(session.pause)
        buttons = column(row(button_for(session.give_hint), self.pause))
        self.counting = combo({False: "Counts up", True: "Counts down"})
        self.counting.setAccessibleName("Clock counts")
        self.counting.setToolTip("Changing the clock starts the game again")
        self.minutes = spin(1, 120, round(DEFAULT_LIMIT / 60), "Minutes to play")
        self.minutes.setSuffix(" min")
        self.minutes.setKeyboardTracking(False)
        self.own = button_for(session.own)
        self.leave = button_for(full_screen)
        full_screen.toggled.connect(
            lambda on: self.leave.setText("Leave Full Screen" if on else "Full Screen")
        )
        settings = column(
            form(("Clock", row(self.counting, self.minutes, stretch=self.counting))),
            row(button_for(session.restart), button_for(session.another)),
            self.own,
            self.leave,
        )
        self.setLayout(
            column(
                self.clock,
                self.score,
                self.meter,
                buttons,
                self.sentence,
                self.message,
                None,
                divider(),
                settings,
                spacing=10,
            )
        )
        self.counting.activated.connect(self._choose_clock)
        self.minutes.valueChanged.connect(self._choose_clock)
        session.changed.connect(self._refresh)
        session.ticked.connect(lambda: self.clock.setText(session.game.clock_text))
        self._refresh()

    def _choose_clock(self) -> None:
        self._session.set_limit(60 * self.minutes.value() if self.counting.currentData() else None)

    def _refresh(self) -> None:
        session, game = self._session, self._session.game
        done, total = game.progress
        self.clock.setText(game.clock_text)
        self.score.setText(f"Score {game.score:,}")
        self.meter.setMaximum(max(total, 1))
        self.meter.setValue(done)
        self.meter.setTextVisible(total > 0)
        advice = " Place some in the Words tab, or press Play Another." * (not total)
        paused = "Paused" if game.state is State.PAUSED else ""
        self.sentence.setText(game.summary + advice or paused or session.sentence)
        self.message.setText(game.message)
        self.pause.setText(session.pause.iconText())
        self.minutes.setVisible(session.limit is not None)
        self.own.setVisible(session.own.isEnabled())


class WordsToFind(_Scaling):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.title = self.sized(label("", wrap=True), 1.5, bold=True)
        self.instruction = label("", wrap=True, faint=True)
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setAccessibleName("Words to find")
        self.list.setToolTip("Choose a word, then Hint, for help with that word")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._scales[self.list] = 1.2, False
        self._rescale()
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
            self._refresh()

    def _refresh(self) -> None:
        game, target = self._session.game, self._session.hint_target
        self.title.setText(listing.title(game.puzzle))
        self.instruction.setText(listing.play_instruction(game.puzzle))
        missed = {answer.index for answer in game.missed}
        rows = [
            (item.answer.index, _text(item, item.answer.index in {*game.found, *missed}))
            for item in game.items
        ]
        bonuses = [index for index in game.found if game.puzzle.entries[index].bonus]
        rows += [
            (i, f"{listing.shown_word(game.puzzle, game.puzzle.entries[i].text)} (bonus)")
            for i in bonuses
        ]
        scrolled, side = self.list.verticalScrollBar().value(), self.list.fontMetrics().height()
        self.list.clear()
        self.list.setIconSize(QSize(side, side))
        # Short words flow into columns, so that a whiteboard shows them all.
        self.list.setWrapping(all(not item.is_riddle for item in game.items))
        for index, text in rows:
            item = QListWidgetItem(icon("checkbox-blank-outline"), text, self.list)
            item.setData(Qt.ItemDataRole.UserRole, index)
            item.setSelected(index == target and index not in game.found)
            if index in game.found:
                item.setIcon(coloured_icon("checkbox-marked", word_colour(index)))
                item.setForeground(QGuiApplication.palette().placeholderText())
                item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{text}, found")
            elif index in missed:
                item.setIcon(icon("alert-circle"))
                item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{text}, missed")
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)


def _text(item: listing.Listed, is_known: bool) -> str:
    if not is_known:
        return item.prompt or "?"
    return (
        f"{item.word} – {item.prompt}"
        if item.prompt == item.answer.entry.clue and item.is_riddle and item.prompt
        else item.word
    )
