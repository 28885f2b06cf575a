import random
from dataclasses import replace

import pytest

from editor.edits.arranging import shuffle
from editor.edits.checking.checks import checks, errors
from editor.edits.place_word import place_word
from editor.edits.refill import tidy
from editor.engine.proofread import Flaw, proofread
from editor.model.direction import Direction
from editor.model.mask import Mask
from editor.model.puzzle import Entry, Placement, Puzzle
from editor.model.rules import Rules
from tests import naive
from tests.authoring import SPACE, done, listed, made, placements, put
from tests.builders import at, drawn, scattered
from tests.school_words import SCHOOL_WORDS

RNG = random.Random
TWO_FACED = "playground separate foxes Mississippi Lana"
FORWARDS = {"E", "S", "SE", "NE"}


def flaws(puzzle):
    return [finding.flaw for finding in proofread(puzzle)]


def ways(puzzle):
    return {place.direction.value for place in placements(puzzle).values()}


def row_of(*cells, **fields):
    return Puzzle((cells, ("0",) * len(cells), ("0",) * len(cells)), **fields)


@pytest.mark.parametrize("seed", range(5))
def test_a_word_that_is_rude_backwards_is_placed_forwards(seed):
    puzzle = made(TWO_FACED, 13, seed=seed)
    one_by_one = listed("", 13)
    for text in TWO_FACED.split():
        one_by_one = done(place_word(one_by_one, text, None, RNG(seed)))
    for each in (puzzle, one_by_one, done(shuffle(puzzle, RNG(seed)))):
        assert ways(each) <= FORWARDS
        assert naive.shortcomings(each) == []


def test_other_words_still_go_every_way():
    assert len({way for seed in range(40) for way in ways(made("grape", 7, seed=seed))}) == 8


@pytest.mark.parametrize("way", Direction)
def test_by_hand_it_is_an_error_only_where_it_reads_forwards(way):
    puzzle = put(listed("", 11), "foxes", 5, 5, way.value)
    assert bool(errors(puzzle)) == bool(naive.rude_words(puzzle)) == (way.value not in FORWARDS)
    assert not errors(put(listed("", 11), "grape", 5, 5, way.value))


@pytest.mark.parametrize("way", Direction)
def test_forwards_is_mirrored_for_right_to_left(way):
    puzzle = put(listed("", 9), "ארחות", 4, 4, way.value)
    is_rude = way.mirrored.value not in FORWARDS
    assert bool(errors(puzzle)) == bool(naive.rude_words(puzzle)) == is_rude


@pytest.mark.parametrize(
    ("pinned", "crossed", "directions", "label"),
    [
        (True, False, "all", "Turn it round"),
        (False, False, "all", "Turn it round"),
        (True, True, "all", "Move it"),
        (False, False, (Direction.W,), "Turn it round"),
        (False, True, (Direction.W, Direction.N), "Allow right, and move it"),
    ],
)
def test_one_click_mends_it(pinned, crossed, directions, label):
    puzzle = put(listed("", 9, directions=directions), "foxes", 4, 6, "W", pinned)
    if crossed:
        puzzle = put(puzzle, "frog", 4, 6, "N")
    (check,) = errors(puzzle)
    assert check.text == "“foxes” runs left, so the blocked word “SEX” reads forwards."
    assert [fix.label for fix in check.fixes] == [label]
    after = done(check.fixes[0].edit(puzzle, RNG(0)))
    assert errors(after) == naive.shortcomings(after) == []


def test_a_word_is_still_placed_when_only_backwards_is_allowed():
    puzzle = made("foxes", 7, directions=(Direction.W,))
    assert not puzzle.waiting
    assert flaws(puzzle) == [Flaw.BACKWARDS]


@pytest.mark.parametrize("code", SCHOOL_WORDS)
def test_each_language_is_clean_of_its_own_rude_words_without_being_chosen(code):
    puzzle = made(RNG(0).sample(SCHOOL_WORDS[code], 12), 14)
    assert naive.blocked_words(code) > naive.blocked_words("en")
    assert naive.rude_words(puzzle, language=code) == naive.blemishes(puzzle, code) == []
    assert naive.shortcomings(puzzle) == []


@pytest.mark.parametrize(
    ("code", "rude"),
    [
        ("nl", "KUT"),
        ("ko", "병신"),
        ("ar", "طيز"),
        ("tr", "SİK"),
        ("ja", "ウンコ"),
        ("he", "זינ"),
        ("cy", "CONT"),
        ("zh", "笨蛋"),
        ("el", "ΝΑΖΙ"),
        ("el", "ΡΟΟ"),
        ("ru", "РЕЕ"),
        ("de", "SCHEIß"),
    ],
)
def test_a_languages_own_words_and_look_alikes_are_errors(code, rude):
    puzzle = row_of(*rude, "0", rules=Rules(language=code))
    assert set(flaws(puzzle)) - {Flaw.MILD} == {Flaw.BLOCKED}
    assert naive.rude_words(puzzle)


