"""The eight ways a word can run."""

from enum import Enum

from editor.model.translation import tr, tr_later

_PHRASES = {
    "N": tr_later("up"),
    "NE": tr_later("up-right"),
    "E": tr_later("right"),
    "SE": tr_later("down-right"),
    "S": tr_later("down"),
    "SW": tr_later("down-left"),
    "W": tr_later("left"),
    "NW": tr_later("up-left"),
}


class Direction(Enum):
    """Clockwise from the top."""

    N = "N"
    NE = "NE"
    E = "E"
    SE = "SE"
    S = "S"
    SW = "SW"
    W = "W"
    NW = "NW"

    def __init__(self, compass: str) -> None:
        self.row_step = ("S" in compass) - ("N" in compass)
        self.col_step = ("E" in compass) - ("W" in compass)

    def turned(self, eighths: int) -> "Direction":
        return DIRECTIONS[(DIRECTIONS.index(self) + eighths) % 8]

    __hash__ = object.__hash__  # Enum's own is written in Python, and the search asks often

    @property
    def opposite(self) -> "Direction":
        return self.turned(4)

    @property
    def mirrored(self) -> "Direction":
        """With left and right swapped."""
        return DIRECTIONS[-DIRECTIONS.index(self)]

    @property
    def axis(self) -> int:
        """Equal for a direction and its opposite: they share the same lines of the grid."""
        return DIRECTIONS.index(self) % 4

    @property
    def arrow(self) -> str:
        return "↑↗→↘↓↙←↖"[DIRECTIONS.index(self)]

    @property
    def phrase(self) -> str:
        """Completes "going …", in the window's language."""
        return tr(_PHRASES[self.value])


DIRECTIONS = tuple(Direction)
BY_STEP = {(direction.row_step, direction.col_step): direction for direction in DIRECTIONS}
