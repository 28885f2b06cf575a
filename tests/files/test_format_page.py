"""docs/file-format.md has a row for every key, with its real default."""

import json
import re
from pathlib import Path

import msgspec
import pytest

from editor.files import puzzle_file
from editor.files.stored_puzzle import StoredPuzzle, StoredWord
from editor.model.artwork import Artwork
from editor.model.mask import Stencil
from editor.model.rules import Rules
from editor.model.sheet import Sheet

PAGE = (Path(__file__).parents[2] / "docs" / "file-format.md").read_text(encoding="utf-8")
SECTIONS = {
    "words": StoredWord,
    "rules": Rules,
    "worksheet": Sheet,
    "shape": Stencil,
    "artwork": Artwork,
}


def documented(section):
    table = PAGE.partition(f"\n## {section}\n")[2].partition("\n#")[0]
    found = {}
    for keys, defaults in re.findall(r"^\| (`.+?) \| (.+?) \|", table, re.MULTILINE):
        names = re.findall(r"`(.+?)`", keys)
        values = [json.loads(text) for text in re.findall(r"`(.+?)`", defaults)] or ["required"]
        found |= zip(names, values if values[1:] else values * len(names), strict=True)
    return found


@pytest.mark.parametrize("section", SECTIONS)
def test_every_key_and_default(section):
    fields = msgspec.inspect.type_info(SECTIONS[section]).fields
    real = {field.name: "required" if field.required else field.default for field in fields}
    assert documented(section) == json.loads(json.dumps(real))


def test_every_top_level_key():
    keys = {"format", "version", "assets", *StoredPuzzle.__struct_fields__}
    assert documented("Top level").keys() == keys


def test_the_example_opens():
    example = PAGE.partition("```json")[2].partition("```")[0]
    assert puzzle_file.decode(example.encode(), "pets.json").title == "Pets"
