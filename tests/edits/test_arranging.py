import random
from collections import Counter

import pytest

from editor.edits import arranging, entries, grid_shape
from editor.edits.report import search_report
from editor.edits.settings import set_message
from editor.model.direction import DIRECTIONS, Direction
from editor.model.job import finish, within
from editor.model.puzzle import Entry
from tests import naive
from tests.authoring import (
    DIAMOND,
    SAMPLES,
    SPACE,
    changed_cells,
    done,
    listed,
    made,
    placements,
    put,
)


def adding(puzzle, words):
    return done(entries.add_entries(puzzle, map(Entry, words.split()), random.Random(0)))


@pytest.mark.parametrize("directions", ["easy", "medium", "all", (Direction.NW, Direction.E)])
@pytest.mark.parametrize("crossings", ["none", "some", "most"])
@pytest.mark.parametrize("filler", ["alphabet", "words", "decoys"])
def test_every_mix_of_rules_gives_a_complete_clean_puzzle(directions, crossings, filler):
    puzzle = made(SPACE, 10, directions=directions, crossings=crossings, filler=filler)
    assert naive.shortcomings(puzzle) == []


def test_the_crossing_rules_differ():
    def crossings(rule):
        puzzles = [made(SPACE, 14, seed=seed, crossings=rule) for seed in range(3)]
        return sum(sum(map(len, p.words)) - len(p.covered) for p in puzzles)

    assert 0 == crossings("none") < crossings("some") < crossings("most") / 2


@pytest.mark.parametrize("seed", range(10))
def test_word_families_each_get_their_own_place(seed):
    words = "rain train sun sunflower flower was saw level on no grape classroom"
    assert naive.shortcomings(made(words, 10, seed=seed)) == []


