"""A puzzle's drawing or clip art at another size, or the other way round."""

from dataclasses import replace

from editor.art.stencil_box import shape_box
from editor.model.artwork import Artwork
from editor.model.mask import Cell, Mask, Stencil
from editor.shapes.drawing_fit import fit_drawing


def refit_drawing(artwork: Artwork, rows: int, cols: int) -> tuple[Mask, Artwork]:
    """As `fit_drawing`, and facing the way that it does now."""
    if artwork.transposed:
        upright, fitted = fit_drawing(artwork.drawing, cols, rows)
        mask = Mask(rows, cols, frozenset((col, row) for row, col in upright.open))
        fitted = transposed_artwork(fitted)
    else:
        mask, fitted = fit_drawing(artwork.drawing, rows, cols)
    for left_right, is_flipped in (
        (True, artwork.flipped_left_right),
        (False, artwork.flipped_top_bottom),
    ):
        if is_flipped:
            mask, fitted = mask.flipped(left_right), flipped_artwork(fitted, mask, left_right)
    return mask, fitted


def refitted_artwork(artwork: Artwork, mask: Mask, stencil: Stencil | None) -> Artwork:
    """`mask` is the shape that it lies behind, at the new size."""
    if artwork.drawing:
        return refit_drawing(artwork, mask.rows, mask.cols)[1]
    left, top, width, height = shape_box(mask, stencil)
    return replace(artwork, left=left, top=top, width=width, height=height)


def moved_artwork(artwork: Artwork, shift: Cell, mask: Mask) -> Artwork | None:
    """None once it has left the grid altogether."""
    left, top = round(artwork.left + shift[1], 3), round(artwork.top + shift[0], 3)
    overlaps = -artwork.width < left < mask.cols and -artwork.height < top < mask.rows
    return replace(artwork, left=left, top=top) if overlaps else None


def flipped_artwork(artwork: Artwork, mask: Mask, left_right: bool) -> Artwork:
    """About the middle of the grid."""
    if left_right:
        left = round(mask.cols - artwork.left - artwork.width, 3)
        return replace(artwork, left=left, flipped_left_right=not artwork.flipped_left_right)
    top = round(mask.rows - artwork.top - artwork.height, 3)
    return replace(artwork, top=top, flipped_top_bottom=not artwork.flipped_top_bottom)


def transposed_artwork(artwork: Artwork) -> Artwork:
    """With x and y swapped, which also swaps the meaning of the flips that it already has."""
    return replace(
        artwork,
        left=artwork.top,
        top=artwork.left,
        width=artwork.height,
        height=artwork.width,
        flipped_left_right=artwork.flipped_top_bottom,
        flipped_top_bottom=artwork.flipped_left_right,
        transposed=not artwork.transposed,
    )
