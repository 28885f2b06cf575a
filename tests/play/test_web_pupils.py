"""What pupils really do: two tabs, stray taps, small phones, held keys and other alphabets."""

from dataclasses import replace
from itertools import product

from editor.model.mask import Mask
from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from tests.builders import at, drawn, scattered
from tests.play.pets import CAT, COW, DOG, OWL, PETS, PHONE, WHITEBOARD
from tests.play.pupil import Pupil

CLUED = replace(PETS, sheet=Sheet(list_mode="clues"))
WORDS = ["".join(letters) for letters in product("bdfhk", "ae", ["mper", "nter", "sper"])]


def test_an_older_tab_never_overwrites_a_newer_one(visit, page):
    # Its browser has put it to sleep, so it hears nothing of the other tab.
    page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    first = visit(PETS).press("Start")
    second = Pupil(page.context.new_page())
    second.page.goto(page.url)
    second.drag(*CAT)
    first.drag(*COW)
    assert first.reads("progress") == "2 of 3"
    second.page.get_by_text("2 of 3").wait_for()
    second.drag(*OWL)
    page.reload()
    second.page.reload()
    assert first.words(".found") == second.words(".found") == ["cat", "cow", "owl"]


def test_a_hint_outlasts_a_reload_a_pause_and_another_hint_and_is_charged_once(visit, page):
    pupil = visit(PETS).press("Start").press("Hint")
    hint = "“cat” starts at the C in row 1, column 2."
    page.reload()
    assert (pupil.reads("status"), pupil.marks("hint")) == (hint, 1)
    assert pupil.press("Pause").press("Carry on").reads("status") == hint
    page.locator("#words").get_by_text("dog").click()
    assert "dog" in pupil.press("Hint").reads("status")
    assert pupil.marks("hint") == 2
    page.locator("#words").get_by_text("cat").click()
    assert pupil.reads("status") == hint
    pupil.drag(*CAT)
    assert (pupil.reads("score"), pupil.marks("hint")) == ("75", 1)


def test_a_stray_tap_or_a_double_click_on_start_puts_nothing_out_of_step(visit, page):
    pupil = visit(PETS)
    page.get_by_role("button", name="Start", exact=True).dblclick()
    assert pupil.marks("live") == 1
    pupil.tap(*CAT, (3, 1), *COW, DOG[0], *DOG)
    assert pupil.reads("progress") == "3 of 3"


def test_a_word_is_tapped_out_letter_by_letter(visit):
    pupil = visit(PETS, size=PHONE).press("Start")
    pupil.tap((0, 1), (0, 2))
    assert pupil.reads("spelling") == "CA"
    pupil.tap((0, 3))
    assert pupil.reads("status", "spelling") == "You found “cat”! | "


def test_playing_again_starts_clean(visit, page):
    pupil = visit(CLUED).press("Start")
    pupil.click(*OWL, *CAT, *COW, *DOG)
    clean = ["It barks", "It moos", "It purrs"]
    assert pupil.press("Play again").words() == clean
    assert not page.locator("#ending").is_visible()
    assert pupil.press("Start").words() == clean
    assert (pupil.reads("progress", "score"), pupil.marks("found")) == ("0 of 3 | 0", 0)


def test_a_large_puzzle_on_a_phone(visit, page):
    entries = [Entry(word, f"{word} " + "and so on " * 9) for word in WORDS]
    puzzle = scattered(entries, Mask.full(20, 20), sheet=Sheet(list_mode="clues"))
    pupil = visit(puzzle, size=PHONE).press("Start")
    assert len(pupil.words()) == 30
    assert pupil.reads("status").startswith("Slide to look around. Tap")
    (top,) = pupil.words_in_view()[:1]
    stage = page.locator("#stage").bounding_box()
    pupil.press("Hint").wait_for_drawing()
    assert page.locator("#stage").bounding_box() == stage
    assert pupil.cell((0, 0)).bounding_box()["width"] >= 36
    cells = next(answer.cells for answer in puzzle.answers if answer.entry.clue.strip() == top)
    pupil.tap(cells[0], cells[-1])
    assert pupil.reads("progress") == "1 of 30"
    assert pupil.words_in_view()[0] != top

    page.set_viewport_size({"width": 1024, "height": 768})
    pupil.wait_for_drawing()
    assert 30 <= pupil.cell((0, 0)).bounding_box()["width"] < 36


