"""The page on a whiteboard, as a pack, read aloud, printed, and where no script runs."""

import json
from dataclasses import replace

from editor.export.fingerprint import fingerprint
from editor.model.handout import Handout
from editor.model.sheet import Sheet
from tests.builders import at, drawn
from tests.export.reading import page_texts, web_page_of
from tests.play.pets import CAT, COW, DOG, OWL, PETS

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
