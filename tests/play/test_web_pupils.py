"""What pupils and classes really do: two tabs, stray taps, small phones, held keys, other
alphabets, whiteboards, packs, reading aloud, printing, and browsers where no script runs."""

import json
from dataclasses import replace
from itertools import product

from editor.export.fingerprint import fingerprint
from editor.model.handout import Handout
from editor.model.mask import Mask
from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from tests.builders import at, drawn, scattered
from tests.export.reading import page_texts, web_page_of
from tests.play.pets import CAT, COW, DOG, OWL, PETS, PHONE, WHITEBOARD
from tests.play.pupil import Pupil

CLUED = replace(PETS, sheet=Sheet(list_mode="clues"))
WORDS = ["".join(letters) for letters in product("bdfhk", "ae", ["mper", "nter", "sper"])]
SOL = drawn(
    "SOL XXX XXX", at("sol (m)", 0, 0, "E", hidden="sol"), sheet=Sheet(wording_language="es")
)
PACK = [Handout(PETS), Handout(SOL)]
VOICES = """
    window.spoken = [];
    window.voices = [
        { name: "online", lang: "en-GB", localService: false, default: true },
        { name: "French", lang: "fr-FR", localService: true },
    ];
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice.name]);
    window.SpeechSynthesisUtterance = function (text) { this.text = text };
"""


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


def test_teams_take_turns_and_one_wins_with_confetti(visit, page):
    def teams(which=""):
        return [
            " ".join(t.split()[1:]) for t in page.locator(f"#teams li{which}").all_inner_texts()
        ]

    page.emulate_media(reduced_motion="no-preference")
    pupil = visit(PETS).choose("Players", "3 teams").press("Start")
    assert pupil.reads("status") == "Team 1, your turn!"
    pupil.drag(*OWL)
    assert pupil.press("Next team").reads("status") == "Team 3, your turn!"
    assert pupil.press("Show one").reads("status") == "Here is “cat”."
    page.reload()
    assert (teams("[aria-current=true]"), pupil.words(".missed")) == (["Team 3 0"], ["cat"])
    pupil.drag(*DOG)
    assert teams() == ["Team 1 50", "Team 2 0", "Team 3 100"]
    # Confetti is soon gone, so it is counted as it is thrown.
    thrown = page.evaluate("byId('show-all').click(), byId('confetti').childElementCount")
    assert thrown > 50
    assert pupil.reads("summary", "message") == "Team 3 wins! | Hi!"
    assert teams("[aria-current=true]") == ["Team 3 100"]


def test_a_pupil_alone_is_shown_nothing_and_with_reduced_motion_wins_in_stillness(visit, page):
    pupil = visit(PETS).press("Start")
    assert page.get_by_role("button", name="Show").count() == 0
    pupil.click(*CAT, *COW, *DOG)
    assert page.locator("#trophy").is_visible()
    assert page.evaluate("document.getAnimations().length + byId('confetti').children.length") == 0


def test_words_are_spoken_only_when_asked_and_only_by_a_voice_on_the_device(visit, page):
    page.add_init_script(VOICES)
    pupil = visit(PETS).press("Start")
    assert not page.get_by_role("button", name="Say the words").is_visible()
    page.evaluate(
        """voices.push({ name: "here", lang: "en_US", localService: true });
        speechSynthesis.dispatchEvent(new Event("voiceschanged"))"""
    )
    pupil.drag(*CAT)
    pupil.press("Say the words").drag(*COW)
    page.locator("#words").get_by_text("dog").click()
    assert page.evaluate("spoken") == [["pets", "here"], ["cow", "here"], ["dog", "here"]]


def test_a_pack_is_one_page_with_a_menu_and_each_puzzle_keeps_its_progress(visit, page):
    pupil = visit(PACK, pack_title="Spring <term>")
    assert page.title() == page.get_by_role("heading").inner_text() == "Spring <term>"
    page.get_by_role("link", name="Pets").click()
    pupil.press("Start").click(*CAT, *COW, *DOG)
    pupil.press("Next puzzle").press("Empezar")
    assert page_texts(page.pdf())[0].startswith("Sopadeletras")
    pupil.press("Todos los juegos")
    page.locator("#contents").wait_for()
    assert page.locator("#contents small").all_inner_texts() == ["3 of 3", "0 de 1"]
    page.go_back()
    page.locator("#page").wait_for()
    pupil.drag((0, 0), (0, 2))
    assert pupil.reads("summary").startswith("¡Muy bien!")


def test_with_no_scripts_every_puzzle_can_be_read_and_printed(browser, tmp_path):
    clued = replace(PETS, sheet=Sheet(list_mode="clues"))
    path = tmp_path / "pack.html"
    path.write_text(web_page_of([Handout(clued), Handout(SOL)]), encoding="utf-8")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(path.as_uri())
        seen = "".join(page.inner_text("body").split())
        printed = page_texts(page.pdf())
    assert "openitinawebbrowser" in seen
    assert len(printed) == 2
    for part in ("Pets", "CATHIOYXDOWLOXXXGX", "1Itbarks2Itmoos3Itpurrs"):
        assert part in seen
        assert part in printed[0]
    assert "dog" not in seen
    assert "SOLXXXXXX" in printed[1]


def test_progress_that_a_page_of_format_1_stored_is_carried_on(visit, page):
    moves = [{"hint": 0}, {"guess": [[0, 1], [0, 2], [0, 3]]}]
    stored = json.dumps({"moves": moves, "limit": 300, "elapsed": 60, "paused": True})
    page.add_init_script(f"localStorage.setItem('wordsearch:{fingerprint(PETS)}', '{stored}')")
    assert visit(PETS).reads("progress", "score", "clock") == "1 of 3 | 75 | 4:00"
