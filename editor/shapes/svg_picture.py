"""An SVG file as pixels. Qt's own renderer is not used, because it ignores clip paths."""

import gzip
import zlib
from io import BytesIO
from xml.etree import ElementTree

from PySide6.QtGui import QImage

from editor.art.fonts import FALLBACK, FONT_NAMES, font_path

_MOST_UNZIPPED_BYTES = 50_000_000


def svg_image(data: bytes, is_zipped: bool, side: int) -> QImage:
    """With that many pixels along its longer side; null if the file is damaged."""
    from resvg_py import svg_to_bytes

    try:
        if is_zipped:
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(_MOST_UNZIPPED_BYTES)
        # Parsed and written again, because the renderer reads only UTF-8.
        svg = ElementTree.tostring(ElementTree.fromstring(data), encoding="unicode")
        png = svg_to_bytes(
            svg,
            width=side,
            height=side,
            dpi=96,
            font_files=[str(font_path(FALLBACK))],
            serif_family=FONT_NAMES[FALLBACK],  # for text in a font that the computer lacks
        )
    except (ValueError, SyntaxError, LookupError, OSError, EOFError, RecursionError, zlib.error):
        return QImage()
    return QImage.fromData(png)
