"""Puzzles as format 2 first stored them. The samples never change."""

import json
from pathlib import Path

import pytest

from editor.files.puzzle_file import decode, encode, load_puzzle
from tests.export.reading import pdf_of
from tests.released.test_release_1 import holds

STORED = Path(__file__).parent / "samples" / "2"
CELLS = {
    "illustrated": "SH EE P, CH I CK, F I SH, M I S H A P, B A L L, M OO N, B E C A U S E",
    "vocabulary": "F U S S, T U E R, H A U S",
    "numbers": "0 . 5, - 1 2, 3 / 4, 2 5 0",
    "welsh": "LL A E TH, C E FF Y L, M Y N Y DD",
}


@pytest.mark.parametrize("name", CELLS)
def test_a_puzzle_opens_whole_is_saved_whole_and_prints(qapp, name):
    path = STORED / f"{name}.json"
    puzzle, then = load_puzzle(path), json.loads(path.read_bytes())
    del then["version"]
    assert ", ".join(" ".join(answer.letters) for answer in puzzle.answers) == CELLS[name]
    assert holds(json.loads(encode(puzzle)), then)
    assert decode(encode(puzzle), path.name) == puzzle
    assert pdf_of(puzzle).startswith(b"%PDF")


def test_a_picture_that_is_used_twice_is_stored_once():
    puzzle = load_puzzle(STORED / "illustrated.json")
    assert puzzle.sheet.logo == puzzle.entries[4].picture
    assert list(json.loads(encode(puzzle))["assets"]) == [puzzle.sheet.logo.key]
    assert puzzle.artwork.drawing == "pumpkin"
