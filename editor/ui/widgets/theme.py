"""Light and dark palettes. Everything else takes its colours from the one in force."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from editor.files.preferences import Appearance

_Role = QPalette.ColorRole
_COLOURS: dict[tuple[QPalette.ColorRole, ...], tuple[str, str]] = {
    (_Role.Window,): ("#f1f3f6", "#1d2025"),
    (_Role.Base, _Role.ToolTipBase): ("#ffffff", "#32373f"),
    (_Role.AlternateBase,): ("#e4e7ec", "#3b414a"),
    (_Role.Button,): ("#fbfbfc", "#3a4049"),
    (_Role.Text, _Role.WindowText, _Role.ButtonText, _Role.ToolTipText): ("#1c2026", "#eceef1"),
    (_Role.PlaceholderText,): ("#666e7a", "#aab1bb"),
    (_Role.Highlight, _Role.Accent): ("#2468c8", "#3b7ddd"),
    (_Role.HighlightedText,): ("#ffffff", "#ffffff"),
    (_Role.Link,): ("#1c5cb5", "#82b4ff"),
    (_Role.LinkVisited,): ("#8a3ab9", "#d3a4f5"),  # the hidden message
    (_Role.BrightText,): ("#c22727", "#ff8080"),  # errors
    (_Role.Light,): ("#ffffff", "#4a5059"),
    (_Role.Midlight,): ("#d9dde3", "#3a3f47"),
    (_Role.Mid,): ("#c3c9d2", "#565d69"),
    (_Role.Shadow,): ("#c3c9d2", "#101114"),  # disabled cells
    (_Role.Dark,): ("#99a1ad", "#8d96a3"),  # filler, faint but readable
}

GOOD = QColor("#2b9e4f")
BAD = QColor("#e03c3c")
ATTENTION = QColor("#f2b705")

MAIN_BUTTON = """
QPushButton { background: palette(highlight); color: palette(highlighted-text); font-weight: bold;
    border: 2px solid palette(highlight); border-radius: 5px; padding: 6px 12px; }
QPushButton:hover, QPushButton:focus { border-color: palette(text); }
QPushButton:pressed { background: palette(link); }
QPushButton:disabled { background: palette(mid); border-color: palette(mid); }
"""
CHOICE_BUTTON = """
QToolButton { background: palette(button); border: 1px solid palette(mid); border-radius: 4px;
    padding: 3px; }
QToolButton:hover { border-color: palette(highlight); }
QToolButton:checked { background: rgba(59, 125, 221, 70); border: 2px solid palette(highlight);
    padding: 2px; }
QToolButton:focus { border: 2px solid palette(text); padding: 2px; }
"""
UNLIT_BUTTON = f"""
QToolButton:!checked:!hover:!focus {{ background: transparent; border: 1px dashed palette(mid); }}
{CHOICE_BUTTON}
"""
ANNOUNCEMENT = """
background: palette(highlight); color: palette(highlighted-text);
border-radius: 14px; padding: 20px;
"""
# Fusion's own toolbar keeps the colour that it was first painted in.
TOOLBAR = """
QToolBar { background: palette(window); border: none; border-bottom: 1px solid palette(mid);
    padding: 2px 4px 0 4px; }
"""
TABS = """
QTabBar::tab { padding: 8px 22px; border: none; border-bottom: 3px solid transparent;
    color: palette(window-text); background: transparent; }
QTabBar::tab:hover { background: palette(alternate-base); }
QTabBar::tab:selected { border-bottom-color: palette(highlight); color: palette(link); }
QTabBar::tab:selected:focus { background: palette(alternate-base); }
"""


def notice_style(is_problem: bool) -> str:
    tint = "242, 160, 5" if is_problem else "59, 125, 221"
    return (
        f"NoticeView {{ background: rgba({tint}, 36); border: 1px solid rgba({tint}, 130);"
        " border-radius: 5px; }"
    )


def palette_for(dark: bool) -> QPalette:
    palette = QPalette(QColor(_COLOURS[_Role.Button,][dark]), QColor(_COLOURS[_Role.Window,][dark]))
    for roles, colours in _COLOURS.items():
        for role in roles:
            palette.setColor(role, QColor(colours[dark]))
    for role in (_Role.Text, _Role.WindowText, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, palette.color(_Role.Dark))
    return palette


def apply_appearance(appearance: Appearance) -> None:
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    palette = palette_for(appearance == "dark" or (appearance == "system" and system_is_dark))
    if palette == QApplication.palette():
        return
    # Native styles ignore parts of a palette; Fusion looks the same everywhere.
    QApplication.setStyle("Fusion")
    QApplication.setPalette(palette)
    for widget in QApplication.allWidgets():
        if widget.styleSheet():  # a style sheet reads the palette only when it is set
            widget.setStyleSheet(widget.styleSheet())


def translucent(colour: QColor | str, alpha: int) -> QColor:
    result = QColor(colour)
    result.setAlpha(alpha)
    return result
