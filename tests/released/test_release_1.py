"""What the release of format 1 stored, written by that release. The samples never change."""

import json
import shutil
from itertools import product
from pathlib import Path

import pdfplumber
import pytest

from editor.files.my_shapes import load_shapes
from editor.files.preferences import load_preferences
from editor.files.puzzle_file import decode, encode, load_puzzle
from editor.files.recovery import abandoned
from editor.shapes.raster import greys
from editor.writers.png import page_images
from tests.export.reading import pdf_of

STORED = Path(__file__).parent / "samples" / "1"
SHEETS = sorted(STORED.glob("sheets/*.json"))
DPI = 50
# The release scrambled "galaxy" into letters that hold a blocked word when read backwards.
CORRECTED = "X Y A G A L"


def holds(now, then):
    """Whether every value that was stored is still there, among any newer keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: path.stem)
def test_a_puzzle_opens_whole_and_is_saved_whole(path):
    puzzle, then = load_puzzle(path), json.loads(path.read_bytes())
    del then["version"]
    assert holds(json.loads(encode(puzzle)), then)
    assert decode(encode(puzzle), path.name) == puzzle


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: path.stem)
def test_a_sheet_keeps_its_look(qapp, path):
    def pixels(pdf):
        return [greys(page) for page in page_images(pdf, DPI)]

    frozen = path.with_suffix(".pdf")
    then, now = pixels(frozen.read_bytes()), pixels(pdf_of(load_puzzle(path)))
    for old, new, excused in zip(then, now, corrected_pixels(frozen), strict=True):
        changed = {
            (x, y)
            for y, rows in enumerate(zip(old, new, strict=True))
            for x, (a, b) in enumerate(zip(*rows, strict=True))
            if abs(a - b) > 40
        }
        assert len(changed - excused) < 20


def corrected_pixels(pdf):
    """For each page, those of the one item that has changed on purpose."""

    def span(low, high):
        return range(int(low * DPI / 72) - 1, int(high * DPI / 72) + 2)

    with pdfplumber.open(pdf) as document:
        return [
            {
                pixel
                for box in page.search(CORRECTED, regex=False)
                for pixel in product(span(box["x0"], box["x1"]), span(box["top"], box["bottom"]))
            }
            for page in document.pages
        ]


def test_preferences():
    kept = load_preferences(STORED / "config" / "preferences.json")
    assert (kept.appearance, kept.last_folder, kept.language) == ("dark", "lessons", "es")
    assert kept.recent == ("lessons/pets.json", "lessons/año.json")
    assert kept.own_blocked == ("tonto", "bobo")
    assert kept.window
    then = json.loads((STORED / "config" / "preferences.json").read_bytes())["sheet"]
    assert {key: getattr(kept.sheet, key) for key in then} == then


def test_my_shapes():
    shapes, damaged = load_shapes(STORED / "data" / "shapes")
    assert damaged == []
    stored = [json.loads(path.read_bytes()) for path in STORED.glob("data/shapes/*.json")]
    assert {s.name: (s.width, list(map(list, s.rows)), s.min_size) for s in shapes} == {
        s["name"]: (s["width"], s["rows"], s["min_size"]) for s in stored
    }


def test_a_recovery_copy(qapp, tmp_path):
    (copy,) = abandoned(shutil.copytree(STORED / "data" / "recovery", tmp_path / "recovery"))
    puzzle, origin, on_disk = copy.read()
    then = json.loads(copy.path.read_bytes())
    copy.release()
    assert (origin, on_disk) == (Path("lessons/spellings.json"), "ab" * 32)
    assert [list(row) for row in puzzle.grid] == then["grid"]
    assert [entry.text for entry in puzzle.entries] == [word["text"] for word in then["words"]]
