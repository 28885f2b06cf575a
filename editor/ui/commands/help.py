"""The Help menu: a quick start, the shortcuts and the examples."""

import html
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMenu, QTextBrowser, QWidget

from editor.model.resources import folder_of, resource_text
from editor.model.translation import tr, tr_later, window_language
from editor.ui.language import translation_caveat
from editor.ui.widgets.controls import action, column, fill_menu, plain_name
from editor.ui.widgets.dialogs import fit_to_screen
from editor.ui.widgets.theme import display_family

# In the pages, each heading or paragraph is one line, and one message of the catalogue.
PAGE_MESSAGE = re.compile(r"^(<\w+>)(.+)(</\w+>)$", re.MULTILINE)
_IN_THE_GRID = {
    tr_later("Arrows"): tr_later("Move the cursor"),
    tr_later("Space or Enter"): tr_later("Put, select, paint, or pick an end of a word"),
    tr_later("Shift+Arrows"): tr_later("Move the selected words, or draw a line for Enter to fill"),
    tr_later("Shift+Space"): tr_later("Add a word to the selection, or take it out"),
    tr_later("Ctrl+A"): tr_later("Select every word"),
    tr_later("Alt+Arrows"): tr_later("In the list, move the selected words together"),
    tr_later("R, Shift+R"): tr_later("Rotate the selected or typed word (in a text box, Ctrl+R)"),
    "B": tr_later("Reverse the selected word"),
    tr_later("Esc"): tr_later("Cancel, or stop a search"),
}


class HelpCommands(QObject):
    """The Help menu's actions."""

    def __init__(self, window: QWidget, open_copy: Callable[[Path], object]) -> None:
        super().__init__(window)
        self._window = window
        self.quick_start = action(
            self,
            tr("&Quick Start"),
            lambda: self._show(tr("Quick Start"), _page("quick-start")),
            tr("The whole job on one screen"),
            "F1",
        )
        self.shortcuts = action(
            self,
            tr("&Keyboard Shortcuts"),
            lambda: self._show(tr("Keyboard Shortcuts"), self._keys()),
            tr("Every shortcut"),
            "Ctrl+/",
        )
        self.about = action(self, tr("&About"), self._about, tr("The version, and who to thank"))
        self.examples = fill_menu(QMenu(tr("&Examples"), window), ())
        for title, path in examples().items():
            self.examples.addAction(tr(title), partial(open_copy, path))

    def _about(self) -> None:
        from importlib.metadata import version  # imported here, as it is slow to load

        page = _page("about").replace("{version}", version("wordsearch-studio"))
        if window_language() != "en":
            page += f"<p>{translation_caveat()}</p>"
        self._show(tr("About"), page)

    def _keys(self) -> str:
        native = QKeySequence.SequenceFormat.NativeText
        commands = [each for each in self._window.actions() if not each.shortcut().isEmpty()]
        rows = [(c.shortcut().toString(native), plain_name(c).rstrip("…")) for c in commands]
        in_grid = [(tr(keys), tr(what)) for keys, what in _IN_THE_GRID.items()]
        grid, everywhere = tr("In the grid (F6 goes there and back)"), tr("Everywhere")
        half = (len(rows) + 1) // 2
        return (
            f"<h3>{grid}</h3>{_table(in_grid)}<h3>{everywhere}</h3><table width='100%'><tr>"
            f"<td>{_table(rows[:half])}</td><td>{_table(rows[half:])}</td></tr></table>"
        )

    def _show(self, title: str, page: str) -> None:
        """Not modal, so that it can be followed."""
        dialog, text = QDialog(self._window), QTextBrowser()
        dialog.setWindowTitle(title)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        text.document().setDocumentMargin(14)
        text.document().setDefaultStyleSheet(
            f"h2, h3 {{ font-family: '{display_family()}'; font-weight: 500; margin-bottom: 0;"
            f" color: {text.palette().link().color().name()}; }} p {{ margin-top: 4px; }}"
        )
        text.setHtml(page)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(dialog.reject)
        dialog.setLayout(column(text, buttons, margin=10))
        text.document().setTextWidth(660)
        dialog.resize(700, min(640, round(text.document().size().height()) + 70))
        fit_to_screen(dialog)
        dialog.show()


def examples() -> dict[str, Path]:
    paths = sorted(folder_of("editor.examples").glob("*.json"))
    return {path.stem.replace("-", " ").capitalize(): path for path in paths}


def _page(name: str) -> str:
    page = resource_text(f"{name}.html")
    return PAGE_MESSAGE.sub(lambda line: line[1] + tr(line[2]) + line[3], page)


def _table(rows: list[tuple[str, str]]) -> str:
    cells = (
        f"<tr><td><b>{html.escape(keys)}</b>&emsp;</td><td>{html.escape(what)}</td></tr>"
        for keys, what in rows
    )
    return f"<table cellpadding='1'>{''.join(cells)}</table>"
