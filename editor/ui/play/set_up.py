"""The teacher's controls in the Play tab, which follow the window's language."""

from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QPushButton, QWidget

from editor.model.translation import tr, tr_count
from editor.play.terms import DEFAULT_LIMIT, TEAM_COLOURS
from editor.ui.play.pupil_widgets import attach
from editor.ui.play.session import Session
from editor.ui.widgets.controls import (
    button_for,
    column,
    combo,
    divider,
    form,
    holder,
    label,
    plain_name,
    spin,
)


class SetUp(QWidget):
    """Who plays, against what clock, and which puzzle."""

    def __init__(self, session: Session, full_screen: QAction, grid: QWidget) -> None:
        super().__init__()
        self._session, self._full_screen = session, full_screen
        font = QGuiApplication.font()
        font.setPointSizeF(font.pointSizeF())  # fixed, as the class need not read these
        self.setFont(font)
        matches = range(2, len(TEAM_COLOURS) + 1)
        teams = {count: tr_count("{count} team", "{count} teams", count) for count in matches}
        self.players = combo({1: tr("No teams"), **teams})
        self.players.setAccessibleName(tr("Teams"))
        self.players.setToolTip(tr("Changing the teams starts the game again"))
        self.counting = combo({False: tr("Counts up"), True: tr("Counts down")})
        self.counting.setAccessibleName(tr("Clock counts"))
        self.counting.setToolTip(tr("Changing the clock starts the game again"))
        self.minutes = spin(1, 120, round(DEFAULT_LIMIT / 60), tr("Minutes to play"))
        self.minutes.setKeyboardTracking(False)
        self._form = form(
            (tr("Teams"), self.players), (tr("Clock"), self.counting), (tr("Minutes"), self.minutes)
        )
        self.advice = label(
            tr("Place some words in the Words tab, or press Play Another."), wrap=True
        )
        self.own = QPushButton(plain_name(session.own), autoDefault=True)
        self.own.setToolTip(session.own.toolTip())
        attach(self.own, session.own, grid)
        self.leave = button_for(full_screen)
        another = button_for(session.another)
        self._choices = holder(column(self._form, another, self.own))
        self.setLayout(column(self.advice, divider(), self._choices, self.leave))
        self.players.activated.connect(self._choose)
        self.counting.activated.connect(self._choose)
        self.minutes.valueChanged.connect(self._choose)
        session.changed.connect(self._refresh)
        full_screen.toggled.connect(self._refresh)
        self._refresh()

    def _choose(self) -> None:
        limit = 60 * self.minutes.value() if self.counting.currentData() else None
        self._session.set_up(limit, self.players.currentData())

    def _refresh(self) -> None:
        session, is_full = self._session, self._full_screen.isChecked()
        self.advice.setVisible(not session.game.items)
        # On a whiteboard, a stray elbow would wipe the class's game. Pause brings them back.
        self._choices.setVisible(not (is_full and session.is_under_way))
        self._form.setRowVisible(self.minutes, session.limit is not None)
        self.own.setVisible(session.own.isEnabled())
        self.leave.setText(tr("Leave Full Screen") if is_full else tr("Full Screen"))
