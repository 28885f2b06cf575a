"""One .html file that plays the puzzle offline, joined from the parts in resources/web/."""

import base64
import hashlib
import html
import json
import tomllib
from importlib.resources import files
from string import Template

from editor.model.colours import word_colour
from editor.model.job import Job, Progress
from editor.model.phrases import quoted
from editor.writers.content import Batch, Item, SheetContent, Solved

_STYLES = ("theme", "layout", "board", "words")
_RULES = ("terms", "selection", "clock", "judge", "game")
_SCRIPTS = (*_RULES, "storage", "dom", "board", "marks", "input", "words", "main")


def write(batch: Batch) -> Job[list[bytes]]:
    (sheet,) = batch.sheets
    yield Progress(0, 1)
    return [web_page(sheet).encode()]


def web_page(sheet: SheetContent, limit: int | None = None) -> str:
    """`limit`, in seconds, is the countdown offered first. The pupil may choose another clock."""
    style = "\n".join(_resource(f"web/{name}.css") for name in _STYLES)
    script = "\n".join(['"use strict";', *(_resource(f"web/{name}.js") for name in _SCRIPTS)])
    described = _described(sheet)
    data = {
        "puzzle": described,
        # Browsers may give every local file the same storage, so progress is kept under this.
        "fingerprint": _digest(json.dumps([sheet.title, described])),
        "limit": limit,
        "terms": tomllib.loads(_resource("play.toml")),
    }
    texts = {
        "title": sheet.title,
        "instruction": sheet.screen_instruction,
        "count_label": sheet.count_label,
        "message_label": sheet.words.message_label,
        "language": sheet.language,
        "reading": "rtl" if sheet.right_to_left else "ltr",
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


def _described(sheet: SheetContent) -> dict[str, object]:
    """All that the page knows of the puzzle, so that it restates none of the model's rules."""
    grid = sheet.grid
    return {
        "grid": [
            [grid.letters.get((row, col)) for col in range(grid.cols)] for row in range(grid.rows)
        ],
        "shown": {letter: letter for letter in sorted(set(grid.letters.values()))},
        "answers": [_described_answer(answer) for answer in sheet.key_grid.answers],
        "items": [
            {
                "index": item.index,
                "prompt": item.text,
                "line": _line(item),
                "quoted": quoted(item.text),
                "isRiddle": item.is_riddle,
            }
            for item in sheet.words.items
        ],
        "directions": [{"arrow": way.arrow, "phrase": way.phrase} for way in sheet.arrows],
        "message": sheet.key_words.message,
        "messageCells": sheet.message_cells,
    }


def _line(item: Item) -> list[str]:
    """Before, in and after the part to look for."""
    start, end = item.underlined or (len(item.text), len(item.text))
    after = f"{item.text[end:]} – {item.note}" if item.note else item.text[end:]
    return [item.text[:start], item.text[start:end], after]


def _described_answer(answer: Solved) -> dict[str, object]:
    return {
        "index": answer.index,
        "word": answer.word,
        "quoted": quoted(answer.word),
        "cells": answer.cells,
        "direction": answer.direction.phrase,
        "bonus": answer.bonus,
        "colour": word_colour(answer.index),
    }


def _resource(name: str) -> str:
    return files("editor.resources").joinpath(name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
