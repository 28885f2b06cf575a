"""The name under which a browser keeps a pupil's progress in a puzzle.

Browsers may give every local file the same storage, so the name is a digest of the puzzle. Pages
already handed out have stored progress under it, so what goes into the digest must never change,
even where today's page has no use for it. That is why the list is worked out again here, as
format 1 worded and sorted it.
"""

import base64
import hashlib
import random

from editor.model import listing
from editor.model.blocked import Rudeness, block_list
from editor.model.colours import word_colour
from editor.model.language import languages
from editor.model.letters import characters, dictionary_key, grid_letters, lower_case, upper_case
from editor.model.puzzle import Answer, Puzzle

_SHUFFLES = 20


def fingerprint(puzzle: Puzzle) -> str:
    import json

    arrows = listing.directions_in_use(puzzle) if puzzle.sheet.arrows else []
    letters = sorted(set(puzzle.letters.values()))
    described = {
        "grid": puzzle.grid,
        "shown": {letter: listing.shown_letter(puzzle, letter) for letter in letters},
        "answers": [_described(puzzle, answer) for answer in puzzle.answers],
        "items": _items(puzzle),
        "directions": [
            {"arrow": way.arrow, "phrase": languages()["en"].going(way)} for way in arrows
        ],
        "message": puzzle.message if puzzle.message_reads else "",
        "messageCells": list(puzzle.message_cells) if puzzle.message_reads else [],
    }
    digest = hashlib.sha256(json.dumps([puzzle.title, described]).encode()).digest()
    return base64.b64encode(digest).decode()


def _described(puzzle: Puzzle, answer: Answer) -> dict[str, object]:
    word = _word(puzzle, answer)
    return {
        "index": answer.index,
        "word": word,
        "quoted": _quoted(word),
        "cells": answer.cells,
        "direction": languages()["en"].going(answer.placement.direction),
        "bonus": answer.entry.bonus,
        "colour": word_colour(answer.index),
    }


def _items(puzzle: Puzzle) -> list[dict[str, object]]:
    rows = [
        (answer.index, _prompt(puzzle, answer), _word(puzzle, answer))
        for answer in puzzle.answers
        if not answer.entry.bonus
    ]
    if puzzle.sheet.list_order == "alphabetical":
        rows.sort(key=lambda row: dictionary_key(row[1] or row[2], puzzle.language))
    return [
        {"index": index, "prompt": prompt, "quoted": _quoted(prompt), "isRiddle": prompt != word}
        for index, prompt, word in rows
    ]


def _word(puzzle: Puzzle, answer: Answer) -> str:
    if puzzle.sheet.case == "typed":
        return answer.entry.text
    change = upper_case if puzzle.sheet.case == "upper" else lower_case
    return change(answer.entry.text, puzzle.rules.language)


def _prompt(puzzle: Puzzle, answer: Answer) -> str:
    word = _word(puzzle, answer)
    match puzzle.sheet.list_mode:
        case "clues":
            return answer.entry.clue or word
        case "scrambled":
            return _scrambled(puzzle, answer)
        case "initials":
            first = next(filter(grid_letters, characters(word)), "")
            return " ".join([first, *"_" * (len(answer.letters) - 1)])
        case "count" | "pictures":
            return ""
        case _:
            return word


def _scrambled(puzzle: Puzzle, answer: Answer) -> str:
    rng, letters = random.Random(answer.entry.text), list(answer.letters)
    for _ in range(_SHUFFLES):
        rng.shuffle(letters)
        is_rude = block_list(puzzle).rudest_in(tuple(letters)).rudeness is Rudeness.BLOCKED
        if tuple(letters) not in puzzle.words and not is_rude:
            break
    return " ".join(listing.shown_letter(puzzle, letter) for letter in letters)


def _quoted(text: str) -> str:
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"
