"""A word's picture as a small tile."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap

from editor.art.figures import fitted
from editor.art.pictures import is_known, picture_art
from editor.art.qt_painting import paint_placed
from editor.model.artwork import Asset
from editor.model.errors import UserError
from editor.model.phrases import quoted
from editor.model.puzzle import Entry
from editor.model.translation import tr
from editor.ui.widgets.icons import untinted_icon

_SIDE = 128
_CORNER = 16
_FAINT = QColor("#8a8a8a")  # shows on a light window and on a dark one


@lru_cache(maxsize=512)
def thumbnail(picture: str | Asset | None) -> QIcon:
    """On white, as black lines would vanish in a dark window. No picture is an empty frame."""
    pixmap = QPixmap(_SIDE, _SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if picture and is_known(picture):
            _paint_picture(painter, picture)
        else:
            _paint_frame(painter, "+")
    return untinted_icon(pixmap)


def described(entry: Entry) -> str:
    word = quoted(entry.text, 30)
    if not is_known(entry.picture):
        return tr("{word} has no picture. Click to choose one.", word=word)
    if isinstance(entry.picture, Asset):
        return tr("Picture for {word}: your own. Click to change it.", word=word)
    return tr("Picture for {word}: {name}. Click to change it.", word=word, name=entry.picture)


def _paint_picture(painter: QPainter, picture: str | Asset) -> None:
    try:
        art = picture_art(picture)
    except UserError:  # a damaged picture: the preview and the export say so in words
        _paint_frame(painter, "!")
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(Qt.GlobalColor.white)
    painter.drawRoundedRect(0, 0, _SIDE, _SIDE, _CORNER, _CORNER)
    paint_placed(painter, fitted(art, 2, 2, _SIDE - 4, _SIDE - 4))


def _paint_frame(painter: QPainter, sign: str) -> None:
    frame = QRectF(12, 12, _SIDE - 24, _SIDE - 24)
    painter.setPen(QPen(_FAINT, 5, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(frame, _CORNER, _CORNER)
    font = painter.font()
    font.setPixelSize(_SIDE * 2 // 3)
    painter.setFont(font)
    painter.drawText(frame, Qt.AlignmentFlag.AlignCenter, sign)
