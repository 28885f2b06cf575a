"""The file itself. tests/play/ plays it in a browser."""

import base64
import json
import random
import re
from dataclasses import replace
from io import BytesIO
from itertools import permutations
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from editor.art.fonts import font_path
from editor.art.own_pictures import asset_from
from editor.export.fingerprint import fingerprint
from editor.files.puzzle_file import load_puzzle
from editor.model.artwork import Artwork, Asset
from editor.model.errors import UserError
from editor.model.mask import Mask
from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from tests.builders import at, drawn, scattered
from tests.export.reading import restyled, web_page_of

TESTS = Path(__file__).parents[1]
ORDINARY = scattered([Entry(f"planet {n}", "A clue of the usual length") for n in range(20)])


def fonts_in(page):
    files = re.findall(r"data:font/woff;base64,([^)]*)", page)
    return [TTFont(BytesIO(base64.b64decode(file))) for file in files]


def test_a_page_without_pictures_is_under_100_kb_even_at_50_by_50():
    entries = [Entry(f"planet {n}", f"The clue for planet number {n}") for n in range(100)]
    puzzle = scattered(entries, Mask.full(50, 50), sheet=Sheet(list_mode="clues"))
    assert len(puzzle.answers) == 100
    assert len(web_page_of(puzzle).encode()) < 100_000


def test_a_page_of_300_words_is_under_100_kb():
    words = ["".join(letters) for letters in permutations("planet", 5)][:300]
    puzzle = scattered(words, Mask.full(50, 50))
    assert len(puzzle.answers) == 300
    assert len(web_page_of(puzzle).encode()) < 100_000


def test_a_page_with_20_photographs_and_a_drawing_is_under_300_kb():
    def photograph(seed):
        file = BytesIO()
        speckles = Image.frombytes("RGB", (50, 50), random.Random(seed).randbytes(7500))
        speckles.resize((200, 200)).save(file, "jpeg")
        return asset_from(file.getvalue())

    entries = [entry._replace(picture=photograph(n)) for n, entry in enumerate(ORDINARY.entries)]
    puzzle = replace(
        ORDINARY,
        entries=tuple(entries),
        artwork=Artwork(-2, -4, 20, 20, "pumpkin"),
        sheet=Sheet(pictures=True, style="autumn"),
    )
    page = web_page_of(puzzle)
    assert page.count("<image ") == 20
    assert len(page.encode()) < 300_000


def test_letters_that_the_sheets_font_lacks_come_in_another_unless_they_join():
    page = web_page_of(drawn("КОТ XXX XXX", at("кот", 0, 0, "E"), title="बिल्ली"))
    letters = [set(map(chr, font.getBestCmap())) for font in fonts_in(page)]
    assert [each & set("aКब") for each in letters] == [{"a"}, {"К"}]


def test_a_teachers_font_is_carried_only_if_it_is_sound_and_its_licence_allows():
    def page_in(data):
        own = Asset("font/ttf", data)
        return web_page_of(restyled(ORDINARY, own_font=own, style="plain"))

    data, restricted = font_path("atkinson").read_bytes(), BytesIO()
    (carried,) = fonts_in(page_in(data))
    assert "Braille Institute" in carried["name"].getDebugName(0)
    face = TTFont(BytesIO(data))
    face["OS/2"].fsType = 2
    face.save(restricted)
    (stand_in,) = fonts_in(page_in(restricted.getvalue()))
    assert "Noto" in stand_in["name"].getDebugName(0)
    with pytest.raises(UserError, match="Choose another font"):
        page_in(data[:3000])


def test_progress_is_kept_under_the_names_that_format_1_gave_it():
    """The names were written by that release, and never change."""
    names = json.loads((TESTS / "play/released_fingerprints.json").read_bytes())
    sheets = (TESTS / "released/samples/1/sheets").glob("*.json")
    assert {path.stem: fingerprint(load_puzzle(path)) for path in sheets} == names


def test_the_page_names_no_address_and_forbids_every_request():
    page = web_page_of(ORDINARY)
    assert "://" not in page
    policy = re.search(r'Content-Security-Policy" content="([^"]*)"', page)[1]
    assert policy.startswith("default-src 'none';")
    sources = [source for rule in policy.split(";") for source in rule.split()[1:]]
    assert all(re.fullmatch(r"'none'|data:|'sha256-\S+'", source) for source in sources)


def test_what_is_not_in_the_grid_is_left_out():
    puzzle = drawn("CAT XXX XXX", at("cat", 0, 0, "E"), Entry("zebra"), message="Jolly")
    page = web_page_of(puzzle)
    assert "<li>cat" in page
    assert "zebra" not in page
    assert "Jolly" not in page
