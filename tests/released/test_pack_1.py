"""A pack as its format 1 first stored it. The sample never changes."""

import json
from pathlib import Path

from editor.files.pack_file import decode, encode, load_work
from editor.model.book import Book
from tests.released.test_release_1 import holds

STORED = Path(__file__).parent / "samples" / "pack-1" / "term.json"


def test_a_pack_opens_whole_and_is_saved_whole():
    pack, then = load_work(STORED), json.loads(STORED.read_bytes())
    assert [puzzle.title for puzzle in pack.puzzles] == ["Week 1", "Week 2", "On the farm"]
    assert pack.book == Book(
        cover=True,
        contents=True,
        page_numbers=False,
        keys_per_page=4,
        binding_margin=True,
        by_pupil=True,
    )
    assert pack.puzzles[2].support.sheet.logo
    for each in (then, *then["puzzles"]):
        del each["version"]
    assert holds(json.loads(encode(pack)), then)
    assert decode(encode(pack), STORED.name) == pack
