import gzip
import random
import struct
import zlib
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QImageWriter,
    QPainter,
    QPen,
    QRadialGradient,
)

from editor.model.errors import UserError
from editor.model.mask import Mask
from editor.shapes.picture import (
    Tracing,
    cut_out,
    picture_stencil,
    read_picture,
    suggested_tracing,
)
from editor.shapes.stencil_to_mask import fit
from tests.builders import mask_of
from tests.shapes.measures import is_left_right_symmetric, likeness, pieces_and_holes

pytestmark = pytest.mark.usefixtures("qapp")
# The image decoders log their own complaints about damaged files.
decoders_complain = pytest.mark.qt_log_ignore(".*", extend=True)

BOOT = [(0, 0), (2, 0), (2, 3), (5, 3), (5, 5), (0, 5)]
BOOT_CELLS = mask_of("####...... " * 6 + "########## " * 4)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}><path d="M1 1H3V4H6V6H1Z"/></svg>'


def blank(colour, width=800, height=600):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    return image


def boot(background, fill, pen=Qt.PenStyle.NoPen, unit=80, size=(800, 600)):
    image = blank(background, *size)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen)
        painter.setBrush(QColor(fill))
        painter.translate((size[0] - 5 * unit) / 2, (size[1] - 5 * unit) / 2)
        painter.drawPolygon([QPointF(x * unit, y * unit) for x, y in BOOT])
    return image


def photographed(image):
    """With dust, grain, and light that falls off to less than half in one corner."""
    rng = random.Random(1)
    light = QRadialGradient(200, 150, 760)
    light.setStops([(0, QColor("#fff4e0")), (0.4, QColor("#ddd4c4")), (1, QColor("#706858"))])
    noise = rng.randbytes(400 * 300).translate(bytes(230 + n % 26 for n in range(256)))
    with QPainter(image) as painter:
        for _ in range(40):
            painter.fillRect(rng.randrange(800), rng.randrange(600), 4, 4, QColor("#333"))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.fillRect(image.rect(), light)
        painter.drawImage(image.rect(), QImage(noise, 400, 300, QImage.Format.Format_Grayscale8))
    return picture_from_bytes(encoded(image, b"jpeg"))


def broken_outline():
    image = boot("white", "white", QPen(QColor("black"), 3))
    with QPainter(image) as painter:
        painter.fillRect(190, 300, 20, 14, QColor("white"))
    return image


def screenshot():
    image = blank("transparent", 900, 700)
    with QPainter(image) as painter:
        painter.drawImage(50, 50, boot("#c0d0ff", "black"))
    return image


def picture_from_bytes(data):
    with TemporaryDirectory() as folder:
        path = Path(folder, "picture")
        path.write_bytes(data)
        return read_picture(path)


def encoded(image, kind=b"png"):
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind)
    assert writer.write(image)
    return buffer.data().data()


def traced(image, side=10, **changes):
    return fit(picture_stencil(image, replace(suggested_tracing(image), **changes)), side, side)


PICTURES = {
    "black on transparent": lambda: boot("transparent", "black"),
    "white on transparent": lambda: boot("transparent", "white"),
    "outline on transparent": lambda: boot("transparent", "transparent", QPen(QColor("red"), 4)),
    "dark on white": lambda: boot("white", "navy"),
    "yellow on white": lambda: boot("white", "yellow"),
    "pale grey on white": lambda: boot("white", "#e4e4e4"),
    "light on dark": lambda: boot("#102030", "#f0f0d0"),
    "red on equally bright green": lambda: boot("#008000", "#e00000"),
    "cropped to its edges": lambda: boot("white", "black", size=(400, 400)),
    "small on a large page": lambda: boot("white", "black", unit=20),
    "tiny icon": lambda: boot("transparent", "black", unit=2, size=(16, 16)),
    "hairline": lambda: boot("white", "white", QPen(QColor("black"), 1), 300, (3000, 2000)),
    "outline with a break": broken_outline,
    "screenshot with a clear margin": screenshot,
    "photo": lambda: photographed(boot("white", "#404060")),
    "photo of a pencil line": lambda: photographed(boot("white", "white", QPen(QColor("#666"), 4))),
}


@pytest.mark.parametrize("kind", PICTURES)
def test_the_suggested_tracing_finds_the_subject(kind):
    assert likeness(traced(PICTURES[kind]()), BOOT_CELLS) > 0.95


def test_a_bold_ring_keeps_its_hole_unless_asked_and_comes_out_symmetric():
    image = blank("white")
    with QPainter(image) as painter:
        painter.setPen(QPen(QColor("black"), 110))
        painter.drawEllipse(QRectF(133.3, 101, 377, 377))
    assert pieces_and_holes(traced(image, 15)) == (1, 1)
    assert pieces_and_holes(traced(image, 15, fill_inside=True)) == (1, 0)
    assert all(is_left_right_symmetric(traced(image, side)) for side in range(10, 30))


def test_a_plain_rectangle_on_transparent_is_itself_the_shape():
    image = blank("transparent")
    with QPainter(image) as painter:
        painter.fillRect(100, 100, 400, 200, QColor("white"))
    assert traced(image, 4) == mask_of(".... #### #### ....")


def test_inverting_takes_the_background():
    assert pieces_and_holes(traced(boot("white", "black"), 20, invert=True)) == (1, 1)