def test_a_second_script_brings_its_own_list():
    assert Flaw.BLOCKED in flaws(
        row_of(*"ЖОПА", entries=(Entry("кошка"),), rules=Rules(language="en"))
    )


@pytest.mark.parametrize("near", ["SHT", "FUQ", "DIK", "WNK", "NGR"])
def test_a_near_spelling_is_a_note_that_one_click_clears(near):
    puzzle = drawn(f"{near} QQQ CAT", at("cat", 2, 0, "E"))
    (note,) = checks(puzzle)
    assert (
        str(note)
        == f"note: “{near}” can be read from row 1, column 1, and pupils may find it rude."
    )
    assert checks(done(note.fixes[0].edit(puzzle, RNG(0)))) == []


def test_xx_is_nothing():
    assert flaws(drawn("XXQ QQQ QQQ")) == []


def test_a_near_spelling_never_costs_a_word_its_place():
    for way in (Direction.E, Direction.W):
        puzzle = made(
            "fish ten", Mask(3, 7, frozenset((0, col) for col in range(7))), directions=(way,)
        )
        assert not puzzle.waiting
    crowded = listed("sun", (3, 3), directions=(Direction.E,))
    crowded = put(put(crowded, "she", 0, 0, "E"), "hen", 1, 0, "E")
    crowded = done(place_word(crowded, "top", None, RNG(0)))
    assert (flaws(crowded), "top" in placements(crowded)) == ([Flaw.MILD], True)


@pytest.mark.parametrize("crossings", ["none", "some", "most"])
@pytest.mark.parametrize("seed", range(6))
def test_with_room_no_words_touch_and_nothing_is_mildly_rude(seed, crossings):
    puzzle = made(f"{SPACE} kid months", 12, "well done", seed, crossings=crossings)
    assert naive.blemishes(puzzle) == naive.shortcomings(puzzle) == checks(puzzle) == []


def test_a_word_placed_alone_keeps_its_distance():
    for seed in range(20):
        puzzle = put(listed("", (3, 7), directions=(Direction.E,)), "cat", 0, 0, "E")
        assert naive.touching(done(place_word(puzzle, "dog", None, RNG(seed)))) == []


def test_the_leftover_letters_after_a_message_are_proofread():
    puzzle = drawn("OKQA CATQ SQQQ", at("cat", 1, 0, "E"), message="ok")
    assert flaws(puzzle) == []
    puzzle = drawn("OKQA CATS SQQQ", at("cat", 1, 0, "E"), message="ok")
    (check,) = errors(puzzle)
    assert check.text.startswith("The leftover letters after the hidden message spell the blocked")
    assert check.cells == ((0, 3), (1, 3), (2, 0))
    assert naive.rude_words(tidy(puzzle, puzzle, RNG(0))) == []


@pytest.mark.parametrize(
    "cells", [("SH", "I", "T"), ("T", "I", "SH"), ("A", "S", "SH"), ("CH", "P", "EE")]
)
def test_a_blocked_word_is_caught_across_tiles(cells):
    puzzle = row_of(*cells, rules=Rules(tiles=("sh", "ch", "ee")))
    assert flaws(puzzle) == [Flaw.BLOCKED]


def test_a_copy_split_into_other_tiles_is_still_a_copy():
    ship = Entry("ship", placement=Placement(0, 0, Direction.E))
    puzzle = row_of("SH", "I", "P", "S", "H", "I", "P", entries=(ship,), rules=Rules(tiles=("sh",)))
    assert flaws(puzzle) == [Flaw.TWICE]


def test_with_tiles_the_proofreader_sees_what_brute_force_sees():
    total = 0
    for seed in range(30):
        words = ["ship", "tees", "pass", "this", "steep"]
        rules = Rules(tiles=("sh", "ee", "th", "ss"), language="en")
        puzzle = scattered(words, Mask.full(7, 7), seed, rules=rules, message="hi" * (seed % 2))
        expected = {frozenset(cells) for _, cells in naive.rude_words(puzzle)}
        kinds = (Flaw.BLOCKED, Flaw.PAST_MESSAGE, Flaw.BACKWARDS)
        assert {frozenset(f.cells) for f in proofread(puzzle) if f.flaw in kinds} == expected
        total += len(expected)
    assert total > 30


def test_a_grid_of_one_letter_has_a_bounded_number_of_errors():
    words = [at("k" * length, length - 1, 0, "E") for length in range(2, 51)]
    puzzle = replace(drawn(" ".join(["K" * 50] * 50)), entries=tuple(words))
    assert 100 < len(errors(puzzle)) < 1000
