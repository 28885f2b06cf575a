"""Puts the Play tab together."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from editor.ui.play.banner import Banner
from editor.ui.play.held_keys import HeldKeys
from editor.ui.play.scoreboard import Scoreboard
from editor.ui.play.session import Session
from editor.ui.play.set_up import SetUp
from editor.ui.play.tool import PlayTool
from editor.ui.play.words_to_find import WordsToFind
from editor.ui.tab import Tab
from editor.ui.widgets.controls import panel


def play_tab(session: Session, full_screen: QAction, grid: QWidget) -> Tab:
    left = panel(Scoreboard(session, full_screen, grid), None, SetUp(session, full_screen, grid))
    words, banner = WordsToFind(session, full_screen), Banner(session, grid)
    held_keys = HeldKeys(grid)

    def shown(is_shown: bool) -> None:
        held_keys.watch(is_shown)
        session.set_active(is_shown)

    return Tab(left, PlayTool(session), words, shown=shown, card=banner)
