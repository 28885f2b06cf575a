"""One short game in each of the other two engines."""

import time

import pytest

from tests.export.reading import web_page_of
from tests.play.other_browsers import PATIENCE, firefox, webkit
from tests.play.pets import CAT, COW, DOG, PETS

CELL = "#grid tr:nth-child({}) td:nth-child({})"
FIND = "return document.querySelector(arguments[0])"
PROGRESS = "return document.getElementById('progress').innerText"
VIEW = "return document.getElementById('page').dataset.view"
# The page is laid out again when its fonts arrive, which would move what is being aimed at.
LAID_OUT = """
    return document.fonts.ready.then(() => new Promise(done =>
        requestAnimationFrame(() => requestAnimationFrame(() => done(true)))));
"""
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

        def read(script):
            return send("execute/sync", script=script, args=[])

        def wait_for(script, expected, meanwhile=lambda: None):
            deadline = time.monotonic() + PATIENCE
            while (seen := read(script)) != expected and time.monotonic() < deadline:
                meanwhile()
                read(LAID_OUT)
            assert seen == expected
            read(LAID_OUT)

        send("url", url=path.as_uri())
        wait_for(VIEW, "choosing")
        # A browser that is still starting up may lose a click.
        wait_for(VIEW, "playing", meanwhile=lambda: press("#start"))
        press("#hint")
        read(LAID_OUT)
        press(*CAT)
        wait_for(PROGRESS, "1 of 3")
        send("url", url=path.as_uri())
        wait_for(PROGRESS, "1 of 3")
        for cell in [(3, 0), *COW, DOG[0], (2, 3), DOG[1]]:
            press(cell)
        wait_for(SEEN, ["3 of 3", "275", "Hi!", ["loaded", "loaded"]])
