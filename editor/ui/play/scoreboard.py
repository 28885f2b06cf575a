"""What pupils see on the left of the Play tab: the clock, the scores and their buttons."""

from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import QGridLayout, QProgressBar, QWidget

from editor.model.translation import tr
from editor.play.game import State
from editor.play.terms import TEAM_COLOURS, TEAM_SIGNS
from editor.ui.play.pupil_widgets import (
    PupilPanel,
    attach,
    in_reading_order,
    show_text,
)
from editor.ui.play.session import Session
from editor.ui.widgets.controls import column, literal
from editor.ui.widgets.icons import set_icon

_TEAM = "border: 3px solid {colour}; border-radius: 10px; padding: 2px;"
_TEAM_IN_TURN = _TEAM + "background: {colour}; color: white;"
_HINT = "background: rgba(242, 183, 5, 60); border-radius: 8px; padding: 6px;"


class Scoreboard(PupilPanel):
    """Giving words away is offered only to a class: on a whiteboard, or in teams."""

    def __init__(self, session: Session, full_screen: QAction, grid: QWidget) -> None:
        super().__init__()
        self._session, self._full_screen = session, full_screen
        self.clock = self.text(2.6, bold=True)
        self.score = self.text(1.3, bold=True)
        self.sentence = self.text(1.15)
        self.hint = self.text(1.15)
        self.hint.setStyleSheet(_HINT)
        self.message = self.text(1.5, bold=True)
        self.message.setForegroundRole(QPalette.ColorRole.LinkVisited)
        self.meter = self.sized(QProgressBar(), 1)
        self.meter.setAccessibleName(tr("Progress"))
        self.teams = [self.text(1.15, bold=True) for _ in TEAM_COLOURS]
        tiles = QGridLayout()
        tiles.setSpacing(6)
        for team, tile in enumerate(self.teams):
            tiles.addWidget(tile, *divmod(team, 2))
        commands = {
            "hint": session.give_hint,
            "next_team": session.next_team,
            "show_one": session.show_one,
            "show_all": session.show_all,
            "pause": session.pause,
            "restart": session.restart,
        }
        self.buttons = {name: self.button(1) for name in commands}
        for name, command in commands.items():
            attach(self.buttons[name], command, grid)
        set_icon(self.buttons["hint"], "lightbulb-outline")
        self.setLayout(
            column(
                self.clock,
                self.score,
                tiles,
                self.meter,
                column(*self.buttons.values(), spacing=4),
                self.sentence,
                self.hint,
                self.message,
                spacing=8,
            )
        )
        session.changed.connect(self._refresh)
        session.ticked.connect(lambda: self.clock.setText(session.game.clock_text))
        full_screen.toggled.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        session, game = self._session, self._session.game
        say, language = game.words.say, game.words.language
        done, total = game.progress
        self.suit(game)
        self.clock.setText(game.clock_text)
        show_text(self.score, "" if game.teams.compete else f"★ {game.score}")
        self.score.setAccessibleName(f"{say('points')}: {game.score}")
        self.meter.setRange(0, max(total, 1))
        self.meter.setValue(done)
        self.meter.setFormat(in_reading_order(say("progress", done=done, total=total), language))
        self.meter.setTextVisible(total > 0)
        hint = session.hint.sentence if session.hint else ""
        show_text(self.sentence, in_reading_order(session.sentence, language))
        show_text(self.hint, in_reading_order(hint, language))
        show_text(self.message, game.message)
        self._show_teams()
        self._show_buttons()

    def _show_teams(self) -> None:
        game = self._session.game
        scores = game.team_scores if game.teams.compete else []
        for tile in self.teams[len(scores) :]:
            tile.hide()
        for team, score in enumerate(scores):
            tile = self.teams[team]
            show_text(tile, f"{game.teams.name(team)}\n{TEAM_SIGNS[team]} {score}")
            is_lit = score == max(scores) if game.is_over else team == game.teams.turn
            tile.setStyleSheet(
                (_TEAM_IN_TURN if is_lit else _TEAM).format(colour=TEAM_COLOURS[team])
            )

    def _show_buttons(self) -> None:
        session, game = self._session, self._session.game
        labels = {name: name for name in self.buttons}
        if game.state is State.PAUSED:
            labels["pause"] = "start" if session.awaits_start else "resume"
        if game.is_over and game.items:
            labels["restart"] = "again"
        for name, button in self.buttons.items():
            button.setText(literal(game.words.say(labels[name])))
        is_full = self._full_screen.isChecked()
        self.buttons["restart"].setVisible(not (is_full and session.is_under_way))
        self.buttons["next_team"].setVisible(game.teams.compete)
        for name in ("show_one", "show_all"):
            self.buttons[name].setVisible(game.teams.compete or is_full)
