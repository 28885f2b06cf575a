"""What an export writes, by the file's extension. Nothing is written until all of it is made."""

from collections.abc import Sequence
from pathlib import Path

from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.job import Job, Progress
from editor.model.phrases import quoted
from editor.model.sheet import Keys

SUFFIXES = (".pdf", ".png", ".txt", ".html")
_PNG_DPI = 200


def outputs(
    handouts: Sequence[Handout], path: Path, keys: Keys, booklet: bool = False
) -> Job[dict[Path, bytes]]:
    """The contents of each file, the one asked for first."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise UserError(f"{quoted(path.name)} must end in one of {', '.join(SUFFIXES)}.")
    if suffix == ".html":
        from editor.export.web_page import web_page

        if len(handouts) > 1:
            raise UserError("A web page holds one puzzle. Export a set as a PDF.")
        return {path: web_page(handouts[0].puzzle).encode()}
    if suffix == ".txt":
        from editor.export.plain_text import plain_text

        texts = [plain_text(handout.puzzle, key=keys != "none") for handout in handouts]
        return {path: "\n\f\n".join(texts).encode()}

    from editor.export.page.worksheet import worksheet

    # A picture holds one page, so its key is always apart.
    together = keys == "included" and suffix == ".pdf"
    pdfs = {path: (yield from worksheet(handouts, keys=together, booklet=booklet))}
    if keys != "none" and not together:
        key_path = path.with_stem(f"{path.stem}-key")
        pdfs[key_path] = yield from worksheet(handouts, pupils=False, booklet=booklet)
    return pdfs if suffix == ".pdf" else (yield from _pictures(pdfs, len(handouts)))


def _pictures(pdfs: dict[Path, bytes], expected: int) -> Job[dict[Path, bytes]]:
    from editor.export.png import page_images, png_bytes

    files = {}
    for path, pdf in pdfs.items():
        for number, image in enumerate(page_images(pdf, _PNG_DPI), 1):
            page_path = path.with_stem(f"{path.stem}-{number}") if number > 1 else path
            files[page_path] = png_bytes(image)
            yield Progress(min(number, expected), expected)
    return files
