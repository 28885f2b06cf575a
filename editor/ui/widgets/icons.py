"""Material Design icons in the palette's colours."""

from functools import cache
from importlib.resources import files

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from editor.shapes.ink import DETAIL
from editor.shapes.silhouettes import glyph_path

_SIDE = 64
_BASELINE = 0.875  # as a share of the font's size
_ERROR_ICON = "alert-circle"


def icon(name: str) -> QIcon:
    role = QPalette.ColorRole.BrightText if name == _ERROR_ICON else QPalette.ColorRole.Text
    return coloured_icon(name, QApplication.palette().color(role).name())


def selectable_icon(name: str) -> QIcon:
    """For a row of a list, whose text changes colour when it is selected."""
    result, selected = QIcon(icon(name)), QApplication.palette().highlightedText().color()
    result.addPixmap(coloured_icon(name, selected.name()).pixmap(_SIDE), QIcon.Mode.Selected)
    return result


def untinted_icon(pixmap: QPixmap) -> QIcon:
    """For a picture in a list, which Qt would tint when it is selected."""
    result = QIcon(pixmap)
    result.addPixmap(pixmap, QIcon.Mode.Selected)
    return result


@cache
def coloured_icon(name: str, colour: str) -> QIcon:
    pixmap = QPixmap(_SIDE, _SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_SIDE / DETAIL, _SIDE / DETAIL)
        painter.translate(0, DETAIL * _BASELINE)
        painter.fillPath(glyph_path(f"mdi6.{name}"), QColor(colour))
    return QIcon(pixmap)


def set_icon(target: QAction | QAbstractButton | QLabel, name: str) -> None:
    """The name is kept, so that `recolour_icons` can draw it again."""
    target.setProperty("glyph", name)
    if isinstance(target, QLabel):
        target.setPixmap(icon(name).pixmap(target.size(), target.devicePixelRatio()))
    else:
        target.setIcon(icon(name))


def recolour_icons(window: QWidget) -> None:
    for child in window.findChildren(QObject):
        if isinstance(child, QAction | QAbstractButton | QLabel) and child.property("glyph"):
            set_icon(child, child.property("glyph"))


def application_icon() -> QIcon:
    return QIcon(str(files("editor.resources") / "icon.svg"))
