import random
from dataclasses import replace
from functools import cache

import pytest

from editor.edits import entries, grid_shape, settings
from editor.edits.arranging import place_all, shuffle
from editor.edits.levels.making import are_stale, left_out, made_again, with_levels, with_word
from editor.export.edition import LEVELS, Edition
from editor.export.handouts import make_handouts, originals
from editor.model.errors import UserError
from editor.model.handout import Pupil
from editor.model.job import finish
from editor.model.pack import Place
from editor.model.puzzle import Entry
from editor.shapes.stencil_to_mask import stencil_of
from tests import naive
from tests.authoring import DIAMOND, SAMPLES, done, listed, made, placements, put
from tests.builders import at, drawn

FARM = "tractor pig chicken cow sheep farmer duck scarecrow"


def rng():
    return random.Random(0)


def levelled(puzzle):
    return finish(with_levels(puzzle, rng()))


@cache
def farm():
    return levelled(made(FARM, 11))


def texts(puzzle):
    return " ".join(entry.text for entry in puzzle.entries)


def ways(puzzle):
    return {place.direction.value for place in placements(puzzle).values()}


def styled(puzzle, **options):
    return replace(puzzle, sheet=replace(puzzle.sheet, **options))


def adding(puzzle, *words):
    return done(place_all(done(entries.add_entries(puzzle, words, rng())), rng()))


def clued(pairs, **rules):
    return adding(listed("", 9, **rules), *(Entry(*pair) for pair in pairs.items()))


def test_support_has_fewer_shorter_words_in_a_smaller_grid_with_pictures():
    core, support = farm(), farm().support
    assert core.without_levels == made(FARM, 11)
    assert texts(support) == "pig cow sheep farmer duck"
    assert left_out(core, support) == ["tractor", "chicken", "scarecrow"]
    assert (support.rows, support.cols, ways(support)) == (7, 7, {"E", "S"})
    assert (support.sheet.pictures, support.sheet.mark_first_letters) == (True, True)
    assert support.entries[0].picture == "pig"
    assert naive.shortcomings(support) == []


def test_challenge_has_every_word_to_unscramble_among_false_starts():
    challenge = farm().challenge
    assert (texts(challenge), challenge.rules.filler) == (FARM, "decoys")
    assert (challenge.sheet.list_mode, challenge.sheet.word_bank) == ("scrambled", False)
    assert naive.shortcomings(challenge) == []


def test_a_very_long_scramble_comes_with_a_word_bank_and_its_own_instruction():
    core = levelled(styled(made("accommodate cat", 11), instruction="Circle them"))
    assert (core.challenge.sheet.word_bank, core.challenge.sheet.instruction) == (True, None)
    assert core.support.sheet.instruction == "Circle them"


@pytest.mark.parametrize(("words", "kept"), [("cat", 1), ("cat dog hen", 3), ("ox cat dog hen", 3)])
def test_a_very_short_list_still_gets_a_smaller_grid(words, kept):
    support = levelled(made(words, 8)).support
    assert (len(support.answers), support.rows) == (kept, 5)


def test_a_crowded_core_still_gets_a_smaller_support():
    assert levelled(made("apple grape lemon melon mango peach", 6)).support.rows == 5


def test_sums_stay_sums_and_never_run_backwards():
    sums = {"144": "12 × 12", "81": "9 × 9", "24": "3 × 8", "56": "7 × 8", "35": "5 × 7"}
    core = levelled(styled(clued(sums, directions="easy"), list_mode="clues"))
    support, challenge = core.support, core.challenge
    assert (texts(support), support.sheet.list_mode) == ("24 56 35", "clues")
    assert left_out(core, support) == ["12 × 12", "9 × 9"]
    assert (support.sheet.word_bank, support.sheet.pictures) == (True, False)
    assert (challenge.sheet.list_mode, challenge.rules.directions) == ("clues", "medium")


def test_challenge_uses_clues_only_if_most_words_have_one_and_never_scrambles_numbers():
    def mode(pairs):
        return levelled(clued(pairs)).challenge.sheet.list_mode

    assert mode({"cat": "It purrs", "dog": "It barks", "hen": ""}) == "clues"
    assert mode({"cat": "It purrs", "dog": "", "hen": ""}) == "scrambled"
    assert mode({"1066": "", "1815": ""}) == "words"


def test_early_readers_get_nothing_backwards_or_scrambled():
    core = styled(made("pig cow duck", 7, directions="easy"), pictures=True)
    challenge = levelled(done(shuffle(core, rng()))).challenge
    assert (challenge.rules.directions, challenge.sheet.list_mode) == ("medium", "initials")
    across = levelled(made("pig cow duck", 7, directions="across"))
    assert ways(across.support) == ways(across.challenge) == {"E"}


def test_a_challenge_whose_list_is_no_harder_has_a_larger_grid():
    core = levelled(styled(made("pig cow duck", 7, filler="decoys"), list_mode="scrambled"))
    assert (core.challenge.rows, core.support.sheet.list_mode) == (9, "words")


def test_support_reads_forwards_in_hebrew_and_keeps_the_language_of_its_labels():
    support = levelled(made(SAMPLES["he"], 9)).support
    assert (ways(support), support.sheet.wording_language) == ({"W", "S"}, "he")


def test_the_shape_tiles_and_message_stay_and_pins_do_not():
    shape = grid_shape.apply_stencil(
        listed("ship chip sheep rush fish", 13, "well done", tiles=("sh",)),
        stencil_of(DIAMOND, "diamond"),
        rng(),
    )
    core = levelled(done(place_all(put(shape, "shepherd", 6, 9, "W"), rng())))
    assert len(core.support.letters) < len(core.letters)
    for level in (core.support, core.challenge):
        assert (level.stencil, level.message_reads) == (core.stencil, True)
        assert ("SH", "I", "P") in level.words
        assert not any(entry.pinned for entry in level.entries)
        assert naive.shortcomings(level) == []


