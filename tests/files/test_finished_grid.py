import pytest
from hypothesis import given
from hypothesis import strategies as st

from editor.files.finished_grid import parse_grid
from editor.model.errors import UserError

GRID = (tuple("CATS"), tuple("OXEN"), (None, *"WIG"))


@pytest.mark.parametrize(
    "text",
    [
        "CATS\nOXEN\n.WIG",
        "\ufeffcats \r\noxen\r\n.wig\r\n\r\n",
        "CATS\n\nOXEN\n\n.WIG",
        "C A T S\nO  X\xa0E N\n  . W I G",
        "C\tA\tT\tS\nO\tX\tE\tN\n\tW\tI\tG",
        "C,A,T,S,\nO,X,E,N,\n.,W,I,G,",
        '"C";"A";"T";"S"\n"O";"X";"E";"N"\n"";"W";"I";"G"',
        "|C|A|T|S|\n|-|-|-|-|\n|O|X|E|N|\n|.|W|I|G|",
        "Pets\nC A T S\nO X E N\n. W I G\nWords: cats, oxen\nwig",
        "PETS\n\nC A T S\nO X E N\n. W I G\n\nCATS\nOXEN\nWIG",
        "My pets\nCATS\nOXEN\n.WIG\nFind: cats",
        "Pets\nCATS\nOXEN\n.WIG",
        "ANIMALS\n\nCATS\nOXEN\n.WIG\n\nCATS\nOX\nWIG",
        "Pets\n\nCATS\nOXEN\n.WIG\n\ncats\noxen\ntwig\nswig",
    ],
)
def test_ways_of_writing_a_grid(text):
    assert parse_grid(text) == GRID


def test_a_cell_is_one_perceived_character_in_the_languages_capitals():
    assert parse_grid("किताब\nßn\u0303i\n123", "tr") == (
        ("कि", "ता", "ब"),
        ("ß", "Ñ", "İ"),
        ("1", "2", "3"),
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("CATS\nOXE\nTWIG\nFROG", "Line 2.*3 cells.*have 4"),
        ("CAT\nOXEN\nTWIG\nFROG", "Line 1.*3 cells"),
        ("CATS\nOXEN\nTWIG\nFR G", "Line 4.*3 cells"),
        ("CATS\nOXEN\nTWIG\nFROG\nOX", "Line 5.*remove it"),
        ("Pets\n\nC A T\nO X E\nW I G S", "Line 5.*4 cells"),
        ("C A T\nO X E\nW I G\nHEN", "Line 4.*row or a title"),
        ("C A T S\nO X E N\nW I G S\nH EN S", "Line 4"),
        ("CAT\nO?E\nWIG", "Line 2.*“\\?”"),
        ("CAT\nDOG", "at least 3 rows"),
        ("", "at least 3 rows"),
        ("AB\nCD\nEF", "Line 1.*3 to 50"),
        (("A" * 51 + "\n") * 3, "Line 1.*3 to 50"),
        ("ABC\n" * 51, "Line 51.*50 rows"),
        ("...\n...\n...", "no letters"),
    ],
    ids=range(14),
)
def test_a_refusal_says_where_and_why(text, message):
    with pytest.raises(UserError, match=message):
        parse_grid(text)


def test_a_vast_text_is_refused():
    with pytest.raises(UserError, match="limit of 50"):
        parse_grid("A" * 5_000_000)


cells = st.sampled_from([None, *"ABÉЖ7", "कि"])
grids = st.integers(3, 8).flatmap(lambda n: st.lists(st.tuples(*[cells] * n), min_size=3))


@given(
    grids.filter(lambda g: any(map(any, g))), st.sampled_from(["", " ", "\t", ","]), st.booleans()
)
def test_a_written_grid_is_read_back(grid, gap, small):
    text = "\n".join(gap.join(cell or "." for cell in row) for row in grid)
    assert parse_grid(text.lower() if small else text) == tuple(grid)


@given(st.lists(st.sampled_from(["ABC\n", "A B C\n", ",,\n", *"\n\t,.| a"]) | st.text(max_size=1)))
def test_any_text_gives_a_rectangle_or_a_refusal(pieces):
    try:
        widths = {len(row) for row in parse_grid("".join(pieces))}
    except UserError:
        return
    assert len(widths) == 1
    assert min(widths) >= 3
