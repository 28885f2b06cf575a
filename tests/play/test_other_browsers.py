"""One short game in each of the other two engines."""

import pytest

from tests.export.reading import web_page_of
from tests.play.other_browsers import firefox, webkit
from tests.play.pets import CAT, COW, DOG, PETS

CELL = "#grid tr:nth-child({}) td:nth-child({})"
FIND = "return document.querySelector(arguments[0])"
SEEN = """
    const texts = ["progress", "score", "message"].map(id => document.getElementById(id).innerText);
    return [...texts, Array.from(document.fonts, font => font.status)];
"""


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_game_with_a_hint_a_drag_taps_and_a_reload(engine, tmp_path):
    path = tmp_path / "pets.html"
    path.write_text(web_page_of(PETS), encoding="utf-8")
    with engine(tmp_path) as send:

        def move(to):
            selector = to if isinstance(to, str) else CELL.format(to[0] + 1, to[1] + 1)
            target = send("execute/sync", script=FIND, args=[selector])
            return {"type": "pointerMove", "origin": target, "x": 0, "y": 0}

        def press(first, *others):
            down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
            steps = [move(first), down, *map(move, others), up]
            send("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

        send("url", url=path.as_uri())
        press("#start")
        press("#hint")
        press(*CAT)
        send("url", url=path.as_uri())
        for cell in [(3, 0), *COW, DOG[0], (2, 3), DOG[1]]:
            press(cell)
        seen = send("execute/sync", script=SEEN, args=[])
    assert seen == ["3 of 3", "275", "Hi!", ["loaded", "loaded"]]
