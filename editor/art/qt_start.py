"""Loading Qt. It is a quarter of a short command's time, so only what needs it asks for it."""

import builtins
import os
import sys
from functools import cache


def import_pyside() -> None:
    """Without its import hook. That reads the source of every later module in search of
    `from __feature__`, which we never use, and so slows every start."""
    usual = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = usual


@cache
def start_qt() -> object:
    """Fonts and pictures need a Qt application, though not a screen. The cache keeps it alive."""
    import_pyside()
    from PySide6.QtCore import QLoggingCategory
    from PySide6.QtGui import QGuiApplication

    if running := QGuiApplication.instance():
        return running
    # A damaged picture gets our one message, not the decoder's as well.
    QLoggingCategory.setFilterRules("qt.gui.imageio*=false\nqt.svg*=false\nqt.text.font.db=false")
    # Elsewhere the usual platform works with no screen, and is the one that knows the fonts.
    if sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    return QGuiApplication(["wordsearch"])
