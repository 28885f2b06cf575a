"""The card that lies on the grid before a race, in a pause and at the end."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from editor.play.game import State
from editor.ui.play.confetti import Confetti
from editor.ui.play.pupil_widgets import (
    PupilPanel,
    hand_focus_on,
    in_reading_order,
    show_text,
)
from editor.ui.play.session import Session
from editor.ui.widgets import theme
from editor.ui.widgets.controls import column, literal
from editor.ui.widgets.icons import badge_icon

_STYLE = """
Banner { background: palette(window); border: 3px solid palette(highlight); border-radius: 18px; }
QPushButton { background: palette(button); border: 2px solid palette(mid); border-radius: 10px;
    padding: 7px; margin: 2px; outline: none; }
QPushButton[main="true"] { background: palette(highlight); color: palette(highlighted-text);
    border-color: palette(highlight); }
QPushButton:focus { background: palette(light); color: palette(text);
    border: 4px solid palette(text); margin: 0; }
"""
_SHARE = 0.7  # of the grid's shorter side
_NARROWEST = 230
_ARRIVING = Qt.FocusReason.OtherFocusReason  # as the grid is focused when the tab is opened
_USUAL_SIDE = 420  # of a grid whose banner has the window's own size of type


class Banner(PupilPanel):
    """It takes the keyboard when it appears, and hands it to the grid when it goes."""

    def __init__(self, session: Session, grid: QWidget) -> None:
        super().__init__()
        self._session, self._grid = session, grid
        self._confetti = Confetti(grid)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setStyleSheet(_STYLE)
        self.trophy = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.headline = self.text(1.9, bold=True)
        self.message = self.text(1.5, bold=True)
        self.message.setForegroundRole(QPalette.ColorRole.LinkVisited)
        self.go, self.next, self.back = (self.button(1.2) for _ in range(3))
        self.go.setProperty("main", True)
        self.go.clicked.connect(self._go)
        self.next.clicked.connect(session.next_puzzle)
        self.back.clicked.connect(session.dismiss_ending)
        parts = self.trophy, self.headline, self.message, self.go, self.next, self.back
        self.setLayout(column(*parts, margin=14))
        self.hide()
        session.changed.connect(self._refresh)

    def _go(self) -> None:
        session = self._session
        (session.restart if session.game.is_over else session.pause).trigger()

    def _refresh(self) -> None:
        session, game = self._session, self._session.game
        has_ending = game.is_over and bool(game.items) and not session.ending_seen
        if not (session.is_active and (has_ending or game.state is State.PAUSED)):
            self._leave()
            return
        is_new = self.isHidden()
        self._fill()
        self.show()
        self.raise_()
        focused = self.window().focusWidget()
        # Not from a list of choices, which the arrow keys may be stepping through.
        if is_new and (focused is self._grid or isinstance(focused, QPushButton)):
            self._take_focus()
        if not game.is_won:
            self._confetti.clear()
        elif is_new:
            self._confetti.throw()

    def _take_focus(self) -> None:
        """At the end, a key pressed once too often must not wipe the result."""
        button = self.back if self._session.game.is_over else self.go
        button.setFocus(Qt.FocusReason.TabFocusReason)

    def _leave(self) -> None:
        hand_focus_on(self, self._grid)
        self._confetti.clear()
        self.hide()

    def _fill(self) -> None:
        session, game = self._session, self._session.game
        say = game.words.say
        self.suit(game)
        self._fit()
        self.trophy.setVisible(game.is_won)
        self.headline.setText(in_reading_order(session.sentence, game.words.language))
        show_text(self.message, game.message)
        go = "again" if game.is_over else "start" if session.awaits_start else "resume"
        for button, name in ((self.go, go), (self.next, "next_puzzle"), (self.back, "back")):
            button.setText(literal(say(name)))
        if not game.is_over and (self.next.hasFocus() or self.back.hasFocus()):
            self.go.setFocus(Qt.FocusReason.TabFocusReason)
        self.next.setVisible(game.is_over and session.has_next_puzzle)
        self.back.setVisible(game.is_over)

    def _fit(self) -> None:
        side = min(self._grid.width(), self._grid.height())
        font = QFont()
        font.setPointSizeF(QGuiApplication.font().pointSizeF() * max(side / _USUAL_SIDE, 0.7))
        self.setFont(font)
        self.setFixedWidth(max(round(side * _SHARE), _NARROWEST))
        self.trophy.setPixmap(badge_icon("trophy", theme.ATTENTION.name()).pixmap(side // 6))

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        if not self.isVisible():
            return False
        if event.type() == QEvent.Type.Resize:
            self._fit()
        elif isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() == _ARRIVING:
            self._take_focus()
        return False
