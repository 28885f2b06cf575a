"""A picture's mirror images."""

from dataclasses import replace
from functools import lru_cache
from io import BytesIO

from editor.art.figures import Art
from editor.art.paths import Point, mapped
from editor.model.artwork import Asset


@lru_cache(maxsize=16)
def flipped(art: Art, left_right: bool) -> Art:
    """Left to right, or else top to bottom."""

    def mirrored(point: Point) -> Point:
        x, y = point
        return (art.width - x, y) if left_right else (x, art.height - y)

    figures = (
        figure._replace(contours=tuple(mapped(each, mirrored) for each in figure.contours))
        for figure in art.figures
    )
    way = "FLIP_LEFT_RIGHT" if left_right else "FLIP_TOP_BOTTOM"
    bitmap = art.bitmap and _mirrored_bitmap(art.bitmap, way)
    return replace(art, figures=tuple(figures), bitmap=bitmap)


@lru_cache(maxsize=16)
def transposed(art: Art) -> Art:
    """With x and y swapped. A flip then makes it a quarter turn."""
    figures = (
        figure._replace(contours=tuple(mapped(c, lambda p: (p[1], p[0])) for c in figure.contours))
        for figure in art.figures
    )
    bitmap = art.bitmap and _mirrored_bitmap(art.bitmap, "TRANSPOSE")
    return replace(art, width=art.height, height=art.width, figures=tuple(figures), bitmap=bitmap)


def _mirrored_bitmap(asset: Asset, way: str) -> Asset:
    from PIL import Image

    stored = BytesIO()
    with Image.open(BytesIO(asset.data)) as image:
        image.transpose(Image.Transpose[way]).save(stored, image.format)
    return Asset(asset.media_type, stored.getvalue())
