"""The grid that `make` starts from: a rectangle, a gallery shape or a mask file."""

from pathlib import Path

from editor.art.qt_start import start_qt
from editor.cli.console import about, say
from editor.model.mask import Mask, Stencil
from editor.shapes import PICTURE_SUFFIXES
from editor.shapes.stencil_to_mask import fit, stencil_of


def starting_grid(
    size: tuple[int, int] | None, shape: str | None, mask_file: Path | None
) -> tuple[Mask, Stencil | None, bool]:
    """The mask to start from, what it was drawn from, and whether its size is settled."""
    rows, cols = size or (15, 15)
    if shape:
        from editor.shapes import gallery

        named = gallery.shape_named(shape)
        start_qt()
        stencil = gallery.stencil(named)
    elif mask_file and mask_file.suffix.lower() in PICTURE_SUFFIXES:
        start_qt()
        from editor.shapes.picture import picture_stencil, read_picture, suggested_tracing

        with about(mask_file):
            image = read_picture(mask_file)
            stencil = picture_stencil(image, suggested_tracing(image), mask_file.stem)
    elif mask_file:
        from editor.files.text import read_text
        from editor.shapes.text_mask import parse_mask

        with about(mask_file):
            drawn = parse_mask(read_text(mask_file))
        if size in (None, (drawn.rows, drawn.cols)):
            return drawn, None, True
        stencil = stencil_of(drawn)
    else:
        return Mask.full(rows, cols), None, size is not None
    if size and max(size) < stencil.min_size:
        say(f"This shape is hard to recognise at a size below {stencil.min_size}.")
    return fit(stencil, rows, cols), stencil, size is not None
