"""Pictures, drawings and helps, on the web page."""

from dataclasses import replace

from editor.model.artwork import Artwork
from editor.model.sheet import Sheet
from tests.builders import at, drawn

FARM = drawn(
    "COW VAN ZQZ",
    at("cow", 0, 0, "E", picture="cow"),
    at("van", 1, 0, "E", picture="van"),
    sheet=Sheet(list_mode="pictures", list_order="typed"),
)
HELPED = replace(FARM, sheet=replace(FARM.sheet, word_bank=True, mark_first_letters=True))


def test_on_the_page_a_picture_alone_gives_nothing_away_until_it_is_found(visit):
    pupil = visit(FARM).press("Start")
    rows = pupil.page.locator("#words li")
    assert [row.locator("use").bounding_box()["width"] > 20 for row in rows.all()] == [True, True]
    assert not {"cow", "van"} & set(pupil.page.locator("main").aria_snapshot().split())
    assert "OpenMoji" in pupil.reads("credit")
    rows.nth(1).click()
    assert "row 2, column 1" in pupil.press("Hint").reads("status")
    pupil.drag((1, 0), (1, 2))
    assert pupil.words() == ["", "van"]


def test_on_the_page_letters_are_picked_rightly_inside_a_drawing_that_overhangs(visit):
    pupil = visit(replace(HELPED, artwork=Artwork(-2, -4, 8, 8, "pumpkin"))).press("Start")
    assert pupil.page.locator("#sheet use").bounding_box()["width"] > 300
    assert pupil.reads("bank").split() == ["cow", "van"]
    ring = pupil.page.locator("#sheet circle").first.bounding_box()
    x, y = pupil.centre((0, 0))
    assert abs(ring["x"] + ring["width"] / 2 - x) + abs(ring["y"] + ring["height"] / 2 - y) < 3
    pupil.drag((0, 0), (0, 2))
    assert pupil.reads("progress") == "1 of 2"
