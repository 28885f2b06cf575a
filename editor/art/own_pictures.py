"""The author's own pictures as art."""

import warnings
from functools import lru_cache
from io import BytesIO

from editor.art.figures import Art
from editor.model.artwork import Asset
from editor.model.errors import UserError
from editor.model.limits import MAX_PICTURE_PIXELS
from editor.model.translation import grouped, tr

WORD_PICTURE_SIDE = 400  # pixels: sharp in print at the 3 cm of a word's picture
_FLAT_COLOURS = 4096  # more than this is a photograph, which JPEG stores far smaller
_JPEG_QUALITY = 88


def asset_from(data: bytes, longest_side: int = WORD_PICTURE_SIDE) -> Asset:
    """A picture file's contents scaled down and upright, without its camera's notes."""
    from PIL import Image, ImageOps

    try:
        # Pillow only warns of a picture that is rather too large.
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            opened = Image.open(BytesIO(data))
        if opened.width * opened.height > MAX_PICTURE_PIXELS:
            raise Image.DecompressionBombError
        opened.draft(None, (longest_side, longest_side))
        image = ImageOps.exif_transpose(opened)
        if image.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
            image = image.convert("I").point(lambda level: level / 256)
        image = image.convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise UserError(
            tr(
                "The picture has more than {limit} pixels. Use a smaller copy.",
                limit=grouped(MAX_PICTURE_PIXELS),
            )
        ) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise UserError(tr("The picture could not be read. Use a PNG or JPEG file.")) from error
    image = image.crop(image.getbbox())  # clear margins would only make it look smaller
    image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    image.info.clear()
    stored, is_opaque = BytesIO(), image.getchannel("A").getextrema() == (255, 255)
    if is_opaque and image.getcolors(_FLAT_COLOURS) is None:
        image.convert("RGB").save(stored, "JPEG", quality=_JPEG_QUALITY)
        return Asset("image/jpeg", stored.getvalue())
    image.convert("RGB" if is_opaque else "RGBA").save(stored, "PNG")
    return Asset("image/png", stored.getvalue())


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
            tr("One of the puzzle's own pictures is damaged. Choose that picture again.")
        ) from error
