"""From Qt's outlines and images to ink."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from editor.shapes.ink import DETAIL, Ink


def greys(image: QImage) -> list[bytes]:
    """Row by row, from 0 for black to 255 for white."""
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    data, stride = bytes(grey.constBits()), grey.bytesPerLine()
    return [data[start : start + grey.width()] for start in range(0, len(data), stride)]


def dark_ink(image: QImage, threshold: int = 128) -> Ink:
    """The pixels that are darker than the threshold."""
    digits = b"1" * threshold + b"0" * (256 - threshold)
    return Ink(image.width(), tuple(int(row.translate(digits)[::-1], 2) for row in greys(image)))


def ink_image(ink: Ink) -> QImage:
    """Opaque where there is ink, and clear elsewhere."""
    stride = ink.width // 8 + 1
    data = b"".join(line.to_bytes(stride, "little") for line in ink.lines)
    image = QImage(data, ink.width, len(ink.lines), stride, QImage.Format.Format_MonoLSB)
    image.setColorTable([0x00000000, 0xFF000000])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def paper(width: float, height: float) -> QImage:
    image = QImage(max(round(width), 1), max(round(height), 1), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    return image


def path_ink(path: QPainterPath) -> Ink:
    box = path.boundingRect()
    scale = DETAIL / max(box.width(), box.height())
    image = paper(box.width() * scale, box.height() * scale)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(image.width() / box.width(), image.height() / box.height())
        painter.translate(-box.topLeft())
        painter.fillPath(path, Qt.GlobalColor.black)
    return dark_ink(image)