def test_a_higher_threshold_takes_in_paler_parts():
    image = boot("white", "black")
    with QPainter(image) as painter:
        painter.fillRect(360, 100, 240, 240, QColor("#aaa"))
    assert traced(image, threshold=100) == BOOT_CELLS
    assert traced(image, threshold=220) == Mask.full(10, 10)


def test_a_spindly_picture_needs_a_larger_grid():
    image = boot("white", "white", QPen(QColor("black"), 20))
    solid, outline = (picture_stencil(image, Tracing(128, fill_inside=f)) for f in (True, False))
    assert solid.min_size <= 15 < outline.min_size


@pytest.mark.parametrize("invert", [False, True])
@pytest.mark.parametrize("colour", ["white", "black", "transparent"])
def test_a_blank_picture_is_refused(colour, invert):
    with pytest.raises(UserError, match="blank"):
        traced(blank(colour), invert=invert)


def test_an_empty_clipboard_is_refused():
    with pytest.raises(UserError, match="no picture"):
        suggested_tracing(QImage())


@pytest.mark.parametrize("kind", [b"png", b"jpeg", b"bmp"])
def test_a_file_is_read_by_its_content_and_scaled_down(tmp_path, kind):
    path = tmp_path / "böot.svg"
    path.write_bytes(encoded(boot("white", "black", unit=160, size=(1600, 1200)), kind))
    image = read_picture(path)
    assert image.width() < 1000
    assert traced(image) == BOOT_CELLS


@pytest.mark.parametrize(
    "size", ['viewBox="0 0 7 7"', 'width="90000" height="90000" viewBox="0 0 7 7"', ""]
)
def test_an_svg_is_drawn_sharply_whatever_size_it_claims(size):
    assert traced(picture_from_bytes(SVG.format(size).encode())) == BOOT_CELLS


def test_a_phone_photo_is_turned_upright():
    plain = encoded(boot("white", "black"), b"jpeg")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    image = picture_from_bytes(
        plain[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + plain[2:]
    )
    assert image.height() > image.width()
    assert traced(image).open == {(col, 9 - row) for row, col in BOOT_CELLS.open}


def test_the_limit_is_refused_from_the_header_alone():
    png = encoded(blank("white", 8, 8))
    header = b"IHDR" + struct.pack(">II", 10_000, 5_001) + png[24:29]
    with pytest.raises(UserError, match=r"10,000 × 5,001.*50 megapixels"):
        picture_from_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])


def test_the_limit_holds_for_a_pasted_picture():
    with pytest.raises(UserError, match="50 megapixels"):
        suggested_tracing(QImage(10_000, 5_001, QImage.Format.Format_Mono))


@decoders_complain
def test_unreadable_files_are_named_with_the_cause(tmp_path):
    (tmp_path / "folder.png").mkdir()
    (tmp_path / "empty.png").touch()
    (tmp_path / "words.png").write_bytes(b"cat\ndog\n")
    (tmp_path / "half.png").write_bytes(encoded(boot("white", "black"))[:600])
    (tmp_path / "cut.png").write_bytes(encoded(boot("white", "black"), b"jpeg")[:4000])
    causes = {
        "cut": "damaged",
        "missing": "opened",
        "folder": "opened",
        "empty": "not a picture",
        "words": "not a picture",
        "half": "damaged",
    }
    for name, cause in causes.items():
        with pytest.raises(UserError, match=f"“{name}.png”.*{cause}"):
            read_picture(tmp_path / f"{name}.png")


@decoders_complain
@given(st.sampled_from([b"png", b"jpeg", b"bmp", b"svg"]), st.randoms(use_true_random=False))
def test_a_corrupted_picture_gives_a_shape_or_a_refusal(kind, rng):
    small = boot("white", "black", unit=4, size=(30, 30))
    data = bytearray(SVG.format("").encode() if kind == b"svg" else encoded(small, kind))
    for _ in range(rng.randint(1, 3)):
        data[rng.randrange(len(data))] = rng.randrange(256)
    try:
        outcome = traced(picture_from_bytes(bytes(data))).open
    except UserError as error:
        outcome = "picture" in str(error)
    assert outcome


@pytest.mark.parametrize(
    "saved", [str.encode, lambda svg: gzip.compress(svg.encode())], ids=["svg", "svgz"]
)
def test_an_svgs_clip_path_is_respected(saved):
    svg = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 7 7">
        <clipPath id="boot"><path d="M1 1H3V4H6V6H1Z"/></clipPath>
        <g clip-path="url(#boot)"><circle cx="3.5" cy="3.5" r="9" fill="red"/></g></svg>"""
    assert traced(picture_from_bytes(saved(svg))) == BOOT_CELLS


def test_an_svg_may_be_in_an_old_encoding():
    svg = '<?xml version="1.0" encoding="ISO-8859-1"?>' + SVG.format('id="château"')
    assert traced(picture_from_bytes(svg.encode("latin-1"))) == BOOT_CELLS


def test_a_cut_out_keeps_the_subjects_colour_and_loses_its_background():
    image = boot("#d0d8e0", "red")
    subject = cut_out(image, suggested_tracing(image))
    assert subject.pixelColor(260, 300) == QColor("red")
    assert subject.pixelColor(500, 150).alpha() == 0
