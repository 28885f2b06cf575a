"""What each kind of list prints, and what it keeps from the pupil."""

from collections import Counter

import pytest

from editor.model.mask import Mask
from editor.model.puzzle import Entry
from editor.model.rules import Rules
from editor.model.sheet import Sheet
from tests.builders import at, drawn, scattered
from tests.export.reading import (
    assert_tidy,
    blanks,
    find,
    grid_on,
    notes_on,
    pages_of,
    pdf_of,
    restyled,
    text_file_of,
    text_of,
)

pytestmark = pytest.mark.usefixtures("qapp")
PICTURED = [Entry(word, picture=word) for word in ("cow", "horse", "tractor", "duck")]
FRENCH = [
    Entry("le chien", "dog", hidden="chien"),
    Entry("la pomme de terre", "potato", hidden="pomme de terre"),
]


def sheet_of(entries, **options):
    puzzle = scattered(entries, Mask.full(14, 14), sheet=Sheet(paper="a4", **options))
    assert not puzzle.waiting
    return puzzle


def below_grid(puzzle):
    (page,) = pages_of(puzzle, keys=False)
    assert_tidy(page)
    foot = max(char["bottom"] for char in grid_on(page, puzzle).values())
    return page.filter(lambda thing: thing["top"] > foot + 12)


def test_pictures_alone_give_no_word_away_anywhere_in_the_file():
    puzzle = sheet_of(PICTURED, list_mode="pictures")
    pupil, key = pages_of(puzzle)
    for entry in PICTURED:
        assert entry.text not in text_of(pupil)
        assert entry.text.encode() not in pdf_of(puzzle, keys=False)
        assert entry.text in text_of(key)
    baselines = [line for line in below_grid(puzzle).lines if line["linewidth"] == 0.9]
    assert len(baselines) == 4
    assert len({round(line["width"]) for line in baselines}) == 1


def test_a_box_for_each_letter():
    entries = [Entry(entry.text, "clue") for entry in PICTURED]
    page = below_grid(sheet_of(entries, list_mode="clues", answer_space="boxes"))
    assert len(page.curves) == len("cowhorsetractorduck")
    assert not blanks(page)


def test_a_word_with_no_picture_is_asked_for_by_its_clue():
    page = below_grid(sheet_of([*PICTURED, Entry("mud", "Wet earth")], list_mode="pictures"))
    assert "Wetearth" in text_of(page)
    assert "mud" not in text_of(page)


def test_a_lone_picture_follows_its_word_and_leaves_no_gaps():
    entries = [PICTURED[0], *map(Entry, ["also", "does", "said"])]
    page = below_grid(sheet_of(entries, pictures=True))
    also, cow, said = (find(page, word) for word in ("also", "cow", "said"))
    assert cow["x0"] == pytest.approx(also["x0"])
    assert cow["top"] == pytest.approx(said["top"])
    assert cow["top"] - also["top"] < 4 * cow["size"]


def test_a_colour_is_not_asked_for_by_an_empty_outline():
    puzzle = sheet_of([Entry("red", "Like a tomato", picture="red paint")], list_mode="pictures")
    assert "tomato" not in text_of(below_grid(puzzle))
    assert "tomato" in text_of(below_grid(restyled(puzzle, black_and_white=True)))
    assert "“red”" in notes_on(restyled(puzzle, black_and_white=True))[0]


def test_a_word_to_trace_is_large_and_sits_on_its_line():
    page = below_grid(sheet_of([Entry("hen")], list_mode="trace"))
    (baseline,) = (line for line in page.lines if line["linewidth"] == 0.9)
    assert find(page, "hen")["size"] > 26
    assert max(curve["bottom"] for curve in page.curves) == pytest.approx(baseline["top"], abs=1)


