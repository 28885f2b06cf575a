import pytest
from hypothesis import given
from hypothesis import strategies as st

from editor.files.finished_grid import find_grid
from editor.files.lists.reading import parse_list
from editor.model.errors import UserError

GRID = (tuple("CATS"), tuple("OXEN"), (None, *"WIG"))


def parse_grid(text, language=""):
    return find_grid(text, language).grid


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


@pytest.mark.parametrize(
    "text",
    [
        "3 4\nC A T S\nO X E N\n. W I G",
        "4x3\nCATS\nOXEN\n.WIG",
        "3,4,,\nC,A,T,S\nO,X,E,N\n,W,I,G",
        "Pets\nSize: 3 × 4\n\nCATS\nOXEN\n.WIG",
        "3 rows, 4 columns\ncats\noxen\n.wig",
    ],
)
def test_a_line_above_may_give_the_size(text):
    found = find_grid(text)
    assert (found.grid, found.notes) == (GRID, ())


def test_a_size_that_is_not_the_grids_is_said():
    assert "not the size" in find_grid("5 x 5\nCATS\nOXEN\n.WIG").notes[0]


@pytest.mark.parametrize(
    "shape", ["..A.. .BCD. EFGHI .JKL. ..M..", ".A.B. CDEFG HI.JK .LMN.", "ABC.. .DEF. ..GHI"]
)
@pytest.mark.parametrize("gap", ["", " ", "  ", "\t", ","])
@pytest.mark.parametrize("trim", [str.rstrip, str])
@pytest.mark.parametrize("frame", ["{}", "My shape\n\n{}\n\ncat\ndog\nhen"])
def test_a_shape_may_be_drawn_with_blanks(shape, gap, trim, frame):
    blank = "" if gap in ("\t", ",") else " "
    rows = [trim(gap.join(row).replace(".", blank)) for row in shape.split()]
    assert parse_grid(frame.format("\n".join(rows))) == parse_grid(shape.replace(" ", "\n"))


@pytest.mark.parametrize(
    "text",
    [
        "CATS\nOXEN\n.WIG\n\ncats\noxen\nwig",
        "CATS\nOXEN\n.WIG\nWORDS:\nCATS\nOXEN\nWIG",
        "3 4\nCATS\nOXEN\n.WIG\n3\nCATS\nOXEN\nWIG",
        "PETS\n\nC A T S\nO X E N\n. W I G\nFind these words:\nCATS, OXEN, WIG",
        "cats\noxen\nwig\n\nC A T S\nO X E N\n. W I G",
        "C A T S\nO X E N\n. W I G\n\ncats\noxen\nwig\n\nAnswer key\ncats: row 1\nwig: row 3",
        "C A T S    cats\nO X E N    oxen\n. W I G    wig",
        "Pets,,,,,,\n,C,A,T,S,,cats\n,O,X,E,N,,oxen\n,,W,I,G,,\n,,,,,,wig",
        "C A T S\nO X E N\n. W I G\n\ncats\noxen\nwig\n\nAnswers\nC A T S\nO X E N\n. W I G",
    ],
)
def test_a_grid_may_share_its_text_with_its_list(text):
    found = find_grid(text)
    assert found.grid == GRID
    assert [e.text.lower() for e in parse_list(found.rest).entries] == ["cats", "oxen", "wig"]


def test_a_cell_of_a_table_may_be_a_tile():
    assert parse_grid("sh\ti\tp\na\tb\tc\nd\te\tf")[0] == ("SH", "I", "P")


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
        (",,C,\n,D,remarks,G\nH,E,T,X\n,O,W,L\n,A,B,", "Line 2"),
        ("CAT\nDOG", "3 to 50 rows and columns. This has 2 rows"),
        ("", "This has 0 rows"),
        ("AB\nCD\nEF", "Line 1.*3 to 50"),
        (("A" * 51 + "\n") * 3, "Line 1.*3 to 50"),
        ("ABC\n" * 51, "50 rows.*This has 51"),
        ("...\n...\n...", "no letters"),
    ],
    ids=range(15),
)
def test_a_refusal_says_where_and_why(text, message):
    with pytest.raises(UserError, match=message):
        parse_grid(text)


def test_a_vast_text_is_refused():
    with pytest.raises(UserError, match="3 to 50 rows"):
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
