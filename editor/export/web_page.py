"""One .html file that plays the puzzle offline, joined from the parts in resources/web/."""

import base64
import hashlib
import html
import json
import tomllib
from importlib.resources import files
from string import Template

from editor.model import listing
from editor.model.colours import word_colour
from editor.model.phrases import quoted
from editor.model.puzzle import Answer, Puzzle

_STYLES = ("theme", "layout", "board", "words")
_RULES = ("terms", "selection", "clock", "judge", "game")
_SCRIPTS = (*_RULES, "storage", "dom", "board", "marks", "input", "words", "main")


def web_page(puzzle: Puzzle, limit: int | None = None) -> str:
    """`limit`, in seconds, is the countdown offered first. The pupil may choose another clock."""
    style = "\n".join(_resource(f"web/{name}.css") for name in _STYLES)
    script = "\n".join(['"use strict";', *(_resource(f"web/{name}.js") for name in _SCRIPTS)])
    described = _described(puzzle)
    data = {
        "puzzle": described,
        # Browsers may give every local file the same storage, so progress is kept under this.
        "fingerprint": _digest(json.dumps([puzzle.title, described])),
        "limit": limit,
        "terms": tomllib.loads(_resource("play.toml")),
    }
    texts = {
        "title": listing.title(puzzle),
        "instruction": listing.play_instruction(puzzle),
        "count_label": puzzle.sheet.count_label,
        "message_label": puzzle.sheet.message_label,
        "language": puzzle.language.code,
        "reading": "rtl" if puzzle.language.right_to_left else "ltr",
    }
    return Template(_resource("web/page.html")).substitute(
        {name: html.escape(text) for name, text in texts.items()},
        style=style,
        style_digest=_digest(style),
        script=script,
        script_digest=_digest(script),
        # With no "<" left in it, nothing that the author typed can end the element early.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c"),
    )


def _described(puzzle: Puzzle) -> dict[str, object]:
    """All that the page knows of the puzzle, so that it restates none of the model's rules."""
    arrows = listing.directions_in_use(puzzle) if puzzle.sheet.arrows else []
    letters = sorted(set(puzzle.letters.values()))
    return {
        "grid": puzzle.grid,
        "shown": {letter: listing.shown_letter(puzzle, letter) for letter in letters},
        "answers": [_described_answer(puzzle, answer) for answer in puzzle.answers],
        "items": [
            {
                "index": item.answer.index,
                "prompt": item.prompt,
                "quoted": quoted(item.prompt),
                "isRiddle": item.is_riddle,
            }
            for item in listing.listed(puzzle)
        ],
        "directions": [{"arrow": way.arrow, "phrase": way.phrase} for way in arrows],
        "message": puzzle.message if puzzle.message_reads else "",
        "messageCells": list(puzzle.message_cells) if puzzle.message_reads else [],
    }


def _described_answer(puzzle: Puzzle, answer: Answer) -> dict[str, object]:
    word = listing.shown_word(puzzle, answer.entry.text)
    return {
        "index": answer.index,
        "word": word,
        "quoted": quoted(word),
        "cells": answer.cells,
        "direction": answer.placement.direction.phrase,
        "bonus": answer.entry.bonus,
        "colour": word_colour(answer.index),
    }


def _resource(name: str) -> str:
    return files("editor.resources").joinpath(name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
