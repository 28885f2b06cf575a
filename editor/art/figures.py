"""What every picture is made of, whether it goes to a page, the screen or a web page."""

from dataclasses import dataclass
from typing import NamedTuple

from editor.art.paths import Contour
from editor.model.artwork import Asset

BLACK, WHITE = "#000000", "#ffffff"


class Figure(NamedTuple):
    """Lines and curves, drawn with a round pen, filled, or both."""

    contours: tuple[Contour, ...]
    line: float = 0.0  # the pen's width; 0 for no outline
    colour: str = BLACK
    fill: str | None = None
    dash: float = 0.0
    even_odd: bool = False  # the fill rule: a contour inside another is a hole


@dataclass(frozen=True, eq=False)
class Art:
    """A whole picture in a box of its own units: figures, or a PNG or JPEG that fills the box.

    Writers store each one once, by identity, so whatever makes one should cache it.
    """

    width: float
    height: float
    figures: tuple[Figure, ...] = ()
    bitmap: Asset | None = None
    credit: str = ""  # owed on every page that shows it


class Placed(NamedTuple):
    """A picture with its top left corner at x and y."""

    art: Art
    x: float
    y: float
    scale: float
    opacity: float = 1.0


def fitted(art: Art, x: float, y: float, width: float, height: float) -> Placed:
    """As large as fits the box, in the middle of it."""
    scale = min(width / art.width, height / art.height)
    return Placed(
        art, x + (width - art.width * scale) / 2, y + (height - art.height * scale) / 2, scale
    )


def paled(colour: str, strength: float) -> str:
    """Mixed with white: at strength 1 the colour itself, at 0 white."""
    parts = (round(255 - (255 - part) * strength) for part in bytes.fromhex(colour[1:]))
    return f"#{bytes(parts).hex()}"
