"""The page's pictures, each stored once and no larger than a screen needs."""

from dataclasses import replace
from functools import lru_cache
from io import BytesIO

from editor.art.figures import Art, Placed
from editor.art.svg_writing import art_elements, figure_element, number, placed_element
from editor.model.artwork import Asset

# Twenty photographs, or the twenty most detailed pictures, must leave the page under 300 KB.
_SMALL, _LARGE = 128, 640  # pixels
_QUALITY = 60


class Pictures:
    """Hands out markup that refers to a picture, and at the end the pictures themselves."""

    def __init__(self) -> None:
        self._names: dict[tuple[Art, int], str] = {}

    def small(self, art: Art, kind: str = "picture") -> str:
        box = f"0 0 {number(art.width)} {number(art.height)}"
        use = self._use(art, _SMALL)
        return f'<svg class="{kind}" viewBox="{box}" aria-hidden="true">{use}</svg>'

    def placed(self, placed: Placed) -> str:
        return placed_element(placed, self._use(placed.art, _LARGE))

    def definitions(self) -> str:
        return "".join(
            f'<g id="{name}">{_elements(art, side)}</g>'
            for (art, side), name in self._names.items()
        )

    def _use(self, art: Art, side: int) -> str:
        name = self._names.setdefault((art, side), f"art-{len(self._names)}")
        return f'<use href="#{name}"/>'


@lru_cache(maxsize=64)
def _elements(art: Art, side: int) -> str:
    if art.bitmap is None:
        places = 1 if side == _SMALL else 2
        return "".join(figure_element(figure, places) for figure in art.figures)
    from PIL import Image

    image = Image.open(BytesIO(art.bitmap.data)).convert("RGBA")
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    file = BytesIO()
    image.save(file, "WEBP", quality=_QUALITY, alpha_quality=_QUALITY)
    return art_elements(replace(art, bitmap=Asset("image/webp", file.getvalue())))
