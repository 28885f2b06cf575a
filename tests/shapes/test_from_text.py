import pytest

from editor.model.errors import UserError
from editor.shapes.from_text import text_stencil
from editor.shapes.stencil_to_mask import fit, natural_size
from tests.shapes.measures import pieces_and_holes

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize(
    ("text", "pieces", "holes"),
    [
        ("A", 1, 1),
        ("B", 1, 2),
        ("i", 2, 0),
        ("É", 2, 0),
        ("100", 3, 2),
        ("MOM", 3, 1),
        ("LOVE", 4, 1),
        ("ΩΦ", 2, 2),
        ("100 DAYS", 7, 4),
        ("<b>", 3, 1),
    ],
)
def test_letters_stay_apart_and_open_from_the_least_size_up(text, pieces, holes):
    stencil = text_stencil(text)
    assert stencil.name == text
    least = stencil.min_size
    # Letters close up or run together in small grids, so every one of those is tried.
    for side in {*range(least, min(least + 12, 50)), *range(50, least, -5), 50}:
        assert pieces_and_holes(fit(stencil, *natural_size(stencil, side))) == (pieces, holes)


def test_one_letter_is_fat_enough_to_hold_words_in_the_usual_grid():
    stencil = text_stencil("A")
    assert stencil.min_size <= 15
    assert len(fit(stencil, 15, 15).open) >= 105


def test_each_word_has_its_own_line():
    one, two = text_stencil("MOM"), text_stencil("MOM MOM")
    assert len(two.rows) / two.width > 2 * len(one.rows) / one.width


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no text"),
        (" \t\u200b\u200d", "no text"),
        ("CONGRATULATIONS", "too long"),
        ("A B C D E F G H", "too long"),
        pytest.param("word " * 10_000, "too long", id="essay"),
        ("A\U0010fffd", "No font.*\U0010fffd"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        text_stencil(text)
