"""Every option crossed with every format: it changes the output, or the format's row says not."""

from dataclasses import fields, replace
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import get_args

import pytest
from PIL import Image

from editor.art.fonts import font_path
from editor.export.edition import LEVELS, Edition
from editor.export.formats import FORMATS
from editor.export.request import ExportRequest
from editor.model.artwork import Artwork, Asset
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.job import finish
from editor.model.sheet import ListMode, Sheet
from editor.writers import png
from editor.writers.word_file import drawings
from tests.builders import at, drawn


def _logo():
    file = BytesIO()
    Image.new("RGB", (8, 8), "red").save(file, "png")
    return Asset("image/png", file.getvalue())


PUZZLE = drawn(
    "PIGOX. COWLEB HENAMD RTYKFS .VZQJU",
    at("the pig", 0, 0, "E", hidden="pig", clue="It oinks", picture="pig"),
    at("cow", 1, 0, "E", clue="It moos", picture="cow"),
    at("hen", 2, 0, "E", clue="It clucks", picture="hen"),
    title="Farm",
    sheet=Sheet(paper="a4"),
)
CLUES = {"list_mode": "clues"}
# For each field of Sheet: another value, and whatever else it needs in order to show.
CASES = {
    "instruction": ("Look closely.", {}),
    "arrows": (False, {}),
    "name_label": ("Pupil", {}),
    "date_label": ("Day", {}),
    "key_label": ("Solution", {}),
    "count_label": ("Hidden here", {"list_mode": "count"}),
    "message_label": ("Secret", {}),
    "footer": ("Year 2", {}),
    "paper": ("letter", {}),
    "landscape": (True, {}),
    "two_up": (True, {}),
    "case": ("lower", {}),
    "font": ("atkinson", {}),
    "large_print": (True, {}),
    "grid_style": ("cells", {}),
    "mark_first_letters": (True, {}),
    "list_mode": ("clues", {}),
    "list_order": ("typed", {}),
    "keys": ("none", {}),
    "colour_key": (True, {}),
    "style": ("ocean", {}),
    "pictures": (True, {}),
    "black_and_white": (True, {"pictures": True}),
    "logo": (_logo(), {}),
    "own_font": (Asset("font/ttf", font_path("atkinson").read_bytes()), {}),
    "letter_size": (14, {}),
    "answer_space": ("boxes", CLUES),
    "word_bank": (True, CLUES),
    "letter_counts": (True, CLUES),
    "underline_hidden": (False, {}),
    "grid_numbers": (True, {}),
    "key_filler": (False, {}),
    "key_positions": (True, {}),
    "two_sided": (True, {}),
    "wording_language": ("fr", {}),
}
NEED_A_KEY = {"key_label", "keys", "colour_key", "key_filler", "key_positions", "two_sided"}
every_format = pytest.mark.parametrize("target", FORMATS, ids=lambda each: each.suffix)


@pytest.fixture(autouse=True)
def _small_pictures(qapp, monkeypatch):
    monkeypatch.setattr(png, "_PAGE_DPI", 30)  # enough to see a change, and far quicker
    monkeypatch.setattr(drawings, "_PIXELS", 0.3)
    monkeypatch.setattr(drawings, "_LEAST_PIXELS", 30)


@cache
def written(target, puzzle, **marks):
    request = ExportRequest(puzzle, target)
    return finish(request.files([Handout(puzzle, **marks)], Path(f"out{target.suffix}")))


def with_options(**options):
    puzzle = replace(PUZZLE, sheet=replace(PUZZLE.sheet, **options))
    return puzzle if "message_label" not in options else replace(puzzle, message="ox")


def test_every_field_of_the_sheet_has_a_case():
    assert set(CASES) == {each.name for each in fields(Sheet)}


@every_format
def test_a_row_names_only_options_that_exist(target):
    assert target.cannot <= {*CASES, "artwork"}


@every_format
@pytest.mark.parametrize("option", CASES)
def test_an_option_changes_the_output_unless_the_row_says_that_it_cannot(target, option):
    value, context = CASES[option]
    if option not in NEED_A_KEY | target.cannot:
        context = {**context, "keys": "none"}  # it must show on the pupil's own page
    before = with_options(**context, **{option: getattr(PUZZLE.sheet, option)})
    after = with_options(**context, **{option: value})
    is_ignored = written(target, before) == written(target, after)
    assert is_ignored == (option in target.cannot)


@every_format
def test_the_same_sheet_gives_the_same_bytes(target):
    """Or every option would seem to change the output."""
    assert written.__wrapped__(target, PUZZLE) == written(target, PUZZLE)


@every_format
def test_a_drawing_is_shown_or_said_to_be_left_out(target):
    drawing = replace(PUZZLE, artwork=Artwork(-2, -2, 10, 9, "pig"))
    is_ignored = written(target, drawing) == written(target, PUZZLE)
    assert is_ignored == ("artwork" in target.cannot) == bool(target.leaves_out(drawing))


@every_format
def test_every_kind_of_list_is_shown_or_refused(target):
    shown = set(get_args(ListMode)) - target.cannot_list
    if "paper" in target.cannot:
        shown.discard("trace")  # on a screen, words to trace are just words
    outputs = {tuple(written(target, with_options(list_mode=each)).values()) for each in shown}
    assert len(outputs) == len(shown)
    for mode in target.cannot_list:
        with pytest.raises(UserError, match="cannot show this kind of list"):
            written(target, with_options(list_mode=mode))


@every_format
def test_a_separate_key_has_a_file_of_its_own(target):
    files = written(target, with_options(keys="separate"))
    assert (Path(f"out-key{target.suffix}") in files) == target.has_key
    first = Path(f"out{target.suffix}")
    assert files[first] == written(target, with_options(keys="none"))[first]


@every_format
@pytest.mark.parametrize(
    ("edition", "mark"),
    [
        (Edition(copies=2), {"number": 2}),
        (Edition(pupils=("Ann",)), {"pupil": "Ann"}),
        (LEVELS, {"level": "core"}),
    ],
    ids=["numbers", "names", "levels"],
)
def test_a_sets_marks_are_on_the_pupils_page_or_the_set_is_refused(target, edition, mark):
    if target.holds_sets:
        alone = with_options(keys="none")
        assert written(target, alone, **mark) != written(target, alone)
    else:
        with pytest.raises(UserError, match="holds one puzzle"):
            ExportRequest(PUZZLE, target, edition)
