import json
from dataclasses import replace

import pytest

from editor.files import pack_file, puzzle_file
from editor.model.artwork import Asset
from editor.model.book import Book
from editor.model.errors import UserError
from editor.model.pack import Pack
from editor.model.sheet import Sheet
from tests.builders import scattered

FIRST = scattered(["otter", "heron"], title='"Rivers" \\ \u2028')
HEBREW = scattered(["שלום", "ספר"])
PACK = Pack(
    (FIRST, replace(HEBREW, levels_from=HEBREW, support=scattered(["ספר"]))),
    "Term <1>",
    Book(cover=True, keys_per_page=4),
)


def changed(**keys):
    return json.dumps(json.loads(pack_file.encode(PACK)) | keys).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_pack_comes_back_whole_however_an_editor_saved_it(encoding):
    data = pack_file.encode(PACK).decode().replace("\n", "\r\n").encode(encoding)
    assert pack_file.decode(data, "term.json") == PACK


def test_each_puzzle_in_it_is_a_whole_puzzle_file():
    with_logo = replace(FIRST, sheet=Sheet(logo=Asset("image/png", b"logo")))
    stored = json.loads(pack_file.encode(Pack((with_logo, with_logo))))
    assert (stored["format"], stored["version"]) == ("wordsearch-pack", 1)
    assert puzzle_file.decode(json.dumps(stored["puzzles"][1]).encode(), "x") == with_logo


def test_a_large_font_that_many_puzzles_share_is_stored_once():
    with_font = replace(FIRST, sheet=Sheet(own_font=Asset("font/ttf", bytes(600_000))))
    pack = Pack(tuple(replace(with_font, title=str(n)) for n in range(100)))
    data = pack_file.encode(pack)
    assert len(data) < 1_500_000
    assert pack_file.decode(data, "term.json") == pack


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (changed(version=2), "newer version"),
        (changed(version=None), "no version number"),
        (changed(puzzles=[]), "1 to 200 puzzles"),
        (changed(puzzles=[{}] * 201), "1 to 200 puzzles"),
        (changed(title="x" * 301), "over 300 characters"),
        (changed(book={"keys_per_page": 3}), "keys_per_page"),
        (changed(puzzles=[json.loads(puzzle_file.encode(FIRST)), 7]), "Puzzle 2 of term.json"),
        (pack_file.encode(PACK)[:-40], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_pack_is_refused_with_its_cause(data, cause):
    with pytest.raises(UserError, match=cause):
        pack_file.decode(data, "term.json")
