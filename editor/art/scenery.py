"""What lies behind and round a grid's letters, in cells from the grid's top left corner."""

from editor.art.drawings import drawing_art
from editor.art.figures import Placed, fitted
from editor.art.flipping import flipped, transposed
from editor.art.own_pictures import own_art
from editor.art.paths import Contour
from editor.model.artwork import Artwork
from editor.model.puzzle import Puzzle
from editor.model.sheet import PLAIN

CLIP_ART_OPACITY = 0.25  # black letters stay clear on a photocopy even over black clip art


def artwork_placed(artwork: Artwork, colour: bool = True) -> Placed:
    """A drawing, or the author's clip art shown faintly. It may overhang the grid."""
    if artwork.clip_art:
        art, opacity = own_art(artwork.clip_art, colour), CLIP_ART_OPACITY
    else:
        art, opacity = drawing_art(artwork.drawing, colour), 1.0
    if artwork.transposed:
        art = transposed(art)
    if artwork.flipped_left_right:
        art = flipped(art, left_right=True)
    if artwork.flipped_top_bottom:
        art = flipped(art, left_right=False)
    placed = fitted(art, artwork.left, artwork.top, artwork.width, artwork.height)
    return placed._replace(opacity=opacity)


def smooth_outline(puzzle: Puzzle) -> tuple[Contour, ...]:
    """Closed lines round the letters and inside each hole, to be filled by the even-odd rule.

    They stay half a cell from the middle of every letter, and may overhang the grid. There are
    none round a drawing or a rectangle, or where the sheet asks for the cells' own edges.
    """
    is_wanted = puzzle.sheet.style != PLAIN and puzzle.sheet.grid_style == "outline"
    is_shaped = puzzle.letters and not puzzle.mask.is_full
    if not (is_wanted and is_shaped) or (puzzle.artwork and puzzle.artwork.drawing):
        return ()
    from editor.art.outlines import outline  # its libraries are too slow to load at launch

    return outline(puzzle.mask, puzzle.stencil)
