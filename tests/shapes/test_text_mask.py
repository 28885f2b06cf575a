import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from editor.model.errors import UserError
from editor.shapes.text_mask import parse_mask
from tests.builders import mask_of


@pytest.mark.parametrize(
    "text",
    [
        ".#.\n###\n#..",
        "\ufeff\r\n\r\n.#.\r\n###\r\n#..\r\n \r\n",
        "  . # .  \n  # # #\n  # . .",
        ".\t#\t.\r#\t#\t#\r#\t.\t.",
        ".#\n###\n#",
    ],
)
def test_masks_as_people_type_them(text):
    assert parse_mask(text) == mask_of(".#. ### #..")


def test_a_word_processors_ellipsis_is_three_cells():
    assert parse_mask("#…\n####\n…#") == mask_of("#... #### ...#")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no open cells"),
        ("...\n...\n...", "no open cells"),
        ("\n###\n#x#\n###", "Line 3 .*“x”"),
        ("###\n#\0#\n###", "Line 2 .*invisible"),
        ("\n###\n\n\n###\n###", "Line 3 .*blank"),
        ("\n###\n###", "line 2 .*2 rows.*3 to 50"),
        ("##\n##\n##", "2 columns.*3 to 50"),
        ("###\n" + "#" * 51, "Line 2 .*51 cells.*3 to 50"),
        pytest.param("###\n" * 100_000, "Line 51 .*3 to 50", id="long"),
    ],
)
def test_refusals_name_the_line_and_the_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        parse_mask(text)


def test_the_largest_grid_is_accepted():
    assert len(parse_mask(("#" * 50 + "\n") * 50).open) == 2500


@settings(max_examples=300)
@given(
    st.text()
    | st.text("#. \t\r\n…\x0c\u2028x")
    | st.lists(st.text("##. ", min_size=1, max_size=60), max_size=55).map("\n".join)
)
def test_any_text_gives_a_sound_mask_or_a_refusal(text):
    try:
        mask = parse_mask(text)
    except UserError as error:
        refusal = str(error)
    else:
        assert 3 <= min(mask.rows, mask.cols) <= max(mask.rows, mask.cols) <= 50
        assert len(mask.open) == text.count("#") > 0
        assert all(map(mask.holds, mask.open))
        return
    assert refusal.isprintable()
    assert "line" in refusal.lower() or "no open cells" in refusal