def test_a_roomy_puzzle_uses_the_whole_grid_and_every_direction():
    quarters = Counter()
    for seed in range(12):
        puzzle = made(f"{SPACE} mars pluto earth sun", 16, seed=seed)
        assert naive.shortcomings(puzzle) == []
        ways = Counter(place.direction for place in placements(puzzle).values())
        assert ways.keys() == set(DIRECTIONS)
        assert max(ways.values()) <= 3
        here = Counter((row // 8, col // 8) for row, col in puzzle.covered)
        assert len(here) == 4
        assert min(here.values()) >= 8
        quarters += here
    assert max(quarters.values()) < 1.4 * min(quarters.values())


def test_placed_words_and_filler_stay_when_the_rest_fit_round_them(rng):
    before = adding(made(SPACE, 15), "mars pluto")
    after = done(arranging.place_all(before, rng))
    assert naive.shortcomings(after) == []
    assert placements(before).items() < placements(after).items()
    assert len(changed_cells(before, after) - after.covered.keys()) <= 1
    assert search_report(before, after).text == "All the words are placed."


def test_placed_words_move_when_that_is_the_only_way(rng):
    before = adding(put(listed("", (3, 5), directions="easy"), "cow", 0, 2, "S", False), "lambs")
    after = done(arranging.place_all(before, rng))
    assert naive.shortcomings(after) == []
    assert search_report(before, after).text == "All the words are placed. 1 word moved."


def test_placing_added_words_moves_no_other_even_if_that_leaves_them_waiting(rng):
    before = adding(put(listed("", (3, 5)), "cow", 0, 2, "S", False), "lambs hen")
    after = done(arranging.place_round(before, before.waiting, rng))
    assert after.waiting == [1]
    assert placements(before).items() < placements(after).items()


def test_placed_words_stay_when_moving_them_would_not_fit_everything(rng):
    before = adding(made("cow pig hen", 3), "yak")
    assert placements(done(arranging.place_all(before, rng))) == placements(before)


@pytest.mark.parametrize("edit", [arranging.place_all, arranging.shuffle])
def test_pinned_words_and_fixed_letters_never_move(rng, edit):
    before = put(listed(SPACE, 9), "gravity", 4, 7, "W")
    for cell, letter in {(0, 0): "Q", (8, 8): "E", (4, 7): "G"}.items():
        before = done(grid_shape.fix_letter(before, cell, letter, rng))
    after = done(edit(before, rng))
    assert naive.shortcomings(after) == []
    assert after.entries[-1] == before.entries[-1]
    assert after.fixed_letters == before.fixed_letters


def test_shuffle_lays_the_words_out_afresh(rng):
    before = made(SPACE, seed=1)
    after = done(arranging.shuffle(before, rng))
    assert naive.shortcomings(after) == []
    assert len(placements(before).items() & placements(after).items()) <= 1


@pytest.mark.parametrize("edit", [arranging.place_all, arranging.shuffle])
def test_stopping_at_once_gives_a_clean_puzzle_with_no_fewer_words(rng, edit):
    before = adding(made(SPACE, 8), "mars pluto earth jupiter uranus")
    after = finish(within(0, edit(before, rng)))
    assert naive.faults(after) == []
    assert len(after.answers) >= len(before.answers)


@pytest.mark.parametrize("edit", [arranging.place_all, arranging.shuffle])
def test_looking_at_the_best_so_far_does_not_change_the_result(edit):
    before = adding(made("comet galaxy planet orbit", 7), "rocket star moon venus saturn")
    looks = []
    watched = finish(edit(before, random.Random(3)), lambda p: p.best and looks.append(p.best()))
    assert watched == finish(edit(before, random.Random(3)))
    assert looks
    assert not any(map(naive.broken, looks))


@pytest.mark.parametrize(
    ("words", "size", "says", "hopeful"),
    [
        ("cow pig hen yak", 3, "cannot all fit: they need at least 12 cells", False),
        (
            "cat caterpillar",
            5,
            "“caterpillar” needs 11 cells; the longest line in any direction has 5.",
            False,
        ),
        ("rocket planet saturn galaxy meteor nebula comets orbits", 6, "found in time", True),
    ],
)
def test_words_left_over_are_kept_and_named_and_the_grid_is_clean(words, size, says, hopeful):
    puzzle = made(words, size, patience=100)
    report = search_report(puzzle, puzzle)
    assert [entry.text for entry in puzzle.entries] == words.split()
    assert naive.faults(puzzle) == []
    assert says in report.text
    assert puzzle.entries[puzzle.waiting[0]].text in report.text
    assert (report.is_problem, report.worth_more_time) == (True, hopeful)
    assert naive.shortcomings(done(report.remedies[0].edit(puzzle, random.Random(0)))) == []


def test_more_directions_are_offered_only_where_they_could_help(rng):
    narrow = made("caterpillar", (11, 5), directions=(Direction.E,))
    turn = search_report(narrow, narrow).remedies[-1]
    assert naive.shortcomings(done(turn.edit(narrow, rng))) == []
    small = made("caterpillar", 5, directions="easy")
    assert [remedy.label for remedy in search_report(small, small).remedies] == ["Grow the grid"]


def test_a_hopeless_search_ends_by_itself():
    assert len(made("cow pig hen yak", 3).waiting) == 1


def test_a_two_letter_alphabet_ends_and_is_reported(rng):
    puzzle = made("abab aabb abba", 10, filler="words")
    report = search_report(puzzle, puzzle)
    assert naive.second_copies(puzzle)
    assert report.is_problem
    assert "occurs twice" in report.text
    assert naive.shortcomings(done(report.remedies[0].edit(puzzle, rng))) == []


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("words", "size", "message", "exact"),
    [
        (SPACE, 10, "Pass the glass, it is a moon rock!", False),
        (SPACE, 9, "reach for the stars", True),
        (SPACE, 9, "we reach for the stars above", True),
        ("ruby opal jade", DIAMOND, "gems shine", False),
        ("ruby opal jade", DIAMOND, "all that shines", True),
        (SAMPLES["he"], 7, "כל הכבוד", False),
    ],
)
def test_the_leftover_cells_spell_the_message(words, size, message, exact, seed):
    assert naive.shortcomings(made(words, size, message, seed, exact_message=exact)) == []


def test_a_hebrew_message_starts_at_the_right(rng):
    puzzle = set_message(listed("", 5, language="he"), "שלום", rng)
    assert puzzle.grid[0][:0:-1] == tuple("שלום")


def test_the_message_survives_edits(rng):
    puzzle = made(SPACE, 12, "look up at the night sky")
    for edit in [
        lambda p: entries.delete(p, [0], rng),
        lambda p: grid_shape.paint(p, [p.leftover[1]], False, rng),
        lambda p: grid_shape.change_side(p, "top", 1, rng),
        lambda p: grid_shape.set_all(p, True, rng),
        lambda p: put(p, "quiz", 0, 3, "E"),
        lambda p: arranging.shuffle(p, rng),
        lambda p: entries.rename(p, 0, "gal", rng),
    ]:
        puzzle = done(edit(puzzle))
        assert naive.leftover_text(puzzle).startswith("LOOKUPATTHENIGHTSKY")
        assert naive.broken(puzzle) == []


def test_a_removed_message_no_longer_reads(rng):
    puzzle = made(SPACE, 12, "well done")
    assert "WELL" not in naive.leftover_text(set_message(puzzle, "", rng))


def test_a_search_that_leaves_the_message_without_room_says_so():
    puzzle = made("cow pig", 3, "well done")
    report = search_report(puzzle, puzzle)
    assert report.is_problem
    assert "needs 5 more leftover cells" in report.text
