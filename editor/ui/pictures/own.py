"""The author's own pictures, from a file, the clipboard or a drop."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QImage, QImageWriter

from editor.art.own_pictures import WORD_PICTURE_SIDE, asset_from
from editor.model.artwork import Asset
from editor.model.errors import UserError
from editor.model.translation import tr
from editor.shapes import PICTURE_SUFFIXES
from editor.shapes.picture import read_picture
from editor.ui.widgets.pasted import holds_words


def asset_from_image(image: QImage, longest_side: int = WORD_PICTURE_SIDE) -> Asset:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    writer.setCompression(0)  # it is read again at once
    writer.write(image)
    return asset_from(bytes(buffer.data().data()), longest_side)


def asset_from_file(path: Path, longest_side: int = WORD_PICTURE_SIDE) -> Asset:
    return asset_from_image(read_picture(path), longest_side)


def holds_picture(data: QMimeData) -> bool:
    return bool(_picture_files(data)) or (data.hasImage() and not holds_words(data))


def asset_from_mime(data: QMimeData) -> Asset:
    if not holds_picture(data):
        raise UserError(tr("There is no picture to paste. Copy one first, or open its file."))
    paths = _picture_files(data)
    return asset_from_file(paths[0]) if paths else asset_from_image(QImage(data.imageData()))


def _picture_files(data: QMimeData) -> list[Path]:
    paths = (Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile())
    return [path for path in paths if path.suffix.lower() in PICTURE_SUFFIXES]
