"""The name under which a browser keeps a pupil's progress in a puzzle.

Browsers may give every local file the same storage, so the name is a digest of the puzzle. Pages
already handed out have stored progress under it, so what goes into the digest must never change,
even where today's page has no use for it.
"""

import base64
import hashlib
import json

from editor.model import listing
from editor.model.colours import word_colour
from editor.model.language import languages
from editor.model.puzzle import Answer, Puzzle


def fingerprint(puzzle: Puzzle) -> str:
    arrows = listing.directions_in_use(puzzle) if puzzle.sheet.arrows else []
    letters = sorted(set(puzzle.letters.values()))
    described = {
        "grid": puzzle.grid,
        "shown": {letter: listing.shown_letter(puzzle, letter) for letter in letters},
        "answers": [_described(puzzle, answer) for answer in puzzle.answers],
        "items": [
            {
                "index": item.answer.index,
                "prompt": item.prompt,
                "quoted": _quoted(item.prompt),
                "isRiddle": item.is_riddle,
            }
            for item in listing.listed(puzzle)
        ],
        "directions": [
            {"arrow": way.arrow, "phrase": languages()["en"].going(way)} for way in arrows
        ],
        "message": puzzle.message if puzzle.message_reads else "",
        "messageCells": list(puzzle.message_cells) if puzzle.message_reads else [],
    }
    digest = hashlib.sha256(json.dumps([puzzle.title, described]).encode()).digest()
    return base64.b64encode(digest).decode()


def _described(puzzle: Puzzle, answer: Answer) -> dict[str, object]:
    word = listing.shown_word(puzzle, answer.entry.text)
    return {
        "index": answer.index,
        "word": word,
        "quoted": _quoted(word),
        "cells": answer.cells,
        "direction": languages()["en"].going(answer.placement.direction),
        "bonus": answer.entry.bonus,
        "colour": word_colour(answer.index),
    }


def _quoted(text: str) -> str:
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"
