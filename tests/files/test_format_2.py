"""What format 2 changed: old puzzles keep their letters, and texts have limits."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from editor.files.puzzle_file import decode, encode
from editor.model.errors import UserError
from editor.model.letters import grid_letters
from editor.model.long_text import over_limit

BLANK = [list("ABC")] * 3


def opened(version, grid=BLANK, **fields):
    file = {"format": "wordsearch", "version": version, "grid": grid} | fields
    return decode(json.dumps(file).encode(), "old.json")


def across(text, row):
    return {"text": text, "row": row, "col": 0, "direction": "E"}


def test_what_format_1_placed_keeps_its_letters_through_saving():
    rows = ["LECHIEN", "05XXXXX", "12XXXXX", "IJSXXXX", "BEAUBEL", "34XXXXX"]
    texts = ["le chien", "0.5", "-12", "ijs", "beau/bel"]
    words = [across(text, row) for row, text in enumerate(texts)]
    old = opened(1, list(map(list, rows)), words=words, rules={"language": "nl"}, message="3.4")
    for puzzle in (old, decode(encode(old), "new.json")):
        assert ["".join(row) for row in puzzle.grid] == rows
        assert [entry.text for entry in puzzle.entries] == texts
        assert puzzle.words == tuple(map(tuple, ["LECHIEN", "05", "12", "IJS", "BEAUBEL"]))
        assert puzzle.spell(puzzle.message) == ("3", "4")


@given(st.text("ab1２.,/-−+( ．½é", max_size=8))
def test_any_word_of_format_1_has_the_cells_that_it_had(text):
    text += "00"
    old = opened(1, words=[{"text": text}])
    assert old.words == decode(encode(old), "new.json").words == (grid_letters(text),)


def test_tiles_and_signs_are_cells():
    grid = [["sh", "EE", "P"], ["-", "1", "2"], ["0", ".", "5"]]
    words = [across("sheep", 0), across("-12", 1), across("0.5", 2)]
    puzzle = opened(2, grid, words=words, rules={"tiles": ["sh", "ee"]})
    assert puzzle.grid[0] == ("SH", "EE", "P")
    with pytest.raises(UserError, match="“sh” in row 1 is not one letter"):
        opened(2, grid)


LONG = [
    ({"title": "x" * 301}, "300 characters for the title"),
    ({"worksheet": {"footer": "x" * 301}}, "300 characters for the footer"),
    ({"worksheet": {"name_label": "x" * 301}}, "300 characters for the name label"),
    ({"worksheet": {"instruction": "x" * 1001}}, "1,000 characters for the instruction"),
    ({"words": [{"text": "cat", "clue": "x" * 1001}]}, "1,000 characters for the clue for “cat”"),
]


@pytest.mark.parametrize(("fields", "limit"), LONG, ids=[limit for _, limit in LONG])
def test_long_text_is_refused_in_format_2_and_kept_whole_from_format_1(fields, limit):
    with pytest.raises(UserError, match=f"“old.json” is outside the limit of {limit}"):
        opened(2, **fields)
    old = opened(1, **fields)
    (long,) = over_limit(old)
    assert long.length == long.limit + 1
    assert decode(encode(old), "new.json") == old


def test_text_at_the_limit_opens():
    puzzle = opened(2, title="x" * 300, words=[{"text": "cat", "clue": "x" * 1000}])
    assert b"long_text" not in encode(puzzle)


def test_too_many_tiles_are_refused():
    with pytest.raises(UserError, match="limit of 200 tiles"):
        opened(2, rules={"tiles": ["sh"] * 201})
