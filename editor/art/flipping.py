"""A picture's mirror image."""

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
    bitmap = art.bitmap and _flipped_bitmap(art.bitmap, left_right)
    return replace(art, figures=tuple(figures), bitmap=bitmap)


def _flipped_bitmap(asset: Asset, left_right: bool) -> Asset:
    from PIL import Image, ImageOps

    stored = BytesIO()
    with Image.open(BytesIO(asset.data)) as image:
        (ImageOps.mirror(image) if left_right else ImageOps.flip(image)).save(stored, image.format)
    return Asset(asset.media_type, stored.getvalue())
