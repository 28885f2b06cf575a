"""Puzzles as format 2 first stored them. The samples never change."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from editor.files.puzzle_file import decode, encode, load_puzzle
from editor.model.errors import UserError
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


def test_levels_open_whole_and_share_the_puzzles_assets():
    path = STORED / "levels.json"
    puzzle, then = load_puzzle(path), json.loads(path.read_bytes())
    assert [entry.text for entry in puzzle.support.entries] == ["pig", "cow", "hen"]
    assert (puzzle.support.sheet.font, puzzle.challenge.sheet.list_mode) == (
        "atkinson",
        "scrambled",
    )
    assert (puzzle.title, puzzle.levels_from.title) == ("On the farm", "Farm")
    assert puzzle.support.sheet.logo is puzzle.sheet.logo
    assert encode(puzzle).count(b"base64") == 1
    assert holds(json.loads(encode(puzzle)), then)
    assert decode(encode(puzzle), path.name) == puzzle


def test_levels_that_are_up_to_date_are_stored_without_their_source():
    stale = load_puzzle(STORED / "levels.json")
    puzzle = replace(stale, levels_from=stale.without_levels)
    assert "levels_from" not in json.loads(encode(puzzle))
    assert decode(encode(puzzle), "levels.json") == puzzle


def test_damage_in_a_level_is_named_and_version_1_ignores_the_key():
    stored = json.loads((STORED / "levels.json").read_bytes())
    stored["support"]["words"][0]["text"] = "fox"
    with pytest.raises(UserError, match="in “support”, “fox” is not where the file says"):
        decode(json.dumps(stored).encode(), "levels.json")
    old = stored | {"version": 1, "challenge": "a note"}
    assert list(decode(json.dumps(old).encode(), "old.json").by_level) == ["core"]
