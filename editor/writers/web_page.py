"""One .html file that plays the puzzle offline, joined from the parts in resources/web/."""

import base64
import hashlib
import html
import json
import tomllib
from dataclasses import replace
from importlib.resources import files
from string import Template

from editor.art.figures import Art
from editor.art.svg_writing import inline_svg, path_data, placed_element
from editor.model.colours import word_colour
from editor.model.job import Job, Progress
from editor.model.phrases import quoted
from editor.model.pupil_words import pupil_words
from editor.writers.content import Batch, SheetContent, Solved
from editor.writers.page.extent import extent_of
from editor.writers.screen_lines import credit_for, line_of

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
        "frame": _described_frame(sheet),
        "limit": limit,
        "terms": tomllib.loads(_resource("play.toml"))
        | {"sentences": pupil_words(sheet.wording).texts},
    }
    artwork = sheet.grid.frame.artwork
    texts = {
        "title": sheet.title,
        "instruction": sheet.screen_instruction,
        "count_label": sheet.count_label,
        "message_label": sheet.words.message_label,
        "credit": credit_for([artwork.art if artwork else None, *_pictures(sheet)]),
        "language": sheet.language,
        "reading": "rtl" if sheet.right_to_left else "ltr",
    }
    return Template(_resource("web/page.html")).substitute(
        {name: html.escape(text) for name, text in texts.items()} | _drawn(sheet),
        style=style,
        style_digest=_digest(style),
        script=script,
        script_digest=_digest(script),
        # With no "<" left in it, nothing that the author typed can end the element early.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c"),
    )


def _described(sheet: SheetContent) -> dict[str, object]:
    """All that the page knows of the puzzle, so that it restates none of the model's rules."""
    grid, pictures = sheet.grid, _pictures(sheet)
    return {
        "grid": [
            [grid.letters.get((row, col)) for col in range(grid.cols)] for row in range(grid.rows)
        ],
        "answers": [_described_answer(answer) for answer in sheet.key_grid.answers],
        "items": [
            {
                "index": item.index,
                "prompt": item.text,
                "line": line_of(item),
                "picture": pictures.index(item.picture) if item.picture else None,
                "quoted": quoted(item.text),
                "isRiddle": item.is_riddle,
            }
            for item in sheet.words.items
        ],
        "directions": [{"arrow": way.arrow, "phrase": way.phrase} for way in sheet.arrows],
        "message": sheet.key_words.message,
        "messageCells": sheet.message_cells,
    }


def _described_frame(sheet: SheetContent) -> dict[str, object]:
    """Lengths are in cells. The box holds the whole grid and all that overhangs it."""
    grid, frame, style = sheet.grid, sheet.grid.frame, sheet.look.style
    extent = extent_of(replace(frame, numbered=False))
    left, top = min(extent.left, 0), min(extent.top, 0)
    right = max(extent.left + extent.cols, grid.cols)
    bottom = max(extent.top + extent.rows, grid.rows)
    is_coloured = style.lettering == "outlined" and sheet.look.colour
    return {
        "box": [round(edge, 2) for edge in (left, top, right, bottom)],
        "outline": path_data(frame.outline),
        "hasArtwork": frame.artwork is not None,
        "tint": frame.tint,
        "titleColour": style.title_colours[0] if is_coloured else None,
    }


def _drawn(sheet: SheetContent) -> dict[str, str]:
    """The parts of the page that are markup."""
    artwork = sheet.grid.frame.artwork
    return {
        "artwork": placed_element(artwork) if artwork else "",
        "starts": "".join(
            f'<circle cx="{col}.5" cy="{row}.5" r="0.44"/>' for row, col in sheet.grid.starts
        ),
        "logo": inline_svg(sheet.logo) if sheet.logo else "",
        "pictures": "".join(map(inline_svg, _pictures(sheet))),
        "bank": "".join(f'<li dir="auto">{html.escape(word)}</li>' for word in sheet.words.bank),
    }


def _pictures(sheet: SheetContent) -> list[Art]:
    return list(dict.fromkeys(item.picture for item in sheet.words.items if item.picture))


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
