import random

import pytest

from editor.engine.proofread import Flaw, proofread
from editor.model.mask import Mask
from editor.model.rules import Rules
from tests import naive
from tests.builders import at, drawn, scattered


def found(puzzle, *flaws):
    return {frozenset(finding.cells) for finding in proofread(puzzle) if finding.flaw in flaws}


def test_the_proofreader_sees_exactly_what_brute_force_sees():
    copies = rude = 0
    for seed in range(60):
        rng = random.Random(seed)
        words = rng.sample(["as", "sat", "tass", "tit", "stats", "was", "saw", "ÁS", "its"], 4)
        mask = Mask.full(rng.randint(3, 9), rng.randint(5, 9))
        mask = mask._replace(open=frozenset(c for c in sorted(mask.open) if rng.random() < 0.9))
        puzzle = scattered(words, mask, seed, message=rng.choice(["", "a bass sits"]))
        expected = {frozenset(cells) for _, cells in naive.second_copies(puzzle)}
        assert found(puzzle, Flaw.TWICE) == expected
        blocked = {frozenset(cells) for _, cells in naive.rude_words(puzzle)}
        assert found(puzzle, Flaw.BLOCKED, Flaw.PAST_MESSAGE, Flaw.BACKWARDS) == blocked
        copies, rude = copies + len(expected), rude + len(blocked)
    assert min(copies, rude) > 20


@pytest.mark.parametrize("picture", ["ASS QQQ QQQ", "SQQ QSQ QQA", "QQS QQS QQÁ", "QQA QSQ SQQ"])
def test_a_blocked_word_is_seen_in_any_direction_whatever_is_allowed(picture):
    assert found(drawn(picture, rules=Rules(directions="easy")), Flaw.BLOCKED)
    assert not proofread(drawn(picture, rules=Rules(block_words=False)))


def test_nothing_reads_across_a_disabled_cell_or_round_an_edge():
    assert not proofread(drawn("AS.S QQQA SSQQ"))


@pytest.mark.parametrize("word", ["grape", "classroom", "ass"])
def test_the_authors_own_words_are_innocent(word):
    padding = "Q" * len(word)
    assert not proofread(drawn(f"{word.upper()} {padding} {padding}", at(word, 0, 0, "E")))


def test_blocked_words_follow_the_language_and_the_author_with_english_always():
    picture = "PUTA QQQQ CRAP QQQQ BOBQ"
    assert len(found(drawn(picture), Flaw.BLOCKED)) < 3
    rules = Rules(language="es", own_blocked=("Bob",))
    assert len(found(drawn(picture, rules=rules), Flaw.BLOCKED)) == 3


def test_a_palindrome_and_a_reversed_pair_occur_once():
    words = at("level", 0, 0, "E"), at("was", 2, 0, "E"), at("saw", 4, 0, "E")
    puzzle = drawn("LEVEL QQQQQ WASQQ QQQQQ SAWQQ", *words)
    assert {finding.flaw for finding in proofread(puzzle)} == {Flaw.INSIDE}
