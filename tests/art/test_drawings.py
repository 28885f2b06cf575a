"""The catalogue of drawings, their two forms, and the choice of one for a list."""

import pytest

from editor.art.drawing_outlines import flattened
from editor.art.drawing_parts import LINE, data_file, read_parts
from editor.art.drawings import drawing_art, drawing_named, drawings, search, suited_drawings
from editor.art.figures import BLACK, WHITE
from editor.model.errors import UserError


def names(found):
    return [drawing.name for drawing in found]


def test_the_school_year_is_covered_and_no_name_is_used_twice():
    wanted = "father-christmas reindeer snowman pumpkin bat spider easter-egg rabbit heart lantern"
    assert {*wanted.split(), "diya", "turkey"} <= set(names(drawings()))
    assert len(drawings()) >= 80
    assert all(drawing_named(d.name) is d is drawing_named(d.title) for d in drawings())


def test_every_topic_names_real_drawings():
    named = {name for topic in data_file("topics").values() for name in topic["drawings"].split()}
    assert named <= set(names(drawings()))


def test_line_art_is_black_and_white_in_the_same_box():
    for name in names(drawings()):
        coloured, lines = drawing_art(name), drawing_art(name, colour=False)
        assert (coloured.width, coloured.height) == (lines.width, lines.height)
        assert {ink for f in lines.figures for ink in (f.colour, f.fill)} <= {BLACK, WHITE, None}


def test_nothing_is_drawn_outside_the_box():
    for name in names(drawings()):
        art = drawing_art(name)
        for figure in art.figures:
            xs, ys = zip(*(p for c in figure.contours for p in flattened(c, 1)), strict=True)
            gap = min(*xs, *ys, art.width - max(xs), art.height - max(ys))
            assert gap >= figure.line / 2 - 0.05, name


def test_a_picture_is_made_once_however_it_is_named():
    assert drawing_art("Father Christmas") is drawing_art("father-christmas", True)


@pytest.mark.parametrize(
    ("name", "advice"),
    [("elefant", "elephant"), ("santa", "father-christmas"), ("zzz", "list"), ("", "list")],
)
def test_an_unknown_name_gets_advice(name, advice):
    with pytest.raises(UserError, match=advice):
        drawing_named(name)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("cat", "cat"),
        ("Bunnies", "rabbit"),
        ("ladybug", "ladybird"),
        ("truck", "lorry"),
        ("éléph", "elephant"),
        ("christmas tree", "christmas-tree"),
    ],
)
def test_search_puts_the_thing_itself_first(text, first):
    assert search(text)[0].name == first


def test_search_finds_by_topic_and_an_empty_one_finds_all():
    assert {"pumpkin", "bat", "ghost"} <= set(names(search("halloween")))
    assert search(" ") == list(drawings())


@pytest.mark.parametrize(
    ("words", "title", "best"),
    [
        ("cow, pig, hen, duck, goat, horse, sheep, tractor", "", "pig"),
        ("Cows, Goats, Ponies, hay", "Week 3", "cow"),
        ("crab, shark, seal, squid, shell, fish", "", "fish"),
        ("el sol, la luna, la estrella", "", "rocket"),
        ("polar bears, walrus, iceberg", "", "penguin"),
        ("cow, pig, hen, duck", "All about tractors", "tractor"),
        ("because, said, were", "Halloween spellings", "pumpkin"),
        ("sleigh, elf, sack", "Santa", "father-christmas"),
    ],
)
def test_a_list_gets_a_drawing_for_its_topic(words, title, best):
    assert suited_drawings(words.split(", "), title)[0].name == best


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("because, said, were, could, pig", ""),
        ("dream, speech, equality, boycott", "Martin Luther King"),
        ("portrait, Dutch, swirl", "Van Gogh"),
        ("חתול, כלב", ""),
        ("", ""),
    ],
)
def test_a_list_with_no_topic_gets_none(words, title):
    assert suited_drawings(words.split(", "), title) == []


def corners(part):
    xs, ys = zip(*flattened(part.figure.contours[0]), strict=True)
    return pytest.approx((min(xs), min(ys), max(xs), max(ys)), abs=0.05)


@pytest.mark.parametrize(
    ("text", "boxes"),
    [
        ("both red circle 10 5 2", [(8, 3, 12, 7), (-12, 3, -8, 7)]),
        ("whole red M0 0 L4 2 V6 H0", [(-4, 0, 4, 6)]),
        ("repeat 2 10 1 red box 0 0 2 2", [(0, 0, 2, 2), (10, 1, 12, 3)]),
        ("around 2 0 0 red oval 0 5 1 2 90", [(-2, 4, 2, 6), (-2, -6, 2, -4)]),
        ("red circle 0 0 10\ninside blue box 0 0 50 50", [(-10, -10, 10, 10), (0, 0, 10, 10)]),
    ],
)
def test_the_notation_puts_parts_where_it_says(text, boxes):
    assert [corners(part) for part in read_parts(text)] == boxes


def test_a_shared_part_keeps_its_line_weight_at_any_size():
    assert [part.figure.line for part in read_parts("use cloud 0 0 3")] == [pytest.approx(LINE)]


@pytest.mark.parametrize("line", ["mauve circle 0 0 1", "red circle 0", "red M0 0 A1", "use x 0 0"])
def test_a_mistake_in_a_drawing_is_quoted(line):
    with pytest.raises(ValueError, match=line):
        read_parts(line)
