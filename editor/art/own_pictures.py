"""The author's own pictures as art."""

from functools import lru_cache
from io import BytesIO

from editor.art.figures import Art
from editor.model.artwork import Asset
from editor.model.errors import UserError


@lru_cache(maxsize=256)
def own_art(asset: Asset, colour: bool = True) -> Art:
    from PIL import Image

    try:
        with Image.open(BytesIO(asset.data), formats=["PNG", "JPEG"]) as image:
            image.load()
            if colour:
                return Art(*image.size, bitmap=asset)
            grey = BytesIO()
            image.convert("LA").save(grey, "PNG")
            return Art(*image.size, bitmap=Asset("image/png", grey.getvalue()))
    except (OSError, Image.DecompressionBombError) as error:
        raise UserError(
            "One of the puzzle's own pictures is damaged. Choose that picture again."
        ) from error
