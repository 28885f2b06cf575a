"""The exported page, played in a real browser, and its own copy of the rules."""

import json
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from editor.model.artwork import Artwork
from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Rules
from editor.model.sheet import Sheet
from tests.builders import at, drawn, mask_of, scattered
from tests.export.reading import web_page_of
from tests.play.pets import CAT, COW, DOG, OWL, PETS, PHONE
from tests.play.table import GAMES, arguments_of, check, played

FARM = drawn(
    "COW VAN ZQZ",
    at("cow", 0, 0, "E", picture="cow"),
    at("van", 1, 0, "E", picture="van"),
    sheet=Sheet(list_mode="pictures", list_order="typed"),
)
HELPED = replace(FARM, sheet=replace(FARM.sheet, word_bank=True, mark_first_letters=True))
TILED = Puzzle(
    (("WH", "EE", "L"), ("0", ".", "5"), ("T", "OUGH", "IGH")),
    (at("the wheel (n)", 0, 0, "E", hidden="wheel"), at("0.5", 1, 0, "E")),
    rules=Rules(tiles=("wh", "ee", "ough", "igh")),
)
PLAY_STEPS = Path(__file__).with_name("play_steps.js").read_text(encoding="utf-8")


@pytest.mark.parametrize("way", ["drag", "swipe", "tap", "key_in"])
def test_a_whole_game(visit, page, way):
    pupil = visit(PETS, size=PHONE if way in ("swipe", "tap") else (1000, 700))
    select = getattr(pupil, way)
    if way == "key_in":
        page.keyboard.press("Enter")
    else:
        pupil.press("Start")
    assert pupil.words() == ["cat", "cow", "dog"]
    select((3, 0), (3, 2))
    assert pupil.reads("status", "progress") == "Not that one. Keep looking! | 0 of 3"
    select(*CAT)
    select(*OWL)
    select(*COW[::-1])
    assert pupil.words(".found") == ["cat", "cow", "owl"]
    assert pupil.reads("progress", "message") == "2 of 3 | "
    select(*DOG)
    assert pupil.reads("summary").startswith("Well done!")
    assert pupil.reads("score", "message") == "350 | Hi!"
    assert page.locator("#found-marks rect").count() == 4
    assert page.locator(".cell.secret").all_inner_texts() == ["H", "I"]


def test_a_change_of_mind_costs_nothing(visit, page):
    pupil = visit(PETS).press("Start")
    pupil.click((3, 0))
    pupil.drag(*CAT)
    pupil.click((3, 0), (3, 0))
    assert "Not that" not in pupil.reads("status")
    pupil.key_in((3, 1))
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    page.keyboard.press("Escape")
    pupil.key_in(*COW)
    assert pupil.words(".found") == ["cat", "cow"]


def test_a_countdown_pauses_then_runs_out(visit, page):
    def wait(seconds):
        page.evaluate(f"window.time += {seconds * 1000}; session.tick()")

    page.add_init_script("window.time = 0; performance.now = () => window.time")
    pupil = visit(PETS)
    assert not pupil.cell((0, 1)).is_visible()
    assert pupil.choose("Clock", "Countdown 5:00").reads("clock") == "5:00"
    pupil.press("Start").drag(*CAT)
    wait(60)
    pupil.press("Pause")
    wait(600)
    page.reload()
    assert pupil.reads("clock") == "4:00"
    assert not pupil.cell((0, 1)).is_visible()
    pupil.press("Carry on")
    page.evaluate("window.time += 241_000")
    page.locator("#ending").wait_for()
    assert pupil.reads("summary", "message") == "Time is up. You found 1 of 3 in 5:00. | "
    assert pupil.words(".missed") == ["cow", "dog"]
    assert page.locator("rect.missed").count() == 2

    pupil.press("Play again")
    page.get_by_label("Clock").select_option(label="Count up")
    pupil.press("Start")
    wait(7)
    assert pupil.reads("clock", "progress", "score") == "0:07 | 0 of 3 | 0"
    assert page.locator("#sheet rect").count() == 0


def test_clues_and_hints_for_a_chosen_clue(visit, page):
    pupil = visit(replace(PETS, sheet=Sheet(list_mode="clues", case="lower"))).press("Start")
    assert pupil.words() == ["It barks", "It moos", "It purrs"]
    page.locator("#words").get_by_text("It moos").click()
    pupil.press("Hint")
    assert pupil.reads("status") == "The answer to “It moos” starts at the c in row 1, column 2."
    assert page.locator("#hint-marks rect").count() == 1
    pupil.drag(*COW)
    assert pupil.words() == ["It barks", "It moos cow", "It purrs"]
    assert page.locator("#hint-marks rect").count() == 0
    page.keyboard.press("h")
    assert "It barks" in pupil.reads("status")

    pupil = visit(replace(PETS, sheet=Sheet(list_mode="count"))).press("Start")
    pupil.drag(*DOG)
    assert pupil.words() == ["dog", "", ""]
    assert pupil.reads("count") == "Words to find: 3"


def test_progress_survives_a_reload_and_belongs_to_one_puzzle(visit, page):
    pupil = visit(PETS).press("Start").press("Hint")
    pupil.drag(*CAT)
    pupil.drag(*OWL)
    page.reload()
    assert pupil.reads("progress", "score") == "1 of 3 | 125"
    assert visit(replace(PETS, title="Other pets")).reads("progress") == "0 of 3"
    pupil = visit(PETS).press("Restart").press("Go back")
    pupil.drag(*COW)
    assert pupil.words(".found") == ["cat", "cow", "owl"]


