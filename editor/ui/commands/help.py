"""The Help menu: a quick start, the shortcuts and the examples."""

import html
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMenu, QTextBrowser, QWidget

from editor.ui.widgets.controls import action, column

_IN_THE_GRID = {
    "Arrows": "Move the cursor",
    "Space or Enter": "Put, select, paint, or pick an end of a word",
    "Shift+Arrows": "Move the selected word",
    "R, Shift+R": "Rotate the selected or typed word (in a text box, Ctrl+R)",
    "B": "Reverse the selected word",
    "Esc": "Cancel, or stop a search",
}


class HelpCommands(QObject):
    """The Help menu's actions."""

    def __init__(self, window: QWidget, open_copy: Callable[[Path], object]) -> None:
        super().__init__(window)
        self._window = window
        self.quick_start = action(
            self,
            "&Quick Start",
            lambda: self._show("Quick Start", _page("quick-start")),
            "The whole job on one screen",
            "F1",
        )
        self.shortcuts = action(
            self,
            "&Keyboard Shortcuts",
            lambda: self._show("Keyboard Shortcuts", self._keys()),
            "Every shortcut",
            "Ctrl+/",
        )
        self.about = action(self, "&About", self._about, "The version, and who to thank")
        self.examples = QMenu("&Examples", window)
        for path in sorted(Path(str(files("editor.examples"))).glob("*.json")):
            self.examples.addAction(
                path.stem.replace("-", " ").capitalize(), partial(open_copy, path)
            )

    def _about(self) -> None:
        from importlib.metadata import version  # imported here, as it is slow to load

        self._show("About", _page("about").replace("{version}", version("wordsearch-studio")))

    def _keys(self) -> str:
        native = QKeySequence.SequenceFormat.NativeText
        commands = [each for each in self._window.actions() if not each.shortcut().isEmpty()]
        rows = [
            (c.shortcut().toString(native), c.text().replace("&", "").rstrip("…")) for c in commands
        ]
        half = (len(rows) + 1) // 2
        return (
            f"<h3>In the grid (F6 goes there and back)</h3>{_table(list(_IN_THE_GRID.items()))}"
            "<h3>Everywhere</h3><table width='100%'><tr>"
            f"<td>{_table(rows[:half])}</td><td>{_table(rows[half:])}</td></tr></table>"
        )

    def _show(self, title: str, page: str) -> None:
        """Not modal, so that it can be followed."""
        dialog, text = QDialog(self._window), QTextBrowser()
        dialog.setWindowTitle(title)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        text.document().setDocumentMargin(14)
        text.setHtml(page)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(dialog.reject)
        dialog.setLayout(column(text, buttons, margin=10))
        text.document().setTextWidth(660)
        dialog.resize(700, min(640, round(text.document().size().height()) + 70))
        dialog.show()


def _page(name: str) -> str:
    return (files("editor.resources") / f"{name}.html").read_text(encoding="utf-8")


def _table(rows: list[tuple[str, str]]) -> str:
    cells = (
        f"<tr><td><b>{html.escape(keys)}</b>&emsp;</td><td>{html.escape(what)}</td></tr>"
        for keys, what in rows
    )
    return f"<table cellpadding='1'>{''.join(cells)}</table>"
