"""Any picture as a small grey one in which the background is white and the subject darker."""

from dataclasses import dataclass, field
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from editor.shapes.backdrop import backdrop
from editor.shapes.ink import DETAIL
from editor.shapes.raster import dark_ink, greys, paper

SIDE = 2 * DETAIL  # the subject seldom fills the picture

_CUT_OUT_THRESHOLD = 192  # half-way from the palest opaque pixel to a transparent one
_FRAME = 2  # pixels left off each edge, where scans and screenshots often have a line
_FAINTEST, _CLEAR = 10, 40  # differences from a clean background: barely and plainly a mark


@dataclass(frozen=True)
class Tones:
    """A picture in greys, ready to be traced."""

    image: QImage
    threshold: int  # that best parts the subject from the background
    part: QRectF  # of the original picture that it shows


@dataclass(frozen=True)
class _KeyedImage:
    """An image that a cache can tell from others without comparing pixels."""

    key: int
    image: QImage = field(compare=False)


def tones(image: QImage) -> Tones:
    """Remembers the last picture, since a slider asks about it again and again."""
    return _tones(_KeyedImage(image.cacheKey(), image))


@lru_cache(maxsize=1)
def _tones(source: _KeyedImage) -> Tones:
    size = source.image.size().scaled(SIDE, SIDE, Qt.AspectRatioMode.KeepAspectRatio)
    small = source.image.scaled(
        max(size.width(), 1), max(size.height(), 1), mode=Qt.TransformationMode.SmoothTransformation
    ).convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    small.setDevicePixelRatio(1)

    dimmed = small.copy()
    with QPainter(dimmed) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(dimmed.rect(), QColor(0, 0, 0, 128))
    cut_out = _on_white(dimmed)
    opaque = dark_ink(cut_out, _CUT_OUT_THRESHOLD)
    is_rectangle = opaque.area and opaque.cropped().inverted().area < 0.03 * opaque.area
    if is_rectangle and min(opaque.box[2:]) > 2 * _FRAME:
        # An opaque rectangle is a background, not the subject, unless nothing is drawn on it.
        inside = QRect(*opaque.box).adjusted(_FRAME, _FRAME, -_FRAME, -_FRAME)
        contrast = _contrast(_on_white(small.copy(inside)))
        threshold = _threshold(greys(contrast))
        if not opaque.inverted().area or dark_ink(contrast, threshold).area:
            across = source.image.width() / small.width()
            back = QTransform.fromScale(across, source.image.height() / small.height())
            return Tones(contrast, threshold, back.mapRect(QRectF(inside)))
    return Tones(cut_out, _CUT_OUT_THRESHOLD, QRectF(source.image.rect()))


def _on_white(image: QImage) -> QImage:
    flat = paper(image.width(), image.height())
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, image)
    return flat


def _contrast(image: QImage) -> QImage:
    """By the colour channel that differs most from the backdrop, so that yellow counts too."""
    difference = backdrop(image)
    with QPainter(difference) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, image)
    difference.convertTo(QImage.Format.Format_RGBX8888)
    data = bytes(difference.constBits())
    levels = bytes(map(max, data[0::4], data[1::4], data[2::4]))
    width, height = image.width(), image.height()
    grey = QImage(levels, width, height, width, QImage.Format.Format_Grayscale8).copy()
    grey.invertPixels()
    return grey


def _threshold(rows: list[bytes]) -> int:
    """Clear of the background's grain, and low enough to catch a faint pencil line."""
    edge = sorted(rows[0] + rows[-1] + bytes(row[end] for row in rows for end in (0, -1)))
    grain = 255 - edge[len(edge) * 2 // 3]
    strongest = 255 - min(map(min, rows))
    least = max(min(strongest // 3, _CLEAR + 3 * grain), _FAINTEST + 3 * grain)
    return max(255 - least, 1)
