import random
from dataclasses import replace

import pytest

from editor.edits.arranging import place_all
from editor.edits.checking.checks import Check, all_checks, checks, spelling_notes
from editor.edits.checking.language_checks import all_clear, language_notes
from editor.edits.entries import add_entries, set_clue
from editor.model.job import finish
from editor.model.puzzle import Entry
from editor.model.scramble import scrambled
from tests import naive
from tests.authoring import SPACE, done, listed, made, put
from tests.builders import scattered
from tests.school_words import SCHOOL_WORDS

RNG = random.Random


def in_mode(mode, puzzle):
    return replace(puzzle, sheet=replace(puzzle.sheet, list_mode=mode))


def said(puzzle):
    return [str(check) for check in checks(puzzle)]


def test_words_with_no_clue_are_named_in_clue_mode_only():
    puzzle = set_clue(made("cat dog hen"), 0, "It purrs")
    assert said(puzzle) == said(in_mode("pairs", puzzle)) == []
    assert said(in_mode("clues", puzzle)) == [
        "note: “dog” and “hen” have no clue, so the list gives them away. Type a clue beside each."
    ]


def test_with_pictures_alone_a_word_needs_a_picture_or_a_clue():
    puzzle = set_clue(made("cat because if"), 2, "Supposing")
    cat, *others = puzzle.entries
    (note,) = said(
        in_mode("pictures", replace(puzzle, entries=(cat._replace(picture="cat"), *others)))
    )
    assert note.startswith("note: “because” has no picture and no clue")


@pytest.mark.parametrize(
    ("word", "clue", "blanked"),
    [
        ("cat", "Cats purr", "_____s purr"),
        ("rain", "It falls on a rainy day", "It falls on a _____y day"),
        ("flower", "A sunflower is one", "A sun_____ is one"),
        ("ice cream", "Ice-cream is cold", "_____ is cold"),
        ("熊猫", "大熊猫吃竹子", "大_____吃竹子"),
    ],
)
def test_a_clue_that_holds_its_answer_can_be_blanked(word, clue, blanked):
    puzzle = in_mode("clues", set_clue(made([word]), 0, clue))
    (note,) = checks(puzzle)
    assert str(note) == f"note: The clue for “{word}” contains its answer."
    after = note.fixes[0].edit(puzzle, RNG(0))
    assert (after.entries[0].clue, checks(after)) == (blanked, [])


@pytest.mark.parametrize(
    ("word", "clue"),
    [("car", "It can carry you"), ("ring", "Worn during a wedding"), ("10", "10 × 1")],
)
def test_a_fair_clue_is_left_alone(word, clue):
    assert said(in_mode("clues", set_clue(made([word]), 0, clue))) == []


def test_a_scramble_that_cannot_hide_its_word_is_reported():
    notes = said(in_mode("scrambled", made("on no cat sas")))
    assert "note: “on” scrambles to “no”, which is also in the list." in notes
    assert "note: “sas” cannot be scrambled without being rude or staying the same." in notes
    assert not any("cat" in note for note in notes)


def test_scrambles_are_never_rude_either_way_and_never_another_word():
    words = "this hits tips grass pear reap spare title kids sheep strap fish mugs its sit"
    puzzle = scattered(words.split())
    scrambles = [scrambled(puzzle, answer) for answer in puzzle.answers]
    assert naive.rude_scrambles(puzzle, scrambles) == []
    assert [sorted(x) for x in scrambles] == [sorted(a.letters) for a in puzzle.answers]
    assert set(scrambles).isdisjoint(puzzle.words)


def test_a_message_that_reads_along_the_top_is_reported_and_can_be_broken_up():
    puzzle = put(listed("", 10, "well done"), "planet", 5, 0, "E", pinned=False)
    (note,) = checks(puzzle)
    assert str(note) == "note: The hidden message can be read at a glance, from row 1, column 1."
    assert naive.message_shows(puzzle)
    after = done(note.fixes[0].edit(puzzle, RNG(0)))
    assert (checks(after), naive.message_shows(after), naive.shortcomings(after)) == ([], False, [])


@pytest.mark.parametrize("message", ["well done", "reach for the stars and never give up"])
def test_an_automatic_layout_breaks_the_message_up(message):
    assert not any(naive.message_shows(made(SPACE, 16, message, seed)) for seed in range(8))


def test_text_past_its_limit_is_named():
    puzzle = replace(made("cat"), title="t" * 301)
    puzzle = replace(puzzle, entries=(puzzle.entries[0]._replace(clue="c" * 6000),))
    assert said(puzzle) == [
        "error: Shorten the clue for “cat”: it has 6,000 characters, and the limit is 1,000.",
        "note: Shorten the title: it has 301 characters, and the limit is 300.",
    ]


def test_further_errors_come_before_notes():
    further = [Check(True, "No font has it.")]
    assert [check.is_error for check in all_checks(made("recieve rain train"), further)] == [
        True,
        False,
        False,
    ]


def test_where_no_list_applies_the_checks_say_so_and_claim_nothing():
    puzzle = made("แมวน้ำ ปลาทอง")
    assert said(puzzle)[0].startswith("note: There is no list of blocked words for the script")
    assert "blocked" not in all_clear(puzzle)
    assert all_clear(made(SCHOOL_WORDS["nl"][:15])).endswith(
        "no blocked Dutch or English word can be read."
    )


@pytest.mark.parametrize(
    "words", ["kočka dům škola kniha stůl židle okno dveře", "گربه پدر ماهی کتاب چای پنجره"]
)
def test_a_language_that_is_not_on_offer_is_not_claimed(words):
    assert any("no list of blocked words covers it" in note for note in said(made(words)))


def test_an_unsure_guess_is_said_and_one_click_settles_it():
    puzzle = made("sat pin tap nap sip pat", 9)
    (note,) = language_notes(puzzle)
    assert note.text.startswith("The words may be English or German")
    after = done(note.fixes[0].edit(puzzle, RNG(0)))
    assert (after.rules.language, list(language_notes(after))) == ("en", [])


def test_only_the_hidden_part_is_spell_checked():
    texts = ["heureux, -euse", "acteur/trice", "la maison (fém.)", "le fromgae (masc.)", "jardin"]
    puzzle = done(add_entries(listed("", language="fr"), map(Entry, texts), RNG(0)))
    (note,) = finish(spelling_notes(done(place_all(puzzle, RNG(0)))))
    assert note.text == "“le fromgae (masc.)”: did you mean “le fromage (masc.)”?"
    whole = replace(puzzle, entries=(Entry("heureux, -euse"), Entry("jardin")))
    assert finish(spelling_notes(whole)) == []
