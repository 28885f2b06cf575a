"""Reading a picture, and tracing a shape from it."""

from dataclasses import dataclass
from math import ceil
from pathlib import Path

from PySide6.QtCore import QFile, QIODevice, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from editor.model.errors import UserError
from editor.model.limits import MAX_PICTURE_PIXELS
from editor.model.mask import Stencil
from editor.model.phrases import quoted
from editor.model.translation import grouped, tr
from editor.shapes.ink import DETAIL, Ink
from editor.shapes.raster import dark_ink, ink_image
from editor.shapes.svg_picture import svg_image
from editor.shapes.tones import SIDE, tones

_READ_SIDE = 2 * SIDE
_BREAK = SIDE // 30  # the widest break in an outline that filling bridges, in pixels
_DUST = SIDE // 40  # a subject no larger than this is a mark on a blank page
_SPECK = 0.01  # of the largest part
_MIN_SIZES = range(10, 31)
# How phones' photographs begin, after four bytes of length, whatever their files are called.
_PHOTO_BRANDS = {
    **dict.fromkeys((b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypmif1", b"ftypmsf1"), "HEIC"),
    **dict.fromkeys((b"ftypavif", b"ftypavis"), "AVIF"),
}


@dataclass(frozen=True)
class Tracing:
    """How to tell a picture's subject from its background."""

    threshold: int  # 0 to 255; a higher one takes in more of what is close to the background
    invert: bool = False  # the background becomes the shape
    fill_inside: bool = False


def read_picture(path: Path) -> QImage:
    file = QFile(str(path))
    if not file.open(QIODevice.OpenModeFlag.ReadOnly):
        raise UserError(
            tr(
                "{name} could not be opened: {reason}. "
                "Check its name and folder, and that you may read it.",
                name=quoted(path.name),
                reason=file.errorString(),
            )
        )
    try:
        return _read(file, quoted(path.name))
    finally:
        file.close()


def suggested_tracing(image: QImage) -> Tracing:
    """The subject is whatever differs from the background, be it darker or lighter."""
    _check(image)
    grey = tones(image)
    ink = dark_ink(grey.image, grey.threshold).without_specks(_SPECK)
    return Tracing(grey.threshold, fill_inside=ink.filled(_BREAK).area > 2 * ink.area)


def picture_stencil(image: QImage, tracing: Tracing, name: str = "") -> Stencil:
    ink = _subject(image, tracing).cropped().scaled(DETAIL)
    return ink.stencil(name, _min_size(ink))


def cut_out(image: QImage, tracing: Tracing) -> QImage:
    """The subject in its own colours, with everything round it made clear."""
    part = image.copy(tones(image).part.toRect())
    part.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
    part.setDevicePixelRatio(1)
    keep = ink_image(_subject(image, tracing).filled(0))
    with QPainter(part) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.drawImage(part.rect(), keep)
    return part


def _subject(image: QImage, tracing: Tracing) -> Ink:
    _check(image)
    ink = dark_ink(tones(image).image, tracing.threshold)
    if tracing.invert and ink.area:
        ink = ink.inverted()
    if tracing.fill_inside:
        ink = ink.without_specks(_SPECK).filled(_BREAK)  # or dust near the line would join it
    ink = ink.without_specks(_SPECK)
    if not ink.area or max(ink.box[2:]) <= _DUST:
        raise UserError(
            tr(
                "The picture looks blank: nothing stands out from its background. "
                "Try another threshold, or a picture with a bold shape on a plain background."
            )
        )
    return ink


def _read(device: QIODevice, name: str) -> QImage:
    QImageReader.setAllocationLimit(MAX_PICTURE_PIXELS * 8 // 2**20 + 1)  # 16 bits a channel
    reader = QImageReader(device)
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if not reader.canRead():
        raise UserError(_why_unreadable(device, name))
    kind = bytes(reader.format().data())
    if kind in (b"svg", b"svgz"):
        image = svg_image(_all_of(device), kind == b"svgz", _READ_SIDE)
    else:
        image = _scaled_down(reader, name, is_vector=kind == b"pdf")
    if image.isNull() or (kind == b"jpeg" and _is_cut_short(device)):
        raise UserError(
            tr(
                "{name} could not be read: the picture seems to be damaged. "
                "Save or download it again, or choose another.",
                name=name,
            )
        )
    return image


def _why_unreadable(device: QIODevice, name: str) -> str:
    device.seek(0)
    if kind := _PHOTO_BRANDS.get(bytes(device.read(12).data())[4:]):
        return tr(
            "{name} is a picture in the {kind} format, which cannot be read here. Open it in "
            "Photos or Preview, save a copy as a JPEG, and use that.",
            name=name,
            kind=kind,
        )
    return tr("{name} is not a picture that can be read. Use a PNG, JPEG or SVG file.", name=name)


def _scaled_down(reader: QImageReader, name: str, is_vector: bool) -> QImage:
    size = reader.size()
    if not is_vector:
        _check_limit(size, name)
    if not size.isEmpty() and (is_vector or max(size.width(), size.height()) > _READ_SIDE):
        scaled = size.scaled(_READ_SIDE, _READ_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(scaled.expandedTo(QSize(1, 1)))
    return reader.read()


def _all_of(device: QIODevice) -> bytes:
    device.seek(0)
    return bytes(device.readAll().data())


def _is_cut_short(jpeg: QIODevice) -> bool:
    """Whether it starts more images than it ends. Qt would paint the missing part grey."""
    data = _all_of(jpeg)
    return data.count(b"\xff\xd8\xff") > data.count(b"\xff\xd9")


def _check(image: QImage) -> None:
    """A pasted picture has not been through the reader."""
    if image.isNull():
        raise UserError(tr("There is no picture to trace. Open, drop or paste one."))
    _check_limit(image.size(), tr("The picture"))


def _check_limit(size: QSize, name: str) -> None:
    if size.width() * size.height() > MAX_PICTURE_PIXELS:
        raise UserError(
            tr(
                "{name} is {width} × {height} pixels, over the limit of "
                "{limit} megapixels. Use a smaller copy of the picture.",
                name=name,
                width=grouped(size.width()),
                height=grouped(size.height()),
                limit=MAX_PICTURE_PIXELS // 1_000_000,
            )
        )


def _min_size(ink: Ink) -> int:
    """The size at which the shape's limbs are about three cells thick, within reason."""
    return min(max(ceil(3 * DETAIL / ink.thickness), _MIN_SIZES[0]), _MIN_SIZES[-1])
