import random
import unicodedata
from collections import Counter

import pytest

from editor.edits.place_word import place_word
from editor.edits.refill import new_puzzle, refilled
from tests import naive
from tests.authoring import SAMPLES, SPACE, done, made, placements
from tests.school_words import SCHOOL_WORDS


def filler_of(puzzle):
    return Counter(puzzle.letters[cell] for cell in puzzle.leftover)


def scripts(letters):
    return {unicodedata.name(letter[0]).split()[0].split("-")[0] for letter in letters}


def assert_gives_nothing_away(puzzle):
    used, filler = set(puzzle.covered.values()), filler_of(puzzle)
    assert scripts(filler) == scripts(used)
    assert {x for x in used if not "A" <= x <= "Z" or len(x) > 1} <= filler.keys()
    assert naive.shortcomings(puzzle) == []


@pytest.mark.parametrize("filler", ["alphabet", "words", "decoys"])
@pytest.mark.parametrize("code", SAMPLES)
def test_filler_gives_no_answer_away(code, filler):
    language = code if filler == "decoys" else ""
    assert_gives_nothing_away(made(SAMPLES[code], filler=filler, language=language))


@pytest.mark.parametrize("words", [*SAMPLES.values(), "แมวน้ำ ปลาทอง", "2024 1066", f"{SPACE} R2D7"])
def test_nor_does_it_when_words_are_placed_one_by_one(words):
    rng = random.Random(1)
    puzzle = new_puzzle(rng)
    for text in words.split():
        puzzle = done(place_word(puzzle, text, None, rng))
    assert_gives_nothing_away(puzzle)


def test_hindi_filler_has_syllables():
    filler = filler_of(made(SAMPLES["hi"]))
    assert sum(count for cell, count in filler.items() if len(cell) > 1) > filler.total() / 3


def test_filler_can_be_the_words_own_letters_or_the_whole_alphabet():
    assert filler_of(made("moon star", 15, filler="words")).keys() == set("MONSTAR")
    assert len(filler_of(made("moon star", 20))) == 26


def test_dropped_accents_leave_the_filler_too():
    puzzle = made(SAMPLES["fr"].replace("cœur", ""), drop_accents=True)
    assert "".join(puzzle.letters.values()).isascii()


def test_decoys_begin_like_the_answers():
    def false_starts(filler):
        puzzle = made(SPACE, 16, filler=filler)
        assert naive.shortcomings(puzzle) == []
        spare = {cell: puzzle.letters[cell] for cell in puzzle.leftover}
        return len(naive.find_all(spare, [word[:3] for word in puzzle.words]))

    assert false_starts("decoys") >= 12 > 4 > false_starts("alphabet")


def test_new_filler_changes_the_filler_and_only_that():
    before = made(SPACE, message="look up")
    after = refilled(before, random.Random(5))
    assert placements(after) == placements(before)
    assert naive.shortcomings(after) == []
    assert sum(after.letters[cell] != before.letters[cell] for cell in before.leftover) > 50


@pytest.mark.parametrize(
    ("words", "size", "filler"),
    [
        ("at is it in on up we go me my no so to do he be an as am", 25, "alphabet"),
        ("123 321 456 777 908 112 211 365 100 999", 15, "alphabet"),
        ("sat mat pat tap sap its", 12, "words"),
        ("gattaca tagcat ccgta atgcc", 10, "words"),
    ],
)
def test_short_words_and_small_alphabets_still_come_out_clean(words, size, filler):
    assert naive.shortcomings(made(words, size, filler=filler)) == []


def test_filler_has_no_letter_foreign_to_the_language():
    assert filler_of(made(SCHOOL_WORDS["it"][:15], 20)).keys().isdisjoint("JKWXY")
    assert filler_of(made(SCHOOL_WORDS["cy"][:15], 20)).keys().isdisjoint("JKQVXZ")
    assert "".join(filler_of(made(SPACE, 20))).isascii()


def test_a_borrowed_letter_is_echoed_just_enough():
    counts = [
        filler_of(made("piñata cake party balloon", 15, seed=seed))["Ñ"] for seed in range(10)
    ]
    assert min(counts) >= 1
    assert sum(counts) < 35


@pytest.mark.parametrize("filler", ["alphabet", "words", "decoys"])
def test_filler_keeps_to_the_chosen_letters(filler):
    puzzle = made("sat pin nap dog", 8, filler=filler, alphabet=tuple("satpin"))
    assert filler_of(puzzle).keys() == set("SATPIN")
    assert naive.shortcomings(puzzle) == []


def test_filler_has_the_tiles_even_those_that_no_word_uses():
    puzzle = made("ship fish shop", 15, tiles=("sh", "ee", "igh"))
    assert filler_of(puzzle).keys() >= {"SH", "EE", "IGH"}
    assert naive.shortcomings(puzzle) == []


def test_filler_has_the_signs_that_numbers_bring():
    assert filler_of(made("-12 0.75 3/4 100", 9)).keys() == set("0123456789-./")
    assert filler_of(made("12 75 34 100", 9)).keys() == set("0123456789")


def test_answers_do_not_hem_in_a_cell_so_that_any_digit_repeats_one():
    sevens = [str(7 * k) for k in range(2, 13)]
    puzzles = [made(sevens, 7, seed=seed) for seed in range(10)]
    assert [naive.shortcomings(puzzle) for puzzle in puzzles] == [[]] * 10
