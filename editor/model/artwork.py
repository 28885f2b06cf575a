"""Pictures as a puzzle holds them: the author's own files, and what lies behind the letters."""

import base64
import math
from dataclasses import dataclass

from editor.model.limits import MAX_SIDE
from editor.model.translation import tr


class Asset:
    """A picture or font of the author's. It never changes, so undo states can share it.

    It is no dataclass, so that files store it by its key and not field by field.
    """

    def __init__(self, media_type: str, data: bytes) -> None:
        import hashlib

        self.media_type, self.data = media_type, data
        self.key = hashlib.sha256(data).hexdigest()

    @property
    def data_uri(self) -> str:
        return f"data:{self.media_type};base64,{base64.b64encode(self.data).decode()}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Asset) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Asset({self.media_type}, {self.key[:8]})"


@dataclass(frozen=True)
class Artwork:
    """A built-in drawing or the author's clip art, and the box that it fills.

    The box is measured in cells from the grid's top left corner, and may overhang the grid.
    """

    left: float
    top: float
    width: float
    height: float
    drawing: str = ""
    clip_art: Asset | None = None
    flipped_left_right: bool = False
    flipped_top_bottom: bool = False
    transposed: bool = False  # x and y swapped, before any flip; with one flip, a quarter turn

    def __post_init__(self) -> None:
        reach = math.hypot(self.left, self.top, self.width, self.height)
        if not (min(self.width, self.height) > 0 and reach < 4 * MAX_SIDE):
            raise ValueError(tr("the place of its drawing makes no sense"))
