from dataclasses import replace

from editor.edits.entries import add_entries
from editor.edits.pictures import set_picture, with_pictures
from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from tests.builders import scattered


def illustrated(*words):
    return with_pictures(scattered(words, sheet=Sheet(pictures=True)))


def pictures(puzzle):
    return [entry.picture for entry in puzzle.entries]


def test_nothing_changes_while_pictures_are_off():
    puzzle = scattered(["cow"])
    assert with_pictures(puzzle) is puzzle


def test_the_hidden_part_is_what_is_matched():
    assert pictures(illustrated(Entry("a big cow", hidden="cow"), "because")) == ["cow", None]


def test_a_match_follows_the_list_as_it_grows(rng):
    puzzle = illustrated("mouse")
    assert pictures(puzzle) == ["mouse"]
    grown = add_entries(puzzle, [Entry("keyboard"), Entry("printer")], rng)
    assert pictures(grown) == ["computer mouse", "keyboard", "printer"]


def test_the_author_s_choice_stays_until_it_is_given_back():
    puzzle = set_picture(set_picture(illustrated("cow", "pig"), 0, "bull"), 1, "")
    assert pictures(with_pictures(replace(puzzle, title="Farm"))) == ["bull", ""]
    assert pictures(set_picture(puzzle, 1, None)) == ["bull", "pig"]
