"""Loads what a page needs in small steps, as the author may be typing meanwhile.

Each part keeps its own cache, so the work that follows finds everything ready.
"""

import sys
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from editor.edits.checking.findings import Check
from editor.model.errors import UserError
from editor.model.job import PAUSE, Job
from editor.model.letters import dictionary_key
from editor.model.puzzle import Puzzle

if TYPE_CHECKING:
    from editor.writers.content import SheetContent

# Each imports those before it, which would make one long step.
_LAYOUT_CODE = (
    "editor.writers.content",
    "editor.export.sheet_content",
    "uharfbuzz",
    "editor.writers.page.blocks",
    "editor.writers.page.header_footer",
    "editor.export.obstacles",
)
_WRITING_CODE = (
    "svgelements",
    "PIL.Image",
    "reportlab.rl_config",
    "reportlab.pdfbase.pdfdoc",
    "reportlab.pdfgen.canvas",
    "editor.export.request",
    "editor.writers.pdf",
    "editor.writers.png",
)


def find_obstacles(puzzle: Puzzle) -> Job[list[Check]]:
    yield from _importing(_LAYOUT_CODE)
    from editor.export.obstacles import is_ordinary, obstacles

    with suppress(UserError):  # which `obstacles` reports
        if not is_ordinary(puzzle):
            yield from load_for_page(puzzle)
    yield PAUSE
    return obstacles(puzzle)


def load_for_page(puzzle: Puzzle) -> Job[None]:
    yield from _importing(_LAYOUT_CODE + _WRITING_CODE)
    from editor.art.fonts import TITLE_FONT
    from editor.art.picture_matching import load_dictionaries
    from editor.art.pictures import picture_art
    from editor.export.sheet_content import decoration_names, is_decorated, look_of
    from editor.writers.page.text_runs import lettered

    look = look_of(puzzle.sheet)
    pictures = [entry.picture for entry in puzzle.entries if puzzle.sheet.shows_pictures]
    if is_decorated(puzzle, look):
        yield from load_dictionaries([e.sought for e in puzzle.entries], puzzle.rules.language)
        pictures += decoration_names(puzzle, look)
    for picture in filter(None, pictures):
        yield PAUSE
        picture_art(picture, look.colour)
    yield PAUSE
    lettered(puzzle.title or " ", TITLE_FONT, False)
    for entry in puzzle.entries:
        yield PAUSE
        lettered(entry.text, look.font, False)
        dictionary_key(entry.text, puzzle.language)
    yield PAUSE


def arrange_pages(sheet: "SheetContent", with_key: bool) -> Job[None]:
    """A long list is slow to set, and its grid to draw. Together they would be felt as a pause."""
    from editor.writers.page.pages import arranged, key_room, pupil_room

    arranged(pupil_room(sheet))
    yield PAUSE
    if with_key:
        arranged(key_room(sheet, None, None))
        yield PAUSE


def _importing(modules: tuple[str, ...]) -> Job[None]:
    for name in modules:
        if name not in sys.modules:
            import_module(name)
            yield PAUSE
