"""Whatever the size, shape, list and options, the page is whole and tidy."""

import random
import re
from typing import get_args

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from editor.art.openmoji import CREDIT
from editor.art.styles import STYLES
from editor.model.book import Book
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.listing import listed
from editor.model.mask import Mask
from editor.model.puzzle import Entry
from editor.model.sheet import AnswerSpace, Case, Font, GridStyle, Level, ListMode, Paper, Sheet
from tests.builders import at, drawn, scattered
from tests.export.reading import (
    assert_tidy,
    grid_on,
    notes_on,
    pages_of,
    pdf_of,
    restyled,
    rings,
    text_of,
)

pytestmark = pytest.mark.usefixtures("qapp")


def random_handout(rng):
    def phrase(most):
        lengths = [rng.randint(2, 9) for _ in range(rng.randint(0, most))]
        return " ".join("".join(rng.choices("abdeghilmnorstwéñ", k=k)) for k in lengths)

    def one_of(kind):
        return rng.choice(get_args(kind))

    def picture():
        return rng.choice([None, "pig", "apple"])

    def sometimes():
        return rng.random() < 0.35

    full = Mask.full(rng.randint(3, 24), rng.randint(3, 24))
    holes = rng.choice([0, 0.1, 0.3])
    kept = {cell for cell in sorted(full.open) if rng.random() >= holes} | {(0, 0), (1, 1), (0, 2)}
    texts = dict.fromkeys(phrase(rng.choice([3, 30, 60])).split())
    sheet = Sheet(
        instruction=phrase(25) if sometimes() else None,
        name_label=phrase(3),
        date_label=phrase(2),
        footer=phrase(20),
        paper=one_of(Paper),
        landscape=sometimes(),
        two_up=sometimes(),
        case=one_of(Case),
        font=one_of(Font),
        large_print=sometimes(),
        grid_style=one_of(GridStyle),
        mark_first_letters=sometimes(),
        list_mode=one_of(ListMode),
        colour_key=sometimes(),
        style=rng.choice(STYLES).name,
        pictures=sometimes(),
        answer_space=one_of(AnswerSpace),
        word_bank=sometimes(),
        letter_size=rng.choice([None, None, 10, 30]),
        key_positions=sometimes(),
    )
    puzzle = scattered(
        [Entry(text, phrase(12), bonus=rng.random() < 0.1, picture=picture()) for text in texts],
        full._replace(open=frozenset(kept)),
        title=phrase(12),
        message=phrase(6),
        sheet=sheet,
    )
    return Handout(puzzle, rng.choice([None, 7]), phrase(3), rng.choice([None, one_of(Level)]))


@settings(max_examples=4)
@given(st.integers(0, 10**9))
def test_any_worksheet_is_tidy_whole_and_rightly_keyed(seed):
    handout = random_handout(random.Random(seed))
    puzzle = handout.puzzle
    assume(not (puzzle.sheet.two_up and puzzle.sheet.paper in ("a5", "6x9")))  # may be refused
    pupil = pages_of([handout], keys=False, book=Book() if seed % 2 else None)
    key = pages_of([handout], pupils=False)
    for page in pupil + key:
        assert_tidy(page)

    in_grid = grid_on(pupil[0], puzzle)
    if not puzzle.sheet.two_up:
        cells = set(map(id, in_grid.values()))
        small = (c for page in pupil for c in page.chars if c["size"] < 8.99)
        credit = "".join(c["text"] for c in small if id(c) not in cells)
        assert re.fullmatch(rf"(\w+ ?: ?{re.escape(CREDIT)})*", credit)
    told = "".join(map(text_of, pupil))
    assert all(item.prompt.replace(" ", "") in told for item in listed(puzzle))

    outlined = {frozenset(answer.cells) for answer in puzzle.answers}
    starts = {frozenset(answer.cells[:1]) for answer in puzzle.answers}
    chars = grid_on(key[0], puzzle)
    ringed = set(rings(key[0], chars))
    assert ringed >= outlined | starts
    if puzzle.sheet.grid_style != "outline" or puzzle.mask.is_full:
        assert ringed == outlined | starts


@pytest.mark.parametrize("size", [(3, 3), (8, 20), (20, 8), (3, 50), (50, 3), (50, 50)])
def test_every_size_fits_one_page(size):
    puzzle = scattered(["cat", "dog", "hen"], Mask.full(*size))
    (page,) = pages_of(puzzle, keys=False)
    assert_tidy(page)
    assert len(grid_on(page, puzzle)) == size[0] * size[1]


@pytest.mark.parametrize("landscape", [False, True])
def test_a_long_list_continues_at_a_readable_size(landscape):
    # Every entry may lie on the same cells: only the list matters here.
    entries = [at("cat", 0, 0, "E", clue=f"#{number}#") for number in range(300)]
    sheet = Sheet(list_mode="clues", list_order="typed", landscape=landscape)
    puzzle = drawn("CAT XYZ ZYX", *entries, sheet=sheet)
    pages = pages_of(puzzle, keys=False)
    assert "".join(map(text_of, pages)).split("#")[1::2] == [
        str(number) for number in range(len(puzzle.entries))
    ]
    assert min(char["size"] for page in pages for char in page.chars) >= 9
    assert_tidy(pages[0])
    assert_tidy(pages[1])
    assert any("second page" in note for note in notes_on(puzzle))


@pytest.mark.parametrize("text", ["W" * 2000, "Wow " * 500], ids=["unbreakable", "words"])
def test_a_clue_taller_than_the_page_continues(text):
    sheet = Sheet(list_mode="clues", two_up=True, large_print=True)
    puzzle = drawn("CAT XYZ ZYX", at("cat", 0, 0, "E", clue=text), sheet=sheet, title="Pets")
    pages = pages_of([Handout(puzzle, 1)], keys=False)
    assert sum(text_of(page).count("W") for page in pages) == text.count("W")
    for page in pages:
        assert_tidy(page)


def test_two_copies_that_do_not_fit_small_paper_are_named_as_the_cause():
    sheet = Sheet(paper="a5", two_up=True, style="autumn", footer="Class 2")
    with pytest.raises(UserError, match="choose larger paper"):
        pages_of(drawn("CAT XYZ ZYX", at("cat", 0, 0, "E"), title="Autumn spellings", sheet=sheet))


def test_a_huge_title_wraps_or_is_refused():
    puzzle = drawn("CAT XYZ ZYX", title="quiz " * 400, sheet=Sheet(style="plain"))
    (page,) = pages_of(puzzle, keys=False)
    assert text_of(page).count("quiz") == 400
    assert_tidy(page)
    with pytest.raises(UserError, match="too little room"):
        pdf_of(restyled(puzzle, two_up=True))


def test_a_grid_with_no_open_cell_is_refused():
    with pytest.raises(UserError, match="switched off"):
        pdf_of(drawn("... ... ..."))
