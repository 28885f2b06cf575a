"""Material Design icons in the palette's colours."""

from functools import cache

from PySide6.QtCore import QMarginsF, QObject, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QPalette, QPen, QPixmap
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from editor.model.resources import RESOURCES
from editor.shapes.ink import DETAIL
from editor.shapes.silhouettes import glyph_path

_SIDE = 64
_BASELINE = 0.875  # as a share of the font's size
_ERROR_ICON = "alert-circle"


def icon(name: str, role: QPalette.ColorRole | None = None) -> QIcon:
    usual = QPalette.ColorRole.BrightText if name == _ERROR_ICON else QPalette.ColorRole.Text
    return coloured_icon(name, QApplication.palette().color(role or usual).name())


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
        _paint_glyph(painter, name, colour, QRectF(pixmap.rect()))
    result = QIcon(pixmap)
    faded = QPixmap(_SIDE, _SIDE)  # Qt's own greying is lost on a dark background
    faded.fill(Qt.GlobalColor.transparent)
    with QPainter(faded) as painter:
        painter.setOpacity(0.35)
        painter.drawPixmap(0, 0, pixmap)
    result.addPixmap(faded, QIcon.Mode.Disabled)
    return result


def badge_icon(name: str, colour: str) -> QIcon:
    """White on a coloured disc, with a dark outline like the pictures on a sheet."""
    pixmap = QPixmap(2 * _SIDE, 2 * _SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    whole, side = QRectF(pixmap.rect()), pixmap.width()
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colour).darker(190), side / 26))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(whole - QMarginsF(1, 1, 1, 1) * (side / 26))
        _paint_glyph(painter, name, "white", whole - QMarginsF(1, 1, 1, 1) * (side / 4.6))
    return QIcon(pixmap)


def _paint_glyph(painter: QPainter, name: str, colour: str, square: QRectF) -> None:
    painter.translate(square.topLeft())
    painter.scale(square.width() / DETAIL, square.height() / DETAIL)
    painter.translate(0, DETAIL * _BASELINE)
    painter.fillPath(glyph_path(f"mdi6.{name}"), QColor(colour))


def set_icon(target: QAction | QAbstractButton | QLabel, name: str) -> None:
    """The name is kept, so that `recolour_icons` can draw it again."""
    target.setProperty("glyph", name)
    drawn = icon(name, target.property("glyph_role"))
    if isinstance(target, QLabel):
        target.setPixmap(drawn.pixmap(target.size(), target.devicePixelRatio()))
    else:
        target.setIcon(drawn)


def draw_icon(command: QAction, role: QPalette.ColorRole | None = None) -> None:
    """The one that it names, if any. `role` is for one that lies on a colour of its own."""
    if role:
        command.setProperty("glyph_role", role)
    if name := command.property("glyph"):
        set_icon(command, name)


def recolour_icons(window: QWidget) -> None:
    for child in window.findChildren(QObject):
        if isinstance(child, QAction | QAbstractButton | QLabel) and child.property("glyph"):
            set_icon(child, child.property("glyph"))


def application_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icon.svg"))
