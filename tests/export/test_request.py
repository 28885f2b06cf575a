"""The one export policy: what stops it, which sheets, and where the keys go."""

from dataclasses import replace
from pathlib import Path

import pytest

from editor.export.edition import LEVELS, Edition
from editor.export.formats import format_of
from editor.export.obstacles import obstacles
from editor.export.request import ExportRequest, preview_pdf
from editor.model.errors import UserError
from editor.model.job import finish
from editor.model.mask import Mask
from editor.model.pack import Pack
from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from tests.builders import at, drawn, scattered
from tests.export.reading import page_texts, restyled

pytestmark = pytest.mark.usefixtures("qapp")
PETS = scattered(["rabbit", "kitten", "parrot"], Mask.full(9, 9), title="Pets")
CLASS = Edition(pupils=("Amy", "Ben", "Cal"))


@pytest.fixture
def export(rng):
    def files(name, work, **asked):
        request = ExportRequest(work, format_of(Path(name)), **asked)
        made = finish(request.files(finish(request.handouts(rng)).handouts, Path(name)))
        return {path.name: data for path, data in made.items()}

    return files


def kinds(pdf):
    return "".join("K" if "Answerkey" in text else "P" if text else "-" for text in page_texts(pdf))


def test_text_has_names_and_levels(export):
    sheets = export("a.txt", PETS, edition=CLASS)["a.txt"].decode().split("\f")
    assert [sheet.split("Name: ")[1][:3] for sheet in sheets] == ["Amy", "Ben", "Cal"]
    levels = export("a.txt", PETS, edition=LEVELS)["a.txt"].decode().split("\f")
    for sheet, mark, name in zip(levels, "●▲◆", ("Support", "Core", "Challenge"), strict=True):
        pupil, key = sheet.split("Answer key")
        assert mark in pupil
        assert name in key
        assert name not in pupil


def test_a_separate_key_stays_out_of_the_pupils_text(export):
    files = export("a.txt", restyled(PETS, keys="separate"))
    assert b"row" not in files["a.txt"]
    assert b"rabbit: row" in files["a-key.txt"]


@pytest.mark.parametrize("other", ["none", "separate"])
def test_a_booklets_keys_do_not_depend_on_the_order_of_its_puzzles(export, other):
    odd = restyled(PETS, keys=other)
    for order in (PETS, odd), (odd, PETS):
        (pdf,) = export("a.pdf", Pack(order)).values()
        assert kinds(pdf) == "PPKK"


def test_two_sided_sheets_and_keys_each_start_on_a_front(export):
    both = restyled(PETS, two_sided=True)
    assert kinds(export("a.pdf", both)["a.pdf"]) == "P-K"
    assert kinds(export("a.pdf", both, edition=CLASS)["a.pdf"]) == "P-P-P-K"
    assert kinds(export("a.pdf", both, edition=LEVELS)["a.pdf"]) == "P-P-P-KKK"
    assert kinds(export("a.pdf", restyled(both, two_up=True), edition=CLASS)["a.pdf"]) == "P-P-K"
    assert kinds(export("a.pdf", Pack((both,) * 3))["a.pdf"]) == "PPP-KKK"
    assert list(export("a.png", both)) == ["a.png", "a-key.png"]


def test_a_two_page_sheet_needs_no_blank_back(export):
    entries = [
        at("cat", 0, 0, "E", clue=f"a rather long clue about a cat, {number}")
        for number in range(100)
    ]
    puzzle = drawn("CAT XYZ ZYX", *entries, sheet=Sheet(list_mode="clues", two_sided=True))
    assert kinds(export("a.pdf", puzzle)["a.pdf"]).startswith("PPK")


def test_each_key_of_a_set_lists_its_own_positions(export):
    pdf = export("a.pdf", restyled(PETS, key_positions=True), edition=CLASS)["a.pdf"]
    assert [page.count("column") for page in page_texts(pdf)] == [0, 0, 0, 3, 3, 3]


def test_what_a_format_cannot_do_is_refused_or_named(export):
    with pytest.raises(UserError, match="holds one puzzle"):
        export("a.html", PETS, edition=CLASS)
    with pytest.raises(UserError, match="cannot show this kind of list"):
        export("a.txt", restyled(PETS, list_mode="pictures"))
    with pytest.raises(UserError, match="at most 2,000 sheets"):
        export("a.pdf", Pack((PETS,) * 2001))
    text = format_of(Path("a.txt"))
    assert "the pictures" in text.leaves_out(restyled(PETS, pictures=True))
    assert text.leaves_out(PETS) == ""


def test_an_emoji_is_found_early_and_the_preview_shows_the_rest(export, rng):
    puzzle = scattered([Entry("cat 🦖"), "dog"], title="Pets 🐶")
    (found,) = obstacles(puzzle)
    assert found.is_error
    assert found.word == 0
    assert "dog" in page_texts(finish(preview_pdf(puzzle)))[0]
    assert "🐶" in export("a.txt", puzzle)["a.txt"].decode()
    mended = found.fixes[0].edit(puzzle, rng)
    assert (mended.title, mended.entries[0].text) == ("Pets", "cat")
    assert mended.answers[0].cells == puzzle.answers[0].cells
    assert obstacles(mended) == []


@pytest.mark.parametrize(
    "changed",
    [
        restyled(PETS, style="gothic"),
        restyled(
            replace(PETS, title="wide " * 60), instruction="W " * 500, two_up=True, large_print=True
        ),
        drawn("... ... ..."),
    ],
    ids=["unknown style", "crowded head", "no cells"],
)
def test_whatever_stops_an_export_is_an_obstacle_first(changed):
    (found,) = obstacles(changed)
    with pytest.raises(UserError) as refusal:
        finish(preview_pdf(changed))
    assert str(refusal.value) == found.text


def test_the_longest_head_that_is_passed_at_a_glance_fits_the_smallest_page():
    sheet = Sheet(two_up=True, large_print=True, style="party", paper="letter")
    for length in 100, 130, 300:
        puzzle = replace(PETS, title="W" * length, sheet=sheet)
        assert obstacles(puzzle) or page_texts(finish(preview_pdf(puzzle)))


def test_accents_piled_on_one_letter_stop_nothing():
    puzzle = scattered([Entry("cat", "a" + "\u0301" * 900)], sheet=Sheet(list_mode="clues"))
    assert kinds(finish(preview_pdf(puzzle))) == "PK"


def test_an_old_files_huge_title_is_refused_without_being_measured():
    puzzle = replace(PETS, title="long " * 400_000)
    assert obstacles(puzzle) == []
    for attempt in lambda: ExportRequest(puzzle), lambda: finish(preview_pdf(puzzle)):
        with pytest.raises(UserError, match="the title has 2,000,000 characters"):
            attempt()
