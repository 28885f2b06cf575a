"""Hidden parts, tiles, swapping and sums, as edits to a puzzle."""

import random
from dataclasses import replace

import pytest

from editor.edits import entries, sums
from editor.edits.checking.checks import errors
from editor.edits.grid_shape import fix_letter
from editor.edits.outcome import Refusal
from editor.edits.place_word import place_word
from editor.edits.refill import tidy
from editor.edits.respelling import respelt
from editor.edits.swapping import looks_like_pairs, swap_sides
from editor.files.puzzle_file import decode, encode
from editor.files.themes import themes
from editor.model.direction import Direction
from editor.model.errors import UserError
from editor.model.puzzle import Entry, Placement, Puzzle
from editor.model.rules import Rules
from editor.model.spelling import spell_word
from tests.authoring import done, listed, made, placements, put


def cells(puzzle):
    return [" ".join(word) for word in puzzle.words]


def under(puzzle, **rules):
    draft = respelt(puzzle, replace(puzzle.rules, **rules))
    return draft if isinstance(draft, Refusal) else tidy(puzzle, draft, random.Random(0))


def pairs(text, **rules):
    given = [Entry(*pair.split("=")) for pair in text.split(" | ")]
    return done(entries.add_entries(listed("", **rules), given, random.Random(0)))


def test_a_typed_word_follows_the_rules_of_a_list(rng):
    puzzle = done(place_word(listed(""), "les devoirs (m pl)", None, rng))
    assert [(e.text, e.hidden) for e in puzzle.entries] == [("les devoirs (m pl)", "devoirs")]
    assert "already in the list, as “les devoirs" in place_word(puzzle, "devoirs", None, rng).reason
    kept = done(place_word(listed("", drop_articles=False), "le roi (m)", None, rng))
    assert cells(kept) == ["L E R O I"]


def test_a_list_keeps_the_articles_and_the_parts_that_it_came_with(rng):
    given = [Entry("le roi (m)"), Entry("he/she", hidden="he/she"), Entry("a b", hidden="bee")]
    puzzle = done(entries.add_list(listed(""), given, "", "", rng, drop_articles=False))
    assert [entry.hidden for entry in puzzle.entries] == ["le roi", "", "bee"]
    assert not puzzle.rules.drop_articles


def test_the_author_overrules_the_hidden_part_and_can_go_back(rng):
    puzzle = done(entries.set_hidden(listed(["beau/belle"]), 0, "belle", rng))
    puzzle = done(place_word(puzzle, "beau/belle", None, rng))
    assert [answer.letters for answer in puzzle.answers] == [tuple("BELLE")]
    assert cells(done(entries.rename(puzzle, 0, "beau/belle (adj)", rng))) == ["B E L L E"]
    assert cells(done(entries.rename(puzzle, 0, "vieux/vieille", rng))) == ["V I E U X"]
    assert cells(done(entries.set_hidden(puzzle, 0, "", rng))) == ["B E A U"]
    assert "only one letter" in entries.set_hidden(puzzle, 0, "b", rng).reason


def test_the_author_overrules_a_tile(rng):
    puzzle = made("mishap sheep", tiles=("sh", "ee"))
    assert cells(puzzle) == ["M I SH A P", "SH EE P"]
    puzzle = done(entries.set_hidden(puzzle, 0, "mis-hap", rng))
    assert (puzzle.entries[0].text, cells(puzzle)[0]) == ("mishap", "M I S H A P")


def test_a_second_sam_is_told_to_add_an_initial(rng):
    puzzle = made(["Sam", "Sam B", "cat"])
    assert "add an initial, as in “Sam C”" in place_word(puzzle, "Sam", None, rng).reason
    assert place_word(puzzle, "cat", None, rng).reason == "“cat” is already in the list."


def test_a_clue_past_the_limit_is_refused_by_name(rng):
    long = "x" * 1001
    assert "“cat” is over the limit of 1,000" in entries.set_clue(listed("cat"), 0, long).reason
    assert "1,000" in entries.add_entries(listed(""), [Entry("cat", long)], rng).reason


def test_a_respelt_word_gives_way_to_one_that_did_not_change():
    puzzle = put(listed("", 8), "süß", 0, 0, "E")
    puzzle = put(put(puzzle, "cat", 0, 3, "S", pinned=False), "öl", 7, 0, "E")
    after = under(puzzle, spell_out=True)
    assert cells(after) == ["S U E S S", "C A T", "O E L"]
    assert placements(after) == {text: placements(puzzle)[text] for text in ("cat", "öl")}


def test_a_rule_that_would_make_two_words_one_is_refused():
    assert "“Maße” and “Masse”" in under(made("Maße Masse"), spell_out=True).reason


def test_the_articles_switch_leaves_a_chosen_part_alone(rng):
    puzzle = listed(["le roi", "la reine"], drop_articles=False)
    puzzle = under(done(entries.set_hidden(puzzle, 1, "reines", rng)), drop_articles=True)
    assert cells(puzzle) == ["R O I", "R E I N E S"]
    assert cells(under(puzzle, drop_articles=False)) == ["L E R O I", "R E I N E S"]


