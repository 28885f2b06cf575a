"""Puts the Play tab together."""

from PySide6.QtGui import QAction

from editor.ui.play.scoreboard import Scoreboard
from editor.ui.play.session import Session
from editor.ui.play.tool import PlayTool
from editor.ui.play.words_to_find import WordsToFind
from editor.ui.tab import Tab
from editor.ui.widgets.controls import panel


def play_tab(session: Session, full_screen: QAction) -> Tab:
    left = panel(Scoreboard(session, full_screen))
    return Tab(left, PlayTool(session), WordsToFind(session), shown=session.set_active)
