"""The window's look: its palettes, and the styles of its few special controls.

Everything takes its colours from the palette in force, so light, dark and high contrast need no
code of their own.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from editor.art.fonts import TITLE_FONT
from editor.art.qt_fonts import qt_family
from editor.files.preferences import Appearance
from editor.ui.widgets.control_styles import control_styles

_Role = QPalette.ColorRole
_TEXTS = (_Role.Text, _Role.WindowText, _Role.ButtonText)
_COLOURS: dict[tuple[QPalette.ColorRole, ...], tuple[str, str]] = {
    (_Role.Window,): ("#fffaf1", "#1f292b"),
    (_Role.Base,): ("#ffffff", "#2b383a"),
    (_Role.AlternateBase,): ("#f7ecd7", "#151d1f"),  # the desk, on which the grid and pages lie
    (_Role.Button,): ("#ffffff", "#324144"),
    _TEXTS: ("#26303a", "#f5f0e6"),
    (_Role.PlaceholderText,): ("#6d665a", "#b1bab6"),
    (_Role.Highlight, _Role.Accent): ("#0b7671", "#57cfc2"),
    (_Role.HighlightedText,): ("#ffffff", "#0d2523"),
    (_Role.ToolTipBase,): ("#0c5552", "#0f3d3c"),  # also the band across the top
    (_Role.ToolTipText,): ("#fffaf1", "#f5f0e6"),
    (_Role.Link,): ("#09645f", "#86e2d7"),
    (_Role.LinkVisited,): ("#8a3ab9", "#d3a4f5"),  # the hidden message
    (_Role.BrightText,): ("#c22727", "#ff9088"),  # errors
    (_Role.Light,): ("#dcf1ec", "#24504e"),  # what is chosen, or under the pointer
    (_Role.Midlight,): ("#ecdfc6", "#344345"),
    (_Role.Mid,): ("#d8c9ac", "#506265"),
    (_Role.Shadow,): ("#dccdb0", "#0b1011"),  # disabled cells
    (_Role.Dark,): ("#968d7c", "#94a3a1"),  # filler and the edges of boxes: faint but clear
}

GOOD = QColor("#2b9e4f")
BAD = QColor("#e03c3c")
ATTENTION = QColor("#f2b705")

MAIN_BUTTON = """
QPushButton { background: palette(highlight); color: palette(highlighted-text); font-weight: bold;
    border: 2px solid palette(highlight); border-radius: 8px; padding: 6px 12px; }
QPushButton:hover, QPushButton:pressed { background: palette(link); border-color: palette(link); }
QPushButton:focus { border-color: palette(text); }
QPushButton:disabled { background: palette(window); color: palette(dark);
    border-color: palette(mid); }
"""
CHOICE_BUTTON = """
QToolButton { background: palette(button); border: 1px solid palette(mid); border-radius: 7px;
    padding: 3px; }
QToolButton:hover { border-color: palette(highlight); }
QToolButton:checked { background: palette(light); border: 2px solid palette(highlight);
    padding: 2px; }
QToolButton:focus { border: 2px solid palette(text); padding: 2px; }
"""
UNLIT_BUTTON = """
QToolButton:!checked:!hover:!focus { background: palette(window);
    border: 1px dashed palette(mid); }
"""
ANNOUNCEMENT = """
background: palette(highlight); color: palette(highlighted-text);
border-radius: 14px; padding: 20px;
"""


def display_family() -> str:
    """The font of the sheets' titles, for the window's headings."""
    return qt_family(TITLE_FONT)


def dress(container: QWidget) -> None:
    """Gives the look to every control inside. It is not set on the whole application, because a
    style sheet would slow down the grid's thousands of cells."""
    container.setProperty("dressed", True)
    container.setStyleSheet(control_styles(QApplication.palette()))


class _Dresser(QObject):
    def __init__(self, container: QWidget) -> None:
        super().__init__(container)
        self._container = container

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        if event.type() == QEvent.Type.Show:
            watched.removeEventFilter(self)
            dress(self._container)
        return False


def dress_when_shown(container: QWidget, part: QWidget) -> None:
    """For a container whose `part` may never be, as each style sheet makes launch slower."""
    part.installEventFilter(_Dresser(container))


def palette_for(dark: bool) -> QPalette:
    palette = QPalette(QColor(_COLOURS[_Role.Button,][dark]), QColor(_COLOURS[_Role.Window,][dark]))
    for roles, colours in _COLOURS.items():
        for role in roles:
            palette.setColor(role, QColor(colours[dark]))
    for role in _TEXTS:
        palette.setColor(QPalette.ColorGroup.Disabled, role, palette.color(_Role.Dark))
    return palette


def high_contrast(system: QPalette) -> QPalette:
    """The system's own colours, with none of our tints and no faint line."""
    paper, ink = system.window().color(), system.windowText().color()
    palette = palette_for(dark=paper.lightness() < ink.lightness())
    papers = (_Role.Window, _Role.Base, _Role.AlternateBase, _Role.Button, _Role.ToolTipBase)
    inks = (_Role.ToolTipText, _Role.PlaceholderText, _Role.Midlight, _Role.Mid, _Role.Dark)
    for role in (*papers, _Role.Light):
        palette.setColor(role, paper)
    for role in (*_TEXTS, *inks):
        palette.setColor(role, ink)
    for role in (_Role.Highlight, _Role.HighlightedText, _Role.Link):
        palette.setColor(role, system.color(role))
    disabled = QPalette.ColorGroup.Disabled
    for role in (*_TEXTS, _Role.Dark):
        palette.setColor(disabled, role, system.color(disabled, _Role.Text))
    palette.setColor(_Role.Shadow, system.color(disabled, _Role.Text))
    return palette


def _wanted_palette(appearance: Appearance) -> QPalette:
    hints = QGuiApplication.styleHints()
    if appearance != "system":
        return palette_for(appearance == "dark")
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        QApplication.setPalette(QPalette())  # which brings back the system's
        return high_contrast(QApplication.palette())
    return palette_for(hints.colorScheme() == Qt.ColorScheme.Dark)


def apply_appearance(appearance: Appearance) -> None:
    palette = _wanted_palette(appearance)
    if palette == QApplication.palette():
        return
    # Or a font or a palette would not pass down to a widget's children through a style sheet.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    # Native styles ignore parts of a palette; Fusion looks the same everywhere.
    QApplication.setStyle("Fusion")
    QApplication.setPalette(palette)
    for widget in QApplication.allWidgets():  # a style sheet reads the palette only when it is set
        if widget.property("dressed"):
            dress(widget)
        elif widget.styleSheet():
            widget.setStyleSheet(widget.styleSheet())


def translucent(colour: QColor | str, alpha: int) -> QColor:
    result = QColor(colour)
    result.setAlpha(alpha)
    return result
