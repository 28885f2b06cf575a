from dataclasses import replace

import pytest

from editor.art.drawings import drawing_named
from editor.edits.ages import AGES, age_of, for_age, preset_for
from editor.edits.checking.checks import errors
from editor.edits.grid_shape import apply_drawing
from editor.model.direction import Direction
from editor.model.job import finish
from editor.model.mask import Mask
from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from tests.builders import scattered

FARM = ["cow", "pig", "hen", "duck", "goat", "horse", "sheep", "tractor"]


def suited(puzzle, years, rng):
    return finish(for_age(puzzle, preset_for(years), rng))


def ways(puzzle):
    return {answer.placement.direction for answer in puzzle.answers}


def test_each_age_has_its_preset():
    titles = [preset_for(years).title for years in (3, 5, 6, 7, 8, 10, 11, 40)]
    assert titles == ["4–5", "4–5", "6–7", "6–7", "8–10", "8–10", "11+", "11+"]


@pytest.mark.parametrize("age", AGES, ids=lambda age: age.title)
def test_a_preset_gives_a_finished_puzzle(age, rng):
    puzzle = finish(for_age(scattered(FARM, message="well done"), age, rng))
    assert errors(puzzle) == []
    assert puzzle.message_reads
    assert age_of(puzzle) is age


def test_infants_get_a_drawing_pictures_and_words_across(rng):
    puzzle = suited(scattered(FARM), 4, rng)
    assert ways(puzzle) == {Direction.E}
    assert (puzzle.sheet.case, puzzle.sheet.style) == ("lower", "meadow")
    assert all(entry.picture for entry in puzzle.entries)
    assert puzzle.artwork.drawing
    assert len(puzzle.letters) < 100


def test_older_pupils_get_larger_grids_and_their_clues(rng):
    clued = scattered([Entry(word, "On a farm") for word in FARM], Mask.full(9, 9))
    juniors, seniors = suited(clued, 9, rng), suited(clued, 12, rng)
    assert (juniors.rows, juniors.sheet.list_mode, juniors.artwork) == (12, "words", None)
    assert (seniors.rows, seniors.sheet.list_mode) == (15, "clues")


def test_what_the_author_chose_stays(rng):
    puzzle = scattered(FARM, sheet=Sheet(style="plain"))
    assert suited(puzzle, 5, rng).sheet.style == "plain"
    assert suited(puzzle, 5, rng).artwork is None
    pinned = replace(puzzle, entries=(puzzle.entries[0]._replace(pinned=True), *puzzle.entries[1:]))
    after = suited(replace(pinned, sheet=Sheet()), 5, rng)
    assert after.entries[0].placement.direction == pinned.entries[0].placement.direction
    assert not after.waiting


def test_sums_keep_their_clues_and_never_run_backwards(rng):
    sums = scattered([Entry(str(7 * k), f"7 × {k}") for k in range(2, 12)])
    assert suited(sums, 6, rng).sheet.list_mode == "clues"
    assert not ways(suited(sums, 12, rng)) & {Direction.W, Direction.N, Direction.NW}


def test_a_preset_before_any_word_sets_the_size(rng):
    assert suited(scattered([]), 9, rng).rows == 12
    assert suited(scattered([]), 4, rng).cols >= len("butterfly")


@pytest.mark.parametrize(("years", "side"), [(9, 12), (12, 15)])
def test_an_older_preset_takes_back_what_a_younger_one_gave(years, side, rng):
    older = suited(suited(scattered(FARM), 4, rng), years, rng)
    assert (older.artwork, older.sheet.style) == (None, Sheet.style)
    assert (older.rows, older.cols, errors(older)) == (side, side, [])


def test_an_older_preset_keeps_the_author_s_drawing_and_style(rng):
    young = apply_drawing(suited(scattered(FARM), 4, rng), "rocket", rng)
    older = suited(replace(young, sheet=replace(young.sheet, style="sunshine")), 12, rng)
    assert (older.artwork.drawing, older.sheet.style) == ("rocket", "sunshine")


@pytest.mark.parametrize("words", ["корова свинья лошадь курица", "mucca maiale cavallo pecora"])
def test_a_farm_list_in_any_pictured_language_gets_a_farm_drawing(words, rng):
    drawing = suited(scattered(words.split()), 4, rng).artwork.drawing
    assert drawing_named(drawing).category == "Farm"


def test_sums_answered_in_words_keep_their_clues(rng):
    sums = scattered([Entry("fifteen", "7 + 8"), Entry("twelve", "6 + 6")])
    assert suited(sums, 6, rng).sheet.list_mode == "clues"


def test_weeks_of_spellings_get_different_drawings(rng):
    def drawing(title, words=("said", "was", "they")):
        return suited(replace(scattered(words), title=title), 6, rng).artwork.drawing

    assert [drawing("Week 1"), drawing("Week 2")] == ["owl", "hot-air-balloon"]
    assert drawing("Autumn, week 1") != drawing("Autumn, week 2")
    assert drawing_named(drawing("Week 2", FARM[:4])).category == "Farm"
