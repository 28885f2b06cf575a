from editor.model.puzzle import Puzzle
from editor.model.rules import Rules
from tests.builders import at

PUZZLE = Puzzle(
    (("WH", "EE", "L"), ("0", ".", "5"), ("T", "OUGH", "IGH")),
    (at("the wheel (n)", 0, 0, "E", hidden="wheel"), at("0.5", 1, 0, "E")),
    rules=Rules(tiles=("wh", "ee", "ough", "igh")),
)


def test_tiles_fit_their_cells_and_play_like_letters(visit):
    pupil = visit(PUZZLE).press("Start")
    shares = pupil.page.locator(".cell.tile").evaluate_all(
        """cells => cells.map(cell => {
            const text = new Range();
            text.selectNodeContents(cell);
            return text.getBoundingClientRect().width / cell.getBoundingClientRect().width;
        })"""
    )
    assert len(shares) == 4
    assert all(0.4 < share < 0.95 for share in shares)
    assert pupil.page.locator("#words u").all_inner_texts() == ["wheel"]
    pupil.drag((0, 0), (0, 2))
    pupil.drag((1, 0), (1, 2))
    assert pupil.reads("progress") == "2 of 2"
