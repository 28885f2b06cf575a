"""Help while setting, checked against the brute-force solver and proofreader."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from editor.edits.by_hand import move_word, put_entry
from editor.edits.checking.checks import checks
from editor.edits.entries import lift, with_waiting
from editor.edits.refill import refilled
from editor.edits.setting import filling
from editor.edits.setting.line_words import Origin, words_for_line
from editor.edits.setting.making_room import rearrangement
from editor.edits.setting.vetting import Vetting
from editor.edits.setting.word_places import WordPlaces
from editor.edits.setting.word_pools import common_pools, common_words, theme_words
from editor.model.direction import DIRECTIONS, Direction
from editor.model.job import finish
from editor.model.language import languages
from editor.model.puzzle import Entry, Placement
from editor.model.rules import Rules
from editor.model.word_forms import other_forms
from tests import naive
from tests.authoring import cluttered, done, listed, made, placements, put
from tests.builders import at, drawn

FARM = "cow sheep goat horse barn farmer"
ACROSS = Placement(0, 0, Direction.E)


def places_of(puzzle, text, aim=None):
    return WordPlaces(*with_waiting(puzzle, text), aim)


def filled(puzzle, words=None, count=20, bonus=False):
    ranked = finish(filling.candidates(puzzle, words and list(map(Entry, words.split()))))
    return finish(filling.fill_gaps(puzzle, ranked, count, random.Random(0), bonus))


def added(before, after):
    return [entry.text for entry in after.entries[len(before.entries) :]]


def accidents(puzzle):
    return [c for c in checks(puzzle) if "take it for" in c.text or "the theme" in c.text]


@pytest.mark.parametrize("seed", range(8))
def test_the_places_are_all_the_clean_ones_with_the_most_crossing_first(seed):
    puzzle, text, _ = cluttered(seed)
    draft, index = with_waiting(puzzle, text)
    places, word = WordPlaces(draft, index, None), draft.words[index]
    found = [places.at(step) for step in range(300)] if places.best else []
    found = list(dict.fromkeys(found))

    def faults_at(place):
        """With no filler, as new filler can mend the rest."""
        entries = (*draft.entries[:index], draft.entries[index]._replace(placement=place))
        bare = replace(draft, entries=entries)
        letters = {**puzzle.fixed_letters, **bare.covered}
        grid = [[letters.get((r, c)) for c in range(draft.cols)] for r in range(draft.rows)]
        bare = replace(bare, grid=tuple(map(tuple, grid)))
        return set(map(str, naive.second_copies(bare) + naive.rude_words(bare, mild=True)))

    legal = naive.places(puzzle, word, DIRECTIONS)
    clean = {place for place in legal if faults_at(place) <= faults_at(None)}
    assert {o.placement for o in found} == {p for p in clean if p.direction in puzzle.directions}
    assert places.directions == {place.direction for place in clean}
    crossings = [len(puzzle.fit(word, opening.placement).crossings) for opening in found]
    assert [opening.crossings for opening in found] == crossings == sorted(crossings)[::-1]


def test_an_empty_grid_shows_three_examples_and_a_placed_word_only_its_other_crossings():
    assert len(places_of(listed(""), "tractor").shown) == 3
    puzzle = put(put(listed(""), "tractor", 5, 2, "E"), "goat", 3, 4, "S")
    shown = WordPlaces(puzzle, 1, Direction.S).shown
    assert {(o.placement.row, o.placement.col) for o in shown} == {(4, 7), (2, 2), (2, 6)}


def test_no_place_takes_a_cell_that_the_hidden_message_needs():
    puzzle = put(listed("", size=3, message="well"), "cat", 0, 0, "E")
    assert [opening.crossings for opening in places_of(puzzle, "toy").best] == [1, 1]
    assert places_of(puzzle, "dog").has_only_bad


def fewest_by_brute_force(draft, index, most=2):
    def can_place(puzzle, words):
        if not words:
            return True
        return any(
            can_place(done(move_word(puzzle, words[0], place, random.Random(0))), words[1:])
            for place in naive.places(puzzle, puzzle.words[words[0]], puzzle.directions)
        )

    for count in range(1, most + 1):
        for movers in combinations([answer.index for answer in draft.answers], count):
            if can_place(lift(draft, movers, random.Random(0)), [index, *movers]):
                return count
    return None


@pytest.mark.parametrize("seed", range(6))
def test_room_is_made_by_moving_the_fewest_words(seed):
    puzzle = made("plum kiwi pear lime fig", size=5, seed=seed, directions="easy")
    draft, index = with_waiting(puzzle, "mango")
    plan = finish(rearrangement(draft, index, None))
    if naive.places(puzzle, "MANGO", puzzle.directions):
        assert places_of(puzzle, "mango").best
        return
    fewest = fewest_by_brute_force(draft, index)
    assert len(plan.movers) == fewest if fewest else len(plan.movers) > 2
    result = plan.carried_out(puzzle, random.Random(0))
    moved = placements(puzzle).items() - placements(result).items()
    assert {text for text, _ in moved} == {answer.entry.text for answer in plan.movers}
    assert not naive.shortcomings(result)


def test_a_pinned_word_is_moved_only_as_a_last_resort_and_the_button_says_so():
    def plan_for(*entries):
        puzzle = drawn("CAT QQQ DOG QQQ", *entries, rules=Rules(directions="easy"))
        return finish(rearrangement(*with_waiting(puzzle, "plum"), Direction.S))

    cat, dog = at("cat", 0, 0, "E"), at("dog", 2, 0, "E")
    assert plan_for(cat, dog).remedy.label == "Make room"
    plan = plan_for(cat._replace(pinned=True), dog)
    assert plan.remedy.label == "Make room, moving pinned words"
    assert plan.sentence == "It fits if 2 words move: “cat” and “dog”."


def test_a_line_offers_waiting_words_then_the_themes_then_common_ones():
    puzzle = put(put(listed(f"{FARM} zinc"), "sheep", 0, 11, "S"), "horse", 11, 0, "E")
    words = words_for_line(puzzle, ACROSS, 4)
    whole = [word for word in words if word.fills_line]
    assert [w.entry.text for w in whole if w.source is Origin.WAITING] == ["goat", "barn", "zinc"]
    assert [w.source.value for w in whole] == sorted(w.source.value for w in whole)
    assert {"duck", "lamb"} <= {w.entry.text for w in whole if w.source is Origin.THEME}
    assert whole[-1].source is Origin.COMMON
    assert {word.placement for word in whole} == {ACROSS}
    assert [word.entry.text for word in words if not word.fills_line] == ["cow"]


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        (FARM, {"directions": "easy"}),
        ("ship chip shop fish", {"tiles": ("sh", "ch")}),
        ("חתול כלב סוס פרה", {}),
        ("Hund Katze Pferd Maus", {"language": "de", "spell_out": True}),
    ],
)
def test_every_word_for_a_line_or_a_gap_leaves_the_puzzle_clean(words, rules):
    message = "כל הכבוד" if "חתול" in words else "well done"
    puzzle = made(words, size=7, message=message, **rules)
    offered = [
        word
        for line in (Placement(3, 1, Direction.E), Placement(6, 4, Direction.N))
        for word in words_for_line(puzzle, line, 4)[::6]
    ]
    assert offered
    for word in offered:
        assert word.placement.direction in puzzle.directions
        result = done(put_entry(puzzle, word.entry, word.placement, random.Random(0)))
        assert not naive.shortcomings(result)
    result = filled(puzzle, " ".join(entry.text for entry in common_words(puzzle)[:80]), 4)
    assert added(puzzle, result)
    assert not naive.shortcomings(result) + naive.rude_words(result, mild=True)
    assert placements(puzzle).items() <= placements(result).items()


def test_gaps_are_filled_from_a_list_without_its_rude_repeated_or_confusing_words():
    puzzle = made("cat sunflower mouse", own_blocked=("Gregory",), block_words=False)
    words = "CAT cats sun tac mice shit bitches fuckface gregory grape class spices pig pigs"
    result = filled(puzzle, words, bonus=True)
    assert len({"pig", "pigs"} & set(added(puzzle, result))) == 1
    assert {text for text in added(puzzle, result) if "pig" not in text} == {
        "grape",
        "class",
        "spices",
    }
    assert [entry.bonus for entry in result.entries] == [False] * 3 + [True] * 4


def test_built_in_words_follow_the_puzzles_capitals_and_taught_letters():
    puzzle = made("SAT PIN", size=8, alphabet=tuple("satpin"))
    result = filled(puzzle, count=4)
    assert len(added(puzzle, result)) == 4
    assert set("".join(added(puzzle, result))) <= set("SATPIN")
    assert not naive.shortcomings(result)


def test_an_exact_message_leaves_no_gap():
    puzzle = made("cat", size=3, message="hellos", exact_message=True)
    assert filled(puzzle, "dog toy") is puzzle


@pytest.mark.parametrize("code", languages())
def test_each_language_has_common_words_that_it_can_spell(code):
    puzzle = drawn("AB CD", rules=Rules(language=code))
    words = common_words(puzzle)[:100]
    assert len(words) > 75
    assert all(puzzle.language.can_spell(puzzle.spell_entry(entry)) for entry in words)
    assert sum(map(Vetting(puzzle).admits, words)) > 0.9 * len(words)


def test_a_theme_is_known_by_its_words_its_title_or_its_pictures():
    def theme_of(words, title="", language=""):
        puzzle = drawn(
            "AB CD", *map(Entry, words.split()), title=title, rules=Rules(language=language)
        )
        return {entry.text for entry in theme_words(puzzle)}

    assert "tractor" in theme_of(FARM)
    assert "Saturn" in theme_of("nothing", title="Space words")
    assert "glacier" in theme_of("nothing", title="Volcanoes")
    assert "martillo" in theme_of("destornillador taladro tuerca tornillo", language="es")
    assert not theme_of("cow justice entropy velvet quorum")


@pytest.mark.parametrize(
    ("language", "word", "form"),
    [
        *(("en", *pair.split()) for pair in ["box boxes", "puppies puppy", "mouse mice"]),
        *(("en", *pair.split()) for pair in ["hop hopping", "baked bake", "ran run"]),
        ("es", "lápiz", "lápices"),
        ("fr", "cheval", "chevaux"),
        ("de", "Maus", "mäuse"),
        ("pt", "leão", "leões"),
        ("it", "gatto", "gatti"),
        ("nl", "boek", "boeken"),
        ("tr", "kedi", "kediler"),
    ],
)
def test_other_forms(language, word, form):
    assert form in other_forms(word, language)


def test_an_accidental_word_gets_a_note_and_each_fix_mends_it(rng):
    words = at("cow", 0, 0, "E"), at("sheep", 2, 0, "E"), at("goats", 3, 0, "E")
    puzzle = drawn("COWSQ QQQQQ SHEEP GOATS QGIPQ", *words)
    plural, pig = sorted(accidents(puzzle), key=str)
    assert str(plural) == (
        "note: “COWS” can be read from row 1, column 1, and pupils may take it for “cow”."
    )
    assert pig.text.startswith("“PIG” can be read from row 5, column 4. It belongs to the theme")
    for fix in (*plural.fixes, *pig.fixes):
        result = done(fix.edit(puzzle, rng))
        assert not accidents(result)
        assert placements(puzzle).items() <= placements(result).items()
    assert (result.entries[-1].text, result.entries[-1].bonus) == ("pig", True)
    # Pupils who look only across will never read it.
    assert len(accidents(replace(puzzle, rules=Rules(directions="across")))) == 1


def test_a_form_that_is_no_real_word_gets_no_note():
    assert "untils" in other_forms("until", "en")
    assert not accidents(drawn("UNTILS QQQQQQ", at("until", 0, 0, "E")))
    assert accidents(drawn("UNITSQ QQQQQQ", at("unit", 0, 0, "E")))


def test_things_that_a_child_can_picture_are_offered_first_and_dull_words_never():
    puzzle = made("justice entropy", 8)
    things, others = ({entry.text for entry in pool} for pool in common_pools("en"))
    assert {"cat", "apple"} < things
    assert not {"the", "until", "which", "also"} & (things | others)
    assert set(added(puzzle, filled(puzzle, count=3))) < things


def test_filler_and_placing_keep_clear_of_accidents(rng):
    for seed in range(5):
        puzzle = made(f"{FARM} duck stable straw", seed=seed)
        assert not accidents(puzzle) + accidents(refilled(puzzle, rng))
