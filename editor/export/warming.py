"""Loads the art that a first click in the Worksheet tab would otherwise have to wait for."""

from dataclasses import replace
from itertools import product

from editor.art.drawings import drawings
from editor.art.picture_matching import load_dictionaries
from editor.art.pictures import picture_art
from editor.art.styles import STYLES
from editor.edits.pictures import with_pictures
from editor.model.job import PAUSE, Job
from editor.model.puzzle import Puzzle

_MOST_WORDS = 20


def warm_up(puzzle: Puzzle) -> Job[None]:
    """In small steps, as the author may be typing meanwhile. Each part keeps its own cache."""
    drawings()
    yield PAUSE
    few = replace(puzzle, entries=puzzle.entries[:_MOST_WORDS])
    yield from load_dictionaries([entry.sought for entry in few.entries], few.rules.language)
    pictured = with_pictures(replace(few, sheet=replace(puzzle.sheet, pictures=True)))
    names = [entry.picture for entry in pictured.entries if isinstance(entry.picture, str)]
    names += [name for style in STYLES for name in style.pictures]
    for colour, name in product((True, False), filter(None, names)):
        yield PAUSE
        picture_art(name, colour)