def test_translations_line_up_beside_their_words_and_the_part_to_find_is_underlined():
    page = below_grid(sheet_of(FRENCH, list_mode="pairs"))
    assert find(page, "dog")["x0"] == pytest.approx(find(page, "potato")["x0"])
    assert find(page, "dog")["top"] == pytest.approx(find(page, "chien")["top"])
    assert find(page, "lechien")["top"] < find(page, "lapomme")["top"]
    starts = [line["x0"] for line in sorted(page.lines, key=lambda line: line["top"])]
    assert starts == pytest.approx([find(page, w)["x0"] for w in ("chien", "pomme")], abs=0.1)
    assert not below_grid(sheet_of(FRENCH, underline_hidden=False)).lines


def test_a_word_bank_and_letter_counts():
    told = text_of(
        below_grid(sheet_of(FRENCH, list_mode="clues", word_bank=True, letter_counts=True))
    )
    assert "dog(5)" in told
    assert "potato(5,2,5)" in told
    assert told.endswith("lapommedeterrelechien")
    assert "chien" not in text_of(below_grid(sheet_of(FRENCH, list_mode="clues")))


def test_a_gap_sentence_has_its_blank_in_place_and_no_second_line():
    entries = [Entry("because", "I ran __ I was late."), Entry("sat", "We _______ down.")]
    page = below_grid(sheet_of(entries, list_mode="clues"))
    assert text_of(page) == f"1Iran{'_' * 10}Iwaslate.2We{'_' * 10}down."
    assert not blanks(page)


@pytest.mark.parametrize("style", ["plain", "simple"])
def test_no_number_stands_before_a_sum(style):
    entries = [Entry("56", "7 × 8"), Entry("12", "half of 24")]
    told = text_of(below_grid(sheet_of(entries, list_mode="clues", style=style)))
    assert told == "a7×8=bhalfof24"


def test_a_sum_gets_no_letter_count():
    puzzle = sheet_of([Entry("56", "7x8")], list_mode="clues", letter_counts=True)
    assert text_of(below_grid(puzzle)) == "a7x8="
    assert text_of(pages_of(puzzle)[1]).endswith("a7x8=56")


def test_english_clues_for_right_to_left_answers_read_from_the_left():
    entries = at("cat", 0, 0, "E", clue="purrs"), at("dog", 1, 0, "E", clue="woofs")
    sheet = Sheet(list_mode="clues")
    page = below_grid(drawn("CAT DOG OHI", *entries, rules=Rules(language="he"), sheet=sheet))
    assert find(page, "1")["x0"] < find(page, "purrs")["x0"] < blanks(page)[0]["x0"]


def test_columns_differ_by_one_word_at_most():
    page = below_grid(sheet_of([Entry(f"word{letter}") for letter in "abcdefghij"]))
    lengths = Counter(round(box["x0"]) for box in page.curves).values()
    assert max(lengths) - min(lengths) <= 1


def test_a_key_with_answers_only():
    puzzle = drawn("CAT XYZ ZYX", at("cat", 0, 0, "E"), sheet=Sheet(key_filler=False))
    assert text_of(pages_of(puzzle)[1]) == "WordSearchAnswerkeyCATcat"


def test_a_key_that_lists_positions_and_a_grid_with_numbers():
    sheet = Sheet(key_positions=True, grid_numbers=True)
    puzzle = drawn("XYZT ZYAX YCXZ", at("cat", 2, 1, "NE"), sheet=sheet)
    pupil, key = pages_of(puzzle)
    assert "catrow3,column2,goingup-right" in text_of(key)
    for page in pupil, key:
        start, numbers = grid_on(page, puzzle)[2, 1], page.chars
        level = [c["text"] for c in numbers if start["top"] < c["top"] < start["bottom"]]
        above = [c["text"] for c in numbers if start["x0"] < c["x0"] < start["x1"]]
        assert "3" in level
        assert "2" in above


def test_text_marks_first_letters_and_keeps_its_columns():
    puzzle = drawn("CAT XYZ ZYX", at("cat", 0, 0, "E"), sheet=Sheet(mark_first_letters=True))
    assert "(C)  A   T\n X   Y   Z\n" in text_file_of(puzzle)
