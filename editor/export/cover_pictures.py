"""Which pictures go on a pack's cover."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from editor.art.figures import Art
from editor.art.picture_matching import decorations
from editor.art.pictures import picture_art
from editor.export.sheet_content import look_of
from editor.model.puzzle import Puzzle

_MOST = 6
_FOR_ANY_WORDS = ("magnifying glass", "pencil", "light bulb", "book")


def cover_pictures(puzzles: Sequence[Puzzle]) -> tuple[Art, ...]:
    """One for the topic of each of several puzzles, then the style's own. Plain has none."""
    looks = [look_of(puzzle.sheet) for puzzle in puzzles]
    style = max(looks, key=looks.count).style
    if not style.fills_page:
        return ()
    spread = puzzles[:: max(len(puzzles) // _MOST, 1)]
    topics = (
        decorations(tuple(e.sought for e in each.entries), each.rules.language, each.title, _MOST)
        for each in spread
    )
    in_turn = filter(None, chain.from_iterable(zip_longest(*topics)))
    names = list(dict.fromkeys([*in_turn, *(style.pictures or _FOR_ANY_WORDS)]))
    colour = 2 * sum(look.colour for look in looks) >= len(looks)
    return tuple(picture_art(name, colour) for name in names[:_MOST])
