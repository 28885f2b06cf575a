from dataclasses import replace
from typing import get_args

import pytest

from editor.model import listing
from editor.model.puzzle import Entry
from editor.model.sheet import ListMode, Sheet
from tests.builders import scattered

PETS = scattered(
    [
        Entry("rabbit", "It hops"),
        Entry("Guinea pig"),
        Entry("cat", "It purrs"),
        Entry("ox", bonus=True),
    ]
)


def prompts(puzzle=PETS, **options):
    return [item.prompt for item in listing.listed(replace(puzzle, sheet=Sheet(**options)))]


def test_the_list_has_neither_bonus_words_nor_unplaced_ones():
    waiting = replace(PETS, entries=(*PETS.entries, Entry("dog")))
    assert prompts(waiting) == ["cat", "Guinea pig", "rabbit"]
    assert prompts(list_order="typed", case="upper") == ["RABBIT", "GUINEA PIG", "CAT"]


def test_each_list_mode():
    assert prompts(list_mode="clues") == ["Guinea pig", "It hops", "It purrs"]
    assert prompts(list_mode="initials")[0] == "c _ _"
    assert prompts(list_mode="count") == ["", "", ""]
    for shown, word in zip(
        prompts(list_mode="scrambled", list_order="typed"), PETS.words[:3], strict=True
    ):
        assert sorted(shown.split()) == sorted(word)
        assert tuple(shown.split()) != word


@pytest.mark.parametrize("mode", get_args(ListMode))
def test_play_asks_for_no_pencil(mode):
    text = listing.play_instruction(replace(PETS, sheet=Sheet(list_mode=mode)))
    assert "find" in text.lower()
    assert "circle" not in text
    assert "write" not in text


@pytest.mark.parametrize("own", ["Circle the pets!", ""])
def test_the_authors_instruction_is_used_everywhere(own):
    puzzle = replace(PETS, sheet=Sheet(instruction=own))
    assert listing.instruction(puzzle) == listing.play_instruction(puzzle) == own


def test_no_clues_are_promised_where_there_are_none():
    puzzle = scattered(["cat"], sheet=Sheet(list_mode="clues"))
    assert "clue" not in listing.instruction(puzzle) + listing.play_instruction(puzzle)
