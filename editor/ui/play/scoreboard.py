"""The left side of the Play tab: the clock, the score and the controls."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QProgressBar

from editor.play.game import DEFAULT_LIMIT, State
from editor.ui.play.scaling import ScalingPanel
from editor.ui.play.session import Session
from editor.ui.widgets.controls import button_for, column, combo, divider, form, label, row, spin

_NO_WORDS = "This puzzle has no words to find. Place some in the Words tab, or press Play Another."


class Scoreboard(ScalingPanel):
    """The score, the clock and the game's controls."""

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

        def name_the_way_out() -> None:
            self.leave.setText("Leave Full Screen" if full_screen.isChecked() else "Full Screen")

        full_screen.toggled.connect(name_the_way_out)
        name_the_way_out()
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
        paused = "Paused" if game.state is State.PAUSED else ""
        self.sentence.setText((game.summary or paused or session.sentence) if total else _NO_WORDS)
        self.message.setText(game.message)
        self.pause.setText(session.pause.iconText())
        self.minutes.setVisible(session.limit is not None)
        self.own.setVisible(session.own.isEnabled())
