"""The band across the top of the window: files and undo, the four tabs, and the way out."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QPalette, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QTabBar, QToolBar, QWidget

from editor.model.translation import tr
from editor.ui.widgets.controls import display_font
from editor.ui.widgets.icons import draw_icon

_Style = Qt.ToolButtonStyle
MENU_BAR = """
QMenuBar { background: palette(tooltip-base); color: palette(tooltip-text); padding: 1px 6px 0; }
QMenuBar::item { background: transparent; padding: 3px 8px; border-radius: 5px; }
QMenuBar::item:selected { background: palette(tooltip-text); color: palette(tooltip-base); }
"""
_TOOLBAR = """
QToolBar { background: palette(tooltip-base); border: none; padding: 1px 8px 6px; spacing: 2px;
    border-bottom: 1px solid palette(midlight); }
QToolButton { color: palette(tooltip-text); background: transparent; padding: 4px;
    border: 1px solid transparent; border-radius: 8px; }
QToolButton:hover, QToolButton:pressed { border-color: palette(tooltip-text); }
QToolButton#main { background: #ffcb3d; color: #26303a; padding: 5px 8px; margin-left: 4px; }
QToolButton#main:hover { background: #ffdb75; }
QToolButton#main:disabled { background: transparent; color: palette(dark); }
"""
_TABS = """
QTabBar {{ outline: none; }}
QTabBar::tab {{ color: palette(tooltip-text); background: transparent; margin: 0 1px;
    padding: 4px {padding}px; border: 2px solid transparent; border-radius: 13px; }}
QTabBar::tab:hover {{ border-color: palette(tooltip-text); }}
QTabBar::tab:selected {{ background: palette(tooltip-text); color: palette(tooltip-base); }}
QTabBar::tab:selected:focus {{ border-color: #ffcb3d; }}
"""


class Toolbar(QToolBar):
    """Gives up words for icons as the window narrows, so that no button is ever out of sight."""

    def __init__(
        self,
        files: Sequence[QAction],
        history: Sequence[QAction],
        tabs: QTabBar,
        printing: QAction,
        export: QAction,
    ) -> None:
        super().__init__(tr("Toolbar"), movable=False, iconSize=QSize(20, 20))
        self.setStyleSheet(_TOOLBAR)
        self.toggleViewAction().setVisible(False)  # it must not be hidden, as the tabs are on it
        self._named, self._tabs = [*files, printing], tabs
        self._export, self._export_text = export, export.iconText()
        self.addActions([*files, *history])
        for widget in (_gap(), tabs, _gap()):
            self.addWidget(widget)
        self.addActions([printing, export])
        for command in (*self._named, *history):
            draw_icon(command, QPalette.ColorRole.ToolTipText)
        self._set_style([export], _Style.ToolButtonTextOnly)
        main = self.widgetForAction(export)
        main.setObjectName("main")
        for widget in (main, tabs):
            widget.setFont(display_font(widget, 1.25))

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        if event.size().width() != event.oldSize().width():
            for _ in self._tightening():
                if self._needed_width() <= self.width():
                    break
        super().resizeEvent(event)

    def _tightening(self) -> Iterator[None]:
        """Pauses at each arrangement, from the roomiest to the tightest."""
        self._set_style(self._named, _Style.ToolButtonTextBesideIcon)
        self._pad_tabs(18)
        self._export.setIconText(self._export_text)
        yield
        self._set_style(self._named, _Style.ToolButtonIconOnly)
        yield
        self._pad_tabs(6)
        yield
        self._export.setIconText("PDF")

    def _needed_width(self) -> int:
        widgets = [self.widgetForAction(command) for command in self.actions()]
        return sum(max(widget.sizeHint().width(), 0) + 4 for widget in widgets) + 20

    def _pad_tabs(self, padding: int) -> None:
        if (styles := _TABS.format(padding=padding)) != self._tabs.styleSheet():
            self._tabs.setStyleSheet(styles)

    def _set_style(self, commands: Sequence[QAction], style: Qt.ToolButtonStyle) -> None:
        for command in commands:
            self.widgetForAction(command).setProperty("toolButtonStyle", style)


def _gap() -> QWidget:
    gap = QWidget()
    gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    return gap
