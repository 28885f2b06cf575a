"""Pictures as PNGs, which every word processor shows, and plain marks as Word's own shapes."""

from collections.abc import Iterable
from functools import partial
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter

from editor.art.figures import Art, Figure, Placed
from editor.art.paths import Contour
from editor.art.qt_painting import paint_placed
from editor.writers.png import png_bytes
from editor.writers.word_file.markup import Inline, safe
from editor.writers.word_file.package import WordPackage

_EMU = 12_700  # to the point
_PIXELS = 3.0  # to the point: 216 to the inch
_LEAST_PIXELS = 300  # along the longer side, so that a small picture can be enlarged
_OVERHANG = 0.015  # of the longer side: a thick line may pass the edge of a picture's box
_NO_MARGINS = 'distT="0" distB="0" distL="0" distR="0"'
_PICTURE = "http://schemas.openxmlformats.org/drawingml/2006/picture"
_SHAPE = "http://schemas.microsoft.com/office/word/2010/wordprocessingShape"


def inline(package: WordPackage, art: Art, width: float, height: float, about: str = "") -> Inline:
    """As large as fits. `about` is for a screen reader."""
    across, down = _padded(art)
    scale = min(width / across, height / down)
    number, size = package.drawing_number(), _size(across * scale, down * scale)
    graphic = _picture(package, Placed(art, 0, 0, scale), number, size)
    xml = (
        f'<wp:inline {_NO_MARGINS}><wp:extent {size}/><wp:effectExtent l="0" t="0" r="0" b="0"/>'
        f'<wp:docPr id="{number}" name="Picture {number}" descr="{safe(about)}"/>'
        f"{graphic}</wp:inline>"
    )
    return Inline(f"<w:r><w:drawing>{xml}</w:drawing></w:r>", down * scale)


def behind(package: WordPackage, placed: Placed, on_page: bool = False) -> str:
    """Measured from the top left of its paragraph, or from the margin and the page's top."""
    across, down = (side * placed.scale for side in _padded(placed.art))
    pad = (across - placed.art.width * placed.scale) / 2
    number, size = package.drawing_number(), _size(across, down)
    graphic = _picture(package, placed, number, size)
    return f"<w:r>{_anchor(number, placed.x - pad, placed.y - pad, size, graphic, on_page)}</w:r>"


def marks(
    package: WordPackage, figures: Iterable[Figure], x: float, y: float, width: float, height: float
) -> str:
    """One shape, the size of the whole box, for all the figures that share a pen and a fill."""
    by_pen: dict[Figure, list[Contour]] = {}
    for figure in figures:
        by_pen.setdefault(figure._replace(contours=()), []).extend(figure.contours)
    size, shapes = _size(width, height), []
    for pen, contours in by_pen.items():
        shape = _shape(pen, contours, width, height)
        # Lines go in front, where a tinted cell cannot hide them. A fill would hide its letter.
        shapes.append(_anchor(package.drawing_number(), x, y, size, shape, in_front=not pen.fill))
    return "".join(
        f'<w:r><mc:AlternateContent><mc:Choice Requires="wps">{shape}</mc:Choice>'
        "</mc:AlternateContent></w:r>"
        for shape in shapes
    )


def _emu(points: float) -> int:
    return round(points * _EMU)


def _size(width: float, height: float) -> str:
    return f'cx="{_emu(width)}" cy="{_emu(height)}"'


def _padded(art: Art) -> tuple[float, float]:
    pad = 2 * _OVERHANG * max(art.width, art.height)
    return art.width + pad, art.height + pad


def _anchor(
    number: int,
    x: float,
    y: float,
    size: str,
    graphic: str,
    on_page: bool = False,
    in_front: bool = False,
) -> str:
    down = "page" if on_page else "paragraph"
    return (
        f'<w:drawing><wp:anchor {_NO_MARGINS} simplePos="0" '
        f'relativeHeight="{number}" behindDoc="{int(not in_front)}" locked="0" '
        'layoutInCell="1" allowOverlap="1"><wp:simplePos x="0" y="0"/>'
        f'<wp:positionH relativeFrom="column"><wp:posOffset>{_emu(x)}</wp:posOffset>'
        "</wp:positionH>"
        f'<wp:positionV relativeFrom="{down}"><wp:posOffset>{_emu(y)}</wp:posOffset></wp:positionV>'
        f'<wp:extent {size}/><wp:effectExtent l="0" t="0" r="0" b="0"/><wp:wrapNone/>'
        f'<wp:docPr id="{number}" name="Drawing {number}"/>{graphic}</wp:anchor></w:drawing>'
    )


def _picture(package: WordPackage, placed: Placed, number: int, size: str) -> str:
    pixels = max(ceil(max(_padded(placed.art)) * placed.scale * _PIXELS), _LEAST_PIXELS)
    wanted = (placed.art, pixels, placed.opacity)
    name = package.picture_id(wanted, partial(_png, *wanted))
    return (
        f'<a:graphic><a:graphicData uri="{_PICTURE}"><pic:pic>'
        f'<pic:nvPicPr><pic:cNvPr id="{number}" name="{name}.png"/><pic:cNvPicPr/></pic:nvPicPr>'
        f'<pic:blipFill><a:blip r:embed="{name}"/><a:stretch><a:fillRect/></a:stretch>'
        "</pic:blipFill>"
        f'<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm>'
        '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>'
        "</pic:pic></a:graphicData></a:graphic>"
    )


def _png(art: Art, pixels: int, opacity: float) -> bytes:
    across, down = _padded(art)
    scale = pixels / max(across, down)
    width, height = round(across * scale), round(down * scale)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        pad = (across - art.width) / 2 * scale
        paint_placed(painter, Placed(art, pad, pad, scale))
        # Faded as a whole, so that the lines which a drawing covers stay covered.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.fillRect(image.rect(), QColor.fromRgbF(0, 0, 0, opacity))
    return png_bytes(image)


def _shape(pen: Figure, contours: list[Contour], width: float, height: float) -> str:
    box = f'w="{_emu(width)}" h="{_emu(height)}"'
    paths = "".join(f"<a:path {box}>{_steps(contour)}</a:path>" for contour in contours)
    return (
        f'<a:graphic><a:graphicData uri="{_SHAPE}"><wps:wsp><wps:cNvSpPr/><wps:spPr>'
        f'<a:xfrm><a:off x="0" y="0"/><a:ext {_size(width, height)}/></a:xfrm>'
        '<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/>'
        f"<a:pathLst>{paths}</a:pathLst></a:custGeom>{_fill(pen.fill)}"
        f'<a:ln w="{_emu(pen.line)}">{_fill(pen.colour if pen.line else None)}<a:round/></a:ln>'
        "</wps:spPr><wps:bodyPr/></wps:wsp></a:graphicData></a:graphic>"
    )


def _fill(colour: str | None) -> str:
    return (
        f'<a:solidFill><a:srgbClr val="{colour[1:]}"/></a:solidFill>' if colour else "<a:noFill/>"
    )


def _steps(contour: Contour) -> str:
    steps = []
    for index, step in enumerate(contour):
        verb = "moveTo" if index == 0 else "lnTo" if len(step) == 1 else "cubicBezTo"
        points = "".join(f'<a:pt x="{_emu(x)}" y="{_emu(y)}"/>' for x, y in step)
        steps.append(f"<a:{verb}>{points}</a:{verb}>")
    return "".join(steps) + ("<a:close/>" if contour[0] == contour[-1] else "")
