"""Loads in small steps what the checks and the next edit would otherwise have to wait for."""

from editor.engine.lookalikes import spelt_forms
from editor.engine.tape import tape_of
from editor.model.direction import DIRECTIONS
from editor.model.job import PAUSE, Job
from editor.model.puzzle import Puzzle
from editor.model.theme import themes


def ready_for_edits(puzzle: Puzzle) -> Job[None]:
    yield from _picture_words(puzzle)
    themes()
    yield PAUSE
    for directions in {puzzle.directions, DIRECTIONS}:
        tape = tape_of(puzzle.mask, directions)
        for cell in puzzle.covered:
            if (spot := tape.lines.spot(cell)) not in tape.bits:
                tape.bits[spot]  # made when first asked for
                yield PAUSE
    for entry in puzzle.entries:
        spelt_forms(entry.sought, puzzle.language.code, puzzle.rules)
        yield PAUSE


def _picture_words(puzzle: Puzzle) -> Job[None]:
    """Unless the author chose a language, the next word may send for any of them."""
    if puzzle.sheet.shows_pictures:
        from editor.art.picture_book import LANGUAGES
        from editor.art.picture_words import word_index

        for language in [puzzle.rules.language] if puzzle.rules.language else LANGUAGES:
            yield from word_index(language).in_steps()