def test_moving_the_cores_words_leaves_its_levels_alone():
    core = done(shuffle(farm(), rng()))
    assert not are_stale(core)
    assert levelled(core) == core


def test_a_new_title_and_design_reach_the_levels_but_not_their_own_choices():
    own = styled(farm().support, font="atkinson", mark_first_letters=False)
    core = styled(replace(farm(), support=own, title="Farm"), font="noto", style="party")
    assert are_stale(core)
    after = levelled(core)
    assert not are_stale(after)
    assert after.support == styled(replace(own, title="Farm"), style="party")
    assert (after.challenge.sheet.font, after.challenge.grid) == ("noto", core.challenge.grid)


def test_a_change_that_no_level_takes_still_leaves_them_up_to_date():
    core = levelled(styled(farm(), mark_first_letters=True))
    assert (are_stale(core), core.support) == (False, farm().support)


def test_new_and_corrected_words_reach_the_levels_and_ticks_and_own_words_stay():
    core = finish(with_word(farm(), "support", "tractor", True, rng()))
    core = finish(with_word(core, "support", "pig", False, rng()))
    own = adding(entries.set_clue(core.support, 1, "Moo"), Entry("hay"))
    core = done(entries.rename(replace(core, support=own), 0, "tractors", rng()))
    core = levelled(adding(entries.delete(core, [4], rng()), Entry("hen")))
    assert texts(core.support) == "tractors cow farmer duck hen hay"
    assert core.support.entries[1].clue == "Moo"
    assert texts(core.challenge) == texts(core)
    assert naive.shortcomings(core.support) == naive.shortcomings(core.challenge) == []
    assert texts(finish(made_again(core, "support", rng())).support) == "pig cow farmer duck hen"


def test_a_new_shape_list_or_message_reaches_the_levels():
    core = entries.delete(farm(), range(8), rng())
    core = grid_shape.apply_stencil(core, stencil_of(DIAMOND, "diamond"), rng(), 13)
    core = settings.set_message(core, "hello", rng())
    core = levelled(adding(core, *map(Entry, ["ruby", "opal", "jade", "emerald"])))
    assert texts(core.support) == "ruby opal jade"
    for level in (core.support, core.challenge):
        assert (level.stencil, level.message_reads) == (core.stencil, True)


def test_a_wholly_new_list_keeps_a_levels_design_but_not_its_own_words_or_title():
    own = styled(adding(replace(farm().support, title="Easy farm"), Entry("hay")), font="noto")
    core = entries.delete(replace(farm(), support=own, title="Gems"), range(8), rng())
    support = levelled(adding(core, *map(Entry, ["ruby", "opal", "jade", "emerald"]))).support
    assert (texts(support), support.title, support.sheet.font) == ("ruby opal jade", "Gems", "noto")


def test_a_levels_last_word_stays():
    with pytest.raises(UserError, match="at least one word"):
        finish(with_word(made("cat", 5), "support", "cat", False, rng()))


def test_saved_levels_are_printed_as_they_are_and_stale_ones_never():
    def printed(core):
        return finish(make_handouts([core], LEVELS, rng()))

    fresh = printed(farm())
    assert [each.puzzle for each in fresh.handouts[::2]] == [farm().support, farm().challenge]
    assert fresh.notes == ("Support leaves out “tractor”, “chicken” and “scarecrow”.",)
    assert [place.level for place, _ in originals([farm()], LEVELS)] == list(farm().by_level)
    changed = replace(farm(), title="Farm")
    assert [each.puzzle.title for each in printed(changed).handouts] == ["Farm"] * 3
    assert "brought up to date" in printed(changed).notes[0]
    assert originals([changed], LEVELS) == [(Place(), changed)]


def test_each_pupil_gets_their_level_of_each_puzzle_in_a_layout_of_its_own():
    given = {"Amy": "support", "Ben": None, "Cal": "challenge", "Di": "support"}
    edition = Edition.for_class([Pupil(*each) for each in given.items()], copies=5)
    result = finish(make_handouts([farm(), made("red blue green purple", 8)], edition, rng()))
    seats = [(1, "Amy", "support"), (2, "Ben", "core"), (3, "Cal", "challenge")]
    seats += [(4, "Di", "support"), (5, "", "core")]
    assert [(h.index, (h.number, h.pupil, h.level)) for h in result.handouts] == [
        (index, seat) for index in (0, 1) for seat in seats
    ]
    assert [len(h.puzzle.entries) for h in result.handouts] == [5, 8, 8, 5, 8, 3, 4, 4, 3, 4]
    assert len({handout.puzzle.entries for handout in result.handouts}) == 10
    assert [naive.shortcomings(handout.puzzle) for handout in result.handouts] == [[]] * 10


def test_a_level_that_cannot_be_made_is_named_with_its_puzzle():
    # The word was put by hand in a direction that the rules do not allow.
    thin = drawn("C.. A.. T..", at("cat", 0, 0, "S", pinned=True))
    thin = replace(thin, rules=replace(thin.rules, directions="across"))
    result = finish(make_handouts([farm(), thin], LEVELS, rng()))
    assert "support" not in [each.level for each in result.handouts[3:]]
    assert result.shortfall.startswith("Puzzle 2: Support sheet: It could not be made")


def test_support_keeps_the_cores_language_when_its_own_few_words_would_not_tell():
    core = made("volcano lava magma crater ash eruption vent dormant extinct crust", 12)
    support = levelled(core).support
    assert not replace(support, rules=core.rules).guess.is_sure
    assert (support.guess.is_sure, support.language.code) == (True, "en")
