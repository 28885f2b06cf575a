"""No work is lost, and no undo step takes back more than it says."""

import random
import string
from dataclasses import replace

import pytest

from editor.files.preferences import load_preferences
from editor.files.puzzle_file import load_puzzle
from editor.files.recovery import RecoveryCopy, abandoned
from editor.model.artwork import Asset
from editor.model.puzzle import Entry
from editor.ui.profile import Profile
from tests.builders import drawn, scattered

LOGO, FONT = Asset("image/png", b"logo" * 999), Asset("font/ttf", b"font" * 999)


def too_many_words():
    rng = random.Random(0)
    return ["".join(rng.choices(string.ascii_lowercase, k=7)) for _ in range(45)]


def paste_list(teacher, words):
    had = len(teacher.puzzle.entries)
    teacher.in_dialog(lambda _: teacher.press("Ctrl+Return"))
    teacher.find("Word").setFocus()
    teacher.paste("\n".join(words))
    teacher.wait_until(lambda: len(teacher.puzzle.entries) > had)


def choose_options(profile, **options):
    before = scattered([])
    profile.learn(before, replace(before, sheet=replace(before.sheet, **options)))
    profile.flush()


def test_quick_puzzle_asks_before_replacing_words_that_were_never_saved(teacher):
    teacher.add("comet")
    teacher.in_dialog(lambda _: teacher.click("Quick Puzzle"))
    teacher.will_answer("Cancel")
    teacher.press("Ctrl+T")
    teacher.wait_for_work()
    assert [entry.text for entry in teacher.puzzle.entries] == ["comet"]


@pytest.mark.parametrize("title", ["", "Mine"])
def test_undo_during_a_search_drops_only_the_search(teacher, title):
    teacher.show(drawn(" ".join(["Q" * 15] * 15), *map(Entry, too_many_words())))
    teacher.fill_in("Title", title)
    before = teacher.puzzle
    teacher.click("Place All")
    assert teacher.window.editing.undo.text() == "&Undo Place All"
    teacher.press("Ctrl+Z")
    assert (teacher.puzzle, teacher.document.search.is_running) == (before, False)


def test_undo_while_a_new_list_is_being_placed_takes_the_list_back(teacher):
    teacher.add("comet")
    before = teacher.puzzle
    paste_list(teacher, too_many_words())
    teacher.click("Undo")
    assert (teacher.puzzle, teacher.document.search.is_running) == (before, False)


def test_each_import_is_its_own_step(teacher):
    for words in (["cat", "dog"], ["hen", "fox"], ["owl", "bat"]):
        paste_list(teacher, words)
        teacher.wait_for_work()
    assert teacher.document.history.count() == 3


def test_the_box_of_blocked_words_follows_undo(teacher):
    teacher.click("More rules")
    teacher.fill_in("Other words to keep out", "poo, wee")
    teacher.press("Return", "Ctrl+Z")
    box = teacher.find("Other words to keep out")
    assert (box.text(), box.hasFocus()) == ("", True)
    teacher.press("Tab", "Ctrl+Y")
    assert (box.text(), teacher.puzzle.rules.own_blocked) == ("poo, wee", ("poo", "wee"))


def test_a_clue_being_typed_is_in_the_recovery_copy(teacher):
    teacher.show(scattered(["comet"]))
    teacher.click_row("Word list", 0)
    teacher.press("Shift+F2")
    teacher.type("It has a tail")
    teacher.wait_until(teacher.window.autosave.copy.path.exists)
    assert load_puzzle(teacher.window.autosave.copy.path).entries[0].clue == "It has a tail"
    teacher.press("Esc")


def test_a_copy_locked_under_another_host_name_is_offered(qapp, tmp_path):
    copy = RecoveryCopy(tmp_path)
    copy.write(scattered(["comet"]), None)
    assert not list(abandoned(tmp_path))
    copy.release()
    copy.path.with_suffix(".lock").write_text("4321\npython\nanother-computer\nabc\ndef\n")
    assert [found.path for found in abandoned(tmp_path)] == [copy.path]


def test_two_windows_keep_each_others_preferences(qapp, tmp_path):
    windows = [Profile(tmp_path, tmp_path) for _ in range(2)]
    empty = scattered([])
    for profile, name in zip(windows, "ab", strict=True):
        profile.remember_file(tmp_path / name)
        profile.learn(empty, replace(empty, rules=replace(empty.rules, own_blocked=(name * 3,))))
    choose_options(windows[0], footer="Year 3")
    choose_options(windows[1], landscape=True)
    puzzle = windows[0].new_puzzle(random.Random(0))
    assert (puzzle.sheet.footer, puzzle.sheet.landscape) == ("Year 3", True)
    assert puzzle.rules.own_blocked == ("bbb", "aaa")
    assert windows[0].preferences.recent == (str(tmp_path / "b"), str(tmp_path / "a"))


def test_the_logo_and_font_start_the_next_puzzle_but_stay_out_of_the_preferences(qapp, tmp_path):
    choose_options(Profile(tmp_path, tmp_path), logo=Asset("image/png", b"old"))
    choose_options(Profile(tmp_path, tmp_path), logo=LOGO, own_font=FONT)
    sheet = Profile(tmp_path, tmp_path).new_puzzle(random.Random(0)).sheet
    assert (sheet.logo, sheet.own_font) == (LOGO, FONT)
    assert (tmp_path / "preferences.json").stat().st_size < len(LOGO.data)
    assert {path.name for path in tmp_path.glob("assets/*")} == {LOGO.key, FONT.key}


@pytest.mark.parametrize("content", [None, b"", b"data:image/png;base64,bG9", b"\xff"])
def test_a_lost_logo_costs_no_other_option_and_can_be_chosen_again(qapp, tmp_path, content):
    choose_options(Profile(tmp_path, tmp_path), logo=LOGO, own_font=FONT, footer="Year 3")
    file = tmp_path / "assets" / LOGO.key
    file.unlink()
    if content is not None:
        file.write_bytes(content)
    sheet = load_preferences(tmp_path / "preferences.json").sheet
    assert (sheet.logo, sheet.own_font, sheet.footer) == (None, FONT, "Year 3")
    choose_options(Profile(tmp_path, tmp_path), logo=LOGO)
    assert load_preferences(tmp_path / "preferences.json").sheet.logo == LOGO


def test_a_title_past_the_limit_is_refused_and_an_old_one_can_be_shortened(teacher):
    teacher.fill_in("Title", "Space")
    teacher.paste("x" * 100_000)
    assert "up to 300 characters" in teacher.text
    assert teacher.puzzle.title == teacher.find("Title").text() == "Space"
    teacher.show(scattered(["comet"], title="x" * 400))
    teacher.press("End", "Backspace")
    assert len(teacher.puzzle.title) == 399


def test_a_list_too_long_for_the_word_box_is_handed_over_whole(teacher):
    given, words = [], "\n".join(f"word{number:06}" for number in range(4000))
    box = teacher.find("Word").parent()
    box.list_given.disconnect()
    box.list_given.connect(given.append)
    teacher.type("half")
    teacher.paste(words)
    assert (given, teacher.find("Word").text()) == ([words], "half")
