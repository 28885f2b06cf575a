"""The style sheet of the ordinary controls: flat and rounded, in the palette's colours."""

from string import Template

from PySide6.QtGui import QColor, QPalette

from editor.model.resources import RESOURCES

SCROLL_BARS = """
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: palette(mid); border-radius: 4px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: palette(dark); }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
"""
_STYLES = Template("""
QPushButton { background: palette(button); border: 1px solid palette(mid); border-radius: 7px;
    padding: 4px 10px; outline: none; }
QPushButton:hover { border-color: palette(highlight); }
QPushButton:pressed, QPushButton:checked { background: palette(light); }
QPushButton:focus { border: 2px solid palette(highlight); padding: 3px 9px; }
QPushButton:disabled { background: transparent; border-color: palette(midlight); }
QPushButton:flat:!hover:!focus { background: transparent; border-color: transparent; }
QPushButton:flat:enabled { color: palette(link); }
QPushButton::menu-indicator { image: url("$down"); width: 11px; height: 11px; right: 6px;
    subcontrol-position: center right; }

QToolButton { background: transparent; border: 1px solid transparent; border-radius: 6px;
    padding: 2px; }
QToolButton:hover, QToolButton:checked { background: palette(light); }
QToolButton:checked, QToolButton:focus { border-color: palette(highlight); }
QToolButton[fold="true"] { color: palette(link); padding: 2px 2px 2px 0; }
QToolButton[fold="true"]:checked:!focus { background: transparent; border-color: transparent; }
QToolButton::menu-indicator { image: none; }
QLineEdit QToolButton { padding: 0; }

QLineEdit, QAbstractSpinBox, QComboBox { background: palette(base); border: 1px solid palette(mid);
    border-radius: 7px; padding: 3px 6px; }
QLineEdit:hover, QAbstractSpinBox:hover, QComboBox:hover { border-color: palette(dark); }
QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus { border: 2px solid palette(highlight);
    padding: 2px 5px; }
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled { background: transparent; }
QAbstractItemView QLineEdit, QAbstractItemView QLineEdit:focus { border-radius: 0; padding: 0; }
QAbstractSpinBox { padding: 1px 4px; }
QAbstractSpinBox:focus { padding: 0 3px; }
QComboBox { combobox-popup: 0; }
QComboBox::drop-down { border: none; width: 20px; }
QComboBox::down-arrow { image: url("$down"); width: 11px; height: 11px; }
QComboBox QAbstractItemView[frameShape="0"] { background: palette(base);
    border: 1px solid palette(dark); border-radius: 0; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 18px; }
QAbstractSpinBox::up-arrow { image: url("$up"); width: 10px; height: 10px; top: 1px; }
QAbstractSpinBox::down-arrow { image: url("$down"); width: 10px; height: 10px; bottom: 1px; }

QCheckBox, QRadioButton { spacing: 7px; }
QCheckBox::indicator, QAbstractItemView::indicator, QRadioButton::indicator { width: 14px;
    height: 14px; background: palette(base); border: 2px solid palette(dark); border-radius: 5px; }
QRadioButton::indicator { border-radius: 9px; }
QCheckBox::indicator:hover, QRadioButton::indicator:hover { border-color: palette(highlight); }
QCheckBox::indicator:checked, QAbstractItemView::indicator:checked,
QRadioButton::indicator:checked { image: url("$tick"); background: palette(highlight);
    border-color: palette(highlight); }
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled { border-color: palette(mid); }
QCheckBox::indicator:checked:disabled { background: palette(mid); }

QAbstractItemView, QTextEdit, QPlainTextEdit { background: palette(base);
    border: 1px solid palette(mid); border-radius: 7px; padding: 2px; }
QAbstractItemView:focus, QTextEdit:focus, QPlainTextEdit:focus { border-color: palette(highlight); }
QAbstractItemView[frameShape="0"] { background: transparent; border: none; padding: 0; }
QListView[thumbnails="true"] { outline: none; }
QListView[thumbnails="true"]::item { border: 1px solid transparent; border-radius: 7px; }
QListView[thumbnails="true"]::item:hover { border-color: palette(mid); }
QListView[thumbnails="true"]::item:selected { background: palette(light); color: palette(text);
    border-color: palette(highlight); }
QListView[thumbnails="true"]::item:focus { border-color: palette(text); }
QHeaderView { border: none; border-radius: 0; padding: 0; }
QHeaderView::section { background: palette(base); color: palette(placeholder-text); border: none;
    border-bottom: 1px solid palette(midlight); padding: 3px 5px; }

$scroll_bars
QAbstractScrollArea::corner { background: transparent; border: none; }
QProgressBar { background: palette(base); border: 1px solid palette(mid); border-radius: 7px;
    text-align: center; }
QProgressBar::chunk { background: rgba(30, 170, 155, 110); border-radius: 6px; }

QMenu { background: palette(window); border: 1px solid palette(mid); padding: 4px;
    menu-scrollable: 1; }
QMenu::item { padding: 4px 22px 4px 10px; border-radius: 5px; }
QMenu::item:selected { background: palette(highlight); color: palette(highlighted-text); }
QMenu::item:disabled { color: palette(dark); }
QMenu::separator { height: 1px; background: palette(midlight); margin: 4px 6px; }
QMenu::indicator { width: 11px; height: 11px; left: 5px; background: palette(base);
    border: 2px solid palette(dark); border-radius: 4px; }
QMenu::indicator:exclusive { border-radius: 7px; }
QMenu::indicator:checked { image: url("$tick"); background: palette(highlight);
    border-color: palette(highlight); }

QStatusBar, #strips { border-top: 1px solid palette(midlight); }
QStatusBar::item { border: none; }
""")


def control_styles(palette: QPalette) -> str:
    ink, on_highlight = palette.text().color(), palette.highlightedText().color()
    return _STYLES.substitute(
        scroll_bars=SCROLL_BARS,
        up=_mark("up", ink),
        down=_mark("down", ink),
        tick=_mark("tick", on_highlight),
    )


def _mark(name: str, colour: QColor) -> str:
    """A style sheet takes its pictures only from files, so each comes in two shades."""
    shade = "light" if colour.lightnessF() > 0.5 else "dark"
    return (RESOURCES / "marks" / f"{name}-{shade}.svg").as_posix()
