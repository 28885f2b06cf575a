import random
from dataclasses import replace

from editor.edits.arranging import place_all
from editor.edits.checking.advice import foreign_wording, unused_clues, worded_in
from editor.edits.checking.checks import checks
from editor.edits.grid_shape import apply_stencil, paint, resize
from editor.edits.refill import new_puzzle
from editor.model import listing
from editor.model.job import finish
from editor.model.language import languages
from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from editor.shapes import gallery
from editor.shapes.from_text import text_stencil
from tests.builders import scattered

RNG = random.Random


def follow(report, puzzle):
    return report.remedies[0].edit(puzzle, RNG(0))


def test_hebrew_words_with_english_wording_are_offered_hebrew_without_a_nagging_check():
    assert foreign_wording(scattered(["שלום", "ספר"])) is None
    puzzle = scattered(["שלום", "ספר"], sheet=Sheet(wording_language="en"))
    assert not any("labels" in check.text for check in checks(puzzle))
    worded = follow(foreign_wording(puzzle), puzzle)
    assert (listing.title(worded), worded.sheet.date_label) == ("תפזורת", "תאריך")
    assert foreign_wording(worded) is None


def test_a_list_too_short_to_be_sure_of_keeps_english_and_is_offered_its_wording():
    puzzle = scattered(["chien", "cheval", "oiseau", "poisson", "souris"])
    assert listing.title(puzzle) == "Word Search"
    assert listing.title(follow(foreign_wording(puzzle), puzzle)) == "Mots mêlés"


def test_wording_left_from_the_last_puzzle_is_a_note_with_a_fix():
    puzzle = worded_in(scattered(["comet", "orbit"]), languages()["he"])
    (note,) = [check for check in checks(puzzle) if "labels" in check.text]
    mended = note.fixes[0].edit(puzzle, RNG(0))
    assert (mended.title, mended.sheet) == ("", Sheet())


def test_the_authors_own_title_survives_new_wording():
    assert worded_in(scattered(["uno"], title="Mine"), languages()["es"]).title == "Mine"


def test_clues_that_would_not_be_printed_are_mentioned():
    puzzle = scattered([Entry("cat", "It purrs")])
    assert unused_clues(follow(unused_clues(puzzle), puzzle)) is None
    assert unused_clues(scattered(["cat"])) is None


def test_words_left_in_a_corner_by_growing_are_a_note_with_a_fix():
    words = ["planet", "comet", "orbit", "rocket", "galaxy", "crater", "nebula", "meteor"]
    puzzle = resize(
        finish(place_all(replace(new_puzzle(RNG(0)), entries=tuple(map(Entry, words))), RNG(0))),
        40,
        40,
        RNG(0),
    )
    (note,) = checks(puzzle)
    assert "one part of the grid" in note.text
    assert not checks(finish(note.fixes[0].edit(puzzle, RNG(0))))


def test_one_disabled_cell_does_not_stop_a_grid_from_growing():
    puzzle = resize(paint(new_puzzle(RNG(0)), [(0, 0)], False, RNG(0)), 16, 15, RNG(0))
    assert len(puzzle.letters) == 16 * 15 - 1


def test_a_wide_text_shape_does_not_shrink_the_next_shape(qapp):
    wide = apply_stencil(new_puzzle(RNG(0)), text_stencil("MOM"), RNG(0), 29)
    heart = apply_stencil(wide, gallery.stencil(gallery.shape_named("heart")), RNG(0))
    assert heart.rows == heart.cols >= 15