def test_choosing_welsh_brings_its_tiles_and_leaving_it_takes_them_all_away(rng):
    welsh = done(fix_letter(under(made("llaeth"), language="cy"), (11, 11), "ch", rng))
    assert (cells(welsh), welsh.letters[11, 11]) == (["LL A E TH"], "CH")
    english = under(welsh, language="en")
    assert {len(letter) for letter in english.letters.values()} == {1}
    assert not english.fixed


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_spelling_rules_leaves_a_puzzle_that_opens_again(seed):
    rng = random.Random(seed)
    words = ["sheep", "der Fuß", "le cœur", "ijsje", "llaeth", "ear", "-0.5", "Mäuse"]
    puzzle = made(words, 9, "shh eek", seed=seed, patience=30)
    for _ in range(12):
        rule = rng.choice(
            [
                {
                    "tiles": tuple(
                        rng.sample(["sh", "ee", "ear", "äu", "ll", "ss"], rng.randrange(4))
                    )
                },
                {"language": rng.choice(["", "cy", "nl", "de", "hu"])},
                {"alphabet": rng.choice([(), ("s", "a", "t", "p", "ck")])},
                {rng.choice(["spell_out", "drop_accents", "drop_articles"]): rng.random() < 0.5},
            ]
        )
        puzzle = under(puzzle, **rule)
        assert all(puzzle.letters.values())
        assert decode(encode(puzzle), "a.json") == puzzle


def test_swapping_hides_the_translations(rng):
    puzzle = pairs("ci=the dog | llaeth=milk (n) | cath", language="cy", tiles=("ll", "th"))
    assert looks_like_pairs(puzzle)
    swapped = done(swap_sides(puzzle, rng))
    assert [(e.text, e.clue) for e in swapped.entries] == [
        ("the dog", "ci"),
        ("milk (n)", "llaeth"),
        ("cath", ""),
    ]
    assert cells(swapped) == ["D O G", "M I L K", "C A T H"]
    assert not swapped.waiting


def test_a_swap_names_the_clues_that_cannot_be_hidden(rng):
    refusal = swap_sides(pairs("ami=friend | copain=friend | je=I | chat=cat"), rng)
    assert "“friend”, “friend” and “I”" in refusal.reason
    swapped = done(refusal.remedies[0].edit(pairs("ami=friend | copain=friend | chat=cat"), rng))
    assert [entry.text for entry in swapped.entries] == ["ami", "copain", "cat"]
    assert not looks_like_pairs(pairs("orbit=the path round a planet"))


def test_times_tables_are_right_and_say_what_is_left_out(rng):
    table = sums.times_tables([3, 4], rng)
    answers = [int(entry.text) for entry in table.entries]
    assert len(set(answers)) == len(answers) >= 12
    assert min(answers) >= 10
    for entry in table.entries:
        times, number = map(int, entry.clue.split(" × "))
        assert times * number == int(entry.text)
    assert table.note.startswith("Left out: 5 sums with a one-digit answer, such as 3 × 3")
    assert sums.times_tables([12], rng).note == ""


def test_additions_are_right(rng):
    adding = sums.additions(20, rng, "fr")
    totals = [sum(map(int, entry.clue.split(" + "))) for entry in adding.entries]
    assert totals == [int(entry.text) for entry in adding.entries]
    left_out = sorted(set(range(10, 21)).difference(totals))
    assert adding.note.endswith(f"by chance: {', '.join(map(str, left_out))}.")
    with pytest.raises(UserError, match="from 10 to"):
        sums.additions(9, rng)


def test_adding_to_20_fills_a_puzzle_with_answers_in_words(rng):
    entries = sums.additions(20, rng).entries
    totals = {entry.text: sum(map(int, entry.clue.split(" + "))) for entry in entries}
    assert len(totals) >= sums.USUAL_COUNT
    assert (totals["two"], totals["sixteen"], totals["twenty"]) == (2, 16, 20)
    assert "six" not in totals
    assert sums.additions(10, rng).entries[4].text == "six"


@pytest.mark.parametrize(
    ("clues", "expected"),
    [(("7x8", "half of 90"), ("clues", "easy")), (("a bus", "a record"), ("words", "all"))],
)
def test_a_first_list_of_sums_is_listed_by_them_and_runs_forwards(clues, expected, rng):
    given = list(map(Entry, ("56", "45"), clues))
    puzzle = done(entries.add_list(listed(""), given, "", "", rng))
    assert (puzzle.sheet.list_mode, puzzle.rules.directions) == expected


def test_sums_make_a_finished_puzzle_of_digits(rng):
    table = sums.times_tables([7], rng)
    puzzle = done(sums.add_sums(listed("", 15), table.entries, table.title, rng))
    assert (puzzle.title, puzzle.sheet.list_mode) == ("The 7 Times Table", "clues")
    assert not puzzle.waiting
    assert all(map(str.isdigit, puzzle.letters.values()))


@pytest.mark.parametrize("seed", range(2))
def test_answers_that_share_a_digit_are_still_there_only_once(seed):
    rng = random.Random(seed)
    for each in (sums.additions(20, rng, "fr"), sums.times_tables([10], rng)):
        assert errors(done(sums.add_sums(listed(""), each.entries, each.title, rng))) == []


def test_a_layout_that_repeats_a_number_is_tried_again():
    def layout(*rows):
        answer = Entry("56", "7 x 8", placement=Placement(0, 0, Direction.E))
        yield from ()
        return Puzzle(tuple(map(tuple, rows)), (answer,))

    layouts = iter([layout("561", "611", "111"), layout("561", "111", "111")])
    assert done(sums.retried(lambda: next(layouts))).grid[1] == ("1", "1", "1")


def test_phonics_themes_use_only_what_has_been_taught():
    phonics = [theme for theme in themes() if theme.name.startswith("phonics-")]
    assert [theme.name for theme in phonics] == sorted(theme.name for theme in phonics)
    assert phonics[0].alphabet == tuple("satpin")
    for theme in phonics:
        rules = theme.applied_to(Rules())
        used = {cell.lower() for e in theme.entries for cell in spell_word(e.text, rules)}
        assert used >= set(theme.tiles), theme.name
        assert not theme.alphabet or used <= {*theme.alphabet, *theme.tiles}, theme.name