def test_26_clues_all_show_large_on_a_whiteboard_in_the_sheets_font(visit, page):
    entries = [Entry(word, f"The sort of thing that rhymes with {word}") for word in WORDS[:26]]
    pupil = visit(scattered(entries, Mask.full(17, 17), sheet=Sheet(list_mode="clues")), WHITEBOARD)
    pupil.choose("Players", "4 teams").press("Start").press("Show one").press("Show one")
    assert len(pupil.words_in_view()) == 26
    assert page.evaluate("parseFloat(getComputedStyle(byId('words')).fontSize)") >= 28
    assert pupil.cell((0, 0)).bounding_box()["width"] >= 38
    assert pupil.fonts("#words li:last-child .prompt") == pupil.fonts(".cell") == ["carried"]


def test_a_hint_in_hebrew_reads_in_order_among_hebrew_buttons(visit, page):
    entries = at("כלב", 0, 2, "W", clue="A dog?"), at("ספר", 2, 2, "W", clue="קוראים בו")
    pupil = visit(
        drawn("בלכ אאא רפס", *entries, sheet=Sheet(list_mode="clues", list_order="typed"))
    )
    pupil.press("התחלה").press("רמז")
    lefts = page.evaluate(
        """parts => parts.map(part => {
            const text = byId("status").firstChild, range = new Range();
            range.setStart(text, text.data.indexOf(part));
            range.setEnd(text, text.data.indexOf(part) + part.length);
            return -range.getBoundingClientRect().left;
        })""",
        ["התשובה", "?", "dog", "A", "מתחילה"],
    )
    assert lefts == sorted(lefts)
    assert not any(map(str.isascii, filter(str.isalpha, pupil.reads("page").replace("A dog", ""))))
    assert pupil.centre((0, 0)) < pupil.centre((0, 2))
    first, second = (row.bounding_box()["x"] for row in page.locator("#words li").all())
    assert first > second
    pupil.drag((0, 2), (0, 0))
    assert pupil.words(".found") == ["A dog? כלב"]


def test_by_keyboard_the_focus_always_shows_and_a_held_key_counts_once(visit, page):
    pupil, keys = visit(PETS), page.keyboard
    assert pupil.focus() == "start"
    keys.press("Enter")
    assert pupil.focus() == "C, row 1, column 2"
    page.locator("#hint").focus()
    for key in ("h", "Enter"):
        for _ in range(3):
            keys.down(key)
        keys.up(key)
    assert "goes right" in pupil.reads("status")
    seen = [pupil.focus()]
    for key in ("Tab", "Enter", "Enter"):
        keys.press(key)
        seen.append(pupil.focus())
    assert seen == ["hint", "Pause", "resume", "C, row 1, column 2"]
    pupil.key_in(*CAT, *COW, *DOG)
    assert (pupil.focus(), pupil.reads("score")) == ("ending", "250")


def test_the_accessibility_tree_names_everything_once(visit, page):
    pupil = visit(CLUED).press("Start")
    pupil.swipe(*CAT)
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    names = {}
    for node in (node for node in nodes if not node["ignored"]):
        names.setdefault(node["role"]["value"], []).append(node.get("name", {}).get("value"))
    assert (names["heading"], names["grid"], len(names["row"])) == (["Pets"], ["Letters"], 4)
    assert names["gridcell"][:2] == ["Gap, row 1, column 1", "C, row 1, column 2"]
    assert names["button"] == ["Hint", "Pause", "Restart", "Full screen"]
    assert names["radio"] == ["1 It barks", "2 It moos", "found It purrs cat"]
    assert all(names["image"] + names["progressbar"] + names["region"])
    assert page.get_by_role("status").inner_text() == "You found “cat”!"