def test_damaged_storage_starts_afresh(visit, page):
    pupil = visit(PETS)
    for damage in [
        "{",
        "7",
        '{"moves": [null], "elapsed": 1, "limit": null}',
        '{"moves": [{"guess": [3]}], "elapsed": 1, "limit": null}',
        '{"moves": [], "elapsed": "soon", "limit": null}',
        '{"moves": [], "elapsed": 1, "limit": null, "players": 9}',
        '{"moves": [{"guess": [[99, 0]]}, {"hint": 99}], "elapsed": 1, "limit": null}',
    ]:
        page.evaluate("text => { store(PUZZLES[0].fingerprint, text); session.catchUp() }", damage)
        assert pupil.reads("progress", "score") == "0 of 3 | 0"
    page.reload()
    pupil.drag(*CAT)
    assert pupil.reads("progress") == "1 of 3"


def test_refused_storage_is_mentioned_and_play_goes_on(visit, page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})"
    )
    pupil = visit(PETS).press("Start")
    pupil.drag(*CAT)
    assert pupil.reads("progress") == "1 of 3"
    assert page.get_by_text("not keeping your progress").is_visible()


def test_markup_shows_as_text(visit, page):
    text = "</script><b> <!-- &amp; $title {word}"
    entry = at("<c>a</t>", 0, 1, "E", clue=text)
    sheet = Sheet(list_mode="clues", instruction=text, message_label=text)
    pupil = visit(replace(PETS, entries=(entry,), title=text, message="<h>", sheet=sheet))
    assert page.title() == page.inner_text("h1") == pupil.reads("instruction") == text
    pupil.press("Start").drag(*CAT)
    assert pupil.words() == [f"{text} <c>a</t>"]
    assert pupil.reads("secret").split() == [*text.split(), "<h>"]


def test_everything_fits_the_screen_from_phone_to_whiteboard(visit, page):
    clues = [Entry(f"word {n}", "A clue that goes on and on. " * 4) for n in range(20)]
    puzzle = scattered(clues, title="Long" * 40, sheet=Sheet(list_mode="clues"))
    pupil = visit(puzzle).press("Start")
    for width, height, least_cell in [(*PHONE, 22), (640, 360, 20), (1920, 1080, 45)]:
        page.set_viewport_size({"width": width, "height": height})
        pupil.wait_for_drawing()
        extent = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert page.evaluate(extent) == [width, height]
        corner = pupil.cell((14, 14)).bounding_box()
        assert corner["width"] == corner["height"] >= least_cell
        assert corner["x"] + corner["width"] <= width
        assert corner["y"] + corner["height"] <= height


def test_a_large_grid_on_a_phone_slides_and_is_tapped_out(visit, page):
    rows = ["CROCODILEHIPPOPOTAMUS".ljust(40, "X"), *["X" * 40] * 39]
    puzzle = drawn(" ".join(rows), at("hippopotamus", 0, 9, "E"), at("crocodile", 0, 0, "E"))
    pupil = visit(puzzle, size=PHONE).press("Start")
    assert pupil.cell((0, 0)).bounding_box()["width"] >= 24
    cells = puzzle.answers[0].cells
    pupil.tap(cells[0])
    before = pupil.centre(cells[0])
    pupil.slide((180, 300), (180, 200))
    pupil.wait_for_drawing()
    assert pupil.centre(cells[0])[1] < before[1]
    pupil.tap(cells[-1])
    assert pupil.words(".found") == ["hippopotamus"]
    pupil.press("Bigger letters")
    assert all(0 < place < 440 for place in (*pupil.centre((0, 0)), *pupil.centre((39, 39))))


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


def test_tiles_fit_their_cells_and_play_like_letters(visit):
    pupil = visit(TILED).press("Start")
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


@pytest.fixture
def played_on_the_page(visit, page):
    """One open page's rules play each exported puzzle: loading every page would be slow."""
    visit(scattered(["cat"]))

    def play(puzzle, limit, teams, steps):
        markup = re.search("<article.*?</script>", web_page_of(puzzle), re.DOTALL)[0]
        return json.loads(page.evaluate(PLAY_STEPS, [markup, limit, teams, steps]))

    return play


def test_the_table_of_games(played_on_the_page):
    for game in GAMES.values():
        check(game["steps"], played_on_the_page(*arguments_of(game)))


def test_both_sets_of_rules_agree_on_random_play(played_on_the_page):
    """Words of only two letters are forever reversing, repeating and lying inside each other."""
    rng, kinds = random.Random(1), set()
    mask = mask_of(".XXXX XXXXX XXX.X XXXXX XXXXX")
    for seed in range(10):
        texts = ["".join(rng.choices("ab", k=rng.randint(2, 4))) for _ in range(10)]
        puzzle = scattered([Entry(t, bonus=rng.random() < 0.2) for t in texts], mask, seed)
        steps = []
        for _ in range(80):
            start = rng.choice(sorted(mask.open))
            drag = {"drag": [*start, *(at + rng.randint(-14, 14) / 4 for at in start)]}
            other = rng.choice([{"hint": "any"}, {"hint": rng.randrange(10)}, {"wait": 2.75}])
            taps = {"tap": [start, *rng.choices(sorted(mask.open), k=3)]}
            teacher = rng.choice([{"show": "any"}, {"press": "pass_turn"}, taps, taps, taps, taps])
            steps += rng.choice([[drag], [drag, drag], [other], [teacher]])
        expected = played(puzzle, 30, 1 + seed % 4, steps)
        assert played_on_the_page(puzzle, 30, 1 + seed % 4, steps) == expected
        kinds |= {seen.get("kind") for seen in expected}
    assert kinds >= {"found", "bonus", "already_found", "inside", "wrong"}
