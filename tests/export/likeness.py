"""Comparing pages by how they look."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageFilter, ImageQt

from editor.art.own_pictures import asset_from
from editor.edits.pictures import with_pictures
from editor.model.artwork import Artwork
from editor.model.sheet import Sheet
from tests.builders import at, drawn


def illustrated(**options):
    """A sheet with every kind of ink: a drawn title, a border, pictures and bitmaps."""
    file = BytesIO()
    Image.radial_gradient("L").save(file, "PNG")
    bitmap = asset_from(file.getvalue())
    sheet = Sheet(style="meadow", pictures=True, paper="a4", logo=bitmap, **options)
    entries = at("cow", 0, 0, "E"), at("horse", 1, 0, "E"), at("sheep", 0, 5, "S")
    rows = "COWLMS HORSEH BLMRDE NVLBNE DRMVLP LBNDRM"
    faint = Artwork(0, 0, 6, 6, clip_art=bitmap)
    return with_pictures(drawn(rows, *entries, title="Farm", sheet=sheet, artwork=faint))


def pixels(picture):
    """Of a QImage or a PNG file's bytes."""
    if not isinstance(picture, bytes):
        return np.asarray(ImageQt.fromqimage(picture).convert("RGB"))
    return np.asarray(Image.open(BytesIO(picture)).convert("RGB"))


def difference(one, other):
    """The share of the page that is clearly another colour, beyond how edges are smoothed."""
    size = one.shape[1::-1]
    first, second = (
        np.asarray(Image.fromarray(each).resize(size).filter(ImageFilter.BoxBlur(2)), dtype=int)
        for each in (one, other)
    )
    return (abs(first - second).max(axis=2) > 64).mean()
